"""`minghuang check --live`: each kind of call, made for real. It names no person, chat or path."""

import asyncio
import platform
import secrets
import time
from collections.abc import AsyncIterator, Awaitable
from enum import StrEnum, auto
from importlib.metadata import version
from typing import Any

from telegram import Bot, BotCommandScopeAllPrivateChats
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.chat.api import calls
from bot.chat.api.errors import REFUSED, for_the_host
from bot.chat.api.request import open_bot
from bot.chat.api.screen import PRIMARY, Button, Screen
from bot.chat.screens.chart import draw_chart
from bot.cli.words import say, worded
from bot.settings import Settings
from bot.wording.text import bold, lines, styled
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
    async with open_bot(settings) as bot:
        trial = _Trial(bot, settings, chat_id)
        try:
            async for finding in trial.calls():
                yield finding
        finally:
            tidied = [
                await trial.call(method, calls.delete(bot, chat_id, *trial.sent[:count]))
                for count, method in ((1, "deleteMessage"), (2, "deleteMessages"))
                if len(trial.sent) >= count
            ]
        for finding in tidied:
            yield finding


class _Trial:
    def __init__(self, bot: Bot, settings: Settings, chat_id: int) -> None:
        self.sent: list[int] = []
        self._bot = bot
        self._settings = settings
        self._chat_id = chat_id
        self._data = f"check:{secrets.token_hex(8)}"
        self._result: Any = None

    async def call(self, method: str, call: Awaitable[Any]) -> tuple[Finding, str]:
        began, self._result = time.monotonic(), None
        try:
            self._result = await call
        except InvalidToken as failure:
            return Finding.MEND, f"{method}: {worded(for_the_host(failure))}"
        except TelegramError as failure:
            # A network's own words can name the host's proxy.
            why = failure if isinstance(failure, (*REFUSED, RetryAfter)) else say("live-no-answer")
            return Finding.MEND, f"{method}: {why}"
        return Finding.OK, f"{method}: {1000 * (time.monotonic() - began):.0f} ms"

    async def calls(self) -> Findings:
        bot, chat_id = self._bot, self._chat_id
        yield await self.call("getMe", bot.get_me())
        if (me := self._result) is None:
            return
        yield await self.call("getWebhookInfo", bot.get_webhook_info())
        may_poll = self._result is not None and not self._result.url
        for menu in ([("help", "help")], []):
            setting = bot.set_my_commands(menu, BotCommandScopeAllPrivateChats(), UNUSED_LANGUAGE)
            yield await self.call("setMyCommands", setting)
        if chat_id < 0:
            yield await self.call("getChatMember", bot.get_chat_member(chat_id, me.id))
        picture = Screen(say("live-picture"), photo=draw_chart([[0, 2, 1, 4]]))
        for method, screen in (("sendPhoto", picture), ("sendMessage", self._screen("live-text"))):
            yield await self.call(method, calls.send(bot, chat_id, screen, silent=True))
            if self._result is None:
                return
            self.sent.append(self._result)
        may_poll &= not is_hosted(self._settings.database_path)
        asking = self._screen("live-tap" if may_poll else "live-edited")
        yield await self.call("editMessageText", calls.edit(bot, chat_id, self.sent[-1], asking))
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
        return Screen(lines(bold("minghuang"), styled("quote", say(key))), [row])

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
        except TelegramError:
            yield Finding.MEND, f"getUpdates: {say('live-no-answer')}"
            return
        bot, query = self._bot, tap["callback_query"]["id"]
        answer = calls.pop_up(bot, query, say("live-thanks"), False, None)
        yield await self.call("answerCallbackQuery", answer)
        if oldest:  # confirming an update confirms all before it
            yield await self.call("getUpdates", calls.raw_updates(bot, tap["update_id"] + 1, 0))

    async def _tap(self) -> tuple[Any, bool]:
        """Returns our tap, and whether it is the oldest update, without confirming any."""
        while True:
            for place, update in enumerate(await calls.raw_updates(self._bot, None, POLL_SECONDS)):
                if update.get("callback_query", {}).get("data") == self._data:
                    return update, place == 0
            await asyncio.sleep(0.5)
