"""The rules in force, in brief for a lobby and in full for `/rules`."""

from collections.abc import Callable

from bot.botapi.screen import Button, Screen
from bot.i18n import LANGUAGES, Translator, translator
from bot.screens.cards import rank_text
from bot.screens.cast import duration, game_of, rules_name
from bot.screens.layout import in_rows, paragraphs
from bot.screens.verbs import Verb
from engine.rules import OptionValue, Rules
from engine.rulesets import RULE_SETS
from storage.documents import Manners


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


def rule_set_buttons(
    t: Translator, chosen: str, data: Callable[[str], str], label: str = "button-ruleset"
) -> list[list[Button]]:
    buttons = (
        Button("✓ " * (name == chosen) + t(label, rules=rules_name(t, name)), data(name))
        for name in RULE_SETS
    )
    return in_rows(buttons, 3 if t.language == "zh" else 2)


def rules_screen(t: Translator, rules: Rules, manners: Manners) -> Screen:
    game = game_of(rules)
    order = " ".join(rank_text(t, rank) for rank in rules.strength)
    chosen = {option: str(value).lower() for option, value in rules.options.items()}
    text = paragraphs(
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
            limit=duration(t, manners.turn_seconds),
            timed=str(bool(manners.turn_seconds)),
            auto=str(manners.auto_pass),
        ),
    )
    return Screen(text, rule_set_buttons(t, rules.name, Verb.RULES.data, "button-rules-of"))
