"""Asking Telegram who is in a group."""

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.api.calls import QUICK_SECONDS, is_in_chat
from bot.members import Membership


async def look_up(bot: Bot, chat_id: int, user_id: int) -> Membership:
    """Returns what Telegram says of the user's place in the group, and never raises."""
    try:
        member = await bot.get_chat_member(chat_id, user_id, read_timeout=QUICK_SECONDS)
    except (TelegramError, TypeError):  # the latter for an answer that lacks a field
        return Membership.UNKNOWN
    if member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR):
        return Membership.ADMIN
    return Membership.MEMBER if is_in_chat(member) else Membership.OUTSIDER
