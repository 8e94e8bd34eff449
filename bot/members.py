"""Whether someone is in a group, or its admin, as far as Telegram will say."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from cachetools import TTLCache

from storage.documents.group import Group
from storage.documents.person import Person


class Membership(Enum):
    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()


Question = Callable[[int, int], Awaitable[Membership]]
"""Of a chat and a user, by their Telegram ids."""

REMEMBERED_SECONDS = 60


class Members:
    def __init__(self, look_up: Question, now: Callable[[], float]) -> None:
        self._look_up = look_up
        self._answers: TTLCache[tuple[int, int], bool | None] = TTLCache(
            10_000, REMEMBERED_SECONDS, now
        )

    async def belongs(
        self, person: Person, group: Group | None, *, afresh: bool = False
    ) -> bool | None:
        """None if Telegram will not say."""
        if group is None or person.telegram_id is None:
            return False
        asked = group.chat_id, person.telegram_id
        if afresh or asked not in self._answers:
            found = await self._look_up(*asked)
            answer = None if found is Membership.UNKNOWN else found is not Membership.OUTSIDER
            self._answers[asked] = answer
            return answer
        return self._answers.get(asked)

    async def is_admin(self, person: Person, group: Group | None) -> bool:
        """Asked afresh each time, as an admin may have been demoted."""
        if group is None or person.telegram_id is None:
            return False
        return await self._look_up(group.chat_id, person.telegram_id) is Membership.ADMIN
