"""Leads a person's open card table to what they have just asked for in the chat."""

from dataclasses import dataclass

from telegram import Update

from bot.chat import buttons
from bot.chat.handlers.router import Router
from bot.chat.intake.updates import command_in
from bot.services.last_asked import Destination, ReplayOf
from bot.services.startup import Services
from bot.services.table_links import Selection, TableLinks
from bot.services.values import Receipt


@dataclass(frozen=True)
class Leading:
    """Handles updates as the router does, and notes any replay or table that one asks for."""

    _router: Router
    _services: Services
    _links: TableLinks

    def wants(self, update: Update) -> bool:
        """Whether the router takes the update."""
        return self._router.wants(update)

    def overhear(self, update: Update) -> None:
        """Has the router note a message that it may not take."""
        self._router.overhear(update)

    def refuse(self, update: Update) -> None:
        """Has the router turn the update away."""
        self._router.refuse(update)

    async def handle(self, update: Update, receipt: Receipt) -> None:
        """Has the router act. A table at which the sender has thereby sat down is asked for too."""
        user, services = update.effective_user, self._services
        sender = await services.people.known(user.id) if user else None
        if sender is None:  # and so has no page open
            return await self._router.handle(update, receipt)
        person = sender.id
        before = {view.id for view in services.tables.of_person(person)}
        await self._router.handle(update, receipt)
        joined = (Selection(v.id) for v in services.tables.of_person(person) if v.id not in before)
        if destination := self._named_in(update) or next(joined, None):
            services.last_asked.note(person, destination)
        return None

    def _named_in(self, update: Update) -> Destination | None:
        command = command_in(update.message.text or "") if update.message else None
        if command and command.name == "start":
            if selection := self._links.read(command.argument):
                return selection
            asked = buttons.read_link(command.argument)
        else:
            press = update.callback_query
            asked = buttons.read_button(press.data or "") if press else None
        if isinstance(asked, buttons.ShowReplay | buttons.AskReview):
            return ReplayOf(asked.table, asked.deal)
        return None
