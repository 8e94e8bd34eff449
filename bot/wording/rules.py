"""Rule sets by name, and the rules in force, in brief and in full."""

from bot.wording.cards import rank_text
from bot.wording.markup import paragraphs
from bot.wording.terms import duration, game_of, rules_name
from bot.wording.translator import LANGUAGES, Translator, translator
from engine.rules import OptionValue, Rules
from engine.rulesets import RULE_SETS


def find_rule_set(typed: str) -> str | None:
    """By its own name or any that a locale gives it, in any case."""
    wanted = "".join(typed.split()).casefold()
    for name in RULE_SETS:
        aliases = " ".join(
            translator(language)(f"ruleset-{name}-aliases") for language in LANGUAGES
        )
        if wanted == name or wanted in aliases.casefold().split():
            return name
    return None


def option_text(t: Translator, option: str, value: OptionValue) -> str:
    return t(f"option-{option}-{str(value).lower()}")


def options_text(t: Translator, rules: Rules) -> str:
    return " · ".join(option_text(t, option, value) for option, value in rules.options.items())


def rules_text(t: Translator, rules: Rules, turn_seconds: int | None, auto_pass: bool) -> str:
    game = game_of(rules)
    order = " ".join(rank_text(t, rank) for rank in rules.strength)
    chosen = {option: str(value).lower() for option, value in rules.options.items()}
    return paragraphs(
        t(
            "rules-title",
            rules=rules_name(t, rules.name),
            summary=t(f"ruleset-{rules.name}-summary"),
        ),
        t(f"rules-{game}-sides"),
        t(f"rules-{game}-plays", order=order, **{k: v for k, v in chosen.items() if k != "order"}),
        t("rules-tricks", clockwise=chosen["clockwise"], game=game),
        t(f"rules-{game}-opening", **chosen),
        t(f"rules-{game}-scoring", **chosen),
        t(
            "rules-pace",
            limit=duration(t, turn_seconds),
            timed=str(bool(turn_seconds)),
            auto=str(auto_pass),
        ),
    )
