import asyncio

import aiohttp
import pytest

from bot.chat.intake.webhook import LARGEST_BODY, SECRET_HEADER
from tests.support.disk import slow_disk
from tests.support.ports import free_port


@pytest.fixture
async def hooked(idle_club):
    port = free_port()
    await idle_club.start(
        webhook_url=f"http://127.0.0.1:{port}/telegram",
        webhook_listen=str(port),
        webhook_secret="sesame",
    )
    idle_club.address = "127.0.0.1", port
    return idle_club


async def test_a_deal_is_played_by_webhook_across_a_restart_and_then_by_polling(hooked):
    group, people = await hooked.table(2)
    await hooked.restart(webhook_secret=None)
    await hooked.finish(group, people)
    assert hooked.telegram.counts.calls["getUpdates"] == 0
    await hooked.restart(webhook_url=None)
    assert await hooked.say(people[0], group, "/scores")


@pytest.mark.parametrize(
    ("secret", "body", "status"),
    [
        ("sesame", b'{"update_id": 1}', 200),
        ("sesame", b"[]", 200),
        ("", b"{}", 403),
        ("sésame", b"{}", 403),
        ("sesame", b"{", 400),
        ("sesame", b" " * (LARGEST_BODY + 1), 413),
    ],
    ids=["fine", "no update", "no secret", "wrong secret", "not JSON", "oversized"],
)
async def test_the_webhook_checks_its_secret_and_the_body(hooked, secret, body, status):
    async with (
        aiohttp.ClientSession() as session,
        session.post(
            hooked.settings["webhook_url"], data=body, headers={SECRET_HEADER: secret}
        ) as response,
    ):
        assert response.status == status


async def test_the_webhook_answers_only_once_the_update_is_safe(hooked):
    (ann,) = await hooked.people(1)
    with slow_disk(seconds=3):
        ann.say(ann.chat, "/help")
        await asyncio.sleep(2)
        assert len(hooked.telegram.updates) == 1
        await asyncio.sleep(2)
        assert len(hooked.telegram.updates) == 0


async def test_a_webhook_that_someone_removes_is_set_again(hooked):
    await call(hooked, "deleteWebhook")
    await asyncio.sleep(30)
    (ann,) = await hooked.people(1)
    assert ann.chat.bot_messages


async def test_a_webhook_that_someone_sets_does_not_stop_the_polling(club):
    await call(club, "setWebhook", url=f"http://127.0.0.1:{free_port()}/elsewhere")
    await asyncio.sleep(30)
    (ann,) = await club.people(1)
    assert ann.chat.bot_messages


async def call(club, method, **params):
    url = f"{club.telegram.url}/bot{club.telegram.token}/{method}"
    async with aiohttp.ClientSession() as session, session.post(url, json=params) as answer:
        assert answer.status == 200


async def test_a_request_that_is_never_finished_is_cut_off(hooked):
    reader, writer = await asyncio.open_connection(*hooked.address)
    head = f"POST / HTTP/1.1\r\nHost: x\r\n{SECRET_HEADER}: sesame\r\nContent-Length: 9\r\n\r\n{{"
    writer.write(head.encode())
    async with asyncio.timeout(30):
        assert b"408" in await reader.readline()
    writer.close()


async def test_a_connection_whose_headers_never_end_is_closed(hooked):
    reader, writer = await asyncio.open_connection(*hooked.address)
    writer.write(b"POST / HTTP/1.1\r\nHost: x")
    async with asyncio.timeout(200):
        assert await reader.read() == b""
    writer.close()
