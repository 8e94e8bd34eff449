"""Judgement in the tricks: describes each move and the situation, and weighs the two."""

from collections.abc import Iterator
from math import prod
from operator import mul
from typing import NamedTuple

from engine.cards import JOKERS, Rank, ranks_of
from engine.court import Role
from engine.legal import legal_plays, play_of
from engine.moves import SEATS, Action, Move
from engine.players.counting import CardCounter
from engine.players.endings import rivals_of
from engine.players.last_play import LastPlay
from engine.players.layers import (
    Play,
    counts_of,
    layers_of,
    play_from,
)
from engine.players.mixed import Combinations, ranks_saved
from engine.players.styles import HIGH_RANKS
from engine.players.suspicion import guard_odds
from engine.players.tuned import tuning_for
from engine.plays import Ranks
from engine.views import SeatView

PASS: Ranks = ()
UNIT = 70  # about, on the scale of the fitted scores
_WORTH_OF_A_SURE_RUN = 25
_SURE = 0.95


class Traits(NamedTuple):
    """What a move does. A pass is all zeros, but for the hand that it keeps."""

    runs_out_later: float
    turns_saved_later: float
    plays: float = 0
    size: float = 0
    single: float = 0
    mixed: float = 0
    height: float = 0
    height_cubed: float = 0
    high_cards_spent: float = 0
    big_jokers_spent: float = 0
    stands: float = 0
    ranks_cleared: float = 0
    singles_cleared: float = 0
    losers_cleared: float = 0
    low_losers_cleared: float = 0
    control_spent: float = 0
    goes_out: float = 0
    runs_out_now: float = 0
    regains_lead: float = 0
    reveals_guard: float = 0
    feeds_ally: float = 0
    feeds_foe: float = 0
    shuts_out_ally: float = 0
    shuts_out_foe: float = 0


class Situation(NamedTuple):
    """What the worth of each trait depends on. The last five apply only when following."""

    always: float
    few_ranks_left: float
    hand_strength: float
    cards_on_the_table: float
    on_emperors_side: float
    under_cover: float
    foe_nearly_out: float
    ally_nearly_out: float
    ally_is_next: float
    top_is_allys: float = 0
    top_ally_nearly_out: float = 0
    top_foe_nearly_out: float = 0
    top_ally_stands: float = 0
    allies_still_to_answer: float = 0


def options(view: SeatView) -> list[Ranks]:
    """The plays worth a thought, and `PASS` if it is allowed."""
    if view.public.top:
        return [PASS, *legal_plays(view)]
    plays = legal_plays(view)
    return [*(_sensible_leads(view, plays) if view.public.rules.ATTACHES_JOKERS else plays)]


def move_of(view: SeatView, ranks: Ranks) -> Move:
    return play_of(view, ranks) if ranks else Move(view.seat, Action.PASS)


class Judgement:
    """One seat's reading of the table at its turn."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._rules = rules = view.public.rules
        self._foes = _foe_odds(view)
        self._counter = CardCounter(view, self._foes)
        self._counts = counts_of(rules, view.hand)
        self._highest = rules.strength[Rank.BIG_JOKER]
        self._last_play = None
        if rules.kept.rank:
            self._counts[0] = 0  # they go by themselves, once the rest has
            self._last_play = LastPlay(view, self._counter, self._foes)
        self._rivals = rivals_of(rules.clockwise, view.public.placed)[view.seat]
        self._combinations = Combinations(rules) if rules.has_combinations else None
        self._standing = {
            rank: self._counter.sets_stand(count)[rank]
            for rank, count in enumerate(self._counts)
            if count
        }

    def scores(self, choices: list[Ranks]) -> list[float]:
        tuning, situation = tuning_for(self._rules), self.situation()
        table = tuning.following if self._view.public.top else tuning.leading
        worth = [sum(map(mul, row, situation)) for row in table]
        return [
            sum(map(mul, worth, traits))
            + _WORTH_OF_A_SURE_RUN * (traits.runs_out_now > _SURE)
            + (self._last_play.worth(ranks) if self._last_play else 0)
            for ranks, traits in zip(choices, map(self.traits, choices), strict=True)
        ]

    def situation(self) -> Situation:
        view, foes, top = self._view, self._foes, self._view.public.top
        left = [n * (seat not in view.public.caught) for seat, n in enumerate(view.public.counts)]
        nearness = [3 / (count + 2) if count else 0.0 for count in left]
        situation = Situation(
            always=1,
            few_ranks_left=2 / (len(self._standing) + 1),
            hand_strength=sum(self._standing.values()) / len(self._standing),
            cards_on_the_table=1 - sum(left) / len(self._rules.cards),
            on_emperors_side=view.role is not Role.COMMONER,
            under_cover=view.secret_card is not None,
            foe_nearly_out=max(foes[seat] * nearness[seat] for seat in self._rivals),
            ally_nearly_out=max((1 - foes[seat]) * nearness[seat] for seat in self._rivals),
            ally_is_next=1 - foes[self._rivals[0]],
        )
        if top is None:
            return situation
        ally = 1 - foes[top.seat]
        stands = self._counter.stands(play_from(self._rules, ranks_of(top.cards)))
        return situation._replace(
            top_is_allys=ally,
            top_ally_nearly_out=ally * nearness[top.seat],
            top_foe_nearly_out=(1 - ally) * nearness[top.seat],
            top_ally_stands=ally * stands,
            allies_still_to_answer=sum(1 - foes[seat] for seat in still_to_answer(view)) / 2,
        )

    def traits(self, ranks: Ranks) -> Traits:
        if not ranks:
            return Traits(_runs_out(self._standing), self._turns_saved(self._counts))
        strength, highest, size = self._rules.strength, self._highest, len(ranks)
        play = play_from(self._rules, ranks)
        spent = [strength[rank] for rank in ranks]
        counts, standing = self._counts[:], self._standing.copy()
        for rank in spent:
            counts[rank] -= 1
        singles = losers = low_losers = control = 0.0
        for rank in dict.fromkeys(spent):
            before, after = standing.pop(rank), 0.0
            if counts[rank]:
                after = standing[rank] = self._counter.sets_stand(counts[rank])[rank]
            fewer_losers = after - before + (not counts[rank])
            singles += (self._counts[rank] == 1) - (counts[rank] == 1)
            losers += fewer_losers
            low_losers += fewer_losers * (1 - rank / highest) ** 2
            control += (before - after) * rank / highest
        main = play.bit.bit_length() - 1
        height, stands, runs_out = main / highest, self._counter.stands(play), _runs_out(standing)
        secret = self._view.secret_card
        return Traits(
            runs_out,
            self._turns_saved(counts),
            1,
            min(size, 8) / 4,
            size == 1,
            play.is_mixed,
            height,
            height**3,
            sum([rank > highest - HIGH_RANKS for rank in spent]) / 2,
            sum([rank >= highest for rank in spent]),
            stands,
            len(self._standing) - len(standing),
            singles,
            losers,
            low_losers,
            control,
            not standing,
            stands * runs_out,
            self._regains_lead(play, counts),
            secret is not None and not counts[strength[secret.rank]],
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
        for seat in self._rivals:
            left, foe = self._view.public.counts[seat], self._foes[seat]
            if left == size:
                feeds_ally += (1 - foe) * (1 - height) / size
                feeds_foe += foe * (1 - stands) / size
            elif left < size:
                shuts_out_ally += 1 - foe
                shuts_out_foe += foe
        return [feeds_ally, feeds_foe, shuts_out_ally, shuts_out_foe]

    def _turns_saved(self, counts: list[int]) -> int:
        return ranks_saved(layers_of(counts), self._combinations) if self._combinations else 0


def still_to_answer(view: SeatView) -> tuple[int, ...]:
    """Who gets to answer the last play if this seat passes."""
    public = view.public
    if public.top is None:
        return ()
    return rivals_of(public.rules.clockwise, public.placed)[public.top.seat][public.passes + 1 :]


def _foe_odds(view: SeatView) -> list[float]:
    with_emperor = guard_odds(view)
    with_emperor[view.public.emperor] = 1.0
    return [with_emperor[s] if view.role is Role.COMMONER else 1 - with_emperor[s] for s in SEATS]


def _runs_out(standing: dict[int, float]) -> float:
    """The chance that every set stands but the weakest, which can go last."""
    return prod(sorted(standing.values())[1:])


def _sensible_leads(view: SeatView, plays: Iterator[Ranks]) -> Iterator[Ranks]:
    """Of the hundreds that jokers allow: whole sets with up to one, bare splits, and going out."""
    held = [card.rank for card in view.hand]
    free = len(held) - len(view.public.rules.kept.cards_in(view.hand))
    for ranks in plays:
        size, width = len(ranks), ranks.count(ranks[0])
        is_whole = width == held.count(ranks[0])
        is_small_split = size == width and (size <= 2 or ranks[0] in JOKERS)
        if (is_whole and size <= width + 1) or is_small_split or size >= free:
            yield ranks
