"""What buttons and deep links carry: a verb and its arguments, read once into a typed value."""

from bot.chat.payloads import Path, Payload, parse
from bot.tables import Turn


def read_button(data: str) -> Payload | None:
    """Returns what a button's data asks for, or None if no button of this version carries it."""
    return parse(data, ":")


def read_link(start: str) -> Payload | None:
    """Returns what a link asks for, from the text that follows `/start`."""
    return parse(start, "_")


class AboutTable(Payload):
    """A button that works only while its table is open."""

    table: int


class MakeMove(AboutTable, verb="m"):
    """Makes the move that `move_codes` wrote as `code`, or asks first if it is risky."""

    turn: Turn
    code: str


class ConfirmMove(MakeMove, verb="y"):
    """Makes a move that has been asked about."""


class OpenFolder(AboutTable, verb="o"):
    """Shows the moves in one folder of a prompt."""

    turn: Turn
    path: Path


class AskHint(AboutTable, verb="h"):
    """Marks the move that a computer would make."""

    turn: Turn


class ShowCounter(AboutTable, verb="c"):
    """Pops up the ranks not yet seen."""


class Peek(AboutTable, verb="p"):
    """Pops up the presser's own hand."""


class SetAutoplay(AboutTable, verb="a"):
    """Turns autoplay on or off for a deal."""

    deal: int
    on: bool


class SkipTrick(AboutTable, verb="sk"):
    """Starts or stops passing for the rest of a trick."""

    deal: int
    trick: int
    on: bool


class OpenDrawer(AboutTable, verb="dr"):
    """Swaps a hand's buttons for those of a drawer, or with no name swaps them back."""

    name: str


class Say(AboutTable, verb="sa"):
    """Says a phrase at the table."""

    phrase: str


class Nudge(AboutTable, verb="nu"):
    """Urges whoever is awaited."""


class ShowRulesAt(AboutTable, verb="ra"):
    """Shows the rules in force at the table."""


class Join(AboutTable, verb="j"):
    """Takes or reserves a seat, or takes over the abandoned one that is named."""

    seat: int | None = None


class TakeBack(AboutTable, verb="tb"):
    """Takes one's own seat back from whoever took it over."""


class Leave(AboutTable, verb="lv"):
    """Gets up. One left over from a lobby does not take anyone out of a deal."""

    mid_deal: bool


class DealNow(AboutTable, verb="n"):
    """Deals the deal after that many, with computers in the empty seats."""

    deals: int


class PlayAgain(AboutTable, verb="pa"):
    """Says yes to a match's deal after that many."""

    deals: int


class PickLength(AboutTable, verb="kl"):
    """Makes the lobby a match of this length, or with 0 no match."""

    length: int


class PickRules(AboutTable, verb="k"):
    """Sets the next deal's rules."""

    rules: str


class Unfold(AboutTable, verb="uf"):
    """Shows or hides the rest of the buttons of a lobby or a result."""

    on: bool


class Resume(AboutTable, verb="u"):
    """Restarts a paused table."""


class Ready(AboutTable, verb="rd"):
    """Gives the plain answer to a question before the tricks, or else `yields` the throne."""

    deal: int
    step: int
    yields: bool = False


class PassOn(AboutTable, verb="ps"):
    """Passes on a play, known by the cards then left, since the group's message may trail."""

    deal: int
    cards_left: int


class NewGame(Payload, verb="g"):
    """Opens the group's table."""


class Practise(Payload, verb="pr"):
    """Deals practice. Unless it `drops` a deal in play, it only shows that deal again."""

    rules: str = ""
    drops: bool = False


class ShowRules(Payload, verb="r"):
    """Shows a rule set, or else the rules in force."""

    rules: str = ""


class ShowHelp(Payload, verb="he"):
    """Lists the commands."""


class ShowScores(Payload, verb="s"):
    """Turns the scores to a tab, or with none sends them afresh."""

    tab: str = ""
    page: int = 0


class ShowChart(Payload, verb="ch"):
    """Draws the running totals of a tab."""

    tab: str


class ShowHistory(Payload, verb="hi"):
    """Lists the deals below that id, or with 0 the newest."""

    before: int


class ShowMatches(ShowHistory, verb="ms"):
    """Lists the matches below that table's id, or with 0 the newest."""


class ShowPastDeal(Payload, verb="d"):
    """Lays open one page of a finished deal."""

    deal_id: int
    page: int


class ShowScorecard(Payload, verb="sc"):
    """Shows an ended match's scorecard."""

    table: int


class ShowMatchChart(ShowScorecard, verb="mc"):
    """Draws an ended match's running totals."""


class Rematch(Payload, verb="re"):
    """Plays an ended match again."""

    table: int


class PlayDaily(Payload, verb="dy"):
    """Starts or resumes a group's daily deals."""

    group: int


class ShowDaily(PlayDaily, verb="ds"):
    """Shows the standings of a group's daily deals."""


class OpenSettings(Payload, verb="se"):
    """Turns a group's settings to a page."""

    page: str


class ChooseSetting(Payload, verb="sv"):
    """Sets a group's setting to the value at that index among its choices."""

    name: str
    index: int


class StartSeason(Payload, verb="ns"):
    """Starts the season after this one."""

    ending: int


class OwnSettings(Payload, verb="os"):
    """Shows one's own settings, after choosing the language if one is named."""

    language: str = ""


class ConfirmPlays(Payload, verb="cp"):
    """Turns select-then-confirm on or off."""

    on: bool


class Erase(Payload, verb="er"):
    """Erases one's data if `sure`, and otherwise asks."""

    sure: bool


class ShowReplay(Payload, verb="rp"):
    """Shows a finished deal at a position, in a new message or `in_place`."""

    table: int
    deal: int
    position: int = 0
    in_place: bool = False


class AskReview(Payload, verb="rv"):
    """Has the coach review one's moves in a finished deal."""

    table: int
    deal: int


class FollowLink(Payload, verb="f"):
    """Takes a seat, or a place in line, at the friends' table whose link has this key."""

    key: str


class OpenTableSettings(AboutTable, verb="ts"):
    """Turns a friends' table's link and settings to a page, or with none sends them afresh."""

    page: str = ""


class RemovePlayer(AboutTable, verb="rm"):
    """Takes someone off a friends' table, or asks first if not `sure`."""

    person: int
    sure: bool


class RenewLink(AboutTable, verb="nl"):
    """Gives a friends' table a new link."""


class StopNotices(Payload, verb="sn"):
    """Turns off the messages about a group's new tables."""

    group: int


class DraftBooking(Payload, verb="bk"):
    """Shows a page of a booking that is being drawn up. Until it is booked, only this holds it."""

    page: str
    day: int  # as `date.toordinal` gives it
    minute: int  # of that day
    rules: str
    length: int  # 0 for no match
    weekly: bool
    changes: int  # the number of the booking that it is to replace, or 0


class Book(DraftBooking, verb="bb"):
    """Books the game as drafted."""


class DropDraft(Payload, verb="bd"):
    """Deletes the message on which a booking was being drawn up."""


class ChangeBooking(Payload, verb="bc"):
    """Opens a draft from the group's booking."""

    number: int


class CancelBooking(ChangeBooking, verb="bx"):
    """Cancels the group's booking."""


class AnswerBooking(Payload, verb="ba"):
    """Says whether one will come to a group's booked game."""

    group: int
    number: int
    coming: bool


class AwaitReminder(Payload, verb="br"):
    """The link by which someone who is coming opens the private chat."""
