"""A person with a Telegram app. What no app would allow raises `ValueError`."""

import html
from urllib.parse import quote, urlencode

from telegram.constants import ChatID
from yarl import URL

from bot.demo.standin.attachments import Button
from bot.demo.standin.chat import ADMIN_STATUSES, Account, Chat, Message, PrivateChat
from bot.demo.standin.errors import Json
from bot.demo.standin.group import ANONYMOUS_ADMIN, Group
from bot.demo.standin.markup import RichText, mark_commands
from bot.demo.standin.mini_app import init_data
from bot.demo.standin.platform import Platform
from bot.demo.standin.press import Answer, Press

_CHANNEL = {"id": -1009000000001, "type": "channel", "title": "A channel"}
_CHANNEL_POSTER = {"id": ChatID.FAKE_CHANNEL.value, "is_bot": True, "first_name": "Channel"}


class Person(Account):
    """Someone who uses Telegram: each method does what they could do in their app."""

    def __init__(
        self, platform: Platform, person_id: int, name: str, language_code: str | None
    ) -> None:
        super().__init__(person_id, name, language_code)
        self.platform = platform
        self.chat = PrivateChat(platform, self)
        self.photo: bytes | None = None  # None too if it is hidden from the bot

    def say(
        self,
        chat: Chat,
        text: str,
        *,
        topic: int | None = None,
        reply_to: Message | None = None,
        forwarded: bool = False,
        anonymous: bool = False,
        as_channel: bool = False,
    ) -> Message:
        """Send a message and return it; in private, this also starts and unblocks the bot."""
        if chat.status_of(self) == "left":
            raise ValueError(f"{self!r} is not in chat {chat.id}")
        if chat is self.chat:
            self.unblock()
            self.chat.started = True
        date = self.platform.date()
        sender = self._sender_fields(chat, anonymous, as_channel)
        if forwarded:
            origin = {"type": "hidden_user", "date": date, "sender_user_name": "Someone"}
            sender["forward_origin"] = origin
        message = Message(chat, next(chat.message_ids), date, self, sender, *_typed_content(text))
        message.topic, message.reply_to = topic, reply_to
        self._tell_bot("message", message)
        chat.append(message)
        return message

    def edit(self, message: Message, text: str) -> None:
        """Change one's own message; a bot that asks for them gets an `edited_message` update."""
        if message.author is not self:
            raise ValueError(f"{self!r} did not write {message!r}")
        message.text, message.html, message.entities = _typed_content(text)
        message.chat.mark_edited(message)
        self._tell_bot("edited_message", message)

    def delete(self, message: Message) -> None:
        """Delete anyone's message, as an admin can. The bot is told nothing."""
        message.chat.remove(message)

    def press(self, message: Message, button: Button | str) -> Press:
        """Press a button, even one that is gone, or send made-up data in its place.

        A link button is answered at once with its URL, which `open_link` follows.
        """
        if isinstance(button, str):
            button = Button("", data=button)
        press = Press(self.platform.clock())
        if button.data is None:
            press.resolve(Answer(url=button.url))
            return press
        if message.deleted:
            shown = {"message_id": message.id, "date": 0, "chat": message.chat.to_json()}
        else:
            shown = message.to_json()
        query = {
            "id": self.platform.register_press(press),
            "from": self.introduce(),
            "message": shown,
            "chat_instance": str(message.chat.id),
            "data": button.data,
        }
        self.platform.updates.push("callback_query", query, lane=self.id)
        return press

    def open_link(self, url: str, group: Group | None = None) -> Message | None:
        """Follow a link to the bot and tap Start; for a `startgroup` link, choose `group`.

        Returns the /start that was sent. A plain link to a chat already started sends none.
        """
        link = self.platform.parse_link(url)
        if link is None or link.action == "startapp":
            raise ValueError(f"{url!r} is no link to this bot's chat")
        if link.action == "startgroup":
            if group is None:
                raise ValueError("a startgroup link needs a group")
            group.add_bot(by=self)
            return self.say(group, f"/start@{self.platform.username} {link.payload}")
        if link.action is None and self.chat.started and self.chat.bot_status != "kicked":
            return None
        return self.say(self.chat, f"/start {link.payload}")

    def launch(self, url: str) -> str:
        """Return the address that the app opens for a `web_app` button or a `startapp` link."""
        platform, link = self.platform, self.platform.parse_link(url)
        user = self.introduce() | {"photo_url": f"https://t.me/i/userpic/320/{self.id}.svg"}
        del user["is_bot"]
        if self.chat.started and self.chat.bot_status != "kicked":
            user["allows_write_to_pm"] = True
        more = {"query_id": f"AA{self.id}"}
        if link:
            if link.action != "startapp" or platform.main_app_url is None:
                raise ValueError(f"{url!r} opens no Mini App")
            url = platform.main_app_url
            more = {"chat_type": "supergroup", "chat_instance": "1", "start_param": link.payload}
            if link.payload:
                url = str(URL(url).update_query(tgWebAppStartParam=link.payload))
        data = init_data(platform.token, user, platform.date(), **more)
        fragment = {"tgWebAppData": data, "tgWebAppVersion": "9.0", "tgWebAppPlatform": "weba"}
        return f"{url}#{urlencode(fragment, quote_via=quote)}"

    def allow_writing(self) -> None:
        """Agree to a Mini App's request that the bot may write."""
        self.chat.started = True
        allowed = {"from_request": True}
        self.chat.send_service_message(self.introduce(), write_access_allowed=allowed)

    def block(self) -> None:
        """Block the bot, so that its calls about the private chat are refused."""
        self.chat.change_bot_status("kicked", self.introduce())

    def unblock(self) -> None:
        """Unblock the bot, which is told so if it was blocked."""
        self.chat.change_bot_status("member", self.introduce())

    def rename(self, name: str) -> None:
        """Change one's name, which the bot sees only with the person's next action."""
        self.name = name

    def join(self, group: Group) -> None:
        """Enter the group as an ordinary member, unless one is already in it."""
        if group.status_of(self) == "left":
            group.change_status(self, "member", self.introduce())

    def leave(self, group: Group) -> None:
        """Leave the group, which the bot is told unless the group hides departures."""
        group.change_status(self, "left", self.introduce())

    def _sender_fields(self, chat: Chat, anonymous: bool, as_channel: bool) -> Json:
        if anonymous:
            if chat.status_of(self) not in ADMIN_STATUSES:
                raise ValueError("only an admin can be anonymous")
            return {"from": ANONYMOUS_ADMIN, "sender_chat": chat.to_json()}
        if as_channel:
            return {"from": _CHANNEL_POSTER, "sender_chat": _CHANNEL}
        return {"from": self.introduce()}

    def _tell_bot(self, kind: str, message: Message) -> None:
        if message.chat.bot_hears(message):
            self.platform.updates.push(kind, message.to_json(), lane=message.chat.id)


def _typed_content(text: str) -> tuple[str, str, list[Json]]:
    """Return the text, HTML and entities of what a person typed."""
    rich = mark_commands(RichText(text.strip(), []))
    if not rich.text:
        raise ValueError("a message cannot be empty")
    return rich.text, html.escape(rich.text, quote=False), rich.entities
