"""The buttons under a prompt."""

from typing import NamedTuple

from bot.chat import buttons
from bot.chat.api.screen import DANGER, PRIMARY, SUCCESS, Button
from bot.chat.payloads import Path
from bot.chat.screens import move_codes
from bot.chat.screens.menu import Folder, Item, Menu
from bot.tables import Turn
from bot.wording.names import width
from bot.wording.translator import Translator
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


def keypad(
    t: Translator, view: SeatView, table: int, turn: Turn, focus: Focus
) -> list[list[Button]]:
    menu = Menu(t, view)
    back = [Button(t("button-choose-again"), buttons.OpenFolder(table, turn, ()).data)]
    if move := focus.selected:
        label = t("button-confirm", move=menu.label(move))
        data = buttons.ConfirmMove(table, turn, move_codes.encode(view, move)).data
        return [[Button(label, data, style=DANGER if risks_cover(view, move) else SUCCESS)], back]

    path = menu.path_to(focus.hinted) if focus.hinted else focus.path

    def button(index: int, item: Item) -> Button:
        if isinstance(item, Folder):
            return Button(item.label, buttons.OpenFolder(table, turn, (*path, index)).data)
        data = buttons.MakeMove(table, turn, move_codes.encode(view, item)).data
        if item == focus.hinted:
            return Button(f"💡{menu.label(item)}", data, style=PRIMARY)
        return Button(menu.label(item), data, style=DANGER if risks_cover(view, item) else None)

    cards: list[Button] = []
    folders: list[Button] = []
    answers: list[Button] = []
    for index, item in enumerate(menu.at(path)):
        kind = folders if isinstance(item, Folder) else cards if item.cards else answers
        kind.append(button(index, item))
    opening = view.public.turn is None
    rows = [*_fitted(cards), *_fitted(folders), *_fitted(answers)]
    if opening and not path:
        rows = [[each] for each in (*answers, *folders)]
    return [*rows, back] if path else rows


def _fitted(keys: list[Button]) -> list[list[Button]]:
    """Telegram gives the buttons of a row equal widths, so the widest decides how many fit."""
    rows: list[list[Button]] = []
    widest = 0
    for button in keys:
        needed = width(button.text) + BUTTON_PADDING
        widest = max(widest, needed)
        if not rows or len(rows[-1]) >= min(MOST_IN_A_ROW, PHONE_COLUMNS // widest):
            rows.append([])
            widest = needed
        rows[-1].append(button)
    return rows
