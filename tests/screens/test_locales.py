import re
from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.serializer import serialize_pattern

from bot.tables import Reason
from bot.wording.rules import find_rule_set
from bot.wording.translator import LANGUAGES
from engine import RULE_SETS

# A language may ignore what it has no use for: the region's terms, or a plural.
OPTIONAL = {"game", "count"}
NOTATION = {"rank", "numeral", "spelt", "low", "high", "number"}  # for plays and places


def messages(language):
    found = {}
    for source in files("bot.wording").joinpath("locales", language).iterdir():
        for entry in FluentParser().parse(source.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = serialize_pattern(entry.value)
    return found


def variables(key, pattern):
    return (
        set(re.findall(r"\$(\w+)", pattern))
        - OPTIONAL
        - (NOTATION if key.startswith(("play-", "place-")) else set())
    )


def source_text():
    paths = [path for path in files("bot").rglob("*.py") if "demo" not in path.parts[-3:]]
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_from_any_language(language):
    everything = {
        key: variables(key, text) for each in LANGUAGES for key, text in messages(each).items()
    }
    assert {key: variables(key, text) for key, text in messages(language).items()} == everything


def test_every_message_that_the_code_names_exists():
    named = re.findall(
        r"""(?:\bt|Declined|\.tell|\.notice)\(\s*["']([a-z][\w-]*)["']""", source_text()
    )
    assert len(named) > 100
    assert set(named) <= messages("en").keys()


def test_every_message_for_the_host_exists():
    source = source_text() + "".join(
        path.read_text("utf-8") for path in files("storage").glob("*.py")
    )
    named = re.findall(
        r"""(?:HostError\(|_Wrong\(|(?<!\.)\bsay\(|help=)\s*["']([a-z][\w-]*)["']""", source
    )
    named += [f"db-{key}" for key in re.findall(r'UnusableDatabase\(\s*"([\w-]+)"', source)]
    assert len(named) > 70
    assert {f"host-{key}" for key in named} <= messages("en").keys()


def test_every_reason_for_a_refusal_has_words():
    assert {f"refused-{reason}" for reason in Reason} <= messages("en").keys()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name.upper(), name) for name in RULE_SETS),
        ("保皇", "baohuang"),
        ("山东 保皇", "baohuang"),
        ("打鬼子", "guizi"),
        ("皇", None),
    ],
)
def test_a_rule_set_is_found_by_either_name(typed, name):
    assert find_rule_set(typed) == name
