"""The messages about each table: its group's, and a hand for each person seated."""

from dataclasses import dataclass, field
from functools import partial

from bot.chat.api.screen import Screen
from bot.chat.delivery.group_message import GroupMessage
from bot.chat.delivery.hand_message import HandMessage
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.links import Links
from bot.load import Load
from bot.services import Services
from bot.tables import Reason, Refusal, TableView
from bot.tasks import Tasks
from storage import postings
from storage.documents.postings import HandPosting
from storage.postings import Postings
from storage.tables import retire
from storage.writer import Writer


@dataclass(slots=True)
class _Readers:
    """Those still to be told about one table."""

    view: TableView
    group: GroupMessage | None = None
    hands: dict[int, HandMessage] = field(default_factory=dict)


class TableMessages:
    """Follows every table, and retires a closed one when everyone has been told."""

    def __init__(
        self,
        services: Services,
        scheduler: ChatScheduler,
        database: Writer,
        tasks: Tasks,
        links: Links,
        load: Load,
    ) -> None:
        self._services = services
        self._tables = services.tables
        self._directory = services.directory
        self._scheduler = scheduler
        self._database = database
        self._tasks = tasks
        self._links = links
        self._load = load
        self._readers: dict[int, _Readers] = {}
        self._stored: dict[int, Postings] = {}
        self._tables.subscribe_all(self._notice)

    def restore(self, stored: dict[int, Postings]) -> None:
        self._stored = stored

    def repost(self, table: int) -> None:
        """Move the table to the foot of its group."""
        if message := self.in_group(table):
            message.schedule(repost=True)

    def is_elsewhere(self, table: int, topic: int | None) -> bool:
        message = self.in_group(table)
        return message is not None and message.topic != topic

    def hand(self, table: int, person: int) -> HandMessage:
        """Of someone who has a seat there."""
        hand = self._readers[table].hands.get(person)
        if hand is None:
            raise Refusal(Reason.NOT_SEATED)
        return hand

    def in_group(self, table: int) -> GroupMessage | None:
        readers = self._readers.get(table)
        return readers.group if readers else None

    def is_table_message(self, table: int, message_id: int) -> bool:
        group = self.in_group(table)
        return group is not None and message_id in group.recent_ids

    async def note_blocked(self, person: int) -> None:
        """The bot cannot write to this person, so their groups say what to do about it."""
        before = self._tables.of_person(person)
        await self._directory.set_reachable(person, False)
        for view in before:
            seat = view.table.people.get(person)
            if not (seat and seat.blocked):
                self.repost(view.id)

    def _notice(self, view: TableView) -> None:
        readers = self._readers.get(view.id) or self._follow(view)
        if view.table.bumped != readers.view.table.bumped:
            for person in {*view.table.bumped} - {*readers.view.table.bumped}:
                self._tasks.spawn(self._tell_bumped(view, person), f"table {view.id}: a lost seat")
        readers.view = view
        self._add_newcomers(readers)
        for hand in readers.hands.values():
            hand.notice(view)
        if readers.group:
            readers.group.notice(view)
        self._retire_if_done(readers)

    async def _tell_bumped(self, view: TableView, person_id: int) -> None:
        person = await self._directory.person(person_id)
        t = self._directory.speaking_at(person, view.table)
        notice = Screen(t("seat-lost", title=self._directory.title(t, view.table)))
        if person.telegram_id:
            self._scheduler.post(person.telegram_id, notice.text, Reply(notice))

    def _follow(self, view: TableView) -> _Readers:
        stored = self._stored.pop(view.id, None) or Postings()
        readers = self._readers[view.id] = _Readers(view)
        if view.table.group_id is not None:
            readers.group = GroupMessage(
                view,
                stored.group,
                self._tables,
                self._directory,
                self._scheduler,
                self._database,
                self._links,
                self._load,
                on_done=partial(self._group_done, readers),
            )
        for person, posting in stored.hands.items():
            self._add_hand(readers, person, posting)
        self._add_newcomers(readers)
        return readers

    def _add_newcomers(self, readers: _Readers) -> None:
        table = readers.view.table
        if not table.closed:
            for person in table.people.keys() - readers.hands.keys():
                self._add_hand(readers, person, HandPosting())

    def _add_hand(self, readers: _Readers, person: int, posting: HandPosting) -> None:
        readers.hands[person] = HandMessage(
            readers.view,
            person,
            posting,
            self._services,
            self._scheduler,
            self._database,
            self._tasks,
            self._links,
            self._load,
            on_blocked=self.note_blocked,
            on_done=partial(self._hand_done, readers, person),
        )

    def _hand_done(self, readers: _Readers, person: int) -> None:
        if readers.hands.pop(person, None):
            self._database.note(postings.drop(readers.view.id, person))
            self._retire_if_done(readers)

    def _group_done(self, readers: _Readers) -> None:
        readers.group = None
        self._retire_if_done(readers)

    def _retire_if_done(self, readers: _Readers) -> None:
        view = readers.view
        if view.table.closed and not readers.group and not readers.hands:
            self._readers.pop(view.id, None)
            self._database.note(retire(view.id), postings.drop_all(view.id))
