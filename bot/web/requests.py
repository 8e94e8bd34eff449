"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.tables import Phrase, Thing

_Number = Annotated[int, Field(ge=0, lt=2**53)]
_Seat = Annotated[int, Field(ge=0, le=4)]
_Step = tuple[_Number, _Number]  # a deal's number and its step; the seat is the sender's own
Panel = Literal["counter", "tricks", "rules"]


class Hello(BaseModel):
    """The first message, which carries the launch data so that no address holds a credential."""

    type: Literal["hello"]
    launch: str
    selector: str | None = None  # from the address that the page was opened at
    table: _Number | None = None  # the one that it was showing, before a drop or a reload
    home: bool = False  # it was showing the list of tables


class Seen(BaseModel):
    """Says that the page is alive, and has shown `turn` if someone is `looking`."""

    type: Literal["seen"]
    looking: bool
    turn: _Step | None = None
    echo: bool = False  # it has heard nothing for a while, and asks whether the socket works


class Go(BaseModel):
    """Asks to be shown a table, or with none the list of tables."""

    type: Literal["go"]
    table: _Number | None


class Raised(BaseModel):
    """Says that the client has brought the page to the front, perhaps for another table's sake."""

    type: Literal["raised"]
    away: _Number  # for how many seconds it was behind


class Show(BaseModel):
    """Says which panels the page has open."""

    type: Literal["show"]
    panels: frozenset[Panel]


class Practise(BaseModel):
    """Asks for a practice deal by these rules."""

    type: Literal["practise"]
    rules: str


class LookBack(BaseModel):
    """Asks for the replay or the review of a finished deal, at any table."""

    type: Literal["replay", "review"]
    table: _Number
    deal: _Number


class Rematch(BaseModel):
    """Asks for a rematch of a closed table."""

    type: Literal["rematch"]
    table: _Number


class Daily(BaseModel):
    """Asks to play a group's daily deals, or to see their standings."""

    type: Literal["daily", "standings"]
    group: _Number


class AtTable(BaseModel):
    """A request that names its table, so that it is refused if the page has moved on."""

    table: _Number


class MakeMove(AtTable):
    """Makes a move in this turn, which must be `confirmed` if it takes a risk."""

    type: Literal["move"]
    turn: _Step
    move: str = Field(max_length=300)  # as in a record, without the seat
    confirmed: bool = False


class AskHint(AtTable):
    """Asks which move a computer would make in this turn."""

    type: Literal["hint"]
    turn: _Step


class Sit(AtTable):
    """Asks for a seat, or to take over an abandoned one."""

    type: Literal["sit"]
    taking_over: _Seat | None = None
    write_allowed: bool = False


class Leave(AtTable):
    """Gives up the sender's seat."""

    type: Literal["leave"]
    mid_deal: bool = False


class NextDeal(AtTable):
    """Starts the deal that follows number `after`, or with `again` says yes to it."""

    type: Literal["deal", "again"]
    after: _Number


class ChooseLength(AtTable):
    """Sets the number of deals in the match, or with none makes it no match."""

    type: Literal["length"]
    length: _Number | None


class VoteToEnd(AtTable):
    """Votes to close the table."""

    type: Literal["end"]


class ChooseRules(AtTable):
    """Chooses the rule set of the next deal."""

    type: Literal["rules"]
    rules: str


class Remove(AtTable):
    """Takes someone off the sender's friends' table."""

    type: Literal["remove"]
    person: _Number


class RenewLink(AtTable):
    """Gives the sender's friends' table a new link."""

    type: Literal["renew"]


class SetAutoplay(AtTable):
    """Hands the sender's seat to a computer, or takes it back."""

    type: Literal["autoplay"]
    on: bool
    deal: _Number


class Say(AtTable):
    """Says one of the fixed phrases to the table."""

    type: Literal["say"]
    phrase: Phrase


class SayTyped(AtTable):
    """Says the sender's own words to those at the card table."""

    type: Literal["type"]
    text: str


class Throw(AtTable):
    """Throws something at another seat."""

    type: Literal["throw"]
    thing: Thing
    target: _Seat


class Nudge(AtTable):
    """Reminds whoever is awaited that it is their turn."""

    type: Literal["nudge"]


class SkipTrick(AtTable):
    """Starts or stops passing for the rest of this trick."""

    type: Literal["skip"]
    trick: _Step
    on: bool


class SetPaused(AtTable):
    """Pauses or resumes the table."""

    type: Literal["pause"]
    on: bool


SeatRequest = Sit | Leave | NextDeal | ChooseLength | ChooseRules | VoteToEnd
PlayRequest = MakeMove | AskHint | SetAutoplay | SetPaused | SkipTrick
TalkRequest = Say | SayTyped | Throw | Nudge
HostRequest = Remove | RenewLink
TableRequest = SeatRequest | HostRequest | PlayRequest | TalkRequest
Request = Seen | Go | Raised | Show | Practise | LookBack | Rematch | Daily | TableRequest
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
