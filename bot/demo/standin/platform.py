"""What every chat and person shares: the clock, the bot, its updates and unanswered presses."""

import itertools
import re
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from telegram import User

from bot.demo.standin.faults import Faults
from bot.demo.standin.press import ANSWER_SECONDS, Press
from bot.demo.standin.updates import UpdateQueue

BOT_ID = 7_000_000_001
_DEEP_LINK = re.compile(
    r"(?:https?://)?t\.me/(\w+)/?(?:\?(start|startgroup|startapp)(?:=([\w-]{0,64}))?(?:&.*)?)?",
    re.ASCII,
)


class DeepLink(NamedTuple):
    """A t.me link to the bot, whose `action` is `start`, `startgroup`, `startapp` or None."""

    action: str | None
    payload: str


@dataclass(kw_only=True, eq=False)
class Platform:
    """The state that all chats share; `main_app_url` is what a `startapp` link opens."""

    clock: Callable[[], float] = time.time
    privacy_mode: bool = False
    keep_messages: int | None = None
    main_app_url: str | None = None

    username = "minghuang_bot"
    token = f"{BOT_ID}:StandInTokenThatOpensNothingElsewhere"

    def __post_init__(self) -> None:
        self.me = User(BOT_ID, "明皇暗保", is_bot=True, username=self.username).to_dict()
        # Update, message and query ids start from the clock, so that a bot whose database
        # outlives one stand-in does not take the next one's for those it has seen.
        self.first_id = 1_000_000 + int(self.clock() * 10) % 1_000_000_000
        self.faults = Faults()
        self.updates = UpdateQueue(self.clock, self.faults, self.first_id)
        self._query_ids = itertools.count(self.first_id)
        self.open_presses: OrderedDict[str, Press] = OrderedDict()

    def register_press(self, press: Press) -> str:
        """Keep a press for the bot to answer and return its query id; forget those too old."""
        query_id = str(next(self._query_ids))
        self.open_presses[query_id] = press
        while next(iter(self.open_presses.values())).time < press.time - ANSWER_SECONDS:
            self.open_presses.popitem(last=False)
        return query_id

    def date(self) -> int:
        """Return the time in whole seconds, as the Bot API dates things."""
        return int(self.clock())

    def parse_link(self, url: str) -> DeepLink | None:
        """Return the link's parts, or None unless it is a well-formed link to this bot."""
        link = _DEEP_LINK.fullmatch(url)
        if link is None or link[1].lower() != self.username.lower():
            return None
        return DeepLink(link[2], link[3] or "")
