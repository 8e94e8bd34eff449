"""Links to the bot."""

from telegram.helpers import create_deep_linked_url

from bot.chat.payloads import Payload


def private_chat_link(username: str, start: Payload | None = None) -> str:
    """With `start`, the bot gets it after `/start`."""
    return create_deep_linked_url(username, start.written("_") if start else None)


def add_to_group_link(username: str) -> str:
    return create_deep_linked_url(username, "play", group=True)
