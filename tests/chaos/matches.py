"""A group that plays one match after another, and what must hold of its matches."""

import re
from collections import Counter
from functools import partial
from itertools import groupby, pairwise

from tests.chaos.history import number_in
from tests.chaos.party import Party

READY, REMATCH = "Ready to play again", "Rematch"
_AWAITED = re.compile(r"Waiting for ([^.]*)")
_ROW = re.compile(r"^\S+ (\S+)  ([+−]?\d+)\n\u3000(.*)$", re.MULTILINE)


class MatchParty(Party):
    """They get ready one at a time, so that a deal that does not wait for them all shows."""

    def __init__(self, *arguments, length, **settings):
        self.match_length = length
        super().__init__(*arguments, **settings)
        self.scorecards = []
        """The group's message at the end of each match."""
        self.agreed = []
        """Each tap for the next deal or a rematch: who, and when."""
        self.stats_text = None

    async def _play_deals(self, wants_another):
        await self._play_match()
        while self.tables < 2 or wants_another(self):
            await self._gather("the rematch", self._ask_for_rematch, may_be_put_off=True)
            self.tables += 1
            await self._play_match()
        self.stats_text = await self._ask(self.people[0], "/stats", "Matches: ")

    async def _play_match(self):
        # After a crash a void deal may be told again, and look like the deal that replaces it.
        await self._finish_deal(self._ready_if_asked)
        while self.history.next_number != 1 or not self.history.latest.points:
            await self._gather("the next deal", self._ready)
            await self._finish_deal(self._ready_if_asked)
        card = await self._insist(
            "the scorecard", None, lambda: _scorecard(self.group, self.history.latest_message)
        )
        self.scorecards.append(card)
        for person in self.people:
            await self._insist(
                f"{person.name}'s scorecard",
                None,
                lambda person=person: _rows(_scorecard(person.chat)) == _rows(card),
                person.chat,
            )

    async def _gather(self, wanted, agree, **how):
        while not self._is_dealt():
            awaited = self._awaited()
            await self._insist(
                wanted,
                lambda awaited=awaited: agree(self.rng.choice(awaited)),
                lambda awaited=awaited: self._is_dealt() or self._awaited() != awaited,
                **how,
            )

    def _awaited(self):
        """Those whom the group's last word names, or else everyone."""
        said = (_AWAITED.search(message.text) for message in self._since_the_result())
        names = next((found[1] for found in said if found), "")
        return [person for person in self.people if person.name in names] or self.people

    def _since_the_result(self):
        """The newest first."""
        return [m for m in self.group.bot_messages if m.id >= self.history.latest_message][::-1]

    def _ready(self, person):
        self._note(person, self._click(person, READY, self.rng.choice([self.group, person.chat])))

    def _ready_if_asked(self):
        if any(READY in button.text for button in self.group.bot_messages[-1].buttons):
            self._ready(self.rng.choice(self._awaited()))

    def _ask_for_rematch(self, person):
        """On a scorecard, or in the lobby that someone else's tap has opened."""
        ways = [partial(self._click, person, REMATCH, chat) for chat in (self.group, person.chat)]
        if any(READY in b.text for m in self._since_the_result() for b in m.buttons):
            ways.append(partial(self._click, person, READY))
        self._note(person, self.rng.choice(ways)())

    def _note(self, person, press):
        if press:
            self.agreed.append((person, press.time))


def _scorecard(chat, after=0):
    shown = (message for message in reversed(chat.bot_messages) if message.id > after)
    return next((message for message in shown if message.text.startswith("🏅")), None)


def _rows(card):
    return _ROW.findall(card.text) if card else None


def _matches(deals):
    """The scored deals of each table."""
    tables = groupby(deals, lambda deal: deal.table)
    return [[deal for deal in dealt if not deal.void] for _, dealt in tables]


def _points(match):
    """Each name's points, deal by deal."""
    points = {}
    for deal in match:
        for name, score in zip(deal.names, deal.scores, strict=True):
            points.setdefault(name, []).append(score)
    return points


def matches_are_whole(party, deals):
    lengths = [len(match) for match in _matches(deals)]
    if lengths != [party.match_length] * len(party.scorecards):
        yield f"{len(party.scorecards)} matches of {party.match_length} deals export as {lengths}"


def scorecards_equal_the_deals(party, deals):
    for number, (card, match) in enumerate(zip(party.scorecards, _matches(deals), strict=False), 1):
        rows = _rows(card)
        shown = {name: (number_in(n), [*map(number_in, each.split())]) for name, n, each in rows}
        played = {name: (sum(points), points) for name, points in _points(match).items()}
        totals = [total for total, _ in shown.values()]
        if shown != played or totals != sorted(totals, reverse=True):
            yield f"match {number}: the scorecard says {card.text!r}; its replays give {played}"


def matches_are_counted_once(party, deals):
    counts = Counter()
    for match in _matches(deals):
        totals = {name: sum(points) for name, points in _points(match).items()}
        counts.update(played=1, won=totals[party.people[0].name] == max(totals.values()))
    if f"Matches: {counts['played']} played, {counts['won']:d} won" not in party.stats_text:
        yield f"/stats says {party.stats_text!r}; the replays give {dict(counts)}"


def everyone_agreed_to_each_deal(party, deals):
    for last, deal in pairwise(deals):
        ready = {who for who, at in party.agreed if last.finished_at < at < deal.started_at}
        if silent := [person.name for person in party.people if person not in ready]:
            yield f"deal {deal.number} was dealt with no tap from {silent}"


CHECKS = (
    matches_are_whole,
    scorecards_equal_the_deals,
    matches_are_counted_once,
    everyone_agreed_to_each_deal,
)
