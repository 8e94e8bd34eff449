"""Real Chromium, for any test of a page."""

import shutil
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from playwright.async_api import Expect, async_playwright

from tests.support.process import PATIENCE

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 375, "height": 667}
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_MILLISECONDS = 1000 * PATIENCE

expect = Expect()
expect.set_options(timeout=_MILLISECONDS)


def chromium_path():
    """Skips the test if there is none."""
    return next(filter(None, map(shutil.which, _NAMES)), None) or pytest.skip("no Chromium on PATH")


@asynccontextmanager
async def open_in_chromium(url, viewport=DESKTOP, *, before=None, **how):
    """Fails on leaving if a script failed, or the page broke its policy or asked elsewhere."""
    executable = chromium_path()
    problems, requested = [], []
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(
            executable_path=executable, timeout=_MILLISECONDS
        ) as browser,
    ):
        page = await browser.new_page(viewport=viewport, **how)
        page.set_default_timeout(_MILLISECONDS)
        page.on("pageerror", problems.append)
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("request", lambda request: requested.append(request.url))
        page.on("websocket", lambda socket: requested.append(socket.url))
        if before:
            await page.add_init_script(before)
        await page.goto(url)
        yield page
    # Chromium itself logs each failed attempt to reach a bot that is restarting.
    assert [each for each in problems if "WebSocket connection to" not in str(each)] == []
    assert {urlsplit(each).hostname for each in requested if each[:5] != "data:"} == {
        urlsplit(url).hostname
    }
