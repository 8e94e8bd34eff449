"""`minghuang check --live`: each kind of call, made for real. It names no person, chat or path."""

import asyncio
import platform
import secrets
import time
from collections.abc import AsyncIterator, Awaitable
from enum import StrEnum, auto
from importlib.metadata import version
from typing import Any

from bot.chat.api.client import Api, connect
from bot.chat.api.failures import BadToken, Conflict, Failure, NotFound, Transient
from bot.chat.api.screen import PRIMARY, Button, Screen
from bot.chat.screens.chart import draw_chart
from bot.cli.words import say, worded
from bot.settings import Settings
from storage.database import is_hosted

TAP_SECONDS = 60
POLL_SECONDS = 10
# Menus are tried in a language that the bot does not speak, which leaves its real ones alone.
UNUSED_LANGUAGE = "la"


class Finding(StrEnum):
    """The first word of a line of `check`'s report, which is the same in every language."""

    OK = auto()
    NOTE = auto()
    MEND = auto()


Findings = AsyncIterator[tuple[Finding, str]]


async def live_findings(settings: Settings, chat_id: int) -> Findings:
    """Makes each kind of Bot API call in the chat, and deletes what it sent."""
    yield Finding.OK, f"minghuang {version('minghuang')}, Python {platform.python_version()}"
    async with connect(settings) as api:
        trial = _Trial(api, settings, chat_id)
        try:
            async for finding in trial.calls():
                yield finding
        finally:
            tidied = [
                await trial.call("deleteMessage", api.delete(chat_id, m)) for m in trial.sent[:1]
            ]
            if len(trial.sent) > 1:
                tidied.append(await trial.call("deleteMessages", api.delete(chat_id, *trial.sent)))
        for finding in tidied:
            yield finding


class _Trial:
    def __init__(self, api: Api, settings: Settings, chat_id: int) -> None:
        self.sent: list[int] = []
        self._api = api
        self._settings = settings
        self._chat_id = chat_id
        self._data = f"check:{secrets.token_hex(8)}"
        self._result: Any = None

    async def call(self, method: str, call: Awaitable[Any]) -> tuple[Finding, str]:
        began, self._result = time.monotonic(), None
        try:
            self._result = await call
        except (BadToken, NotFound) as failure:
            return Finding.MEND, f"{method}: {worded(failure.for_the_host)}"
        except Failure as failure:
            # A network's own words can name the host's proxy.
            why = say("live-no-answer") if type(failure) is Transient else failure
            return Finding.MEND, f"{method}: {why}"
        return Finding.OK, f"{method}: {1000 * (time.monotonic() - began):.0f} ms"

    async def calls(self) -> Findings:
        api, chat_id = self._api, self._chat_id
        yield await self.call("getMe", api.me())
        if (me := self._result) is None:
            return
        yield await self.call("getWebhookInfo", api.call("getWebhookInfo"))
        may_poll = self._result is not None and not self._result["url"]
        for menu in ([("help", "help")], []):
            setting = api.set_commands(menu, "all_private_chats", UNUSED_LANGUAGE)
            yield await self.call("setMyCommands", setting)
        if chat_id < 0:
            yield await self.call("getChatMember", api.is_admin(chat_id, me.id))
        picture = Screen(say("live-picture"), photo=draw_chart([[0, 2, 1, 4]]))
        for method, screen in (("sendPhoto", picture), ("sendMessage", self._screen("live-text"))):
            yield await self.call(method, api.send(chat_id, screen, None, silent=True))
            if self._result is None:
                return
            self.sent.append(self._result)
        may_poll &= not is_hosted(self._settings.database_path)
        asking = self._screen("live-tap" if may_poll else "live-edited")
        yield await self.call("editMessageText", api.edit(chat_id, self.sent[-1], asking))
        if not may_poll:
            yield Finding.NOTE, say("live-skipped")
            return
        yield Finding.NOTE, say("live-waiting", seconds=TAP_SECONDS)
        async for finding in self._take_tap():
            yield finding

    def _screen(self, key: str) -> Screen:
        row = [Button(say("live-button"), self._data, style=PRIMARY)]
        if self._settings.web_url and self._chat_id > 0:
            row.append(Button("🃏", web_app=self._settings.web_url))
        return Screen(f"<b>minghuang</b>\n<blockquote>{say(key)}</blockquote>", [row])

    async def _take_tap(self) -> Findings:
        try:
            async with asyncio.timeout(TAP_SECONDS):
                tap, oldest = await self._tap()
        except TimeoutError:
            yield Finding.MEND, say("live-no-tap")
            return
        except Conflict:
            yield Finding.NOTE, say("live-skipped")
            return
        except Failure:
            yield Finding.MEND, f"getUpdates: {say('live-no-answer')}"
            return
        answer = self._api.answer(tap["callback_query"]["id"], say("live-thanks"), False, None)
        yield await self.call("answerCallbackQuery", answer)
        if oldest:  # confirming an update confirms all before it
            yield await self.call("getUpdates", self._api.updates(tap["update_id"] + 1, 0))

    async def _tap(self) -> tuple[Any, bool]:
        """Returns our tap, and whether it is the oldest update, without confirming any."""
        while True:
            for place, update in enumerate(await self._api.updates(None, POLL_SECONDS)):
                if update.get("callback_query", {}).get("data") == self._data:
                    return update, place == 0
            await asyncio.sleep(0.5)
