"""The demo's group and its people, and the events that keep each browser in step with them."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

import orjson
from telegram.constants import MessageLimit

from bot.demo.companions import Companions
from bot.demo.shortcuts import Shortcuts
from bot.demo.standin import Change, Chat, Message, Person, Press, StandIn
from bot.demo.standin.attachments import MAX_DATA_BYTES
from bot.demo.standin.chat import Account
from bot.demo.standin.photos import portrait
from bot.wording.translator import Language
from engine import RULE_SETS

Event = dict[str, Any]
Viewer = Callable[[Event], None]

MAX_PEOPLE = 12
MAX_NAME = 64
SHOWN_MESSAGES = 300
GROUP_ID = -1_003_000_000_001
HOST_ID = 1_000_000_000
_TITLE = {"zh": "周五牌局", "en": "Friday cards"}
_PLAYER = {"zh": "玩家{}", "en": "Player {}"}
_OUTSIDER = {"zh": "群外的朋友", "en": "Outsider"}
CROWD = 9  # five to sit, and four for the line
_SHARING = "https://t.me/share/url?"


class Refusal(Exception):
    """The page's action was refused; the argument names the label that tells the visitor why."""


class Room:
    """The demo's one group and its people, whose every change is sent to all `viewers`."""

    def __init__(self, telegram: StandIn, language: Language) -> None:
        self.viewers: set[Viewer] = set()
        self._telegram = telegram
        self._language = language
        self._answers: set[asyncio.Task[None]] = set()
        host = telegram.add_person(_PLAYER[language].format(1), language, person_id=HOST_ID)
        host.photo = portrait(host.id)
        self.group = telegram.add_group(_TITLE[language], admins=[host], chat_id=GROUP_ID)
        self.group.listen(self._on_change)
        self._shortcuts = Shortcuts(self.group, host)
        self._companions = Companions()
        host.chat.listen(self._on_change)
        host.say(host.chat, "/start")

    def close(self) -> None:
        """Stop waiting for the bot's answers to button presses."""
        for task in self._answers:
            task.cancel()

    def snapshot(self) -> Event:
        """Return the event from which a page that has just connected draws everything."""
        people = [*self._telegram.people.values()]
        chats = [self.group, *(person.chat for person in people)]
        return {
            "type": "snapshot",
            "language": self._language,
            "history": SHOWN_MESSAGES,
            "bot": self._telegram.me,
            "group": self.group.to_json(),
            "people": [self._describe(person) for person in people],
            "messages": [
                _message_json(message)
                for chat in chats
                for message in chat.messages[-SHOWN_MESSAGES:]
            ],
        }

    def perform(self, action: str, reply: Viewer) -> None:
        """Carry out a page's JSON action, and send `reply` any result or refusal."""
        try:
            match orjson.loads(action):
                case {"type": "add", "name": str(name), **fields}:
                    name = _checked(name.strip(), MAX_NAME)
                    person = self._add_person(name, outsider=fields.get("outsider") is True)
                    reply({"type": "become", "person": person.id})
                case {"person": int(person_id), **fields} if person_id in self._telegram.people:
                    self._act_as(self._telegram.people[person_id], fields, reply)
                case _:
                    raise Refusal("badRequest")
        except orjson.JSONDecodeError:
            reply({"type": "refusal", "reason": "badRequest"})
        except Refusal as refusal:
            reply({"type": "refusal", "reason": str(refusal)})

    def _act_as(self, person: Person, action: dict[Any, object], reply: Viewer) -> None:
        if action.get("type") in ("say", "press", "launch"):
            self._companions.release(person)
        match action:
            case {"type": "join"}:
                person.join(self.group)
                self._broadcast({"type": "joined", "person": person.id})
            case {"type": "say", "chat": chat_id, "text": str(text)}:
                chat = self._chat_of(person, chat_id)
                _require_member(person, chat)
                quoted = _find(chat, action["reply_to"]) if action.get("reply_to") else None
                person.say(chat, _checked(text.strip()), reply_to=quoted)
            case {"type": "edit", "chat": chat_id, "message": message_id, "text": str(text)}:
                message = _find(self._chat_of(person, chat_id), message_id)
                if message.author is not person:
                    raise Refusal("badRequest")
                person.edit(message, _checked(text.strip()))
            case {"type": "press", "chat": chat_id, "message": message_id, "data": str(data)}:
                message = _find(self._chat_of(person, chat_id), message_id)
                press = person.press(message, _checked(data, MAX_DATA_BYTES))
                task = asyncio.create_task(_relay_answer(press, person, reply))
                self._answers.add(task)
                task.add_done_callback(self._answers.discard)
            case {"type": "open", "url": str(url)} if url.startswith(_SHARING):
                outsider = self._outsider(but=person)
                self._open_link(outsider, parse_qs(urlsplit(url).query).get("url", [""])[0])
                reply({"type": "become", "person": outsider.id})
            case {"type": "open", "url": str(url)} if "?startapp=" not in url:
                reply({"type": "show", "chat": self._open_link(person, url).id})
            case {"type": "open" | "launch", "url": str(url)}:
                reply({"type": "launch", "url": self._launch(person, url), "tapped": url})
            case {"type": "allow"}:
                person.allow_writing()
            case {"type": "menu", "chat": chat_id}:
                menu = self._telegram.commands.shown_to(person, self._chat_of(person, chat_id))
                reply({"type": "menu", "chat": chat_id, "commands": list(menu.items())})
            case {"type": "play", "rules": str(rules)} if rules in RULE_SETS:
                _require_member(person, self.group)
                self._shortcuts.play(person, rules)
            case {"type": "crowd", "rules": str(rules)} if rules in RULE_SETS:
                _require_member(person, self.group)
                self._shortcuts.play(person, rules, self._crowd(but=person))
            case {"type": "language", "language": "zh" | "en" as language}:
                self._language = language
                for each in self._telegram.people.values():
                    each.language_code = language
                self._shortcuts.set_language(person, language)
                self._broadcast({"type": "language", "language": language})
            case _:
                raise Refusal("badRequest")

    def _add_person(self, name: str, *, outsider: bool) -> Person:
        if len(self._telegram.people) >= MAX_PEOPLE:
            raise Refusal("groupFull")
        person_id = HOST_ID + len(self._telegram.people)
        person = self._telegram.add_person(name, self._language, person_id=person_id)
        if len(self._telegram.people) % 4:  # as in life, some have none
            person.photo = portrait(person.id)
        person.chat.listen(self._on_change)
        if not outsider:
            person.join(self.group)
        self._broadcast({"type": "person", "person": self._describe(person)})
        return person

    def _crowd(self, but: Person) -> list[Person]:
        """Brings the group up to nine, with an outsider beside it, and returns the other eight."""
        self._outsider(but)
        while len(self.group.members) < CROWD:
            name = _PLAYER[self._language].format(len(self.group.members) + 1)
            self._companions.add(self._add_person(name, outsider=False))
        members = (each for each in self._telegram.people.values() if each in self.group.members)
        return [each for each in members if each is not but][: CROWD - 1]

    def _outsider(self, but: Person) -> Person:
        """Returns someone who is not in the group, to whom a shared link goes."""
        for person in self._telegram.people.values():
            if person not in self.group.members and person is not but:
                return person
        return self._add_person(_OUTSIDER[self._language], outsider=True)

    def _describe(self, person: Person) -> Event:
        return _person_json(person) | {"outsider": person not in self.group.members}

    def _chat_of(self, person: Person, chat_id: object) -> Chat:
        for chat in (self.group, person.chat):
            if chat.id == chat_id:
                return chat
        raise Refusal("badRequest")

    def _open_link(self, person: Person, url: str) -> Chat:
        try:
            start = person.open_link(url, self.group)
        except ValueError:
            raise Refusal("outsideLink") from None
        return start.chat if start else person.chat

    def _launch(self, person: Person, url: str) -> str:
        app = self._telegram.main_app_url
        with suppress(ValueError):
            if app and (launched := person.launch(url)).startswith(app):
                return launched
        raise Refusal("outsideLink")

    def _on_change(self, change: Change, message: Message) -> None:
        self._broadcast({"type": change.value, "message": _message_json(message)})

    def _broadcast(self, event: Event) -> None:
        for viewer in self.viewers:
            viewer(event)


def _checked(text: str, longest: int = MessageLimit.MAX_TEXT_LENGTH) -> str:
    if not 1 <= len(text) <= longest:
        raise Refusal("badRequest")
    return text


def _require_member(person: Person, chat: Chat) -> None:
    if chat.status_of(person) == "left":
        raise Refusal("notInGroup")


def _find(chat: Chat, message_id: object) -> Message:
    if isinstance(message_id, int) and (message := chat.find(message_id)):
        return message
    raise Refusal("messageGone")


async def _relay_answer(press: Press, person: Person, reply: Viewer) -> None:
    try:
        answer = await press
    except TimeoutError:
        reply({"type": "refusal", "reason": "noAnswer"})
    else:
        reply({"type": "answer", "person": person.id, **answer._asdict()})


def _person_json(person: Account) -> Event:
    return {"id": person.id, "name": person.name}


def _message_json(message: Message) -> Event:
    photo, quoted = message.photo, message.reply_to
    return {
        "id": message.id,
        "chat": message.chat.id,
        "author": message.author and _person_json(message.author),
        "date": message.date,
        "text": message.text,
        "edited": message.edit_date is not None and not message.from_bot,
        "quote": quoted and {"name": quoted.author and quoted.author.name, "text": quoted.text},
        "entities": message.entities,
        "keyboard": [[button._asdict() for button in row] for row in message.keyboard],
        "photo": photo and {"width": photo.width, "height": photo.height},
    }
