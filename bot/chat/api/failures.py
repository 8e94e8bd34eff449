"""Telegram's errors, sorted by what can be done about them."""

from bot.errors import HostError


class Failure(Exception):
    """Telegram refused the call, and would again."""

    @property
    def for_the_host(self) -> HostError:
        (cause,) = self.args
        return cause if isinstance(cause, HostError) else HostError("telegram-says", why=cause)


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
    """The server does not know the address, which holds the token."""


class BadCertificate(Transient):
    pass


class Conflict(Transient):
    """Another copy is polling, or a webhook is set."""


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
        "chat_send_plain_forbidden",
        "chat_send_photos_forbidden",
        "chat_admin_required",
        "chat_guest_send_forbidden",
        "channel_private",
        "user_banned_in_channel",
        "peer_id_invalid",
    ),
}


def classify(code: int, description: str, parameters: object) -> Failure:
    """From the fields of the Bot API's own refusal."""
    text = description.lower()
    match parameters:
        case {"retry_after": int(seconds) | float(seconds)}:
            return Flood(seconds)
        case {"migrate_to_chat_id": int(chat_id)}:
            return Migrated(chat_id)
    if code == 401:
        return BadToken(HostError("bad-token"))
    if "logged out" in text:
        return BadToken(HostError("logged-out"))
    if code == 404:
        return NotFound(HostError("unknown-bot"))
    if code == 403:
        return Unreachable(description)
    if code == 409:
        return Conflict(description)
    if code != 400:
        return Transient(description)
    for kind, phrases in _BAD_REQUESTS.items():
        if any(phrase in text for phrase in phrases):
            return kind(description)
    return Failure(description)
