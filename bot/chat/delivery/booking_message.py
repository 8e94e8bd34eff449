"""Keeps a group's one message about its booked game up to date."""

from dataclasses import dataclass, replace

from telegram.error import BadRequest, Forbidden

from bot.chat.api.errors import message_is_gone, topic_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.replies import Reply
from bot.chat.screens.booking import booking_screen
from bot.services.values import Booking, BookingPosting

DELETABLE_SECONDS = 47 * 3600  # Telegram lets a bot delete its message for two days


def show_booking(context: Context, booking: Booking, *, repost: bool = False) -> None:
    """Queues a write of the group's message, which with `repost` moves it to the foot."""
    bookings, group = context.services.bookings, context.services.groups[booking.group_id]
    if repost:
        bookings.note_posting(group.id, replace(bookings.posting(group.id), announcements=-1))
    context.scheduler.post(group.chat_id, "booking", _BookingMessage(context, group.id))


@dataclass
class _BookingMessage:
    _context: Context
    _group_id: int
    _topic_lost: bool = False
    name = "a booking's message"
    urgency = Urgency.TABLE

    async def step(self, writer: ChatWriter) -> bool:
        services, presenter = self._context.services, self._context.presenter
        booking, group = services.bookings.of(self._group_id), services.groups[self._group_id]
        if booking is None or writer.chat_id != group.chat_id:
            return False
        view, t = services.tables.in_group(group.id), presenter.language_for(None, group)
        roster = await presenter.roster(t, group.id, booking.coming)
        screen = booking_screen(roster, booking, view.table if view else None)
        try:
            await self._write(writer, booking, screen)
        except Forbidden:
            return False  # its next change tries again
        except BadRequest as error:
            if topic_is_gone(error) and not self._topic_lost:
                self._topic_lost = True
            elif not message_is_gone(error):
                raise
            self._note(BookingPosting(booking.number))
            return True
        return False

    async def _write(self, writer: ChatWriter, booking: Booking, screen: Screen) -> None:
        bookings = self._context.services.bookings
        old = bookings.posting(self._group_id)
        shown = old.message_id if old.chat_id == writer.chat_id else None
        if shown and (old.number, old.announcements) == (booking.number, booking.announcements):
            if old.digest != screen.digest:
                await writer.edit(shown, screen)
                self._note(replace(bookings.posting(self._group_id), digest=screen.digest))
        elif booking.stands:
            sent = await writer.send(screen, None if self._topic_lost else booking.topic)
            where = booking.number, booking.announcements, writer.chat_id, sent
            self._note(BookingPosting(*where, bookings.now(), screen.digest))
            if shown:
                self._withdraw(writer.chat_id, shown, old.sent_at)

    def _withdraw(self, chat_id: int, message_id: int, sent_at: float) -> None:
        context = self._context
        if context.services.bookings.now() - sent_at < DELETABLE_SECONDS:
            context.scheduler.delete(chat_id, message_id)
            return
        t = context.presenter.language_for(None, context.services.groups[self._group_id])
        tidy = Reply(Screen(t("book-moved")), replaces=message_id, urgency=Urgency.TIDY)
        context.scheduler.post(chat_id, message_id, tidy)

    def _note(self, posting: BookingPosting) -> None:
        self._context.services.bookings.note_posting(self._group_id, posting)
