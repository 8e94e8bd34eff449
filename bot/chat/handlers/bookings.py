"""Getting people to a game: `/book` and `/notify`."""

from datetime import date, time

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.delivery.booking_message import show_booking
from bot.chat.handlers.arguments import chosen_rules, switch
from bot.chat.handlers.request import Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens.booking_draft import DraftPage, DraftScreens, draft_of, plan_of
from bot.chat.screens.guide import private_chat_row
from bot.services.notices import HOURS_BETWEEN_NOTICES
from bot.services.values import Plan
from bot.tables import LONGEST_MATCH, Reason, Refusal
from bot.wording.rules import split_length
from engine import RULE_SETS

_NEAR_DAYS = 400  # a draft's day may be made up, and only a near one can be put into words


@command("book")
async def plan_game(request: Request) -> None:
    """Shows the group's planned game again, or starts drawing one up."""
    group, bookings = request.group, request.services.bookings
    if (booking := bookings.of(group.id)) and booking.stands:
        show_booking(request.context, booking, repost=True)
        return
    typed, length = split_length(request.typed)
    if length is not None and not 1 <= length <= LONGEST_MATCH:
        raise Refusal(Reason.MATCH_LENGTH)
    usual = await request.services.groups.usual_rules(group)
    rules, today = chosen_rules(request, typed, usual), _today(request)
    plan = Plan(today, time(), group.time_zone, rules, length)
    _show_draft(request, draft_of(plan, DraftPage.DAY), in_place=False)


@button(buttons.DraftBooking)
async def turn_page(request: Request, pressed: buttons.DraftBooking) -> None:
    """Shows the draft's next page."""
    _plan(request, pressed)
    _show_draft(request, pressed, in_place=True)


@button(buttons.ChangeBooking)
async def change(request: Request, pressed: buttons.ChangeBooking) -> None:
    """Opens a draft of the booking, for someone who may change it."""
    booking = await request.services.bookings.to_change(
        request.asker, request.group, pressed.number
    )
    plan = booking.plan if booking.is_ahead else booking.plan.a_week_on()
    _show_draft(request, draft_of(plan, DraftPage.PLAN, booking.number), in_place=False)


@button(buttons.Book)
async def book(request: Request, pressed: buttons.Book) -> None:
    """Books or changes the game, whose own message then takes the draft's place."""
    bookings, asked, plan = (
        request.services.bookings,
        (request.asker, request.group),
        _plan(request, pressed),
    )
    if pressed.changes:
        await bookings.change(*asked, pressed.changes, plan)
    else:
        await bookings.book(*asked, plan, request.topic)
        _acknowledge_coming(request)
    await drop_draft(request)


@button(buttons.CancelBooking)
async def cancel(request: Request, pressed: buttons.CancelBooking) -> None:
    """Cancels the booking, and says so in the draft's place."""
    await request.services.bookings.cancel(request.asker, request.group, pressed.number)
    request.reply("book", Screen(request.t("book-is-cancelled")), in_place=True)


@button(buttons.DropDraft)
async def drop_draft(request: Request, _: buttons.DropDraft | None = None) -> None:
    """Deletes the draft's message."""
    if request.pressed_in:
        request.context.scheduler.delete(request.group.chat_id, request.pressed_in)


@button(buttons.AnswerBooking)
async def answer(request: Request, pressed: buttons.AnswerBooking) -> None:
    """Notes whether the presser will come."""
    asked = request.asker, pressed.group, pressed.number
    await request.services.bookings.answer(*asked, coming=pressed.coming)
    if pressed.coming:
        _acknowledge_coming(request)
    else:
        request.tell("book-you-are-not-coming")


@command("notify")
async def set_notified(request: Request) -> None:
    """Turns the messages about the group's new tables on or off."""
    group, wanted = request.group, switch(request) is not False
    await request.services.notices.subscribe(request.asker, group.id, wanted=wanted)
    if wanted and not request.asker.person.reachable:
        request.tell("notify-needs-chat", keyboard=[private_chat_row(request.t, request.links)])
    else:
        request.tell("notify-on" if wanted else "notify-off", count=HOURS_BETWEEN_NOTICES)


@button(buttons.StopNotices)
async def stop_notices(request: Request, pressed: buttons.StopNotices) -> None:
    """Turns those messages off, from one of them."""
    await request.services.notices.subscribe(request.asker, pressed.group, wanted=False)
    request.tell("notify-off")


def _acknowledge_coming(request: Request) -> None:
    """Someone the bot cannot write to is led to the private chat, or they would get no reminder."""
    if request.asker.person.reachable:
        request.tell("book-you-are-coming")
    else:
        request.pop_up(url=request.links.private_chat(buttons.AwaitReminder()))


def _today(request: Request) -> date:
    return date.fromisoformat(request.group.day_at(request.services.bookings.now()))


def _plan(request: Request, draft: buttons.DraftBooking) -> Plan:
    is_near = abs(draft.day - _today(request).toordinal()) < _NEAR_DAYS
    if not (is_near and draft.minute < 24 * 60 and draft.rules in RULE_SETS):
        raise Refusal(Reason.OUT_OF_DATE)
    return plan_of(draft, request.group)


def _show_draft(request: Request, draft: buttons.DraftBooking, *, in_place: bool) -> None:
    screens = DraftScreens(request.t, request.group, draft, request.services.bookings.now())
    request.reply("book", screens.screen(), in_place=in_place)
