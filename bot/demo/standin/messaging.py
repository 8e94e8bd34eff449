"""The Bot API methods that send, edit and delete messages, and answer presses."""

import html
from weakref import WeakValueDictionary

from bot.demo.standin.chat import Chat, Message
from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.flood import FloodGate
from bot.demo.standin.keyboard import parse_keyboard
from bot.demo.standin.links import parse_deep_link
from bot.demo.standin.markup import RichText, mark_commands, parse_html, trim, utf16_length
from bot.demo.standin.params import optional, required
from bot.demo.standin.photo import Photo, parse_photo
from bot.demo.standin.press import Answer
from bot.demo.standin.world import World

# Lengths are counted in UTF-16 units, the stricter reading of Telegram's "characters".
MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_ANSWER = 200
MAX_ENTITIES = 100
MAX_DELETED_AT_ONCE = 100
DELETABLE_SECONDS = 48 * 3600

_Content = tuple[str, str, list[Json]]  # text, HTML, entities


class Messaging:
    def __init__(self, world: World) -> None:
        self._world = world
        self._gate = FloodGate(world.clock)
        self._from_bot = {"from": world.me}
        self._photos: WeakValueDictionary[str, Photo] = WeakValueDictionary()

    def send_message(self, params: Json) -> Json:
        return self._send(params, self._text(params), None)

    def send_photo(self, params: Json) -> Json:
        caption = self._content(params, "caption")
        if utf16_length(caption[0]) > MAX_CAPTION:
            raise BadRequest("message caption is too long")
        return self._send(params, caption, self._photo(params.get("photo")))

    def edit_message_text(self, params: Json) -> Json:
        content = self._text(params)
        message = self._editable(params)
        if message.photo:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, content, params)

    def edit_message_reply_markup(self, params: Json) -> Json:
        message = self._editable(params)
        return self._edit(message, (message.text, message.html, message.entities), params)

    def delete_message(self, params: Json) -> bool:
        chat = self._world.find_chat(params)
        chat.check_access()
        message = chat.find(required(params, "message_id", int))
        if message is None:
            raise BadRequest("message to delete not found")
        return self._delete(chat, [message])

    def delete_messages(self, params: Json) -> bool:
        chat = self._world.find_chat(params)
        chat.check_access()
        ids = required(params, "message_ids", list)
        if not ids or not all(isinstance(message_id, int) for message_id in ids):
            raise BadRequest("message identifiers are not specified")
        if len(ids) > MAX_DELETED_AT_ONCE:
            raise BadRequest("too many message identifiers specified")
        return self._delete(chat, [message for message in map(chat.find, ids) if message])

    def answer_callback_query(self, params: Json) -> bool:
        text, url = optional(params, "text", str) or "", optional(params, "url", str)
        if utf16_length(text) > MAX_ANSWER:
            raise BadRequest("MESSAGE_TOO_LONG")
        if url:
            link = parse_deep_link(url, self._world.username)
            if link is None or link.action != "start":
                raise BadRequest("URL_INVALID")
        press = self._world.take_press(required(params, "callback_query_id", str))
        press.resolve(Answer(text, params.get("show_alert") is True, url or None))
        return True

    def _send(self, params: Json, content: _Content, photo: Photo | None) -> Json:
        chat = self._world.find_chat(params)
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
            self._from_bot,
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
        chat = self._world.find_chat(params)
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
        if utf16_length(content[0]) > MAX_TEXT:
            raise BadRequest("message is too long")
        return content

    def _content(self, params: Json, name: str) -> _Content:
        source = optional(params, name, str) or ""
        mode = optional(params, "parse_mode", str)
        if not mode:
            rich = trim(RichText(source, []))
            source = html.escape(source, quote=False)
        elif mode.lower() == "html":
            rich = parse_html(source, self._world.find_user)
        else:
            raise BadRequest("unsupported parse_mode")
        if len(rich.entities) > MAX_ENTITIES:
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


def _replied_to(chat: Chat, params: Json) -> Message | None:
    reply = optional(params, "reply_parameters", dict)
    if reply is None:
        return None
    message = chat.find(required(reply, "message_id", int))
    if message is None and not reply.get("allow_sending_without_reply"):
        raise BadRequest("message to be replied not found")
    return message
