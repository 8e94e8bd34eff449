"""A disk that can be made slow or full."""

import asyncio
import sqlite3
from contextlib import contextmanager
from unittest.mock import patch

import aiosqlite


@contextmanager
def slow_disk(seconds):
    commit = aiosqlite.Connection.commit

    async def slow_commit(connection):
        await asyncio.sleep(seconds)
        await commit(connection)

    with patch.object(aiosqlite.Connection, "commit", slow_commit):
        yield


@contextmanager
def full_disk():
    async def refuse(connection):
        raise sqlite3.OperationalError("database or disk is full")

    with patch.object(aiosqlite.Connection, "commit", refuse):
        yield
