"""Someone's Telegram account, as chats and the Bot API know it."""

from bot.demo.standin.errors import Json


class Account:
    def __init__(self, account_id: int, name: str, language_code: str | None) -> None:
        self.id = account_id
        self.name = name
        self.language_code = language_code
        self.known_to_bot = False
        self.deactivated = False

    def __repr__(self) -> str:
        return f"<Person {self.id} {self.name!r}>"

    def introduce(self) -> Json:
        """The person's `User` object. A bot that has been shown it knows them from then on."""
        self.known_to_bot = True
        user = {"id": self.id, "is_bot": False, "first_name": self.name}
        if self.language_code:
            user["language_code"] = self.language_code
        return user
