"""Moves and labels that are typed: in private, or in the group as a reply to the table."""

from telegram import Message

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers import hand as taps
from bot.chat.handlers import seats
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import command
from bot.chat.intake.updates import replied_to
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import Focus
from bot.chat.typed.moves import NotAMove, is_a_move, is_for_a_hand, moves_meant, names_a_card
from bot.chat.typed.words import says
from bot.services.values import Presence
from bot.tables import Reason, Refusal, TableView, Turn
from bot.wording.prompts import move_text
from bot.wording.text import lines
from engine import Move, SeatView
from engine.risks import Risk, risks

MOST_CHOICES = 8


async def by_a_player(request: Request) -> bool:
    """Whether a reply in a group is from one of its table's people. Others' are left unread."""
    services, user = request.services, request.update.effective_user
    group = services.groups.find(request.chat_id)
    person = user and await services.people.find(user.id)
    view = group and services.tables.in_group(group.id)
    return bool(view and person and person.id in view.table.people)


def button_named(request: Request) -> tuple[int, Button] | None:
    """Returns the private button whose label was typed, after the id of its message."""
    message, slashed = request.message, request.command and not request.command.spoken
    if not (request.private and message) or message.edit_date or slashed:
        return None
    text, replied, views = message.text or "", replied_to(message), _hands(request)
    hands = sorted(request.hand_at(view.id).message_id or 0 for view in views)
    # The buttons of a hand that is neither the last shown nor replied to are out of mind.
    shown = [n for n in request.showing.messages(request.chat_id) if n not in hands[:-1]]
    for message_id in (replied, *(n for n in shown if n < message.message_id)):
        if button := request.showing.labelled(request.chat_id, message_id, text):
            kind = type(buttons.read_button(button.data or ""))
            is_a_step = kind in (buttons.MakeMove, buttons.OpenFolder, buttons.AskHint)
            if hands and is_for_a_hand(text) and (is_a_step or message_id < hands[-1]):
                return None
            return message_id, button
    return None


@command("pass", "ready", "play", "hint")
async def read(request: Request) -> None:
    """Reads a text, or a command that is a move's word, as the sender's answer at a table."""
    message, slashed = request.message, request.command
    assert message is not None
    text = f"{slashed.name} {slashed.argument}" if slashed else message.text or ""
    request.command, request.typed = None, ""  # so that whatever is said of it is private
    if request.private:
        await _in_private(request, message, text)
    else:
        await _in_group(request, message, text, slashed is not None)


async def _in_private(request: Request, message: Message, text: str) -> None:
    """The text is for the hand that it replies to, or else for the one shown last."""
    if await _switches_autoplay(request, text):
        return
    person, views = request.asker.id, _hands(request)
    if not views:
        raise Declined("unknown-command")
    named = [view for view in views if request.hand_at(view.id).message_id == replied_to(message)]
    latest = request.messages.shown_last(named or views, person)
    # A table that nobody shares can wait unseen for hours, so only being shown last selects it.
    meant = named or [view for view in views if view is latest or view.table.IS_SHARED]
    due = [(view, turn) for view in meant if (turn := view.turn_of(person))]
    in_time = [each for each in due if _in_time(request, message, *each)]
    if (turn := latest.turn_of(person)) and await _confirms(request, message, text, latest, turn):
        return
    if not is_for_a_hand(text):
        raise Declined("unknown-command")
    if says(text, "typed-yes", "typed-no") and not is_a_move(text):
        raise Declined("typed-nothing-asked")
    if message.edit_date and not (due := in_time):
        raise Declined("typed-edit-too-late")
    if not due and latest.table.people[person].presence in (Presence.AUTO, Presence.AWAY):
        raise Declined("typed-on-autoplay")
    if not due:
        raise Refusal(Reason.NOT_YOUR_TURN)
    if says(text, "typed-hint"):
        for view, turn in due:
            await taps.hint(request, buttons.AskHint(view.id, turn))
    elif len(due) > 1 or due[0][0] is not latest:
        _ask_which_table(request, text, due)
    elif not in_time:
        raise Declined("typed-too-early")
    else:
        await _play(request, text, *due[0])


async def _in_group(request: Request, message: Message, text: str, slashed: bool) -> None:
    """Only a player's reply to the table counts, and one who is due always hears if it did not."""
    view, person = request.about, request.asker.sender
    if not (view and person and person.id in view.table.people):
        return
    table_message, replied = request.messages.in_group(view.id), replied_to(message)
    to_table = slashed or (table_message and table_message.takes_reply(person.id, replied))
    if to_table and await _switches_autoplay(request, text):
        return
    turn = view.due_turn_of(person.id) if person.id in view.table.players_present else None
    if turn is None:
        if to_table and not view.playing and _is_ready(message, text, view, person.id):
            await seats.play_again(request, buttons.PlayAgain(view.id, view.table.deals))
        elif slashed or says(text, "typed-hint"):
            raise Refusal(Reason.NOT_YOUR_TURN)
    elif not to_table:
        if is_for_a_hand(text):
            raise Declined("typed-not-to-table")
    elif not _in_time(request, message, view, turn) and is_for_a_hand(text):
        raise Declined("typed-edit-too-late" if message.edit_date else "typed-too-early")
    elif says(text, "typed-hint"):
        await taps.hint(request, buttons.AskHint(view.id, turn))
    elif not await _confirms(request, message, text, view, turn):
        if not is_a_move(text):
            raise Declined("typed-not-played")
        await _play(request, text, view, turn)


def _is_ready(message: Message, text: str, view: TableView, person: int) -> bool:
    """Whether someone whom a match awaits says so, and not by editing an old message."""
    return person in view.table.not_ready and not message.edit_date and says(text, "typed-ready")


def _hands(request: Request) -> list[TableView]:
    person = request.asker.id
    return [view for view in request.services.tables.of_person(person) if view.hand_of(person)]


async def _switches_autoplay(request: Request, text: str) -> bool:
    on = says(text, "typed-auto-on")
    if not (on or says(text, "typed-auto-off")) or request.update.edited_message:
        return False
    await taps.switch_autoplay(request, on)
    return True


def _in_time(request: Request, message: Message, view: TableView, turn: Turn) -> bool:
    """Whether the message was first sent during this turn, which is noted in case it is edited."""
    hand, key = request.hand_at(view.id), (message.chat_id, message.message_id)
    if not message.edit_date:
        if request.private and (prompt := hand.prompted_since(turn)):
            in_time = message.message_id > prompt
        else:
            could_see = not request.private or request.asker.id in view.looking
            in_time = could_see and message.date.timestamp() >= int(hand.typing.since)
        if in_time:
            hand.typing.messages.add(key)
    return key in hand.typing.messages


async def _confirms(
    request: Request, message: Message, text: str, view: TableView, turn: Turn
) -> bool:
    """Takes a yes or a no, if the hand was already asking about a move, and nothing since."""
    hand, chat_id = request.hand_at(view.id), request.asker.person.telegram_id or 0
    move, cards, asked_in = hand.selected(turn), view.hand_of(request.asker.id), hand.message_id
    if not (move and cards and asked_in):
        return False
    if says(text, "typed-no"):
        hand.focus(turn, Focus())
        return True
    sure = buttons.ConfirmMove(view.id, turn, move_codes.encode(cards, move))
    if sure.data not in [button.data for button in request.showing.under(chat_id, asked_in)]:
        return False
    if request.private:
        answered = replied_to(message) or request.showing.messages(chat_id)[0]
        yes = answered == asked_in < message.message_id and says(text, "typed-yes", "typed-okay")
    else:
        yes = says(text, "typed-yes")
    if yes:
        await taps.move(request, sure)
    return yes


async def _play(request: Request, text: str, view: TableView, turn: Turn) -> None:
    t, play, asker = request.own_t, request.services.play, request.asker
    hand, shown = play.hand(asker, view.id, turn), request.hand_at(view.id)
    meant = moves_meant(t, text, hand)
    if shown.selected(turn):  # they have moved on, and a later yes must not find it
        shown.focus(turn, Focus())
    if isinstance(meant, NotAMove):
        request.reply_privately(Screen(meant.text))
    elif len(meant) > 1:
        rows = [[_button(move_text(t, hand, m), view, turn, hand, m)] for m in meant]
        shown.ask(request.reply_privately(Screen(t("typed-which-play"), rows[:MOST_CHOICES])))
    elif _needs_confirming(request, hand, meant[0]):
        shown.focus(turn, Focus(selected=meant[0]))
        shown.schedule(resend=True)
    else:
        any_suits = not names_a_card(text)
        await play.move(asker, view.id, turn, meant[0], confirmed=True, any_suits=any_suits)


def _ask_which_table(request: Request, text: str, due: list[tuple[TableView, Turn]]) -> None:
    t, rows, troubles = request.own_t, [], []
    for view, turn in due:
        hand = request.services.play.hand(request.asker, view.id, turn)
        meant, title = moves_meant(t, text, hand), request.presenter.title(t, view.table)
        if isinstance(meant, NotAMove):
            troubles.append(t("button-move-at", title=title, move=meant.text))
            continue
        for move in meant:
            label = t("button-move-at", title=title, move=move_text(t, hand, move))
            rows.append([_button(label, view, turn, hand, move)])
    asked = lines(t("typed-which-table") if rows else None, *troubles)
    question = request.reply_privately(Screen(asked, rows[:MOST_CHOICES]))
    for view, _ in due if rows else ():
        request.hand_at(view.id).ask(question)


def _needs_confirming(request: Request, hand: SeatView, move: Move) -> bool:
    """A reply in the group has given away already whatever it could reveal."""
    return any(request.private or risk is Risk.CAPTURE for risk in risks(hand, move))


def _button(label: str, view: TableView, turn: Turn, hand: SeatView, move: Move) -> Button:
    return Button(label, buttons.MakeMove(view.id, turn, move_codes.encode(hand, move)).data)
