"""Who may watch a table, and who may sit at it."""

from collections.abc import Awaitable, Callable

from cachetools import TTLCache

from bot.directory import Directory
from bot.tables import TableView
from bot.web.requests import Declined
from storage.documents.person import Person

IsMember = Callable[[int, int], Awaitable[bool | None]]
"""Of a chat and a user, by their Telegram ids. None if Telegram will not say."""

REMEMBERED_SECONDS = 60


class Access:
    def __init__(self, directory: Directory, is_member: IsMember, now: Callable[[], float]) -> None:
        self._directory = directory
        self._is_member = is_member
        self._answers: TTLCache[tuple[int, int], bool | None] = TTLCache(
            10_000, REMEMBERED_SECONDS, now
        )

    async def check_watch(self, person: Person, view: TableView, has_key: bool) -> None:
        """The key of the group's link counts only where membership cannot be looked up."""
        member = await self._belongs(person, view, afresh=False)
        if not (member or (member is None and has_key)):
            raise Declined("not-a-member")

    async def check_sit(self, person: Person, view: TableView) -> None:
        member = await self._belongs(person, view, afresh=True)
        if not member:
            raise Declined("join-in-group" if member is None else "not-a-member")

    async def _belongs(self, person: Person, view: TableView, *, afresh: bool) -> bool | None:
        table, group = view.table, self._directory.group_of(view.table)
        if group and not self._directory.allows(group.chat_id):
            raise Declined("group-not-allowed")
        if person.id in (*table.voters, *table.waiting, *table.invited):
            return True
        if group is None or person.telegram_id is None:
            return False
        asked = group.chat_id, person.telegram_id
        if afresh or asked not in self._answers:
            self._answers[asked] = answer = await self._is_member(*asked)
            return answer
        return self._answers.get(asked)
