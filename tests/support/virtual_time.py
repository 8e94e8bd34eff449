"""An event loop whose clock jumps to the next timer whenever there is nothing else to do.

Real sockets and real threads work under it. The clock stands still while a callback is ready,
a thread or a pool is working for the loop, or bytes that its sockets sent are yet to be read.
It cannot see what a subprocess is doing, so a test that starts one needs the real clock.
"""

import asyncio
import functools
import selectors
from datetime import UTC, datetime

import aiosqlite

EPOCH = datetime(2027, 1, 15, 4, tzinfo=UTC).timestamp()
# The shortest wait: long enough to move a float as large as the epoch.
TICK = 1e-6
# Real seconds to wait for bytes in flight, before deciding that nobody here will read them.
PATIENCE = 30.0


def wall_clock():
    """What `time.time` would say, had the loop started at `EPOCH`."""
    return EPOCH + asyncio.get_running_loop().time()


async def settle():
    """Wait for all that can happen without time passing. It costs a virtual millisecond."""
    await asyncio.sleep(0.001)


def block(seconds):
    """Time passes and nothing runs, as in a frozen process or a long computation."""
    asyncio.get_running_loop()._now += seconds


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._now = 0.0
        self._outside_work = 0
        self._owed = set()  # ends of connections with something on its way to them
        self._unpaired = {}
        super().__init__(_JumpingSelector(self))
        self._clock_resolution = TICK / 10  # the default is lost in rounding after 100 days

    def time(self):
        return self._now

    def call_later(self, delay, callback, *args, context=None):
        delay = max(delay, TICK) if delay > 0 else delay
        return super().call_later(delay, callback, *args, context=context)

    async def hold_clock(self, awaitable):
        """Await something that a thread or the kernel does, in no virtual time."""
        self._outside_work += 1
        try:
            return await awaitable
        finally:
            self._outside_work -= 1

    def hold_clock_until(self, future):
        self._outside_work += 1
        future.add_done_callback(self._thread_finished)
        return future

    def run_in_executor(self, executor, func, *args):
        return self.hold_clock_until(super().run_in_executor(executor, func, *args))

    async def sock_connect(self, sock, address):
        return await self.hold_clock(super().sock_connect(sock, address))

    async def shutdown_default_executor(self, *args, **kwargs):
        await self.hold_clock(super().shutdown_default_executor(*args, **kwargs))

    async def _make_subprocess_transport(self, *args, **kwargs):
        raise RuntimeError("the virtual clock would not wait for a process: mark it real_time")

    def _thread_finished(self, future):
        self._outside_work -= 1

    def _make_socket_transport(self, sock, *args, **kwargs):
        try:
            here, there = sock.getsockname(), sock.getpeername()
        except OSError:  # reset before it was accepted
            return super()._make_socket_transport(sock, *args, **kwargs)
        end = self._unpaired.pop((here, there), None)
        if end is None or end.peer.closed:
            end, peer = _End(self._owed), _End(self._owed)
            end.peer, peer.peer = peer, end
            self._unpaired[there, here] = peer
        end.sock = sock
        return super()._make_socket_transport(end, *args, **kwargs)


class _JumpingSelector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        loop = self._loop
        events = super().select(0)
        if events or timeout == 0:
            return events
        if timeout is None or loop._outside_work:
            return super().select(None)
        if loop._owed:
            events = super().select(PATIENCE)
            if not events:
                loop._owed.clear()
            return events
        loop._now += timeout
        return []


class _End:
    """A socket that counts. A busy kernel may deliver on loopback well after `send` returns."""

    def __init__(self, owed):
        self.sock = None
        self.peer = None
        self.closed = False
        self._owed = owed
        self._unread = 0

    def __getattr__(self, name):
        return getattr(self.sock, name)

    def send(self, data):
        return self.peer._expect(self.sock.send(data))

    def sendmsg(self, buffers):
        return self.peer._expect(self.sock.sendmsg(buffers))

    def recv(self, size):
        data = self.sock.recv(size)
        self._arrived(len(data))
        return data

    def recv_into(self, buffer):
        return self._arrived(self.sock.recv_into(buffer))

    def close(self):
        self.sock.close()
        self.closed = True
        self._owed.discard(self)
        if self.peer.sock is None:
            self._owed.discard(self.peer)
        else:
            self.peer._expect(1)  # the end of the stream

    def _expect(self, size):
        if size and not self.closed:
            self._unread += size
            self._owed.add(self)
        return size

    def _arrived(self, size):
        self._unread = max(self._unread - size, 0) if size else 0
        if not self._unread:
            self._owed.discard(self)
        return size


def hold_clock_for_aiosqlite():
    """aiosqlite's thread, and pools that are handed work directly, are unseen by the loop."""
    asyncio.wrap_future = _wrap_future
    for name in ("_connect", "_execute", "close"):
        setattr(aiosqlite.Connection, name, _holding_clock(getattr(aiosqlite.Connection, name)))


def _wrap_future(future, *, loop=None):
    wrapped = asyncio.futures.wrap_future(future, loop=loop)
    if isinstance(wrapped.get_loop(), VirtualTimeLoop):
        wrapped.get_loop().hold_clock_until(wrapped)
    return wrapped


def _holding_clock(method):
    @functools.wraps(method)
    async def held(*args, **kwargs):
        loop, work = asyncio.get_running_loop(), method(*args, **kwargs)
        return await (loop.hold_clock(work) if isinstance(loop, VirtualTimeLoop) else work)

    return held
