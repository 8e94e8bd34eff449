"""Rule sets by name, and the rules in force, in brief and in full."""

import re
from itertools import groupby

from bot.wording.cards import rank_text
from bot.wording.terms import duration, kept_words, rules_name
from bot.wording.text import paragraphs
from bot.wording.translator import LANGUAGES, Translator, translator
from engine import Phase
from engine.rules import OptionValue, Rules
from engine.rulesets import RULE_SETS

_ROUND_A_NAME = " ,，、。.!！:："
_DIGITS = ("", *"一二三四五六七八九")
_NUMERALS = {
    tens + unit: 10 * n + m
    for n, tens in enumerate(("", "十", "二十", "三十"))
    for m, unit in enumerate(_DIGITS)
    if n or m
} | {"两": 2, "兩": 2}
_GOES_WITHOUT_SAYING = {
    ("egg_worth", "doubling"),
    ("throne", "free"),
    ("guard_high", False),
    ("keep_last", "off"),
    ("claim", False),
    ("redouble", False),
}


def find_rule_set(typed: str) -> str | None:
    """Returns the rule set that has this name or alias in any language, if one does."""
    wanted = "".join(typed.split()).strip(_ROUND_A_NAME).casefold()
    for name in RULE_SETS:
        aliases = " ".join(
            translator(language)(f"ruleset-{name}-aliases") for language in LANGUAGES
        )
        if wanted == name or wanted in aliases.casefold().split():
            return name
    return None


def split_length(typed: str) -> tuple[str, int | None]:
    """Splits "保皇 8", "保皇，打四局" or "8 deals" into the other words and the number of deals."""
    units = "|".join(translator(language)("typed-deals") for language in LANGUAGES)
    numerals = "|".join(sorted(_NUMERALS, key=len, reverse=True))
    number = rf"[打来共×]?\s*(-?\d+|{numerals})\s*(?:{units.replace(' ', '|')})?"
    if found := re.fullmatch(rf"(?i)(\D*?){number}(\D*)", typed):
        return (found[1] + found[3]).strip(_ROUND_A_NAME), _NUMERALS.get(found[2]) or int(found[2])
    return typed, None


def option_text(t: Translator, option: str, value: OptionValue) -> str:
    """Names one value of a house option."""
    return t(f"option-{option}-{str(value).lower()}")


def options_in_brief(t: Translator, rules: Rules) -> list[str]:
    """Names the options in force, leaving out those that go without saying."""
    chosen = rules.options.items()
    return [option_text(t, *each) for each in chosen if each not in _GOES_WITHOUT_SAYING]


def families() -> dict[str, list[str]]:
    """Returns the names of the rule sets of each game."""
    games = groupby(RULE_SETS.values(), key=lambda rules: rules.GAME)
    return {game: [rules.name for rules in alike] for game, alike in games}


def rules_text(t: Translator, rules: Rules, turn_seconds: int | None, auto_pass: bool) -> str:
    """Explains the rules in force in full, a paragraph for each topic."""
    game = rules.GAME
    order = " ".join(rank_text(t, rank) for rank in rules.strength)
    chosen = {option: str(value).lower() for option, value in rules.options.items()}
    chosen |= kept_words(t, rules)
    if "deck" in chosen:  # Fluent cannot choose a variant by digits that are text
        chosen["pack"] = t(f"rules-deck-{chosen['deck']}")
    return paragraphs(
        t(
            "rules-title",
            rules=rules_name(t, rules.name),
            summary=t(f"ruleset-{rules.name}-summary"),
        ),
        t(f"rules-{game}-sides", **chosen),
        t("rules-claim") if Phase.CLAIM in rules.stages else None,
        t(f"rules-throne-{chosen['throne']}") if Phase.THRONE in rules.stages else None,
        t(f"rules-{game}-plays", order=order, **{k: v for k, v in chosen.items() if k != "order"}),
        t("rules-tricks", clockwise=chosen["clockwise"], game=game),
        t("rules-keep-last", **chosen) if rules.kept.rank else None,
        t(f"rules-{game}-opening", **chosen),
        t("rules-redouble") if Phase.REDOUBLE in rules.stages else None,
        t(f"rules-{game}-scoring", **chosen),
        t(
            "rules-pace",
            limit=duration(t, turn_seconds),
            timed=str(bool(turn_seconds)),
            auto=str(auto_pass),
        ),
    )
