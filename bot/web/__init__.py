"""The card table, a Telegram Mini App: its server, and in `page/` its page."""
