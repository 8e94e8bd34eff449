"""Messages that are written once and not kept up to date."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from telegram.error import BadRequest, Forbidden

from bot.chat.api.errors import message_is_gone, topic_is_gone
from bot.chat.api.screen import Screen
from bot.chat.delivery.job import ChatWriter, Urgency

Content = Screen | Callable[[], Awaitable[Screen | None]]


@dataclass(slots=True)
class Reply:
    """One message to send, or to put in the place of another. `then` is called once it is out."""

    content: Content  # a function is called when its turn comes, so a merged request costs nothing
    topic: int | None = None
    replaces: int | None = None  # a message to edit instead of sending one
    urgency: Urgency = Urgency.REPLY
    then: Callable[[], None] | None = None
    silent: bool = False
    name: str = "a reply"
    sent_as: int | None = None  # the message's id, once it is sent

    async def step(self, writer: ChatWriter) -> bool:
        """Writes the message, trying outside its topic if that is gone."""
        screen = self.content if isinstance(self.content, Screen) else await self.content()
        try:
            if screen and self.replaces:
                await writer.edit(self.replaces, screen)
            elif screen:
                self.sent_as = await writer.send(screen, self.topic, silent=self.silent)
        except BadRequest as error:
            if topic_is_gone(error):
                retry = self.topic is not None and self.urgency is not Urgency.TIDY
                self.topic = self.replaces = None
                return retry
            if not message_is_gone(error):
                raise
        except Forbidden:
            pass
        if self.then:
            self.then()
        return False
