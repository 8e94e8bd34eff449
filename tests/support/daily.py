"""The daily deals without their worker processes."""

import asyncio

import pytest

from bot.background.workers import Workers
from engine import daily

WORKING = 5
PAR = [3, -1, 2]


@pytest.fixture
def daily_worker(monkeypatch):
    """Takes the first deals that fit, and gives `hard` a set score. The list names each job."""
    monkeypatch.setattr(daily, "rewards_skill", lambda deal: True)
    jobs = []

    async def run(self, work):
        jobs.append(work.func.__name__)
        await asyncio.sleep(WORKING)
        if work.func is daily.hard_scores:
            return PAR
        return work() if work.func is daily.choose_deals else work(budget=10)

    monkeypatch.setattr(Workers, "compute", run)
    return jobs
