import asyncio
import shutil
import socket

import aiohttp
import pytest

from tests.demo.process import announcement
from tests.support.process import PATIENCE, started

pytestmark = pytest.mark.real_time


@pytest.mark.skipif(not shutil.which("echo"), reason="needs echo, to stand in for a browser")
async def test_with_no_token_minghuang_says_how_to_get_one_and_opens_the_demo(home, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo browsing %s")
    async with started() as demo, asyncio.timeout(PATIENCE):
        url, said = await announcement(demo)
        assert "@BotFather" in said
        assert (await demo.stdout.readline()).decode().split() == ["browsing", url]
        async with aiohttp.ClientSession() as http, http.get(url) as page:
            assert "明皇暗保" in await page.text()


async def test_a_taken_port_is_one_line(home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with (
            started("demo", "--no-browser", f"--port={port}") as demo,
            asyncio.timeout(PATIENCE),
        ):
            said = (await demo.stdout.read()).decode()
            assert await demo.wait() == 1
    assert said.splitlines() == [
        f"minghuang: cannot listen on port {port}; choose another with --port"
    ]
