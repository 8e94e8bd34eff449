"""Keeps a group up to date with its table: a page at a time, in order, skipping no play."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.botapi.failures import MessageGone, TopicGone, Unreachable
from bot.botapi.screen import Screen
from bot.courier.errand import Pen, Urgency
from bot.courier.office import Office
from bot.courier.pages import Pages
from bot.courier.replies import Reply
from bot.i18n import speaking_to
from bot.screens.board import Board
from bot.tables.host import TableHost
from engine import public_view
from storage import tables
from storage.deals import TableDeal
from storage.documents import BoardPosting, Group, Page


class BoardErrand:
    urgency = Urgency.TABLE

    def __init__(
        self,
        office: Office,
        host: TableHost,
        group_id: int,
        posting: BoardPosting,
        on_done: Callable[[], None],
    ) -> None:
        self.name = f"table {host.id}: the group's message"
        self._office = office
        self._host = host
        self._group_id = group_id
        self._posting = posting
        self._on_done = on_done
        self._behind: TableDeal | None = None
        self._repost = False
        self._done = False
        self._lock = asyncio.Lock()  # a group that changes its id has two lanes for a moment

    @property
    def _group(self) -> Group:
        return self._office.groups[self._group_id]

    def nudge(self, *, repost: bool = False) -> None:
        self._repost |= repost
        self._office.courier.post(self._group.chat_id, self, self)

    async def step(self, pen: Pen) -> bool:
        async with self._lock:
            if self._done:
                return False
            if pen.chat_id != self._group.chat_id:
                self.nudge()
                return False
            if self._posting.chat_id != pen.chat_id:
                self._posting = replace(
                    self._posting, chat_id=pen.chat_id, message_id=None, trick_messages=()
                )
            try:
                return await self._catch_up(pen)
            except MessageGone:
                self._save(replace(self._posting, message_id=None))
            except TopicGone:
                if self._posting.topic_lost and self._posting.message_id is None:
                    raise Unreachable("the General topic is closed") from None
                self._save(replace(self._posting, message_id=None, topic_lost=True))
            except Unreachable:
                if not self._host.state.table.closed:
                    self._repost = True  # the group will have talked on by the time we are back
                    raise
                self._finish()
                return False
            return True

    async def _catch_up(self, pen: Pen) -> bool:
        while True:
            pages = await self._pages()
            posting = pages.filled(self._posting)
            following = pages.after(posting)
            screen = pages.screen(posting, live=following is None)
            if following is None:
                await self._write(pen, pages.shown(posting), screen)
                if posting.page is Page.CLOSING:
                    self._finish()
                return False
            if not pages.is_told(posting):
                self._repost = False
                await self._write(pen, pages.shown(posting), screen)
                self._turn_to(following, None)
                return True
            self._turn_to(following, screen)

    async def _pages(self) -> Pages:
        office, number = self._office, self._posting.deal
        state = self._host.state
        deal = None
        if number and self._behind and self._behind.number == number:
            deal = self._behind
        elif number:
            deal = await office.deal(state, number)
        self._behind = deal if number < state.table.deals else None
        t = speaking_to(None, self._group, office.default_language)
        cast = await office.cast(t, state.table, deal.owners if deal else ())
        view = public_view(deal.deal) if deal else None
        return Pages(Board(cast, state.table, office.username), self._group, view)

    async def _write(self, pen: Pen, posting: BoardPosting, screen: Screen) -> None:
        old, digest = posting.message_id, screen.digest
        if old is None or self._repost:
            topic = None if posting.topic_lost else self._host.state.table.topic
            message_id = await pen.send(screen, topic, silent=posting.page is Page.TRICKS)
            self._repost = False
            posting = replace(posting, message_id=message_id)
            if old is not None:
                self._office.courier.delete(pen.chat_id, old)
        elif digest != posting.digest:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await pen.edit(old, screen)
        else:
            return
        if posting.page in (Page.RESULT, Page.CLOSING) and posting.trick_messages:
            self._office.courier.delete(pen.chat_id, *posting.trick_messages)
            posting = replace(posting, trick_messages=())
        self._save(replace(posting, digest=digest))

    def _turn_to(self, following: BoardPosting, last_word: Screen | None) -> None:
        """`last_word` takes the buttons off the page left behind, when the chat has time."""
        left = self._posting
        spent = left.trick_messages
        if left.message_id and left.page is Page.TRICKS and self._host.state.table.manners.quiet:
            spent = (*spent, left.message_id)
        if left.message_id and last_word and last_word.digest != left.digest:
            tidy = Reply(last_word, replaces=left.message_id, urgency=Urgency.TIDY, name=self.name)
            self._office.courier.post(self._group.chat_id, left.message_id, tidy)
        self._save(
            replace(
                following, chat_id=left.chat_id, topic_lost=left.topic_lost, trick_messages=spent
            )
        )

    def _save(self, posting: BoardPosting) -> None:
        self._posting = posting
        write = tables.save_posting(self._host.id, tables.GROUP_READER, posting)
        self._office.database.writer.note(write)

    def _finish(self) -> None:
        self._done = True
        self._on_done()
