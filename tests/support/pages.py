"""The card table's page, played over its socket without a browser."""

import asyncio
from collections import Counter
from contextlib import suppress
from urllib.parse import parse_qs

import aiohttp
import orjson
from yarl import URL

from tests.support.ports import free_port


def web_settings(path="/"):
    port = free_port()
    return {"web_url": f"http://127.0.0.1:{port}{path}", "web_listen": str(port)}


def hello_for(launched):
    """The first message of a page that a client has opened at this address."""
    address, _, fragment = launched.partition("#")
    selector = URL(address).query.get("table")
    return {"type": "hello", "launch": parse_qs(fragment)["tgWebAppData"][0], "selector": selector}


def table_button(chat):
    """The address behind the newest button that opens a table, or else the card table's home."""
    buttons = (button for message in reversed(chat.bot_messages) for button in message.buttons)
    urls = [b.web_app or b.url for b in buttons if b.web_app or "=w_" in (b.url or "")]
    return next((url for url in urls if "=w_" in url), urls[0])


def plain_move(state):
    """A call or the plain answer, or else all it can of the lowest rank, or else a pass."""
    hand, ask = state["you"]["hand"], state["you"]["ask"]
    if ask["answers"]:
        calls = (each["move"] for each in ask["answers"] if each["move"].startswith("call"))
        return next(calls, ask["answers"][0]["move"])
    if not ask["plays"]:
        return "pass"
    wanted, chosen = Counter(min(ask["plays"], key=lambda play: (play[-1], -len(play)))), []
    held = sorted(
        zip(hand["cards"], hand["ranks"], strict=True), key=lambda c: c[0] == hand["guardCard"]
    )
    for card, rank in held:
        if wanted[rank]:
            wanted[rank] -= 1
            chosen.append(card)
    return f"play {' '.join(chosen)}"


class SocketPage:
    """It says that it is looking as often as the real page does, until told to keep silent."""

    def __init__(self, *, keep=True):
        self.state = None
        self.received = []
        self.looking = True
        self.speaks = True
        self.on_state = None
        self.shut_for = None
        self._keep = keep
        self._timer = None
        self._heard_at = 0
        self._unsent = set()

    async def open(self, http, launched, **hello):
        address = URL(launched.partition("#")[0])
        self.socket = await http.ws_connect(address.with_path(f"{address.path.rstrip('/')}/socket"))
        await self.socket.send_json(hello_for(launched) | hello)
        self.reading = asyncio.create_task(self._read())
        return self

    async def close(self):
        self.reading.cancel()
        await self.socket.close()

    @property
    def ask(self):
        return self.state and self.state.get("you", {}).get("ask")

    @property
    def deal(self):
        return self.state["table"]["deal"]

    def replies(self, kind):
        return [message for message in self.received if message["type"] == kind]

    def post(self, kind, **fields):
        """Send a request about the table that is shown."""
        request = {"type": kind, "table": self.state and self.state.get("id")} | fields
        task = asyncio.create_task(self._send(request))
        self._unsent.add(task)
        task.add_done_callback(self._unsent.discard)

    async def request(self, kind, wait=0.1, **fields):
        """Returns the key of the refusal, if one follows."""
        before = len(self.replies("refused"))
        self.post(kind, **fields)
        await asyncio.sleep(wait)
        return next((each["why"] for each in self.replies("refused")[before:]), None)

    def move(self, text=None):
        text = text or plain_move(self.state)
        self.post("move", turn=self.ask["turn"], move=text, confirmed=True)

    def autopilot(self):
        """Answer each turn at once."""
        self.on_state = lambda: self.ask and self.move()
        self.on_state()

    def report(self):
        if self.speaks:
            echo = asyncio.get_running_loop().time() - self._heard_at > 7
            self.post("seen", looking=self.looking, turn=self.ask and self.ask["turn"], echo=echo)
            self._report_later()

    def _report_later(self):
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(4 if self.ask else 20, self.report)

    async def _send(self, request):
        if not self.socket.closed:
            with suppress(ConnectionError):
                await self.socket.send_frame(orjson.dumps(request), aiohttp.WSMsgType.TEXT)

    async def _read(self):
        try:
            while (frame := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                message, self._heard_at = (
                    orjson.loads(frame.data),
                    asyncio.get_running_loop().time(),
                )
                if self._keep or message["type"] == "refused":
                    self.received.append(message)
                if message["type"] in ("table", "home"):
                    self._adopt(message)
            self.shut_for = frame.extra or "dropped"
        finally:
            if self._timer:
                self._timer.cancel()

    def _adopt(self, state):
        before = self.state and (self.state.get("id"), self.ask and self.ask["turn"])
        self.state = state
        if before != (state.get("id"), self.ask and self.ask["turn"]):
            arrived = before is None or before[0] != state.get("id")
            (self.report if self.ask or arrived else self._report_later)()
            if self.on_state:
                self.on_state()
