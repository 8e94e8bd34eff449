"""The combinations of 花牌: full houses, runs and planes."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from engine.cards import Rank
from engine.plays import Kind, Ranks

RUN_RANKS = tuple(rank for rank in Rank if Rank.FIVE <= rank <= Rank.ACE)
# Cards of each rank -> the kind of run, and the fewest ranks it takes.
_RUNS = {1: (Kind.RUN, 5), 2: (Kind.PAIR_RUN, 3), 3: (Kind.PLANE, 2)}


def combination(ranks: Ranks) -> tuple[Kind, Rank] | None:
    """Return the kind of combination that the ranks make and its main part's top rank, if any."""
    counts = Counter(ranks)
    width = max(counts.values())
    main = sorted(rank for rank, count in counts.items() if count == width)
    attached = [count for count in counts.values() if count != width]
    is_run = main[0] in RUN_RANKS and main[-1] in RUN_RANKS and main[-1] - main[0] == len(main) - 1
    if not attached and width in _RUNS:
        kind, shortest = _RUNS[width]
        return (kind, main[-1]) if is_run and len(main) >= shortest else None
    if width == 3 and attached == [2] * len(main):
        if len(main) == 1:
            return Kind.FULL_HOUSE, main[0]
        return (Kind.WINGED_PLANE, main[-1]) if is_run else None
    return None


def combinations_in(counts: Mapping[Rank, int]) -> Iterator[Ranks]:
    """Yield every combination that a hand with this many cards of each rank can make."""
    for rank, count in counts.items():
        if count >= 3:
            yield from _with_pairs((rank,), counts)
    for width, (kind, shortest) in _RUNS.items():
        for run in _runs(counts, width, shortest):
            yield run * width
            if kind is Kind.PLANE:
                yield from _with_pairs(run, counts)


def _runs(counts: Mapping[Rank, int], width: int, shortest: int) -> Iterator[Ranks]:
    for start in range(len(RUN_RANKS)):
        for end in range(start, len(RUN_RANKS)):
            if counts.get(RUN_RANKS[end], 0) < width:
                break
            if end - start + 1 >= shortest:
                yield RUN_RANKS[start : end + 1]


def _with_pairs(triples: Ranks, counts: Mapping[Rank, int]) -> Iterator[Ranks]:
    spare = [rank for rank, count in counts.items() if count >= 2 and rank not in triples]
    for pairs in combinations(spare, len(triples)):
        yield triples * 3 + pairs * 2
