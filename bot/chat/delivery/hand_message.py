"""Keeps one person's private chat up to date with their seat at one table."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.chat.api.failures import MessageGone, Transient, Unreachable
from bot.chat.api.screen import Screen
from bot.chat.delivery.job import ChatWriter, Urgency
from bot.chat.delivery.scheduler import ChatScheduler
from bot.chat.links import Links
from bot.chat.screens.hand import HandScreens
from bot.chat.screens.keypad import Focus
from bot.directory import Directory
from bot.tables import DealView, Tables, TableView, Turn
from bot.tasks import Tasks
from engine import SeatView
from storage import postings
from storage.deals import Owners
from storage.documents.postings import HandPosting
from storage.errors import CommitFailed
from storage.writer import Writer


class HandMessage:
    def __init__(
        self,
        view: TableView,
        person_id: int,
        posting: HandPosting,
        tables: Tables,
        directory: Directory,
        scheduler: ChatScheduler,
        database: Writer,
        tasks: Tasks,
        links: Links,
        on_blocked: Callable[[int], Awaitable[None]],
        on_done: Callable[[], None],
    ) -> None:
        self.name = f"table {view.id}: a hand"
        self._view = view
        self._person_id = person_id
        self._posting = posting
        self._tables = tables
        self._directory = directory
        self._scheduler = scheduler
        self._database = database
        self._tasks = tasks
        self._links = links
        self._on_blocked = on_blocked
        self._on_done = on_done
        self._chat_id: int | None = None
        self._focus: tuple[Turn, Focus] | None = None
        self._resend = False
        self._was_looking = False
        self._gist: object = None

    @property
    def urgency(self) -> Urgency:
        return Urgency.PROMPT if self._view.turn_of(self._person_id) else Urgency.TABLE

    def notice(self, view: TableView) -> None:
        """Most moves change nothing that this person's message shows, and cost it nothing."""
        self._view = view
        turn = view.turn_of(self._person_id)
        gist: object = view.table.deals, bool(view.playing)
        if not self._keeps_quiet(view, turn):
            seat, public = view.table.seat_of(self._person_id), view.playing and view.playing.public
            own = public and (public.counts[seat or 0], public.phase, public.guard_card)
            watched = view.deal if view.table.group_id is None else None
            gist = view.table, view.refreshes, turn, own, watched
        if gist != self._gist:
            self._gist = gist
            self.schedule()

    def schedule(self, *, resend: bool = False) -> None:
        self._resend |= resend
        if self._chat_id is None:
            self._tasks.spawn(self._find_chat(), self.name)
        else:
            self._scheduler.post(self._chat_id, self, self)

    def focus(self, turn: Turn, focus: Focus) -> None:
        if self._focus is None:
            # A crash may have lost the note of an edit that opened a folder.
            self._posting = replace(self._posting, digest=0)
        self._focus = turn, focus
        self.schedule()

    async def step(self, writer: ChatWriter) -> bool:
        view = self._view
        turn, seat = view.turn_of(self._person_id), view.table.people.get(self._person_id)
        more, quiet = False, self._keeps_quiet(view, turn)
        if quiet:
            turn = None  # the card table says when it has shown the turn
        try:
            if seat and seat.blocked:
                pass
            elif quiet:
                await self._stand_aside(writer, view)
            else:
                more = await self._catch_up(writer, view, turn)
        except MessageGone:
            self._posting = replace(self._posting, message_id=None)
            return True
        except Unreachable:
            with suppress(CommitFailed):  # the next write will find the block again
                await self._on_blocked(self._person_id)
        except Transient:
            raise
        except Exception:
            self._wind_up(view, turn)  # a message that cannot be made must not stop the table
            raise
        if not more:
            self._wind_up(view, turn)
        return more

    def _keeps_quiet(self, view: TableView, turn: Turn | None) -> bool:
        """While the person looks at the card table. A prompt that they already have stays live."""
        if self._person_id not in view.looking or self._resend or view.table.closed:
            return False
        prompted = turn and (turn.deal, turn.step) == (self._posting.deal, self._posting.prompt)
        return not prompted and self._person_id in view.table.people

    async def _stand_aside(self, writer: ChatWriter, view: TableView) -> None:
        """Send nothing, and leave no old cards or buttons behind."""
        self._was_looking, posting = True, self._posting
        if view.playing and posting.deal != view.playing.number:
            kept = None if posting.result_shown else posting.message_id
            self._save(posting := HandPosting(kept, posting.digest, view.playing.number))
        if posting.message_id and not posting.result_shown:
            screen = (await self._screens(view)).notice("hand-at-table")
            await self._edit(writer, posting.message_id, screen, replace(posting, prompt=None))

    async def _find_chat(self) -> None:
        self._chat_id = (await self._directory.person(self._person_id)).telegram_id
        if self._chat_id is None:  # they left, and erased their data
            self._on_done()
        else:
            self.schedule()

    def _wind_up(self, view: TableView, turn: Turn | None) -> None:
        if turn:
            self._tables.shown(view.id, turn)
        gone = view.table.closed or self._person_id not in view.table.people
        if gone and view is self._view:
            self._on_done()
        elif gone:
            self.schedule()

    async def _catch_up(self, writer: ChatWriter, view: TableView, turn: Turn | None) -> bool:
        table, posting = view.table, self._posting
        seated = not table.closed and self._person_id in table.people
        if finished := await self._result_owed(view):
            screens = await self._screens(view, finished.owners)
            screen = screens.result(finished.number, finished.public)
            await self._send(writer, screen, HandPosting(deal=finished.number, result_shown=True))
            return True
        if view.playing and (hand := view.hand_of(self._person_id)):
            await self._show_hand(writer, view, view.playing, hand, turn)
        elif seated and not posting.result_shown:
            await self._show(writer, (await self._screens(view)).notice("hand-seated"), posting)
        elif posting.message_id and not posting.result_shown:
            key = "hand-closed" if table.closed else "hand-unseated"
            await self._show(writer, (await self._screens(view)).notice(key), posting)
        return False

    async def _result_owed(self, view: TableView) -> DealView | None:
        table, posting, latest = view.table, self._posting, view.deal
        if posting.deal and not posting.result_shown:
            dealt = await self._tables.deal_of(view, posting.deal)
            return dealt if dealt.public.outcome else None
        played = self._person_id in table.have_held and self._person_id in table.people
        if latest and latest.public.outcome and played:
            return latest if self._resend or posting.deal < latest.number else None
        return None

    async def _show_hand(
        self, writer: ChatWriter, view: TableView, deal: DealView, hand: SeatView, turn: Turn | None
    ) -> None:
        screens, old = await self._screens(view, deal.owners), self._posting
        posting = old if old.deal == deal.number else HandPosting(deal=deal.number)
        seen = posting.events_seen if turn and posting.prompt == turn.step else posting.events_shown
        if turn:
            focus = self._focus[1] if self._focus and self._focus[0] == turn else Focus()
            screen = screens.prompt(hand, seen, focus)
            posting = replace(
                posting, prompt=turn.step, events_seen=seen, events_shown=len(hand.public.events)
            )
        else:
            screen = screens.waiting(hand, view.table.people[self._person_id].presence, seen)
            posting = replace(posting, prompt=None)
        if old.deal != deal.number or (turn and old.prompt != turn.step):
            await self._send(writer, screen, posting)  # a new message, so that the phone rings
        else:
            await self._show(writer, screen, posting)

    async def _show(self, writer: ChatWriter, screen: Screen, posting: HandPosting) -> None:
        if posting.message_id is None or self._resend:
            await self._send(writer, screen, posting)
        else:
            await self._edit(writer, posting.message_id, screen, posting)

    async def _edit(
        self, writer: ChatWriter, message_id: int, screen: Screen, posting: HandPosting
    ) -> None:
        if (digest := screen.digest) != posting.digest:
            # If the answer is lost, what the message shows is unknown.
            self._posting = replace(self._posting, digest=0)
            await writer.edit(message_id, screen)
            self._save(replace(posting, digest=digest))

    async def _send(self, writer: ChatWriter, screen: Screen, posting: HandPosting) -> None:
        old = self._posting
        # Someone who has just left the card table has seen all that is not a new prompt.
        message_id = await writer.send(screen, silent=self._was_looking and posting.prompt is None)
        self._resend = self._was_looking = False
        self._save(replace(posting, message_id=message_id, digest=screen.digest))
        if old.message_id and not old.result_shown:
            self._scheduler.delete(writer.chat_id, old.message_id)

    async def _screens(self, view: TableView, owners: Owners = ()) -> HandScreens:
        directory, table = self._directory, view.table
        person = await directory.person(self._person_id)
        t = directory.speaking_to(person, directory.group_of(table))
        roster = await directory.roster(t, table.named, owners)
        return HandScreens(roster, table, directory.title(t, table), self._links)

    def _save(self, posting: HandPosting) -> None:
        self._posting = posting
        self._database.note(postings.save(self._view.id, self._person_id, posting))
