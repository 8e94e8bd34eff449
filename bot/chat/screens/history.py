"""`/history`: recent deals and matches, and each deal laid open."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen, length
from bot.chat.payloads import Payload
from bot.chat.screens.layout import with_names_whole, wrapped
from bot.chat.screens.narration import narrate
from bot.chat.screens.replay import open_hands
from bot.chat.screens.result import result_text
from bot.services.values import Group, Summary
from bot.tables import Table
from bot.wording.cards import card_text
from bot.wording.events import trick_title, tricks
from bot.wording.roster import Roster
from bot.wording.scorecards import match_text, winners_text
from bot.wording.terms import deal_name, rules_name, signed
from bot.wording.text import bold, joined, lines, paragraphs
from bot.wording.translator import Translator
from engine.moves import SEATS
from engine.replay import Replay
from engine.views import PublicView

ENTRIES_A_PAGE = 6
PAGE_LENGTH = 1500


def history_screen(roster: Roster, deals: Sequence[Summary], zone: str, first_page: bool) -> Screen:
    """Draws a page of deals, given one more than a page if older ones follow."""
    t, entries = roster.t, {}
    for deal in deals:
        about = [_when(deal.finished_at, zone), rules_name(t, deal.rules)]
        if isinstance(deal.table, Table) and deal.table.match:
            about.append(deal_name(t, *deal.table.numbering(deal.number)))
        points = (
            f"{roster.player(deal.owners[seat], seat)}\u00a0{signed(deal.scores[seat])}"
            for seat in SEATS
        )
        scores = wrapped(points, " · ") if deal.scores else t("verdict-void")
        entries[deal.id] = lines(wrapped(about, " · "), scores), buttons.ShowPastDeal(deal.id, 0)
    text, rows = _listed(t, entries, buttons.ShowHistory, first_page)
    matches = Button(t("button-matches"), buttons.ShowMatches(0).data)
    footer = t("history-help" if deals else "no-deals")
    return Screen(paragraphs(t("history-title"), text, footer), [*rows, [matches] * bool(deals)])


def matches_screen(
    roster: Roster, ended: Sequence[Table], group: Group, first_page: bool
) -> Screen:
    """Draws a page of matches, given one more than a page if older ones follow."""
    t = roster.t
    entries = {
        table.id: (
            lines(
                _when(table.touched_at, group.time_zone),
                match_text(roster, table),
                winners_text(roster, table.match),
            ),
            buttons.ShowScorecard(table.id),
        )
        for table in ended
        if table.match
    }
    text, rows = _listed(t, entries, buttons.ShowMatches, first_page)
    footer = t("matches-help" if ended else "no-matches")
    back = Button(t("button-to-list"), buttons.ShowHistory(0).data)
    return Screen(paragraphs(t("matches-title"), text, footer), [*rows, [back]])


def _listed(
    t: Translator,
    entries: Mapping[int, tuple[str, Payload]],
    page_below: Callable[[int], Payload],
    first_page: bool,
) -> tuple[str, list[list[Button]]]:
    """Returns a page of numbered entries, and buttons that open each and turn the page."""
    ids = [*entries][:ENTRIES_A_PAGE]
    shown = [*enumerate(map(entries.__getitem__, ids), start=1)]
    paging = [] if first_page else [Button(t("button-newest"), page_below(0).data)]
    if len(entries) > ENTRIES_A_PAGE:
        paging.append(Button(t("button-older"), page_below(ids[-1]).data))
    text = paragraphs(*(joined(" ", [bold(f"{n}."), entry]) for n, (entry, _) in shown))
    return text, [[Button(str(number), opens.data) for number, (_, opens) in shown], paging]


def _when(moment: float, zone: str) -> str:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M")


def past_deal_screen(
    roster: Roster,
    deal_id: int,
    name: str,
    view: PublicView,
    page: int,
    look_back: Sequence[Button] = (),
) -> Screen:
    """Draws a past deal's result and five hands, or on later pages its plays."""
    t = roster.t
    pages = [
        paragraphs(result_text(roster, name, view), _hands(roster, view)),
        *_plays(roster, view),
    ]
    page = min(max(page, 0), len(pages) - 1)
    turning = [
        Button(t(label), buttons.ShowPastDeal(deal_id, target).data)
        for label, target in (
            ("button-previous", page - 1),
            ("button-next-page" if page else "button-plays", page + 1),
        )
        if 0 <= target < len(pages)
    ]
    back = Button(t("button-to-list"), buttons.ShowHistory(0).data)
    text = paragraphs(with_names_whole(pages[page], roster.names), f"{page + 1} ∕ {len(pages)}")
    return Screen(text, [turning, look_back, [back]])


def _hands(roster: Roster, view: PublicView) -> str:
    paid = [
        roster.t(
            "history-paid",
            name=roster.seat(payer),
            receiver=roster.seat(receiver),
            card=card_text(roster.t, card),
        )
        for payer, receiver, card in view.payments
    ]
    return paragraphs(
        lines(roster.t("history-hands"), open_hands(roster, Replay(view), 0)), lines(*paid)
    )


def _plays(roster: Roster, view: PublicView) -> list[str]:
    pages = [""]
    for number, happened in enumerate(tricks(view)):
        told = lines(trick_title(roster.t, number), *narrate(roster, view, happened))
        if pages[-1] and length(pages[-1]) + length(told) > PAGE_LENGTH:
            pages.append("")
        pages[-1] = paragraphs(pages[-1], told)
    return pages
