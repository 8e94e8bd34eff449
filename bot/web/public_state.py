"""What everyone at a table is sent alike, built field by field from its public view."""

from collections import Counter
from typing import Any

from bot.services.values import Presence, TableSettings
from bot.tables import USUAL_LENGTHS, Table, TableView
from bot.web import models
from bot.wording.events import answers_text, event_text, opening_notes
from bot.wording.line import line_notes
from bot.wording.plays import brief_text, spoken_text
from bot.wording.results import points_of, reasons_text, seats_by_place, verdict_text
from bot.wording.roster import Roster
from bot.wording.rules import options_in_brief
from bot.wording.terms import (
    NEARLY_OUT,
    deal_name,
    duration,
    place_name,
    role_name,
    rules_name,
    signed,
    standing_text,
)
from bot.wording.translator import Translator
from engine import PublicView, Role, Rules, events
from engine.cards import Hand, ranks_of
from engine.moves import SEATS

RECENT_EVENTS = 12
NAMED_WATCHERS = 20
_MOMENTS = {
    events.TributePaid: "tribute",
    events.Claimed: "claim",
    events.Yielded: "yield",
    events.Forced: "force",
    events.Redoubled: "redouble",
    events.Caught: "caught",
    events.Crowned: "crown",
    events.Called: "call",
    events.Rebelled: "rebel",
    events.GuardRevealed: "reveal",
    events.EggLaid: "egg",
    events.WentOut: "out",
}


def public_state(
    roster: Roster, title: str, shown: TableView, rules: Rules, settings: TableSettings
) -> models.PublicTable:
    """Builds what all readers are sent alike, given the rules and settings in force."""
    t, table, view = roster.t, shown.table, shown.deal.public if shown.deal else None
    watchers = shown.watchers if table.settings.talk else []
    return models.PublicTable(
        title=title,
        shared=table.IS_SHARED,
        autoplay=table.OFFERS_AUTOPLAY,
        standings=table.day_id and table.home_group_id,
        leave_label=t("leave-label", kind=table.kind),
        leave_warning=t("leave-warning", kind=table.kind),
        again_label=t("again-label", kind=table.kind),
        match=_match(roster, table),
        deal_name=deal_name(t, *table.numbering(table.deals)),
        closed=table.closed and t(f"closed-{table.closed}", kind=table.kind),
        paused=bool(shown.playing) and table.on_hold,
        deals=table.deals,
        hints=table.settings.hints,
        counter=table.settings.counter,
        talk=table.settings.talk,
        nudged=shown.nudged,
        said=_bubbles(t, shown),
        thrown=[
            models.Throw(seat=seat, target=each.target, thing=each.thing, key=round(each.at))
            for person, each in shown.thrown.items()
            if (seat := table.seat_of(person)) is not None
        ],
        watchers=[roster.people[person] for person in watchers[:NAMED_WATCHERS]],
        watching=len(watchers),
        in_line=len(table.waiting),
        line=line_notes(roster, table, playing=bool(shown.playing)),
        seats=[_seat(roster, table, index) for index in SEATS],
        totals=[
            models.Total(name=roster.player(each.person, each.seat), points=signed(each.points))
            for each in table.leaders
        ],
        deal=_deal(roster, table, view) if view else None,
        next=None if shown.playing else _next(roster, table, rules, settings.turn_seconds),
    )


def card_names(cards: Hand) -> list[str]:
    """Returns the names by which the page knows these cards."""
    return [card.name for card in cards]


def marks(view: PublicView) -> models.Marks:
    """Returns the cards that anyone may see drawn as the emperor's and the guard's."""
    guard = view.guard_card if view.rules.cards.count(view.guard_card) == 1 else None
    return models.Marks(emperor=view.rules.EMPEROR_CARD.name, guard=guard.name if guard else None)


def _bubbles(t: Translator, shown: TableView) -> list[models.Bubble]:
    talk = [(seat, t(f"phrase-{said.words}"), said.at) for seat, said in shown.said.items()]
    for person, typed in shown.typed.items():
        if (seat := shown.table.seat_of(person)) is not None:
            talk.append((seat, typed.text, typed.at))
    return [models.Bubble(seat=seat, text=text, key=round(at)) for seat, text, at in talk]


def _seat(roster: Roster, table: Table, index: int) -> models.Seat | None:
    seat = table.seats[index]
    if seat is None:
        return None
    return models.Seat(
        **who(roster, seat.player, index),
        presence=None if seat.presence is Presence.HERE else seat.presence,
        abandoned=seat.abandoned,
    )


def who(roster: Roster, person: int | None, seat: int) -> dict[str, Any]:
    """Returns the fields that a `Who` has for this player, or for the seat's computer."""
    return {"name": roster.player(person, seat).removeprefix("🤖"), "person": person}


def _match(roster: Roster, table: Table) -> models.MatchProgress | None:
    if table.match is None:
        return None
    votes, needed = table.votes_to_end
    return models.MatchProgress(
        length=table.match.length,
        complete=len(table.match.scored) >= table.match.length,
        awaited=roster.named(table.not_ready),
        votes=roster.t("match-votes", votes=votes, needed=needed) if votes else None,
    )


def _next(roster: Roster, table: Table, rules: Rules, limit: int | None) -> models.NextDeal:
    t = roster.t
    options = options_in_brief(t, rules)
    return models.NextDeal(
        rules=rules.name,
        name=rules_name(t, rules.name),
        summary=t(f"ruleset-{rules.name}-summary"),
        options=[*options, t("lobby-timer", limit=duration(t, limit))],
        lengths=sorted({*USUAL_LENGTHS, *([table.match.length] if table.match else [])}),
        wanting=t("lobby-wanting", count=table.seats.count(None)),
    )


def _deal(roster: Roster, table: Table, view: PublicView) -> models.PublicDeal:
    t, rules, count = roster.t, view.rules, len(view.events)
    recent = list(enumerate(view.events[-RECENT_EVENTS:], max(0, count - RECENT_EVENTS)))
    lasts, eggs = _last_in_trick(t, view), Counter(seat for seat, _ in view.eggs)
    roles = [_known_role(view, seat) for seat in SEATS]
    return models.PublicDeal(
        rules=rules_name(t, rules.name),
        phase=view.phase,
        turn=view.turn,
        trick=events.trick_number(view.events),
        poll=_poll(t, view),
        top=view.top.seat if view.top else None,
        stakes=view.stakes,
        notes=opening_notes(roster, view),
        marks=marks(view),
        seats=[
            models.SeatInDeal(
                cards=view.counts[seat],
                nearly_out=view.counts[seat] <= NEARLY_OUT,
                role=role,
                role_name=role and role_name(t, rules, role),
                rebel=seat in view.rebels,
                eggs=eggs[seat],
                place=seat in view.placed and standing_text(t, view, seat),
                rank=view.place_of(seat) if seat in view.placed else None,
                caught=seat in view.caught,
                holds_emperor_card=seat == view.emperor and not view.crowned,
                last=lasts.get(seat),
            )
            for seat, role in enumerate(roles)
        ],
        events=count,
        latest=event_text(roster, view, view.events[-1]) if count else "",
        moments=[
            models.Moment(
                n=n,
                kind=kind,
                seat=getattr(event, "seat", None),
                text=event_text(roster, view, event),
                cards=card_names(_shown_in(event)),
            )
            for n, event in recent
            if (kind := _MOMENTS.get(type(event)))
        ],
        result=_result(roster, table, view) if view.outcome else None,
    )


def _poll(t: Translator, view: PublicView) -> models.Poll | None:
    if not view.asked:
        return None
    text = answers_text(t, view).removeprefix("⏳ ")
    return models.Poll(answered=view.answered, asked=len(view.asked), text=text)


def _shown_in(event: events.Event) -> Hand:
    if isinstance(event, events.Yielded) and event.added:
        return (event.added,)
    return event.shown if isinstance(event, events.Called) else ()


def _known_role(view: PublicView, seat: int) -> Role | None:
    if not view.crowned:
        return None
    if seat == view.emperor:
        return Role.SOLO if seat == view.guard else Role.EMPEROR
    if view.guard is None:
        return None
    return Role.GUARD if seat == view.guard else Role.COMMONER


def _last_in_trick(t: Translator, view: PublicView) -> dict[int, models.LastMove]:
    """Finds what each seat last did in the latest trick."""
    lasts = {}
    for seat, n in events.last_in_trick(view.events).items():
        event = view.events[n]
        cards = view.rules.in_order(event.cards) if isinstance(event, events.Played) else ()
        ranks = ranks_of(cards)
        lasts[seat] = models.LastMove(
            n=n,
            cards=card_names(cards),
            name=brief_text(t, view.rules, ranks) if ranks else "",
            spoken=spoken_text(t, view.rules, ranks) if ranks else "",
        )
    return lasts


def _result(roster: Roster, table: Table, view: PublicView) -> models.Result:
    t, outcome, hands = roster.t, view.outcome, view.hands
    assert outcome is not None
    assert hands is not None
    points = [points_of(outcome, seat) for seat in SEATS]
    return models.Result(
        name=deal_name(t, *table.numbering(table.deals)),
        marks=marks(view),
        verdict=verdict_text(t, view),
        reasons=reasons_text(roster, view),
        sweep=outcome.sweep and bool(outcome.unit),
        rows=[
            models.ResultRow(
                **who(roster, roster.owners[seat], seat),
                seat=seat,
                rank=outcome.places[seat],
                place=place_name(t, view.rules, outcome.places[seat]),
                role=outcome.roles[seat],
                role_name=role_name(t, view.rules, outcome.roles[seat]),
                won=outcome.stake(seat) > 0,
                for_places=signed(points[seat].places),
                for_doubles=signed(points[seat].doubles),
                for_eggs=signed(points[seat].eggs),
                points=signed(outcome.scores[seat]),
                total=signed(table.total_of(roster.owners[seat], seat)),
                left=card_names(view.rules.in_order(hands[seat])),
            )
            for seat in seats_by_place(view)
        ],
    )
