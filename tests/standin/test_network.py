import asyncio
from contextlib import suppress

import pytest
from telegram.error import InvalidToken, NetworkError, RetryAfter, TelegramError, TimedOut

from bot.demo.standin import Fault, FloodLimits
from tests.support.virtual_time import settle, wall_clock

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


async def test_sends_and_edits_share_a_groups_twenty_a_minute(telegram, bot, group):
    telegram.flood = FloodLimits()
    sent = await bot.send_message(group.id, "first")
    await asyncio.sleep(10)
    for count in range(19):
        await sent.edit_text(str(count))
    with pytest.raises(RetryAfter, match=r"in (50 seconds|0:00:50)"):
        await bot.send_message(group.id, "x")
    await sent.delete()
    await asyncio.sleep(50)
    await bot.send_message(group.id, "x")
    with pytest.raises(RetryAfter, match=r"in (10 seconds|0:00:10)"):
        await bot.send_message(group.id, "x")
    assert (telegram.counts.earned_429s, telegram.counts.errors) == (2, {})


async def test_a_private_chat_takes_a_short_burst_then_one_a_second(telegram, bot, ann):
    telegram.flood = FloodLimits(private_burst=3)
    ann.say(ann.chat, "/start")
    for pause in (0, 0, 1, 1, 0):
        await bot.send_message(ann.id, "x")
        await asyncio.sleep(pause)
    with pytest.raises(RetryAfter):
        await bot.send_message(ann.id, "x")


async def test_a_global_limit_spans_chats_and_a_short_wait_can_be_silent(telegram, bot, group):
    telegram.flood, start = FloodLimits(global_per_second=1, silent_wait=8), wall_clock()
    await bot.send_message(group.id, "x")
    await bot.send_message(telegram.add_group("Other").id, "x")
    assert (wall_clock() - start, telegram.counts.earned_429s) == (1, 0)


@pytest.mark.parametrize(
    ("fault", "error", "delivered"),
    [
        (Fault.FLOOD, RetryAfter, 0),
        (Fault.SERVER_ERROR, NetworkError, 0),
        (Fault.HANG, TimedOut, 0),
        (Fault.DROP, NetworkError, 1),
    ],
)
async def test_a_scripted_fault_hits_one_call(telegram, bot, group, fault, error, delivered):
    telegram.faults.once(fault, "sendMessage", group)
    await bot.get_chat_administrators(group.id)
    await bot.send_message(telegram.add_group("Other").id, "x")
    with pytest.raises(error):
        await bot.send_message(group.id, "x")
    await bot.send_message(group.id, "x")
    assert len(group.messages) == delivered + 1
    assert (telegram.counts.injected, telegram.counts.earned_429s) == ({fault: 1}, 0)


async def test_random_faults_follow_their_seed(telegram, bot):
    async def run():
        telegram.faults.at_random(0.5, seed=1)
        for _ in range(30):
            with suppress(TelegramError):
                await bot.get_me()
        return [call.fault for call in telegram.log[-30:]]

    faults = await run()
    assert set(faults) == {None, *Fault}
    assert await run() == faults


@pytest.mark.parametrize("hang", [False, True])
async def test_nothing_passes_while_offline(telegram, bot, group, ann, hang):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await settle()
    await telegram.go_offline(hang=hang)
    ann.say(group, "a")
    for call in (poll, bot.send_message(group.id, "x")):
        with pytest.raises(NetworkError) as failure:
            await call
        assert isinstance(failure.value, TimedOut) == hang
    await telegram.go_online()
    assert (len(await bot.get_updates()), group.bot_messages) == (1, [])


async def test_a_revoked_token_ends_the_poll_and_all_later_calls(telegram, bot):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await settle()
    telegram.revoke_token()
    for call in (poll, bot.get_me()):
        with pytest.raises(InvalidToken):
            await call


async def test_latency_falls_half_before_a_call_and_half_after(telegram, bot):
    telegram.latency, start = 2, wall_clock()
    await bot.get_me()
    assert (telegram.log[-1].time - start, wall_clock() - start) == (1, 2)
