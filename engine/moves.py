"""Moves and their notation: `2 ready declare`, `0 play S5 D5`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from engine.cards import FROM_FULL_WIDTH, Card, Hand, in_notation_order
from engine.errors import Fault, RuleError

SEATS = range(5)
_LONGEST_CACHED = 100  # characters; padded moves in a record must not pile up in memory


class Action(StrEnum):
    """An action is the verb of a move, and its value is the word that records use."""

    CLAIM = auto()
    ACCEPT = auto()
    YIELD = auto()
    CALL = auto()
    READY = auto()
    DOUBLE = auto()
    PLAY = auto()
    PASS = auto()


@dataclass(frozen=True, slots=True)
class Move:
    """One thing that a seat does; parts that do not fit together raise `RuleError`."""

    seat: int
    action: Action
    cards: Hand = ()
    declare: bool = False
    lay: bool = False

    def __post_init__(self) -> None:
        if self.action is Action.PLAY:
            cards_fit = bool(self.cards)
        else:
            cards_fit = len(self.cards) == (self.action is Action.CALL)
        choices_fit = self.action is Action.READY or not (self.declare or self.lay)
        if not (self.seat in SEATS and cards_fit and choices_fit):
            raise RuleError(Fault.NOT_A_MOVE, str(self))
        # The order of the cards means nothing, so equal plays compare equal.
        object.__setattr__(self, "cards", in_notation_order(self.cards))

    @staticmethod
    def parse(text: str) -> "Move":
        """Read a move such as `0 play S5 D5`, or raise `RuleError` if the text is none."""
        return _parse(text) if len(text) <= _LONGEST_CACHED else _parse.__wrapped__(text)

    def __str__(self) -> str:
        choices = ["declare"] * self.declare + ["lay"] * self.lay
        return " ".join([str(self.seat), self.action, *choices, *map(str, self.cards)])


@lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    try:
        seat_word, action_word, *rest = text.translate(FROM_FULL_WIDTH).split()
        seat, action = [*map(str, SEATS)].index(seat_word), Action(action_word.lower())
    except ValueError:
        raise RuleError(Fault.NOT_A_MOVE, text) from None
    if action is not Action.READY:
        return Move(seat, action, tuple(map(Card.parse, rest)))
    choices = sorted(word.lower() for word in rest)
    if choices not in ([], ["declare"], ["lay"], ["declare", "lay"]):
        raise RuleError(Fault.NOT_A_MOVE, text)
    return Move(seat, action, declare="declare" in choices, lay="lay" in choices)
