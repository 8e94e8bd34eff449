"""The training program, on a tiny scale, and the arithmetic that it hands to the players."""

import subprocess
import sys
from hashlib import sha256
from random import Random

import numpy as np
import pytest

from bot.arena.match import fresh_deal, player, states
from bot.training import __main__ as program
from bot.training.company import EASY, ERRING, NETWORK, STEADY, habits
from bot.training.dealing import simulated
from bot.training.export import save_weights, sums_exactly
from bot.training.learner import Learner
from bot.training.openings import _company, _Question
from bot.training.tricks import SelfPlay
from engine import RULE_SETS, Level, Phase, daily, legal_moves, seat_view
from engine.cards import ranks_of
from engine.players import playouts
from engine.players.network import WEIGHT_STEPS, Network, network_for
from engine.players.simple import easy_move, steady_move
from engine.simulator.options import options_in
from tests.engine.sheet import dealt
from tests.players.positions import due_view, unfinished

GAMES = {"qiqihar": "huapai", "shandong": "weifang"}
TINY = "shandong --tables 16 --steps 2 --habit-steps 2 --opening-steps 1 --folder"


def in_tricks(variant):
    return [deal for deal in unfinished(variant, 1) if deal.phase is Phase.TRICKS]


@pytest.fixture
def train(monkeypatch, tmp_path):
    monkeypatch.setattr(program, "STEPS_BETWEEN_SAVES", 1)
    monkeypatch.setattr(program, "margin_over_steady", lambda *_: 0.5)

    def run(folder, *flags):
        program.train.main([*TINY.split(), str(tmp_path / folder), *flags], standalone_mode=False)
        with np.load(tmp_path / folder / "shandong.npz") as saved:
            return {name: saved[name].tolist() for name in saved.files}

    return run


def test_a_run_that_is_stopped_goes_on_to_the_same_weights(train, monkeypatch, tmp_path):
    whole, save = train("whole"), program._save

    def save_and_stop(*given):
        save(*given)
        sys.exit("stopped")

    monkeypatch.setattr(program, "_save", save_and_stop)
    for _ in range(5):
        with pytest.raises(SystemExit, match="stopped"):
            train("stopped")
    assert train("stopped") == whole
    assert whole.keys() == {"command", *network_for("shandong").layers}
    assert "--seed 1 --steps 2" in whole["command"]
    assert ",weihai,0.5" in (tmp_path / "stopped" / "shandong.csv").read_text()
    with pytest.raises(SystemExit, match="delete it to start another"):
        train("stopped", "--seed", "2")


def test_the_gradients_are_the_slopes_of_the_losses():
    learner = Learner(1)
    play = SelfPlay("qiqihar", 1, learner, 16)
    deals = play.after(5)
    options, gains = options_in(deals), np.linspace(-1, 1, 16, dtype=np.float32)
    tape, values = learner.new_tape(), learner.value(deals)
    made = play._choose(np.arange(16), deals, options)
    made.guard_slopes *= 0
    play._teach_critic(tape, values - gains)
    play._teach_policy(tape, made, gains, curiosity=0)

    def loss():
        odds = np.exp(learner.policy(deals, options)[0].astype(float))
        chances = odds / np.add.reduceat(odds, options.starts)[options.deal]
        errors = learner.value(deals) - gains
        return chances @ made.charges - gains @ np.log(chances[made.picked]) + errors @ errors / 2

    for name in learner.layers.keys() - {"guard"}:
        weights, size = learner.layers[name], np.linalg.norm(learner._gradients[name])
        nudge = learner._gradients[name] / size / 2000
        learner.layers[name] = weights + nudge
        above = loss()
        learner.layers[name] = weights - nudge
        assert (above - loss()) * 1000 == pytest.approx(size, rel=0.05), name
        learner.layers[name] = weights


@pytest.mark.parametrize("variant", ["minghuang", "baohuang"])
def test_the_plain_partners_of_training_mostly_play_as_steady_and_easy(variant):
    deals = simulated(states := in_tricks(variant))
    options = options_in(deals)
    for habit in (steady_move, easy_move):
        values = habits(deals, options, np.full(len(deals), habit is easy_move))
        plays = options.plays.take(options.best(values)).ranks(RULE_SETS[variant])
        same = [ranks_of(habit(due_view(d)).cards) == p for d, p in zip(states, plays, strict=True)]
        assert np.mean(same) > 0.9


def test_only_the_choice_of_a_solo_or_a_partner_is_valued_among_other_players():
    def styles(deal, seat):
        view = seat_view(deal, seat)
        asked = [_Question(None, view, legal_moves(view), 0)] * 200
        own, *others = _company(asked, np.random.default_rng(0))
        return {*own}, {*np.ravel(others)}

    both_hearts, equals = dealt("minghuang", {0: "H3 H4"}), ({NETWORK}, {NETWORK})
    assert styles(both_hearts, 0) == ({NETWORK}, {NETWORK, STEADY, EASY, ERRING})
    assert styles(dealt("minghuang", {1: "H4"}), 1) == equals
    assert styles(dealt("weihai"), 2) == styles(dealt("qingdao"), 0) == equals


def test_a_playout_is_the_same_however_few_options_are_taken_at_once(monkeypatch):
    deals, network = simulated(in_tricks("weifang")), network_for("shandong")
    together = playouts.best_plays(network, deals).data
    monkeypatch.setattr(playouts, "_MOST_OPTIONS", 30)
    assert (playouts.best_plays(network, deals).data == together).all()


@pytest.mark.parametrize("game", GAMES)
def test_the_networks_sums_are_exact_so_no_machine_adds_them_otherwise(game):
    network = network_for(game)
    assert all(sums_exactly(layer * WEIGHT_STEPS) for layer in network.layers.values())
    wider = Network({name: layer.astype(np.float64) for name, layer in network.layers.items()})
    wider.settled = lambda outputs, least: np.rint(outputs.clip(least, 16) * 64) / 64
    deals = simulated(in_tricks(GAMES[game]))
    for outputs in (lambda n: n.policy(deals, options_in(deals))[0], lambda n: n.value(deals)):
        assert (outputs(network) == outputs(wider)).all()


def test_weights_too_large_for_exact_sums_are_not_saved(tmp_path):
    with pytest.raises(ValueError, match="policy1"):
        save_weights({"policy1": np.ones((200, 2))}, "", tmp_path / "weights.npz")


def test_the_daily_deals_edition_is_that_of_these_moves():
    """If this fails after a change to the players, put the new digest in `daily.EDITION`."""
    moves = []
    for name in ("minghuang", "huapai", "weihai", "weifang"):
        rng = Random(1)
        players = [player(Level.HARD, 20), *[player(Level.NORMAL)] * 4]
        *_, deal = states(fresh_deal(RULE_SETS[name], rng), players, rng)
        moves += [
            (move.seat, move.action, *(c.rank.face for c in move.cards)) for move in deal.moves
        ]
    digest = sha256(" ".join(str(part) for move in moves for part in move).encode())
    for game in GAMES:
        for _, layer in sorted(network_for(game).layers.items()):
            digest.update(layer.astype("<f4").tobytes())
    assert digest.hexdigest()[:8] == daily.EDITION


def test_numpy_is_loaded_only_for_a_move_that_needs_it_and_starts_no_threads(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    check = """import sys, psutil, bot.cli.records, bot.tables.computers
print("numpy" in sys.modules)
import numpy
print(psutil.Process().num_threads())"""
    assert subprocess.check_output([sys.executable, "-c", check]).split() == [b"False", b"1"]
