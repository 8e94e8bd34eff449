"""A booked game as its group sees it, and the private messages that call people to a game."""

from bot.chat import buttons
from bot.chat.api.screen import SUCCESS, Button, Screen
from bot.chat.screens.layout import with_names_whole
from bot.services.booking_clock import MOST_UNATTENDED, REMINDER_MINUTES
from bot.services.values import Booking, BookingStage, Notice, NoticeKind
from bot.tables import Table
from bot.wording.bookings import game_text, when_text
from bot.wording.roster import Roster
from bot.wording.terms import rules_name
from bot.wording.text import lines, paragraphs
from bot.wording.translator import Translator
from engine.moves import SEATS


def booking_screen(roster: Roster, booking: Booking, table: Table | None) -> Screen:
    """Draws the group's one message about a booking. `table` is the one that it has open."""
    t, plan, number = roster.t, booking.plan, booking.number
    coming = t("book-coming", count=len(booking.coming), names=roster.named(booking.coming))
    beyond = t("book-beyond-five") if len(booking.coming) > len(SEATS) else None
    rows = []
    if booking.is_ahead:
        state = lines(beyond, t("book-ahead", minutes=REMINDER_MINUTES))
        yes, no = (buttons.AnswerBooking(booking.group_id, number, each) for each in (True, False))
        rows = [[Button(t("book-yes"), yes.data, style=SUCCESS), Button(t("book-no"), no.data)]]
    else:
        state = t(f"book-{booking.stage}", count=MOST_UNATTENDED)
    if booking.stage is BookingStage.TABLE_TAKEN and table:
        rows = [[Button(t("button-queue"), buttons.Join(table.id).data)]]
    if booking.stands:
        rows.append([Button(t("book-change"), buttons.ChangeBooking(number).data)])
    text = paragraphs(
        lines(t("book-title"), when_text(t, plan), game_text(t, plan)),
        coming if booking.coming else t("book-nobody") if booking.is_ahead else None,
        state,
    )
    return Screen(with_names_whole(text, roster.names), rows)


def notice_screen(
    t: Translator, notice: Notice, title: str, booking: Booking | None, table: Table | None
) -> Screen | None:
    """Draws a private notice, or returns None if it no longer holds."""
    if notice.kind in (NoticeKind.OPENED, NoticeKind.TABLE_TAKEN):
        if table is None or table.expects(notice.person):
            return None
        label = t("button-sit" if table.has_room else "button-queue-for-table")
        rows = [[Button(label, buttons.Join(table.id).data, style=SUCCESS)]]
        if notice.kind is NoticeKind.OPENED:
            stop = buttons.StopNotices(notice.group_id)
            rows.append([Button(t("button-stop-notices"), stop.data)])
        told = t(f"notice-{notice.kind}", title=title, rules=rules_name(t, table.rules))
        return Screen(told, rows)
    if notice.kind is NoticeKind.CANCELLED:
        return Screen(t("notice-cancelled", title=title))
    if not (booking and booking.is_ahead and notice.person in booking.coming):
        return None
    plan, decline = booking.plan, buttons.AnswerBooking(booking.group_id, booking.number, False)
    text = lines(t(f"notice-{notice.kind}", title=title), when_text(t, plan), game_text(t, plan))
    return Screen(text, [[Button(t("button-cannot-come"), decline.data)]])
