"""`/history`: recent deals, and each of them laid open."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.botapi.screen import Button, Screen, length
from bot.screens.cards import hand_text
from bot.screens.cast import ROLE_MARKS, Cast, rules_name
from bot.screens.layout import in_rows, lines, paragraphs, signed, wrapped
from bot.screens.narration import narrate, tricks
from bot.screens.result import result_text
from bot.screens.verbs import Verb
from engine.moves import SEATS
from engine.views import PublicView
from storage.deals import Summary

DEALS_A_PAGE = 6
PAGE_LENGTH = 1500


def history_screen(cast: Cast, deals: Sequence[Summary], zone: str, first_page: bool) -> Screen:
    """`deals` has one more than a page if older ones follow."""
    t, shown = cast.t, deals[:DEALS_A_PAGE]
    entries = []
    for number, deal in enumerate(shown, start=1):
        when = datetime.fromtimestamp(deal.finished_at, ZoneInfo(zone)).strftime("%Y-%m-%d %H:%M")
        points = (
            f"{cast.player(deal.owners[seat], seat)}\u00a0{signed(deal.scores[seat])}"
            for seat in SEATS
        )
        scores = wrapped(t, points, " · ")
        entries.append(lines(f"<b>{number}.</b> {when} · {rules_name(t, deal.rules)}", scores))
    opens = [
        Button(str(n), Verb.PAST_DEAL.data(deal.id, 0)) for n, deal in enumerate(shown, start=1)
    ]
    paging = [] if first_page else [Button(t("button-newest"), Verb.HISTORY.data(0))]
    if len(deals) > DEALS_A_PAGE:
        paging.append(Button(t("button-older"), Verb.HISTORY.data(shown[-1].id)))
    text = paragraphs(t("history-title"), *entries, t("history-help" if shown else "no-deals"))
    return Screen(text, [*in_rows(opens, DEALS_A_PAGE), paging])


def past_deal_screen(cast: Cast, deal_id: int, number: int, view: PublicView, page: int) -> Screen:
    """The result and the five hands, and on later pages the plays."""
    t = cast.t
    pages = [paragraphs(result_text(cast, number, view), _hands(cast, view)), *_plays(cast, view)]
    page = min(max(page, 0), len(pages) - 1)
    turning = [
        Button(t(label), Verb.PAST_DEAL.data(deal_id, target))
        for label, target in (
            ("button-previous", page - 1),
            ("button-more" if page else "button-plays", page + 1),
        )
        if 0 <= target < len(pages)
    ]
    back = Button(t("button-to-list"), Verb.HISTORY.data(0))
    return Screen(paragraphs(pages[page], f"{page + 1} ∕ {len(pages)}"), [turning, [back]])


def _hands(cast: Cast, view: PublicView) -> str:
    assert view.dealt is not None
    assert view.outcome is not None
    marked = (view.rules.EMPEROR_CARD, view.guard_card)
    hands = [
        lines(
            ROLE_MARKS[view.outcome.roles[seat]] + cast.seat(seat), hand_text(cast.t, hand, marked)
        )
        for seat, hand in enumerate(view.dealt)
    ]
    return lines(cast.t("history-hands"), *hands)


def _plays(cast: Cast, view: PublicView) -> list[str]:
    pages = [""]
    for number, happened in enumerate(tricks(view)):
        title = cast.t("trick-title", number=number) if number else cast.t("history-opening")
        told = lines(title, *narrate(cast, view.rules, happened))
        if pages[-1] and length(pages[-1]) + length(told) > PAGE_LENGTH:
            pages.append("")
        pages[-1] = paragraphs(pages[-1], told)
    return pages
