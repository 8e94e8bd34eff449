"""What a seat reads from the table at its turn, whichever move it makes."""

from math import prod
from typing import NamedTuple

from engine.cards import ranks_of
from engine.court import Role
from engine.events import Passed, Played
from engine.moves import SEATS
from engine.players.counting import CardCounter
from engine.players.endings import rivals_of
from engine.players.layers import play_from
from engine.players.options import still_to_answer
from engine.players.suspicion import guard_odds, public_odds
from engine.rules import Rules
from engine.views import SeatView


class Overview(NamedTuple):
    always: float
    cards_gone: float
    cards_held: float
    nearly_out: float
    on_emperors_side: float
    is_emperor: float
    is_solo: float
    sides_known: float
    under_cover: float
    looks_like_the_guard: float
    foe_nearly_out: float
    ally_nearly_out: float
    seats_out: float
    foes_out_beyond_allies: float
    foes_caught_beyond_allies: float
    unseen_highest: float
    unseen_second: float
    unseen_third: float


class Top(NamedTuple):
    """The play to beat. All zeros for a lead."""

    exists: float = 0
    is_allys: float = 0
    is_emperors: float = 0
    ally_nearly_out: float = 0
    foe_nearly_out: float = 0
    cards_left: float = 0
    has_gone_out: float = 0
    height: float = 0
    stands_for_ally: float = 0
    seats_to_answer: float = 0
    allies_to_answer: float = 0


class Rival(NamedTuple):
    """Another seat still in play. All zeros for none."""

    hostility: float = 0
    """From -1 for a sure ally to 1 for a sure foe. The last two are multiplied by it."""
    cards_left: float = 0
    played_top: float = 0
    nearly_out: float = 0
    last_lead: float = 0


class Reading:
    def __init__(self, view: SeatView) -> None:
        public = view.public
        self.view, self.highest = view, len(public.rules.strength) - 1
        self.foes = _foe_odds(view)
        """Each seat's chance of being one."""
        self.counter = CardCounter(view, self.foes)
        self.rivals = rivals_of(public.rules.clockwise, public.placed)[view.seat]
        self._last_leads = [0] * len(SEATS)
        self._declined: dict[tuple[int, int], int] = {}
        self._recall()

    def situation(self) -> list[float]:
        rivals = [*map(self._rival, self.rivals), *[Rival()] * len(SEATS)][: len(SEATS) - 1]
        return [
            *self._overview(),
            *self._top(),
            *(term for rival in rivals for term in rival),
            *rule_terms(self.view.public.rules),
        ]

    def untried(self, size: int, power: int) -> tuple[float, float]:
        """Of the seats that might answer such a play, having passed on none as low: the chance
        that none is a foe, and how many are allies."""
        counts = self.view.public.counts
        foes = [
            self.foes[seat]
            for seat in self.rivals
            if counts[seat] >= size and self._declined.get((seat, size), power + 1) > power
        ]
        return prod([1.0 - foe for foe in foes], start=1.0), len(foes) - sum(foes, 0.0)

    def _recall(self) -> None:
        """Each seat's last lead, and the lowest play of each size that it let a foe keep."""
        last, size, power = 0, 0, 0
        for event in self.view.public.events:
            if type(event) is Played:
                last, size, power = event.seat, event.shape.size, event.shape.power[-1]
                if event.leads:
                    self._last_leads[last] = power
            elif type(event) is Passed and abs(self.foes[event.seat] - self.foes[last]) > 0.2:
                key = event.seat, size
                self._declined[key] = min(power, self._declined.get(key, power))

    def _overview(self) -> Overview:
        view, public, foes = self.view, self.view.public, self.foes
        in_play = len(view.hand) + sum([public.counts[seat] for seat in self.rivals])
        unseen, hidden = self.counter.unseen, public.guard is None
        return Overview(
            always=1,
            cards_gone=1 - in_play / len(public.rules.cards),
            cards_held=len(view.hand) / 20,
            nearly_out=self._nearness(view.seat),
            on_emperors_side=view.role is not Role.COMMONER,
            is_emperor=view.seat == public.emperor,
            is_solo=view.role is Role.SOLO,
            sides_known=not hidden,
            under_cover=view.secret_card is not None,
            looks_like_the_guard=public_odds(public)[view.seat] if hidden else 0.0,
            foe_nearly_out=max([foes[seat] * self._nearness(seat) for seat in self.rivals]),
            ally_nearly_out=max([(1 - foes[seat]) * self._nearness(seat) for seat in self.rivals]),
            seats_out=len(public.out) / 2,
            foes_out_beyond_allies=sum([foes[seat] - 0.5 for seat in public.out]),
            foes_caught_beyond_allies=sum([foes[seat] - 0.5 for seat in public.caught]),
            unseen_highest=unseen[-1] / 4,
            unseen_second=unseen[-2] / 6,
            unseen_third=unseen[-3] / 8,
        )

    def _top(self) -> Top:
        public, top = self.view.public, self.view.public.top
        if top is None:
            return Top()
        ally, waiting = 1 - self.foes[top.seat], still_to_answer(self.view)
        play = play_from(public.rules, ranks_of(top.cards))
        return Top(
            exists=1,
            is_allys=ally,
            is_emperors=top.seat == public.emperor,
            ally_nearly_out=ally * self._nearness(top.seat),
            foe_nearly_out=(1 - ally) * self._nearness(top.seat),
            cards_left=public.counts[top.seat] / 20,
            has_gone_out=not public.counts[top.seat],
            height=(play.bit.bit_length() - 1) / self.highest,
            stands_for_ally=ally * self.counter.stands(play),
            seats_to_answer=len(waiting) / 3,
            allies_to_answer=sum([1 - self.foes[seat] for seat in waiting]) / 2,
        )

    def _rival(self, seat: int) -> Rival:
        public, hostility = self.view.public, 2 * self.foes[seat] - 1
        return Rival(
            hostility=hostility,
            cards_left=public.counts[seat] / 20,
            played_top=public.top is not None and public.top.seat == seat,
            nearly_out=hostility * self._nearness(seat),
            last_lead=hostility * self._last_leads[seat] / self.highest,
        )

    def _nearness(self, seat: int) -> float:
        count = self.view.public.counts[seat]
        return 3 / (count + 2) if count else 0.0


def rule_terms(rules: Rules) -> list[float]:
    """What sets apart the rule sets that share one game's weights."""
    return [
        float(rules.has_combinations),
        float(rules.options.get("scoring") == "catch"),
        float(rules.kept.rank is not None),
        float(rules.kept.catches),
        float(rules.guard_card is None),
        float(bool(rules.options.get("guard_high"))),
    ]


def _foe_odds(view: SeatView) -> list[float]:
    with_emperor = guard_odds(view)
    with_emperor[view.public.emperor] = 1.0
    return [with_emperor[s] if view.role is Role.COMMONER else 1 - with_emperor[s] for s in SEATS]
