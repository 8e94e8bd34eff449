"""`minghuang check`: everything that `run` needs, changing nothing."""

import asyncio
import os
from ipaddress import ip_address
from pathlib import Path

import click
from telegram.error import InvalidToken, TelegramError
from yarl import URL

from bot.chat.api.errors import for_the_host, says
from bot.chat.api.request import open_bot
from bot.cli.live_check import Finding, Findings, live_findings
from bot.cli.words import Command, Whole, say, worded
from bot.errors import HostError, printable
from bot.health import Heartbeat, check_room
from bot.http import Site, listening
from bot.logs import redact
from bot.settings import ENV_FILE, Settings, load_settings
from bot.web.probe import probe
from storage.database import database_files, is_hosted, owner_for_root, read_database
from storage.errors import UnusableDatabase
from storage.schema import inspect_file

WEBHOOK_PORTS = (443, 80, 88, 8443)


@click.command(cls=Command)
@click.option("--live", type=Whole(), metavar="CHAT_ID")
def check(live: int | None) -> int:
    """Prints a line for each thing that the bot needs, and returns 1 if any must be mended."""
    return asyncio.run(_report(load_settings(), live))


async def _report(settings: Settings, live_chat: int | None) -> int:
    print(f"{Finding.OK:5}{say('settings-read')}")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o077:
        print(f"{Finding.NOTE:5}{say('env-not-private', path=ENV_FILE)}")
    sound = True
    parts = [
        _database(settings.database_path),
        _addresses(settings),
        _telegram(settings),
        _card_table(settings),
    ]
    for findings in parts if live_chat is None else [live_findings(settings, live_chat)]:
        async for finding, text in findings:
            safe = redact(text, settings.token if settings.bot_token else "")
            print(f"{finding:5}{printable(safe)}", flush=True)
            sound &= finding is not Finding.MEND
    return 0 if sound else 1


async def _database(path: Path) -> Findings:
    try:
        _check_files(path.resolve())
        if version := await inspect_file(path, thorough=True):
            async with read_database(path):  # tries any migration, on a copy
                yield Finding.OK, say("db-whole", path=path, version=version)
        else:
            yield Finding.OK, say("db-to-be-made", path=path)
    except (UnusableDatabase, HostError) as error:
        yield Finding.MEND, worded(error)
    except OSError as error:
        yield Finding.MEND, say("db-unopenable", path=path, why=error.strerror)


def _check_files(path: Path) -> None:
    """Raises `HostError` unless the bot could write the database and each file beside it."""
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise HostError("db-not-ours-to-write", path=folder)
    check_room(folder)
    # Root may write anything, so it judges for the user that the bot runs as.
    owner = owner_for_root(path)
    for file in filter(Path.exists, [*database_files(path), *Heartbeat(path).files]):
        if not file.is_file() or not os.access(file, os.R_OK | os.W_OK):
            raise HostError("db-not-ours-to-write", path=file)
        if owner and file.stat().st_uid != owner.st_uid:
            raise HostError("db-wrong-owner", path=file, owner=owner.st_uid)


async def _addresses(settings: Settings) -> Findings:
    if is_hosted(settings.database_path):
        return  # the bot has them
    sites = [Site("WEBHOOK_LISTEN", settings.webhook_listen, [])] if settings.webhook_url else []
    sites += [Site("WEB_LISTEN", settings.web_listen, [])] if settings.web_url else []
    try:
        async with listening(sites):
            pass
    except HostError as error:
        yield Finding.MEND, worded(error)


async def _telegram(settings: Settings) -> Findings:
    if settings.bot_token is None:
        yield Finding.MEND, say("no-token")
        return
    try:
        async with open_bot(settings) as bot:
            me, hook = await bot.get_me(), await bot.get_webhook_info()
    except InvalidToken as failure:
        yield Finding.MEND, worded(for_the_host(failure))
        return
    except TelegramError as failure:
        key = "proxy-fails" if settings.bot_proxy else "network-fails"
        key = "certificate-fails" if says(failure, "certificate_verify_failed") else key
        yield Finding.MEND, say(key, url=settings.bot_api_url, why=failure)
        return
    yield Finding.OK, say("token-works", bot=me.username)
    if me.can_join_groups is False:
        yield Finding.MEND, say("may-not-join")
    if not me.can_read_all_group_messages:
        yield Finding.NOTE, say("privacy-mode", bot=me.username)
    if settings.web_url:
        key = "main-app" if me.has_main_web_app else "no-main-app"
        yield Finding.NOTE, say(key, url=settings.web_url)
    if settings.webhook_url and _would_be_refused(settings.webhook_url, settings.bot_api_url):
        yield Finding.MEND, say("webhook-unfit")
    if hook.url and not settings.webhook_url:
        yield Finding.NOTE, say("stray-webhook")
    elif hook.last_error_message:
        yield Finding.NOTE, say("webhook-error", why=hook.last_error_message)


def _would_be_refused(webhook: str, api: str) -> bool:
    """Whether the webhook is unfit. The host's own Bot API server also takes a local one."""
    url = URL(webhook)
    host = url.host or ""
    try:
        nearby = ip_address(host).is_private
    except ValueError:
        nearby = "." not in host
    own_server = api != Settings.model_fields["bot_api_url"].default
    return not (url.scheme == "https" and url.port in WEBHOOK_PORTS) and not (own_server and nearby)


async def _card_table(settings: Settings) -> Findings:
    if not settings.web_url:
        return
    try:
        await probe(settings)
    except HostError as error:
        yield Finding.MEND, say("web-fails", url=settings.web_url, why=error)
    else:
        yield Finding.OK, say("web-works", url=settings.web_url)
