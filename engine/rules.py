"""What a game settles: its deck, its stages, which plays are legal, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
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
    """The rules answer every question that differs between games. Get them from `rule_set`."""

    name: str
    clockwise: bool = True

    GAME: ClassVar[str]  # the family of rule sets, which differ only in their options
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
        """Every option of this game, with the value that is in force."""
        return {option: getattr(self, option) for option in self.CHOICES}

    def after(self, seat: int, steps: int = 1) -> int:
        """Return the seat `steps` along in the order of play, or against it if negative."""
        return (seat + (steps if self.clockwise else -steps)) % len(SEATS)

    # The deck

    @property
    @abstractmethod
    def cards(self) -> Hand:
        """Every card of the deck, with the emperor card and any marked guard card."""

    @property
    def dealt_first(self) -> Hand:
        """Cards of the deck that go one to each seat, before the rest."""
        return ()

    @property
    @abstractmethod
    def guard_card(self) -> Card | None:
        """The card that makes its holder the guard as dealt, or None if one must be called."""

    @property
    @abstractmethod
    def strength(self) -> Mapping[Rank, int]:
        """The ranks in play, low to high, each with its position."""

    def ranked(self, card: Card) -> Card:
        """Return the card with the rank that these rules give it, whatever it was read as."""
        return card if type(card) is Card else Card.parse(card.name)

    def in_order(self, cards: Iterable[Card]) -> Hand:
        """Sort cards from the weakest to the strongest under these rules."""
        strength = self.strength
        return tuple(sorted(cards, key=lambda card: (strength[card.rank], card.name)))

    # Before the tricks

    @property
    @abstractmethod
    def stages(self) -> Mapping["Phase", "Stage"]:
        """The stages that a deal goes through, in order and ending with the tricks."""

    @property
    def pays_tribute(self) -> bool:
        """Whether the last deal's losers give cards to its winners before the next (进贡)."""
        return False

    @abstractmethod
    def may_declare(self, role: Role) -> bool:
        """Tell whether this role may declare in the opening, which for a commoner is to rebel."""

    def partner_cards(self, hand: Hand) -> Hand:
        """Return the cards that a solo with this hand may call in the opening for a partner."""
        return ()

    def eggs_in(self, hand: Hand) -> tuple[Egg, ...]:
        """Return the eggs that this hand could lay, which are none in rules without eggs."""
        return ()

    # Plays

    @abstractmethod
    def shape(self, ranks: Ranks) -> Shape | None:
        """Return the shape of the play that these ranks make, or None if they make none."""

    @abstractmethod
    def candidate_plays(self, counts: Mapping[Rank, int], top: Shape | None) -> Iterator[Ranks]:
        """Yield, once each, all plays of these cards that beat `top`, and maybe some others."""

    def can_beat(self, counts: Mapping[Rank, int], top: Shape) -> bool:
        """Whether cards of these counts hold any play that beats `top`."""
        answers = map(self.shape, self.candidate_plays(counts, top))
        return any(answer and answer.beats(top) for answer in answers)

    @property
    def has_combinations(self) -> bool:
        """Whether runs, full houses and planes (花牌) may be played as well as sets."""
        return False

    @cached_property
    def kept(self) -> KeepLast:
        """The rule on which rank must be played last; where there is none, it allows any play."""
        return KeepLast()

    # The end

    def is_over(self, court: Court, out: Sequence[int], caught: Sequence[int] = ()) -> bool:
        """Tell whether the deal ends once these seats are out and these are caught."""
        side, placed = court.side, (*out, *caught)
        gone = len(side.intersection(placed))
        return gone == len(side) or len(placed) - gone == len(SEATS) - len(side)

    @abstractmethod
    def base_unit(self, court: Court, places: Sequence[int]) -> int:
        """Return the unit before doubling, given the ascending places of the emperor's side."""

    def is_doubled(self, court: Court) -> bool:
        """Tell whether a declaration or a rebellion in the opening doubled the unit."""
        if court.solo and court.declared:
            return self.OPEN_SOLO_DOUBLES
        return court.declared or bool(court.rebels)

    def egg_value(self, egg: Egg) -> tuple[int, int]:
        """Return what each other player pays for the egg, and what it multiplies the unit by."""
        return 0, 1
