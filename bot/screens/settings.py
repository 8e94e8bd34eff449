"""`/settings`, for a group and for a person."""

from typing import Any

from babel.dates import get_timezone_location

from bot.botapi.screen import DANGER, Button, Screen
from bot.i18n import LANGUAGES, Translator, translator
from bot.options import SETTINGS, SWITCH, Setting, Shelf
from bot.screens.cast import duration, rules_name
from bot.screens.layout import in_rows, lines, paragraphs
from bot.screens.rules import option_text
from bot.screens.verbs import Verb
from storage.documents import Group, Person

MAIN_PAGE, HOUSE_PAGE, SEASON_PAGE = "main", "house", "season"


def page_of(setting: Setting) -> str:
    return HOUSE_PAGE if setting.shelf is Shelf.HOUSE else MAIN_PAGE


def setting_text(t: Translator, setting: Setting, value: Any) -> str:
    """Its name and its value."""
    return t(
        "setting-line", name=t(f"setting-{setting.name}"), value=_value_text(t, setting, value)
    )


def group_settings_screen(t: Translator, group: Group, page: str) -> Screen:
    def back(target: str) -> list[Button]:
        return [Button(t("button-go-back"), Verb.SETTINGS.data(target))]

    if setting := SETTINGS.get(page):
        current = _current(t, setting, group)
        choices = (
            Button(
                "✓ " * (value == current) + _value_text(t, setting, value),
                Verb.SET.data(page, value),
            )
            for value in setting.values
        )
        text = lines(f"<b>{t(f'setting-{page}')}</b>", t(f"setting-{page}-help"))
        return Screen(
            text,
            [*in_rows(choices, 1 if setting.shelf is Shelf.HOUSE else 2), back(page_of(setting))],
        )
    if page == SEASON_PAGE:
        start = Button(
            t("button-start-season", season=group.season + 1),
            Verb.NEW_SEASON.data(group.season),
            style=DANGER,
        )
        return Screen(t("season-help", season=group.season), [[start], back(MAIN_PAGE)])
    listed = [setting for setting in SETTINGS.values() if page_of(setting) == page]
    buttons = [_opener(t, setting, group) for setting in listed]
    if page == HOUSE_PAGE:
        return Screen(t("house-title"), [*in_rows(buttons, 1), back(MAIN_PAGE)])
    more = [
        Button(t("button-house"), Verb.SETTINGS.data(HOUSE_PAGE)),
        Button(t("button-season"), Verb.SETTINGS.data(SEASON_PAGE)),
    ]
    return Screen(t("settings-title"), [*in_rows(buttons, 2 if t.language == "zh" else 1), more])


def personal_settings_screen(t: Translator, person: Person) -> Screen:
    def button(label: str, *arguments: object, chosen: bool = False) -> Button:
        return Button("✓ " * chosen + label, Verb.MY_SETTINGS.data(*arguments))

    languages = [
        button(
            t("button-my-language", language=translator(language)("language-name")),
            "language",
            language,
            chosen=person.language == language,
        )
        for language in LANGUAGES
    ]
    confirm = t("button-confirm-plays-off" if person.confirm_plays else "button-confirm-plays-on")
    return Screen(
        paragraphs(t("my-settings-title"), t("my-settings-confirm", on=str(person.confirm_plays))),
        [
            languages,
            [button(t("button-usual-language"), "language", None, chosen=person.language is None)],
            [button(confirm, "confirm", not person.confirm_plays)],
            [button(t("button-erase"), "erase", "ask")],
        ],
    )


def erase_screen(t: Translator) -> Screen:
    erase = Button(t("button-erase-yes"), Verb.MY_SETTINGS.data("erase", "yes"), style=DANGER)
    keep = Button(t("button-erase-no"), Verb.MY_SETTINGS.data("erase", "no"))
    return Screen(t("erase-warning"), [[erase], [keep]])


def _opener(t: Translator, setting: Setting, group: Group) -> Button:
    """A switch flips at a tap; anything else opens its choices."""
    value = _current(t, setting, group)
    flips = setting.values == SWITCH
    data = Verb.SET.data(setting.name, not value) if flips else Verb.SETTINGS.data(setting.name)
    return Button(setting_text(t, setting, value), data)


def _current(t: Translator, setting: Setting, group: Group) -> Any:
    return t.language if setting.name == "language" else setting.read(group)


def _value_text(t: Translator, setting: Setting, value: Any) -> str:
    if setting.shelf is Shelf.HOUSE:
        return t("as-the-rule-set") if value is None else option_text(t, setting.name, value)
    match setting.name:
        case "rules":
            return rules_name(t, value)
        case "language":
            return translator(value)("language-name")
        case "time_zone":
            return (
                get_timezone_location(value, locale=t.language, return_city=True)
                if "/" in value
                else str(value)
            )
        case "level":
            return t(f"level-{value}")
        case "turn_seconds" | "lobby_seconds":
            return duration(t, value)
    return t("switch-on" if value else "switch-off")
