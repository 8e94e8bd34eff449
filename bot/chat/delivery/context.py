"""What everything that writes to chats has to hand."""

from dataclasses import dataclass, field

from bot.background.tasks import Tasks
from bot.chat.api.screen import Screen
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.links import Links
from bot.chat.typed.labels import Showing
from bot.load import Load
from bot.services.startup import Services
from bot.wording.presenter import Presenter


@dataclass(frozen=True)
class Context:
    """The services to read, the presenter and links to draw with, and the way to Telegram."""

    services: Services
    presenter: Presenter
    links: Links
    scheduler: ChatScheduler
    load: Load
    tasks: Tasks
    showing: Showing = field(default_factory=Showing)
    being_greeted: set[int] = field(default_factory=set)  # chats, by id

    def noting_buttons(self, chat_id: int, reply: Reply) -> Reply:
        """Has a private reply's buttons noted once it is out, so that their labels can be typed."""
        content, then = reply.content, reply.then

        async def drawn() -> Screen | None:
            screen = content if isinstance(content, Screen) else await content()

            def note() -> None:
                message_id = reply.replaces or reply.sent_as or 0
                self.showing.note(chat_id, message_id, screen.keyboard if screen else ())
                if then:
                    then()

            reply.then = note
            return screen

        reply.content = drawn
        return reply
