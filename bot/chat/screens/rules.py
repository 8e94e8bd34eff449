"""`/rules`, and the buttons that choose a rule set."""

from collections.abc import Callable

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.screens.layout import in_rows
from bot.services.values import TableSettings
from bot.wording.rules import families, rules_text
from bot.wording.teaching import own_part
from bot.wording.terms import rules_name
from bot.wording.text import paragraphs
from bot.wording.translator import Translator
from engine import Rules, SeatView


def rule_set_buttons(
    t: Translator, chosen: str, data: Callable[[str], str], label: str = "button-ruleset"
) -> list[list[Button]]:
    """Returns a button for each rule set, with each game in rows of its own."""
    rows = []
    for game, names in families().items():
        mark = t(f"game-{game}-mark")
        choices = [
            Button(
                f"{'✓' if name == chosen else mark} {t(label, rules=rules_name(t, name))}",
                data(name),
            )
            for name in names
        ]
        rows += in_rows(choices, 3 if t.language == "zh" and len(choices) % 2 else 2)
    return rows


def rules_screen(
    t: Translator, rules: Rules, settings: TableSettings, hand: SeatView | None = None
) -> Screen:
    """Draws the rules in full, after the lesson for any `hand`, with the other rule sets."""
    in_full = rules_text(t, rules, settings.turn_seconds, settings.auto_pass)
    text = paragraphs(own_part(t, hand), in_full)
    others = rule_set_buttons(
        t, rules.name, lambda name: buttons.ShowRules(name).data, "button-rules-of"
    )
    return Screen(text, others)
