"""One signed-in page: where it is, what it asks for, and what it should now be shown."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import ValidationError

from bot.services import Services
from bot.table_links import Selection
from bot.tables import Reason, Refusal, Review, TableView, Turn
from bot.web import models, requests
from bot.web.access import Access
from bot.web.actions import Actions
from bot.web.attention import ANSWER_SECONDS, OTHER_SECONDS, OWN_TURN_SECONDS, Attention
from bot.web.replay_state import replay_state, review_state
from bot.web.states import States
from storage.documents.person import Person
from storage.errors import CommitFailed

log = logging.getLogger(__name__)

MOST_UNSENT_REPLIES = 8
RECHECK_SECONDS = 600  # whether someone who only watches is still in the group
# The chat's words for these speak of its buttons and commands.
_OWN_WORDS = {
    Reason.OUT_OF_DATE: "turn-is-past",
    Reason.ALREADY_PAUSED: "page-paused",
    Reason.TABLE_OPEN: "table-is-open",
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


class Visit:
    """Output reconciles: `updates` gives the state as it is now, however much has happened."""

    def __init__(
        self,
        person_id: int,
        services: Services,
        access: Access,
        actions: Actions,
        states: States,
    ) -> None:
        self.person_id = person_id
        self.changed = asyncio.Event()
        self._tables = services.tables
        self._directory = services.directory
        self._daily = services.daily
        self._rematches = services.rematches
        self._access = access
        self._actions = actions
        self._states = states
        self._replays = services.replays
        self._place: _Place | None = None
        self._panels: frozenset[requests.Panel] = frozenset()
        self._replies: deque[models.Reply] = deque(maxlen=MOST_UNSENT_REPLIES)
        self._stale = True
        self._sent = b""

    async def arrive(self, selection: Selection | None, *, home: bool) -> None:
        """With no table named, someone who is at exactly one is taken to it."""
        own = [v for v in self._tables.of_person(self.person_id) if not v.table.is_put_aside]
        if selection is None and len(own) == 1 and not home:
            selection = Selection(own[0].id, has_key=False)
        person = await self._person()
        try:
            await self._go(person, selection)
        except (Refusal, requests.Declined) as refusal:
            self._refuse(person, refusal)
        self._mark_stale()

    async def receive(self, text: str) -> None:
        person = await self._person()
        try:
            await self._perform(requests.REQUEST.validate_json(text), person)
        except ValidationError:
            self._refuse(person, requests.Declined("not-understood"))
        except (Refusal, requests.Declined) as refusal:
            self._refuse(person, refusal)
        except CommitFailed:
            self._refuse(person, requests.Declined("not-saved"))
        except Exception:
            log.exception("table %s: a page's request failed", self._place and self._place.view.id)
            self._refuse(person, requests.Declined("went-wrong"))

    async def updates(self) -> list[bytes]:
        """The state, if it differs from the last one sent, and then any replies."""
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
        place, self._place = self._place, None
        if place:
            if place.unsubscribe:
                place.unsubscribe()
            place.attention.end()

    async def _perform(self, request: requests.Request, person: Person) -> None:
        match request:
            case requests.Seen():
                await self._seen(request, person)
            case requests.Go(table=table):
                await self._go(person, None if table is None else Selection(table, has_key=False))
            case requests.Show():
                self._panels = request.panels
                self._mark_stale()
            case requests.Practise():
                view = self._tables.practice_of(person.id)
                if not (view and view.playing):
                    view = await self._tables.practise(person.id, request.rules)
                await self._go(person, Selection(view.id, has_key=False))
            case requests.LookBack():
                await self._look_back(request, person)
            case requests.Rematch():
                view = await self._rematches.ask(person, request.table)
                await self._go(person, Selection(view.id, has_key=False))
            case requests.Daily():
                await self._play_daily(request, person)
            case _ if self._place is None or request.table != self._place.view.id:
                raise Refusal(Reason.OUT_OF_DATE)
            case _:
                if reply := await self._actions.perform(request, person):
                    self._reply(reply)
                if self._place and self._place.view.table.is_put_aside:
                    await self._go(person, None)

    async def _look_back(self, request: requests.LookBack, person: Person) -> None:
        opened = await self._replays.open(person, request.table, request.deal)
        if request.type == "replay":
            self._reply(replay_state(opened, person.id))
            return

        def tell(outcome: asyncio.Future[Review | None]) -> None:
            if not outcome.cancelled():
                self._reply(review_state(opened, outcome.result()))

        self._replays.archive.review(opened.deal, person.id).add_done_callback(tell)

    async def _play_daily(self, request: requests.Daily, person: Person) -> None:
        """The page asks again once it is told that the day's deals have been chosen."""
        daily = self._daily
        group = await daily.group_for(person, request.group)

        def tell(dealt: asyncio.Future[Reason | None]) -> None:
            if not dealt.cancelled() and (reason := dealt.result()):
                self._refuse(person, Refusal(reason))
            elif not dealt.cancelled():
                self._reply(models.Dealt(group=group.id))

        if request.type == "daily" and (dealing := daily.days.dealing(group)):
            dealing.add_done_callback(tell)
        elif request.type == "daily" and (view := await daily.days.play(group, person)):
            await self._go(person, Selection(view.id, has_key=False))
        else:
            board = await daily.board(self._directory.speaking_to(person, group), group, person.id)
            self._reply(models.Standings(board=board))

    async def _seen(self, seen: requests.Seen, person: Person) -> None:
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
            self._tables.shown(place.view.id, turn)
        if _now() - place.checked_at > RECHECK_SECONDS:
            place.checked_at = _now()
            try:
                await self._access.check_watch(person, place.view, place.has_key)
            except requests.Declined:
                await self._go(person, None)
                raise

    async def _go(self, person: Person, selection: Selection | None) -> None:
        if selection:
            table, has_key = selection
            view = await self._tables.view_for(table, person.id)
            await self._access.check_watch(person, view, has_key)
            if not view.table.closed:
                view = self._tables.view(table)  # it may have moved on meanwhile
            attention = Attention(self._tables, table, person.id)
            attention.renew(ANSWER_SECONDS)  # before letting go, in case it is the same table
            self.leave()
            unsubscribe = None if view.table.closed else self._tables.subscribe(table, self._notice)
            self._place = _Place(view, has_key, _now(), attention, unsubscribe)
            self._notice(view if view.table.closed else self._tables.view(table))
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
        left = self._tables.seconds_left(view.id, self.person_id) if view else None
        if view is None or left is None or not (limit := view.table.settings.turn_seconds):
            return b"null"
        return models.Clock(left=round(left), of=limit).packed()

    async def _person(self) -> Person:
        person = await self._directory.person(self.person_id)
        if person.telegram_id is None:
            raise Erased
        return person

    def _refuse(self, person: Person, refusal: Refusal | requests.Declined) -> None:
        if isinstance(refusal, requests.Declined):
            key = refusal.key
        elif isinstance(refusal.reason, Reason):
            key = _OWN_WORDS.get(refusal.reason, f"refused-{refusal.reason}")
        else:
            key = "illegal-move"
        t = self._directory.speaking_alone_to(person)
        if self._place:
            t = self._directory.speaking_at(person, self._place.view.table)
        self._reply(models.Refused(why=key, text=t(key)))

    def _reply(self, reply: models.Reply) -> None:
        self._replies.append(reply)
        self.changed.set()

    def _mark_stale(self) -> None:
        self._stale = True
        self.changed.set()


def _now() -> float:
    return asyncio.get_running_loop().time()
