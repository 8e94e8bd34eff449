"""Whether the sender of a request is an admin of its group."""

from bot.chat.api.client import Api
from bot.chat.api.failures import Failure
from bot.chat.handlers.request import Declined, Request
from bot.chat.intake.updates import Command


async def is_admin(api: Api, request: Request) -> bool:
    """Asked afresh each time, as an admin may have been demoted."""
    incoming = request.incoming
    if incoming.user is None:
        return isinstance(incoming, Command) and incoming.by_anonymous_admin
    try:
        admin = await api.is_admin(request.group.chat_id, incoming.user.id)
    except Failure:
        raise Declined("admin-unknown") from None
    if admin is None:
        raise Declined("admin-hidden")
    return admin
