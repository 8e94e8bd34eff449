"""Replays and reviews over the card table's socket."""

import asyncio
from collections import Counter

from tests.e2e.test_looking_back import THINKING, THROWN_AWAY, thrown_away, worker

__all__ = ["worker"]


async def test_a_replay_holds_the_whole_deal_and_its_review_follows(club, visit, worker):
    _, (ann, bo, *_) = await thrown_away(club)
    page, other = await visit(ann), await visit(bo)
    assert await page.request("replay", deal=1) is None
    (replay,) = page.replies("replay")
    hands = [Counter(seat["cards"]) for seat in replay["seats"]]
    assert hands == [Counter(map(str, hand)) for hand in THROWN_AWAY.dealt]
    steps = [(step["seat"], len(step["cards"])) for step in replay["steps"]]
    assert steps == [(move.seat, len(move.cards)) for move in THROWN_AWAY.moves[5:]]

    assert await page.request("review", THINKING + 1, deal=1) is None
    (review,) = page.replies("review")
    assert [steps[mistake["position"]][0] for mistake in review["mistakes"]] == [0, 0, 0]
    assert other.replies("review") == []


async def test_a_stranger_gets_no_deal_and_nobody_gets_one_in_play(club, visit, worker):
    group, (ann, *_) = await thrown_away(club)
    (stranger,) = await club.people(1, ["Xi"])
    own, strange = await visit(ann), await visit(stranger)
    table = own.state["id"]
    await club.say(ann, group, "/next")
    for kind in ("replay", "review"):
        assert await strange.request(kind, table=table, deal=1) == "refused-no_such_deal"
        assert await own.request(kind, table=table, deal=2) == "refused-no_such_deal"
    await asyncio.sleep(THINKING)
    assert (own.replies("replay"), strange.replies("replay"), worker) == ([], [], [])
