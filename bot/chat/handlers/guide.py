"""`/start`, `/help` and `/rules`."""

from collections.abc import Container
from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button
from bot.chat.handlers.arguments import chosen_rules
from bot.chat.handlers.daily import DailyHandlers
from bot.chat.handlers.hand import HandHandlers
from bot.chat.handlers.practice import PracticeHandlers
from bot.chat.handlers.replays import ReplayHandlers
from bot.chat.handlers.request import Request
from bot.chat.handlers.seats import SeatHandlers
from bot.chat.screens.guide import help_screen, start_screen, welcome_screen
from bot.chat.screens.rules import rules_screen
from bot.directory import Directory
from bot.tables import Tables, house_rules, table_settings
from storage.documents.group import DEFAULT_RULES


@dataclass(frozen=True)
class GuideHandlers:
    tables: Tables
    directory: Directory
    seats: SeatHandlers
    hand: HandHandlers
    practice: PracticeHandlers
    replays: ReplayHandlers
    daily: DailyHandlers
    being_greeted: Container[int]

    async def start(self, request: Request) -> None:
        if not request.private:
            # Adding the bot by its link also types /start, and one greeting is enough.
            if request.group.chat_id not in self.being_greeted:
                request.reply("welcome", welcome_screen(request.t, request.links))
            return
        person = request.person.id
        if (card_table := request.links.card_table) and card_table.read(request.typed):
            way_in = Button(
                request.t("button-open-card-table"), web_app=card_table.page(request.typed)
            )
            request.tell("card-table-here", keyboard=[[way_in]])
            return
        match buttons.read_link(request.typed):
            case buttons.Join(table):
                await self.seats.follow_link(request, table)
            case buttons.TakeOver(table, seat):
                await self.seats.follow_link(request, table, seat)
            case buttons.Practise() as button:
                await self.practice.practise(request, button)
            case buttons.PlayDaily() as button:
                await self.daily.play(request, button)
            case buttons.ShowReplay() as button:
                await self.replays.replay(request, button)
            case buttons.AskReview() as button:
                await self.replays.review(request, button)
            case _ if any(view.hand_of(person) for view in self.tables.of_person(person)):
                await self.hand.resend(request)
            case _:
                request.reply("start", start_screen(request.t, request.links))

    async def help(self, request: Request, _: buttons.ShowHelp | None = None) -> None:
        request.reply("help", help_screen(request.t, request.links, request.private))

    async def rules(
        self, request: Request, button: buttons.ShowRules | buttons.ShowRulesAt | None = None
    ) -> None:
        """With no name: the rules in force at the asker's table, or else the group's default."""
        typed = button.rules if isinstance(button, buttons.ShowRules) else request.typed
        view, group = request.about, request.in_group
        if group is None:
            person = request.person.id
            own = self.tables.of_person(person)
            view = view if view in own else self.tables.practice_of(person) or next(iter(own), None)
            group = self.directory.group_of(view.table) if view else None
        shown, settings = view.in_force(group) if view else (None, table_settings(group))
        usual = shown.name if shown else group.rules if group else DEFAULT_RULES
        name = chosen_rules(request, typed, usual)
        if shown is None or name != usual:
            shown, settings = house_rules(name, group), table_settings(group)
        request.reply("rules", rules_screen(request.t, shown, settings), in_place=bool(typed))
