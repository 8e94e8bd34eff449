"""`/start`, `/help` and `/rules`."""

from bot.handlers import hand, practice, seats
from bot.handlers.request import Request
from bot.screens.guide import help_screen, start_screen, welcome_screen
from bot.screens.rules import rules_screen
from bot.screens.verbs import Verb
from bot.tables.dealer import PRACTICE_MANNERS, house_rules
from storage.documents import DEFAULT_RULES


async def start(request: Request, payload: str = "") -> None:
    services = request.services
    if not request.private:
        # Adding the bot by its link also types /start, and one greeting is enough.
        if request.group.chat_id not in services.greeting:
            request.reply("welcome", welcome_screen(request.t, services.office.username))
        return
    match payload.split("_"):
        case [Verb.JOIN, table_id]:
            await seats.follow_link(request, table_id)
        case [Verb.TAKE_OVER, table_id, seat]:
            await seats.follow_link(request, table_id, seat)
        case [Verb.PRACTICE]:
            await practice.practise(request)
        case _ if any(
            host.state.playing and request.person.id in host.state.table.people
            for host in services.hall.of_person(request.person.id)
        ):
            await hand.resend(request)
        case _:
            request.reply("start", start_screen(request.t, services.office.username))


async def show_help(request: Request) -> None:
    request.reply("help", help_screen(request.t, request.services.office.username, request.private))


async def rules(request: Request, typed: str = "") -> None:
    """With no name: the rules in force at the asker's table, or else the group's default."""
    hall, group = request.services.hall, request.in_group
    host = hall.in_group(group) if group else next(iter(hall.of_person(request.person.id)), None)
    group = hall.dealer.group_of(host.state.table) if host else group
    usual = host.state.table.rules if host else group.rules if group else DEFAULT_RULES
    shown = house_rules(seats.chosen_rules(request, typed, usual), group)
    manners = group.manners if group else PRACTICE_MANNERS
    if host and host.state.playing and shown.name == usual:
        shown, manners = host.state.playing.deal.rules, host.state.table.manners
    request.reply("rules", rules_screen(request.t, shown, manners), in_place=bool(typed))
