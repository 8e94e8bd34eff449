"""What a group was told of its deals, read back from the text of its messages."""

import re
from typing import NamedTuple

from bot.demo.standin import Change
from tests.support.tricks import tricks_in

_DEAL = re.compile(r"^Deal (\d+)(?: of \d+)? · ", re.MULTILINE)
_RESULT_ROW = re.compile(r"^\S+: (.+?), .* ([+−]?\d+)$", re.MULTILINE)
_CARDS_LEFT = re.compile(r"^↳ .*", re.MULTILINE)


class Result(NamedTuple):
    deal: int
    """As players count: from 1 in each match, where a void deal is dealt again."""
    points: dict[str, int]


class History:
    def __init__(self, group, match_length=None):
        self.dealt = 0
        """Like `scored`, it runs on through all the group's tables."""
        self.scored = 0
        self.latest = None
        self.latest_message = 0
        """The id of the first message with the latest result."""
        self.next_number = 1
        self.ever_shown = set()
        """Every state of every trick, with the latest deal that the group had heard of."""
        self._group = group
        self._match_length = match_length
        self._sent_in = {}
        self._results = set()
        group.listen(self._on_change)

    def kept(self):
        """The tricks and results that someone scrolling through the group now would read."""
        return [part for message in self._group.bot_messages for part in _parts(message.text)]

    def _on_change(self, change, message):
        if change is Change.DELETED or not message.from_bot:
            return
        text = message.text
        opening = change is Change.SENT and not (text.startswith("🏆") or tricks_in(text))
        if opening and str(self.next_number) in _DEAL.findall(text):
            self.dealt = self.scored + 1
        deal = self._sent_in.setdefault(message.id, self.dealt)
        for part in _parts(text):
            if isinstance(part, Result):
                self._note_result(part, message)
            else:
                self.ever_shown.add((deal, part))

    def _note_result(self, result, message):
        """Numbers recur in matches, so a result that is told again is known by its cards."""
        told = repr(result), *_CARDS_LEFT.findall(message.text), message.text.partition("\n")[0]
        if told not in self._results:
            self._results.add(told)
            self.dealt = self.scored = len(self._results)
            self.latest, self.latest_message = result, message.id
            self.next_number = following(result, self._match_length)


def following(result, match_length):
    """The number of the deal after this one."""
    if not match_length:
        return result.deal + 1
    return result.deal % match_length + 1 if result.points else result.deal


def number_in(text):
    return int(text.replace("−", "-"))


def _parts(text):
    if "🏆" in text:  # in a private chat, after the table's title
        points = {name: number_in(n) for name, n in _RESULT_ROW.findall(text)}
        yield Result(int(_DEAL.search(text)[1]), points)
    yield from tricks_in(text)
