"""Links to the bot, and the buttons that open the card table."""

from dataclasses import dataclass

from telegram.helpers import create_deep_linked_url

from bot.chat.api.screen import Button
from bot.chat.payloads import Payload
from bot.table_links import TableLinks

_SUPERGROUPS_FROM = -(10**12)


def link_to_message(chat_id: int, message_id: int) -> str | None:
    """It opens for the group's members. Telegram has no links into a basic group."""
    channel = _SUPERGROUPS_FROM - chat_id
    return f"https://t.me/c/{channel}/{message_id}" if channel > 0 else None


@dataclass(frozen=True)
class Links:
    username: str
    card_table: TableLinks | None = None
    """None when the host has not set one up."""
    has_main_app: bool = False

    def private_chat(self, start: Payload | None = None) -> str:
        """With `start`, the bot gets it after `/start`."""
        return create_deep_linked_url(self.username, start.written("_") if start else None)

    def add_to_group(self) -> str:
        return create_deep_linked_url(self.username, "play", group=True)

    def table_in_private(self, label: str, table: int | None = None) -> list[Button]:
        """One button, or none without a card table."""
        if not (links := self.card_table):
            return []
        return [Button(label, web_app=links.page(links.selector(table) if table else None))]

    def replay_at_table(self, label: str, table: int, deal: int) -> list[Button]:
        links = self.card_table
        return [Button(label, web_app=f"{links.page()}?replay={table}_{deal}")] if links else []

    def table_in_group(self, label: str, table: int) -> list[Button]:
        """A group takes no `web_app` button, so without a main app the way is through `/start`."""
        if not (links := self.card_table):
            return []
        way = "startapp" if self.has_main_app else "start"
        return [Button(label, url=f"https://t.me/{self.username}?{way}={links.selector(table)}")]
