"""Plays and answers that are typed: in private, or in the group as a reply to the table."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.hand import HandHandlers
from bot.chat.handlers.request import Declined, Request
from bot.chat.intake.updates import Typed
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import confirm_button
from bot.chat.typed.moves import Trouble, is_a_move, names_a_card, understood
from bot.chat.typed.words import bare, words_for
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables, TableView, Turn
from bot.wording.prompts import move_text, warning
from bot.wording.text import lines
from engine import Move, SeatView
from engine.risks import Risk, risks

MOST_CHOICES = 8


@dataclass(frozen=True)
class TypedHandlers:
    tables: Tables
    messages: TableMessages
    directory: Directory
    hand: HandHandlers

    async def in_private(self, request: Request, typed: Typed) -> None:
        said = bare(typed.text)
        for key, on in (("typed-auto-on", True), ("typed-auto-off", False)):
            if said in words_for(key):
                await self.hand.switch_autoplay(request, on)
                return
        person, wants_hint = request.person.id, said in words_for("typed-hint")
        views = [view for view in self.tables.of_person(person) if view.hand_of(person)]
        views = [view for view in views if not view.table.is_put_aside]
        if not (views and (wants_hint or is_a_move(typed.text))):
            raise Declined("unknown-command")
        replied = [
            v for v in views if self.messages.hand(v.id, person).message_id == typed.reply_to
        ]
        named = replied if typed.reply_to else []
        latest = max(named or views, key=lambda v: self.messages.hand(v.id, person).message_id or 0)
        # A table with no clock can wait unseen for hours, so only its being shown last selects it.
        meant = named or [view for view in views if view is latest or view.table.group_id]
        due = [(view, turn) for view in meant if (turn := view.turn_of(person))]
        if not due:
            raise Refusal(Reason.NOT_YOUR_TURN)
        if wants_hint:
            for view, turn in due:
                await self.hand.hint(request, buttons.AskHint(view.id, turn))
        elif len(due) > 1 or due[0][0] is not latest:
            self._ask_which_table(request, typed, due)
        elif self._came_too_early(typed, person, *due[0]):
            raise Declined("typed-too-early")
        else:
            await self._play(request, typed, *due[0])

    async def in_group(self, request: Request, typed: Typed) -> None:
        """Anything but a reply to the table, from the player whose turn it is, is just talk."""
        view, person = request.about, request.sender
        if not (view and person and view.playing and view.playing.public.turn is not None):
            return
        turn = view.due_turn_of(person.id) if person.id in view.table.voters else None
        if not (turn and self.messages.is_table_message(view.id, typed.reply_to or 0)):
            return
        if typed.date < int(view.moved_at):
            request.reply_privately(Screen(request.own_t("typed-too-early")))
        else:
            await self._play(request, typed, view, turn)

    def _came_too_early(self, typed: Typed, person: int, view: TableView, turn: Turn) -> bool:
        if prompt := self.messages.hand(view.id, person).prompted_since(turn):
            return typed.message_id < prompt
        return person not in view.looking or typed.date < int(view.moved_at)

    async def _play(self, request: Request, typed: Typed, view: TableView, turn: Turn) -> None:
        t, person = request.own_t, request.person.id
        hand = self.tables.hand_for(view.id, person, turn)
        meant = understood(t, typed.text, hand)
        if isinstance(meant, Trouble):
            request.reply_privately(Screen(meant.text))
        elif len(meant) > 1:
            rows = [[_button(move_text(t, hand, m), view, turn, hand, m)] for m in meant]
            request.reply_privately(Screen(t("typed-which-play"), rows[:MOST_CHOICES]))
        elif risk := _warning(request, hand, meant[0]):
            sure = confirm_button(t, move_text(t, hand, meant[0]), hand, view.id, turn, meant[0])
            request.reply_privately(Screen(risk, [[sure]]))
        else:
            free = not names_a_card(typed.text)
            await self.tables.play(
                view.id, person, turn, meant[0], [request.receipt], any_suits=free
            )

    def _ask_which_table(
        self, request: Request, typed: Typed, due: list[tuple[TableView, Turn]]
    ) -> None:
        t, rows, troubles = request.own_t, [], []
        for view, turn in due:
            hand = self.tables.hand_for(view.id, request.person.id, turn)
            meant, title = understood(t, typed.text, hand), self.directory.title(t, view.table)
            if isinstance(meant, Trouble):
                troubles.append(t("button-move-at", title=title, move=meant.text))
                continue
            for move in meant:
                label = t("button-move-at", title=title, move=move_text(t, hand, move))
                rows.append([_button(label, view, turn, hand, move)])
        text = lines(t("typed-which-table") if rows else None, *troubles)
        request.reply_privately(Screen(text, rows[:MOST_CHOICES]))


def _warning(request: Request, hand: SeatView, move: Move) -> str | None:
    """A reply in the group has given away already whatever it could reveal."""
    if request.private or Risk.CAPTURE in risks(hand, move):
        return warning(request.own_t, hand, move)
    return None


def _button(label: str, view: TableView, turn: Turn, hand: SeatView, move: Move) -> Button:
    return Button(label, buttons.MakeMove(view.id, turn, move_codes.encode(hand, move)).data)
