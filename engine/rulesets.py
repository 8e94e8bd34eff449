"""The named rule sets."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from engine.errors import Fault, RuleError
from engine.qiqihar import Qiqihar
from engine.rules import Rules
from engine.shandong import Shandong

RULE_SETS: Mapping[str, Rules] = MappingProxyType(
    {
        rules.name: rules
        for rules in (
            Qiqihar(name="minghuang", declare="any", eggs="stack"),
            Qiqihar(name="guizi", declare="solo", eggs="off"),
            Qiqihar(name="xiadan", declare="off", eggs="bonus"),
            Qiqihar(name="zhuaren", declare="off", eggs="bonus", scoring="catch", order="ace_high"),
            Qiqihar(name="huapai", declare="any", eggs="off", combos=True),
            Shandong(name="baohuang"),
            Shandong(
                name="weihai",
                deck="165",
                throne="solo_yields",
                keep_last="hard",
                claim=True,
                redouble=True,
                tribute=False,
                clockwise=False,
            ),
            Shandong(name="qingdao", deck="216", throne="called", claim=True, clockwise=False),
            Shandong(
                name="weifang",
                deck="205",
                throne="called_paying",
                guard_high=True,
                keep_last="hard",
                clockwise=False,
            ),
        )
    }
)


def rule_set(name: str, /, **options: Any) -> Rules:
    """Return the named rules with any options changed; raise `RuleError` for what is unknown."""
    if name not in RULE_SETS:
        raise RuleError(Fault.UNKNOWN_RULES, name)
    rules = RULE_SETS[name]
    for option, value in options.items():
        if option not in rules.CHOICES:
            raise RuleError(Fault.UNKNOWN_OPTION, option)
        # The type check keeps 1 and 0 from passing for true and false.
        if not isinstance(value, str | bool) or value not in rules.CHOICES[option]:
            raise RuleError(Fault.UNKNOWN_VALUE, f"{option}={value}")
    return _interned(replace(rules, **options))


@lru_cache(maxsize=256)
def _interned(rules: Rules) -> Rules:
    """Return one object for all equal rules, since each works out its deck and stages once."""
    return rules
