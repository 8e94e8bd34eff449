"""The buttons beside the play: table talk, nudging, skipping a trick, and the hand's drawers."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.request import Request
from bot.chat.screens.hand import Drawer
from bot.tables import Phrase, Reason, Refusal, Tables


@dataclass(frozen=True)
class AsideHandlers:
    tables: Tables
    messages: TableMessages

    async def open_drawer(self, request: Request, button: buttons.OpenDrawer) -> None:
        if button.name not in (*Drawer, ""):
            raise Refusal(Reason.OUT_OF_DATE)
        hand = self.messages.hand(button.table, request.person.id)
        hand.open_drawer(Drawer(button.name) if button.name else None)

    async def say(self, request: Request, button: buttons.Say) -> None:
        if button.phrase not in [*Phrase]:
            raise Refusal(Reason.OUT_OF_DATE)
        self.tables.say(button.table, request.person.id, Phrase(button.phrase))
        self.messages.hand(button.table, request.person.id).open_drawer(None)
        request.tell("said", phrase=request.own_t(f"phrase-{button.phrase}"))

    async def nudge(self, request: Request, button: buttons.Nudge) -> None:
        self.tables.nudge(button.table, request.person.id)
        request.tell("nudged")

    async def skip(self, request: Request, button: buttons.SkipTrick) -> None:
        trick = button.deal, button.trick
        self.tables.skip_trick(button.table, request.person.id, trick, button.on)
