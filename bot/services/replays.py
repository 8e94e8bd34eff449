"""Finished deals, for their players and their group to replay, and the coach's reviews of them."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.background.tasks import Tasks
from bot.background.workers import BEHIND_EVERYTHING, Workers
from bot.services.asker import Asker
from bot.services.members import Members
from bot.services.shares import REPLAYS, REVIEWS, Priority, Shares
from bot.tables import Reason, Refusal, Table
from bot.tables.kinds import table_from
from engine import coach, public_view
from engine.daily import SEAT
from engine.replay import Replay
from storage import deals
from storage.database import Reader
from storage.days import OpenDays
from storage.deals import FinishedDeal, Owners

MOST_MISTAKES = 3
REVIEW_SECONDS = 180  # its worker gets only what time the bot and its searches leave
_Asked = tuple[int, int, int]  # a table, a deal's number, and a person


class PastDeal(NamedTuple):
    """A finished deal. While it is `secret`, its replay opens only its one player's hand."""

    table: Table
    number: int
    owners: Owners
    players: frozenset[int]  # everyone who held cards in it
    replay: Replay
    secret: bool


class Review(NamedTuple):
    """The coach's verdict: how many choices the person had, and their costliest mistakes."""

    decisions: int
    mistakes: list[coach.Mistake]


@dataclass
class Replays:
    """Opens finished deals, and reviews them one at a time in a worker."""

    _reader: Reader
    _days: OpenDays
    _members: Members
    _shares: Shares
    _tasks: Tasks
    _coach: Workers = field(
        default_factory=lambda: Workers("the coach", REVIEW_SECONDS, BEHIND_EVERYTHING)
    )
    _deals: LRUCache[tuple[int, int], FinishedDeal] = field(default_factory=lambda: LRUCache(32))
    _reviews: LRUCache[_Asked, Review] = field(default_factory=lambda: LRUCache(100))
    _waiting: dict[_Asked, asyncio.Task[Review | None]] = field(default_factory=dict)

    async def open(self, asker: Asker, table_id: int, number: int) -> PastDeal:
        """Returns the deal to its players and its group. To others there is no such deal."""
        if (table_id, number) not in self._deals:
            self._shares.take(REPLAYS, asker)  # a deal is played again before anyone is refused it
        found = await self._finished(table_id, number)
        players = frozenset(found.made_by)
        if not (asker.id in players or await self._members.belongs(asker, found.group_id)):
            raise Refusal(Reason.NO_SUCH_DEAL)
        table = replace(table_from(found.table), group_id=found.group_id)
        secret = (table.day_id or 0) in self._days
        replay = Replay(public_view(found.dealt.deal), SEAT if secret else None)
        return PastDeal(table, number, found.dealt.owners, players, replay, secret)

    def review(self, asker: Asker, deal: PastDeal) -> asyncio.Future[Review | None]:
        """Queues a review of the asker's own moves, which gives None if it fails, or refuses."""
        asked = deal.table.id, deal.number, asker.id
        if asker.id not in deal.players:
            raise Refusal(Reason.NOT_A_PLAYER)
        if review := self.reviewed(asker, deal):
            done = asyncio.get_running_loop().create_future()
            done.set_result(review)
            return done
        if asked not in self._waiting:
            give_back, priority = self._shares.take(REVIEWS, asker), self._shares.priority_of(asker)
            task = self._waiting[asked] = self._tasks.spawn(
                self._review(priority, *asked), "a review"
            )
            task.add_done_callback(lambda _: self._waiting.pop(asked))
            task.add_done_callback(lambda _: give_back())
        return asyncio.shield(self._waiting[asked])

    def reviewed(self, asker: Asker, deal: PastDeal) -> Review | None:
        """Returns the asker's review of the deal if one was made lately, without asking for one."""
        return self._reviews.get((deal.table.id, deal.number, asker.id))

    async def _finished(self, table: int, number: int) -> FinishedDeal:
        found = self._deals.get((table, number))
        found = found or await deals.finished_at_table(self._reader, table, number)
        if found is None:
            raise Refusal(Reason.NO_SUCH_DEAL)
        self._deals[table, number] = found
        return found

    async def _review(
        self, priority: Priority, table: int, number: int, person: int
    ) -> Review | None:
        found = await self._finished(table, number)
        deal, chosen = found.dealt.deal, found.made_by[person]
        made = [*coach.decisions(deal, deal.moves[chosen[0]].seat, {*chosen})] if chosen else []
        work = partial(coach.review, made, table)
        mistakes = await self._coach.in_turn(work, priority) if made else []
        if mistakes is None:
            return None
        review = self._reviews[table, number, person] = Review(len(made), mistakes[:MOST_MISTAKES])
        return review
