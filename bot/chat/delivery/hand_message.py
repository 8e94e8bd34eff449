"""Keeps one person's private chat up to date with their seat, or place in line, at one table."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from telegram.error import BadRequest, Forbidden, TelegramError

from bot.chat.api.errors import message_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.context import Context
from bot.chat.delivery.job import ChatJob, ChatWriter, Urgency
from bot.chat.delivery.live_edits import LiveEdits
from bot.chat.delivery.private_message import PrivateMessage
from bot.chat.delivery.replies import Reply
from bot.chat.delivery.urging_message import UrgingMessage
from bot.chat.screens.boards import board_screen, own_standings_screen, rematch_row
from bot.chat.screens.hand import Drawer, HandScreens
from bot.chat.screens.keypad import Focus
from bot.services.values import Closing, CommitFailed, HandPosting, Owners
from bot.tables import REMINDER_SECONDS, DealView, TableView, Turn, Urging
from bot.wording.scorecards import scorecard
from engine import Move, SeatView


@dataclass(slots=True)
class Typing:
    """What has been typed for the turn that is open. It goes with that turn, or a restart."""

    turn: Turn | None
    since: float
    """When the turn opened, which others' answers to the same question do not change."""
    messages: set[tuple[int, int]] = field(default_factory=set)
    """Those typed in time for the turn, by chat and id, which an edit may therefore mend."""
    question: Reply | None = None
    """The message that asks which move was meant."""


class HandMessage:
    """The job that shows one person their hand, their prompts and their results."""

    def __init__(
        self,
        context: Context,
        view: TableView,
        person_id: int,
        posting: HandPosting,
        on_blocked: Callable[[int], Awaitable[None]],
        on_done: Callable[[], None],
    ) -> None:
        self.name = f"table {view.id}: a hand"
        self._context = context
        self._view = view
        self._person_id = person_id
        self._on_blocked = on_blocked
        self._on_done = on_done
        self._chat_id: int | None = None
        self._focus: tuple[Turn, Focus] | None = None
        self._drawer: Drawer | None = None
        self._resend = False
        self._was_looking = False
        self._essentials: object = None
        self._asked_from: int | None = None
        self._showing = context.showing
        self.typing = Typing(view.due_turn_of(person_id), view.moved_at)
        self._live = LiveEdits(self.name, context.load, self._post, self._follow_play)
        self._message = PrivateMessage(context, view.id, person_id, self._live, posting)
        self._urging = UrgingMessage(self.name, context.scheduler, self._urging_screen)

    @property
    def urgency(self) -> Urgency:
        """A prompt goes before anything else that the chat is waiting for."""
        asked = self._view.turn_of(self._person_id) or self._person_id in self._view.offers
        return Urgency.PROMPT if asked else Urgency.TABLE

    @property
    def message_id(self) -> int | None:
        """The id of the person's newest message about the table, once one is sent."""
        return self._message.posting.message_id

    def prompted_since(self, turn: Turn) -> int | None:
        """Returns the id of the first message that asked for this turn, if one has."""
        if (turn.deal, turn.step) != (self._message.posting.deal, self._message.posting.prompt):
            return None
        return self._asked_from or self._message.posting.message_id

    def selected(self, turn: Turn) -> Move | None:
        """Returns the move that the person is asked to confirm in this turn, if there is one."""
        return self._focus[1].selected if self._focus and self._focus[0] == turn else None

    def ask(self, question: Reply | None) -> None:
        """Deletes the last question about what was typed, and keeps this one till the turn ends."""
        old, self.typing.question = self.typing.question, question
        if old and old.sent_as and self._chat_id:
            self._message.delete(self._chat_id, old.sent_as)
        elif old:
            old.content = _nothing

    def notice(self, view: TableView) -> None:
        """Takes a new view, and writes at once what the player must know, and the rest later."""
        person, table, turn = self._person_id, view.table, view.turn_of(self._person_id)
        if turn != self._view.turn_of(person):
            self._drawer = None
        if (due := view.due_turn_of(person)) != self.typing.turn:
            self.ask(None)
            self.typing = Typing(due, view.moved_at)
        if view.playing and _sidelined(view, person) != _sidelined(self._view, person):
            self._resend |= person not in view.looking
        self._view = view
        essentials: object = table.deals, bool(view.playing)
        if not (quiet := self._keeps_quiet(view, turn)):
            own = table.people.get(person), turn, view.skips(person), _sidelined(view, person)
            essentials = essentials, own, view.refreshes, table.on_hold, table.closed
            essentials = essentials, not table.deals and person in table.not_ready
            if table.is_told_in_private or person in table.waiting:
                essentials = essentials, table
        if essentials != self._essentials:
            self._essentials = essentials
            self.schedule()
        elif view.playing and person not in view.looking and _follows_play(view, person):
            self._live.want()
        if self._chat_id:
            urging = None if quiet or person in view.looking else view.urging(person)
            self._urging.follow(self._chat_id, (turn, urging) if turn and urging else None)

    def schedule(self, *, resend: bool = False) -> None:
        """Queues a write, which with `resend` is a new message."""
        self._resend |= resend
        if self._chat_id is None:
            self._context.tasks.spawn(self._find_chat(), self.name)
        else:
            self._post(self)

    def focus(self, turn: Turn, focus: Focus) -> None:
        """Shows how far the person has got in choosing a move for the turn."""
        self._forget_what_is_shown()
        self._focus, self._drawer = (turn, focus), None
        self.schedule()

    def open_drawer(self, drawer: Drawer | None) -> None:
        """Shows a drawer's buttons, or with None the usual ones."""
        self._forget_what_is_shown()
        self._drawer = drawer
        self.schedule()

    async def step(self, writer: ChatWriter) -> bool:
        """Makes one write towards the present view, and returns whether more are needed."""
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
        except Forbidden:
            with suppress(CommitFailed):  # the next write will find the block again
                await self._on_blocked(self._person_id)
        except Exception as error:
            if isinstance(error, BadRequest) and message_is_gone(error):
                self._message.posting = replace(self._message.posting, message_id=None)
                return True
            if isinstance(error, BadRequest) or not isinstance(error, TelegramError):
                self._wind_up(view, turn)  # a message that cannot be made must not stop the table
            raise
        if not more:
            self._wind_up(view, turn)
        return more

    def _keeps_quiet(self, view: TableView, turn: Turn | None) -> bool:
        """While the person looks at the card table. A prompt that they already have stays live."""
        if self._person_id not in view.looking or self._resend or view.table.closed:
            return False
        prompted = turn and (turn.deal, turn.step) == (
            self._message.posting.deal,
            self._message.posting.prompt,
        )
        return not prompted and self._person_id in view.table.people

    async def _stand_aside(self, writer: ChatWriter, view: TableView) -> None:
        """Send nothing, and leave no old cards or buttons behind."""
        self._was_looking, posting = True, self._message.posting
        if view.playing and posting.deal != view.playing.number:
            kept = None if posting.result_shown else posting.message_id
            self._message.save(posting := HandPosting(kept, posting.digest, view.playing.number))
        if posting.message_id and not posting.result_shown:
            screen = (await self._screens(view)).notice("hand-at-table")
            await self._message.edit(
                writer, posting.message_id, screen, replace(posting, prompt=None)
            )

    def _post(self, job: ChatJob) -> None:
        if self._chat_id:
            self._context.scheduler.post(self._chat_id, id(job), job)

    def _forget_what_is_shown(self) -> None:
        if self._focus is None and self._drawer is None:
            # A crash may have lost the note of an edit that opened a folder.
            self._message.doubt()

    async def _find_chat(self) -> None:
        self._chat_id = (await self._context.services.people.get(self._person_id)).telegram_id
        if self._chat_id is None:  # they left, and erased their data
            self._finish()
        else:
            self.schedule()

    def _wind_up(self, view: TableView, turn: Turn | None) -> None:
        if turn:
            self._context.services.tables.shown(view.id, turn)
        person, table = self._person_id, view.table
        concerned = person in (*table.people, *table.waiting) or view.displaced(person)
        gone = table.closed or not concerned
        if gone and view is self._view:
            self._finish()
        elif gone:
            self.schedule()

    def _finish(self) -> None:
        self._live.close()
        self._urging.close()
        self._on_done()

    async def _catch_up(self, writer: ChatWriter, view: TableView, turn: Turn | None) -> bool:
        table, posting = view.table, self._message.posting
        seated = not table.closed and self._person_id in table.people
        if finished := await self._result_owed(view):
            screens = await self._screens(view, finished.owners)
            posting = HandPosting(deal=finished.number, result_shown=True)
            posting = replace(posting, has_outlook=bool(screens.outlook(finished)))
            await self._send(writer, screens.result(finished), posting)
            return True
        if posting.ending_shown:
            return False
        if ending := await self._ending(view):
            await self._send(writer, ending, replace(posting, result_shown=True, ending_shown=True))
        elif table.is_put_aside and not table.closed:
            notice = (await self._screens(view)).notice("daily-put-aside")
            if not posting.result_shown:
                await self._show(writer, notice, replace(posting, prompt=None))
        elif view.playing and (hand := view.hand_of(self._person_id)):
            await self._show_hand(writer, view, view.playing, hand, turn)
        elif self._person_id in table.waiting and not table.closed:
            await self._show_place_in_line(writer, view)
        elif view.playing and view.displaced(self._person_id):
            screen = (await self._screens(view, view.playing.owners)).displaced()
            waiting = HandPosting(posting.message_id, posting.digest, view.playing.number)
            await self._show(writer, screen, waiting)
        elif seated and not posting.result_shown:
            screen = (await self._screens(view)).notice("hand-seated")
            await self._show(writer, screen, replace(posting, in_line=False, offered=False))
        elif posting.in_line:
            await self._show(writer, (await self._screens(view)).waiting.out_of_line(), posting)
        elif posting.message_id and not posting.result_shown:
            key = "hand-closed" if table.closed else "hand-unseated"
            await self._show(writer, (await self._screens(view)).notice(key), posting)
        elif posting.message_id and view.deal and posting.deal == view.deal.number:
            await self._follow_result(writer, posting.message_id, view, view.deal)
        return False

    async def _show_place_in_line(self, writer: ChatWriter, view: TableView) -> None:
        old, offered = self._message.posting, self._person_id in view.offers
        watched = view.playing if view.table.is_told_in_private else None
        screen = (await self._screens(view, watched.owners if watched else ())).waiting.in_line()
        # The deal is the one whose result they are owed, for having held cards or watched here.
        deal = watched.number if watched else 0 if old.result_shown else old.deal
        posting = HandPosting(deal=deal, in_line=True, offered=offered)
        if old.result_shown or (offered and not old.offered):
            await self._send(writer, screen, posting)  # a new message, so that an offer rings
        else:
            shown = replace(posting, message_id=old.message_id, digest=old.digest)
            await self._show(writer, screen, shown)

    async def _follow_result(
        self, writer: ChatWriter, message: int, view: TableView, deal: DealView
    ) -> None:
        """Only where there is no group is a result written again. A restart forgets its buttons."""
        if not deal.public.outcome:
            return
        if view.table.is_told_in_private:
            screens = await self._screens(view, deal.owners)
            posting = replace(self._message.posting, has_outlook=bool(screens.outlook(deal)))
            await self._message.edit(writer, message, screens.result(deal), posting)
        elif not self._showing.under(writer.chat_id, message):
            screens = await self._screens(view, deal.owners)
            self._showing.note(writer.chat_id, message, screens.result(deal).keyboard)

    async def _ending(self, view: TableView) -> Screen | None:
        """A match's scorecard, the standings after the day's last deal, or that the day ended."""
        table, person = view.table, self._person_id
        if not (table.closed and table.match):
            return None
        roster = (await self._screens(view)).roster
        if table.IS_SHARED:
            card = scorecard(
                roster, self._context.services.groups.get(table.group_id), table, person
            )
            return card and board_screen(card, [rematch_row(roster.t, table)])
        if table.closed is Closing.EXPIRED:
            return (await self._screens(view)).notice("hand-closed")
        if not (table.day_id and table.home_group_id and table.closed is Closing.COMPLETED):
            return None
        daily = self._context.services.daily
        report = await daily.standings_of(table.home_group_id, table.day_id, person)
        board = await self._context.presenter.standings(roster.t, report, person)
        return own_standings_screen(roster.t, board, table.home_group_id)

    async def _result_owed(self, view: TableView) -> DealView | None:
        table, posting, latest = view.table, self._message.posting, view.deal
        if posting.deal and not posting.result_shown:
            dealt = await self._context.services.tables.deal_of(view, posting.deal)
            return dealt if dealt.public.outcome else None
        played = self._person_id in table.have_held and self._person_id in table.people
        if latest and latest.public.outcome and played:
            return latest if self._resend or posting.deal < latest.number else None
        return None

    async def _show_hand(
        self, writer: ChatWriter, view: TableView, deal: DealView, hand: SeatView, turn: Turn | None
    ) -> None:
        old = self._message.posting
        self._live.cancel()
        screen, posting = await self._hand_screen(view, deal, hand, turn)
        if old.deal != deal.number or (turn and old.prompt != turn.step):
            await self._send(writer, screen, posting)  # a new message, so that the phone rings
            self._asked_from = self._message.posting.message_id
        else:
            await self._show(writer, screen, posting)

    async def _follow_play(self, writer: ChatWriter) -> None:
        """Only ever an edit, of a message that already asks what it should."""
        view, person, old = self._view, self._person_id, self._message.posting
        turn, hand = view.turn_of(person), view.hand_of(person)
        if view.playing and old.in_line and old.message_id and person in view.table.waiting:
            screens = await self._screens(view, view.playing.owners)
            await self._message.edit(writer, old.message_id, screens.waiting.in_line(), old)
        if not (view.playing and hand and old.message_id) or person in view.looking:
            return
        if view.table.is_put_aside:
            return
        asks = view.playing.number, turn.step if turn else None
        if (old.deal, old.prompt) == asks and not view.table.people[person].blocked:
            screen, posting = await self._hand_screen(view, view.playing, hand, turn)
            await self._message.edit(writer, old.message_id, screen, posting)

    async def _hand_screen(
        self, view: TableView, deal: DealView, hand: SeatView, turn: Turn | None
    ) -> tuple[Screen, HandPosting]:
        screens, old = await self._screens(view, deal.owners), self._message.posting
        posting = old if old.deal == deal.number else HandPosting(deal=deal.number)
        posting = replace(posting, in_line=False) if posting.in_line else posting
        seen = posting.events_seen if turn and posting.prompt == turn.step else posting.events_shown
        focus = self._focus[1] if self._focus and self._focus[0] == turn else Focus()
        if turn:
            shown = len(hand.public.events)
            posting = replace(posting, prompt=turn.step, events_seen=seen, events_shown=shown)
        elif posting.prompt is not None:
            posting = replace(posting, prompt=None)
        return screens.hand(hand, seen, focus, self._drawer), posting

    async def _urging_screen(self, urging: Urging) -> Screen:
        screens = await self._screens(self._view)
        t = screens.roster.t
        return Screen(t(f"urging-{urging}", title=screens.title, seconds=REMINDER_SECONDS))

    async def _show(self, writer: ChatWriter, screen: Screen, posting: HandPosting) -> None:
        if posting.message_id is None or self._resend:
            await self._send(writer, screen, posting)
        else:
            await self._message.edit(writer, posting.message_id, screen, posting)

    async def _send(self, writer: ChatWriter, screen: Screen, posting: HandPosting) -> None:
        old = self._message.posting
        # Someone who has just left the card table has seen all that is not a new prompt.
        silent = self._was_looking and posting.prompt is None
        silent |= self._view.is_forced(self._view.turn_of(self._person_id))
        silent |= self._view.table.closed is Closing.EXPIRED
        silent |= _only_waits(self._view, self._person_id)
        await self._message.send(writer, screen, posting, silent=silent)
        self._resend = self._was_looking = False
        if old.message_id and old.has_outlook:
            bare = partial(self._bare_result, old.deal)
            self._post(Reply(bare, replaces=old.message_id, urgency=Urgency.TIDY, name=self.name))

    async def _bare_result(self, number: int) -> Screen:
        """A result that is no longer the newest message loses what it said of the next deal."""
        deal = await self._context.services.tables.deal_of(self._view, number)
        return (await self._screens(self._view, deal.owners)).result(deal, with_outlook=False)

    async def _screens(self, view: TableView, owners: Owners = ()) -> HandScreens:
        presenter, table = self._context.presenter, view.table
        person = await self._context.services.people.get(self._person_id)
        t = presenter.language_at(person, table)
        roster = await presenter.roster(t, table.group_id, table.named, owners)
        return HandScreens(
            roster, view, self._person_id, presenter.title(t, table), self._context.links
        )


async def _nothing() -> None:
    return None


def _follows_play(view: TableView, person: int) -> bool:
    """Those in line watch in their group, if the table has one."""
    return person not in view.table.waiting or view.table.is_told_in_private


def _only_waits(view: TableView, person: int) -> bool:
    """In line by their own choice, with no seat on offer, which is no cause to ring."""
    return person in view.table.waiting and person not in (*view.offers, *view.table.got_up)


def _sidelined(view: TableView, person: int) -> bool:
    """Out of the deal by another's doing, which is news that should ring."""
    caught = view.playing.public.caught if view.playing else ()
    return view.displaced(person) or view.table.seat_of(person) in caught
