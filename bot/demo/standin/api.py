"""The Bot API methods that the stand-in knows, by name."""

import asyncio
import html
import inspect
from typing import Any
from weakref import WeakValueDictionary

from telegram.constants import BulkRequestLimit, CallbackQueryLimit, MessageLimit

from bot.demo.standin.attachments import Photo, parse_keyboard, parse_photo
from bot.demo.standin.chat import Chat, Message, member_json
from bot.demo.standin.errors import ApiError, BadRequest, Json
from bot.demo.standin.faults import FloodGate
from bot.demo.standin.group import Group
from bot.demo.standin.markup import RichText, mark_commands, parse_html, trim, utf16_length
from bot.demo.standin.params import optional, required
from bot.demo.standin.photos import SIDE, file_json
from bot.demo.standin.platform import BOT_ID
from bot.demo.standin.press import ANSWER_SECONDS, Answer
from bot.demo.standin.updates import MAX_BATCH, Webhook
from bot.demo.standin.world import World

_Content = tuple[str, str, list[Json]]  # text, HTML, entities
DELETABLE_SECONDS = 48 * 3600


class BotApi:
    """Carries out calls: `sendMessage` goes to `_on_send_message`, and so on.

    Lengths are counted in UTF-16 units, the stricter reading of Telegram's "characters".
    """

    def __init__(self, world: World, online: asyncio.Event) -> None:
        self._world = world
        self._online = online
        self._webhook: Webhook | None = None
        self._gate = FloodGate(world.clock)
        self._photos: WeakValueDictionary[str, Photo] = WeakValueDictionary()
        self.files: dict[str, bytes] = {}  # by id, which is also the path to download from
        self._handlers = {
            name.removeprefix("_on_").replace("_", ""): getattr(self, name)
            for name in dir(self)
            if name.startswith("_on_")
        } | {"setmycommands": world.commands.store, "getmycommands": world.commands.fetch}

    async def call(self, method: str, params: Json) -> Any:
        """Return the named method's result, or raise the `ApiError` that Telegram would send."""
        if (handler := self._handlers.get(method.lower())) is None:
            raise ApiError(404, "Not Found: method not found")
        result = handler(params)
        return await result if inspect.iscoroutine(result) else result

    async def stop_webhook(self) -> None:
        """Stop delivering updates to the webhook, if one is set."""
        webhook, self._webhook = self._webhook, None
        if webhook:
            await asyncio.shield(webhook.stop())

    def _on_get_me(self, params: Json) -> Json:
        return self._world.me | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self._world.privacy_mode,
            "supports_inline_queries": False,
            "has_main_web_app": self._world.main_app_url is not None,
        }

    def _on_get_chat_member(self, params: Json) -> Json:
        chat = self._chat(params)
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

    def _on_get_user_profile_photos(self, params: Json) -> Json:
        person = self._world.people.get(required(params, "user_id", int))
        if person is None or not person.known_to_bot:
            raise BadRequest("user not found")
        if person.photo is None:
            return {"total_count": 0, "photos": []}
        file = file_json(person.photo)
        self.files[file["file_id"]] = person.photo
        return {"total_count": 1, "photos": [[file | {"width": SIDE, "height": SIDE}]]}

    def _on_get_file(self, params: Json) -> Json:
        if (name := required(params, "file_id", str)) not in self.files:
            raise BadRequest("invalid file_id")
        return file_json(self.files[name]) | {"file_path": name}

    def _on_get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._chat(params)
        chat.check_access()
        if not isinstance(chat, Group):
            raise BadRequest("there are no administrators in the private chat")
        admins = [member_json(admin.introduce(), chat.status_of(admin)) for admin in chat.admins]
        if chat.bot_status == "administrator":
            admins.append(member_json(self._world.me, chat.bot_status))
        return admins

    async def _on_get_updates(self, params: Json) -> list[Json]:
        if self._webhook:
            raise ApiError(
                409,
                "Conflict: can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        self._set_allowed_updates(params)
        return await self._world.updates.poll(
            optional(params, "offset", int) or 0,
            optional(params, "limit", int) or MAX_BATCH,
            optional(params, "timeout", int) or 0,
        )

    async def _on_set_webhook(self, params: Json) -> bool:
        if not params.get("url"):
            return await self._on_delete_webhook(params)
        webhook = Webhook(params, self._world.updates, self._online)
        self._set_allowed_updates(params)
        await self._on_delete_webhook(params)
        self._world.updates.end_poll(ApiError(409, "Conflict: terminated by setWebhook request"))
        self._webhook = webhook
        webhook.start()
        return True

    async def _on_delete_webhook(self, params: Json) -> bool:
        await self.stop_webhook()
        if params.get("drop_pending_updates") is True:
            self._world.updates.drop_pending()
        return True

    def _on_get_webhook_info(self, params: Json) -> Json:
        updates = self._world.updates
        info = {"url": "", "has_custom_certificate": False, "pending_update_count": len(updates)}
        if updates.allowed:
            info["allowed_updates"] = updates.allowed
        return info | self._webhook.to_json() if self._webhook else info

    def _set_allowed_updates(self, params: Json) -> None:
        if (allowed := optional(params, "allowed_updates", list)) is not None:
            self._world.updates.allowed = allowed

    def _on_send_message(self, params: Json) -> Json:
        return self._send(params, self._text(params), None)

    def _on_send_photo(self, params: Json) -> Json:
        caption = self._content(params, "caption")
        if utf16_length(caption[0]) > MessageLimit.CAPTION_LENGTH:
            raise BadRequest("message caption is too long")
        return self._send(params, caption, self._photo(params.get("photo")))

    def _on_edit_message_text(self, params: Json) -> Json:
        content = self._text(params)
        message = self._editable(params)
        if message.photo:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, content, params)

    def _on_edit_message_reply_markup(self, params: Json) -> Json:
        message = self._editable(params)
        return self._edit(message, (message.text, message.html, message.entities), params)

    def _on_delete_message(self, params: Json) -> bool:
        chat = self._chat(params)
        chat.check_access()
        message = chat.find(required(params, "message_id", int))
        if message is None:
            raise BadRequest("message to delete not found")
        return self._delete(chat, [message])

    def _on_delete_messages(self, params: Json) -> bool:
        chat = self._chat(params)
        chat.check_access()
        ids = required(params, "message_ids", list)
        if not ids or not all(isinstance(message_id, int) for message_id in ids):
            raise BadRequest("message identifiers are not specified")
        if len(ids) > BulkRequestLimit.MAX_LIMIT:
            raise BadRequest("too many message identifiers specified")
        return self._delete(chat, [message for message in map(chat.find, ids) if message])

    def _on_answer_callback_query(self, params: Json) -> bool:
        text, url = optional(params, "text", str) or "", optional(params, "url", str)
        if utf16_length(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
            raise BadRequest("MESSAGE_TOO_LONG")
        if url and not ((link := self._world.parse_link(url)) and link.action == "start"):
            raise BadRequest("URL_INVALID")
        press = self._world.open_presses.pop(required(params, "callback_query_id", str), None)
        if press is None or press.time < self._world.clock() - ANSWER_SECONDS:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        press.resolve(Answer(text, params.get("show_alert") is True, url or None))
        return True

    def _send(self, params: Json, content: _Content, photo: Photo | None) -> Json:
        chat = self._chat(params)
        keyboard = parse_keyboard(params, private=chat.kind == "private")
        topic = optional(params, "message_thread_id", int)
        chat.check_send(topic)
        reply_to = _replied_to(chat, params)
        self._gate.admit(chat.id, self._world.flood)
        message = Message(
            chat,
            next(chat.message_ids),
            self._world.date(),
            None,
            {"from": self._world.me},
            *content,
            keyboard=keyboard,
            photo=photo,
            topic=reply_to.topic if reply_to else topic,
            reply_to=reply_to,
            silent=params.get("disable_notification") is True,
            protected=params.get("protect_content") is True,
        )
        chat.append(message)
        return message.to_json()

    def _editable(self, params: Json) -> Message:
        chat = self._chat(params)
        chat.check_edit()
        message = chat.find(required(params, "message_id", int))
        if message is None:
            raise BadRequest("message to edit not found")
        if not message.from_bot:
            raise BadRequest("message can't be edited")
        return message

    def _edit(self, message: Message, content: _Content, params: Json) -> Json:
        keyboard = parse_keyboard(params, private=message.chat.kind == "private")
        self._gate.admit(message.chat.id, self._world.flood)
        text, _, entities = content
        if (text, entities, keyboard) == (message.text, message.entities, message.keyboard):
            raise BadRequest(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        message.text, message.html, message.entities = content
        message.keyboard = keyboard
        message.chat.mark_edited(message)
        return message.to_json()

    def _delete(self, chat: Chat, messages: list[Message]) -> bool:
        deletes_others = chat.kind == "private" or chat.bot_status == "administrator"
        oldest = self._world.date() - DELETABLE_SECONDS
        if not all(m.date > oldest and (m.from_bot or deletes_others) for m in messages):
            raise BadRequest("message can't be deleted")
        for message in messages:
            chat.remove(message)
        return True

    def _text(self, params: Json) -> _Content:
        content = self._content(params, "text")
        if not content[0].strip():
            raise BadRequest("message text is empty")
        if utf16_length(content[0]) > MessageLimit.MAX_TEXT_LENGTH:
            raise BadRequest("message is too long")
        return content

    def _content(self, params: Json, name: str) -> _Content:
        source = optional(params, name, str) or ""
        mode = optional(params, "parse_mode", str)
        if not mode:
            rich = trim(RichText(source, []))
            source = html.escape(source, quote=False)
        elif mode.lower() == "html":
            rich = parse_html(source, self._find_user)
        else:
            raise BadRequest("unsupported parse_mode")
        if len(rich.entities) > MessageLimit.MESSAGE_ENTITIES:
            raise BadRequest("ENTITIES_TOO_LONG")
        return rich.text, source, mark_commands(rich).entities

    def _photo(self, given: object) -> Photo:
        if isinstance(given, bytes):
            photo = parse_photo(given)
            return self._photos.setdefault(photo.file_id, photo)
        if not isinstance(given, str):
            raise BadRequest("there is no photo in the request")
        if given not in self._photos:
            raise BadRequest("wrong file identifier/HTTP URL specified")
        return self._photos[given]

    def _chat(self, params: Json) -> Chat:
        chat_id = params.get("chat_id")
        if chat_id is None:
            raise BadRequest("chat_id is empty")
        if not isinstance(chat_id, int) or chat_id not in self._world.chats:
            raise BadRequest("chat not found")
        return self._world.chats[chat_id]

    def _find_user(self, user_id: int) -> Json | None:
        person = self._world.people.get(user_id)
        return person.introduce() if person and person.known_to_bot else None


def _replied_to(chat: Chat, params: Json) -> Message | None:
    reply = optional(params, "reply_parameters", dict)
    if reply is None:
        return None
    message = chat.find(required(reply, "message_id", int))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return message
