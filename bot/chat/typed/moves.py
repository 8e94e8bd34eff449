"""What a typed text means for one hand: the moves that it could be, or what is wrong with it."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bot.chat.typed.cards import CardsParse, parse_cards
from bot.chat.typed.words import LONGEST, after_a_word, bare, cores, normalised, says, words_for
from bot.wording.plays import own_play_text, played_text
from bot.wording.prompts import answer_label, card_words, question
from bot.wording.translator import LANGUAGES, Translator, translator
from engine import Action, Card, Move, Phase, Role, SeatView, legal_moves
from engine.cards import Rank, ranks_of, without
from engine.legal import own_guard_card, play_of

_ANSWERS = tuple(
    f"typed-{word}"
    for word in (
        "ready",
        "declare",
        "rebel",
        "lay",
        "accept",
        "yield",
        "claim",
        "double",
        "decline",
    )
)
_ONLY_OF_CARDS = re.compile("[对仨俩单个张♠♥♣♦]|[红黑]桃|[保皇]牌|老K|大小王")


class NotAMove(NamedTuple):
    """Why a typed text is no legal move, in words for the player."""

    closeness: int
    """Of several parses, the one that came closest to a move is the one to explain."""
    text: str


def names_a_card(text: str) -> bool:
    """Returns whether every way to read the text names a particular card, not only ranks."""
    return all(any(wanted.name for wanted in parse) for parse in _played(text))


def is_a_move(text: str) -> bool:
    """Returns whether the text could be a move, so that a hand is worth looking at."""
    if len(text) > LONGEST:
        return False
    said, answers = bare(text), tuple(word for key in _ANSWERS for word in words_for(key))
    as_label = said.startswith(answers) and (said != normalised(text) or "(" in said)
    in_words = says(text, "typed-pass", *_ANSWERS) or _declares_and_lays(text)
    return in_words or as_label or bool(_played(text) or _called(text))


def is_for_a_hand(text: str) -> bool:
    """Returns whether the text could be a move, a yes or a no, or ask for a hint or autoplay."""
    others = ("typed-yes", "typed-no", "typed-hint", "typed-auto-on", "typed-auto-off")
    return says(text, *others) or is_a_move(text)


def moves_meant(t: Translator, text: str, hand: SeatView) -> list[Move] | NotAMove:
    """Returns the legal moves that a due seat could mean by the text, or why there is none."""
    if hand.public.phase is not Phase.TRICKS:
        return _answers(text, hand) or NotAMove(0, t("typed-not-now", question=question(t, hand)))
    if says(text, "typed-pass"):
        return (
            [Move(hand.seat, Action.PASS)] if hand.public.top else NotAMove(0, t("typed-must-lead"))
        )
    results = [_play(t, parse, hand) for parse in _played(text)]
    if moves := {own_play_text(t, hand, m.cards): m for m in results if isinstance(m, Move)}:
        return [*moves.values()]
    troubles = (result for result in results if isinstance(result, NotAMove))
    return max(troubles, default=NotAMove(0, t("typed-not-now", question="")))


def _played(text: str) -> list[CardsParse]:
    """Reads the cards in a play.

    A bare rank is also a number, a name or slang (我先88了, 666啊, 小王啊), so most fillers come
    off only where a verb, a count or a suit shows that cards are meant.
    """
    meant = cores(text, "", "typed-after-cards", emoji=False)
    for said in cores(text):
        meant.append(after_a_word(said, "typed-play") or said * bool(_ONLY_OF_CARDS.search(said)))
    barest = sorted(dict.fromkeys(filter(None, meant)), key=len)[:3]  # each costs a parse
    return next(filter(None, map(parse_cards, dict.fromkeys([text, *barest]))), [])


def _called(text: str) -> list[CardsParse]:
    """Reads the card in a call, without a label's remark after it."""
    named = (after_a_word(said, "typed-call") or "" for said in cores(text))
    return [one for card in named for one in parse_cards(card.partition("(")[0]) if len(one) == 1]


def _declares_and_lays(text: str) -> bool:
    orders = (("typed-declare", "typed-lay"), ("typed-lay", "typed-declare"))
    return any(
        says(after_a_word(said, first) or "", second)
        for said in cores(text)
        for first, second in orders
    )


def _answers(text: str, hand: SeatView) -> list[Move]:
    moves, said = legal_moves(hand), cores(text)
    labelled = [
        move
        for move in moves
        if any(bare(answer_label(translator(each), hand, move)) in said for each in LANGUAGES)
    ]
    return labelled or [move for move in moves if _is_answer(text, move, hand)]


def _is_answer(text: str, move: Move, hand: SeatView) -> bool:
    if move.action is Action.CALL:
        card = move.cards[0]
        return any(
            [wanted[:2] for wanted in parse] == [(card.rank, 1)]
            and parse[0].name in (None, card.name)
            for parse in _called(text) or _played(text)
        )
    if move.declare and move.lay:
        return _declares_and_lays(text)
    if move.declare:  # a guard who bluffs 造反 must not be taken to have declared
        return says(text, "typed-rebel" if hand.role is Role.COMMONER else "typed-declare")
    if move.action is Action.PASS:
        return says(text, "typed-pass", "typed-decline")
    return says(text, "typed-lay" if move.lay else f"typed-{move.action}")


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
