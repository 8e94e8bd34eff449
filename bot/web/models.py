"""Everything that a page is sent. `make page-types` writes its JSDoc types from these."""

from typing import Literal

from pydantic import AliasGenerator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel
from typing_extensions import TypedDict  # pydantic takes `typing`'s only from Python 3.12

from bot.tables import Thing, Urging
from bot.wording.boards import Board
from engine import Phase, Role


class Model(BaseModel):
    """A message to a page, or a part of one, whose fields are sent in camel case."""

    model_config = ConfigDict(alias_generator=AliasGenerator(serialization_alias=to_camel))

    def packed(self, without: set[str] | None = None) -> bytes:
        """Returns the JSON for the socket, less the fields named."""
        return self.__pydantic_serializer__.to_json(self, by_alias=True, exclude=without)


class Who(Model):
    """A player as the page names them; a computer is no `person`."""

    name: str
    person: int | None


class Seat(Who):
    """A taken seat, whose presence is null while its player is here."""

    presence: str | None
    abandoned: bool


class LastMove(Model):
    """What a seat last did in this trick, as event `n`; a pass has no cards."""

    n: int
    cards: list[str]
    name: str
    spoken: str


class SeatInDeal(Model):
    """What everyone knows about one seat during a deal."""

    cards: int
    nearly_out: bool
    role: Role | None
    role_name: str | None
    rebel: bool
    eggs: int
    place: str | Literal[False]
    rank: int | None  # the number of that place
    caught: bool
    holds_emperor_card: bool  # until the throne is taken
    last: LastMove | None


class Poll(Model):
    """How many have answered, while several seats are asked at once."""

    answered: int
    asked: int
    text: str


class Moment(Model):
    """A recent event, number `n` of the deal, that the page announces."""

    n: int
    kind: str
    seat: int | None
    text: str
    cards: list[str]


class Marks(Model):
    """The emperor card, and the guard card if it is known and has no ordinary twin."""

    emperor: str
    guard: str | None


class ResultRow(Who):
    """How one seat came out of a deal."""

    seat: int
    rank: int | None
    place: str
    role: Role
    role_name: str
    won: bool
    for_places: str
    for_doubles: str
    for_eggs: str
    points: str
    total: str
    left: list[str]


class Result(Model):
    """Who won a finished deal, and why."""

    name: str
    verdict: str
    reasons: str
    sweep: bool
    marks: Marks
    rows: list[ResultRow]


class PublicDeal(Model):
    """What everyone knows about the deal in play, or the last one."""

    rules: str
    phase: Phase
    turn: int | None
    trick: int
    poll: Poll | None
    top: int | None  # the seat whose play is to be beaten
    stakes: int
    notes: list[str]
    marks: Marks
    seats: list[SeatInDeal]
    events: int
    latest: str
    moments: list[Moment]
    result: Result | None


class NextDeal(Model):
    """What the next deal will be, while none is in play."""

    rules: str
    name: str
    summary: str
    options: list[str]
    lengths: list[int]
    wanting: str


class MatchProgress(Model):
    """How far a match has got, and whom it waits for."""

    length: int
    complete: bool
    awaited: str
    votes: str | None


class Bubble(Model):
    """What a seat has said or typed, with a key that rises each time."""

    seat: int
    text: str
    key: int


class Throw(Model):
    """A thing that one seat has thrown at another, with a key that rises each time."""

    seat: int
    target: int
    thing: Thing
    key: int


class Total(Model):
    """A player's points over all the deals at this table."""

    name: str
    points: str


class PublicTable(Model):
    """What everyone at a table is sent alike."""

    title: str
    shared: bool  # others may sit at it
    autoplay: bool
    standings: int | None  # the group in whose daily standings it is ranked
    leave_label: str
    leave_warning: str
    again_label: str
    match: MatchProgress | None
    deal_name: str
    closed: str | None
    paused: bool
    deals: int
    hints: bool
    counter: bool
    talk: bool
    nudged: bool
    said: list[Bubble]
    thrown: list[Throw]
    watchers: list[str]  # the first few
    watching: int
    in_line: int
    line: list[str]  # who is offered a seat, who gets up, and who waits
    seats: list[Seat | None]
    totals: list[Total]
    deal: PublicDeal | None
    next: NextDeal | None


class OwnHand(Model):
    """The reader's cards, with a letter in `ranks` for each, from "a" for the lowest rank."""

    cards: list[str]
    ranks: str
    faces: list[str]  # of the ranks, in the order of their letters
    attaches_jokers: bool
    leads: str  # every play that the hand could lead, with spaces between them
    role: Role | None
    role_name: str | None
    guard_card: str | None
    warning: str | None  # while playing the guard card would reveal its holder
    kept: str | None  # the letter of the rank that must go last
    kept_note: str | None
    notes: list[str]


class Answer(Model):
    """A move before the tricks, with a warning if it must be confirmed."""

    move: str
    label: str
    warning: str | None


class ExposingPlay(Model):
    """A play after which the reader could be caught."""

    play: str
    warning: str


class Ask(Model):
    """The reader's turn, with every legal move; a play is the letters of its ranks in order."""

    turn: tuple[int, int]  # the deal's number and its step
    question: str | None
    plays: list[str]
    exposing: ExposingPlay | None
    may_pass: bool
    answers: list[Answer]
    calls: list[str]


class Invitation(Model):
    """A friends' table's link, with the address that shares it, and what its host may do."""

    link: str
    sharing: str
    host: str | None
    is_host: bool
    removable: list[Who]


class You(Model):
    """What one reader alone is sent about a table."""

    seat: int | None
    seated: bool
    waiting: bool
    offered: bool  # a seat
    place_in_line: str | None
    may_sit: bool  # or get in line
    may_set_rules: bool
    awaited: bool  # by a match, to be ready
    voted_to_end: bool
    owns_seat: bool  # even if they have left it, or another plays it
    seat_note: str | None
    may_take_over: bool
    hand: OwnHand | None
    ask: Ask | None
    tip: str | Literal[False] | None
    played_for: str | None
    urging: Urging | None
    may_skip: bool
    skips: bool


class TrickEntry(TypedDict, total=False):
    """A seat and the cards that it played, or else the text of another event."""

    seat: int
    cards: list[str]
    text: str


class Trick(Model):
    """One trick of the deal so far, without its passes."""

    title: str
    entries: list[TrickEntry]


class Panels(TypedDict, total=False):
    """What a page is sent only while it has that panel open."""

    counter: list[tuple[str, int]]
    tricks: list[Trick]
    rules: list[str]


class Clock(Model):
    """The seconds left in the turn, out of those allowed."""

    left: int
    of: int


class TableState(Model):
    """The whole of what a page shows at a table."""

    type: Literal["table"] = "table"
    language: str
    id: int
    table: PublicTable
    you: You
    panels: Panels
    scorecard: Board | None
    invitation: Invitation | None = None
    clock: Clock | None = None


class HomeTable(Model):
    """A table at which the reader has a place."""

    id: int
    title: str
    rules: str
    deal: str | None
    your_turn: bool


class HomeDaily(Model):
    """How many of a group's daily deals the reader has played."""

    group: int
    title: str
    played: int
    of: int


class HomeState(Model):
    """The whole of what a page shows away from any table."""

    type: Literal["home"] = "home"
    language: str
    tables: list[HomeTable]
    daily: list[HomeDaily]


class ReplaySeat(Who):
    """A seat as a replay begins; a hand that is still secret has no cards."""

    role: Role | None
    role_name: str | None
    cards: list[str] | None
    count: int


class ReplayStep(Model):
    """A play in a replay, or a pass, which has no cards."""

    seat: int
    cards: list[str]
    trick: int


class Replay(Model):
    """A finished deal to step through, in which position n is the one before step n."""

    type: Literal["replay"] = "replay"
    table: int
    deal: int
    title: str
    name: str
    rules: str
    verdict: str
    may_review: bool
    marks: Marks
    seats: list[ReplaySeat]
    steps: list[ReplayStep]
    news: list[list[str]]  # what else had just happened, at each position
    plays: list[int]  # the positions after each play
    tricks: list[int]


class Mistake(Model):
    """A move that the coach would have made differently, at a position of the replay."""

    position: int
    heading: str
    advice: str
    seat: int
    known_roles: list[int]
    better: list[str]


class Review(Model):
    """The coach's review of the reader's moves in a finished deal."""

    type: Literal["review"] = "review"
    table: int
    deal: int
    failed: bool
    summary: str
    mistakes: list[Mistake]


class Welcome(Model):
    """The first message, which names the version of the page that the server has."""

    type: Literal["welcome"] = "welcome"
    version: str


class Alive(Model):
    """The answer to a page that asked whether its socket works."""

    type: Literal["alive"] = "alive"


class Refused(Model):
    """A request was turned down, for the reason whose message `why` names."""

    type: Literal["refused"] = "refused"
    why: str
    text: str


class Hint(Model):
    """The move that a computer would make in the reader's turn."""

    type: Literal["hint"] = "hint"
    turn: tuple[int, int]
    move: str
    cards: list[str]


class WriteAccess(Model):
    """The reader must let the bot write to them, and then ask to sit again."""

    type: Literal["writeAccess"] = "writeAccess"
    taking_over: int | None = Field(serialization_alias="taking_over")


class Dealt(Model):
    """A group's daily deals have been chosen, so the page may ask for them again."""

    type: Literal["dealt"] = "dealt"
    group: int


class Photo(Model):
    """A player's photo as a `data:` address, or null once the reader is no longer to have it."""

    type: Literal["photo"] = "photo"
    person: int
    image: str | None


class Elsewhere(Model):
    """The reader's other tables, for a page that has been raised and may be wanted at one."""

    type: Literal["elsewhere"] = "elsewhere"
    tables: list[HomeTable]


class Led(Model):
    """The page has been taken to a table that was asked for in the chat, and should uncover it."""

    type: Literal["led"] = "led"


class Standings(Model):
    """The standings of a group's daily deals."""

    type: Literal["standings"] = "standings"
    board: Board


Reply = Replay | Review | Alive | Refused | Hint | WriteAccess | Dealt | Standings | Elsewhere | Led
Message = Welcome | TableState | HomeState | Photo | Reply
