"""Takes each update to its handler, and words what the sender hears if it fails."""

import logging
from dataclasses import dataclass

from bot.chat.api.screen import Keyboard
from bot.chat.buttons import AboutTable
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.handlers.membership import Membership
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import Routes
from bot.chat.intake.updates import BotStatus, Command, Departure, Incoming, Migration, Press, Typed
from bot.chat.links import Links
from bot.chat.screens import guide
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables
from bot.wording.translator import language_of, translator
from storage.errors import CommitFailed
from storage.writer import Receipt

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Router:
    routes: Routes
    membership: Membership
    tables: Tables
    directory: Directory
    scheduler: ChatScheduler
    links: Links

    async def handle(self, incoming: Incoming, receipt: Receipt) -> None:
        try:
            match incoming:
                case Command() | Press() | Typed():
                    await self._serve(
                        Request(incoming, receipt, self.links, self.scheduler, self.directory)
                    )
                case BotStatus():
                    await self.membership.bot_status(incoming)
                case Departure():
                    await self.membership.departure(incoming, receipt)
                case Migration():
                    await self.membership.migration(incoming.old_chat_id, incoming.new_chat_id)
        except Exception:
            log.exception("chat %s: an update failed", incoming.chat and incoming.chat.id)

    def refuse(self, incoming: Incoming) -> None:
        """For a sender who is far ahead of the bot; it must cost next to nothing."""
        if isinstance(incoming, Press) and incoming.user:
            language = language_of(incoming.user.language_code)
            t = translator(language) if language else self.directory.speaking_to(None, None)
            self.scheduler.answer(incoming.query_id, t("too-fast"))

    async def _serve(self, request: Request) -> None:
        incoming = request.incoming
        commands = self.routes.in_private if request.private else self.routes.in_group
        if not (request.private or self._is_for_us(incoming)):
            return
        try:
            await self._introduce(request)
            if isinstance(incoming, Press):
                await self._press(request, incoming)
            elif isinstance(incoming, Typed):
                typed = self.routes.typed
                await (typed.in_private if request.private else typed.in_group)(request, incoming)
            elif incoming.name in commands:
                await commands[incoming.name](request)
            else:
                raise Declined("unknown-command")
        except Refusal as refusal:
            # A button offers only legal moves, so one that the engine refuses is an old one.
            reason = refusal.reason if isinstance(refusal.reason, Reason) else Reason.OUT_OF_DATE
            key = f"refused-{reason}"
            request.tell(key, alert=reason != Reason.OUT_OF_DATE, keyboard=_way_out(request, key))
        except Declined as declined:
            key = declined.key
            request.tell(key, alert=True, keyboard=_way_out(request, key), **declined.details)
        except CommitFailed:
            request.tell("not-saved", alert=True)
        except Exception:
            table_id, chat_id = (each and each.id for each in (request.about, incoming.chat))
            log.exception("table %s, chat %s: a request failed", table_id, chat_id)
            request.tell("went-wrong", alert=True)
        request.pop_up()

    def _is_for_us(self, incoming: Command | Press | Typed) -> bool:
        """In a group, where there are other bots, and talk must stay talk."""
        assert incoming.chat is not None
        if isinstance(incoming, Press):
            return True
        if isinstance(incoming, Command) and not incoming.spoken:
            return incoming.name in self.routes.in_group
        group = self.membership.groups.find(incoming.chat.id)
        heard = isinstance(incoming, Typed) or group is None or group.word_commands
        return heard and self.directory.allows(incoming.chat.id)

    async def _introduce(self, request: Request) -> None:
        """Find the request's group, its sender and the group's table."""
        chat, user = request.incoming.chat, request.incoming.user
        if chat and not request.private:
            if not self.directory.allows(chat.id):
                raise Declined("not-allowed", chat=chat.id)
            request.in_group = await self.membership.meet_group(chat, request.incoming.topic)
        if user:
            request.sender = await self.directory.meet(user.id, user.full_name, user.language_code)
            if request.private and not request.pressed:
                request.sender = await self.directory.set_reachable(request.sender.id, True)
        if request.in_group:
            request.about = self.tables.in_group(request.in_group.id)

    async def _press(self, request: Request, press: Press) -> None:
        button = press.payload
        if button is None:
            raise Refusal(Reason.OUT_OF_DATE)
        if isinstance(button, AboutTable):
            request.about = view = self.tables.view(button.table)
            if request.in_group and view.table.group_id != request.in_group.id:
                raise Refusal(Reason.OUT_OF_DATE)
        await self.routes.presses[type(button)](request, button)


def _way_out(request: Request, refusal: str) -> Keyboard:
    """The button that gets past a refusal, where there is one."""
    t, links = request.t, request.links
    if refusal == "no-table":
        return [guide.new_game_row(t)]
    if refusal in ("private-only", f"refused-{Reason.BLOCKED}"):
        return [guide.private_chat_row(t, links)]
    if refusal in ("group-only", "no-seat-anywhere"):
        return guide.start_screen(t, links).keyboard[:2]
    return ()
