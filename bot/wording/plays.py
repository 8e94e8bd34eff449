"""The one notation for plays, on buttons, in logs and in history. Typed back, it is that play."""

from collections import Counter
from functools import lru_cache

from bot.wording.cards import card_text, set_name, set_text
from bot.wording.translator import Translator
from engine import Card, PublicView, Rules, SeatView
from engine.cards import JOKERS, Hand, Rank, ranks_of
from engine.legal import own_guard_card
from engine.plays import Kind, Ranks

_RUN_NAMES = {1: "run", 2: "pair_run", 3: "plane"}


def played_text(t: Translator, view: PublicView, seat: int, cards: Hand) -> str:
    """Names a play on the table, where only the guard's copy of a called card is marked."""
    return _play_text(t, view.rules, cards, view.guard_card if seat == view.guard else None)


def own_play_text(t: Translator, view: SeatView, cards: Hand) -> str:
    """Names a play that this seat could make."""
    return _play_text(t, view.public.rules, cards, own_guard_card(view))


@lru_cache(maxsize=4096)
def brief_text(t: Translator, rules: Rules, ranks: Ranks) -> str:
    """Names a play whose cards are on show, so that several attached jokers are only counted."""
    plain = [rank for rank in ranks if rank not in JOKERS]
    if not (rules.ATTACHES_JOKERS and plain) or len(ranks) - len(plain) < 2:
        return ranks_text(t, rules, ranks)
    jokers = t("play-jokers", number=len(ranks) - len(plain))
    return t("play-attaching", main=set_name(t, plain[0], len(plain)), attached=jokers)


@lru_cache(maxsize=4096)
def spoken_text(t: Translator, rules: Rules, ranks: Ranks) -> str:
    """Names a play as it is called out at a table, for a voice to read."""
    shape = rules.shape(ranks)
    assert shape is not None
    if shape.kind is not Kind.SET:
        return t(f"play-spoken-{shape.kind}")
    main, attached = main_and_attached(ranks, shape.kind)
    count = len(ranks) if not attached else ranks.count(main[0])
    form = {1: "one", 2: "pair"}.get(count, "many")
    names = t("play-spoken-rank" if count == 1 else "play-spoken-ranks").split(", ")
    rank = names[[*Rank].index(main[0])] if len(main) == 1 else t("play-spoken-jokers")
    text = t(f"play-spoken-{form}", rank=rank, numeral=t("numerals").split()[count - 1])
    return t("play-spoken-attaching", main=text) if attached else text


def notation(t: Translator) -> dict[str, object]:
    """Returns the pieces from which the card table's page puts together a play's name."""
    slots = {name: f"{{{name}}}" for name in ("low", "high", "spelt", "main", "attached")}
    counts = range(1, len(t("numerals").split()) + 1)
    return {
        "sets": {rank.face: [set_name(t, rank, count) for count in counts] for rank in Rank},
        "runs": [t(f"play-{name}", **slots) for name in _RUN_NAMES.values()],
        **{key: t(f"play-{key}", **slots) for key in ("attaching", "carrying", "joiner")},
    }


def main_and_attached(ranks: Ranks, kind: Kind) -> tuple[list[Rank], list[Rank]]:
    """Splits a play's distinct ranks into its main part and the rest, low to high."""
    counts = Counter(sorted(ranks))
    if kind is Kind.SET:
        main = [rank for rank in counts if rank not in JOKERS] or [*counts]
    else:
        main = [rank for rank in counts if counts[rank] == max(counts.values())]
    return main, [rank for rank in counts if rank not in main]


def _play_text(t: Translator, rules: Rules, cards: Hand, guard_card: Card | None) -> str:
    roles = (rules.EMPEROR_CARD, guard_card)
    marked = tuple([card for card in cards if card in roles and card.rank is not Rank.TOP_JOKER])
    return ranks_text(t, rules, ranks_of(cards), marked)


@lru_cache(maxsize=4096)
def ranks_text(t: Translator, rules: Rules, ranks: Ranks, marked: Hand = ()) -> str:
    """Names a play of these ranks, with suits only for its `marked` cards."""
    shape, counts = rules.shape(ranks), Counter(ranks)
    assert shape is not None
    main, attached = main_and_attached(ranks, shape.kind)
    suited = [card_text(t, card) for card in marked if card.suit]
    if len(ranks) == len(suited) == 1:
        return suited[0]
    starred = {card.rank for card in marked if card.name.endswith("*") and not card.suit}

    def sets(some: list[Rank]) -> str:
        names = (set_name(t, rank, counts[rank]) + "★" * (rank in starred) for rank in some)
        return t("play-joiner").join(names)

    if shape.kind in (Kind.SET, Kind.FULL_HOUSE):
        text = sets(main)
    else:
        low, high, width = main[0], main[-1], counts[main[0]]
        spelt = f"{set_text(t, low, width)}→{set_text(t, high, width)}"
        text = t(f"play-{_RUN_NAMES[width]}", low=low.face, high=high.face, spelt=spelt)
    if attached:
        key = "play-attaching" if shape.kind is Kind.SET else "play-carrying"
        text = t(key, main=text, attached=sets(attached))
    return f"{text}({' '.join(suited)})" if suited else text
