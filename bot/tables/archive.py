"""Finished deals, for replaying them, and the coach's reviews of them."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.load import Load
from bot.tables.refusals import Reason, Refusal
from bot.tables.search_pool import SearchPool
from bot.tasks import Tasks
from engine import coach, public_view
from engine.coach import Mistake
from engine.replay import Replay
from storage import deals
from storage.database import Reader
from storage.deals import FinishedDeal, Owners

MOST_WAITING = 8
MOST_MISTAKES = 3
REVIEW_SECONDS = 180  # its worker gets only what time the bot and its searches leave
LOWEST_PRIORITY = 19


class PastDeal(NamedTuple):
    table: int
    number: int
    group_id: int | None
    owners: Owners
    players: frozenset[int]
    """Everyone who held cards in it."""
    replay: Replay


class Review(NamedTuple):
    decisions: int
    """How many times the person had a choice."""
    mistakes: list[Mistake]


_Asked = tuple[int, int, int]  # a table, a deal's number, and a person


class Archive:
    def __init__(self, reader: Reader, load: Load, tasks: Tasks) -> None:
        self._reader = reader
        self._load = load
        self._tasks = tasks
        self._deals: LRUCache[tuple[int, int], FinishedDeal] = LRUCache(32)
        self._reviews: LRUCache[_Asked, Review] = LRUCache(100)
        self._waiting: dict[_Asked, asyncio.Task[Review | None]] = {}
        self._one_at_a_time = asyncio.Lock()
        self._worker = SearchPool(1, LOWEST_PRIORITY)

    async def find(self, table: int, number: int) -> PastDeal:
        """It does not ask who may see it."""
        found = await self._load_deal(table, number)
        replay = Replay(public_view(found.dealt.deal))
        players = frozenset(found.made_by)
        return PastDeal(table, number, found.group_id, found.dealt.owners, players, replay)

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

    def close(self) -> None:
        self._worker.close()

    async def _load_deal(self, table: int, number: int) -> FinishedDeal:
        found = self._deals.get((table, number))
        found = found or await deals.finished_at_table(self._reader, table, number)
        if found is None:
            raise Refusal(Reason.NO_SUCH_DEAL)
        self._deals[table, number] = found
        return found

    async def _review_in_turn(self, asked: _Asked) -> Review | None:
        review = None
        try:
            async with self._one_at_a_time:
                review = await self._think(*asked)
        finally:
            del self._waiting[asked]
            if review is None or not self._waiting:  # it has hung, or its memory can be spared
                self._worker.close()
        if review:
            self._reviews[asked] = review
        return review

    async def _think(self, table: int, number: int, person: int) -> Review | None:
        found = await self._load_deal(table, number)
        deal, chosen = found.dealt.deal, found.made_by[person]
        made = [*coach.decisions(deal, deal.moves[chosen[0]].seat, {*chosen})] if chosen else []
        mistakes = None
        with suppress(TimeoutError):
            async with asyncio.timeout(REVIEW_SECONDS):
                mistakes = (
                    await self._worker.run(partial(coach.review, made, table)) if made else []
                )
        return None if mistakes is None else Review(len(made), mistakes[:MOST_MISTAKES])
