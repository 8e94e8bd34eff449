"""Trains one game's computer players from nothing: `python -m bot.training GAME`.

First the tricks are learned by self-play; then, from that play, what a seat's moves tell of its
hand; and last the choices before the tricks. A run that is stopped goes on from its last save,
and ends with the same weights as one that was not.
"""

import csv
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from time import process_time

import click
from tqdm import tqdm

from bot.training.curve import margin_over_steady
from bot.training.dealing import rule_sets
from bot.training.export import save_weights
from bot.training.habits import learn_habits
from bot.training.learner import Learner
from bot.training.openings import Openings
from bot.training.tricks import TABLES, SelfPlay
from engine import RULE_SETS

RATE = 0.002
CURIOSITY, LAST_CURIOSITY = 0.03, 0.006  # with much less at first, the policy stops exploring
WARM_UP_STEPS, STEPS_BETWEEN_SAVES = 10, 100
POINTS_ON_A_CURVE, DEALS_FOR_A_POINT = 20, 600

Figures = dict[str, float]


@dataclass
class Run:
    """Everything that a run has come to, which is saved whole."""

    command: str
    play: SelfPlay
    openings: Openings
    rng: Random
    steps_done: dict[str, int] = field(default_factory=dict)
    cpu_seconds: float = 0
    curve: list[tuple[str, int, int, str, float]] = field(default_factory=list)


@click.command()
@click.argument("game", type=click.Choice(sorted({rules.GAME for rules in RULE_SETS.values()})))
@click.option("--steps", type=click.IntRange(1), default=6000, help="for the tricks")
@click.option("--habit-steps", type=click.IntRange(1), default=600)
@click.option("--opening-steps", type=click.IntRange(1), default=200)
@click.option("--tables", type=click.IntRange(16), default=TABLES, help="deals played at once")
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--folder", type=click.Path(file_okay=False, path_type=Path), default="training")
def train(game: str, folder: Path, **settings: int) -> None:
    """Writes GAME.npz, the weights, and GAME.csv, the curve, into the folder."""
    flags = (f"--{name.replace('_', '-')} {value}" for name, value in sorted(settings.items()))
    command = f"python -m bot.training {game} {' '.join(flags)}"
    folder.mkdir(parents=True, exist_ok=True)
    saved, seed, tables = folder / f"{game}.pickle", settings["seed"], settings["tables"]
    if saved.exists():
        run: Run = pickle.loads(saved.read_bytes())
        if run.command != command:
            sys.exit(f"{saved} is a run of `{run.command}`; delete it to start another")
    else:
        learner = Learner(seed)
        play, openings = SelfPlay(game, seed, learner, tables), Openings(game, learner)
        run = Run(command, play, openings, Random(f"training {seed}"))
    play = run.play

    def tricks(rate: float, share: float) -> Figures:
        play.learn(rate, LAST_CURIOSITY + (CURIOSITY - LAST_CURIOSITY) * share)
        return {"deals": play.deals_played, "choices": play.choices_made, "entropy": play.entropy}

    def margins() -> Figures:
        deals = DEALS_FOR_A_POINT * tables // TABLES
        return {r.name: margin_over_steady(play.learner, r, deals) for r in rule_sets(game)}

    def habits(rate: float, _: float) -> Figures:
        return {"nats": learn_habits(play, rate, run.rng)}

    def opening(rate: float, _: float) -> Figures:
        return {"error": run.openings.learn(rate, run.rng, tables // 3)}

    _stage(run, saved, settings["steps"], tricks, margins)
    _stage(run, saved, settings["habit_steps"], habits)
    _stage(run, saved, settings["opening_steps"], opening)
    save_weights(play.learner.layers, command, saved.with_suffix(".npz"))


def _stage(
    run: Run,
    saved: Path,
    steps: int,
    learn: Callable[[float, float], Figures],
    measure: Callable[[], Figures] = dict,
) -> None:
    """Takes a stage's remaining steps, at a rate that holds for half of them and then falls."""
    name = learn.__name__
    done = run.steps_done.get(name, 0)
    for step in tqdm(range(done + 1, steps + 1), name, steps, initial=done, unit="step"):
        began, share = process_time(), min(1, 2 * (1 - (step - 1) / steps))
        figures = learn(RATE * min(share, step / WARM_UP_STEPS), share)
        run.cpu_seconds += process_time() - began
        run.steps_done[name] = step
        if step % -(-steps // POINTS_ON_A_CURVE) == 0 or step == steps:
            at = name, step, round(run.cpu_seconds)
            run.curve += [(*at, key, round(n, 4)) for key, n in (figures | measure()).items()]
        if step % STEPS_BETWEEN_SAVES == 0 or step == steps:
            _save(run, saved)


def _save(run: Run, saved: Path) -> None:
    with saved.with_suffix(".csv").open("w", newline="") as file:
        rows = [("stage", "step", "cpu_seconds", "measure", "value"), *run.curve]
        csv.writer(file, lineterminator="\n").writerows(rows)
    run.play.learner.new_tape()
    partial = saved.with_suffix(".partial")
    partial.write_bytes(pickle.dumps(run))
    partial.replace(saved)


if __name__ == "__main__":
    train()
