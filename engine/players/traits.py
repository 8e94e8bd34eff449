"""What a move does: the play that it makes, and the hand that it leaves."""

from math import prod
from typing import NamedTuple

from engine.players.last_play import Finish, LastPlay
from engine.players.layers import Play, counts_of, layers_of, play_from
from engine.players.mixed import Combinations, ranks_saved
from engine.players.situation import Reading
from engine.players.styles import HIGH_RANKS
from engine.plays import Ranks

Standing = dict[int, float]
"""For each rank held, the chance that nobody would beat the whole set."""


class Made(NamedTuple):
    """All zeros for a pass."""

    plays: float = 0
    size: float = 0
    single: float = 0
    mixed: float = 0
    height: float = 0
    height_cubed: float = 0
    high_cards_spent: float = 0
    stands: float = 0
    no_foe_untried: float = 0
    allies_untried: float = 0
    ranks_cleared: float = 0
    singles_cleared: float = 0
    losers_cleared: float = 0
    low_losers_cleared: float = 0
    control_spent: float = 0
    goes_out: float = 0
    runs_out: float = 0
    regains_lead: float = 0
    reveals_guard: float = 0
    feeds_ally: float = 0
    feeds_foe: float = 0
    shuts_out_ally: float = 0
    shuts_out_foe: float = 0


class Left(NamedTuple):
    runs_out: float
    turns_saved: float
    few_ranks: float
    losers: float
    winners: float
    winning_cards: float
    low_singles: float
    low_pairs: float
    low_sets: float
    best_single: float
    best_pair: float
    best_triple: float
    highest: float
    second: float
    third: float


class Traits(NamedTuple):
    made: Made
    left: Left
    finish: Finish

    @property
    def values(self) -> list[float]:
        return [*self.made, *self.left, *self.finish]


class Describer:
    def __init__(self, reading: Reading) -> None:
        view, rules = reading.view, reading.view.public.rules
        self._reading, self._rules, self._counter = reading, rules, reading.counter
        self._counts = counts_of(rules, view.hand)
        self._last_play = LastPlay(reading) if rules.kept.rank else None
        if self._last_play:
            self._counts[0] = 0  # they go by themselves, once the rest has
        self._combinations = Combinations(rules) if rules.has_combinations else None
        self._standing = self._standing_of(self._counts)

    def traits(self, ranks: Ranks) -> Traits:
        counts = self._counts[:]
        for rank in ranks:
            position = self._rules.strength[rank]
            counts[position] = max(0, counts[position] - 1)
        standing = self._standing_of(counts)
        left = self._left(counts, standing)
        made = self._made(ranks, counts, standing, left.runs_out) if ranks else Made()
        return Traits(made, left, self._last_play.finish(ranks) if self._last_play else Finish())

    def _standing_of(self, counts: list[int]) -> Standing:
        return {rank: self._counter.sets_stand(n)[rank] for rank, n in enumerate(counts) if n}

    def _left(self, counts: list[int], standing: Standing) -> Left:
        singles_stand, highest = self._counter.sets_stand(1), self._reading.highest
        losers = winners = winning_cards = 0.0
        low, tops = [0.0] * 3, [0] * 3
        for rank, stands in standing.items():
            kind = min(counts[rank], 3)
            losers += 1 - stands
            winners += stands * stands
            winning_cards += counts[rank] * singles_stand[rank] ** 2
            low[kind - 1] += (1 - stands) * (1 - rank / highest) / 2
            tops[:kind] = [rank] * kind
        best = [self._counter.sets_stand(n + 1)[top] if top else 0.0 for n, top in enumerate(tops)]
        return Left(
            # Every set must stand but the weakest, which can go last.
            prod(sorted(standing.values())[1:], start=1.0),
            ranks_saved(layers_of(counts), self._combinations) / 2 if self._combinations else 0.0,
            2 / (len(standing) + 1),
            losers / 4,
            winners / 3,
            winning_cards / 3,
            low[0],
            low[1],
            low[2],
            best[0],
            best[1],
            best[2],
            counts[-1] / 2,
            counts[-2] / 2,
            counts[-3] / 2,
        )

    def _made(self, ranks: Ranks, counts: list[int], standing: Standing, runs_out: float) -> Made:
        strength, highest, size = self._rules.strength, self._reading.highest, len(ranks)
        play, spent = play_from(self._rules, ranks), [strength[rank] for rank in ranks]
        singles = losers = low_losers = control = 0.0
        for rank in dict.fromkeys(spent):
            before, after = self._standing.get(rank, 0.0), standing.get(rank, 0.0)
            fewer_losers = after - before + (not counts[rank])
            singles += (self._counts[rank] == 1) - (counts[rank] == 1)
            losers += fewer_losers
            low_losers += fewer_losers * (1 - rank / highest) ** 2
            control += (before - after) * rank / highest
        main = play.bit.bit_length() - 1
        height, stands = main / highest, self._counter.stands(play)
        no_foe_untried, allies_untried = self._reading.untried(size, max(spent))
        secret = self._reading.view.secret_card
        return Made(
            1,
            min(size, 8) / 4,
            size == 1,
            play.is_mixed,
            height,
            height**3,
            sum([rank > highest - HIGH_RANKS for rank in spent]) / 2,
            stands,
            no_foe_untried,
            allies_untried / 2,
            len(self._standing) - len(standing),
            singles,
            losers,
            low_losers,
            control,
            not standing,
            stands * runs_out,
            self._regains_lead(play, counts),
            secret is not None and secret.rank in ranks and not counts[strength[secret.rank]],
            *self._effect_on_rivals(size, height, stands),
        )

    def _regains_lead(self, play: Play, counts: list[int]) -> float:
        """The chance that the best set of the same size left in hand would stand."""
        if not play.is_mixed:
            for rank in range(len(counts) - 1, play.bit.bit_length() - 1, -1):
                if counts[rank] >= play.width:
                    return self._counter.sets_stand(play.width)[rank]
        return 0.0

    def _effect_on_rivals(self, size: int, height: float, stands: float) -> list[float]:
        feeds_ally = feeds_foe = shuts_out_ally = shuts_out_foe = 0.0
        for seat in self._reading.rivals:
            left, foe = self._reading.view.public.counts[seat], self._reading.foes[seat]
            if left == size:
                feeds_ally += (1 - foe) * (1 - height) / size
                feeds_foe += foe * (1 - stands) / size
            elif left < size:
                shuts_out_ally += 1 - foe
                shuts_out_foe += foe
        return [feeds_ally, feeds_foe, shuts_out_ally, shuts_out_foe]
