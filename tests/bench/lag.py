"""How long each play or pass takes to show in its group, where people make every move."""

import re
import time
from collections import deque
from typing import NamedTuple

from bot.demo.standin import Change
from tests.bench import habits
from tests.support.tricks import tricks_in

_DUE = re.compile(r"^▶️\S* (\S+)", re.MULTILINE)


class Untold(NamedTuple):
    at: float
    name: str
    is_a_pass: bool


class LagWatch:
    """The live message lists every play, and shows a pass by moving the turn on."""

    def __init__(self, table):
        self._untold = deque()
        self._lags = []
        self._plays_told = dict(map(_deal_and_plays, table.group.bot_messages))
        self.lost_count = False
        """The group showed a play that was not tapped here, so its lags are unknown."""
        table.on_tap = self._notice_tap
        table.group.listen(self._notice_message)

    @property
    def all_told(self):
        return not self._untold

    def lags(self, window):
        """A move that the group has yet to show counts with its lag so far."""
        now = time.time()
        lags = [*self._lags, *((move.at, now - move.at) for move in self._untold)]
        return [seconds for at, seconds in lags if at in window]

    def _notice_tap(self, tap):
        if habits.plays_or_passes(tap.button):
            is_a_pass = tap.button.text == habits.t("move-pass")
            self._untold.append(Untold(tap.press.time, tap.name, is_a_pass))

    def _notice_message(self, change, message):
        deal, plays = _deal_and_plays(message)
        if change is Change.DELETED or not plays:
            return
        new, self._plays_told[deal] = plays - self._plays_told.get(deal, 0), plays
        while new > 0 and self._untold:
            new -= not self._tell().is_a_pass
        self.lost_count |= new != 0
        due = _DUE.findall(message.text)
        while due and self._untold and self._untold[0].is_a_pass:
            if self._untold[0].name in due:
                break
            self._tell()

    def _tell(self):
        move = self._untold.popleft()
        self._lags.append((move.at, time.time() - move.at))
        return move


def _deal_and_plays(message):
    deal = message.text.partition("\n")[0].partition(" · ")[0]
    return deal, sum(len(trick.plays) for trick in tricks_in(message.text))
