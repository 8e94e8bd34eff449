"""`/history`: recent deals, and each of them laid open."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen, length
from bot.chat.screens.layout import in_rows, with_names_whole, wrapped
from bot.chat.screens.narration import narrate
from bot.chat.screens.replay import open_hands
from bot.chat.screens.result import result_text
from bot.wording.cards import card_text
from bot.wording.events import tricks
from bot.wording.markup import lines, paragraphs
from bot.wording.roster import Roster
from bot.wording.terms import rules_name, signed
from engine.moves import SEATS
from engine.replay import Replay
from engine.views import PublicView
from storage.deals import Summary

DEALS_A_PAGE = 6
PAGE_LENGTH = 1500


def history_screen(roster: Roster, deals: Sequence[Summary], zone: str, first_page: bool) -> Screen:
    """`deals` has one more than a page if older ones follow."""
    t, shown = roster.t, deals[:DEALS_A_PAGE]
    entries = []
    for number, deal in enumerate(shown, start=1):
        when = datetime.fromtimestamp(deal.finished_at, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M")
        points = (
            f"{roster.player(deal.owners[seat], seat)}\u00a0{signed(deal.scores[seat])}"
            for seat in SEATS
        )
        scores = wrapped(points, " · ") if deal.scores else t("verdict-void")
        entries.append(lines(f"<b>{number}.</b> {when} · {rules_name(t, deal.rules)}", scores))
    opens = [
        Button(str(n), buttons.ShowPastDeal(deal.id, 0).data)
        for n, deal in enumerate(shown, start=1)
    ]
    paging = [] if first_page else [Button(t("button-newest"), buttons.ShowHistory(0).data)]
    if len(deals) > DEALS_A_PAGE:
        paging.append(Button(t("button-older"), buttons.ShowHistory(shown[-1].id).data))
    text = paragraphs(t("history-title"), *entries, t("history-help" if shown else "no-deals"))
    return Screen(text, [*in_rows(opens, DEALS_A_PAGE), paging])


def past_deal_screen(
    roster: Roster,
    deal_id: int,
    number: int,
    view: PublicView,
    page: int,
    look_back: Sequence[Button] = (),
) -> Screen:
    """The result and the five hands, and on later pages the plays."""
    t = roster.t
    pages = [
        paragraphs(result_text(roster, number, view), _hands(roster, view)),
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
        title = roster.t("trick-title", number=number) if number else roster.t("history-opening")
        told = lines(title, *narrate(roster, view, happened))
        if pages[-1] and length(pages[-1]) + length(told) > PAGE_LENGTH:
            pages.append("")
        pages[-1] = paragraphs(pages[-1], told)
    return pages
