"""The Bot API methods that the stand-in knows, by name."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from bot.demo.standin.errors import ApiError, BadRequest, Conflict, Json
from bot.demo.standin.group import Group
from bot.demo.standin.members import member_json
from bot.demo.standin.messaging import Messaging
from bot.demo.standin.params import optional, required
from bot.demo.standin.platform import BOT_ID
from bot.demo.standin.updates import MAX_BATCH
from bot.demo.standin.webhook import Webhook
from bot.demo.standin.world import World


class BotApi:
    def __init__(self, world: World, online: asyncio.Event) -> None:
        self._world = world
        self._online = online
        self._webhook: Webhook | None = None
        messaging = Messaging(world)
        self._immediate: dict[str, Callable[[Json], Any]] = {
            "sendmessage": messaging.send_message,
            "sendphoto": messaging.send_photo,
            "editmessagetext": messaging.edit_message_text,
            "editmessagereplymarkup": messaging.edit_message_reply_markup,
            "deletemessage": messaging.delete_message,
            "deletemessages": messaging.delete_messages,
            "answercallbackquery": messaging.answer_callback_query,
            "setmycommands": world.commands.store,
            "getmycommands": world.commands.fetch,
            "getme": self._get_me,
            "getchatmember": self._get_chat_member,
            "getchatadministrators": self._get_chat_administrators,
            "getwebhookinfo": self._get_webhook_info,
        }
        self._waiting: dict[str, Callable[[Json], Awaitable[Any]]] = {
            "getupdates": self._get_updates,
            "setwebhook": self._set_webhook,
            "deletewebhook": self._delete_webhook,
        }

    async def call(self, method: str, params: Json) -> Any:
        name = method.lower()
        if name in self._immediate:
            return self._immediate[name](params)
        if name in self._waiting:
            return await self._waiting[name](params)
        raise ApiError(404, "Not Found: method not found")

    async def stop_webhook(self) -> None:
        webhook, self._webhook = self._webhook, None
        if webhook:
            await asyncio.shield(webhook.stop())

    def _get_me(self, params: Json) -> Json:
        return self._world.me | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self._world.privacy_mode,
            "supports_inline_queries": False,
            "has_main_web_app": self._world.main_app_url is not None,
        }

    def _get_chat_member(self, params: Json) -> Json:
        chat = self._world.find_chat(params)
        chat.check_access()
        user_id = required(params, "user_id", int)
        if user_id == BOT_ID:
            return member_json(self._world.me, chat.bot_status)
        if isinstance(chat, Group) and chat.hides_members and chat.bot_status != "administrator":
            raise BadRequest("CHAT_ADMIN_REQUIRED")
        person = self._world.people.get(user_id)
        if person is None:
            raise BadRequest("user not found")
        hidden = isinstance(chat, Group) and person in chat.hidden_admins
        return member_json(person.introduce(), "left" if hidden else chat.status_of(person))

    def _get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._world.find_chat(params)
        chat.check_access()
        if not isinstance(chat, Group):
            raise BadRequest("there are no administrators in the private chat")
        admins = [member_json(admin.introduce(), chat.status_of(admin)) for admin in chat.admins]
        if chat.bot_status == "administrator":
            admins.append(member_json(self._world.me, chat.bot_status))
        return admins

    async def _get_updates(self, params: Json) -> list[Json]:
        if self._webhook:
            raise Conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._set_allowed_updates(params)
        return await self._world.updates.poll(
            optional(params, "offset", int) or 0,
            optional(params, "limit", int) or MAX_BATCH,
            optional(params, "timeout", int) or 0,
        )

    async def _set_webhook(self, params: Json) -> bool:
        if not params.get("url"):
            return await self._delete_webhook(params)
        webhook = Webhook(params, self._world.updates, self._world.clock, self._online)
        self._set_allowed_updates(params)
        await self._delete_webhook(params)
        self._world.updates.end_poll(Conflict("terminated by setWebhook request"))
        self._webhook = webhook
        webhook.start()
        return True

    async def _delete_webhook(self, params: Json) -> bool:
        await self.stop_webhook()
        if params.get("drop_pending_updates") is True:
            self._world.updates.drop_pending()
        return True

    def _get_webhook_info(self, params: Json) -> Json:
        updates = self._world.updates
        info = {"url": "", "has_custom_certificate": False, "pending_update_count": len(updates)}
        if updates.allowed:
            info["allowed_updates"] = updates.allowed
        return info | self._webhook.to_json() if self._webhook else info

    def _set_allowed_updates(self, params: Json) -> None:
        allowed = optional(params, "allowed_updates", list)
        if allowed is not None:
            self._world.updates.allowed = allowed
