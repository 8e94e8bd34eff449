"""Groups: meeting them, their settings, following an upgrade, and a member's departure."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from bot.services.asker import Asker
from bot.services.bookings import Bookings
from bot.services.group_settings import SETTINGS
from bot.services.members import Members
from bot.services.notices import Notices
from bot.services.people import storable
from bot.services.watching import Watching
from bot.tables import Reason, Refusal, TableView, seating
from bot.tables.registry import Registry
from storage.documents.group import Group
from storage.documents.table import Closing
from storage.groups import Groups


@dataclass(frozen=True)
class GroupChats:
    """Keeps what is stored about each group."""

    _groups: Groups
    _registry: Registry
    _watching: Watching
    _members: Members
    _notices: Notices
    _bookings: Bookings

    def __getitem__(self, group_id: int) -> Group:
        return self._groups[group_id]

    def get(self, group_id: int | None) -> Group | None:
        """Returns the group with this stored id, if there is one."""
        return self._groups.get(group_id)

    def find(self, chat_id: int) -> Group | None:
        """Returns the group that has or had this chat id, if the bot has met it."""
        return self._groups.find(chat_id)

    def allows(self, chat_id: int) -> bool:
        """Whether the host lets this group play."""
        return self._members.allows(chat_id)

    async def meet(self, chat_id: int, title: str) -> Group:
        """Returns the group in which someone has acted, stored anew or with its new title."""
        if not self.allows(chat_id):
            raise Refusal(Reason.GROUP_NOT_ALLOWED)
        group, title = self._groups.find(chat_id), storable(title)
        if group is None or (title and group.title != title):
            group = replace(group or self._groups.new(chat_id), title=title)
            await self._groups.save(group)
        return group

    def note_seen(self, asker: Asker) -> None:
        """Notes that the asker is in the group whose chat they asked in, if they did."""
        if asker.sender and asker.group:
            self._members.note_seen(asker.sender, asker.group)

    async def follow_upgrade(self, old_chat_id: int, new_chat_id: int) -> None:
        """Moves a group, with its table and its scores, to the supergroup that it has become."""
        groups = self._groups
        group, latecomer = groups.find(old_chat_id), groups.find(new_chat_id)
        if group is None and latecomer is None and self.allows(old_chat_id):
            await groups.save(replace(groups.new(new_chat_id), former_chat_id=old_chat_id))
        if group is None or group.chat_id == new_chat_id:
            return
        if latecomer and (stray := self._registry.owned_by(latecomer.id)):
            await stray.change(lambda state: state.changed(closed=Closing.ENDED))
        await groups.move(groups[group.id], new_chat_id)
        await self._bookings.follow_upgrade(group, latecomer)
        self._watching.refresh(self._watching.in_group(group.id))

    async def note_departure(self, asker: Asker, group: Group) -> TableView | None:
        """Unseats someone who has left the group, and returns its table if that changed it."""
        await self._notices.subscribe(asker._replace(receipts=()), group.id, wanted=False)
        await self._bookings.forget(asker.id, only_in=group)
        if before := self._watching.in_group(group.id):
            with suppress(Refusal):
                after = await self._registry.change(
                    before.id, lambda state: state.table.left_by(state, asker.id), asker.receipts
                )
                return None if after.table == before.table else after
        return None

    async def usual_rules(self, group: Group) -> str:
        """Returns the rule set that an admin has chosen, or else the one last played."""
        return group.fixed_rules or await self._groups.last_played(group.id) or group.rules

    async def settings(self, asker: Asker, group: Group) -> Group:
        """Returns the group as it is now, to an admin."""
        await self._members.check_admin(asker, group)
        return self._groups[group.id]

    async def change_setting(self, asker: Asker, group: Group, name: str, value: Any) -> Group:
        """Sets one of `SETTINGS` for an admin. New rules also go to the table's next deal."""
        group = await self.settings(asker, group)
        group = await self._save(asker, SETTINGS[name].write(group, value))
        if name == "rules" and value and (live := self._registry.owned_by(group.id)):
            await live.change(lambda state: seating.with_rules(state, value))
        return group

    async def start_season(self, asker: Asker, group: Group, ending: int) -> Group:
        """Starts the season after `ending` for an admin, unless that has been done."""
        group = await self.settings(asker, group)
        if ending != group.season:
            raise Refusal(Reason.OUT_OF_DATE)
        return await self._save(asker, replace(group, season=ending + 1))

    async def _save(self, asker: Asker, group: Group) -> Group:
        await self._groups.save(group, *asker.receipts)
        self._watching.refresh(self._watching.in_group(group.id))
        return group
