"""Links to the bot, and the buttons that open the card table."""

from dataclasses import dataclass

from telegram.helpers import create_deep_linked_url

from bot.chat.api.screen import Button
from bot.chat.payloads import Payload
from bot.services.table_links import TableLinks

_SUPERGROUPS_FROM = -(10**12)


def link_to_message(chat_id: int, message_id: int) -> str | None:
    """Returns a link that opens for members, or None in a basic group, which has none."""
    channel = _SUPERGROUPS_FROM - chat_id
    return f"https://t.me/c/{channel}/{message_id}" if channel > 0 else None


@dataclass(frozen=True)
class Links:
    """Makes the bot's links. `card_table` is None unless the host has set one up."""

    username: str
    card_table: TableLinks | None = None
    has_main_app: bool = False

    def private_chat(self, start: Payload | None = None) -> str:
        """Returns a link to the private chat, where the bot gets `start` after `/start`."""
        return create_deep_linked_url(self.username, start.written("_") if start else None)

    def add_to_group(self) -> str:
        """Returns a link that adds the bot to a group."""
        return create_deep_linked_url(self.username, "play", group=True)

    def table_in_private(self, label: str, table: int | None = None) -> list[Button]:
        """Returns a row with the button that opens the card table, or an empty one."""
        if not (links := self.card_table):
            return []
        return [Button(label, web_app=links.page(links.selector(table) if table else None))]

    def replay_at_table(self, label: str, table: int, deal: int) -> list[Button]:
        """Returns a row with the button that replays a deal at the card table, or an empty one."""
        links = self.card_table
        return [Button(label, web_app=f"{links.page()}?replay={table}_{deal}")] if links else []

    def table_in_group(self, label: str, table: int) -> list[Button]:
        """Returns that row for a group, which takes only a link: to the main app, or `/start`."""
        if not (links := self.card_table):
            return []
        way = "startapp" if self.has_main_app else "start"
        return [Button(label, url=f"https://t.me/{self.username}?{way}={links.selector(table)}")]
