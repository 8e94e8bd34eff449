"""A finished deal for the page to step through, and the coach's review of it."""

from bot.services.replays import Review
from bot.web import models
from bot.web.public_state import card_names, marks, who
from bot.wording import coaching
from bot.wording.events import event_text
from bot.wording.presenter import OpenDeal
from bot.wording.results import verdict_text
from bot.wording.terms import role_name, rules_name
from engine import SeatView
from engine.events import Passed, Played
from engine.moves import SEATS


def replay_state(opened: OpenDeal, person: int) -> models.Replay:
    """Builds the whole replay of a finished deal for this person."""
    deal, roster, t = opened.deal, opened.roster, opened.roster.t
    replay, view = deal.replay, deal.replay.view
    assert view.outcome is not None
    roles = view.outcome.roles if view.crowned else [None] * len(deal.owners)
    ends = [*(step.event for step in replay.steps), len(view.events)]
    news = [
        [
            event_text(roster, view, e)
            for e in view.events[start:end]
            if type(e) not in (Played, Passed)
        ]
        for start, end in zip([0, *ends], ends, strict=False)
    ]
    return models.Replay(
        table=deal.table.id,
        deal=deal.number,
        title=opened.title,
        name=opened.name,
        rules=rules_name(t, view.rules.name),
        verdict=verdict_text(t, view),
        may_review=person in deal.players,
        marks=marks(view),
        seats=[
            models.ReplaySeat(
                **who(roster, deal.owners[seat], seat),
                role=role,
                role_name=role and role_name(t, view.rules, role),
                cards=card_names(hand) if seat in replay.open_seats else None,
                count=replay.counts_at(0)[seat],
            )
            for seat, (role, hand) in enumerate(zip(roles, replay.hands_at(0), strict=True))
        ],
        steps=[
            models.ReplayStep(
                seat=step.seat, cards=card_names(view.rules.in_order(step.cards)), trick=step.trick
            )
            for step in replay.steps
        ],
        news=news,
        plays=replay.stops(by_trick=False),
        tricks=replay.stops(by_trick=True),
    )


def review_state(opened: OpenDeal, review: Review | None) -> models.Review:
    """Builds the coach's review, or the news that it failed if `review` is None."""
    deal, roster, t = opened.deal, opened.roster, opened.roster.t
    return models.Review(
        table=deal.table.id,
        deal=deal.number,
        failed=review is None,
        summary=coaching.summary(t, *review) if review else t("coach-failed"),
        mistakes=[
            models.Mistake(
                position=deal.replay.position_of(mistake.move),
                heading=coaching.heading(t, mistake),
                advice=coaching.advice(roster, mistake),
                seat=mistake.view.seat,
                known_roles=[seat for seat in SEATS if _knows_role(mistake.view, seat)],
                better=card_names(mistake.better.cards),
            )
            for mistake in (review.mistakes if review else ())
        ],
    )


def _knows_role(view: SeatView, seat: int) -> bool:
    sides_known = view.public.guard is not None or view.secret_card is not None
    return sides_known or seat == view.seat
