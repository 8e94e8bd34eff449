"""The messages about each table: its group's, and one for each person seated or in line."""

from dataclasses import dataclass, field
from functools import partial

from bot.chat.delivery.context import Context
from bot.chat.delivery.group_message import GroupMessage
from bot.chat.delivery.hand_message import HandMessage
from bot.services.values import GroupPosting, HandPosting
from bot.tables import Reason, Refusal, TableView


@dataclass(slots=True)
class _Readers:
    """Those still to be told about one table."""

    view: TableView
    group: GroupMessage | None = None
    hands: dict[int, HandMessage] = field(default_factory=dict)


class TableMessages:
    """Follows every table, and retires a closed one when everyone has been told."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._postings = context.services.postings
        self._readers: dict[int, _Readers] = {}
        context.services.tables.subscribe_all(self._notice)

    def in_group(self, table: int) -> GroupMessage | None:
        """Returns the table's message in its group, if it has a group."""
        readers = self._readers.get(table)
        return readers.group if readers else None

    def in_chat(self, chat_id: int) -> GroupMessage | None:
        """Returns the message of the table that is open in this group, if there is one."""
        group = self._context.services.groups.find(chat_id)
        view = group and self._context.services.tables.in_group(group.id)
        return self.in_group(view.id) if view else None

    def unfold(self, table: int, on: bool) -> None:
        """Shows or hides the rest of the buttons on the table's message in its group."""
        if message := self.in_group(table):
            message.unfold(on)

    def repost(self, table: int) -> None:
        """Moves the table's message to the foot of its group."""
        if message := self.in_group(table):
            message.schedule(repost=True)

    def hand(self, table: int, person: int) -> HandMessage:
        """Returns the person's message about the table, or refuses if they have no seat there."""
        if hand := self._readers[table].hands.get(person):
            return hand
        raise Refusal(Reason.NOT_SEATED)

    def shown_last(self, views: list[TableView], person: int) -> TableView:
        """Returns the one of the person's tables whose hand is the lowest in their chat."""
        return max(views, key=lambda view: self.hand(view.id, person).message_id or 0)

    async def note_blocked(self, person: int) -> None:
        """Notes that the bot cannot write to the person, and has their groups say what to do."""
        before = self._context.services.tables.of_person(person)
        await self._context.services.people.set_reachable(person, False)
        for view in before:
            seat = view.table.people.get(person)
            if not (seat and seat.blocked):
                self.repost(view.id)

    def _notice(self, view: TableView) -> None:
        readers, table = self._readers.get(view.id) or self._follow(view), view.table
        readers.view = view
        for person in (
            () if table.closed else {*table.people, *table.waiting} - readers.hands.keys()
        ):
            self._add_hand(readers, person, HandPosting())
        for hand in readers.hands.values():
            hand.notice(view)
        if readers.group:
            readers.group.notice(view)
        self._retire_if_done(readers)

    def _follow(self, view: TableView) -> _Readers:
        readers = self._readers[view.id] = _Readers(view)
        if view.table.group_id:
            told = self._postings.of_groups.pop(view.id, GroupPosting())
            readers.group = GroupMessage(self._context, view, told, partial(self._done, readers))
        for person, posting in self._postings.of_hands.pop(view.id, {}).items():
            self._add_hand(readers, person, posting)
        return readers

    def _add_hand(self, readers: _Readers, person: int, posting: HandPosting) -> None:
        done = partial(self._done, readers, person)
        readers.hands[person] = HandMessage(
            self._context, readers.view, person, posting, self.note_blocked, done
        )

    def _done(self, readers: _Readers, person: int | None = None) -> None:
        if person is None:
            readers.group = None
        elif readers.hands.pop(person, None):
            self._postings.drop(readers.view.id, person)
        self._retire_if_done(readers)

    def _retire_if_done(self, readers: _Readers) -> None:
        all_told = readers.view.table.closed and not (readers.group or readers.hands)
        if all_told and self._readers.pop(readers.view.id, None):
            self._postings.retire(readers.view.id)
            if readers.view.table.is_disposable:
                self._postings.discard_unfinished(readers.view.id)
