"""The commands that host games: `run` on Telegram, and `demo` on a local stand-in for it."""

import gc
import logging
import socket
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.app import run_bot
from bot.cli.until_stopped import run_until_stopped
from bot.cli.words import Command, Whole, say
from bot.errors import HostError
from bot.logs import start_logging
from bot.services.shares import SOCKETS
from bot.settings import load_settings


@click.command(cls=Command)
def run() -> None:
    """Hosts games on Telegram until it is stopped."""
    settings = load_settings()
    start_logging(settings.token)
    if settings.web_url and sys.platform != "win32":
        import resource

        # Each open card table takes a file descriptor, and the usual soft limit is 1,024.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = (
            2 * SOCKETS.total if hard == resource.RLIM_INFINITY else min(hard, 2 * SOCKETS.total)
        )
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    # A full collection stops every table, so spare it the modules and run it less often.
    # What a closed table held must therefore be in no cycle.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
    run_until_stopped(run_bot(settings))


@click.command(cls=Command)
@click.option("--port", type=Whole(), default=0)
@click.option("--no-browser", is_flag=True)
def demo(port: int, no_browser: bool) -> None:
    """Hosts games on a stand-in for Telegram, with a page to play in, until it is stopped."""
    if not 0 <= port < 2**16:
        raise HostError("bad-port", port=port)
    run_until_stopped(_serve_demo(port, browse=not no_browser))


async def _serve_demo(port: int, browse: bool) -> None:
    from bot.demo.page import HOST, DemoPage
    from bot.demo.standin import NO_FLOOD_LIMITS, StandIn

    start_logging(StandIn.token, logging.WARNING)
    async with AsyncExitStack() as stack:
        # The stand-in's chats start empty, so the database does too.
        database = Path(stack.enter_context(TemporaryDirectory(prefix="minghuang-")), "demo.db")
        telegram = await stack.enter_async_context(StandIn(flood=NO_FLOOD_LIMITS))
        with socket.create_server((HOST, 0)) as free:
            card_table = f"{HOST}:{free.getsockname()[1]}"
        telegram.main_app_url = f"http://{card_table}/"
        # Nothing that the host set for Telegram may reach the demo, whose chats need little pacing.
        settings = load_settings(
            bot_token=StandIn.token,
            bot_api_url=telegram.url,
            bot_proxy=None,
            database_path=database,
            allowed_chats=frozenset(),
            group_writes_per_minute=240,
            private_writes_per_minute=600,
            global_writes_per_second=None,
            webhook_url=None,
            web_url=telegram.main_app_url,
            web_listen=card_table,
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
