"""Keeps one person's private chat up to date with their seat at one table."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.botapi.failures import MessageGone, Transient, Unreachable
from bot.botapi.screen import Screen
from bot.courier.errand import Pen, Urgency
from bot.courier.office import Office
from bot.i18n import speaking_to
from bot.screens import names
from bot.screens.hand import HandScreens
from bot.screens.keypad import Focus
from bot.tables.host import TableHost
from bot.tables.timers import Timers
from bot.tables.turns import Mover, Turn
from engine import public_view, seat_view
from storage import tables
from storage.deals import Owners, TableDeal
from storage.documents import HandPosting
from storage.errors import CommitFailed
from storage.tables import TableState


class HandErrand:
    def __init__(
        self,
        office: Office,
        host: TableHost,
        timers: Timers,
        person_id: int,
        posting: HandPosting,
        on_done: Callable[[], None],
    ) -> None:
        self.name = f"table {host.id}: a hand"
        self._office = office
        self._host = host
        self._timers = timers
        self._person_id = person_id
        self._chat_id: int | None = None
        self._posting = posting
        self._on_done = on_done
        self._focus: tuple[Turn, Focus] | None = None
        self._resend = False
        self._gist: object = None

    @property
    def urgency(self) -> Urgency:
        return Urgency.PROMPT if self._turn() else Urgency.TABLE

    def notice_change(self) -> None:
        """Cards come and go only with their holder's turn, so most moves cost a hand nothing."""
        state = self._host.state
        table, current = state.table, state.current
        watched = current if table.group_id is None else None
        gist = (table, bool(state.playing), self._awaited(), watched)
        if gist != self._gist:
            self._gist = gist
            self.nudge()

    def nudge(self, *, resend: bool = False) -> None:
        self._resend |= resend
        if self._chat_id is None:
            self._office.tasks.spawn(self._find_chat(), self.name)
        else:
            self._office.courier.post(self._chat_id, self, self)

    async def _find_chat(self) -> None:
        self._chat_id = (await self._office.people.get(self._person_id)).telegram_id
        if self._chat_id is None:  # they left, and erased their data
            self._on_done()
        else:
            self.nudge()

    def focus(self, turn: Turn, focus: Focus) -> None:
        if self._focus is None:
            # A crash may have lost the note of an edit that opened a folder.
            self._posting = replace(self._posting, digest=0)
        self._focus = turn, focus
        self.nudge()

    async def step(self, pen: Pen) -> bool:
        state, turn = self._host.state, self._turn()
        seat = state.table.people.get(self._person_id)
        more = False
        try:
            if not (seat and seat.blocked):
                more = await self._catch_up(pen, state, turn)
        except MessageGone:
            self._posting = replace(self._posting, message_id=None)
            return True
        except Unreachable:
            with suppress(CommitFailed):  # the next write will find the block again
                await self._office.on_blocked(await self._office.people.get(self._person_id))
        except Transient:
            raise
        except Exception:
            self._wind_up(state, turn)  # a message that cannot be made must not stop the table
            raise
        if not more:
            self._wind_up(state, turn)
        return more

    def _wind_up(self, state: TableState, turn: Turn | None) -> None:
        if turn:
            self._timers.prompted(turn)
        gone = state.table.closed or self._person_id not in state.table.people
        if gone and state is self._host.state:
            self._on_done()
        elif gone:
            self.nudge()

    async def _catch_up(self, pen: Pen, state: TableState, turn: Turn | None) -> bool:
        table, posting = state.table, self._posting
        index = None if table.closed else table.seat_of(self._person_id)
        if finished := await self._result_owed(state):
            screens = await self._screens(state, finished.owners)
            screen = screens.result(finished.number, public_view(finished.deal))
            await self._send(pen, screen, HandPosting(deal=finished.number, result_shown=True))
            return True
        if index is not None and state.playing:
            await self._show_hand(pen, state, state.playing, index, turn)
        elif index is not None and not posting.result_shown:
            await self._show(pen, (await self._screens(state)).notice("hand-seated"), posting)
        elif posting.message_id and not posting.result_shown:
            screen = (await self._screens(state)).notice(
                "hand-closed" if table.closed else "hand-unseated"
            )
            await self._show(pen, screen, posting)
        return False

    async def _result_owed(self, state: TableState) -> TableDeal | None:
        table, posting, current = state.table, self._posting, state.current
        if posting.deal and not posting.result_shown:
            dealt = await self._office.deal(state, posting.deal)
            return dealt if dealt.deal.outcome else None
        played = self._person_id in table.have_held and self._person_id in table.people
        if current and current.deal.outcome and played:
            return current if self._resend or posting.deal < current.number else None
        return None

    async def _show_hand(
        self, pen: Pen, state: TableState, current: TableDeal, index: int, turn: Turn | None
    ) -> None:
        screens = await self._screens(state, current.owners)
        view, old = seat_view(current.deal, index), self._posting
        posting = old if old.deal == current.number else HandPosting(deal=current.number)
        seen = posting.events_seen if turn and posting.prompt == turn.step else posting.events_shown
        if turn:
            focus = self._focus[1] if self._focus and self._focus[0] == turn else Focus()
            screen = screens.prompt(view, seen, focus)
            posting = replace(
                posting, prompt=turn.step, events_seen=seen, events_shown=len(view.public.events)
            )
        else:
            screen = screens.waiting(view, state.table.people[self._person_id].presence, seen)
            posting = replace(posting, prompt=None)
        if old.deal != current.number or (turn and old.prompt != turn.step):
            await self._send(pen, screen, posting)  # a new message, so that the phone rings
        else:
            await self._show(pen, screen, posting)

    async def _show(self, pen: Pen, screen: Screen, posting: HandPosting) -> None:
        if posting.message_id is None or self._resend:
            await self._send(pen, screen, posting)
        elif (digest := screen.digest) != posting.digest:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await pen.edit(posting.message_id, screen)
            self._save(replace(posting, digest=digest))

    async def _send(self, pen: Pen, screen: Screen, posting: HandPosting) -> None:
        old = self._posting
        message_id = await pen.send(screen)
        self._resend = False
        self._save(replace(posting, message_id=message_id, digest=screen.digest))
        if old.message_id and not old.result_shown:
            self._office.courier.delete(pen.chat_id, old.message_id)

    async def _screens(self, state: TableState, owners: Owners = ()) -> HandScreens:
        office, table = self._office, state.table
        group = None if table.group_id is None else office.groups[table.group_id]
        t = speaking_to(await office.people.get(self._person_id), group, office.default_language)
        title = names.title(t, group)
        return HandScreens(await office.cast(t, table, owners), table, title)

    def _awaited(self) -> tuple[Turn, Mover] | None:
        seats = self._host.state.table.seats
        for turn, mover in self._host.awaited.items():
            seat = seats[turn.seat]
            if seat and seat.player == self._person_id:
                return None if mover is Mover.AUTO_PASS else (turn, mover)
        return None

    def _turn(self) -> Turn | None:
        """The question that the person themselves is to answer now."""
        turn, mover = self._awaited() or (None, None)
        return turn if mover is Mover.PERSON else None

    def _save(self, posting: HandPosting) -> None:
        self._posting = posting
        write = tables.save_posting(self._host.id, self._person_id, posting)
        self._office.database.writer.note(write)
