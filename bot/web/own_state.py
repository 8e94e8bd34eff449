"""What one reader alone is sent, built field by field from their own view."""

from collections.abc import Set
from functools import lru_cache
from typing import Protocol

from bot.services.values import Group, Presence
from bot.tables import TableView
from bot.web import models
from bot.web.public_state import card_names
from bot.web.requests import Panel
from bot.wording.events import event_text, trick_title, tricks
from bot.wording.line import own_place
from bot.wording.prompts import (
    answer_label,
    kept_note,
    question,
    risk_text,
    timeout_note,
    tribute_notes,
    warning,
)
from bot.wording.roster import Roster
from bot.wording.rules import rules_text
from bot.wording.teaching import own_part, teaching
from bot.wording.terms import role_name, rules_name
from bot.wording.text import paragraphs
from bot.wording.translator import Translator
from engine import Move, Phase, PublicView, Rules, SeatView, events, legal_moves
from engine.cards import ranks_of
from engine.legal import legal_plays, own_guard_card, play_of, plays_from
from engine.plays import Ranks
from engine.risks import Risk, risks


class Invitations(Protocol):
    """Makes the links to a friends' table, which lead to the bot's chat."""

    def invitation(self, key: str) -> str:
        """Returns the link that seats whoever follows it."""

    def sharing(self, key: str, words: str) -> str:
        """Returns the address that asks to whom to send that link."""


def own_state(roster: Roster, view: TableView, person: int) -> models.You:
    """Builds what this person alone is sent about the table."""
    table = view.table
    seat = table.people.get(person)
    present = seat is not None and seat.presence is not Presence.LEFT
    hand = view.hand_of(person) if present else None
    turn = view.due_turn_of(person) if seat and seat.presence is Presence.HERE else None
    owner = bool(seat or (view.playing and person in view.playing.owners))
    return models.You(
        seat=table.seat_of(person),
        seated=present,
        waiting=person in table.waiting,
        offered=person in view.offers,
        place_in_line=None if table.closed else own_place(roster, view, person),
        may_sit=not present and (person not in table.waiting or person in view.offers),
        may_set_rules=table.may_set_rules(person),
        awaited=person in table.not_ready,
        voted_to_end=person in table.end_votes,
        owns_seat=owner,
        seat_note=_seat_note(roster, view, person),
        may_take_over=person not in table.have_held,
        hand=_hand(roster, hand) if hand else None,
        ask=_ask(roster.t, hand, turn.deal) if turn and hand else None,
        tip=hand and table.TEACHES and teaching(roster.t, hand, first_deal=table.deals == 1),
        played_for=hand and timeout_note(roster.t, hand, view.played_for(person)),
        urging=view.urging(person),
        may_skip=view.may_skip(person),
        skips=view.skips(person),
    )


def invitation(
    roster: Roster, view: TableView, person: int, links: Invitations
) -> models.Invitation | None:
    """Builds an open friends' table's link, for someone who is at it."""
    t, table = roster.t, view.table
    if table.closed or not (table.link_key and table.expects(person)):
        return None
    removable = table.removable(playing=bool(view.playing)) if person == table.host else []
    return models.Invitation(
        link=links.invitation(table.link_key),
        sharing=links.sharing(table.link_key, t("friends-share", rules=rules_name(t, table.rules))),
        host=roster.people.get(table.host or 0),
        is_host=person == table.host,
        removable=[models.Who(name=roster.people[each], person=each) for each in removable],
    )


def panels(
    wanted: Set[Panel], roster: Roster, view: TableView, group: Group | None, person: int
) -> models.Panels:
    """Builds those of the counter, the past tricks and the rules that the page has open."""
    shown = models.Panels()
    if "counter" in wanted and (unseen := view.counter_of(person)):
        shown["counter"] = [(rank.face, count) for rank, count in unseen]
    if "tricks" in wanted:
        shown["tricks"] = _tricks(roster, view.deal.public)[::-1] if view.deal else []
    if "rules" in wanted:
        rules, settings = view.in_force(group)
        text = rules_text(roster.t, rules, settings.turn_seconds, settings.auto_pass)
        shown["rules"] = paragraphs(own_part(roster.t, view.hand_of(person)), text).split("\n\n")
    return shown


def _tricks(roster: Roster, view: PublicView) -> list[models.Trick]:
    def entry(event: events.Event) -> models.TrickEntry:
        if isinstance(event, events.Played):
            return {"seat": event.seat, "cards": card_names(view.rules.in_order(event.cards))}
        return {"text": event_text(roster, view, event)}

    return [
        models.Trick(
            title=trick_title(roster.t, number),
            entries=[entry(event) for event in happened if type(event) is not events.Passed],
        )
        for number, happened in enumerate(tricks(view))
        if happened
    ]


def _seat_note(roster: Roster, view: TableView, person: int) -> str | None:
    if view.displaced(person):
        return roster.displaced_note(person, view.table.players)
    return roster.borrowed_note(view.borrowed_seat(person))


def _hand(roster: Roster, hand: SeatView) -> models.OwnHand:
    t, rules, guard_card = roster.t, hand.public.rules, own_guard_card(hand)
    return models.OwnHand(
        cards=card_names(hand.hand),
        ranks=_letters(rules, ranks_of(hand.hand)),
        faces=[rank.face for rank in sorted(rules.strength, key=rules.strength.__getitem__)],
        attaches_jokers=rules.ATTACHES_JOKERS,
        leads=_leads(rules, ranks_of(hand.hand)),
        role=hand.role,
        role_name=hand.role and role_name(t, rules, hand.role),
        guard_card=guard_card.name if guard_card else None,
        warning=risk_text(t, hand, Risk.REVEAL) if hand.secret_card else None,
        kept=_letters(rules, (rules.kept.rank,)) if rules.kept.rank else None,
        kept_note=kept_note(t, hand),
        notes=tribute_notes(roster, hand),
    )


def _ask(t: Translator, hand: SeatView, deal: int) -> models.Ask:
    """Lists every legal move, since the page knows no rules."""
    public = hand.public
    in_tricks = public.phase is Phase.TRICKS
    others = [] if in_tricks else legal_moves(hand)
    # The opening offers a call of most of the hand, which is too many for buttons.
    calls = [move for move in others if move.cards and public.phase is Phase.OPENING]
    plays = list(legal_plays(hand)) if in_tricks else []
    return models.Ask(
        turn=(deal, public.step),
        question=None if public.top else question(t, hand),
        plays=[_letters(public.rules, ranks) for ranks in plays],
        exposing=_exposing(t, hand, plays),
        may_pass=public.top is not None,
        answers=[
            models.Answer(
                move=record_text(move),
                label=answer_label(t, hand, move),
                warning=warning(t, hand, move),
            )
            for move in others
            if move not in calls
        ],
        calls=[move.cards[0].name for move in calls],
    )


def _exposing(t: Translator, hand: SeatView, plays: list[Ranks]) -> models.ExposingPlay | None:
    """Finds the play, if there is one, after which the seat could be caught."""
    if not hand.public.rules.kept.catches:
        return None
    free = len(hand.hand) - len(hand.public.rules.kept.cards_in(hand.hand))
    for ranks in plays:
        if len(ranks) == free and Risk.CAPTURE in risks(hand, play_of(hand, ranks)):
            return models.ExposingPlay(
                play=_letters(hand.public.rules, ranks), warning=risk_text(t, hand, Risk.CAPTURE)
            )
    return None


@lru_cache(maxsize=8192)
def _leads(rules: Rules, held: Ranks) -> str:
    return " ".join([_letters(rules, ranks) for ranks in plays_from(rules, held, None)])


def record_text(move: Move) -> str:
    """Writes the move as in a record, without its seat."""
    return str(move).partition(" ")[2]


@lru_cache(maxsize=8192)
def _letters(rules: Rules, ranks: Ranks) -> str:
    """Writes a letter for each card, in order, from `a` for the lowest rank."""
    return bytes(sorted([ord("a") + rules.strength[rank] for rank in ranks])).decode()
