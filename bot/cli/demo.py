"""`minghuang demo`: the real bot, the stand-in for Telegram, and a page to play in."""

import logging
import socket
import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import run_bot
from bot.cli.until_stopped import run_until_stopped
from bot.cli.words import say
from bot.demo.page import HOST, DemoPage
from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from bot.errors import HostError
from bot.logs import start_logging
from bot.settings import load_settings

# Nothing that the host set for Telegram may reach the demo, and its chats need little pacing.
_OWN_SETTINGS: dict[str, object] = {
    "bot_token": StandIn.token,
    "bot_proxy": None,
    "webhook_url": None,
    "allowed_chats": frozenset(),
    "group_writes_per_minute": 240,
    "private_writes_per_minute": 600,
    "global_writes_per_second": None,
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, metavar="N", help="help-port")
    parser.add_argument("--no-browser", action="store_true", help="help-no-browser")


def run(args: Namespace) -> int:
    if not 0 <= args.port < 2**16:
        raise HostError("bad-port", port=args.port)
    start_logging(StandIn.token, logging.WARNING)
    run_until_stopped(_serve(args.port, browse=not args.no_browser))
    return 0


async def _serve(port: int, browse: bool) -> None:
    async with AsyncExitStack() as stack:
        # The stand-in's chats start empty, so the database does too.
        database = Path(stack.enter_context(TemporaryDirectory(prefix="minghuang-")), "demo.db")
        telegram = await stack.enter_async_context(StandIn(flood=NO_FLOOD_LIMITS))
        card_table = f"{HOST}:{_free_port()}"
        telegram.main_app_url = f"http://{card_table}/"
        settings = load_settings(
            bot_api_url=telegram.url,
            database_path=database,
            web_url=telegram.main_app_url,
            web_listen=card_table,
            **_OWN_SETTINGS,
        )
        page = DemoPage(telegram, port=port, language=settings.default_language)
        try:
            await stack.enter_async_context(page)
        except OSError:
            raise HostError("port-taken", port=port) from None
        print(say("demo-at", url=page.url), flush=True)
        if browse:
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await run_bot(settings)


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])
