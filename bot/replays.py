"""Opening a finished deal for someone, in either front end: only its players and its group may."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.directory import Directory
from bot.members import Members
from bot.tables import Archive, PastDeal, Reason, Refusal
from bot.wording.roster import Roster
from bot.wording.terms import deal_name
from storage.documents.person import Person
from storage.groups import Groups


class OpenDeal(NamedTuple):
    deal: PastDeal
    roster: Roster
    """In the reader's language."""
    title: str
    name: str
    """Of the deal."""


@dataclass(frozen=True)
class Replays:
    archive: Archive
    groups: Groups
    directory: Directory
    members: Members

    async def open(self, person: Person, table: int, number: int) -> OpenDeal:
        """A stranger is refused as if there were no such deal."""
        deal = await self.archive.find(table, number)
        group = self.groups[deal.group_id] if deal.group_id else None
        if person.id not in deal.players and not await self.members.belongs(person, group):
            raise Refusal(Reason.NO_SUCH_DEAL)
        table_now = replace(deal.at, group_id=deal.group_id)
        t = self.directory.speaking_at(person, table_now)
        roster = await self.directory.roster(t, deal.group_id, (), deal.owners)
        name = deal_name(t, *deal.at.numbering(number))
        return OpenDeal(deal, roster, self.directory.title(t, table_now), name)
