"""Telegram's errors, sorted by what can be done about them."""

from datetime import timedelta

from telegram import error as ptb


class Failure(Exception):
    """Telegram refused the call, and would again."""


class Transient(Failure):
    """Worth trying again. The call may even have been delivered."""


class Flood(Transient):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"asked to wait {seconds:g} s")
        self.seconds = seconds


class Migrated(Failure):
    def __init__(self, chat_id: int) -> None:
        super().__init__("the group became a supergroup")
        self.chat_id = chat_id


class BadToken(Transient):
    """The intake stops the bot on this; until then nobody else should give up their work."""


class NotFound(Transient):
    """HTTP 404: not a Bot API server, or a proxy's passing fault."""


class Unreachable(Failure):
    """The bot is blocked, muted or removed in this chat."""


class MessageGone(Failure):
    pass


class NotModified(Failure):
    pass


class TopicGone(Failure):
    pass


_BAD_REQUESTS = {
    NotModified: ("message is not modified",),
    MessageGone: ("message to edit not found", "can't be edited", "message_id_invalid"),
    TopicGone: ("topic_closed", "topic_deleted", "message thread not found"),
    Unreachable: (
        "chat not found",
        "not enough rights",
        "have no rights",
        "have no write access",
        "chat_write_forbidden",
        "chat_restricted",
        "peer_id_invalid",
    ),
}


def classify(error: ptb.TelegramError) -> Failure:
    match error:
        case ptb.RetryAfter(retry_after=wait):
            return Flood(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        case ptb.ChatMigrated():
            return Migrated(error.new_chat_id)
        case ptb.Forbidden():
            return Unreachable(error.message)
        case ptb.InvalidToken() if "unauthorized" in str(error.__cause__).lower():
            return BadToken(
                "Telegram does not accept BOT_TOKEN; get the current one from BotFather"
            )
        case ptb.InvalidToken():
            return NotFound("no Bot API answers there (404); check BOT_API_URL and BOT_TOKEN")
        case ptb.BadRequest():
            text = error.message.lower()
            for kind, phrases in _BAD_REQUESTS.items():
                if any(phrase in text for phrase in phrases):
                    return kind(error.message)
            return Failure(error.message)
    # What follows "Parsing" is the server's whole response.
    return Transient(error.message.partition(". Parsing")[0])
