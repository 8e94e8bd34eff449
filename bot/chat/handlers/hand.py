"""Playing a hand."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.arguments import switch
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import Focus
from bot.chat.screens.menu import Menu
from bot.chat.screens.popups import counter_text, peek_text
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables, TableView, Turn
from engine import Action, Move, SeatView, legal_moves
from engine.risks import risks
from storage.documents.table import Presence


@dataclass(frozen=True)
class HandHandlers:
    tables: Tables
    messages: TableMessages
    directory: Directory

    async def move(self, request: Request, button: buttons.MakeMove) -> None:
        table, turn, person = button.table, button.turn, request.person
        hand = self.tables.hand_for(table, person.id, turn)
        chosen = _decode(hand, button.code)
        if not (risks(hand, chosen) or (person.confirm_plays and chosen.cards)):
            await self.tables.play(
                table, person.id, turn, chosen, [request.receipt], any_suits=True
            )
        elif chosen in legal_moves(hand):
            self.messages.hand(table, person.id).focus(turn, Focus(selected=chosen))
        else:
            raise Refusal(Reason.OUT_OF_DATE)

    async def confirm(self, request: Request, button: buttons.ConfirmMove) -> None:
        table, turn, person = button.table, button.turn, request.person.id
        chosen = _decode(self.tables.hand_for(table, person, turn), button.code)
        await self.tables.play(table, person, turn, chosen, [request.receipt], any_suits=True)

    async def folder(self, request: Request, button: buttons.OpenFolder) -> None:
        self.tables.hand_for(button.table, request.person.id, button.turn)
        self.messages.hand(button.table, request.person.id).focus(button.turn, Focus(button.path))

    async def hint(self, request: Request, button: buttons.AskHint) -> None:
        table, turn, person = button.table, button.turn, request.person.id
        advised = self.tables.hint(table, person, turn)
        self.messages.hand(table, person).focus(turn, Focus(hinted=advised))
        menu = Menu(request.own_t, self.tables.hand_for(table, person, turn))
        request.tell("hint-given", move=menu.label(advised))

    async def counter(self, request: Request, _: buttons.ShowCounter) -> None:
        if not request.table.table.settings.counter:
            raise Refusal(Reason.TURNED_OFF)
        request.pop_up(counter_text(request.own_t, _own_hand(request)), alert=True)

    async def peek(self, request: Request, _: buttons.Peek) -> None:
        request.pop_up(peek_text(request.own_t, _own_hand(request)), alert=True)

    async def ready(self, request: Request, button: buttons.Ready) -> None:
        """The plain answer to whatever several seats are asked at once."""
        hand, person = _own_hand(request), request.person.id
        if hand.public.asked and hand.seat not in hand.public.asked:
            raise Refusal(Reason.NOT_YOUR_TURN)
        turn = Turn(button.deal, button.step, hand.seat)
        hand = self.tables.hand_for(button.table, person, turn)
        if not hand.public.asked:
            raise Refusal(Reason.OUT_OF_DATE)
        plain = legal_moves(hand)[0]
        await self.tables.play(button.table, person, turn, plain, [request.receipt])
        request.tell("you-are-ready" if plain.action is Action.READY else "you-have-answered")

    async def pass_on(self, request: Request, button: buttons.PassOn) -> None:
        view, person, hand = request.table, request.person.id, _own_hand(request)
        if (button.deal, button.cards_left) != (view.table.deals, sum(hand.public.counts)):
            raise Refusal(Reason.OUT_OF_DATE)
        if (turn := view.due_turn_of(person)) is None:
            raise Refusal(Reason.NOT_YOUR_TURN)
        await self.tables.play(
            view.id, person, turn, Move(turn.seat, Action.PASS), [request.receipt]
        )

    async def resend(self, request: Request) -> None:
        views = self._seated_at(request)
        if not request.person.reachable:
            raise Refusal(Reason.BLOCKED)
        for view in views:
            self.messages.hand(view.id, request.person.id).schedule(resend=True)

    async def autoplay_command(self, request: Request) -> None:
        await self.switch_autoplay(request, switch(request))

    async def switch_autoplay(self, request: Request, asked: bool | None) -> None:
        """None turns it the other way."""
        person, t = request.person.id, request.t
        views = [view for view in self._seated_at(request) if view.playing]
        if not views:
            raise Refusal(Reason.NO_DEAL)
        if not (views := [view for view in views if not view.table.daily]):
            raise Refusal(Reason.TURNED_OFF)

        def button(view: TableView) -> buttons.SetAutoplay:
            here = view.table.people[person].presence is Presence.HERE
            return buttons.SetAutoplay(view.id, view.table.deals, here if asked is None else asked)

        if len(views) == 1:
            await self.autoplay(request, button(views[0]))
            return
        rows = []
        for view in views:
            key = "button-auto-on-at" if button(view).on else "button-auto-off-at"
            label = t(key, title=self.directory.title(t, view.table))
            rows.append([Button(label, button(view).data)])
        request.reply("auto", Screen(t("auto-which"), rows))

    async def autoplay(self, request: Request, button: buttons.SetAutoplay) -> None:
        await self.tables.set_autoplay(
            button.table, request.person.id, button.on, button.deal, also=[request.receipt]
        )
        self.messages.hand(button.table, request.person.id).open_drawer(None)
        request.tell("auto-on" if button.on else "auto-off")

    def _seated_at(self, request: Request) -> list[TableView]:
        person = request.person.id
        views = self.tables.of_person(person) if request.private else [request.table]
        views = [view for view in views if not view.table.is_put_aside]
        if seated := [view for view in views if person in view.table.people]:
            return seated
        raise Declined("no-seat-anywhere") if request.private else Refusal(Reason.NOT_SEATED)


def _own_hand(request: Request) -> SeatView:
    table, person = request.table.table, request.person.id
    if hand := request.table.hand_of(person):
        return hand
    if person in table.people:
        raise Refusal(Reason.NO_DEAL)
    raise Refusal(Reason.NOT_SEATED) if table.has_room else Declined("only-watching")


def _decode(hand: SeatView, code: str) -> Move:
    try:
        return move_codes.decode(hand, code)
    except ValueError:
        raise Refusal(Reason.OUT_OF_DATE) from None
