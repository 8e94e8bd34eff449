"""The Bot API calls that the bot makes. Each raises a `Failure` when it does not succeed."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, cast

from telegram import User
from telegram.constants import ChatMemberStatus, ParseMode

from bot.chat.api.failures import Failure, Transient
from bot.chat.api.screen import Screen
from bot.chat.api.transport import Transport, open_transport
from bot.settings import Settings
from bot.wording.markup import plain

UPDATE_KINDS = ["message", "callback_query", "my_chat_member", "chat_member"]
# Telegram sits out a short flood wait for up to 8 s before it answers.
CALL_SECONDS = 15.0
QUICK_SECONDS = 10.0
# For a result that the bot reads: its type, and a field that it must have.
_RESULTS: dict[str, tuple[type, str | None]] = {
    "getMe": (dict, "first_name"),
    "getUpdates": (list, None),
    "getWebhookInfo": (dict, "url"),
    "getChatMember": (dict, "status"),
    "sendMessage": (dict, "message_id"),
    "sendPhoto": (dict, "message_id"),
}
_NO_PREVIEW = '{"is_disabled":true}'


class Api:
    def __init__(self, calls: Transport, polls: Transport) -> None:
        self._calls = calls
        self._polls = polls

    async def call(self, method: str, *, wait: float = CALL_SECONDS, **params: Any) -> Any:
        """Leaves the result as plain JSON: building objects for it costs as much as the call."""
        transport = self._polls if method == "getUpdates" else self._calls
        result = await transport.call(method, params, wait)
        kind, field = _RESULTS.get(method, (object, None))
        if not isinstance(result, kind) or (field and field not in cast(Any, result)):
            raise Transient("the answer is not the Bot API's")
        return result

    async def me(self) -> User:
        return User.de_json(await self.call("getMe"))

    async def updates(self, offset: int | None, seconds: int) -> list[Any]:
        updates: list[Any] = await self.call(
            "getUpdates",
            wait=seconds + QUICK_SECONDS,
            offset=offset,
            timeout=seconds,
            allowed_updates=UPDATE_KINDS,
        )
        return updates

    async def waiting_updates(self) -> int:
        """Those not yet confirmed, whether they are polled for or delivered."""
        return int((await self.call("getWebhookInfo")).get("pending_update_count") or 0)

    async def send(self, chat_id: int, screen: Screen, topic: int | None, silent: bool) -> int:
        where: dict[str, Any] = {
            "chat_id": chat_id,
            "message_thread_id": topic,
            "disable_notification": silent or None,
            "protect_content": screen.protected or None,
        }
        if screen.photo:
            sent = await self.call(
                "sendPhoto",
                photo=screen.photo,
                caption=screen.text,
                parse_mode=ParseMode.HTML,
                **where,
            )
        else:
            sent = await self.call("sendMessage", **_content(screen), **where)
        return int(sent["message_id"])

    async def edit(self, chat_id: int, message_id: int, screen: Screen) -> None:
        await self.call(
            "editMessageText", chat_id=chat_id, message_id=message_id, **_content(screen)
        )

    async def delete(self, chat_id: int, *message_ids: int) -> None:
        if len(message_ids) == 1:
            await self.call("deleteMessage", chat_id=chat_id, message_id=message_ids[0])
        else:
            await self.call("deleteMessages", chat_id=chat_id, message_ids=message_ids)

    async def answer(self, query_id: str, text: str, alert: bool, url: str | None) -> None:
        await self.call(
            "answerCallbackQuery",
            wait=QUICK_SECONDS,
            callback_query_id=query_id,
            text=_clipped(plain(text)) or None,
            show_alert=alert or None,
            url=url,
        )

    async def is_admin(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram takes them for no member, as it may an anonymous admin."""
        member = await self._member(chat_id, user_id)
        if not is_present(member):
            return None
        return member["status"] in (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)

    async def is_known_admin(self, chat_id: int, user_id: int) -> bool:
        """False also if Telegram will not say."""
        try:
            return bool(await self.is_admin(chat_id, user_id))
        except Failure:
            return False

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """None if Telegram will not say, as it may not to a bot that is no admin."""
        try:
            member = await self._member(chat_id, user_id)
        except Failure:
            return None
        return is_present(member)

    async def _member(self, chat_id: int, user_id: int) -> Any:
        return await self.call(
            "getChatMember", wait=QUICK_SECONDS, chat_id=chat_id, user_id=user_id
        )

    async def set_commands(
        self, commands: Sequence[tuple[str, str]], scope: str, language: str | None
    ) -> None:
        await self.call(
            "setMyCommands",
            commands=[{"command": name, "description": text} for name, text in commands],
            scope={"type": scope},
            language_code=language,
        )


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Api]:
    root, proxy = f"{settings.bot_api_url.rstrip('/')}/bot{settings.token}", settings.bot_proxy
    # The poll has connections of its own, so that it never queues behind a burst of writes.
    async with open_transport(root, proxy) as calls, open_transport(root, proxy) as polls:
        yield Api(calls, polls)


def is_present(member: dict[str, Any]) -> bool:
    """Of a `ChatMember`. Someone restricted keeps that status after leaving."""
    gone = (ChatMemberStatus.LEFT, ChatMemberStatus.BANNED)
    return member["status"] not in gone and member.get("is_member") is not False


def _content(screen: Screen) -> dict[str, Any]:
    rows = [[button.as_json() for button in row] for row in screen.keyboard if row]
    return {
        "text": screen.text,
        "parse_mode": "HTML",
        "link_preview_options": _NO_PREVIEW if "<a " in screen.text else None,
        "reply_markup": {"inline_keyboard": rows} if rows else None,
    }


def _clipped(text: str) -> str:
    """A pop-up takes 200 characters, and emoji may count as two."""
    return text.encode("utf-16-le")[:400].decode("utf-16-le", errors="ignore")
