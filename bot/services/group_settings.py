"""What a group's admins can set, and where each setting is kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from engine import RULE_SETS
from engine.players import Level
from storage.documents.group import DEFAULT_RULES, Group
from storage.documents.settings import Speed

TIME_ZONES = (
    "Asia/Shanghai",
    "Asia/Tokyo",
    "Asia/Bangkok",
    "Asia/Dubai",
    "Australia/Sydney",
    "Pacific/Auckland",
    "Europe/Moscow",
    "Europe/Berlin",
    "Europe/London",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "UTC",
)


class Scope(Enum):
    """Where a setting is kept: on the group, in its tables' settings, or in its house options."""

    GROUP = auto()
    TABLE = auto()
    HOUSE = auto()


@dataclass(frozen=True)
class Setting:
    """A setting and the `values` on offer. For a house option, None leaves it to the rule set."""

    name: str
    scope: Scope
    values: Sequence[Any]

    def read(self, group: Group) -> Any:
        """Returns the group's present value."""
        if self.scope is Scope.HOUSE:
            return group.house_options.get(self.name)
        return getattr(group if self.scope is Scope.GROUP else group.settings, self.name)

    def write(self, group: Group, value: Any) -> Group:
        """Returns the group with this value set."""
        if self.scope is Scope.GROUP:
            return replace(group, **{self.name: value})
        if self.scope is Scope.TABLE:
            return replace(group, settings=replace(group.settings, **{self.name: value}))
        chosen = {**group.house_options, self.name: value}
        return replace(group, house_options={k: v for k, v in chosen.items() if v is not None})

    @property
    def games(self) -> list[str]:
        """The games that have this house option."""
        return [*{rules.GAME: 0 for rules in RULE_SETS.values() if self.name in rules.CHOICES}]


class RulesSetting(Setting):
    """The rule set of new tables, where None leaves it to what the group last played."""

    def read(self, group: Group) -> str | None:
        """Returns the admins' choice."""
        return group.fixed_rules

    def write(self, group: Group, value: str | None) -> Group:
        """Returns the group with this choice."""
        return replace(group, rules=value or DEFAULT_RULES, rules_chosen=value is not None)


SWITCH = (True, False)
_TABLE_SWITCHES = "auto_pass", "hints", "counter", "talk", "rotation"
_HOUSE_CHOICES = {
    option: values for rules in RULE_SETS.values() for option, values in rules.CHOICES.items()
}
SETTINGS = {
    setting.name: setting
    for setting in (
        RulesSetting("rules", Scope.GROUP, (*RULE_SETS, None)),
        Setting("language", Scope.GROUP, ("zh", "en")),
        Setting("time_zone", Scope.GROUP, TIME_ZONES),
        Setting("turn_seconds", Scope.TABLE, (30, 60, 120, 300, 3600, 86400, None)),
        Setting("lobby_seconds", Scope.TABLE, (600, 1800, 7200, 86400, None)),
        Setting("speed", Scope.TABLE, tuple(Speed)),
        Setting("level", Scope.TABLE, tuple(Level)),
        *(Setting(name, Scope.TABLE, SWITCH) for name in _TABLE_SWITCHES),
        Setting("word_commands", Scope.GROUP, SWITCH),
        *(Setting(name, Scope.HOUSE, (None, *values)) for name, values in _HOUSE_CHOICES.items()),
    )
}
