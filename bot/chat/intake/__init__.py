"""From Telegram to the handlers, losing and repeating no update."""
