"""Everything that Telegram knows: the bot, people, chats and unanswered presses."""

import itertools
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from bot.standin.chat import Chat
from bot.standin.commands import CommandMenus
from bot.standin.errors import BadRequest, Json
from bot.standin.faults import Faults
from bot.standin.flood import FloodLimits
from bot.standin.group import Group
from bot.standin.person import Person
from bot.standin.press import ANSWER_SECONDS, Press
from bot.standin.updates import UpdateQueue

BOT_ID = 7_000_000_001


class World:
    username = "minghuang_bot"

    def __init__(
        self,
        clock: Callable[[], float],
        flood: FloodLimits,
        privacy_mode: bool,
        keep_messages: int | None,
    ) -> None:
        self.clock = clock
        self.flood = flood
        self.privacy_mode = privacy_mode
        self.keep_messages = keep_messages
        self.me: Json = {
            "id": BOT_ID,
            "is_bot": True,
            "first_name": "明皇暗保",
            "username": self.username,
        }
        # Update, message and query ids start from the clock, so that a bot whose database
        # outlives one stand-in does not take the next one's for those it has seen.
        self.first_id = 1_000_000 + int(clock() * 10) % 1_000_000_000
        self.faults = Faults()
        self.updates = UpdateQueue(clock, self.faults, self.first_id)
        self.commands = CommandMenus()
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self._person_ids = itertools.count(5_000_000_001)
        self._group_ids = {
            "group": itertools.count(-4_000_000_001, -1),
            "supergroup": itertools.count(-1_002_000_000_001, -1),
        }
        self._query_ids = itertools.count(self.first_id)
        self._presses: OrderedDict[str, Press] = OrderedDict()

    def date(self) -> int:
        return int(self.clock())

    def add_person(
        self, name: str, language_code: str | None = None, *, person_id: int | None = None
    ) -> Person:
        """Ids follow the order of adding, unless one is given."""
        person = Person(self, self._free_id(person_id, self._person_ids), name, language_code)
        self.people[person.id] = person
        self.chats[person.id] = person.chat
        return person

    def add_group(
        self,
        title: str,
        members: Iterable[Person] = (),
        admins: Iterable[Person] = (),
        *,
        kind: Literal["supergroup", "group"] = "supergroup",
        forum: bool = False,
        with_bot: bool = True,
        chat_id: int | None = None,
    ) -> Group:
        """A group as it already stands: no update is sent. Its first admin is its creator."""
        group = Group(self, self._free_id(chat_id, self._group_ids[kind]), title, kind, forum)
        group.bot_status = "member" if with_bot else "left"
        group.statuses = dict.fromkeys(members, "member")
        for rank, admin in enumerate(admins):
            group.statuses[admin] = "administrator" if rank else "creator"
        self.chats[group.id] = group
        return group

    def push_raw_update(self, fields: Json) -> None:
        """Queue any update, well formed or not, under the next id."""
        self.updates.push_raw(fields)

    def find_chat(self, params: Json) -> Chat:
        chat_id = params.get("chat_id")
        if chat_id is None:
            raise BadRequest("chat_id is empty")
        if not isinstance(chat_id, int) or chat_id not in self.chats:
            raise BadRequest("chat not found")
        return self.chats[chat_id]

    def find_user(self, user_id: int) -> Json | None:
        person = self.people.get(user_id)
        return person.introduce() if person and person.known_to_bot else None

    def await_answer(self, press: Press) -> str:
        """Keep a press until it is answered or too old. Returns its query id."""
        self._forget_old_presses()
        query_id = str(next(self._query_ids))
        self._presses[query_id] = press
        return query_id

    def take_press(self, query_id: str) -> Press:
        self._forget_old_presses()
        if query_id not in self._presses:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        return self._presses.pop(query_id)

    def _forget_old_presses(self) -> None:
        oldest = self.clock() - ANSWER_SECONDS
        while self._presses and next(iter(self._presses.values())).time < oldest:
            self._presses.popitem(last=False)

    def _free_id(self, wanted: int | None, ids: Iterator[int]) -> int:
        if wanted in self.chats:
            raise ValueError(f"id {wanted} is taken")
        return wanted or next(free for free in ids if free not in self.chats)
