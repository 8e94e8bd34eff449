"""What a prompt's buttons stand for. Nothing else in the run reads the data behind a button.

People choose by label. This is for the check that each tap is recorded as the move it offered.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.chat import buttons
from bot.chat.screens import move_codes


class Question(NamedTuple):
    table: int
    deal: int
    step: int
    seat: int


class Kind(Enum):
    MOVE = auto()
    CONFIRMATION = auto()
    FOLDER = auto()


class Key(NamedTuple):
    kind: Kind
    question: Question
    code: str | None
    """The move without its suits. None for a folder."""


def read(button):
    payload = buttons.read_button(button.data)
    question = Question(payload.table, *payload.turn)
    if isinstance(payload, buttons.OpenFolder):
        return Key(Kind.FOLDER, question, None)
    kind = Kind.CONFIRMATION if isinstance(payload, buttons.ConfirmMove) else Kind.MOVE
    return Key(kind, question, payload.code)


def code_of(view, move):
    return move_codes.encode(view, move)


def move_of(view, code):
    return move_codes.decode(view, code)
