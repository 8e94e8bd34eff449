"""Real worker processes, which may die, hang or fail to start."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from functools import partial
from multiprocessing.connection import wait

import pebble
import pytest

from bot.background import workers as module
from bot.background.workers import Workers
from tests.support.process import PATIENCE

pytestmark = pytest.mark.real_time


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(pebble.CONSTS, "term_timeout", 0.1)
    workers = Workers("a test", PATIENCE, 0)
    yield workers
    workers.close()


async def test_a_worker_that_dies_is_replaced_and_a_busy_one_is_not_waited_for(workers, caplog):
    doomed = asyncio.create_task(workers.if_free(partial(os._exit, 1)))
    await asyncio.sleep(0)
    assert (await workers.if_free(os.getpid), doomed.done()) == (None, False)
    assert await doomed is None
    assert await workers.if_free(os.getpid) not in (None, os.getpid())
    assert "a test: a worker is replaced" in caplog.text


async def test_a_job_past_its_limit_is_stopped_and_the_next_in_turn_runs(workers):
    workers.seconds = 0.2
    endless = asyncio.create_task(workers.in_turn(partial(time.sleep, 10**6)))
    following = asyncio.create_task(workers.in_turn(partial(abs, -7)))
    await asyncio.sleep(0)
    workers.seconds = PATIENCE
    assert (await endless, await following) == (None, 7)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
async def test_a_worker_frozen_while_idle_is_killed_and_replaced(workers, monkeypatch):
    frozen = await workers.if_free(os.getpid)
    (process,) = [child for child in multiprocessing.active_children() if child.pid == frozen]
    os.kill(frozen, signal.SIGSTOP)
    with monkeypatch.context() as impatient:
        impatient.setattr(module, "START_SECONDS", 0.1 - PATIENCE)
        assert await workers.if_free(os.getpid) is None
    assert wait([process.sentinel], PATIENCE)
    assert await workers.if_free(os.getpid) not in (None, frozen)


async def test_a_pool_that_cannot_be_built_gives_no_result_and_is_tried_again(workers, monkeypatch):
    def out_of_descriptors(*_):
        raise OSError(24, "Too many open files")

    with monkeypatch.context() as broken:
        broken.setattr(module, "ProcessPool", out_of_descriptors)
        assert await workers.if_free(os.getpid) is None
    assert await workers.if_free(partial(abs, -7)) == 7


def test_what_a_worker_must_import_leaves_out_the_bot_and_its_libraries():
    check = "import sys, bot.cli, bot.background.workers, engine.daily; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert not {"bot.tables", "storage", "pydantic", "telegram", "click"} & {*loaded}
