"""How a playout makes and answers plays of several ranks."""

from functools import lru_cache

from engine.combos import RUN_RANKS
from engine.players.layers import Layers, Play, count_in, joker_bits
from engine.rules import Rules

_SHORTEST_RUNS = {1: 5, 2: 3, 3: 2}  # by cards of each rank


class Combinations:
    """Full houses, runs and planes, played when they rid the hand of several ranks."""

    def __init__(self, rules: Rules) -> None:
        self._run_bits = sum(1 << rules.strength[rank] for rank in RUN_RANKS)
        self._cheap_bits = (1 << len(rules.strength) - 4) - 1

    def lead(self, layers: Layers) -> Play | None:
        bits = self._run_bits
        if run := _best_run(layers[1] & bits, layers[2] & bits, layers[3] & bits, layers[4] & bits):
            return run
        triples = layers[3] & ~layers[4] & self._cheap_bits
        return self._with_pairs(layers, Play(triples & -triples, 3), 1) if triples else None

    def answer(self, layers: Layers, top: Play) -> Play | None:
        width, length = top.width, top.length
        usable = layers[width] & self._run_bits if length > 1 else layers[width] & ~layers[4]
        ends = usable & -2 * top.bit
        for step in range(1, length):
            ends &= usable << step
        if not ends:
            return None
        play = Play(ends & -ends, width, length)
        if 2 * (_span(play) & layers[width + 1]).bit_count() > length:
            return None
        return self._with_pairs(layers, play, length) if top.attached else play

    def _with_pairs(self, layers: Layers, main: Play, needed: int) -> Play | None:
        pairs = layers[2] & ~layers[3] & self._cheap_bits
        attached: tuple[int, ...] = ()
        for _ in range(needed):
            if not pairs:
                return None
            bit = pairs & -pairs
            attached += (bit, bit)
            pairs ^= bit
        return Play(main.bit, main.width, main.length, attached)


class Attachments:
    """Sets with jokers attached."""

    def __init__(self, rules: Rules) -> None:
        self._jokers = joker_bits(rules)
        self._plain = self._jokers[0] - 1
        self._free = -2 if rules.kept.rank else -1

    def lead(self, layers: Layers) -> Play | None:
        """All but the kept cards, if jokers attached to one rank make them a single play."""
        held = layers[1] & self._free
        bit = held & -held
        if held == bit or held & ~bit & self._plain:
            return None
        jokers = [joker for joker in self._jokers if joker > bit]
        attached = tuple(joker for joker in jokers for _ in range(count_in(layers, joker)))
        return Play(bit, count_in(layers, bit), 1, attached)

    def answer(self, layers: Layers, top: Play) -> Play | None:
        """Cover all the attached jokers with higher ones of one kind."""
        needed = len(top.attached)
        if not (covers := layers[needed] & -2 * top.attached[-1]):
            return None
        able = layers[top.width] & -2 * top.bit & self._plain
        able = able & ~layers[top.width + 1] or able
        return Play(able & -able, top.width, 1, (covers & -covers,) * needed) if able else None

    def fill(self, layers: Layers, bit: int, size: int, allowed: int) -> Play | None:
        """Beat a set with one that is a card short, and a joker."""
        jokers = layers[1] & allowed & ~self._plain
        short = layers[size - 1] & ~layers[size] & -2 * bit & self._plain
        if jokers and short:
            return Play(short & -short, size - 1, 1, (jokers & -jokers,))
        return None


def ranks_saved(layers: Layers, combinations: Combinations) -> int:
    """How many turns the best combination in the hand would save."""
    play = combinations.lead(layers)
    if play is None:
        return 0
    return (_span(play) & ~layers[play.width + 1]).bit_count() + len(play.attached) // 2 - 1


def _span(play: Play) -> int:
    return 2 * play.bit - (play.bit >> play.length - 1)


@lru_cache(maxsize=1 << 14)
def _best_run(*layers: int) -> Play | None:
    best, best_gain = None, 0.0
    for width, shortest in _SHORTEST_RUNS.items():
        usable = ends = layers[width - 1]
        length = 1
        while ends := ends & usable << length:
            length += 1
            untried = ends if length >= shortest else 0
            while untried:
                play = Play(untried & -untried, width, length)
                untried ^= play.bit
                broken = (_span(play) & layers[width]).bit_count()
                gain = length - 1 - 1.5 * broken
                if gain > best_gain:
                    best, best_gain = play, gain
    return best
