"""The names of a table's people and seats, in one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from bot.wording import names
from bot.wording.translator import Translator
from engine.moves import SEATS


@dataclass(frozen=True, slots=True)
class Roster:
    """The names to show for a table's people and seats, in the language of `t`."""

    t: Translator
    people: Mapping[int, str]
    owners: tuple[int | None, ...] = ()

    @classmethod
    def of(
        cls, t: Translator, raw_names: Mapping[int, str], owners: tuple[int | None, ...] = ()
    ) -> "Roster":
        """Makes a roster from names as their owners wrote them."""
        return cls(t, names.labels(t, raw_names), owners)

    def seat(self, index: int) -> str:
        """Returns the name of whoever was dealt this seat's cards."""
        return self.player(self.owners[index], index)

    def player(self, person: int | None, seat: int | None) -> str:
        """Returns the person's name, or that of the seat's computer if there is no person."""
        return self.t(f"computer-{seat}") if person is None else self.people[person]

    @property
    def names(self) -> list[str]:
        """Every name that may be shown, including the computers'."""
        return [*self.people.values(), *_computers(self.t)]

    def joined(self, labels: list[str]) -> str:
        """Joins the labels as a list is written in this language."""
        return self.t("list-separator").join(labels)

    def named(self, people: Sequence[int]) -> str:
        """Lists these people by name."""
        return self.joined([self.people[person] for person in people])

    def borrowed_note(self, seat: int | None) -> str | None:
        """Tells someone whose seat they are playing, if it is not their own."""
        return None if seat is None else self.t("hand-borrowed", owner=self.seat(seat))

    def displaced_note(self, person: int, players: Sequence[int | None]) -> str:
        """Tells someone that another now holds their cards; `players` are by seat."""
        if person not in self.owners:
            return self.t("hand-taken-back")
        seat = self.owners.index(person)
        return self.t("hand-taken-over", name=self.player(players[seat], seat))


@cache
def _computers(t: Translator) -> list[str]:
    return [t(f"computer-{seat}") for seat in SEATS]
