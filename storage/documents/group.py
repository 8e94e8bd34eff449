"""A group chat, and what its admins have chosen."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from storage.documents.settings import TableSettings

DEFAULT_RULES = "minghuang"


@dataclass(frozen=True, slots=True)
class Group:
    """A group chat. `house_options` override those of any rule set that has them."""

    id: int
    chat_id: int
    former_chat_id: int | None = None
    title: str = ""
    language: str | None = None
    time_zone: str = "Asia/Shanghai"
    season: int = 1
    rules: str = DEFAULT_RULES
    house_options: dict[str, str | bool] = field(default_factory=dict)
    word_commands: bool = True  # whether a message such as 开局 is taken for a command
    settings: TableSettings = field(default_factory=TableSettings)
    daily_topic: int | None = None  # where `/daily` was last sent, and a day's results go
    rules_chosen: bool = False  # tells an admin's choice of the default rules from no choice

    @property
    def fixed_rules(self) -> str | None:
        """The rule set that an admin has chosen for new tables, if one has."""
        return self.rules if self.rules_chosen or self.rules != DEFAULT_RULES else None

    def day_at(self, moment: float) -> str:
        """Returns the date in the group's time zone, as 2026-12-25."""
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date().isoformat()

    def midnight_after(self, moment: float) -> float:
        """Returns the moment at which that day ends for the group."""
        zone = ZoneInfo(self.time_zone)
        tomorrow = datetime.fromtimestamp(moment, zone).date() + timedelta(days=1)
        return datetime.combine(tomorrow, time(), zone).timestamp()
