"""What a game settles: its deck, its stages, which plays are legal, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, get_args

from engine.cards import Card, Hand, Rank
from engine.court import Court, Egg, Role
from engine.moves import SEATS
from engine.plays import KeepLast, Ranks, Shape

if TYPE_CHECKING:
    from engine.stages.base import Stage
    from engine.state import Phase

OptionValue = str | bool


@dataclass(frozen=True, kw_only=True)
class Rules(ABC):
    """A rule set with its options. Get one from `rule_set`."""

    name: str
    clockwise: bool = True

    GAME: ClassVar[str]
    """The family, whose rule sets differ only in their options."""
    CHOICES: ClassVar[Mapping[str, tuple[OptionValue, ...]]]
    EMPEROR_CARD: ClassVar[Card]
    ATTACHES_JOKERS: ClassVar[bool] = False
    OPEN_SOLO_DOUBLES: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        """Read a game's `CHOICES` from its fields, each of which is a `Literal` or a `bool`."""
        fields = {**cls.__annotations__, "clockwise": bool}
        cls.CHOICES = {name: get_args(kind) or (True, False) for name, kind in fields.items()}

    @property
    def options(self) -> dict[str, OptionValue]:
        return {option: getattr(self, option) for option in self.CHOICES}

    def after(self, seat: int, steps: int = 1) -> int:
        """In the order of play, or against it for negative `steps`."""
        return (seat + (steps if self.clockwise else -steps)) % len(SEATS)

    # The deck

    @property
    @abstractmethod
    def cards(self) -> Hand:
        """The whole deck."""

    @property
    def dealt_first(self) -> Hand:
        """Cards of the deck that go one to each seat, before the rest."""
        return ()

    @property
    @abstractmethod
    def guard_card(self) -> Card | None:
        """As dealt. None where it is always called."""

    @property
    @abstractmethod
    def strength(self) -> Mapping[Rank, int]:
        """The ranks in play, low to high, each with its position."""

    def ranked(self, card: Card) -> Card:
        """The card with the rank that it has here, whatever it was read as."""
        return card if type(card) is Card else Card.parse(card.name)

    def in_order(self, cards: Iterable[Card]) -> Hand:
        """Low to high."""
        strength = self.strength
        return tuple(sorted(cards, key=lambda card: (strength[card.rank], card.name)))

    # Before the tricks

    @property
    @abstractmethod
    def stages(self) -> Mapping["Phase", "Stage"]:
        """In order, ending with the tricks."""

    @property
    def pays_tribute(self) -> bool:
        return False

    @abstractmethod
    def may_declare(self, role: Role) -> bool: ...

    def partner_cards(self, hand: Hand) -> Hand:
        """What a solo emperor with this hand may name in the opening, to get a partner."""
        return ()

    def eggs_in(self, hand: Hand) -> tuple[Egg, ...]:
        return ()

    # Plays

    @abstractmethod
    def shape(self, ranks: Ranks) -> Shape | None:
        """What cards of these ranks make, if they make a play."""

    @abstractmethod
    def candidate_plays(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        """At least every play within these counts that could beat `top`, each once."""

    def can_beat(self, counts: Mapping[Rank, int], top: Shape) -> bool:
        """Whether cards of these counts hold any play that beats `top`."""
        answers = map(self.shape, self.candidate_plays(counts, top))
        return any(answer and answer.beats(top) for answer in answers)

    @property
    def has_combinations(self) -> bool:
        return False

    @property
    def kept(self) -> KeepLast:
        return _NOTHING_KEPT

    # The end

    def is_over(self, court: Court, out: Sequence[int], caught: Sequence[int] = ()) -> bool:
        side, placed = court.side, (*out, *caught)
        gone = len(side.intersection(placed))
        return gone == len(side) or len(placed) - gone == len(SEATS) - len(side)

    @abstractmethod
    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        """The unit before doubling, from the ascending places of the emperor's side."""

    def is_doubled(self, court: Court) -> bool:
        if court.solo and court.declared:
            return self.OPEN_SOLO_DOUBLES
        return court.declared or bool(court.rebels)

    def egg_value(self, egg: Egg) -> tuple[int, int]:
        """What each other player pays for the egg, and what it multiplies the unit by."""
        return 0, 1


_NOTHING_KEPT = KeepLast()
