"""The engine does what its pages say."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.records import verdict

ROOT = Path(__file__).parents[2]
ENGINE_PAGE = (ROOT / "docs" / "engine.md").read_text(encoding="utf-8")


def example(page, language):
    (code,) = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    return code


@pytest.mark.parametrize(("level", "flags"), [("NORMAL", []), ("EASY", ["-S"])])
def test_the_example_plays_a_deal_and_at_easy_needs_only_the_standard_library(level, flags):
    # -S hides every installed package.
    command = [
        sys.executable,
        *flags,
        "-c",
        example(ENGINE_PAGE, "python").replace("NORMAL", level),
    ]
    printed = subprocess.check_output(command, cwd=ROOT, text=True)
    roles, points = zip(*map(str.split, printed.splitlines()), strict=True)
    assert [*map(engine.Role, roles)].count(engine.Role.COMMONER) in (3, 4)
    assert sum(map(int, points)) == 0


def test_every_public_name_is_on_the_page():
    assert [name for name in engine.__all__ if not re.search(f"`{name}[`(]", ENGINE_PAGE)] == []


@pytest.mark.parametrize("name", ["Deal", "PublicView", "SeatView", "Outcome"])
def test_every_promised_attribute_exists(name):
    section = ENGINE_PAGE.split(f"### `{name}`")[1].split("###")[0]
    first_column = " ".join(re.findall(r"^\|([^|]*)", section, re.MULTILINE))
    promised = set(re.findall(r"`(\w+)`", first_column))
    assert promised
    assert promised <= set(dir(getattr(engine, name)))


def test_the_example_record_gets_the_verdict_printed_under_it():
    page = (ROOT / "docs" / "records.md").read_text(encoding="utf-8")
    deal = engine.from_record(json.loads(example(page, "json")))
    assert f"Its verdict is `{json.dumps(verdict(deal))}`" in page
