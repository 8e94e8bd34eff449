"""The whole of what a page is to show: a table, or the list of a person's tables."""

from collections.abc import Set
from typing import NamedTuple

import orjson
from cachetools import LRUCache

from bot.directory import Directory
from bot.tables import Tables, TableView, house_rules, table_settings
from bot.web.own_state import own_state
from bot.web.panels import panels
from bot.web.public_state import Json, public_state
from bot.web.requests import Panel
from bot.wording.markup import plain
from bot.wording.roster import Roster
from bot.wording.terms import rules_name
from bot.wording.translator import Translator
from storage.documents.person import Person


class _Shared(NamedTuple):
    view: TableView
    roster: Roster
    public: orjson.Fragment


class States:
    def __init__(self, tables: Tables, directory: Directory) -> None:
        self._tables = tables
        self._directory = directory
        # A table's readers are all brought up to date within a moment, and share this work.
        self._shared: LRUCache[tuple[int, str], _Shared] = LRUCache(256)

    async def table(self, view: TableView, person: Person, wanted: Set[Panel]) -> Json:
        group = self._directory.group_of(view.table)
        t = self._directory.speaking_to(person, group)
        shared = self._shared.get((view.id, t.language))
        if shared is None or shared.view is not view:
            shared = self._shared[view.id, t.language] = await self._share(view, t)
        return {
            "type": "table",
            "language": t.language,
            "id": view.id,
            "table": shared.public,
            "you": own_state(shared.roster, view, person.id),
            "panels": panels(wanted, shared.roster, view, group, person.id),
        }

    def home(self, person: Person) -> Json:
        t = self._directory.speaking_alone_to(person)
        return {
            "type": "home",
            "language": t.language,
            "tables": [
                {
                    "id": view.id,
                    "title": plain(self._directory.title(t, view.table)),
                    "rules": rules_name(t, view.table.rules),
                    "deals": view.table.deals,
                    "yourTurn": view.turn_of(person.id) is not None,
                }
                for view in self._tables.of_person(person.id)
            ],
        }

    async def _share(self, view: TableView, t: Translator) -> _Shared:
        directory, table = self._directory, view.table
        roster = await directory.roster(
            t, table.group_id, table.named, view.deal.owners if view.deal else ()
        )
        group, title = directory.group_of(table), directory.title(t, table)
        next_rules = None if view.playing else house_rules(table.rules, group)
        state = public_state(roster, title, view, next_rules, table_settings(group))
        return _Shared(view, roster, orjson.Fragment(orjson.dumps(state)))
