import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import BadRequest, Conflict

from tests.support.virtual_time import settle, wall_clock


def texts(updates):
    return [update.message.text for update in updates]


async def test_an_update_stays_until_a_higher_offset_confirms_it(bot, group, ann):
    for text in "abc":
        ann.say(group, text)
    first, second = await bot.get_updates(limit=2)
    assert texts(await bot.get_updates(second.update_id)) == ["b", "c"]
    assert texts(await bot.get_updates(first.update_id)) == ["b", "c"]


async def test_a_long_poll_ends_with_an_update_or_after_fifty_seconds(bot, group, ann):
    start = wall_clock()
    assert await bot.get_updates(timeout=100) == ()
    asyncio.get_running_loop().call_later(7, ann.say, group, "a")
    assert texts(await bot.get_updates(timeout=30)) == ["a"]
    assert wall_clock() - start == pytest.approx(57)


async def test_a_repeated_offset_is_throttled(bot, group, ann):
    start = wall_clock()
    await bot.get_updates()
    await bot.get_updates()
    assert wall_clock() - start == pytest.approx(3)
    ann.say(group, "a")
    ann.say(group, "b")
    assert [texts(await bot.get_updates()) for _ in range(2)] == [["a", "b"], ["a"]]


async def test_ids_that_restart_lower_are_not_confirmed_by_the_old_offset(
    telegram, bot, group, ann, fetch
):
    ann.say(group, "a")
    [old] = await fetch()
    telegram.updates.restart_ids()
    ann.say(group, "b")
    [new] = await bot.get_updates(old.update_id + 1)
    assert new.update_id < old.update_id


async def test_presses_expire_long_before_messages(bot, group, ann, prompt):
    ann.say(group, "a")
    ann.press(prompt, "join")
    await asyncio.sleep(151)
    assert texts(await bot.get_updates()) == ["a"]
    await asyncio.sleep(86400)
    assert await bot.get_updates() == ()


async def test_allowed_updates_persist(bot, group, ann, fetch):
    await bot.get_updates(1, allowed_updates=["message"])
    ann.edit(ann.say(group, "a"), "b")
    assert texts(await fetch()) == ["a"]


async def test_a_second_poller_ends_the_first(bot):
    first = asyncio.create_task(bot.get_updates(timeout=30))
    await settle()
    await bot.get_updates()
    with pytest.raises(Conflict, match="terminated by other getUpdates"):
        await first


async def test_confirmed_updates_can_be_repeated(telegram, group, ann, fetch):
    ann.say(group, "a")
    await fetch()
    telegram.updates.repeat_last()
    assert texts(await fetch()) == ["a"]
    telegram.faults.at_random(0, repeat_updates=1)
    ann.say(group, "b")
    assert texts(await fetch()) == ["a", "b"]


@pytest.fixture
async def hook():
    hook = SimpleNamespace(failures=0, received=[])

    async def receive(request):
        secret = request.headers.get("X-Telegram-Bot-Api-Secret-Token")
        hook.received.append(((await request.json())["message"]["text"], secret, wall_clock()))
        return web.Response(status=500 if len(hook.received) <= hook.failures else 200)

    async with RawTestServer(receive) as server:
        hook.url = str(server.make_url("/"))
        yield hook


async def test_a_webhook_is_retried_in_order_with_its_secret(bot, group, ann, hook):
    hook.failures, start = 3, wall_clock()
    ann.say(group, "a")
    await bot.set_webhook(hook.url, secret_token="s3cret")
    ann.say(group, "b")
    await asyncio.sleep(10)
    assert hook.received == [
        (text, "s3cret", start + delay)
        for text, delay in zip("aaaab", (0, 0, 1, 3, 3), strict=True)
    ]
    info = await bot.get_webhook_info()
    assert (info.url, info.pending_update_count) == (hook.url, 0)
    assert "500" in info.last_error_message


async def test_polling_takes_over_only_once_the_webhook_is_deleted(bot, group, ann, hook):
    hook.failures = 99
    await bot.set_webhook(hook.url)
    ann.say(group, "a")
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert texts(await bot.get_updates()) == ["a"]


async def test_a_webhook_must_be_http_on_loopback(bot, hook):
    # No update is pending, so nothing would be sent even if these were accepted.
    for url in ("https://hook.invalid/", hook.url.replace("http", "ftp")):
        with pytest.raises(BadRequest, match="loopback"):
            await bot.set_webhook(url)
