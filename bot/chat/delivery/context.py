"""What everything that writes to chats has to hand."""

from dataclasses import dataclass, field

from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.links import Links
from bot.chat.typed.labels import Showing
from bot.load import Load
from bot.services.startup import Services
from bot.tasks import Tasks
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
