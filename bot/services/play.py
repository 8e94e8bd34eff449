"""Playing a deal: moves, hints, autoplay, pausing and talk. All are for someone seated in it."""

from dataclasses import dataclass, field
from random import Random

from cachetools import LRUCache

from bot.services.asker import Asker
from bot.services.shares import HINTS, Shares
from bot.tables import Phrase, Reason, Refusal, TableView, Thing, Turn, seating, transient
from bot.tables.dealer import Dealer
from bot.tables.registry import Registry
from bot.tables.table import TableState
from bot.tables.turns import make_move, open_deal, with_unreadable_suits
from engine import Level, Move, SeatView, choose_move, seat_view
from engine.risks import risks
from storage.deals import Cause
from storage.errors import CommitFailed


@dataclass(frozen=True)
class Play:
    """Each method acts for a player, or raises `Refusal` or `CommitFailed` and changes nothing."""

    _registry: Registry
    _dealer: Dealer
    _shares: Shares
    _hints: LRUCache[tuple[int, Turn], Move] = field(default_factory=lambda: LRUCache(5000))

    def hand(self, asker: Asker, table: int, turn: Turn) -> SeatView:
        """Returns what the asker knows of the deal, if the turn is still open and theirs."""
        return seat_view(open_deal(self._registry[table].state, turn, asker.id).deal, turn.seat)

    def hint(self, asker: Asker, table: int, turn: Turn) -> Move:
        """Returns what the `normal` computer would do in the asker's place, if hints are on."""
        hand = self.hand(asker, table, turn)
        if not self._registry[table].view.table.settings.hints:
            raise Refusal(Reason.TURNED_OFF)
        if (table, turn) not in self._hints:
            self._shares.take(HINTS, asker)
            self._hints[table, turn] = choose_move(hand, Level.NORMAL, Random(turn.step))
        return self._hints[table, turn]

    async def move(
        self,
        asker: Asker,
        table: int,
        turn: Turn,
        move: Move,
        *,
        confirmed: bool = False,
        any_suits: bool = False,
    ) -> TableView:
        """Makes the asker's move, though one that puts them at risk only once it is `confirmed`.

        `any_suits` is for someone who chose ranks, and not the cards themselves.
        """

        def change(state: TableState) -> TableState:
            deal = open_deal(state, turn, asker.id).deal
            made = with_unreadable_suits(state, turn, move, self._dealer.rng) if any_suits else move
            after = make_move(state, turn, made, Cause.PERSON, self._dealer.now())
            if not confirmed and risks(seat_view(deal, turn.seat), move):
                raise Refusal(Reason.CONFIRM_FIRST)
            return after

        try:
            return await self._registry.change(table, change, asker.receipts)
        except CommitFailed:
            if timers := self._registry.timers.get(table):
                timers.excuse(turn)
            raise

    async def set_autoplay(
        self, asker: Asker, table: int, on: bool, deal: int | None = None
    ) -> TableView:
        """Turns the asker's autoplay off, or on if the `deal` that they mean is the latest."""

        def change(state: TableState) -> TableState:
            if on and deal not in (None, state.table.deals):
                raise Refusal(Reason.OUT_OF_DATE)
            return seating.set_autoplay(state, asker.id, on)

        return await self._registry.change(table, change, asker.receipts)

    async def set_paused(self, asker: Asker, table: int, paused: bool) -> TableView:
        """Stops or restarts the clocks and the computers."""
        return await self._registry.change(
            table, lambda state: seating.set_paused(state, asker.id, paused), asker.receipts
        )

    def say(self, asker: Asker, table: int, phrase: Phrase) -> None:
        """Shows a phrase beside the asker's seat for a while."""
        live, now = self._registry[table], self._dealer.now()
        live.set_transient(transient.with_phrase(live.transient, live.state, asker.id, phrase, now))

    def say_typed(self, asker: Asker, table: int, text: str) -> None:
        """Shows the asker's own words to those at the card table. They reach no chat."""
        live, now = self._registry[table], self._dealer.now()
        live.set_transient(transient.with_typed(live.transient, live.state, asker.id, text, now))

    def throw(self, asker: Asker, table: int, thing: Thing, target: int) -> None:
        """Throws something at another seat, for those at the card table to see."""
        live, now = self._registry[table], self._dealer.now()
        live.set_transient(
            transient.with_throw(live.transient, live.state, asker.id, thing, target, now)
        )

    def nudge(self, asker: Asker, table: int) -> None:
        """Urges whoever is awaited, once a turn."""
        live = self._registry[table]
        live.set_transient(transient.with_nudge(live.transient, live.state, asker.id))

    def skip_trick(self, asker: Asker, table: int, trick: tuple[int, int], on: bool) -> None:
        """Starts or stops passing for the rest of a trick, named by its deal and its number."""
        live = self._registry[table]
        live.set_transient(transient.with_skip(live.transient, live.state, asker.id, trick, on))
