"""Plays and answers that are typed: in private, or in the group as a reply to the table."""

from telegram import Message

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers.hand import hint, switch_autoplay
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import confirm_button
from bot.chat.typed.moves import NotAMove, is_a_move, moves_meant, names_a_card
from bot.chat.typed.words import LONGEST, bare, words_for
from bot.tables import Reason, Refusal, TableView, Turn
from bot.wording.prompts import move_text, warning
from bot.wording.text import lines
from engine import Move, SeatView
from engine.risks import Risk, risks

MOST_CHOICES = 8


async def in_private(request: Request, message: Message) -> None:
    """Plays the text at the hand that it replies to, or else at the one shown last."""
    text, person = (message.text or "")[: LONGEST + 1], request.asker.id
    for key, on in (("typed-auto-on", True), ("typed-auto-off", False)):
        if bare(text) in words_for(key):
            await switch_autoplay(request, on)
            return
    wants_hint = bare(text) in words_for("typed-hint")
    views = [view for view in request.services.tables.of_person(person) if view.hand_of(person)]
    if not (views and (wants_hint or is_a_move(text))):
        raise Declined("unknown-command")
    replied_to = message.reply_to_message.message_id if message.reply_to_message else 0
    named = [view for view in views if request.hand_at(view.id).message_id == replied_to]
    latest = request.messages.shown_last(named or views, person)
    # A table that nobody shares can wait unseen for hours, so only being shown last selects it.
    meant = named or [view for view in views if view is latest or view.table.IS_SHARED]
    due = [(view, turn) for view in meant if (turn := view.turn_of(person))]
    if not due:
        raise Refusal(Reason.NOT_YOUR_TURN)
    if wants_hint:
        for view, turn in due:
            await hint(request, buttons.AskHint(view.id, turn))
    elif len(due) > 1 or due[0][0] is not latest:
        _ask_which_table(request, text, due)
    elif _came_too_early(request, message, *due[0]):
        raise Declined("typed-too-early")
    else:
        await _play(request, text, *due[0])


async def in_group(request: Request, message: Message) -> None:
    """Plays a reply to the table from the player whose turn it is. Anything else is just talk."""
    view, person, replied = request.about, request.asker.sender, message.reply_to_message
    if not (view and person and replied and view.playing and view.playing.public.turn is not None):
        return
    turn = view.due_turn_of(person.id) if person.id in view.table.players_present else None
    table_message = request.messages.in_group(view.id)
    if not (turn and table_message and table_message.was_sent_as(replied.message_id)):
        return
    if message.date.timestamp() < int(view.moved_at):
        raise Declined("typed-too-early")
    await _play(request, message.text or "", view, turn)


def _came_too_early(request: Request, message: Message, view: TableView, turn: Turn) -> bool:
    if prompt := request.hand_at(view.id).prompted_since(turn):
        return message.message_id < prompt
    return request.asker.id not in view.looking or message.date.timestamp() < int(view.moved_at)


async def _play(request: Request, text: str, view: TableView, turn: Turn) -> None:
    t, play, asker = request.own_t, request.services.play, request.asker
    hand = play.hand(asker, view.id, turn)
    meant = moves_meant(t, text, hand)
    if isinstance(meant, NotAMove):
        request.reply_privately(Screen(meant.text))
    elif len(meant) > 1:
        rows = [[_button(move_text(t, hand, m), view, turn, hand, m)] for m in meant]
        request.reply_privately(Screen(t("typed-which-play"), rows[:MOST_CHOICES]))
    elif risk := _warning(request, hand, meant[0]):
        sure = confirm_button(t, move_text(t, hand, meant[0]), hand, view.id, turn, meant[0])
        request.reply_privately(Screen(risk, [[sure]]))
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
    request.reply_privately(Screen(asked, rows[:MOST_CHOICES]))


def _warning(request: Request, hand: SeatView, move: Move) -> str | None:
    """A reply in the group has given away already whatever it could reveal."""
    if request.private or Risk.CAPTURE in risks(hand, move):
        return warning(request.own_t, hand, move)
    return None


def _button(label: str, view: TableView, turn: Turn, hand: SeatView, move: Move) -> Button:
    return Button(label, buttons.MakeMove(view.id, turn, move_codes.encode(hand, move)).data)
