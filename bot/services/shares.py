"""The one mechanism for every shared limit: a budget for each person, and who goes first."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from cachetools import LRUCache

from bot.load import Load, Shed
from bot.services.asker import Asker
from bot.tables import Reason, Refusal
from bot.tables.registry import Registry

log = logging.getLogger(__name__)
QUIET_SECONDS = 600  # a limit that is not reached for so long is logged anew


class Priority(IntEnum):
    """Someone in a shared deal goes first, then others of the host's groups, then the rest."""

    STRANGER = 0
    MEMBER = 1
    PLAYING = 2


@dataclass(eq=False)
class Limit:
    """So many uses of something for `each` person, and in `total`."""

    name: str
    each: int
    total: int
    seconds: float | None = None  # for which a use counts; otherwise until it is given back
    for_strangers: float = 0.5  # the part of the total that all strangers together may have
    kept_for_players: float = 0  # the part of the total that only those in a deal may have
    busy: Reason | None = None  # if it is refused while the bot is busy, to strangers first
    too_many: Reason = Reason.TOO_OFTEN
    full: Reason = Reason.LIMIT_REACHED


SOCKETS = Limit("card table sockets", 8, 10_000, kept_for_players=0.1)
HINTS = Limit("hints", 60, 1800, seconds=60, kept_for_players=0.25)
LOOK_UPS = Limit("look-ups of members", 60, 20_000, 60, for_strangers=0.03, kept_for_players=0.1)
REPLAYS = Limit("past deals opened", 60, 1200, seconds=60)
PHOTOS = Limit("photos waiting to be fetched", 10, 200, busy=Reason.SERVER_BUSY)
PRACTICE = Limit("practice deals", 20, 6000, seconds=600)
FRIENDS_TABLES = Limit("friends' tables opened", 10, 2000, seconds=600)
LINKS_FOLLOWED = Limit("links to friends' tables followed", 20, 6000, seconds=60)
BOOKINGS = Limit("games booked or changed", 10, 2000, seconds=600)
DAILY_DEALING = Limit("daily deals being chosen", 1, 8, busy=Reason.SERVER_BUSY)
DAILY_DAYS = Limit("days of daily deals begun", 12, 1200, seconds=3600)
REVIEWS = Limit(
    "reviews",
    1,
    8,
    busy=Reason.COACH_BUSY,
    too_many=Reason.REVIEW_UNDER_WAY,
    full=Reason.COACH_BUSY,
)


@dataclass
class Shares:
    """Counts the uses of each `Limit`, and refuses at once past one."""

    _registry: Registry
    _load: Load
    _members: LRUCache[int, bool] = field(default_factory=lambda: LRUCache(100_000))
    _by_person: Counter[tuple[Limit, int]] = field(default_factory=Counter)
    _by_priority: dict[Limit, Counter[Priority]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    _reached_at: dict[str, float] = field(default_factory=dict)

    def note_member(self, person: int) -> None:
        """Counts the person as belonging to one of the host's groups."""
        self._members[person] = True

    def priority_of(self, asker: Asker) -> Priority:
        """Returns the asker's precedence, from what is known without asking Telegram."""
        person = asker.sender.id if asker.sender else 0
        views = [
            live.view for live in self._registry.of_person(person) if live.view.table.IS_SHARED
        ]
        if any(view.playing and person in view.table.players_present for view in views):
            return Priority.PLAYING
        is_member = asker.group or views or self._members.get(person)
        return Priority.MEMBER if is_member else Priority.STRANGER

    def take(self, limit: Limit, asker: Asker) -> Callable[[], None]:
        """Counts one use, or refuses. A use with no `seconds` ends when the result is called."""
        own, used, priority = (limit, asker.id), self._by_priority[limit], self.priority_of(asker)
        self.check(limit, priority, self._by_person[own], used)
        self._by_person[own] += 1
        used[priority] += 1

        def give_back() -> None:
            used[priority] -= 1
            self._by_person[own] -= 1
            if not self._by_person[own]:
                del self._by_person[own]

        if limit.seconds:
            asyncio.get_running_loop().call_later(limit.seconds, give_back)
        return give_back

    def check(
        self, limit: Limit, priority: Priority, own: int, used: Mapping[Priority, int]
    ) -> None:
        """Refuses one more use by someone who has `own`, while each priority has so many `used`."""
        if own >= limit.each:
            self.log_once(f"{limit.name}, for one person")
            raise Refusal(limit.too_many)
        parts = limit.for_strangers, 1 - limit.kept_for_players, 1
        for level in [*Priority][priority:]:
            if sum(n for each, n in used.items() if each <= level) >= parts[level] * limit.total:
                self.log_once(limit.name if level else f"{limit.name}, for strangers")
                raise Refusal(limit.full)
        busy = self._load.behind if priority else self._load.sheds(Shed.EXTRAS)
        if busy and limit.busy:
            raise Refusal(limit.busy)

    def log_once(self, what: str) -> None:
        """Logs that a limit has been reached, unless it also was lately."""
        now, last = asyncio.get_running_loop().time(), self._reached_at.get(what)
        if last is None or now - last > QUIET_SECONDS:
            log.warning("limit reached: %s", what)
        self._reached_at[what] = now
