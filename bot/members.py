"""Whether someone is in a group, or its admin, as far as Telegram will say."""

from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from storage.documents.group import Group
from storage.documents.person import Person

Question = Callable[[int, int], Awaitable[bool | None]]
"""Of a chat and a user, by their Telegram ids."""

REMEMBERED_SECONDS = 60


class Members:
    def __init__(self, is_member: Question, is_admin: Question, now: Callable[[], float]) -> None:
        self._is_member = is_member
        self._is_admin = is_admin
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
            self._answers[asked] = answer = await self._is_member(*asked)
            return answer
        return self._answers.get(asked)

    async def is_admin(self, person: Person, group: Group | None) -> bool:
        """Asked afresh each time, as an admin may have been demoted."""
        if group is None or person.telegram_id is None:
            return False
        return bool(await self._is_admin(group.chat_id, person.telegram_id))
