"""The running bot's parts, as its handlers reach them."""

from dataclasses import dataclass, field

from bot.botapi.client import Api
from bot.courier.mailroom import Mailroom
from bot.courier.office import Office
from bot.settings import Settings
from bot.tables.hall import Hall


@dataclass(frozen=True)
class Services:
    settings: Settings
    api: Api
    office: Office
    mail: Mailroom
    hall: Hall
    greeting: set[int] = field(default_factory=set)
    """Chats whose greeting is on its way."""

    def allows(self, chat_id: int) -> bool:
        """A listed group stays allowed when it becomes a supergroup."""
        group = self.office.groups.find(chat_id)
        ids = (group.chat_id, group.former_chat_id) if group else (chat_id,)
        allowed = self.settings.allowed_chats
        return not allowed or not allowed.isdisjoint(ids)
