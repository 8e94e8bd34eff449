"""What a player is asked, what they may answer, and what they should know first."""

from bot.wording.cards import card_text, cards_text, egg_text
from bot.wording.plays import own_play_text
from bot.wording.roster import Roster
from bot.wording.terms import kept_words
from bot.wording.text import lines
from bot.wording.translator import Translator
from engine import Action, Move, Phase, Role, SeatView, legal_moves
from engine.risks import Risk, risks
from engine.stages.called_throne import COPIES


def question(t: Translator, view: SeatView) -> str:
    """Returns what the seat is asked when it has no play to beat."""
    match view.public.phase:
        case Phase.THRONE:
            return _throne_question(t, view)
        case Phase.OPENING:
            may_call = view.role is Role.SOLO and view.public.rules.partner_cards(view.hand)
            return t("ask-call" if may_call else "ask-ready")
        case Phase.REDOUBLE:
            return t("ask-redouble" if view.role is Role.COMMONER else "ask-redouble-royal")
        case phase:
            return t("ask-claim" if phase is Phase.CLAIM else "ask-lead")


def _throne_question(t: Translator, view: SeatView) -> str:
    public, actions = view.public, {move.action for move in legal_moves(view)}
    if public.guard_card in view.hand:
        return t("ask-throne-solo")
    if Action.ACCEPT in actions:
        return t("ask-throne" if Action.YIELD in actions else "ask-throne-only")
    if public.forced:
        return t("ask-throne-forced")
    # Beyond the emperor card and those already added to it, a yield may cost a card.
    cost = public.rules.stages[public.phase].yielded_cards(view)[1 + len(public.added) :]
    asked = t("ask-throne-call" if Action.CALL in actions else "ask-throne-no-call")
    return lines(asked, t("ask-throne-cost", card=cards_text(t, cost)) if cost else None)


def answer_label(t: Translator, view: SeatView, move: Move) -> str:
    """Returns the label of any move but a play."""
    rules, phase = view.public.rules, view.public.phase
    if move.action is Action.CALL:
        card = card_text(t, move.cards[0])
        if rules.guard_card:
            return card
        alone = view.hand.count(move.cards[0]) == COPIES
        return t("move-call-solo" if alone else "move-call", card=card)
    if move.declare and view.public.guard == view.seat:
        return t("move-declare-known")
    if move.declare:
        return t(f"move-declare-{'and-lay' if move.lay else view.role}", game=rules.GAME)
    if move.action is Action.PASS and phase in (Phase.CLAIM, Phase.REDOUBLE):
        return t(f"move-pass-{phase}")
    if move.action is Action.YIELD and risks(view, move):
        return t("move-abdicate")
    if not move.lay:
        return t(f"move-{move.action}")
    eggs = t("list-separator").join(egg_text(t, egg) for egg in rules.eggs_in(view.hand))
    return t("move-lay-risky" if risks(view, move) else "move-lay", eggs=eggs)


def warning(t: Translator, view: SeatView, move: Move) -> str | None:
    """Returns what the move risks, or None if it needs no confirming."""
    return lines(*(risk_text(t, view, risk) for risk in risks(view, move))) or None


def risk_text(t: Translator, view: SeatView, risk: Risk) -> str:
    """Explains one risk to the seat that would take it."""
    return t(f"risk-{risk}", **card_words(t, view))


def card_words(t: Translator, view: SeatView) -> dict[str, str]:
    """Returns the variables with which a message can name the guard card and kept rank."""
    card = view.public.guard_card
    return {"card": card_text(t, card) if card else "", **kept_words(t, view.public.rules)}


def kept_note(t: Translator, view: SeatView) -> str | None:
    """Says why some cards of the hand cannot be played yet, if that is so."""
    kept = view.public.rules.kept
    if not (kept.rank and kept.cards_in(view.hand)) or view.seat in view.public.caught:
        return None
    return t("hand-kept-hard" if kept.catches else "hand-kept", **card_words(t, view))


def tribute_notes(roster: Roster, view: SeatView) -> list[str]:
    """Lists the cards that this seat paid or was paid, until the tricks begin."""
    notes = []
    for payer, receiver, card in view.payments if view.public.phase is not Phase.TRICKS else ():
        key, other = ("hand-paid", receiver) if payer == view.seat else ("hand-got", payer)
        notes.append(roster.t(key, name=roster.seat(other), card=card_text(roster.t, card)))
    return notes


def move_text(t: Translator, view: SeatView, move: Move) -> str:
    """Names any move of this seat's."""
    return (
        own_play_text(t, view, move.cards)
        if move.action is Action.PLAY
        else answer_label(t, view, move)
    )


def timeout_note(t: Translator, view: SeatView, made: Move | None) -> str | None:
    """Says which move was made for the player when time ran out, if one was."""
    return t("hand-played-for", move=move_text(t, view, made)) if made else None
