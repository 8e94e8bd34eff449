"""The buttons for the moves under a prompt."""

from itertools import islice
from typing import NamedTuple

from bot.chat import buttons
from bot.chat.api.screen import DANGER, PRIMARY, SUCCESS, Button
from bot.chat.payloads import Path
from bot.chat.screens import move_codes
from bot.chat.screens.layout import row_sizes
from bot.chat.screens.menu import Folder, Item, Menu
from bot.tables import Turn
from bot.wording.translator import Translator
from engine import Move, SeatView
from engine.events import trick_number
from engine.risks import risks


class Focus(NamedTuple):
    """How far a player has got in choosing a move, which a restart forgets."""

    path: Path = ()
    selected: Move | None = None
    hinted: Move | None = None


def keypad(
    t: Translator, view: SeatView, table: int, turn: Turn, focus: Focus
) -> list[list[Button]]:
    """Returns the rows of buttons for the seat's moves, in the folder that is in focus."""
    menu, public = Menu(t, view), view.public
    back = [Button(t("button-choose-again"), buttons.OpenFolder(table, turn, ()).data)]
    if focus.selected:
        return [
            [confirm_button(t, menu.label(focus.selected), view, table, turn, focus.selected)],
            back,
        ]
    path = menu.path_to(focus.hinted) if focus.hinted else focus.path

    def button(index: int, item: Item) -> Button:
        if isinstance(item, Folder):
            return Button(item.label, buttons.OpenFolder(table, turn, (*path, index)).data)
        data = buttons.MakeMove(table, turn, move_codes.encode(view, item)).data
        if item == focus.hinted:
            return Button(f"💡{menu.label(item)}", data, style=PRIMARY)
        return Button(menu.label(item), data, style=DANGER if risks(view, item) else None)

    items = menu.at(path)
    keys = (button(index, item) for index, item in enumerate(items))
    rows = [[*islice(keys, size)] for size in row_sizes([*map(menu.label, items)])]
    if path:
        return [*rows, back]
    answers = [button(0, move) for move in menu.answers]
    if public.turn is None:
        return [*([each] for each in answers), *rows]
    if public.top:
        skip = buttons.SkipTrick(table, turn.deal, trick_number(public.events), True)
        answers.append(Button(t("button-skip"), skip.data))
    return [*rows, answers] if answers else rows


def confirm_button(
    t: Translator, label: str, view: SeatView, table: int, turn: Turn, move: Move
) -> Button:
    """Returns the button that makes a move after its warning."""
    data = buttons.ConfirmMove(table, turn, move_codes.encode(view, move)).data
    style = DANGER if risks(view, move) else SUCCESS
    return Button(t("button-confirm", move=label), data, style=style)
