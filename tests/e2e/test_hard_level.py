import asyncio
import multiprocessing
import os
import signal
import sys
from itertools import pairwise
from multiprocessing.connection import wait
from random import Random

import pytest

from bot.tables import search_pool
from bot.tables.search_pool import SearchPool
from engine import Level, choose_move, legal_moves, rule_set, seat_view
from tests.support.deals import arranged_deal, opened


def a_lead():
    return seat_view(opened(arranged_deal(rule_set("guizi"), {0: "H3"}, Random(1))), 0)


@pytest.mark.real_time
async def test_hard_thinks_in_a_worker_which_is_replaced_if_it_dies(monkeypatch):
    monkeypatch.setattr(search_pool, "MOST_WORKERS", 1)
    view, pool = a_lead(), SearchPool()
    try:
        doomed = asyncio.create_task(pool.search(view, 1))
        await asyncio.sleep(0)
        assert await pool.search(view, 2) is None  # busy
        (worker,) = multiprocessing.active_children()
        worker.kill()
        assert await doomed is None
        assert await pool.search(view, 3) == choose_move(view, Level.HARD, Random(3))
    finally:
        pool.close()


@pytest.mark.parametrize("thinking", [0, 1, 60, None], ids=["instant", "slow", "stuck", "busy"])
async def test_a_hard_computers_pause_hides_its_thinking_and_normal_steps_in(
    club, monkeypatch, thinking
):
    asked = []

    async def think(self, view, seed):
        asked.append(view)
        await asyncio.sleep(thinking or 0)
        return None if thinking is None else legal_moves(view)[-1]

    monkeypatch.setattr(SearchPool, "search", think)
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.configure(ann, group, "Computer level", "hard")
    await club.deal(group, [ann], "guizi")
    await club.say(ann, ann.chat, "/auto")
    await asyncio.sleep(60)

    made = await club.stored("SELECT cause, made_at FROM moves WHERE position > 5")
    while made[-1][0] == "computer":  # once Ann is out, the computers hurry
        made.pop()
    pauses = [later - at for (_, at), (cause, later) in pairwise(made) if cause == "computer"]
    assert 5 < len(asked) < len(pauses)  # some turns needed thought, and some could only pass
    assert all(1.35 < pause < 2.4 for pause in pauses)


@pytest.mark.real_time
@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
async def test_a_hung_worker_does_not_outlive_the_pool():
    pool = SearchPool()
    await pool.search(a_lead(), 1)
    workers = multiprocessing.active_children()
    for worker in workers:
        os.kill(worker.pid, signal.SIGSTOP)
    pool.close()
    try:
        assert workers
        assert all(wait([worker.sentinel], 30) for worker in workers)
    finally:
        for worker in workers:
            worker.kill()
