"""The Telegram bot and its command line. Nothing here is a public Python API."""
