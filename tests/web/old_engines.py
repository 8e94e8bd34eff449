"""Plays a deal at the card table in Chromium 83 and in WebKit, against the real bot.

    python -m tests.web.old_engines QT_PYTHON [FOLDER]

QT_PYTHON is a Python that has the packages of `old_engines.txt`. WebKit takes Debian's
`webkit2gtk-driver` and `xvfb`. A screenshot of each stage goes in FOLDER, if one is given.
"""

import asyncio
import base64
import os
import signal
import sys
import tempfile
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from bot.app import run_bot
from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from bot.demo.standin.photos import portrait
from bot.settings import Settings
from tests.support.pages import table_button, web_settings
from tests.support.ports import free_port

PATIENCE = 240
UPRIGHT, SIDEWAYS = (360, 640), (844, 390)
HERE = Path(__file__).parent
QT_WINDOW = """
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["minghuang"])
view = QWebEngineView()
view.setHtml("")
view.resize(900, 900)
view.show()
app.exec_()
"""


@asynccontextmanager
async def running(*command, **environment):
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(
        *command, env=os.environ | environment, stdout=quiet, stderr=quiet, start_new_session=True
    )
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def eventually(ask, what, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(aiohttp.ClientConnectionError):
            if found := await ask():
                return found
        await asyncio.sleep(0.1)
    raise SystemExit(f"gave up waiting for {what}")


class Chromium:
    """Qt's web engine, driven through its DevTools port."""

    @asynccontextmanager
    async def opened(self, http):
        port, flags = free_port(), "--disable-gpu --no-sandbox"
        qt = {
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_CHROMIUM_FLAGS": flags,
        }

        async def pages():
            return await (await http.get(f"http://127.0.0.1:{port}/json")).json()

        async with running(
            sys.argv[1], "-c", QT_WINDOW, QTWEBENGINE_REMOTE_DEBUGGING=str(port), **qt
        ):
            (page,) = await eventually(pages, "Qt's web engine")
            async with http.ws_connect(
                page["webSocketDebuggerUrl"], max_msg_size=0
            ) as self._socket:
                yield self

    async def go(self, url):
        await self._call("Page.navigate", url=url)

    async def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        await self._call("Emulation.setDeviceMetricsOverride", **size)

    async def run(self, code):
        answer = await self._call("Runtime.evaluate", expression=code, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    async def screenshot(self):
        return (await self._call("Page.captureScreenshot"))["data"]

    async def _call(self, method, **params):
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        while "id" not in (answer := await self._socket.receive_json()):
            pass
        return answer["result"]


class WebKit:
    """WebKitGTK, driven through WebDriver."""

    @asynccontextmanager
    async def opened(self, http):
        port = free_port()
        self._http, self._root = http, f"http://127.0.0.1:{port}"
        driver = "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"
        async with running(*driver, WEBKIT_DISABLE_COMPOSITING_MODE="1"):
            session = await eventually(lambda: self._call("session", capabilities={}), "WebKit")
            self._root += f"/session/{session['sessionId']}"
            yield self

    async def go(self, url):
        await self._call("url", url=url)

    async def resize(self, width, height):
        """Its window has a least width and a tool bar, so the page is given its room by style."""
        await self._call("window/rect", width=900, height=900)
        await self.run(f"document.body.style.cssText = 'width: {width}px; height: {height}px'")

    async def run(self, code):
        return await self._call("execute/sync", script=f"return ({code})", args=[])

    async def screenshot(self):
        """The driver waits for a repaint, which a still page never makes."""
        await self.run("setTimeout(() => { document.body.style.color = '#fffe' }, 500)")
        await self.run("setTimeout(() => { document.body.style.color = '' }, 1500)")
        return (await (await self._http.get(f"{self._root}/screenshot")).json())["value"]

    async def _call(self, path, **body):
        answer = await self._http.post(f"{self._root}/{path}", json=body)
        assert answer.ok, await answer.text()
        return (await answer.json())["value"]


async def play(engine, url, folder):
    """Plays by hints to the result, and tries the menu, a confirmation and the replay."""

    async def shown(selector):
        found = f"Boolean(document.querySelector({selector!r}))"
        await eventually(lambda: engine.run(found), selector)

    async def tap(*actions):
        for action in actions:
            await eventually(lambda action=action: engine.run(f"tap({action!r})"), action)

    async def check(stage):
        for size in UPRIGHT, SIDEWAYS:
            await engine.resize(*size)
            await asyncio.sleep(2)  # for animations to end
            if folder:
                name = f"{type(engine).__name__}-{stage}-{size[0]}.png"
                (folder / name).write_bytes(base64.b64decode(await engine.screenshot()))
            assert (wrong := await engine.run("failures.concat(faults())")) == [], (stage, wrong)

    await engine.go(url)
    await shown("[data-card]")
    for script in "faults.js", "player.js":
        await engine.run(f"(() => {{ {(HERE / script).read_text()} }})()")
    await shown(".avatar img")
    await tap("menu", "leave")
    await shown("[data-action=confirm]")
    await check("confirmation")
    await tap("close", "ready")
    await shown("[data-action=play]")
    await check("turn")
    await eventually(lambda: engine.run("playOn()"), "the result", PATIENCE)
    await check("result")
    await tap("replay", "replay-next-trick", "replay-next-trick", "replay-back")
    await check("replay")
    return await engine.run("[navigator.userAgent, movesMade]")


async def play_in(engine, folder):
    http = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30))
    async with StandIn(flood=NO_FLOOD_LIMITS) as telegram, http:
        with tempfile.TemporaryDirectory() as scratch:
            settings = Settings(
                bot_token=telegram.token,
                bot_api_url=telegram.url,
                database_path=Path(scratch, "bot.db"),
                move_delay=0.05,
                **web_settings(),
            )
            bot = asyncio.create_task(run_bot(settings))
            ann = telegram.add_person("小红", "zh")
            ann.photo = portrait(1)
            group = telegram.add_group("周五牌局", admins=[ann])
            for chat, text in (ann.chat, "/start"), (group, "/newgame 花牌"), (group, "/fill"):
                ann.say(chat, text)

            async def dealt():
                return len(ann.chat.bot_messages) > 1 and "=w_" in table_button(ann.chat)

            try:
                async with engine.opened(http):
                    await eventually(dealt, "the deal")
                    agent, moves = await play(engine, ann.launch(table_button(ann.chat)), folder)
            finally:
                bot.cancel()
                await asyncio.wait([bot])
    print(f"A deal was played, with {moves} moves at the page, in {agent}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    for each in Chromium(), WebKit():
        asyncio.run(play_in(each, Path(sys.argv[2]) if sys.argv[2:] else None))
