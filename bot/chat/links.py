"""Links to the bot, and the buttons that open the card table."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from telegram.helpers import create_deep_linked_url

from bot.chat.api.screen import Button
from bot.chat.buttons import FollowLink
from bot.chat.payloads import Payload
from bot.services.table_links import TableLinks


@dataclass(frozen=True)
class Links:
    """Makes the bot's links. `card_table` is None unless the host has set one up."""

    username: str
    card_table: TableLinks | None = None
    has_main_app: bool = False

    def private_chat(self, start: Payload | None = None) -> str:
        """Returns a link to the private chat, where the bot gets `start` after `/start`."""
        return create_deep_linked_url(self.username, start.written("_") if start else None)

    def invitation(self, key: str) -> str:
        """Returns the link that seats whoever follows it at the friends' table with this key."""
        return self.private_chat(FollowLink(key))

    def sharing(self, key: str, words: str) -> str:
        """Returns a link that has the app ask to whom to send that invitation, with these words."""
        asked = urlencode({"url": self.invitation(key), "text": words}, quote_via=quote)
        return f"https://t.me/share/url?{asked}"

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
