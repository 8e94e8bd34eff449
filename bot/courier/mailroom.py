"""Gives each table its errands, and retires the table when all of them are done."""

from functools import partial

from bot.courier.board import BoardErrand
from bot.courier.hand import HandErrand
from bot.courier.office import Office
from bot.tables.host import TableHost
from bot.tables.timers import Timers
from storage import tables
from storage.documents import HandPosting
from storage.tables import Postings


class TableMail:
    def __init__(
        self, room: "Mailroom", host: TableHost, timers: Timers, postings: Postings
    ) -> None:
        self._room = room
        self._host = host
        self._timers = timers
        self._board: BoardErrand | None = None
        self.hands: dict[int, HandErrand] = {}
        if (group_id := host.state.table.group_id) is not None:
            self._board = BoardErrand(room.office, host, group_id, postings.board, self._board_done)
        for person, posting in postings.hands.items():
            self._add_hand(person, posting)
        self._add_newcomers()
        host.watchers.append(self._notice_change)

    def repost(self) -> None:
        """Move the table to the foot of its group."""
        if self._board:
            self._board.nudge(repost=True)

    def refresh(self) -> None:
        """For a change outside the table, such as a name or a language."""
        if self._board:
            self._board.nudge()
        for hand in self.hands.values():
            hand.nudge()

    def _add_newcomers(self) -> None:
        table = self._host.state.table
        if not table.closed:
            for person in table.people.keys() - self.hands.keys():
                self._add_hand(person, HandPosting())

    def _notice_change(self) -> None:
        self._add_newcomers()
        for hand in self.hands.values():
            hand.notice_change()
        if self._board:
            self._board.nudge()
        self._retire_if_done()

    def _add_hand(self, person: int, posting: HandPosting) -> None:
        done = partial(self._hand_done, person)
        self.hands[person] = HandErrand(
            self._room.office, self._host, self._timers, person, posting, done
        )

    def _hand_done(self, person: int) -> None:
        if self.hands.pop(person, None):
            self._room.office.database.writer.note(tables.drop_posting(self._host.id, person))
            self._retire_if_done()

    def _board_done(self) -> None:
        self._board = None
        self._retire_if_done()

    def _retire_if_done(self) -> None:
        if self._host.state.table.closed and not self._board and not self.hands:
            self._room.retire(self._host)


class Mailroom:
    def __init__(self, office: Office) -> None:
        self.office = office
        self._tables: dict[int, TableMail] = {}

    def __getitem__(self, host: TableHost) -> TableMail:
        return self._tables[host.id]

    def attach(self, host: TableHost, timers: Timers, postings: Postings) -> None:
        self._tables[host.id] = TableMail(self, host, timers, postings)

    def retire(self, host: TableHost) -> None:
        self._tables.pop(host.id, None)
        host.watchers.clear()
        self.office.database.writer.note(*tables.retire(host.id))
