"""Why the engine refuses something, as codes that a caller can translate."""

from enum import StrEnum, auto


class Fault(StrEnum):
    """A fault says which rule a move, a record or a choice of rules broke."""

    NOT_A_RECORD = auto()
    MISSING_FIELD = auto()
    MALFORMED_FIELD = auto()
    NEWER_FORMAT = auto()
    UNKNOWN_FORMAT = auto()
    UNKNOWN_RULES = auto()
    UNKNOWN_OPTION = auto()
    UNKNOWN_VALUE = auto()
    NOT_A_CARD = auto()
    NOT_THE_DECK = auto()
    HAND_SIZES = auto()
    NO_TRIBUTE = auto()
    BAD_TRIBUTE = auto()
    NOT_A_MOVE = auto()
    DEAL_OVER = auto()
    NOT_DUE = auto()
    WRONG_PHASE = auto()
    MAY_NOT_YIELD = auto()
    MAY_NOT_CALL = auto()
    MAY_NOT_DECLARE = auto()
    MAY_NOT_LAY = auto()
    MUST_LEAD = auto()
    NOT_HELD = auto()
    NOT_A_PLAY = auto()
    KEPT_FOR_LAST = auto()
    DOES_NOT_BEAT = auto()


class RuleError(ValueError):
    """The engine refused `detail` for a `fault`; `move` indexes a record's first illegal move."""

    def __init__(self, fault: Fault, detail: str = "", move: int | None = None) -> None:
        super().__init__(fault, detail, move)
        self.fault = fault
        self.detail = detail
        self.move = move

    def __str__(self) -> str:
        return f"{self.fault}: {self.detail}" if self.detail else self.fault
