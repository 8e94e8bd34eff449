"""A player's request that cannot be met."""


class Refusal(Exception):
    """Names a message of the locales, which the player gets in their own language."""

    def __init__(self, key: str, **details: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.details = details
