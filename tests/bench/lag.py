"""How long each play or pass takes to show in its group, where people make every move."""

import re
import time
from collections import deque

from bot.demo.standin import Change
from tests.bench import habits
from tests.bench.table import NAMES

_PASSES = "|".join(re.escape(habits.t("event-passed", name=name)) for name in NAMES)
_TOLD = re.compile(rf"^(?:{'|'.join(NAMES)})  |{_PASSES}", re.MULTILINE)


class LagWatch:
    """The group tells every move in order, so its nth line of play is the table's nth move."""

    def __init__(self, table):
        self._untold = deque()
        self._lags = []
        self._told = {message.id: _moves_in(message) for message in table.group.bot_messages}
        self.lost_count = False
        """The group showed a move twice, or one not tapped here, so its lags are unknown."""
        table.on_tap = self._notice_tap
        table.group.listen(self._notice_message)

    @property
    def all_told(self):
        return not self._untold

    def lags(self, window):
        """A move that the group has yet to show counts with its lag so far."""
        now = time.time()
        lags = [*self._lags, *((at, now - at) for at in self._untold)]
        return [seconds for at, seconds in lags if at in window]

    def _notice_tap(self, tap):
        if habits.plays_or_passes(tap.button):
            self._untold.append(tap.press.time)

    def _notice_message(self, change, message):
        if change is Change.DELETED:
            return
        before, told = self._told.get(message.id, 0), _moves_in(message)
        self._told[message.id] = max(before, told)
        for _ in range(told - before):
            if self._untold:
                at = self._untold.popleft()
                self._lags.append((at, time.time() - at))
            else:
                self.lost_count = True


def _moves_in(message):
    return len(_TOLD.findall(message.text))
