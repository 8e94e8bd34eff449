"""A match's scorecard or the daily standings, for the page."""

from bot.web.public_state import Json
from bot.wording.boards import Board
from bot.wording.markup import plain


def board_state(board: Board) -> Json:
    return {
        "title": plain(board.title),
        "subtitle": plain(board.subtitle),
        "sections": [
            {
                "heading": heading,
                "rows": [row._replace(name=plain(row.name))._asdict() for row in rows],
                "notes": [*map(plain, notes)],
            }
            for heading, rows, notes in board.sections
            if rows or notes
        ],
    }
