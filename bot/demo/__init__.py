"""A messenger in the browser, over the stand-in for Telegram. It knows nothing of the game."""

from bot.demo.page import DemoPage

__all__ = ["DemoPage"]
