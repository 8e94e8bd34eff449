"""What buttons and deep links carry: a verb and its arguments, read once into a typed value.

Buttons outlive upgrades in people's chats, so a verb's letters and arguments never change.
"""

from bot.chat.payloads import Path, Payload, parse
from bot.tables import Turn


def read_button(data: str) -> Payload | None:
    return parse(data, ":")


def read_link(start: str) -> Payload | None:
    """From what follows `/start` when a link opens the private chat."""
    return parse(start, "_")


class AboutTable(Payload):
    table: int


# On a hand. `code` is a move, as `move_codes` writes it.


class MakeMove(AboutTable, verb="m"):
    turn: Turn
    code: str


class ConfirmMove(AboutTable, verb="y"):
    turn: Turn
    code: str


class OpenFolder(AboutTable, verb="o"):
    turn: Turn
    path: Path


class AskHint(AboutTable, verb="h"):
    turn: Turn


class ShowCounter(AboutTable, verb="c"):
    turn: Turn


class SetAutoplay(AboutTable, verb="a"):
    deal: int
    on: bool


class SkipTrick(AboutTable, verb="sk"):
    deal: int
    trick: int
    on: bool


class OpenDrawer(AboutTable, verb="dr"):
    name: str
    """Empty to close it."""


class Say(AboutTable, verb="sa"):
    phrase: str


class ShowRulesAt(AboutTable, verb="ra"):
    pass


class Nudge(AboutTable, verb="nu"):
    pass


# On a table's message. `deals` is how many had been dealt, which dates the button.


class Join(AboutTable, verb="j"):
    deals: int | None = None


class TakeOver(AboutTable, verb="t"):
    seat: int


class TakeBack(AboutTable, verb="tb"):
    pass


class Leave(AboutTable, verb="l"):
    deals: int


class LeaveForSure(AboutTable, verb="lv"):
    pass


class Fill(AboutTable, verb="f"):
    deals: int


class DealAgain(AboutTable, verb="n"):
    deals: int


class PlayAgain(AboutTable, verb="pa"):
    """Ready for a match's next deal."""

    deals: int


class PickLength(AboutTable, verb="kl"):
    length: int
    """0 for no match."""


class PickRules(AboutTable, verb="k"):
    rules: str
    from_menu: str | None = None


class OpenRulesMenu(AboutTable, verb="km"):
    deals: int


class Peek(AboutTable, verb="p"):
    deals: int


class Resume(AboutTable, verb="u"):
    deals: int


class Ready(AboutTable, verb="rd"):
    deal: int
    step: int


class PassOn(AboutTable, verb="ps"):
    """It names the play to beat, and not the turn, since the group's message may trail the play."""

    deal: int
    cards_left: int
    """In all hands together, which falls with every play."""


# About a group or a person.


class NewGame(Payload, verb="g"):
    pass


class Practise(Payload, verb="pr"):
    rules: str | None = None
    under_result: str | None = None


class ShowRules(Payload, verb="r"):
    rules: str | None = None


class ShowHelp(Payload, verb="he"):
    pass


class ShowScores(Payload, verb="s"):
    tab: str | None = None
    page: int | None = None


class ShowChart(Payload, verb="ch"):
    tab: str


class ShowHistory(Payload, verb="hi"):
    before: int


class ShowPastDeal(Payload, verb="d"):
    deal_id: int
    page: int


class ShowMatches(Payload, verb="ms"):
    before: int


class ShowScorecard(Payload, verb="sc"):
    table: int


class ShowMatchChart(Payload, verb="mc"):
    table: int


class Rematch(Payload, verb="re"):
    table: int


class PlayDaily(Payload, verb="dy"):
    group: int


class ShowDaily(Payload, verb="ds"):
    group: int


class OpenSettings(Payload, verb="se"):
    page: str


class ChooseSetting(Payload, verb="st"):
    name: str
    value: str


class StartSeason(Payload, verb="ns"):
    ending: int


class ChooseOwnSetting(Payload, verb="me"):
    name: str
    value: str


# About a finished deal, whose table may have closed.


class ShowReplay(Payload, verb="rp"):
    table: int
    deal: int
    position: int | None = None
    """None opens a new replay; one with a position turns the message that was pressed."""


class ShowMoment(Payload, verb="rm"):
    table: int
    deal: int
    position: int


class AskReview(Payload, verb="rv"):
    table: int
    deal: int
