"""Why a request is turned down, as codes that each front end puts into words."""

from enum import StrEnum, auto

from engine import Fault


class Reason(StrEnum):
    """The cause of a refusal. Each has a `refused-` message."""

    SERVER_FULL = auto()
    SERVER_BUSY = auto()
    TOO_OFTEN = auto()  # past the person's own budget
    LIMIT_REACHED = auto()
    TOO_MANY_OPENED = auto()
    TOO_MANY_UNCLAIMED = auto()
    TABLE_OPEN = auto()
    TABLE_CLOSED = auto()
    LINE_FULL = auto()
    LINK_DEAD = auto()
    LINK_NEEDED = auto()
    REMOVED = auto()
    HOST_ONLY = auto()
    FRIENDS_NOT_ALLOWED = auto()
    ALREADY_BOOKED = auto()
    BOOKING_OVER = auto()
    BOOKING_TIME = auto()
    BOOKING_FULL = auto()
    MAKER_ONLY = auto()
    NOT_SEATED = auto()
    NOT_INVITED = auto()
    ALREADY_SEATED = auto()
    ALREADY_WAITING = auto()
    ALREADY_HELD = auto()  # they have seen another hand of this deal
    SEAT_NOT_ABANDONED = auto()
    HOLDING_CARDS = auto()
    HAS_LEFT = auto()
    BLOCKED = auto()  # their prompts cannot be delivered
    DEAL_IN_PROGRESS = auto()
    NO_DEAL = auto()
    ALREADY_PAUSED = auto()
    NOT_PAUSED = auto()
    MAY_NOT_END = auto()
    TURNED_OFF = auto()
    OUT_OF_DATE = auto()  # it answers a turn or a deal that is past
    NOT_YOUR_SEAT = auto()
    NOT_YOUR_TURN = auto()
    TOO_TALKATIVE = auto()
    TALK_LENGTH = auto()
    THROWING_TOO_FAST = auto()
    NOBODY_TO_THROW_AT = auto()
    NOBODY_TO_NUDGE = auto()
    ALREADY_NUDGED = auto()
    NO_SUCH_DEAL = auto()  # or none that this person may see
    NOT_A_PLAYER = auto()
    REVIEW_UNDER_WAY = auto()
    COACH_BUSY = auto()
    MATCH_UNDER_WAY = auto()
    MATCH_LENGTH = auto()
    NOT_IN_THE_MATCH = auto()
    NOT_A_MEMBER = auto()
    DAILY_TRIED = auto()
    DAY_OVER = auto()
    DAILY_NOT_DEALT = auto()
    ANONYMOUS = auto()
    GROUP_NOT_ALLOWED = auto()
    JOIN_IN_GROUP = auto()  # Telegram will not say whether they are a member
    ADMINS_ONLY = auto()
    ADMIN_UNKNOWN = auto()
    ADMIN_HIDDEN = auto()
    CONFIRM_FIRST = auto()
    ERASE_WHILE_SEATED = auto()
    ERASE_AFTER_DEAL = auto()


class Refusal(Exception):
    """A request was turned down and changed nothing. An illegal move carries the engine's fault."""

    def __init__(self, reason: Reason | Fault) -> None:
        super().__init__(reason)
        self.reason = reason
