"""A stock python-telegram-bot application with no game and no database.

For each tap it answers, prompts the table, and makes its share of other calls, all with contents
recorded from the real bot. Run as `python -m tests.bench.baseline PLAN.json`.
"""

import json
import logging
import os
import sys
from collections import deque
from itertools import cycle
from pathlib import Path

from telegram import InlineKeyboardMarkup
from telegram.error import TelegramError
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

log = logging.getLogger("baseline")


class Mimic:
    def __init__(self, plan):
        self._prompts = cycle([_prepared(*call) for call in plan["prompts"]])
        self._others = cycle([_prepared(*call) for call in plan["others"]])
        self._others_a_tap = plan["others_a_tap"]
        self._seats = {person: (group, following) for person, group, following in plan["seats"]}
        self._owed = 0.0
        self._boards = {}
        self._spent = deque()

    async def start(self, update, context):
        person = update.effective_user.id
        group, _ = self._seats[person]
        self._boards[group] = (await context.bot.send_message(group, "…")).id
        await context.bot.send_message(person, **next(self._prompts)[2])

    async def tap(self, update, context):
        query, bot = update.callback_query, context.bot
        group, following = self._seats[query.from_user.id]
        method, _, content = next(self._prompts)
        await _attempt(query.answer())
        moves_on = method == "sendMessage"
        if moves_on:
            await _attempt(bot.send_message(following, **content))
        else:
            await _attempt(query.edit_message_text(**content))
        count, self._owed = divmod(self._owed + self._others_a_tap, 1)
        for call in [next(self._others) for _ in range(int(count))]:
            await _attempt(self._follow_up(bot, query, group, *call))
        if moves_on:
            self._spent.append(query.message)

    async def _follow_up(self, bot, query, group, method, in_group, content):
        if method == "deleteMessage":
            if self._spent:
                await self._spent.popleft().delete()
        elif method == "sendMessage" and in_group:
            self._boards[group] = (await bot.send_message(group, **content)).id
        elif method == "sendMessage":
            await bot.send_message(query.from_user.id, **content)
        elif in_group:
            await bot.edit_message_text(chat_id=group, message_id=self._boards[group], **content)
        else:
            await query.edit_message_text(**content)


def _prepared(method, in_group, text, markup):
    """Keyboards are built beforehand, so the baseline pays only for sending them."""
    keyboard = InlineKeyboardMarkup.de_json(markup) if markup else None
    return method, in_group, {"text": text, "parse_mode": "HTML", "reply_markup": keyboard}


async def _attempt(call):
    try:
        await call
    except TelegramError as error:
        log.warning("a call failed: %r", error)


def main():
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    mimic = Mimic(json.loads(Path(sys.argv[1]).read_bytes()))
    application = (
        Application.builder()
        .token(os.environ["BOT_TOKEN"])
        .base_url(f"{os.environ['BOT_API_URL']}/bot")
        .concurrent_updates(True)
        .build()
    )
    application.add_handler(CommandHandler("start", mimic.start))
    application.add_handler(CallbackQueryHandler(mimic.tap))
    application.run_polling()


if __name__ == "__main__":
    main()
