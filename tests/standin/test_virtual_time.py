import asyncio
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import aiosqlite
import pytest

from tests.support.virtual_time import EPOCH, wall_clock


async def test_the_smallest_wait_moves_the_clock_even_after_years():
    await asyncio.sleep(3 * 365 * 86400)
    before = wall_clock()
    await asyncio.sleep(1e-12)
    assert wall_clock() > before == EPOCH + 3 * 365 * 86400


async def test_the_clock_waits_for_threads():
    async with asyncio.timeout(1), aiosqlite.connect(":memory:") as database:
        await asyncio.to_thread(time.sleep, 0.01)
        await database.create_function("nap", 1, time.sleep)
        await database.execute("SELECT nap(0.01)")
    assert wall_clock() == EPOCH


async def test_the_clock_waits_for_work_handed_straight_to_a_pool():
    with ThreadPoolExecutor(1) as pool:
        async with asyncio.timeout(1):
            await asyncio.wrap_future(pool.submit(time.sleep, 0.01))
    assert wall_clock() == EPOCH


async def test_a_subprocess_is_refused_since_the_clock_would_run_ahead_of_it():
    with pytest.raises(RuntimeError, match="real_time"):
        await asyncio.create_subprocess_exec(sys.executable, "-c", "")


class SlowSocket(socket.socket):
    """Delivers late, as a busy kernel may."""

    def send(self, data):
        threading.Timer(0.02, self.sendall, [bytes(data)]).start()
        return len(data)


async def test_the_clock_waits_for_bytes_in_flight():
    arrived = asyncio.Queue()

    async def receive(reader, writer):
        arrived.put_nowait(await reader.readline())
        writer.close()

    async with await asyncio.start_server(receive, "127.0.0.1") as server, asyncio.timeout(1):
        sock = SlowSocket()
        sock.connect(server.sockets[0].getsockname())
        _, writer = await asyncio.open_connection(sock=sock)
        writer.write(b"late\n")
        assert await arrived.get() == b"late\n"
        writer.close()
    assert wall_clock() == EPOCH
