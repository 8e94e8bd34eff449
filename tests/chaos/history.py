"""What a group was told of its deals, read back from the text of its messages."""

import re
from typing import NamedTuple

from bot.demo.standin import Change
from tests.support.tricks import tricks_in

_DEAL = re.compile(r"^Deal (\d+) · ", re.MULTILINE)
_RESULT_ROW = re.compile(r"^\S+: (.+?), .* ([+−]?\d+)$", re.MULTILINE)


class Result(NamedTuple):
    deal: int
    points: dict[str, int]


class History:
    def __init__(self, group):
        self.dealt = 0
        self.scored = 0
        self.ever_shown = set()
        """Every state of every trick, with the latest deal that the group had heard of."""
        self._group = group
        self._sent_in = {}
        group.listen(self._on_change)

    def kept(self):
        """The tricks and results that someone scrolling through the group now would read."""
        return [part for message in self._group.bot_messages for part in _parts(message.text)]

    def _on_change(self, change, message):
        if change is Change.DELETED or not message.from_bot:
            return
        self.dealt = max([self.dealt, *map(int, _DEAL.findall(message.text))])
        deal = self._sent_in.setdefault(message.id, self.dealt)
        for part in _parts(message.text):
            if isinstance(part, Result):
                self.scored = max(self.scored, part.deal)
            else:
                self.ever_shown.add((deal, part))


def _parts(text):
    if text.startswith("🏆"):
        points = {name: int(n.replace("−", "-")) for name, n in _RESULT_ROW.findall(text)}
        yield Result(int(_DEAL.search(text)[1]), points)
    yield from tricks_in(text)
