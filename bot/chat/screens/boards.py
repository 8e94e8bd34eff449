"""A match's scorecard and the daily standings, as messages."""

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, Button, Keyboard, Screen
from bot.chat.screens.layout import wrapped
from bot.tables import Table
from bot.wording.boards import Board, Row
from bot.wording.text import bold, joined, lines, paragraphs, styled
from bot.wording.translator import Translator

_INDENT = "\u3000"
FEWEST_DEALS_CHARTED = 3


def board_screen(board: Board, keyboard: Keyboard = ()) -> Screen:
    """Lays a board out as a message."""
    sections = (
        lines(bold(each.heading), *map(_row, each.rows), *each.notes) for each in board.sections
    )
    return Screen(paragraphs(lines(bold(board.title), board.subtitle), *sections), keyboard)


def rematch_row(t: Translator, table: Table) -> list[Button]:
    """Returns the button that asks for a rematch."""
    return [Button(t("button-rematch"), buttons.Rematch(table.id).data, style=PRIMARY)]


def match_chart_row(t: Translator, table: Table) -> list[Button]:
    """Returns the button for a match's chart, if it had deals enough for one."""
    helps = table.match is not None and len(table.match.scored) >= FEWEST_DEALS_CHARTED
    return [Button(t("button-chart"), buttons.ShowMatchChart(table.id).data)] * helps


def daily_row(t: Translator, group_id: int) -> list[Button]:
    """Returns the button that starts a group's daily deals."""
    return [Button(t("button-daily"), buttons.PlayDaily(group_id).data, style=PRIMARY)]


def own_standings_screen(t: Translator, board: Board, group_id: int) -> Screen:
    """Draws the daily standings in private, with a button that refreshes them."""
    again = Button(t("button-daily-standings"), buttons.ShowDaily(group_id).data)
    return board_screen(board, [[again]])


def _row(row: Row) -> str:
    name = styled("underline", row.name) if row.own else row.name
    head = joined("", [row.rank, " ", name, "  ", bold(row.points), row.note and f" · {row.note}"])
    return lines(head, wrapped(row.details, "  ", indent=_INDENT))
