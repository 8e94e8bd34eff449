"""Which handler gets each command and button, and what the sender hears if it fails."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from functools import cache

from bot.botapi.screen import Keyboard
from bot.handlers import contacts, guide, hand, practice, records, seats, settings, table
from bot.handlers.request import Request
from bot.i18n import language_of, translator
from bot.intake.receipt import Receipt
from bot.intake.updates import BotStatus, Command, Departure, Incoming, Migration, Press
from bot.refusal import Refusal
from bot.screens import guide as guide_screens
from bot.screens.verbs import Verb
from bot.services import Services
from storage.errors import CommitFailed

log = logging.getLogger(__name__)

Handler = Callable[..., Awaitable[None]]

COMMANDS: dict[str, Handler] = {
    "newgame": seats.new_game,
    "join": seats.join,
    "leave": seats.leave,
    "notify": seats.notify,
    "fill": table.deal,
    "next": table.deal,
    "table": table.show,
    "pause": table.pause,
    "resume": table.resume,
    "endgame": table.end,
    "hand": hand.resend,
    "auto": hand.autoplay_command,
    "practice": practice.practise,
    "scores": records.scores_command,
    "stats": records.stats,
    "history": records.history,
    "settings": settings.command,
    "start": guide.start,
    "help": guide.show_help,
    "rules": guide.rules,
}
PRIVATE_COMMANDS = COMMANDS | {"leave": practice.stop, "endgame": practice.stop}
TAKE_AN_ARGUMENT = {"newgame", "notify", "auto", "practice", "settings", "start", "rules"}
BUTTONS: dict[str, Handler] = {
    Verb.MOVE: hand.move,
    Verb.CONFIRM: hand.confirm,
    Verb.FOLDER: hand.folder,
    Verb.HINT: hand.hint,
    Verb.COUNTER: hand.counter,
    Verb.PEEK: hand.peek,
    Verb.AUTO: hand.autoplay_button,
    Verb.NEW_GAME: seats.new_game,
    Verb.JOIN: seats.join,
    Verb.TAKE_OVER: seats.take_over,
    Verb.LEAVE: seats.leave,
    Verb.FILL: table.deal,
    Verb.NEXT: table.deal,
    Verb.RULES_MENU: table.rules_menu,
    Verb.PICK_RULES: table.pick_rules,
    Verb.RESUME: table.resume,
    Verb.PRACTICE: practice.practise,
    Verb.RULES: guide.rules,
    Verb.HELP: guide.show_help,
    Verb.SCORES: records.scores_button,
    Verb.CHART: records.chart,
    Verb.HISTORY: records.history,
    Verb.PAST_DEAL: records.past_deal,
    Verb.SETTINGS: settings.open_page,
    Verb.SET: settings.choose,
    Verb.NEW_SEASON: settings.new_season,
    Verb.MY_SETTINGS: settings.choose_own,
}


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services

    async def handle(self, incoming: Incoming, receipt: Receipt) -> None:
        services = self._services
        try:
            match incoming:
                case Command() | Press():
                    await self._serve(Request(services, incoming, receipt))
                case BotStatus():
                    await contacts.bot_status(services, incoming)
                case Departure():
                    await contacts.departure(services, incoming, receipt)
                case Migration():
                    await contacts.follow_migration(
                        services, incoming.old_chat_id, incoming.new_chat_id
                    )
        except Exception:
            log.exception("chat %s: an update failed", incoming.chat and incoming.chat.id)

    def refuse(self, incoming: Incoming) -> None:
        """For a sender who is far ahead of the bot; it must cost next to nothing."""
        if isinstance(incoming, Press) and incoming.user:
            language = language_of(incoming.user.language_code)
            t = translator(language or self._services.settings.default_language)
            self._services.office.courier.answer(incoming.query_id, t("too-fast"))

    async def _serve(self, request: Request) -> None:
        incoming = request.incoming
        if isinstance(incoming, Command) and not request.private and incoming.name not in COMMANDS:
            return  # meant for another bot
        try:
            await self._introduce(request)
            handler, arguments = _route(request)
            await handler(request, *arguments)
        except Refusal as refusal:
            keyboard = _way_out(request, refusal.key)
            request.tell(
                refusal.key, alert=refusal.key != "old-button", keyboard=keyboard, **refusal.details
            )
        except CommitFailed:
            request.receipt.used = False  # it was refused, so a restart must not retry it
            request.tell("not-saved", alert=True)
        except Exception:
            chat_id = incoming.chat and incoming.chat.id
            log.exception("table %s, chat %s: a request failed", request.table_id, chat_id)
            request.tell("went-wrong", alert=True)
        request.pop_up()

    async def _introduce(self, request: Request) -> None:
        services, incoming = self._services, request.incoming
        if incoming.chat and not request.private:
            if not services.allows(incoming.chat.id):
                raise Refusal("not-allowed", chat=incoming.chat.id)
            request.in_group = await contacts.meet_group(services, incoming.chat)
        if incoming.user:
            request.sender = await contacts.meet_person(services, incoming.user)
            if request.private and isinstance(incoming, Command):
                request.sender = await contacts.set_reachable(services, request.sender, True)


def _route(request: Request) -> tuple[Handler, list[str]]:
    incoming = request.incoming
    if isinstance(incoming, Command):
        handler = (PRIVATE_COMMANDS if request.private else COMMANDS).get(incoming.name)
        if handler is None:
            raise Refusal("unknown-command")
        return handler, [incoming.argument] if incoming.name in TAKE_AN_ARGUMENT else []
    verb, *arguments = incoming.data.split(":")
    handler = BUTTONS.get(verb)
    if handler is None or len(arguments) not in _arities(handler):
        raise Refusal("old-button")
    return handler, arguments


@cache
def _arities(handler: Handler) -> range:
    _, *parameters = inspect.signature(handler).parameters.values()
    return range(sum(each.default is each.empty for each in parameters), len(parameters) + 1)


def _way_out(request: Request, refusal: str) -> Keyboard:
    """The button that gets past a refusal, where there is one."""
    t, username = request.t, request.services.office.username
    if refusal == "no-table":
        return [guide_screens.new_game_row(t)]
    if refusal in ("private-only", "open-private-chat"):
        return [guide_screens.private_chat_row(t, username)]
    if refusal in ("group-only", "no-seat-anywhere"):
        return guide_screens.start_screen(t, username).keyboard[:2]
    return ()
