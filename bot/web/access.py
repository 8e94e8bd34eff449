"""Who may watch a table, who may sit at it, and who may close it alone."""

from bot.directory import Directory
from bot.members import Members
from bot.tables import TableView
from bot.web.requests import Declined
from storage.documents.person import Person


class Access:
    def __init__(self, directory: Directory, members: Members) -> None:
        self._directory = directory
        self._members = members

    async def check_watch(self, person: Person, view: TableView, has_key: bool) -> None:
        """The key of the group's link counts only where membership cannot be looked up."""
        member = await self._belongs(person, view, afresh=False)
        if not (member or (member is None and has_key)):
            raise Declined("not-a-member")

    async def check_sit(self, person: Person, view: TableView) -> None:
        member = await self._belongs(person, view, afresh=True)
        if not member:
            raise Declined("join-in-group" if member is None else "not-a-member")

    async def is_admin(self, person: Person, view: TableView) -> bool:
        return await self._members.is_admin(person, self._directory.group_of(view.table))

    async def _belongs(self, person: Person, view: TableView, *, afresh: bool) -> bool | None:
        table, group = view.table, self._directory.group_of(view.table)
        if group and not self._directory.allows(group.chat_id):
            raise Declined("group-not-allowed")
        if person.id in (*table.voters, *table.not_ready, *table.waiting, *table.invited):
            return True
        return await self._members.belongs(person, group, afresh=afresh)
