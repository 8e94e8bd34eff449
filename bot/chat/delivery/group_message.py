"""Keeps a group up to date with its table: a page at a time, in order, skipping no play."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from telegram.error import BadRequest, Forbidden

from bot.chat.api.errors import message_is_gone, topic_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.pages import Pages
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.links import Links
from bot.chat.screens.group import GroupScreens
from bot.directory import Directory
from bot.load import Load, Shed
from bot.tables import DealView, Tables, TableView
from storage import postings
from storage.documents.group import Group
from storage.documents.postings import GroupPosting, Page
from storage.writer import Writer

UNHURRIED_SECONDS, OVERLOADED_SECONDS = 15, 45


class GroupMessage:
    urgency = Urgency.TABLE

    def __init__(
        self,
        view: TableView,
        posting: GroupPosting,
        tables: Tables,
        directory: Directory,
        scheduler: ChatScheduler,
        database: Writer,
        links: Links,
        load: Load,
        on_done: Callable[[], None],
    ) -> None:
        self.name = f"table {view.id}: the group's message"
        self._view = view
        self._posting = posting
        self._tables = tables
        self._directory = directory
        self._scheduler = scheduler
        self._database = database
        self._links = links
        self._load = load
        self._on_done = on_done
        self._behind: DealView | None = None
        self._repost = False
        self._done = False
        self._refuge: int | None = None
        self._heard_in: int | None = None
        self._deferred: asyncio.TimerHandle | None = None
        self.recent_ids = deque([posting.message_id], maxlen=3)
        """A reply may be under way when the next trick gets its message."""
        self._lock = asyncio.Lock()  # a group that changes its id has two queues for a moment

    @property
    def _group(self) -> Group:
        group = self._directory.group_of(self._view.table)
        assert group is not None
        return group

    @property
    def topic(self) -> int | None:
        return self._refuge if self._posting.topic_lost else self._view.table.topic

    @property
    def message_id(self) -> int | None:
        return self._posting.message_id

    def heard_in(self, topic: int | None) -> None:
        """Someone has addressed the bot there, so a table with nowhere to write can go there."""
        self._heard_in = topic
        if self._posting.topic_lost and self._posting.message_id is None:
            self._refuge = topic
            self.schedule()

    def notice(self, view: TableView) -> None:
        """Mere play can wait while the bot is behind, or every player is at the card table."""
        mere_play, voters = view.playing and view.table is self._view.table, view.table.voters
        self._view = view
        if mere_play and self._load.sheds(Shed.GROUP_UPDATES):
            # Spread out, or every group would fall due at once.
            self._defer(OVERLOADED_SECONDS * (0.5 + view.id % 64 / 64))
        elif mere_play and voters and all(person in view.looking for person in voters):
            self._defer(UNHURRIED_SECONDS)
        else:
            self.schedule()

    def schedule(self, *, repost: bool = False) -> None:
        if self._deferred:
            self._deferred.cancel()
            self._deferred = None
        self._repost |= repost
        self._scheduler.post(self._group.chat_id, self, self)

    async def step(self, writer: ChatWriter) -> bool:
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
        """General, and then where the bot was last addressed. Failing that, the next change."""
        stranded = self._posting.topic_lost and self._posting.message_id is None
        self._save(replace(self._posting, message_id=None, topic_lost=True))
        if not stranded:
            return True
        if self._refuge != self._heard_in:
            self._refuge = self._heard_in
            return True
        self._refuge = self._heard_in = None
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
        if number and self._behind and self._behind.number == number:
            deal = self._behind
        elif number:
            deal = await self._tables.deal_of(view, number)
        self._behind = deal if number < view.table.deals else None
        t = self._directory.speaking_to(None, self._group)
        roster = await self._directory.roster(
            t, self._group.id, view.table.named, deal.owners if deal else ()
        )
        screens = GroupScreens(roster, view.table, self._links, view.said)
        return Pages(screens, self._group, deal.public if deal else None)

    async def _write(self, writer: ChatWriter, posting: GroupPosting, screen: Screen) -> None:
        old, digest = posting.message_id, screen.digest
        if old is None or self._repost:
            message_id = await writer.send(screen, self.topic, silent=posting.page is Page.TRICKS)
            self._repost = False
            self.recent_ids.append(message_id)
            posting = replace(posting, message_id=message_id)
            if old is not None:
                self._scheduler.delete(writer.chat_id, old)
        elif digest != posting.digest:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await writer.edit(old, screen)
        else:
            return
        if posting.page in (Page.RESULT, Page.CLOSING) and posting.trick_messages:
            self._scheduler.delete(writer.chat_id, *posting.trick_messages)
            posting = replace(posting, trick_messages=())
        self._save(replace(posting, digest=digest))

    def _turn_to(self, following: GroupPosting, last_word: Screen | None) -> None:
        """`last_word` takes the buttons off the page left behind, when the chat has time."""
        left = self._posting
        spent = left.trick_messages
        if left.message_id and left.page is Page.TRICKS and self._view.table.settings.quiet:
            spent = (*spent, left.message_id)
        if left.message_id and last_word and last_word.digest != left.digest:
            tidy = Reply(last_word, replaces=left.message_id, urgency=Urgency.TIDY, name=self.name)
            self._scheduler.post(self._group.chat_id, left.message_id, tidy)
        self._save(
            replace(
                following, chat_id=left.chat_id, topic_lost=left.topic_lost, trick_messages=spent
            )
        )

    def _save(self, posting: GroupPosting) -> None:
        self._posting = posting
        self._database.note(postings.save(self._view.id, postings.GROUP_READER, posting))

    def _finish(self) -> None:
        self._done = True
        self._on_done()
