"""What a typed text means for one hand: the moves that it could be, or what is wrong with it."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.chat.typed.cards import CardsParse, parse_cards
from bot.chat.typed.words import LONGEST, bare, normalised, words_for
from bot.wording.plays import own_play_text, played_text
from bot.wording.prompts import answer_label, card_words, question
from bot.wording.translator import LANGUAGES, Translator, translator
from engine import Action, Card, Move, Phase, SeatView, legal_moves
from engine.cards import Rank, ranks_of, without
from engine.legal import own_guard_card, play_of

_ANSWERS = ("ready", "declare", "lay", "accept", "yield", "claim", "double", "decline")


class NotAMove(NamedTuple):
    """Why a typed text is no legal move, in words for the player."""

    closeness: int
    """Of several parses, the one that came closest to a move is the one to explain."""
    text: str


def is_a_play(text: str) -> bool:
    """Returns whether the text could be a play or a pass in any game."""
    return normalised(text) in words_for("typed-pass") or bool(parse_cards(text))


def names_a_card(text: str) -> bool:
    """Returns whether every way to read the text names a particular card, not only ranks."""
    return all(any(wanted.name for wanted in parse) for parse in parse_cards(text))


def is_a_move(text: str) -> bool:
    """Returns whether the text could be a move, so that a hand is worth looking at."""
    if len(text) > LONGEST:
        return False
    said = bare(text)
    words = [word for key in _ANSWERS for word in words_for(f"typed-{key}")]
    as_label = said.startswith(tuple(words)) and (said != normalised(text) or "(" in said)
    return is_a_play(text) or said in words or as_label or bool(parse_cards(_called(said)))


def moves_meant(t: Translator, text: str, hand: SeatView) -> list[Move] | NotAMove:
    """Returns the legal moves that a due seat could mean by the text, or why there is none."""
    if hand.public.phase is not Phase.TRICKS:
        return _answers(text, hand) or NotAMove(0, t("typed-not-now", question=question(t, hand)))
    if normalised(text) in words_for("typed-pass"):
        return (
            [Move(hand.seat, Action.PASS)] if hand.public.top else NotAMove(0, t("typed-must-lead"))
        )
    results = [_play(t, parse, hand) for parse in parse_cards(text)]
    if moves := {own_play_text(t, hand, m.cards): m for m in results if isinstance(m, Move)}:
        return [*moves.values()]
    troubles = (result for result in results if isinstance(result, NotAMove))
    return max(troubles, default=NotAMove(0, t("typed-not-now", question="")))


def _answers(text: str, hand: SeatView) -> list[Move]:
    said = bare(text)
    named = [_cards(parse, hand) for parse in parse_cards(_called(said))]
    return [
        move
        for move in legal_moves(hand)
        if said in _ways_to_say(move, hand) or (move.cards and [*move.cards] in named)
    ]


def _ways_to_say(move: Move, hand: SeatView) -> list[str]:
    labels = [bare(answer_label(translator(language), hand, move)) for language in LANGUAGES]
    if move.action is Action.CALL or (move.declare and move.lay):
        return labels
    word = "declare" if move.declare else "lay" if move.lay else move.action
    declining = words_for("typed-decline") if move.action is Action.PASS else ()
    return [*labels, *words_for(f"typed-{word}"), *declining]


def _called(said: str) -> str:
    """Returns the card in a call, without the words before it or a label's remark after it."""
    word = next((word for word in words_for("typed-call") if said.startswith(word)), None)
    return said.removeprefix(word).partition("(")[0] if word else said


def _play(t: Translator, parse: CardsParse, hand: SeatView) -> Move | NotAMove:
    cards, public, top = _cards(parse, hand), hand.public, hand.public.top
    if cards is None:
        return NotAMove(1, t("typed-not-held"))
    move = Move(hand.seat, Action.PLAY, tuple(cards))
    shape = public.rules.shape(ranks_of(cards))
    if shape is None:
        return NotAMove(2, t("typed-no-play"))
    if not public.rules.kept.allows(ranks_of(cards), hand.hand):
        return NotAMove(5, t("typed-kept", **card_words(t, hand)))
    if top is None or shape.beats(top.shape):
        return move
    play, to_beat = own_play_text(t, hand, move.cards), played_text(t, public, top.seat, top.cards)
    if shape.size != top.shape.size:
        numeral = dict(enumerate(t("numerals").split(), 1)).get(shape.size, shape.size)
        return NotAMove(3, t("typed-wrong-number", top=to_beat, numeral=numeral))
    key = "typed-too-low" if shape.kind is top.shape.kind else "typed-wrong-kind"
    return NotAMove(4, t(key, top=to_beat, play=play))


def _cards(parse: CardsParse, hand: SeatView) -> list[Card] | None:
    """Picks the named cards from the hand, sparing those with a role unless named or needed."""
    rules, public = hand.public.rules, hand.public
    by_name = {
        card.unstarred.name: card for card in hand.hand if card.suit and card.name.endswith("*")
    }
    by_name |= {card.name: card for card in hand.hand}
    roles = {"guard": str(public.guard_card), "emperor": rules.EMPEROR_CARD.name}
    wanted, named = Counter[Rank](), list[Card]()
    for rank, size, name in parse:
        if name:
            if (card := by_name.get(roles.get(name, name))) is None:
                return None
            named.append(card)
            rank = card.rank
        assert rank is not None
        wanted[rank] += size
    held = Counter(card.rank for card in hand.hand)
    if (
        wanted - held
        or Counter(named) - Counter(hand.hand)
        or Counter(c.rank for c in named) - wanted
    ):
        return None
    wanted.subtract(card.rank for card in named)
    spare = without(hand.hand, named)
    for kept in filter(None, (own_guard_card(hand), rules.EMPEROR_CARD)):
        if kept in spare and sum(card.rank == kept.rank for card in spare) > wanted[kept.rank]:
            spare = without(spare, [kept])
    rest = tuple(wanted.elements())
    return [*named, *(play_of(replace(hand, hand=spare), rest).cards if rest else ())]
