"""Calls to the Bot API, through python-telegram-bot."""
