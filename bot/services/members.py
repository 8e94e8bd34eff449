"""Which groups may play, and who is a member or an admin of one, as far as Telegram will say."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto

from cachetools import LRUCache, TTLCache

from bot.services.asker import Asker
from bot.services.shares import LOOK_UPS, Shares
from bot.tables import Reason, Refusal
from storage.documents.group import Group
from storage.documents.person import Person
from storage.groups import Groups

REMEMBERED_SECONDS = 60


class Membership(Enum):
    """Someone's place in a group. Telegram may not tell a bot that is no admin."""

    ADMIN = auto()
    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()


LookUp = Callable[[int, int], Awaitable[Membership]]  # by a chat's and a user's Telegram ids


class Members:
    """Answers the questions on which the other services' permissions rest."""

    def __init__(
        self,
        groups: Groups,
        shares: Shares,
        allowed: frozenset[int],
        look_up: LookUp,
        now: Callable[[], float],
    ) -> None:
        self._groups = groups
        self._shares = shares
        self._allowed = allowed
        self._look_up = look_up
        self._answers = TTLCache[tuple[int, int], Membership](10_000, REMEMBERED_SECONDS, now)
        self._seen = LRUCache[int, int](10_000)  # the chat in which each person last acted

    def allows(self, chat_id: int) -> bool:
        """Whether the host lets this group play, under its present chat id or its former one."""
        group = self._groups.find(chat_id)
        ids = (group.chat_id, group.former_chat_id) if group else (chat_id,)
        return not self._allowed or not self._allowed.isdisjoint(ids)

    def check_allowed(self, group_id: int | None) -> None:
        """Refuses a request about a group that the host no longer lets play."""
        if (group := self._groups.get(group_id)) and not self.allows(group.chat_id):
            raise Refusal(Reason.GROUP_NOT_ALLOWED)

    def note_seen(self, person: Person, group: Group) -> None:
        """Notes that the person has just acted in the group's own chat."""
        self._shares.note_member(person.id)
        self._seen[person.id] = group.chat_id
        if (
            self._answers.get(asked := (group.chat_id, person.telegram_id or 0))
            is Membership.OUTSIDER
        ):
            del self._answers[asked]

    async def belongs(
        self,
        asker: Asker,
        group_id: int | None,
        *,
        afresh: bool = False,
        about: Person | None = None,
    ) -> bool | None:
        """Returns whether the asker, or whom they ask `about`, is a member; None if unknown."""
        chat_id = group.chat_id if (group := self._groups.get(group_id)) else None
        found = await self._membership(asker, about or asker.person, chat_id, afresh)
        return None if found is Membership.UNKNOWN else found is not Membership.OUTSIDER

    async def check_admin(self, asker: Asker, group: Group) -> None:
        """Refuses all but an admin. It asks afresh each time, as one may have been demoted."""
        if asker.sender:
            found = await self._membership(asker, asker.sender, group.chat_id, afresh=True)
        else:
            found = Membership.ADMIN if asker.is_anonymous_admin else Membership.MEMBER
        if reason := _NO_ADMIN.get(found):
            raise Refusal(reason)

    async def check_in_an_allowed_group(self, asker: Asker) -> None:
        """Refuses someone who is in none of the groups to which the host has limited the bot.

        Where Telegram will not say, it is enough to have been seen in one.
        """
        for allowed in sorted(self._allowed):
            chat_id = group.chat_id if (group := self._groups.find(allowed)) else allowed
            found = await self._membership(asker, asker.person, chat_id, afresh=False)
            if found in (Membership.MEMBER, Membership.ADMIN):
                return
            if found is Membership.UNKNOWN and self._seen.get(asker.id) == chat_id:
                return
        if self._allowed:
            raise Refusal(Reason.FRIENDS_NOT_ALLOWED)

    async def _membership(
        self, asker: Asker, person: Person, chat_id: int | None, afresh: bool
    ) -> Membership:
        if chat_id is None or person.telegram_id is None:
            return Membership.OUTSIDER
        asked = chat_id, person.telegram_id
        found = self._answers.get(asked)
        # An outsider stays one for a while, however often they ask, unless seen in the group.
        if found is None or (afresh and found is not Membership.OUTSIDER):
            self._shares.take(LOOK_UPS, asker)
            found = self._answers[asked] = await self._look_up(*asked)
            if found in (Membership.MEMBER, Membership.ADMIN) and self.allows(chat_id):
                self._shares.note_member(person.id)
        return found


_NO_ADMIN = {
    Membership.MEMBER: Reason.ADMINS_ONLY,
    Membership.OUTSIDER: Reason.ADMIN_HIDDEN,
    Membership.UNKNOWN: Reason.ADMIN_UNKNOWN,
}
