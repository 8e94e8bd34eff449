"""The chat between one person and the bot."""

from bot.demo.standin.account import Account
from bot.demo.standin.chat import Chat, Message
from bot.demo.standin.errors import BadRequest, Forbidden, Json
from bot.demo.standin.platform import Platform


class PrivateChat(Chat):
    def __init__(self, platform: Platform, person: Account) -> None:
        super().__init__(platform, person.id, "private")
        self.person = person
        self.started = False

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.person.name}

    def status_of(self, person: Account) -> str:
        return "member" if person is self.person else "left"

    def bot_hears(self, message: Message) -> bool:
        return True

    def check_access(self) -> None:
        if self.person.deactivated:
            raise Forbidden("user is deactivated")
        if self.bot_status == "kicked":
            raise Forbidden("bot was blocked by the user")
        if self.started:
            return
        if self.person.known_to_bot:
            raise Forbidden("bot can't initiate conversation with a user")
        raise BadRequest("chat not found")
