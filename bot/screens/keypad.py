"""The buttons under a prompt."""

from typing import NamedTuple

from bot.botapi.screen import DANGER, PRIMARY, SUCCESS, Button
from bot.i18n import Translator
from bot.screens import move_codes
from bot.screens.menu import Folder, Item, Menu, Path
from bot.screens.names import width
from bot.screens.verbs import Verb
from engine.legal import risks_cover
from engine.moves import Move
from engine.views import SeatView

PHONE_COLUMNS = 36
BUTTON_PADDING = 3
MOST_IN_A_ROW = 5


class Focus(NamedTuple):
    """How far a player has got in choosing a move. It is not stored: a restart closes folders."""

    path: Path = ()
    selected: Move | None = None
    hinted: Move | None = None


def keypad(t: Translator, view: SeatView, prompt: str, focus: Focus) -> list[list[Button]]:
    """`prompt` names the table, deal, step and seat that the buttons answer."""
    menu = Menu(t, view)
    back = [Button(t("button-choose-again"), Verb.FOLDER.data(prompt, ""))]
    if move := focus.selected:
        label = t("button-confirm", move=menu.label(move))
        data = Verb.CONFIRM.data(prompt, move_codes.encode(view, move))
        return [[Button(label, data, style=DANGER if risks_cover(view, move) else SUCCESS)], back]

    path = menu.path_to(focus.hinted) if focus.hinted else focus.path

    def button(index: int, item: Item) -> Button:
        if isinstance(item, Folder):
            return Button(item.label, Verb.FOLDER.data(prompt, ".".join(map(str, (*path, index)))))
        data = Verb.MOVE.data(prompt, move_codes.encode(view, item))
        if item == focus.hinted:
            return Button(f"💡{menu.label(item)}", data, style=PRIMARY)
        return Button(menu.label(item), data, style=DANGER if risks_cover(view, item) else None)

    cards: list[Button] = []
    folders: list[Button] = []
    answers: list[Button] = []
    for index, item in enumerate(menu.at(path)):
        shelf = folders if isinstance(item, Folder) else cards if item.cards else answers
        shelf.append(button(index, item))
    opening = view.public.turn is None
    rows = [*_fitted(cards), *_fitted(folders), *_fitted(answers)]
    if opening and not path:
        rows = [[each] for each in (*answers, *folders)]
    return [*rows, back] if path else rows


def _fitted(buttons: list[Button]) -> list[list[Button]]:
    """Telegram gives the buttons of a row equal widths, so the widest decides how many fit."""
    rows: list[list[Button]] = []
    widest = 0
    for button in buttons:
        needed = width(button.text) + BUTTON_PADDING
        widest = max(widest, needed)
        if not rows or len(rows[-1]) >= min(MOST_IN_A_ROW, PHONE_COLUMNS // widest):
            rows.append([])
            widest = needed
        rows[-1].append(button)
    return rows
