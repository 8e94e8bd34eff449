"""Keeps a group up to date with its table: a page at a time, in order, skipping no play."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from telegram import Chat
from telegram.error import BadRequest, Forbidden

from bot.chat.api.errors import message_is_gone, says, topic_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.burial import Burial
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.pages import Pages
from bot.chat.screens.account import FinishedTricks
from bot.chat.screens.group import GroupScreens
from bot.services.values import Closing, Group, GroupPosting, Page
from bot.tables import DealView, TableView

UNHURRIED_SECONDS = 12  # while every player is at the card table
UNFOLDED_SECONDS = 60
NOTICE_SECONDS = 30
REPLYING_SECONDS = 30  # how long a reply may have been in the writing when its message went
MOST_EARLIER_IDS = 8


@dataclass(eq=False, slots=True)
class GroupMessage:
    """The job that writes one table's story to its group."""

    _context: Context
    _view: TableView
    _posting: GroupPosting
    _on_done: Callable[[], None]
    _repliers: set[int] = field(default_factory=set)
    _burial: Burial = field(init=False)
    _being_read: set[int] = field(default_factory=set)  # notices that are not yet to be deleted
    # A group that changes its id has two queues for a moment.
    _lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    _past_deal: DealView | None = None
    _finished_tricks: FinishedTricks = field(default_factory=FinishedTricks)
    _repost: bool = False
    _moved_unchanged: bool = False  # a table where nothing happens does not chase the talk
    _replies_lost_until: float = 0
    _done: bool = False
    _fallback_topic: int | None = None
    _heard_in: int | None = None
    _deferred: asyncio.TimerHandle | None = None
    _unfolded: asyncio.TimerHandle | None = None
    name: str = ""
    urgency = Urgency.TABLE

    def __post_init__(self) -> None:
        self.name = f"table {self._view.id}: the group's message"
        self._burial = Burial(self._posting.message_id)

    @property
    def _group(self) -> Group:
        return self._context.services.groups[self._view.table.group_id or 0]

    def takes_reply(self, person: int, replied_to: int) -> bool:
        """Whether a player's text is for the table, as a reply to one of this deal's messages.

        Just after a move, a text that replies to nothing counts too, from one who replied before.
        """
        if self._was_sent_as(replied_to):
            self._repliers.add(person)
            return True
        return not replied_to and self.has_just_moved and person in self._repliers

    @property
    def has_just_moved(self) -> bool:
        """Whether a reply may come as plain talk, as the copy that it answered is gone."""
        return asyncio.get_running_loop().time() < self._replies_lost_until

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

    def saw_message(self, chat: Chat, topic: int | None, message_id: int) -> None:
        """Notes any message of the group, and moves the live one if that buries it."""
        if chat.id == self._posting.chat_id:
            self._burial.ids_run_on = chat.type == Chat.SUPERGROUP and not chat.is_forum
            if topic == self.topic:
                self._burial.heard(message_id)
            if self._is_buried and not self._moved_unchanged:
                self.schedule()

    def pressed_as_live(self, message_id: int) -> None:
        """Deletes a copy of the live message whose sending was never confirmed, if that is one."""
        if message_id > self._posting.deal_follows and not self._was_sent_as(message_id):
            self._save(spent=(*self._posting.spent, message_id))
            self.schedule()

    def clear_later(self, notice_id: int) -> None:
        """Deletes one of the bot's short answers when there has been time to read it."""

        def clear() -> None:
            self._being_read.discard(notice_id)
            self.schedule()

        if not self._done:
            self._being_read.add(notice_id)
            self._save(spent=(*self._posting.spent, notice_id))
            asyncio.get_running_loop().call_later(NOTICE_SECONDS, clear)

    def unfold(self, on: bool) -> None:
        """Shows the rest of a lobby's or a result's buttons for a while, or hides them."""
        self._fold()
        if on:
            loop = asyncio.get_running_loop()
            self._unfolded = loop.call_later(UNFOLDED_SECONDS, self.unfold, False)
        self.schedule()

    def notice(self, view: TableView) -> None:
        """Takes a new view. Mere play waits on an overloaded bot, or with all at the card table."""
        mere_play = view.playing and view.table is self._view.table
        present = view.table.players_present
        self._view = view
        # Spread out, or every group would fall due at once.
        wait = self._context.load.group_delay * (0.5 + view.id % 64 / 64)
        if present and all(person in view.looking for person in present):
            wait = max(wait, UNHURRIED_SECONDS)
        if mere_play and wait:
            self._defer(wait)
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
                self._burial = Burial(None)
                was = self._posting
                self._posting = GroupPosting(
                    was.page, was.deal, writer.chat_id, topic_lost=was.topic_lost
                )
            try:
                await self._delete_spent(writer)
                return writer.used or await self._catch_up(writer)
            except BadRequest as error:
                if topic_is_gone(error):
                    return self._try_another_topic()
                if not message_is_gone(error):
                    raise
                self._save(message_id=None)
            except Forbidden:
                if not self._view.table.closed:
                    self._repost = True  # the group will have talked on by the time we are back
                    raise
                self._finish()
                return False
            return True

    @property
    def _is_buried(self) -> bool:
        is_live = self._view.playing and not self._view.table.on_hold
        return bool(is_live) and self._burial.is_deep

    def _was_sent_as(self, message_id: int) -> bool:
        return message_id == self.message_id or message_id in self._posting.earlier_ids

    def _try_another_topic(self) -> bool:
        """Tries General, then where the bot was last addressed, then waits for the next change."""
        stranded = self._posting.topic_lost and self._posting.message_id is None
        self._save(message_id=None, topic_lost=True)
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

    def _fold(self) -> None:
        if self._unfolded:
            self._unfolded.cancel()
        self._unfolded = None

    async def _delete_spent(self, writer: ChatWriter) -> None:
        """Each is forgotten only once it has gone, so that a fault or a crash leaves none."""
        for spent in {*self._posting.spent} - self._being_read:
            try:
                await writer.delete(spent)
            except BadRequest as error:
                if says(error, "can't be deleted") and self._was_sent_as(spent):  # after two days
                    t = self._context.presenter.language_for(None, self._group)
                    await _edit_if_there(writer, spent, Screen(t("table-moved")))
            if self._was_sent_as(spent):
                self._replies_lost_until = asyncio.get_running_loop().time() + REPLYING_SECONDS
            self._save(spent=tuple(other for other in self._posting.spent if other != spent))
            if writer.used:
                return

    async def _catch_up(self, writer: ChatWriter) -> bool:
        while not writer.used:
            pages, page = await self._pages(), self._posting.page
            if following := pages.after(page):
                await self._write_last_word(writer, pages.screen(page))
                self._turn_to(*following)
                continue
            moved = await self._write(writer, pages.screen(page))
            if page is Page.CLOSING:
                self._finish()
            return moved  # the old copy goes at the next step, so a reply on its way finds it
        return True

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
        unfolded = self._unfolded is not None
        screens = GroupScreens(
            roster, view.table, self._context.links, view.said, unfolded, self._finished_tricks
        )
        return Pages(screens, self._group, number, deal.public if deal else None)

    async def _write(self, writer: ChatWriter, screen: Screen) -> bool:
        """Brings the newest page up to date, and returns whether that moved it."""
        old, digest = self.message_id, screen.digest
        changed = digest != self._posting.digest
        buried = self._is_buried and (changed or not self._moved_unchanged)
        if old is None or self._repost or buried:
            await self._send(writer, screen)
            self._moved_unchanged = not changed
            return old is not None
        if changed:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await writer.edit(old, screen)
            self._moved_unchanged = False
            self._save(digest=digest)
        return False

    async def _write_last_word(self, writer: ChatWriter, screen: Screen) -> None:
        """Leaves a page as the group's history keeps it, without the state and the buttons."""
        page, old = self._posting.page, self.message_id
        if old is None and page is not Page.LOBBY:
            await self._send(writer, screen)
        elif old and screen.digest != self._posting.digest:
            if page is Page.TRICKS:  # it has plays to add, so it is sent again if it has gone
                await writer.edit(old, screen)
            else:
                await _edit_if_there(writer, old, screen)

    async def _send(self, writer: ChatWriter, screen: Screen) -> None:
        old = self.message_id
        silent = old is not None or self._posting.page in (Page.OPENING, Page.TRICKS)
        silent |= self._view.table.closed is Closing.EXPIRED
        message_id = await writer.send(screen, self.topic, silent=silent)
        self._repost = False
        self._burial.sent(message_id)
        # A press on the new copy may have come before its id did.
        spent = tuple(each for each in (*self._posting.spent, old) if each and each != message_id)
        self._save(
            message_id=message_id, digest=screen.digest, earlier_ids=self._ids_so_far(), spent=spent
        )
        await self._context.services.postings.flush()

    def _turn_to(self, page: Page, deal: int) -> None:
        self._fold()
        self._finished_tricks = FinishedTricks()
        earlier, follows = self._ids_so_far(), self._posting.deal_follows
        if page is Page.OPENING:  # a remark on the last deal is no move in this one
            earlier, follows = (), max((follows, *earlier))
        self._save(
            page=page,
            deal=deal,
            message_id=None,
            digest=0,
            earlier_ids=earlier,
            deal_follows=follows,
        )

    def _ids_so_far(self) -> tuple[int, ...]:
        return (*self._posting.earlier_ids, *filter(None, [self.message_id]))[-MOST_EARLIER_IDS:]

    def _save(self, **changes: Any) -> None:
        self._posting = replace(self._posting, **changes)
        self._context.services.postings.save(self._view.id, self._posting)

    def _finish(self) -> None:
        if self._posting.spent:
            self._context.scheduler.delete(self._group.chat_id, *self._posting.spent)
        self._done = True
        self._on_done()


async def _edit_if_there(writer: ChatWriter, message_id: int, screen: Screen) -> None:
    try:
        await writer.edit(message_id, screen)
    except BadRequest as error:
        if not (message_is_gone(error) or topic_is_gone(error)):
            raise
