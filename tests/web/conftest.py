import asyncio

import aiohttp
import pytest

from tests.e2e.conftest import idle_club
from tests.support.pages import SocketPage, table_button, web_settings

__all__ = ["idle_club"]


@pytest.fixture
async def club(idle_club):
    await idle_club.start(**web_settings("/cards/"))
    return idle_club


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        yield http


@pytest.fixture
async def visit(http):
    """Opens the card table as a person: by their newest button for it, or at `url`."""
    pages = []

    async def visit(person, url=None, **hello):
        launched = person.launch(url or table_button(person.chat))
        pages.append(page := await SocketPage().open(http, launched, **hello))
        await asyncio.sleep(0.1)
        return page

    yield visit
    for page in pages:
        await page.close()
