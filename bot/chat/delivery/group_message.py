"""Keeps a group up to date with its table: a page at a time, in order, skipping no play."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from telegram.error import BadRequest, Forbidden

from bot.chat.api.errors import message_is_gone, topic_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.pages import Pages
from bot.chat.delivery.replies import Reply
from bot.chat.screens.group import GroupScreens
from bot.load import Shed
from bot.services.values import Group, GroupPosting, Page
from bot.tables import DealView, TableView

UNHURRIED_SECONDS, OVERLOADED_SECONDS = 15, 45


@dataclass(eq=False, slots=True)
class GroupMessage:
    """The job that writes one table's story to its group."""

    _context: Context
    _view: TableView
    _posting: GroupPosting
    _on_done: Callable[[], None]
    # A reply may be under way when the next trick gets its message.
    _earlier_ids: deque[int | None] = field(default_factory=lambda: deque(maxlen=3))
    # A group that changes its id has two queues for a moment.
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _past_deal: DealView | None = None
    _repost: bool = False
    _done: bool = False
    _fallback_topic: int | None = None
    _heard_in: int | None = None
    _deferred: asyncio.TimerHandle | None = None
    name: str = ""
    urgency = Urgency.TABLE

    def __post_init__(self) -> None:
        self.name = f"table {self._view.id}: the group's message"
        self._earlier_ids.append(self._posting.message_id)

    @property
    def _group(self) -> Group:
        return self._context.services.groups[self._view.table.group_id or 0]

    def was_sent_as(self, message_id: int) -> bool:
        """Whether that message is one of the last few that told the group about the table."""
        return message_id in self._earlier_ids

    @property
    def topic(self) -> int | None:
        """The forum topic in which the table is shown."""
        return self._fallback_topic if self._posting.topic_lost else self._view.table.topic

    @property
    def message_id(self) -> int | None:
        """The id of the table's newest message, once it is sent."""
        return self._posting.message_id

    def heard_in(self, topic: int | None) -> None:
        """Notes where the bot was addressed, so that a table with nowhere to write can go there."""
        self._heard_in = topic
        if self._posting.topic_lost and self._posting.message_id is None:
            self._fallback_topic = topic
            self.schedule()

    def notice(self, view: TableView) -> None:
        """Takes a new view. Mere play waits if the bot is behind, or all are at the card table."""
        mere_play = view.playing and view.table is self._view.table
        present = view.table.players_present
        self._view = view
        if mere_play and self._context.load.sheds(Shed.GROUP_UPDATES):
            # Spread out, or every group would fall due at once.
            self._defer(OVERLOADED_SECONDS * (0.5 + view.id % 64 / 64))
        elif mere_play and present and all(person in view.looking for person in present):
            self._defer(UNHURRIED_SECONDS)
        else:
            self.schedule()

    def schedule(self, *, repost: bool = False) -> None:
        """Queues a write, which with `repost` moves the message to the foot of the chat."""
        if self._deferred:
            self._deferred.cancel()
            self._deferred = None
        self._repost |= repost
        self._context.scheduler.post(self._group.chat_id, self, self)

    async def step(self, writer: ChatWriter) -> bool:
        """Makes one write towards the present view, and returns whether more are needed."""
        async with self._lock:
            if self._done:
                return False
            if writer.chat_id != self._group.chat_id:
                self.schedule()
                return False
            if self._posting.chat_id != writer.chat_id:
                self._posting = replace(
                    self._posting, chat_id=writer.chat_id, message_id=None, trick_messages=()
                )
            try:
                return await self._catch_up(writer)
            except BadRequest as error:
                if topic_is_gone(error):
                    return self._try_another_topic()
                if not message_is_gone(error):
                    raise
                self._save(replace(self._posting, message_id=None))
            except Forbidden:
                if not self._view.table.closed:
                    self._repost = True  # the group will have talked on by the time we are back
                    raise
                self._finish()
                return False
            return True

    def _try_another_topic(self) -> bool:
        """Tries General, then where the bot was last addressed, then waits for the next change."""
        stranded = self._posting.topic_lost and self._posting.message_id is None
        self._save(replace(self._posting, message_id=None, topic_lost=True))
        if not stranded:
            return True
        if self._fallback_topic != self._heard_in:
            self._fallback_topic = self._heard_in
            return True
        self._fallback_topic = self._heard_in = None
        if self._view.table.closed:
            self._finish()
        return False

    def _defer(self, seconds: float) -> None:
        if self._deferred is None:
            self._deferred = asyncio.get_running_loop().call_later(seconds, self.schedule)

    async def _catch_up(self, writer: ChatWriter) -> bool:
        while True:
            pages = await self._pages()
            posting = pages.filled(self._posting)
            following = pages.after(posting)
            screen = pages.screen(posting, live=following is None)
            if following is None:
                await self._write(writer, pages.shown(posting), screen)
                if posting.page is Page.CLOSING:
                    self._finish()
                return False
            if not pages.is_told(posting):
                self._repost = False
                await self._write(writer, pages.shown(posting), screen)
                self._turn_to(following, None)
                return True
            self._turn_to(following, screen)

    async def _pages(self) -> Pages:
        view, number = self._view, self._posting.deal
        deal = None
        if number and self._past_deal and self._past_deal.number == number:
            deal = self._past_deal
        elif number:
            deal = await self._context.services.tables.deal_of(view, number)
        self._past_deal = deal if number < view.table.deals else None
        t = self._context.presenter.language_for(None, self._group)
        roster = await self._context.presenter.roster(
            t, self._group.id, view.table.named, deal.owners if deal else ()
        )
        screens = GroupScreens(roster, view.table, self._context.links, view.said)
        return Pages(screens, self._group, deal.public if deal else None)

    async def _write(self, writer: ChatWriter, posting: GroupPosting, screen: Screen) -> None:
        old, digest = posting.message_id, screen.digest
        if old is None or self._repost:
            message_id = await writer.send(screen, self.topic, silent=posting.page is Page.TRICKS)
            self._repost = False
            self._earlier_ids.append(message_id)
            posting = replace(posting, message_id=message_id)
            if old is not None:
                self._context.scheduler.delete(writer.chat_id, old)
        elif digest != posting.digest:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await writer.edit(old, screen)
        else:
            return
        if posting.page in (Page.RESULT, Page.CLOSING) and posting.trick_messages:
            self._context.scheduler.delete(writer.chat_id, *posting.trick_messages)
            posting = replace(posting, trick_messages=())
        self._save(replace(posting, digest=digest))

    def _turn_to(self, following: GroupPosting, last_word: Screen | None) -> None:
        """Starts the next page, and has `last_word` take the buttons off the one left behind."""
        left = self._posting
        spent = left.trick_messages
        if left.message_id and left.page is Page.TRICKS and self._view.table.settings.quiet:
            spent = (*spent, left.message_id)
        if left.message_id and last_word and last_word.digest != left.digest:
            tidy = Reply(last_word, replaces=left.message_id, urgency=Urgency.TIDY, name=self.name)
            self._context.scheduler.post(self._group.chat_id, left.message_id, tidy)
        following = replace(following, chat_id=left.chat_id, topic_lost=left.topic_lost)
        self._save(replace(following, trick_messages=spent))

    def _save(self, posting: GroupPosting) -> None:
        self._posting = posting
        self._context.services.postings.save(self._view.id, posting)

    def _finish(self) -> None:
        self._done = True
        self._on_done()
