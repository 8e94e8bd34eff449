"""A messenger in the browser, and the stand-in for Telegram that it runs on."""
