"""The weights, and the command that writes them."""

import json
from dataclasses import fields
from pathlib import Path
from random import Random

import numpy as np
import pytest

from bot.arena import fitting, tune
from bot.arena.match import fresh_deal, player, states
from engine import RULE_SETS, Phase, seat_view
from engine.players import tuned
from engine.players.situation import Reading
from engine.players.stances import Stance, hand_terms
from engine.players.suspicion import Clues
from engine.players.traits import Describer


@pytest.mark.parametrize("rules", ["minghuang", "weifang"])
def test_the_weights_fit_what_they_weigh_and_one_command_made_them(rules):
    rules, rng = RULE_SETS[rules], Random(0)
    played = states(fresh_deal(rules, rng), [player("steady")] * 5, rng)
    view = seat_view(next(deal for deal in played if deal.phase is Phase.TRICKS), 0)
    reading, weights = Reading(view), tuned.stored_weights(rules.GAME)
    situation, traits = len(reading.situation()), len(Describer(reading).traits(()).values)
    widths = [{*map(len, rows)} for rows in tuned.tuning_for(rules).judgement]
    assert widths == [{situation}, {traits}, {situation}]
    assert [*weights["suspicion"]] == [clue.name for clue in fields(Clues)]
    assert len(weights["stances"][Stance.EMPEROR]) == len(hand_terms(rules, view.hand))
    (command,) = weights["commands"]
    makefile = (Path(__file__).parents[2] / "Makefile").read_text(encoding="utf-8")
    assert ("--afresh" in command, command in makefile) == (True, True)


def test_a_seed_gives_the_same_weights_whatever_was_there_before(tmp_path, monkeypatch):
    monkeypatch.setattr(tuned, "FOLDER", tmp_path)
    monkeypatch.setattr(tuned, "TUNINGS", {**tuned.TUNINGS})
    monkeypatch.setattr(tune, "_DEALS_A_GENERATION", 1)
    monkeypatch.setattr("engine.players.normal.PLAYOUT_CARDS", 0)
    written = []
    for seed in "121":
        flags = f"--afresh --generations 1 --deals 1 1 --seed {seed} --workers 1"
        tune.main(["qiqihar", *flags.split()])
        written.append(json.loads((tmp_path / "qiqihar.json").read_text())["judgement"])
    assert written[0] == written[2] != written[1]


def test_the_order_in_which_a_product_adds_its_terms_changes_no_digit():
    draws = np.random.default_rng(0)
    left, right = draws.normal(0, 5, (40, 1280)), draws.normal(0, 5, (1280, 32))
    order = draws.permutation(len(right))
    product = fitting._product(left, right)
    assert (product == fitting._product(left[:, order], right[order])).all()
    assert np.allclose(product, left @ right, atol=0.01)
