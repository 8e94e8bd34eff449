"""The benchmark still fits the real bot and its database. Nothing here is timed."""

from types import SimpleNamespace

import pytest

from storage.database import read_database
from storage.reports import role_records
from tests.bench import history
from tests.bench.crowd import Crowd
from tests.bench.lag import LagWatch
from tests.bench.rig import Window, open_rig
from tests.support.process import PATIENCE


@pytest.mark.real_time
async def test_the_benchmark_counts_the_moves_that_the_bot_stores(tmp_path):
    async with open_rig(SimpleNamespace(folder=tmp_path)) as rig:
        await rig.start_bot(lifted=True)
        rig.telegram.latency = 0  # no sooner, or the rig misses the first poll and awaits the next
        crowd = Crowd(rig, 1)
        await crowd.set_up(auto_pass=False)
        (table,) = crowd.tables
        watch, first = LagWatch(table), rig.read()
        table.play(taps=30)
        await rig.until(lambda: table.parked and watch.all_told, "thirty taps", PATIENCE)
        await rig.until(lambda: all(tap.press.answer for tap in table.taps), "answers", PATIENCE)
        window = Window(first, rig.read())
        async with read_database(rig.database) as reader:
            stored = [move.split()[1] for (move,) in await reader.rows("SELECT move FROM moves")]

    assert crowd.moves(window) == len(stored) > 20
    assert len(watch.lags(window)) == stored.count("play") + stored.count("pass")


async def test_the_benchmarks_history_is_one_that_the_reports_read(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "POOL", 1)
    monkeypatch.setattr(history, "BIG_GROUP_MEMBERS", 5)
    await history.build(tmp_path / "history.db", deals=30, in_one_group=20)
    async with read_database(tmp_path / "history.db") as reader:
        records = await role_records(reader, 1, history.BIG_GROUP)

    assert sum(record.deals for record in records) == 20
