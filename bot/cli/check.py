"""`minghuang check`: everything that `run` needs, changing nothing."""

import asyncio
import os
from argparse import Namespace
from collections.abc import AsyncIterator
from enum import StrEnum, auto
from pathlib import Path

from bot.chat.api.client import connect
from bot.chat.api.failures import BadToken, Failure, NotFound
from bot.logs import redact
from bot.settings import NO_TOKEN, Settings, load_settings
from bot.web.probe import Unreachable, probe
from storage.errors import UnusableDatabase
from storage.schema import inspect_file


class Finding(StrEnum):
    OK = auto()
    NOTE = auto()
    MEND = auto()


Findings = AsyncIterator[tuple[Finding, str]]


def run(args: Namespace) -> int:
    return asyncio.run(_report(load_settings()))


async def _report(settings: Settings) -> int:
    print(f"{Finding.OK:5}settings can be read")
    sound = True
    for findings in (_database(settings.database_path), _telegram(settings), _card_table(settings)):
        async for finding, text in findings:
            print(f"{finding:5}{redact(text, settings.token) if settings.bot_token else text}")
            sound &= finding is not Finding.MEND
    return 0 if sound else 1


async def _database(path: Path) -> Findings:
    try:
        version = await inspect_file(path, thorough=True)
    except UnusableDatabase as error:
        yield Finding.MEND, str(error)
        return
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        yield Finding.MEND, f"cannot write the database {path}; check DATABASE_PATH and its owner"
    elif version:
        yield Finding.OK, f"database {path} is whole (schema {version})"
    else:
        yield Finding.OK, f"database {path} will be made at the first run"


async def _telegram(settings: Settings) -> Findings:
    if settings.bot_token is None:
        yield Finding.MEND, NO_TOKEN
        return
    try:
        async with connect(settings) as api:
            me, hook = await api.me(), await api.call("getWebhookInfo")
    except (BadToken, NotFound) as failure:
        yield Finding.MEND, str(failure)
        return
    except Failure as failure:
        advice = "check BOT_PROXY" if settings.bot_proxy else "check the network, or set BOT_PROXY"
        yield Finding.MEND, f"cannot reach {settings.bot_api_url} ({failure}); {advice}"
        return
    yield Finding.OK, f"Telegram answers, and the token is that of @{me.username}"
    if me.can_join_groups is False:
        yield Finding.MEND, "the bot may not join groups; send /setjoingroups to BotFather"
    if not me.can_read_all_group_messages:
        yield (
            Finding.NOTE,
            f"privacy mode is on, so a bare /newgame may never arrive; /newgame@{me.username} and"
            " the buttons do. To turn it off, send /setprivacy to BotFather, then add the bot to"
            " its groups again",
        )
    if settings.web_url and me.has_main_web_app:
        yield (
            Finding.NOTE,
            f"the bot has a main app; in BotFather its URL must be {settings.web_url}",
        )
    elif settings.web_url:
        yield (
            Finding.NOTE,
            "groups reach the card table through the private chat. For one tap, send /mybots to"
            " BotFather, choose Bot Settings, Configure Mini App, Enable, give it"
            f" {settings.web_url}, and restart the bot",
        )
    if hook.get("url") and not settings.webhook_url:
        yield Finding.NOTE, "a webhook is set; `run` will remove it and poll instead"
    elif hook.get("last_error_message"):
        yield Finding.NOTE, f"the webhook's last error: {hook['last_error_message']}"


async def _card_table(settings: Settings) -> Findings:
    if not settings.web_url:
        return
    try:
        await probe(settings)
    except Unreachable as error:
        yield Finding.MEND, f"the card table at {settings.web_url}: {error}"
    else:
        yield Finding.OK, f"the card table's page, files and socket answer at {settings.web_url}"
