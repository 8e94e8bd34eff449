"""One signed-in page: where it is, what it asks for, and what it should now be shown."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import ValidationError

from bot.services.asker import Asker
from bot.services.daily.tries import DailyAnswer
from bot.services.replays import Review
from bot.services.startup import Services
from bot.services.table_links import Selection
from bot.services.values import CommitFailed, Person
from bot.tables import Reason, Refusal, TableView, Turn
from bot.web import models, requests
from bot.web.actions import perform
from bot.web.attention import ANSWER_SECONDS, OTHER_SECONDS, OWN_TURN_SECONDS, Attention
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
    person_id: int
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    _replies: deque[models.Reply] = field(default_factory=lambda: deque(maxlen=MOST_UNSENT_REPLIES))
    _place: _Place | None = None
    _panels: frozenset[requests.Panel] = frozenset()
    _stale: bool = True
    _sent: bytes = b""

    async def arrive(self, selection: Selection | None, *, home: bool) -> None:
        """Shows the table selected, or else the person's only one unless they asked for `home`."""
        own, person = self._services.tables.of_person(self.person_id), await self._person()
        if selection is None and len(own) == 1 and not home:
            selection = Selection(own[0].id)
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
        """Returns the state, if it differs from the last one sent, and then any replies."""
        self.changed.clear()
        messages = []
        if self._stale:
            self._stale = False
            person, view = await self._person(), self._place.view if self._place else None
            packed = (
                await self._states.table(view, person, self._panels)
                if view
                else await self._states.home(person)
            )
            if packed != self._sent:
                self._sent = packed
                # The clock is left out of the comparison, or every state would differ.
                messages.append(b'%b,"clock":%b}' % (packed[:-1], self._clock(view)))
        while self._replies:
            messages.append(self._replies.popleft().packed())
        return messages

    def leave(self) -> None:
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
            self.leave()
            unsubscribe = None if view.table.closed else tables.subscribe(table, self._notice)
            self._place = _Place(view, has_key, _now(), attention, unsubscribe)
            self._notice(view if view.table.closed else tables.view(table))
        else:
            self.leave()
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
