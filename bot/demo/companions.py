"""People who fill the demo's group, and do what is asked of them until the visitor becomes one."""

import asyncio
from functools import partial

from bot.chat import buttons
from bot.demo.standin import Change, Message, Person

PATIENCE_SECONDS = 3  # before a seat is taken, so that the offer can be seen


class Companions:
    """Each takes any seat that they are offered, says yes to a match's deal, and plays on auto."""

    def __init__(self) -> None:
        self._people: set[Person] = set()

    def add(self, person: Person) -> None:
        """Has the person open the private chat, and answer there from now on."""
        self._people.add(person)
        person.chat.listen(partial(self._on_change, person))
        person.say(person.chat, "/start")

    def release(self, person: Person) -> None:
        """Leaves the person's answers to the visitor."""
        self._people.discard(person)

    def _on_change(self, person: Person, change: Change, message: Message) -> None:
        if person not in self._people or change is not Change.SENT or not message.from_bot:
            return
        for button in message.buttons:
            asks = buttons.read_button(button.data or "")
            if isinstance(asks, buttons.MakeMove | buttons.OpenFolder):
                person.press(message, buttons.SetAutoplay(asks.table, asks.turn.deal, True).data)
                return
            if isinstance(asks, buttons.PlayAgain | buttons.Join):
                press = partial(person.press, message, button)
                asyncio.get_running_loop().call_later(PATIENCE_SECONDS, press)
                return
