"""The Bot API calls that put a `Screen` in a chat, and those that read updates and people.

Sending and editing go through `do_api_request`, which does not build a `Message` for the result.
"""

from functools import lru_cache
from typing import Any

from telegram import Bot, ChatMember, InlineKeyboardButton, InlineKeyboardMarkup, Update, WebAppInfo
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from bot.chat.api.errors import says
from bot.chat.api.screen import Button, Screen
from bot.services.members import Membership

UPDATE_KINDS = [
    Update.MESSAGE,
    Update.EDITED_MESSAGE,
    Update.CALLBACK_QUERY,
    Update.MY_CHAT_MEMBER,
    Update.CHAT_MEMBER,
]
QUICK_SECONDS = 10.0
POP_UP_LENGTH = 200  # as Telegram counts, in which an emoji may be two
_NO_PREVIEW = '{"is_disabled":true}'


async def send(
    bot: Bot, chat_id: int, screen: Screen, topic: int | None = None, *, silent: bool = False
) -> int:
    """Sends the screen as a new message, and returns that message's id."""
    where: dict[str, Any] = {
        "chat_id": chat_id,
        "message_thread_id": topic,
        "disable_notification": silent or None,
        "protect_content": screen.protected or None,
    }
    if screen.photo:
        where["parse_mode"] = ParseMode.HTML
        return (await bot.send_photo(photo=screen.photo, caption=screen.html, **where)).id
    return int((await bot.do_api_request("sendMessage", _content(screen) | where))["message_id"])


async def edit(bot: Bot, chat_id: int, message_id: int, screen: Screen) -> None:
    """Makes a message show the screen, which is no error if it already does."""
    try:
        where = {"chat_id": chat_id, "message_id": message_id}
        await bot.do_api_request("editMessageText", _content(screen) | where)
    except BadRequest as error:
        if not says(error, "message is not modified"):
            raise


async def delete(bot: Bot, chat_id: int, *message_ids: int) -> None:
    """Deletes one message, or up to a hundred in one call."""
    if len(message_ids) == 1:
        await bot.delete_message(chat_id, *message_ids)
    else:
        await bot.delete_messages(chat_id, message_ids)


async def pop_up(bot: Bot, query_id: str, text: str, alert: bool, url: str | None) -> None:
    """Answers a button press, with as much of the text as a pop-up holds."""
    text = text.encode("utf-16-le")[: 2 * POP_UP_LENGTH].decode("utf-16-le", "ignore")
    await bot.answer_callback_query(
        query_id, text or None, alert or None, url, read_timeout=QUICK_SECONDS
    )


async def raw_updates(bot: Bot, offset: int | None, seconds: int) -> list[Any]:
    """Polls for updates as JSON, since `get_updates` loses a whole batch to one it cannot parse."""
    asked = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
    return [*await bot.do_api_request("getUpdates", asked, read_timeout=seconds + QUICK_SECONDS)]


async def membership(bot: Bot, chat_id: int, user_id: int) -> Membership:
    """Returns what Telegram says of the user's place in the group, and never raises."""
    try:
        member = await bot.get_chat_member(chat_id, user_id, read_timeout=QUICK_SECONDS)
    except (TelegramError, TypeError):  # the latter for an answer that lacks a field
        return Membership.UNKNOWN
    if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
        return Membership.ADMIN
    return Membership.MEMBER if is_in_chat(member) else Membership.OUTSIDER


async def profile_photo(bot: Bot, user_id: int) -> bytes | None:
    """Returns the smallest size of the user's photo, or None if the bot is shown none.

    The text of an error that it raises may hold the token.
    """
    found = await bot.get_user_profile_photos(user_id, limit=1, read_timeout=QUICK_SECONDS)
    if not (found and found.photos):
        return None
    smallest = min(found.photos[0], key=lambda size: size.width)
    file = await bot.get_file(smallest.file_id, read_timeout=QUICK_SECONDS)
    return bytes(await file.download_as_bytearray(read_timeout=QUICK_SECONDS))


def is_in_chat(member: ChatMember) -> bool:
    """Whether the member is still there. Someone restricted keeps that status after leaving."""
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)


def _content(screen: Screen) -> dict[str, Any]:
    rows = [[*map(_inline, row)] for row in screen.keyboard if row]
    return {
        "text": screen.html,
        "parse_mode": "HTML",
        "link_preview_options": _NO_PREVIEW if "<a " in screen.html else None,
        "reply_markup": InlineKeyboardMarkup(rows) if rows else None,
    }


@lru_cache(maxsize=4096)  # most buttons outlast several edits
def _inline(button: Button) -> InlineKeyboardButton:
    web_app = WebAppInfo(button.web_app) if button.web_app else None
    return InlineKeyboardButton(
        button.text, button.url, button.data, web_app=web_app, style=button.style
    )
