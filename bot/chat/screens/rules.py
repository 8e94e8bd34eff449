"""`/rules`, and the buttons that choose a rule set."""

from collections.abc import Callable

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.screens.layout import in_rows
from bot.wording.rules import rules_text
from bot.wording.terms import rules_name
from bot.wording.translator import Translator
from engine.rules import Rules
from engine.rulesets import RULE_SETS
from storage.documents.settings import TableSettings


def rule_set_buttons(
    t: Translator, chosen: str, data: Callable[[str], str], label: str = "button-ruleset"
) -> list[list[Button]]:
    choices = (
        Button("✓ " * (name == chosen) + t(label, rules=rules_name(t, name)), data(name))
        for name in RULE_SETS
    )
    return in_rows(choices, 3 if t.language == "zh" else 2)


def rules_screen(t: Translator, rules: Rules, settings: TableSettings) -> Screen:
    text = rules_text(t, rules, settings.turn_seconds, settings.auto_pass)
    others = rule_set_buttons(
        t, rules.name, lambda name: buttons.ShowRules(name).data, "button-rules-of"
    )
    return Screen(text, others)
