import aiohttp
import pytest

from bot.demo.page import MAX_ACTION_BYTES, DemoPage
from bot.demo.room import GROUP_ID, HOST_ID, MAX_PEOPLE
from bot.demo.standin import StandIn
from tests.support.virtual_time import wall_clock

SAY = {"type": "say", "person": HOST_ID, "chat": GROUP_ID, "text": "hello"}
PRESS = {"type": "press", "person": HOST_ID, "chat": HOST_ID, "data": "x"}


@pytest.fixture
async def http():
    async with (
        StandIn(clock=wall_clock) as telegram,
        DemoPage(telegram) as page,
        aiohttp.ClientSession(page.url) as http,
    ):
        yield http


@pytest.fixture
async def socket(http):
    async with http.ws_connect("/socket") as socket:
        socket.snapshot = await socket.receive_json()
        yield socket


async def ask(socket, action, expected):
    await socket.send_json(action)
    while (event := await socket.receive_json(timeout=60))["type"] != expected:
        pass
    return event


async def test_the_page_may_load_nothing_from_elsewhere(http):
    reply = await http.get("/")
    assert (reply.status, reply.content_type) == (200, "text/html")
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'none'")


async def test_other_sites_and_rebound_names_are_refused(http):
    assert (await http.get("/", headers={"Host": "rebound.invalid"})).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await http.ws_connect("/socket", origin="http://other.invalid")


@pytest.mark.parametrize("path", ["/page.py", "/..%2Fpage.py", "/missing.js", "/photos/1/1"])
async def test_only_the_pages_own_files_are_served(http, path):
    assert (await http.get(path)).status == 404


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ([], "badRequest"),
        (SAY | {"text": " "}, "badRequest"),
        (SAY | {"text": "\x1f"}, "badRequest"),
        (SAY | {"text": "x" * 4097}, "badRequest"),
        (SAY | {"text": "\ud800"}, "badRequest"),
        (SAY | {"person": 1}, "badRequest"),
        (SAY | {"chat": 1}, "badRequest"),
        ({"type": "add", "name": "x" * 65}, "badRequest"),
        ({"type": "play", "person": HOST_ID, "rules": "x\n/leave"}, "badRequest"),
        ({"type": "language", "person": HOST_ID, "language": "fr"}, "badRequest"),
        (PRESS | {"message": 1}, "messageGone"),
        ({"type": "open", "person": HOST_ID, "url": "https://t.me/other_bot"}, "outsideLink"),
    ],
)
async def test_a_bad_action_is_refused_and_the_page_carries_on(socket, action, reason):
    assert (await ask(socket, action, "refusal"))["reason"] == reason
    assert (await ask(socket, SAY, "sent"))["message"]["text"] == "hello"


async def test_an_oversized_action_closes_the_socket(socket):
    await socket.send_str("x" * (MAX_ACTION_BYTES + 1))
    await socket.receive()
    assert socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_a_press_that_the_bot_ignores_is_reported(socket):
    [start] = socket.snapshot["messages"]
    refusal = await ask(socket, PRESS | {"message": start["id"]}, "refusal")
    assert refusal["reason"] == "noAnswer"


async def test_the_group_has_room_for_so_many(socket):
    add = {"type": "add", "name": "Twin"}
    ids = {(await ask(socket, add, "become"))["person"] for _ in range(MAX_PEOPLE - 1)}
    assert len(ids) == MAX_PEOPLE - 1
    assert (await ask(socket, add, "refusal"))["reason"] == "groupFull"
