"""One signed-in page: where it is, what it asks for, and what it should now be shown."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic import ValidationError

from bot.services.asker import Asker
from bot.services.daily.tries import DailyAnswer
from bot.services.last_asked import Destination, ReplayOf
from bot.services.replays import Review
from bot.services.startup import Services
from bot.services.table_links import Selection
from bot.services.values import CommitFailed, Person
from bot.tables import Reason, Refusal, TableView, Turn
from bot.web import models, requests
from bot.web.actions import perform
from bot.web.attention import ANSWER_SECONDS, OTHER_SECONDS, OWN_TURN_SECONDS, Attention
from bot.web.photo_feed import PhotoFeed
from bot.web.replay_state import replay_state, review_state
from bot.web.states import States
from bot.wording.presenter import Presenter

log = logging.getLogger(__name__)

MOST_UNSENT_REPLIES = 8
RECHECK_SECONDS = 600  # whether someone who only watches is still in the group
# The chat's words for these speak of its buttons and commands.
_OWN_WORDS = {
    Reason.OUT_OF_DATE: "turn-is-past",
    Reason.ALREADY_PAUSED: "page-paused",
    Reason.TABLE_OPEN: "table-is-open",
    Reason.GROUP_NOT_ALLOWED: "group-not-allowed",
}


class Erased(Exception):
    """The visitor has erased their data."""


class Arrival(NamedTuple):
    """Where a page that has signed in asks to be, and whether it was open before this socket."""

    selection: Selection | None
    home: bool
    returning: bool


@dataclass(slots=True)
class _Place:
    view: TableView
    has_key: bool
    checked_at: float
    attention: Attention
    unsubscribe: Callable[[], None] | None
    turn: Turn | None = None


@dataclass(eq=False, slots=True)
class Visit:
    """Follows one person's page, whose `updates` give only its newest state."""

    _services: Services
    _presenter: Presenter
    _states: States
    _wall_clock: Callable[[], float]
    person_id: int
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    _replies: deque[models.Reply] = field(default_factory=lambda: deque(maxlen=MOST_UNSENT_REPLIES))
    _place: _Place | None = None
    _panels: frozenset[requests.Panel] = frozenset()
    _stale: bool = True
    _sent: bytes = b""
    _photos: PhotoFeed = field(default_factory=PhotoFeed)
    _led_to: Destination | None = None
    _replayed: ReplayOf | None = None
    _stop_following: Callable[[], None] | None = None

    async def arrive(self, arrival: Arrival) -> None:
        """Shows the table selected, or else the person's only one unless they asked for home."""
        own, person = self._services.tables.of_person(self.person_id), await self._person()
        selection, last_asked = arrival.selection, self._services.last_asked
        if selection is None and len(own) == 1 and not arrival.home:
            selection = Selection(own[0].id)
        asked_meanwhile = last_asked.take(self.person_id)
        self._led_to = asked_meanwhile if arrival.returning else None
        self._stop_following = last_asked.follow(self.person_id, self._lead_to)
        try:
            await self._go(Asker(person), selection)
        except Refusal as refusal:
            self._refuse(person, refusal)
        self._mark_stale()

    async def receive(self, text: str) -> None:
        """Acts on one message from the page, and tells it why if that cannot be done."""
        person = await self._person()
        try:
            await self._perform(requests.REQUEST.validate_json(text), Asker(person))
        except ValidationError:
            self._refuse(person, "not-understood")
        except Refusal as refusal:
            self._refuse(person, refusal)
        except CommitFailed:
            self._refuse(person, "not-saved")
        except Exception:
            log.exception("table %s: a page's request failed", self._place and self._place.view.id)
            self._refuse(person, "went-wrong")

    async def updates(self) -> list[bytes]:
        """Returns the state, if it differs from the last one sent, then photos and any replies."""
        self.changed.clear()
        messages = []
        if self._led_to:
            destination, self._led_to = self._led_to, None
            await self._follow(Asker(await self._person()), destination)
        if self._stale:
            self._stale = False
            person = await self._person()
            if self._shown and self._services.tables.shuts_out(self._shown, person.id):
                self._leave()
            view = self._shown
            packed = (
                await self._states.table(view, person, self._panels)
                if view
                else await self._states.home(person)
            )
            if packed != self._sent:
                self._sent = packed
                # The clock is left out of the comparison, or every state would differ.
                messages.append(b'%b,"clock":%b}' % (packed[:-1], self._clock(view)))
            due = self._services.photos.at(Asker(person), view, self._mark_stale) if view else {}
            messages += [photo.packed() for photo in self._photos.changes(due)]
        while self._replies:
            messages.append(self._replies.popleft().packed())
        return messages

    def end(self) -> None:
        """Lets go of everything, once the socket has closed."""
        self._leave()
        if self._stop_following:
            self._stop_following()

    @property
    def _shown(self) -> TableView | None:
        return self._place.view if self._place else None

    def _leave(self) -> None:
        """Stops following the table, and stops counting as looking at it."""
        place, self._place = self._place, None
        if place:
            if place.unsubscribe:
                place.unsubscribe()
            place.attention.end()

    async def _perform(self, request: requests.Request, asker: Asker) -> None:
        seats, daily = self._services.seats, self._services.daily
        match request:
            case requests.Seen():
                await self._seen(request, asker)
            case requests.Go(table=table):
                await self._go(asker, None if table is None else Selection(table))
            case requests.Raised():
                await self._raised(asker, request.away)
            case requests.Show():
                self._panels = request.panels
                self._mark_stale()
            case requests.Practise():
                await self._go(asker, Selection((await seats.practise(asker, request.rules)).id))
            case requests.Rematch():
                await self._go(
                    asker, Selection((await self._services.rematches.ask(asker, request.table)).id)
                )
            case requests.LookBack():
                await self._look_back(request, asker)
            case requests.Daily(type=wanted, group=group):
                asking = daily.play if wanted == "daily" else daily.standings
                await self._show_daily(asker, group, await asking(asker, group))
            case _ if self._place is None or request.table != self._place.view.id:
                raise Refusal(Reason.OUT_OF_DATE)
            case _:
                if reply := await perform(self._services, asker, request):
                    self._reply(reply)
                if self._place and self._place.view.table.is_put_aside:
                    await self._go(asker, None)

    def _lead_to(self, destination: Destination) -> None:
        self._led_to = destination
        self.changed.set()

    async def _follow(self, asker: Asker, destination: Destination) -> None:
        """Shows what was asked for in the chat, but never takes the page away from a turn."""
        with suppress(Refusal):  # the chat has told them why not
            if isinstance(destination, ReplayOf):
                if destination != self._replayed:  # each step in the chat asks for it again
                    asked = requests.LookBack(type="replay", **destination._asdict())
                    await self._look_back(asked, asker)
                    self._replayed = destination
            elif self._place and self._place.turn and self._place.view.id != destination.table:
                tables = self._services.tables
                view = await tables.watch(asker, destination.table, has_key=destination.has_key)
                self._offer(asker, [view])
            else:
                await self._go(asker, destination)
                self._reply(models.Led())

    async def _raised(self, asker: Asker, away: float) -> None:
        """Goes to a table whose turn came while the page was `away`, or else offers the others.

        Telegram does not say which button was tapped, but that prompt is the newest in the chat.
        """
        self._replayed, shown = None, self._shown
        own = self._services.tables.of_person(asker.id)
        others = [view for view in own if shown is None or view.id != shown.id]
        since = self._wall_clock() - away
        if calling := [v for v in others if v.turn_of(asker.id) and v.moved_at >= since]:
            await self._follow(asker, Selection(max(calling, key=lambda view: view.moved_at).id))
        elif shown and others:
            self._offer(asker, others)

    def _offer(self, asker: Asker, views: list[TableView]) -> None:
        self._reply(models.Elsewhere(tables=[self._states.listed(v, asker.person) for v in views]))

    async def _look_back(self, request: requests.LookBack, asker: Asker) -> None:
        deal = await self._services.replays.open(asker, request.table, request.deal)
        opened = await self._presenter.past_deal(asker.person, deal)

        def tell(outcome: asyncio.Future[Review | None]) -> None:
            if not outcome.cancelled():
                self._reply(review_state(opened, outcome.result()))

        if request.type == "replay":
            self._reply(replay_state(opened, asker.id))
        else:
            self._services.replays.review(asker, deal).add_done_callback(tell)

    async def _show_daily(self, asker: Asker, group: int, found: DailyAnswer) -> None:
        def tell(dealt: asyncio.Future[Reason | None]) -> None:
            if not dealt.cancelled() and (reason := dealt.result()):
                self._refuse(asker.person, Refusal(reason))
            elif not dealt.cancelled():
                self._reply(models.Dealt(group=group))  # on which the page asks again

        if isinstance(found, asyncio.Future):
            found.add_done_callback(tell)
        elif isinstance(found, TableView):
            await self._go(asker, Selection(found.id))
        else:
            t = self._presenter.language_for(asker.person, found.group)
            self._reply(models.Standings(board=await self._presenter.standings(t, found, asker.id)))

    async def _seen(self, seen: requests.Seen, asker: Asker) -> None:
        if seen.echo:
            self._reply(models.Alive())
        place = self._place
        if place is None:
            self._mark_stale()  # nothing announces a change to the list of tables
            return
        turn = place.turn
        if not seen.looking:
            place.attention.end()
        elif turn is None:
            place.attention.renew(OTHER_SECONDS)
        elif seen.turn == (turn.deal, turn.step):
            place.attention.renew(OWN_TURN_SECONDS)
            self._services.tables.shown(place.view.id, turn)
        if _now() - place.checked_at > RECHECK_SECONDS and not place.view.table.closed:
            place.checked_at = _now()
            try:
                await self._services.tables.watch(asker, place.view.id, has_key=place.has_key)
            except Refusal:
                await self._go(asker, None)
                raise

    async def _go(self, asker: Asker, selection: Selection | None) -> None:
        tables = self._services.tables
        if selection:
            table, has_key = selection
            view = await tables.watch(asker, table, has_key=has_key)
            attention = Attention(tables, table, asker.id)
            attention.renew(ANSWER_SECONDS)  # before letting go, in case it is the same table
            self._leave()
            unsubscribe = None if view.table.closed else tables.subscribe(table, self._notice)
            self._place = _Place(view, has_key, _now(), attention, unsubscribe)
            self._notice(view if view.table.closed else tables.view(table))
        else:
            self._leave()
            self._mark_stale()

    def _notice(self, view: TableView) -> None:
        if place := self._place:
            turn = view.turn_of(self.person_id)
            if turn != place.turn:
                place.attention.follow_turn(own=turn is not None)
            place.view, place.turn = view, turn
            self._mark_stale()

    def _clock(self, view: TableView | None) -> bytes:
        left = self._services.tables.seconds_left(view.id, self.person_id) if view else None
        if view is None or left is None or not (limit := view.table.settings.turn_seconds):
            return b"null"
        return models.Clock(left=round(left), of=limit).packed()

    async def _person(self) -> Person:
        person = await self._services.people.get(self.person_id)
        if person.telegram_id is None:
            raise Erased
        return person

    def _refuse(self, person: Person, refusal: Refusal | str) -> None:
        if isinstance(refusal, str):
            key = refusal
        elif isinstance(refusal.reason, Reason):
            key = _OWN_WORDS.get(refusal.reason, f"refused-{refusal.reason}")
        else:
            key = "illegal-move"
        t = self._presenter.language_in_private(person)
        if self._place:
            t = self._presenter.language_at(person, self._place.view.table)
        self._reply(models.Refused(why=key, text=t(key)))

    def _reply(self, reply: models.Reply) -> None:
        self._replies.append(reply)
        self.changed.set()

    def _mark_stale(self) -> None:
        self._stale = True
        self.changed.set()


def _now() -> float:
    return asyncio.get_running_loop().time()
