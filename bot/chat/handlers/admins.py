"""Whether the sender of a request is an admin of its group."""

from telegram import Bot

from bot.chat.api.members import look_up
from bot.chat.handlers.request import Declined, Request
from bot.chat.intake.updates import Command
from bot.members import Membership


async def is_admin(api: Bot, request: Request) -> bool:
    """Asked afresh each time, as an admin may have been demoted."""
    incoming = request.incoming
    if incoming.user is None:
        return isinstance(incoming, Command) and incoming.by_anonymous_admin
    found = await look_up(api, request.group.chat_id, incoming.user.id)
    if found in (Membership.UNKNOWN, Membership.OUTSIDER):
        raise Declined("admin-unknown" if found is Membership.UNKNOWN else "admin-hidden")
    return found is Membership.ADMIN
