"""The commands that look after a bot from outside it: `health`, `export`, `backup`, `restore`."""

import asyncio
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import orjson

from bot.cli.words import Command, Whole, say
from bot.errors import HostError, printable
from bot.health import STALE_SECONDS, Heartbeat, check_room
from bot.settings import load_settings
from storage import deals
from storage.backup import back_up, restore_backup
from storage.database import read_database


@click.command(cls=Command)
def health() -> None:
    """Fails unless the bot has lately heard from Telegram, and its disk has room."""
    path = load_settings().database_path
    if not Heartbeat(path).is_alive():
        raise HostError("not-alive", seconds=STALE_SECONDS, path=path)
    check_room(path.resolve().parent)
    # No failure: a supervisor would restart it, and leave it further behind.
    print(f"behind: {say('behind')}" if Heartbeat(path).is_behind() else "healthy")


@click.command(cls=Command)
@click.option("--chat", type=Whole(), metavar="ID")
def export(chat: int | None) -> None:
    """Prints every finished deal, or every one of a group's, as a record."""
    if chat is not None and abs(chat) >= 2**53:
        raise HostError("bad-chat", chat=chat)
    asyncio.run(_export(load_settings().database_path, chat))


async def _export(path: Path, chat_id: int | None) -> None:
    async with read_database(path) as reader:
        async for record in deals.export(reader, chat_id):
            print(printable(orjson.dumps(record).decode()))


@click.command(cls=Command)
@click.argument("copy", metavar="FILE")
def backup(copy: str) -> None:
    """Writes a consistent copy of the database, which may be in use."""
    path = load_settings().database_path
    asyncio.run(back_up(path, Path(copy)))
    print(say("backed-up", copy=copy, path=path))


@click.command(cls=Command)
@click.argument("backup", metavar="FILE")
def restore(backup: str) -> None:
    """Replaces a stopped bot's database with a backup, which `-` reads from standard input."""
    path, source = load_settings().database_path, Path(backup)
    with TemporaryDirectory() as folder:
        if backup == "-" and sys.stdin:
            with (source := Path(folder, "standard-input")).open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
        kept = asyncio.run(restore_backup(source, path))
    print(say("restored", path=path))
    if kept:
        print(say("kept", path=kept))
