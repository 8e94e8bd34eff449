"""What a player is asked, what they may answer, and what they should know first."""

from bot.wording.cards import card_text, egg_text
from bot.wording.plays import own_play_text
from bot.wording.roster import Roster
from bot.wording.terms import game_of
from bot.wording.translator import Translator
from engine import Action, Move, Phase, Role, SeatView
from engine.legal import risks_cover


def question(t: Translator, view: SeatView) -> str:
    """For a turn with no play to beat."""
    if view.public.phase is Phase.THRONE:
        return t("ask-throne-solo" if view.public.guard_card in view.hand else "ask-throne")
    if view.public.phase is Phase.OPENING:
        may_call = view.role is Role.SOLO and view.public.rules.callable_cards(view.hand)
        return t("ask-call" if may_call else "ask-ready")
    return t("ask-lead")


def answer_label(t: Translator, view: SeatView, move: Move) -> str:
    """For any move but a play."""
    rules = view.public.rules
    if move.action is Action.CALL:
        return card_text(t, move.cards[0])
    if move.declare:
        return t(f"move-declare-{'and-lay' if move.lay else view.role}", game=game_of(rules))
    if not move.lay:
        return t(f"move-{move.action}")
    eggs = t("list-separator").join(egg_text(t, egg) for egg in rules.eggs_in(view.hand))
    return t("move-lay-risky" if risks_cover(view, move) else "move-lay", eggs=eggs)


def warning(t: Translator, view: SeatView, move: Move) -> str | None:
    """For a move that must be confirmed, because it gives the player away."""
    if not risks_cover(view, move):
        return None
    risk = "play" if move.action is Action.PLAY else "declare" if move.declare else "lay"
    if move.declare and view.role is Role.SOLO and not view.public.rules.OPEN_SOLO_DOUBLES:
        risk = "solo"
    return t(f"ask-reveal-{risk}", card=card_text(t, view.public.guard_card))


def tribute_notes(roster: Roster, view: SeatView) -> list[str]:
    """The cards that this seat paid or was paid, until the tricks begin."""
    notes = []
    for payer, receiver, card in view.payments if view.public.phase is not Phase.TRICKS else ():
        key, other = ("hand-paid", receiver) if payer == view.seat else ("hand-got", payer)
        notes.append(roster.t(key, name=roster.seat(other), card=card_text(roster.t, card)))
    return notes


def move_text(t: Translator, view: SeatView, move: Move) -> str:
    """Any move of this seat's."""
    return (
        own_play_text(t, view, move.cards)
        if move.action is Action.PLAY
        else answer_label(t, view, move)
    )


def timeout_note(t: Translator, view: SeatView, made: Move | None) -> str | None:
    return t("hand-played-for", move=move_text(t, view, made)) if made else None
