"""What every chat and person shares: the clock, the bot, its updates and unanswered presses."""

import itertools
from collections import OrderedDict
from collections.abc import Callable

from bot.demo.standin.errors import BadRequest, Json
from bot.demo.standin.faults import Faults
from bot.demo.standin.press import ANSWER_SECONDS, Press
from bot.demo.standin.updates import UpdateQueue

BOT_ID = 7_000_000_001


class Platform:
    username = "minghuang_bot"
    token = f"{BOT_ID}:StandInTokenThatOpensNothingElsewhere"
    main_app_url: str | None = None
    """What BotFather was told to open for a `startapp` link."""

    def __init__(
        self,
        clock: Callable[[], float],
        privacy_mode: bool,
        keep_messages: int | None,
    ) -> None:
        self.clock = clock
        self.privacy_mode = privacy_mode
        self.keep_messages = keep_messages
        self.me: Json = {
            "id": BOT_ID,
            "is_bot": True,
            "first_name": "明皇暗保",
            "username": self.username,
        }
        # Update, message and query ids start from the clock, so that a bot whose database
        # outlives one stand-in does not take the next one's for those it has seen.
        self.first_id = 1_000_000 + int(clock() * 10) % 1_000_000_000
        self.faults = Faults()
        self.updates = UpdateQueue(clock, self.faults, self.first_id)
        self._query_ids = itertools.count(self.first_id)
        self._presses: OrderedDict[str, Press] = OrderedDict()

    def date(self) -> int:
        return int(self.clock())

    def await_answer(self, press: Press) -> str:
        """Keep a press until it is answered or too old. Returns its query id."""
        self._forget_old_presses()
        query_id = str(next(self._query_ids))
        self._presses[query_id] = press
        return query_id

    def take_press(self, query_id: str) -> Press:
        self._forget_old_presses()
        if query_id not in self._presses:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        return self._presses.pop(query_id)

    def _forget_old_presses(self) -> None:
        oldest = self.clock() - ANSWER_SECONDS
        while self._presses and next(iter(self._presses.values())).time < oldest:
            self._presses.popitem(last=False)
