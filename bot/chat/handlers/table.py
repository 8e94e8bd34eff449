"""Running a table: dealing, choosing its rules, pausing it and closing it."""

from dataclasses import dataclass

from telegram import Bot

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.admins import is_admin
from bot.chat.handlers.request import Declined, Request
from bot.chat.intake.updates import Command
from bot.chat.screens.rules import rule_set_buttons
from bot.tables import Tables
from bot.wording.terms import rules_name


@dataclass(frozen=True)
class TableHandlers:
    tables: Tables
    messages: TableMessages
    api: Bot

    async def deal(
        self, request: Request, button: buttons.Fill | buttons.DealAgain | None = None
    ) -> None:
        """`/fill` and `/next` are one thing: deal now, with computers where nobody sits."""
        table, person, also = request.table.table, request.person.id, [request.receipt]
        # In a match, saying 再来一局 is the button with those words, and does not hurry the others.
        if table.in_match and isinstance(request.incoming, Command) and request.incoming.spoken:
            await self.tables.ready(table.id, person, table.deals, also)
        else:
            await self.tables.deal(table.id, person, button.deals if button else None, also)

    async def show(self, request: Request) -> None:
        self.messages.repost(request.table.id)
        if self.messages.is_elsewhere(request.table.id, request.incoming.topic):
            request.tell("table-elsewhere")

    async def rules_menu(self, request: Request, button: buttons.OpenRulesMenu) -> None:
        t, table, rules = request.t, button.table, request.table.table.rules
        await self.tables.choose_rules(table, request.person.id, rules)  # refuses who may not
        rows = rule_set_buttons(t, rules, lambda name: buttons.PickRules(table, name, "menu").data)
        request.reply("rules-menu", Screen(t("pick-rules"), rows))

    async def pick_rules(self, request: Request, button: buttons.PickRules) -> None:
        name, t = button.rules, request.t
        await self.tables.choose_rules(button.table, request.person.id, name, [request.receipt])
        request.tell("next-rules", rules=rules_name(request.own_t, name))
        if button.from_menu:
            screen = Screen(t("next-rules", rules=rules_name(t, name)))
            request.reply("rules-menu", screen, in_place=True)

    async def pause(self, request: Request) -> None:
        await self._set_paused(request, paused=True)

    async def resume(self, request: Request, _: buttons.Resume | None = None) -> None:
        await self._set_paused(request, paused=False)

    async def end(self, request: Request) -> None:
        table, person = request.table.id, request.sender.id if request.sender else None
        try:
            # Telegram is asked who is an admin only if that could matter.
            by_admin = not self.tables.would_end(table, person) and await is_admin(
                self.api, request
            )
        except Declined:
            if person not in request.table.table.people:
                raise
            by_admin = False  # a player's vote still counts
        if by_admin:
            await self.tables.close(table, also=[request.receipt])
        elif not (await self.tables.ask_to_end(table, person, [request.receipt])).table.closed:
            self.messages.repost(table)

    async def _set_paused(self, request: Request, *, paused: bool) -> None:
        table = request.table.id
        await self.tables.set_paused(table, request.person.id, paused, also=[request.receipt])
        if not request.pressed:
            self.messages.repost(table)
