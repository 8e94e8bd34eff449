"""A message as people see it, and as the Bot API describes it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.standin.errors import Json
from bot.standin.keyboard import Button, Keyboard
from bot.standin.photo import Photo

if TYPE_CHECKING:
    from bot.standin.chat import Chat
    from bot.standin.person import Person


@dataclass(slots=True, eq=False, repr=False)
class Message:
    """Edits change it in place. A photo's caption is its `text`."""

    chat: Chat
    id: int
    date: int
    author: Person | None
    sender_fields: Json
    text: str
    html: str
    entities: list[Json]
    keyboard: Keyboard = field(default_factory=list)
    photo: Photo | None = None
    topic: int | None = None
    reply_to: Message | None = None
    silent: bool = False
    edit_date: int | None = None
    deleted: bool = False

    def __repr__(self) -> str:
        labels = [button.text for button in self.buttons]
        return f"<Message {self.id} in {self.chat.id}: {self.text!r} {labels}>"

    @property
    def from_bot(self) -> bool:
        return self.author is None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    def button(self, label: str) -> Button:
        """The button with this label, or else the first whose label contains it."""
        matches = [button for button in self.buttons if label in button.text]
        if not matches:
            raise LookupError(f"no button {label!r} on {self!r}")
        return min(matches, key=lambda button: button.text != label)

    def to_json(self, *, with_reply: bool = True) -> Json:
        message = {"message_id": self.id, "date": self.date, "chat": self.chat.to_json()}
        message |= self.sender_fields
        text_key, entities_key = "text", "entities"
        if self.photo:
            text_key, entities_key = "caption", "caption_entities"
            message["photo"] = [self.photo.to_json()]
        if self.text:
            message[text_key] = self.text
        if self.entities:
            message[entities_key] = self.entities
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            message["reply_markup"] = {"inline_keyboard": rows}
        if self.edit_date is not None:
            message["edit_date"] = self.edit_date
        if self.topic is not None:
            message |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.reply_to and with_reply:
            message["reply_to_message"] = self.reply_to.to_json(with_reply=False)
            if self.chat.kind == "supergroup" and self.topic is None:
                message["message_thread_id"] = self.reply_to.id  # a reply thread is no topic
        return message
