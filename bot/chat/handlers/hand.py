"""Playing a hand."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens import move_codes
from bot.chat.screens.keypad import Focus
from bot.chat.screens.menu import Menu
from bot.chat.screens.popups import counter_text, peek_text
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables, TableView
from engine import Move, SeatView, legal_moves
from engine.legal import risks_cover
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
        if not (risks_cover(hand, chosen) or (person.confirm_plays and chosen.cards)):
            await self.tables.play(table, person.id, turn, chosen, also=[request.receipt])
        elif chosen in legal_moves(hand):
            self.messages.focus(table, person.id, turn, Focus(selected=chosen))
        else:
            raise Refusal(Reason.OUT_OF_DATE)

    async def confirm(self, request: Request, button: buttons.ConfirmMove) -> None:
        table, turn, person = button.table, button.turn, request.person.id
        chosen = _decode(self.tables.hand_for(table, person, turn), button.code)
        await self.tables.play(table, person, turn, chosen, also=[request.receipt])

    async def folder(self, request: Request, button: buttons.OpenFolder) -> None:
        self.tables.hand_for(button.table, request.person.id, button.turn)
        self.messages.focus(button.table, request.person.id, button.turn, Focus(button.path))

    async def hint(self, request: Request, button: buttons.AskHint) -> None:
        table, turn, person = button.table, button.turn, request.person.id
        advised = self.tables.hint(table, person, turn)
        self.messages.focus(table, person, turn, Focus(hinted=advised))
        menu = Menu(request.own_t, self.tables.hand_for(table, person, turn))
        request.tell("hint-given", move=menu.label(advised))

    async def counter(self, request: Request, button: buttons.ShowCounter) -> None:
        hand = self.tables.hand_for(button.table, request.person.id, button.turn)
        if not request.table.table.settings.counter:
            raise Refusal(Reason.TURNED_OFF)
        request.pop_up(counter_text(request.own_t, hand), alert=True)

    async def peek(self, request: Request, _: buttons.Peek) -> None:
        view, person = request.table, request.person.id
        hand = view.hand_of(person)
        if hand is None:
            raise Refusal(Reason.NO_DEAL if person in view.table.people else Reason.NOT_SEATED)
        request.pop_up(peek_text(request.own_t, hand), alert=True)

    async def resend(self, request: Request) -> None:
        views = self._seated_at(request)
        if not request.person.reachable:
            raise Refusal(Reason.BLOCKED)
        for view in views:
            self.messages.resend_hand(view.id, request.person.id)

    async def autoplay_command(self, request: Request) -> None:
        person, t = request.person.id, request.t
        views = [view for view in self._seated_at(request) if view.playing]
        if not views:
            raise Refusal(Reason.NO_DEAL)
        asked = {"on": True, "开": True, "off": False, "关": False}.get(request.typed.lower())

        def switch(view: TableView) -> buttons.SetAutoplay:
            here = view.table.people[person].presence is Presence.HERE
            return buttons.SetAutoplay(view.id, view.table.deals, here if asked is None else asked)

        if len(views) == 1:
            await self.autoplay(request, switch(views[0]))
            return
        rows = []
        for view in views:
            key = "button-auto-on-at" if switch(view).on else "button-auto-off-at"
            label = t(key, title=self.directory.title(t, view.table))
            rows.append([Button(label, switch(view).data)])
        request.reply("auto", Screen(t("auto-which"), rows))

    async def autoplay(self, request: Request, button: buttons.SetAutoplay) -> None:
        await self.tables.set_autoplay(
            button.table, request.person.id, button.on, button.deal, also=[request.receipt]
        )
        request.tell("auto-on" if button.on else "auto-off")

    def _seated_at(self, request: Request) -> list[TableView]:
        person = request.person.id
        views = self.tables.of_person(person) if request.private else [request.table]
        if seated := [view for view in views if person in view.table.people]:
            return seated
        raise Declined("no-seat-anywhere") if request.private else Refusal(Reason.NOT_SEATED)


def _decode(hand: SeatView, code: str) -> Move:
    try:
        return move_codes.decode(hand, code)
    except ValueError:
        raise Refusal(Reason.OUT_OF_DATE) from None
