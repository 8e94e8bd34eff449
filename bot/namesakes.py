"""Who in a group has a name like whose, so that each keeps one number in every message."""

from collections.abc import Mapping

from cachetools import LRUCache

from bot.wording.names import look_of
from storage.people import People

REMEMBERED_GROUPS = 10_000


class Namesakes:
    def __init__(self, people: People) -> None:
        self._people = people
        self._by_look: LRUCache[int, dict[str, tuple[int, ...]]] = LRUCache(REMEMBERED_GROUPS)

    async def of(self, group_id: int, names: Mapping[int, str]) -> list[int]:
        """Others like these, among those who have scored in the group or been shown there."""
        known = self._by_look.get(group_id)
        if known is None:
            scored = await self._people.names_in(group_id)
            known = self._by_look.setdefault(group_id, {})
            _alike(known, scored)
        return [person for person in _alike(known, names) if person not in names]


def _alike(known: dict[str, tuple[int, ...]], names: Mapping[int, str]) -> list[int]:
    """Adds these people to those known, and returns all who look like any of them."""
    found: list[int] = []
    for person, name in names.items():
        if look := look_of(name):
            if person not in known.get(look, ()):
                known[look] = (*known.get(look, ()), person)
            found += known[look]
    return found
