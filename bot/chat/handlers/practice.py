"""A deal against four computer players, in private and outside the rankings."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.arguments import chosen_rules
from bot.chat.handlers.request import Declined, Request
from bot.tables import Tables
from bot.wording.terms import rules_name
from storage.documents.group import DEFAULT_RULES


@dataclass(frozen=True)
class PracticeHandlers:
    tables: Tables
    messages: TableMessages

    async def practise(self, request: Request, button: buttons.Practise | None = None) -> None:
        if not request.private:
            raise Declined("private-only")
        person, typed = request.person.id, button.rules if button else request.typed
        view = self.tables.practice_of(person)
        rules = chosen_rules(request, typed, view.table.rules if view else DEFAULT_RULES)
        if view and view.playing and not (button and button.under_result):
            if rules == view.table.rules:
                self.messages.hand(view.id, person).schedule(resend=True)
                return
            if button is None:
                change = Button(
                    request.t("button-practise-instead", rules=rules_name(request.t, rules)),
                    buttons.Practise(rules).data,
                )
                request.tell("practice-under-way", keyboard=[[change]])
                return
            await self.tables.close(view.id)
        await self.tables.practise(person, rules, also=[request.receipt])

    async def put_daily_aside(self, request: Request) -> bool:
        """Returns whether the person had a try at the daily deals in hand."""
        person = request.person.id
        tries = [v for v in self.tables.of_person(person) if v.table.daily and not v.table.paused]
        for view in tries:
            await self.tables.leave(view.id, person)
            if not view.playing:
                request.tell("daily-put-aside", title=request.t("daily-heading"))
        return bool(tries)

    async def stop(self, request: Request) -> None:
        """`/endgame` in private."""
        view = self.tables.practice_of(request.person.id)
        if view is None:
            if not await self.put_daily_aside(request):
                raise Declined("no-practice")
            return
        await self.tables.close(view.id, also=[request.receipt])
        if not view.playing:
            request.tell("practice-closed")
