"""Serving the page, and `check`."""

import re
from importlib.resources import files

import pytest
from aiohttp import web
from pydantic import ValidationError
from yarl import URL

from bot.errors import HostError
from bot.http import Site, listening
from bot.settings import Settings
from bot.web.probe import probe
from bot.wording.translator import translator
from tests.support.pages import web_settings
from tests.support.ports import free_port

LOOPBACK = "http://127.0.0.1:9"
PAGE = '<script type="module" src="/v/main.js"></script>'


async def test_the_page_is_small_cached_by_version_and_allowed_nothing_from_elsewhere(club, http):
    url = URL(club.settings["web_url"])
    index = await http.get(url)
    paths = set(re.findall(r'(?:src|href)="(/[^"]+)"', await index.text()))
    others = [await http.get(url.with_path(path)) for path in paths]
    assert (
        len(others) == len([*files("bot.web").joinpath("page").iterdir()]) - 3
    )  # itself, and types
    assert sum(reply.content_length for reply in (index, *others)) < 150_000
    assert {(r.status, "immutable" in r.headers["Cache-Control"]) for r in others} == {(200, True)}
    assert index.headers["Cache-Control"] == "no-cache"
    assert index.headers["Content-Security-Policy"].startswith(
        "default-src 'none'; script-src 'self' 'sha256-"
    )
    assert not {"Set-Cookie", "X-Frame-Options"} & {*index.headers}


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/", 200),
        ("/cards", 200),
        ("/cards/v/old/main.js", 404),
        ("/cards/v/x/..%2Fassets.py", 404),
    ],
)
async def test_it_answers_with_its_path_stripped_or_not_and_serves_nothing_else(
    club, http, path, status
):
    assert (await http.get(str(URL(club.settings["web_url"]).origin()) + path)).status == status


def test_every_word_that_the_page_names_exists():
    source = "".join(
        file.read_text("utf-8") for file in files("bot.web").joinpath("page").iterdir()
    )
    named = set(re.findall(r'\bword\("([\w-]+)"', source))
    assert len(named) > 40
    assert named <= translator("zh").page_templates().keys()


async def test_the_card_table_and_the_webhook_can_share_an_address(idle_club, visit):
    settings = web_settings()
    hook = {"webhook_url": f"{settings['web_url']}hook", "webhook_listen": settings["web_listen"]}
    await idle_club.start(**settings, **hook)
    _, (ann,) = await idle_club.table(1)
    assert (await visit(ann)).ask


@pytest.mark.parametrize(
    ("url", "api"),
    [
        ("http://cards.example/", LOOPBACK),
        ("http://127.0.0.1:8090/", "https://api.example"),
        ("https://cards.example/?a=b", LOOPBACK),
        ('https://cards.example/"><b>', LOOPBACK),
        ("cards.example", LOOPBACK),
    ],
)
def test_an_address_that_telegram_would_not_open_is_refused(url, api):
    with pytest.raises(ValidationError, match="web_url"):
        Settings(bot_api_url=api, web_url=url)


async def test_the_probe_passes_with_a_running_bot_or_without(club):
    settings = Settings(
        bot_api_url=LOOPBACK, **{k: club.settings[k] for k in ("web_url", "web_listen")}
    )
    assert await probe(settings) is None
    await club.stop()
    assert await probe(settings) is None


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (None, "firewall"),
        ({"status": 502}, "forward it to 127.0.0.1"),
        ({"text": "Welcome to nginx!"}, "something else answers"),
        ({"status": 301, "headers": {"Location": "/new"}}, "redirects to /new"),
        ({"text": PAGE, "content_type": "text/javascript"}, "passes no WebSocket"),
        ({"text": PAGE, "content_type": "text/html"}, "not its files"),
        ({"text": f'{PAGE}<link href="/v/a.css">', "content_type": "text/javascript"}, "its files"),
        ({"text": PAGE, "headers": {"Content-Security-Policy": "frame-ancestors 'self'"}}, "shuts"),
    ],
)
async def test_the_probe_says_what_is_wrong_with_the_proxy(answer, advice):
    async def proxy(request):
        return web.Response(**answer)

    port = free_port()
    settings = Settings(
        bot_api_url=LOOPBACK, web_url=f"http://127.0.0.1:{port}/", web_listen=str(free_port())
    )
    sites = [Site("", ("127.0.0.1", port), [web.get("/{any:.*}", proxy)])] if answer else []
    async with listening(sites):
        with pytest.raises(HostError, match=advice):
            await probe(settings)
