"""Finished deals, for replaying them, and the coach's reviews of them."""

import asyncio
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.load import Load
from bot.tables.refusals import Reason, Refusal
from bot.tables.search_pool import BEHIND_EVERYTHING, WorkQueue
from bot.tasks import Tasks
from engine import coach, public_view
from engine.coach import Mistake
from engine.daily import SEAT
from engine.replay import Replay
from storage import deals
from storage.database import Reader
from storage.days import OpenDays
from storage.deals import FinishedDeal, Owners
from storage.documents.table import Table

MOST_WAITING = 8
MOST_MISTAKES = 3
REVIEW_SECONDS = 180  # its worker gets only what time the bot and its searches leave


class PastDeal(NamedTuple):
    table: int
    number: int
    group_id: int | None
    owners: Owners
    players: frozenset[int]
    """Everyone who held cards in it."""
    replay: Replay
    at: Table
    """As it was when the deal was first asked for."""
    secret: bool
    """A daily deal whose day has not ended. Its replay opens only the player's hand."""


class Review(NamedTuple):
    decisions: int
    """How many times the person had a choice."""
    mistakes: list[Mistake]


_Asked = tuple[int, int, int]  # a table, a deal's number, and a person


class Archive:
    def __init__(self, reader: Reader, days: OpenDays, load: Load, tasks: Tasks) -> None:
        self._reader = reader
        self._days = days
        self._load = load
        self._tasks = tasks
        self._deals: LRUCache[tuple[int, int], FinishedDeal] = LRUCache(32)
        self._reviews: LRUCache[_Asked, Review] = LRUCache(100)
        self._waiting: dict[_Asked, asyncio.Task[Review | None]] = {}
        self._queue = WorkQueue(BEHIND_EVERYTHING)

    async def find(self, table: int, number: int) -> PastDeal:
        """It does not ask who may see it."""
        found = await self._load_deal(table, number)
        secret = found.table.daily is not None and found.table.daily.day_id in self._days
        replay = Replay(public_view(found.dealt.deal), SEAT if secret else None)
        owners, players = found.dealt.owners, frozenset(found.made_by)
        return PastDeal(table, number, found.group_id, owners, players, replay, found.table, secret)

    def review(self, deal: PastDeal, person: int) -> asyncio.Future[Review | None]:
        """Of the person's own moves. It is refused at once or queued; None means that it failed."""
        asked = deal.table, deal.number, person
        if person not in deal.players:
            raise Refusal(Reason.NOT_A_PLAYER)
        if asked in self._reviews:
            done = asyncio.get_running_loop().create_future()
            done.set_result(self._reviews[asked])
            return done
        if asked not in self._waiting:
            if any(waiting[-1] == person for waiting in self._waiting):
                raise Refusal(Reason.REVIEW_UNDER_WAY)
            if len(self._waiting) >= MOST_WAITING or self._load.behind:
                raise Refusal(Reason.COACH_BUSY)
            self._waiting[asked] = self._tasks.spawn(self._review_in_turn(asked), "a review")
        return asyncio.shield(self._waiting[asked])

    def reviewed(self, deal: PastDeal, person: int) -> Review | None:
        """Without asking for one."""
        return self._reviews.get((deal.table, deal.number, person))

    async def _load_deal(self, table: int, number: int) -> FinishedDeal:
        found = self._deals.get((table, number))
        found = found or await deals.finished_at_table(self._reader, table, number)
        if found is None:
            raise Refusal(Reason.NO_SUCH_DEAL)
        self._deals[table, number] = found
        return found

    async def _review_in_turn(self, asked: _Asked) -> Review | None:
        try:
            review = await self._think(*asked)
        finally:
            del self._waiting[asked]
        if review:
            self._reviews[asked] = review
        return review

    async def _think(self, table: int, number: int, person: int) -> Review | None:
        found = await self._load_deal(table, number)
        deal, chosen = found.dealt.deal, found.made_by[person]
        made = [*coach.decisions(deal, deal.moves[chosen[0]].seat, {*chosen})] if chosen else []
        work = partial(coach.review, made, table)
        mistakes = await self._queue.run(work, REVIEW_SECONDS) if made else []
        return None if mistakes is None else Review(len(made), mistakes[:MOST_MISTAKES])
