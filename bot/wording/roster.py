"""The names of a table's people and seats, in one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.wording import names
from bot.wording.translator import Translator
from engine.moves import SEATS


@dataclass(frozen=True, slots=True)
class Roster:
    t: Translator
    people: Mapping[int, str]
    owners: tuple[int | None, ...] = ()

    @classmethod
    def of(
        cls, t: Translator, raw_names: Mapping[int, str], owners: tuple[int | None, ...] = ()
    ) -> "Roster":
        return cls(t, names.labels(t, raw_names), owners)

    def seat(self, index: int) -> str:
        """Named for whoever was dealt it."""
        return self.player(self.owners[index], index)

    def player(self, person: int | None, seat: int | None) -> str:
        return self.t(f"computer-{seat}") if person is None else self.people[person]

    @property
    def names(self) -> list[str]:
        return [*self.people.values(), *(self.player(None, seat) for seat in SEATS)]

    def joined(self, labels: list[str]) -> str:
        return self.t("list-separator").join(labels)

    def named(self, people: Sequence[int]) -> str:
        return self.joined([self.people[person] for person in people])

    def borrowed_note(self, seat: int | None) -> str | None:
        """For someone who plays the seat in its owner's place."""
        return None if seat is None else self.t("hand-borrowed", owner=self.seat(seat))

    def displaced_note(self, person: int, players: Sequence[int | None]) -> str:
        """For someone whose cards another now holds. `players` are by seat."""
        if person not in self.owners:
            return self.t("hand-taken-back")
        seat = self.owners.index(person)
        return self.t("hand-taken-over", name=self.player(players[seat], seat))
