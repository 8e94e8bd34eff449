"""All the people and chats that the stand-in knows."""

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from bot.demo.standin.chat import Chat
from bot.demo.standin.commands import CommandMenus
from bot.demo.standin.errors import Json
from bot.demo.standin.faults import FloodLimits
from bot.demo.standin.group import Group
from bot.demo.standin.person import Person
from bot.demo.standin.platform import Platform


@dataclass(kw_only=True, eq=False)
class World(Platform):
    """Creates people and groups, and holds them by id with the bot's menus and flood limits."""

    flood: FloodLimits = field(default_factory=FloodLimits)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.commands = CommandMenus()
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self._person_ids = itertools.count(5_000_000_001)
        self._group_ids = {
            "group": itertools.count(-4_000_000_001, -1),
            "supergroup": itertools.count(-1_002_000_000_001, -1),
        }

    def add_person(
        self, name: str, language_code: str | None = None, *, person_id: int | None = None
    ) -> Person:
        """Create a person who has not met the bot, with the next free id unless one is given."""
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
        """Create a group without telling the bot; its first admin is its creator."""
        chat_id = self._free_id(chat_id, self._group_ids[kind])
        group = Group(self, chat_id, kind, title, forum, partial(self.add_group, with_bot=False))
        group.bot_status = "member" if with_bot else "left"
        group.statuses = dict.fromkeys(members, "member")
        for rank, admin in enumerate(admins):
            group.statuses[admin] = "administrator" if rank else "creator"
        self.chats[group.id] = group
        return group

    def push_raw_update(self, fields: Json) -> None:
        """Queue any update, well formed or not, under the next id."""
        self.updates.push_raw(fields)

    def _free_id(self, wanted: int | None, ids: Iterator[int]) -> int:
        if wanted in self.chats:
            raise ValueError(f"id {wanted} is taken")
        return wanted or next(free for free in ids if free not in self.chats)
