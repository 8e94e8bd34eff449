"""The members of one group, who try again whenever nothing happens."""

import asyncio
import re
import time
from contextlib import suppress

from tests.support.club import newest_with

FIRST_PATIENCE, LONGEST_PATIENCE = 0.5, 2.0
DOUBLE_TAPS = 0.05
NOT_SAVED = "couldn't save"


class Company:
    def __init__(self, group, people, rng):
        self.group = group
        self.people = people
        self.rng = rng
        self.updates_sent = 0
        self.waiting_for = "the bot"
        self.may_be_put_off = False
        """Whether a bot that is short of CPU may refuse what is awaited, or take long over it."""
        self.advanced_at = time.monotonic()

    def say(self, person, text, chat=None):
        self.updates_sent += 1
        person.say(chat or self.group, text)

    def press(self, person, message, button):
        self.updates_sent += 1
        return person.press(message, button)

    def _click(self, person, label, chat=None):
        """The newest button so labelled, if there is one."""
        with suppress(LookupError):
            message = newest_with(chat or self.group, label)
            return self.press(person, message, message.button(label))
        return None

    async def _start_bot(self, person):
        def is_greeted():
            return any(NOT_SAVED not in each.text for each in person.chat.bot_messages)

        await self._insist(
            "/start", lambda: self.say(person, "/start", person.chat), is_greeted, person.chat
        )

    async def _ask(self, person, command, pattern, chat=None):
        """The text of a reply in which the pattern is found."""
        chat = chat or self.group
        before = {message.id for message in chat.messages}

        def reply():
            texts = (m.text for m in reversed(chat.bot_messages) if m.id not in before)
            return next((t for t in texts if re.search(pattern, t) and NOT_SAVED not in t), None)

        return await self._insist(command, lambda: self.say(person, command, chat), reply, chat)

    async def _insist(self, wanted, act, done, chat=None, *, may_be_put_off=False):
        self.waiting_for, self.may_be_put_off = wanted, may_be_put_off
        patience = FIRST_PATIENCE
        while not (found := done()):
            if act:
                act()
            await watch(chat or self.group, done, patience)
            patience = min(2 * patience, LONGEST_PATIENCE)
        self.advanced_at, self.may_be_put_off = time.monotonic(), False
        return found

    def _offers(self, label):
        """As the start of a label, since a setting's own button ends with its value."""
        shown = (button for message in self.group.bot_messages for button in message.buttons)
        return any(button.text.lstrip("🤖✓ ").startswith(label) for button in shown)


async def watch(chat, condition, seconds=None):
    """Until a change in the chat makes the condition true, or the time is up."""
    changed = asyncio.Event()
    unlisten = chat.listen(lambda *_: changed.set())
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await changed.wait()
                    changed.clear()
    finally:
        unlisten()
