"""A messenger in the browser, over the stand-in for Telegram."""

from bot.demo.page import DemoPage

__all__ = ["DemoPage"]
