import asyncio
from itertools import pairwise

import pytest

from bot.background.workers import Workers
from engine import legal_moves


@pytest.mark.parametrize("thinking", [0, 1, 60, None], ids=["instant", "slow", "stuck", "busy"])
async def test_a_hard_computers_pause_hides_its_thinking_and_normal_steps_in(
    club, monkeypatch, thinking
):
    asked = []

    async def think(self, work):
        asked.append(view := work.args[0])
        await asyncio.sleep(thinking or 0)
        return None if thinking is None else legal_moves(view)[-1]

    monkeypatch.setattr(Workers, "if_free", think)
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
