"""Simulated people, who know only what their chats show and act only by tapping."""

import asyncio
import re

from bot.chat import buttons
from bot.demo.standin import Change

# The labels of private buttons that are no step towards a move.
ASIDE = re.compile(
    r"\b(hint|auto|counter|rules|help|settings|again|say|nudge|skip|more|table|stop|review|replay)\b"
    "|提示|托管|记牌|规则|帮助|重选|再来|回来|练一局|牌桌|说话|⋯|本轮|催",
    re.IGNORECASE,
)
_STEPS = (buttons.MakeMove, buttons.ConfirmMove, buttons.OpenFolder)


def steps(message):
    """The buttons of a prompt that lead towards a move."""
    offered = [b for b in message.buttons if isinstance(buttons.read_button(b.data or ""), _STEPS)]
    return [button for button in offered if not ASIDE.search(button.text)]


def prompt_of(person, title=""):
    """The newest private message that asks the person for a move, from the group so named."""
    messages = reversed(person.chat.bot_messages)
    return next((m for m in messages if steps(m) and m.text.startswith(title)), None)


def eager_choice(rng, offered):
    """Any step may be taken, but passing is rare, which keeps deals short."""
    plays = [button for button in offered if button.text not in ("Pass", "不要")]
    return rng.choice(plays if plays and rng.random() < 0.9 else offered)


class Tapper:
    """Answers each of a person's prompts after thinking for a while, until stopped."""

    def __init__(self, person, rng, think=2.0, choose=eager_choice):
        self.presses = []
        self._person = person
        self._rng = rng
        self._think = think
        self._choose = choose
        self._pending = {}
        self._offered = {}
        self._unlisten = person.chat.listen(self._on_change)
        for message in person.chat.bot_messages:
            self._on_change(Change.SENT, message)

    def stop(self):
        self._unlisten()
        for timer in self._pending.values():
            timer.cancel()

    def _on_change(self, change, message):
        if (
            message.id in self._pending
            and self._offered.get(message.id) == steps(message)
            and not message.deleted
        ):
            return  # only its text has followed the play
        self._offered = {message.id: steps(message)}
        if timer := self._pending.pop(message.id, None):
            timer.cancel()
        if change is not Change.DELETED and steps(message):
            loop = asyncio.get_running_loop()
            self._pending[message.id] = loop.call_later(self._think, self._tap, message)

    def _tap(self, message):
        del self._pending[message.id]
        self.presses.append(self._person.press(message, self._choose(self._rng, steps(message))))
