"""What one reader alone is sent, built field by field from their own view."""

from bot.tables import TableView
from bot.web.public_state import Json, card_names
from bot.wording.markup import plain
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
from bot.wording.teaching import teaching
from bot.wording.terms import role_name
from bot.wording.translator import Translator
from engine import Move, Phase, SeatView, legal_moves
from engine.legal import legal_plays, own_guard_card, play_of
from engine.plays import Ranks
from engine.risks import Risk, risks
from storage.documents.table import Presence


def own_state(roster: Roster, view: TableView, person: int) -> Json:
    table = view.table
    seat = table.people.get(person)
    present = seat is not None and seat.presence is not Presence.LEFT
    hand = view.hand_of(person) if present else None
    turn = view.due_turn_of(person) if seat and seat.presence is Presence.HERE else None
    owner = bool(seat or (view.playing and person in view.playing.owners))
    return {
        "seat": table.seat_of(person),
        "seated": present,
        "waiting": person in table.waiting,
        "maySit": not present and person not in table.waiting and (owner or table.has_room),
        "awaited": person in table.not_ready,
        "votedToEnd": person in table.end_votes,
        "ownsSeat": owner,
        "seatNote": (note := _seat_note(roster, view, person)) and plain(note),
        "mayTakeOver": person not in table.have_held,
        "hand": hand and _hand(roster, hand),
        "ask": turn and hand and _ask(roster.t, hand, turn.deal),
        "tip": hand and table.is_practice and teaching(roster.t, hand, first_deal=table.deals == 1),
        "playedFor": hand and timeout_note(roster.t, hand, view.played_for(person)),
        "urging": view.urging(person),
        "maySkip": view.may_skip(person),
        "skips": view.skips(person),
    }


def _seat_note(roster: Roster, view: TableView, person: int) -> str | None:
    if person in view.table.bumped:
        return roster.t("page-bumped")
    if view.displaced(person):
        return roster.displaced_note(person, view.table.players)
    return roster.borrowed_note(view.borrowed_seat(person))


def _hand(roster: Roster, hand: SeatView) -> Json:
    t, rules, secret = roster.t, hand.public.rules, hand.secret_card
    return {
        "cards": card_names(hand.hand),
        "ranks": _letters(hand, tuple([card.rank for card in hand.hand])),
        "role": hand.role,
        "roleName": hand.role and role_name(t, rules, hand.role),
        "guardCard": (card := own_guard_card(hand)) and card.name,
        "warning": secret and risk_text(t, hand, Risk.REVEAL),
        "kept": rules.kept.rank and _letters(hand, (rules.kept.rank,)),
        "keptNote": kept_note(t, hand),
        "notes": [plain(note) for note in tribute_notes(roster, hand)],
    }


def _ask(t: Translator, hand: SeatView, deal: int) -> Json:
    """The page knows no rules, so it is sent every legal move."""
    public = hand.public
    in_tricks = public.phase is Phase.TRICKS
    others = [] if in_tricks else legal_moves(hand)
    # The opening offers a call of most of the hand, which is too many for buttons.
    calls = [move for move in others if move.cards and public.phase is Phase.OPENING]
    plays = list(legal_plays(hand)) if in_tricks else []
    return {
        "turn": [deal, public.step],
        "question": None if public.top else question(t, hand),
        "plays": [_letters(hand, ranks) for ranks in plays],
        "exposing": _exposing(t, hand, plays),
        "mayPass": public.top is not None,
        "answers": [
            {
                "move": record_text(move),
                "label": answer_label(t, hand, move),
                "warning": warning(t, hand, move),
            }
            for move in others
            if move not in calls
        ],
        "calls": [move.cards[0].name for move in calls],
    }


def _exposing(t: Translator, hand: SeatView, plays: list[Ranks]) -> Json | None:
    """The play, if there is one, after which the seat could be caught."""
    free = len(hand.hand) - len(hand.public.rules.kept.cards_in(hand.hand))
    for ranks in plays:
        if len(ranks) == free and Risk.CAPTURE in risks(hand, play_of(hand, ranks)):
            return {"play": _letters(hand, ranks), "warning": risk_text(t, hand, Risk.CAPTURE)}
    return None


def record_text(move: Move) -> str:
    return str(move).partition(" ")[2]


def _letters(hand: SeatView, ranks: Ranks) -> str:
    """A letter a card, from `a` for the lowest rank, in order."""
    strength = hand.public.rules.strength
    return bytes(sorted([ord("a") + strength[rank] for rank in ranks])).decode()
