"""The Telegram front end: API client, intake, handlers, screens and delivery."""
