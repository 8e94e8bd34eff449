"""`/settings`, for a group and for a person."""

from collections.abc import Mapping
from typing import Any

from bot.chat import buttons
from bot.chat.api.screen import DANGER, Button, Screen
from bot.chat.screens.layout import in_rows
from bot.services.group_settings import SETTINGS, SWITCH, Scope, Setting
from bot.services.values import Group, Person
from bot.wording.rules import families, option_text
from bot.wording.terms import duration, rules_name, zone_name
from bot.wording.text import bold, lines, paragraphs
from bot.wording.translator import LANGUAGES, Translator, translator
from engine import RULE_SETS

MAIN_PAGE, HOUSE_PAGE, SEASON_PAGE = "main", "house", "season"
GAME_PAGES = tuple(families())
"""Each game's house options. `HOUSE_PAGE` is that of the group's usual game."""


def page_of(setting: Setting) -> str:
    """Returns the page of `/settings` that lists this setting."""
    if setting.scope is not Scope.HOUSE:
        return MAIN_PAGE
    return HOUSE_PAGE if setting.games[1:] else setting.games[0]


def setting_text(t: Translator, setting: Setting, value: Any) -> str:
    """Names a setting and its value."""
    return t(
        "setting-line", name=t(f"setting-{setting.name}"), value=_value_text(t, setting, value)
    )


def group_settings_screen(t: Translator, group: Group, page: str) -> Screen:
    """Draws one page of a group's settings, or the choices for one setting."""

    def back(target: str) -> list[Button]:
        return [Button(t("button-go-back"), buttons.OpenSettings(target).data)]

    if setting := SETTINGS.get(page):
        current = _current(t, setting, group)
        choices = (
            Button(
                "✓ " * (value == current) + _value_text(t, setting, value),
                buttons.ChooseSetting(page, index).data,
            )
            for index, value in enumerate(setting.values)
        )
        text = lines(bold(t(f"setting-{page}")), t(f"setting-{page}-help"))
        return Screen(
            text,
            [*in_rows(choices, 1 if setting.scope is Scope.HOUSE else 2), back(page_of(setting))],
        )
    if page == SEASON_PAGE:
        start = Button(
            t("button-start-season", season=group.season + 1),
            buttons.StartSeason(group.season).data,
            style=DANGER,
        )
        return Screen(t("season-help", season=group.season), [[start], back(MAIN_PAGE)])
    if page != MAIN_PAGE:
        game = RULE_SETS[group.rules].GAME if page == HOUSE_PAGE else page
        options = [_opener(t, each, group) for each in SETTINGS.values() if game in each.games]
        options += [
            Button(t("button-house-of", game=t(f"game-{other}")), buttons.OpenSettings(other).data)
            for other in GAME_PAGES
            if other != game
        ]
        title = t("house-title", game=t(f"game-{game}"))
        return Screen(title, [*in_rows(options, 1), back(MAIN_PAGE)])
    openers = [_opener(t, each, group) for each in SETTINGS.values() if page_of(each) == page]
    more = [
        Button(t("button-house"), buttons.OpenSettings(HOUSE_PAGE).data),
        Button(t("button-season"), buttons.OpenSettings(SEASON_PAGE).data),
    ]
    return Screen(t("settings-title"), [*in_rows(openers, 2 if t.language == "zh" else 1), more])


def personal_settings_screen(t: Translator, person: Person) -> Screen:
    """Draws a person's own settings."""

    def language(label: str, code: str) -> Button:
        mark = "✓ " * (code == (person.language or "usual"))
        return Button(mark + label, buttons.OwnSettings(code).data)

    names = {code: translator(code)("language-name") for code in LANGUAGES}
    confirm = t("button-confirm-plays-off" if person.confirm_plays else "button-confirm-plays-on")
    return Screen(
        paragraphs(t("my-settings-title"), t("my-settings-confirm", on=str(person.confirm_plays))),
        [
            [language(t("button-my-language", language=names[code]), code) for code in names],
            [language(t("button-usual-language"), "usual")],
            [Button(confirm, buttons.ConfirmPlays(not person.confirm_plays).data)],
            [Button(t("button-erase"), buttons.Erase(sure=False).data)],
        ],
    )


def erase_screen(t: Translator, seats: Mapping[int, str]) -> Screen:
    """Asks whether to erase, with a way out of each table, by id and title, that stops it."""
    leave = [
        [Button(t("button-leave-at", title=title), buttons.Leave(table, mid_deal=True).data)]
        for table, title in seats.items()
    ]
    erase = Button(t("button-erase-yes"), buttons.Erase(sure=True).data, style=DANGER)
    keep = Button(t("button-erase-no"), buttons.OwnSettings().data)
    return Screen(
        paragraphs(t("erase-warning"), t("erase-leave-first") if seats else None),
        [*leave, [erase], [keep]],
    )


def _opener(t: Translator, setting: Setting, group: Group) -> Button:
    """A switch flips at a tap; anything else opens its choices."""
    value = _current(t, setting, group)
    flips = setting.values == SWITCH
    data = (
        buttons.ChooseSetting(setting.name, SWITCH.index(not value)).data
        if flips
        else buttons.OpenSettings(setting.name).data
    )
    return Button(setting_text(t, setting, value), data)


def _current(t: Translator, setting: Setting, group: Group) -> Any:
    return t.language if setting.name == "language" else setting.read(group)


def _value_text(t: Translator, setting: Setting, value: Any) -> str:
    if setting.scope is Scope.HOUSE:
        return t("as-the-rule-set") if value is None else option_text(t, setting.name, value)
    match setting.name:
        case "rules":
            return rules_name(t, value) if value else t("as-last-played")
        case "language":
            return translator(value)("language-name")
        case "time_zone":
            return zone_name(t, value)
        case "level" | "speed":
            return t(f"{setting.name}-{value}")
        case "turn_seconds" | "lobby_seconds":
            return duration(t, value)
    return t("switch-on" if value else "switch-off")
