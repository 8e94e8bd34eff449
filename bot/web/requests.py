"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.tables import Phrase

_Number = Annotated[int, Field(ge=0, lt=2**53)]
_Step = tuple[_Number, _Number]
"""A deal's number and its step. The seat is always the sender's own."""
Panel = Literal["counter", "tricks", "rules"]


class Declined(Exception):
    """A request that the card table turns down itself. `key` names its message."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


class Hello(BaseModel):
    """The first message. The launch data is a credential, so it is in no address."""

    type: Literal["hello"]
    launch: str
    selector: str | None = None
    """From the address that the page was opened at."""
    table: _Number | None = None
    """The one that the page was showing, before a drop or a reload."""
    home: bool = False
    """The page was showing the list of tables."""


class Seen(BaseModel):
    """The page is alive. If someone is `looking`, it has shown them `turn`."""

    type: Literal["seen"]
    looking: bool
    turn: _Step | None = None
    echo: bool = False
    """It has heard nothing for a while, and wants to know that the socket works."""


class Go(BaseModel):
    type: Literal["go"]
    table: _Number | None


class Show(BaseModel):
    type: Literal["show"]
    panels: frozenset[Panel]


class Practise(BaseModel):
    type: Literal["practise"]
    rules: str


class LookBack(BaseModel):
    """At a finished deal, of any table."""

    type: Literal["replay", "review"]
    table: _Number
    deal: _Number


class Rematch(BaseModel):
    type: Literal["rematch"]
    table: _Number


class Daily(BaseModel):
    """To play a group's daily deals, or to see their standings."""

    type: Literal["daily", "standings"]
    group: _Number


class AtTable(BaseModel):
    """It names its table, so that one sent just before a change of tables is refused."""

    table: _Number


class MakeMove(AtTable):
    type: Literal["move"]
    turn: _Step
    move: str = Field(max_length=300)
    """As in a record, without the seat."""
    confirmed: bool = False


class AskHint(AtTable):
    type: Literal["hint"]
    turn: _Step


class Sit(AtTable):
    type: Literal["sit"]
    taking_over: Annotated[int, Field(ge=0, le=4)] | None = None
    write_allowed: bool = False


class Leave(AtTable):
    type: Literal["leave"]
    mid_deal: bool = False


class DealNow(AtTable):
    type: Literal["deal"]
    after: _Number


class PlayAgain(AtTable):
    type: Literal["again"]
    after: _Number


class ChooseLength(AtTable):
    type: Literal["length"]
    length: _Number | None


class VoteToEnd(AtTable):
    type: Literal["end"]


class ChooseRules(AtTable):
    type: Literal["rules"]
    rules: str


class SetAutoplay(AtTable):
    type: Literal["autoplay"]
    on: bool
    deal: _Number


class Say(AtTable):
    type: Literal["say"]
    phrase: Phrase


class Nudge(AtTable):
    type: Literal["nudge"]


class SkipTrick(AtTable):
    type: Literal["skip"]
    trick: _Step
    on: bool


class SetPaused(AtTable):
    type: Literal["pause"]
    on: bool


TableRequest = (
    MakeMove
    | AskHint
    | Sit
    | Leave
    | DealNow
    | PlayAgain
    | ChooseLength
    | VoteToEnd
    | ChooseRules
    | SetAutoplay
    | SetPaused
    | Say
    | Nudge
    | SkipTrick
)
Request = Seen | Go | Show | Practise | LookBack | Rematch | Daily | TableRequest
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
