"""Taps handled a second with budgets lifted, by the bot and by a stock application."""

import json
from random import Random
from typing import NamedTuple

from bot.demo.standin import NO_FLOOD_LIMITS
from tests.bench import habits
from tests.bench.crowd import Crowd, accepted
from tests.bench.figures import Figure, progress
from tests.bench.rig import POLL, Window, open_rig

RECORDED_CALLS = 1000
ANSWER = "answerCallbackQuery"
METHOD = (
    "Every table taps as soon as it has a prompt, with automatic passes off. A run starts from"
    " rest, and its clock stops at the last call that its taps cause. On both sides, the taps"
    f" handled are the calls that arrived ({POLL} aside), divided by our calls for each tap. The"
    " baseline sends texts and keyboards drawn from our run."
)


class Burst(NamedTuple):
    tables: int
    window: Window
    taps: int
    calls: int
    failed: int

    def rate(self, calls_a_tap):
        return self.calls / calls_a_tap / self.window.seconds

    def describe(self, calls_a_tap):
        return (
            f"{self.rate(calls_a_tap):.1f} taps/s ({self.calls / self.taps:.2f} calls a tap,"
            f" {self.failed} of {self.calls:,} failed; CPU: {self.window.cpu_shares})"
        )


async def run(options):
    count = options.saturation_tables
    async with open_rig(options, log_calls=True) as rig:
        crowd = Crowd(rig, count)
        await crowd.seat_at_mixed_depths(lifted=True)
        rig.telegram.log.clear()
        ours = await _burst(rig, crowd, "the bot", options.saturation_seconds)
        refused = ours.taps - sum(map(accepted, crowd.taps(ours.window)))
        plan, faults = _plan(rig.telegram.log, ours), rig.faults("saturation")
    each = ours.calls / ours.taps
    progress(f"  {ours.describe(each)}")
    figures = [
        Figure(f"saturation, {count} tables: the bot", ours.describe(each)),
        Figure("saturation: taps refused or unanswered", f"{refused} of {ours.taps:,}"),
        faults,
    ]
    if options.no_baseline:
        return figures
    bursts = [await _baseline(options, plan, count, options.saturation_seconds)]
    for fewer in options.lighter:
        bursts.append(await _baseline(options, plan, fewer, options.saturation_seconds / 2))
    figures += [
        Figure(f"saturation, {burst.tables} tables: the baseline", burst.describe(each))
        for burst in bursts
    ]
    best = max(bursts, key=lambda burst: burst.rate(each))
    for burst, load in ((bursts[0], "under the same load"), (best, "at its best load")):
        ratio = ours.rate(each) / burst.rate(each)
        measure = f"taps a second, against the baseline {load} ({burst.tables} tables)"
        figures.append(Figure(measure, f"{ratio:.1f} ×"))
    return figures


async def _burst(rig, crowd, who, seconds):
    complaints = len(rig.complaints())
    first = rig.begin(f"{who} at {len(crowd.tables)} saturated tables for {seconds:g} s")
    crowd.play()
    await rig.run_for(seconds)
    crowd.rest()
    window = Window(first, await rig.quiet())
    calls = window.calls.total() - window.calls[POLL]
    failed = len(rig.complaints()) - complaints
    return Burst(len(crowd.tables), window, len(crowd.taps(window)), calls, failed)


def _plan(log, ours):
    """A tap costs the baseline its answer, one prompt, and other calls up to our number."""
    prompts, others = [], []
    for call in log:
        if call.method not in (POLL, ANSWER):
            params = call.params
            markup = params.get("reply_markup")
            first = markup["inline_keyboard"][0][0] if markup else {}
            kind = prompts if habits.steps_in(first.get("callback_data", "")) else others
            kind.append((call.method, params["chat_id"] < 0, params.get("text"), markup))
    rng = Random(1)
    return {
        "prompts": rng.sample(prompts, min(len(prompts), RECORDED_CALLS)),
        "others": rng.sample(others, min(len(others), RECORDED_CALLS)),
        "others_a_tap": ours.calls / ours.taps - 2,
    }


async def _baseline(options, plan, count, seconds):
    async with open_rig(options) as rig:
        crowd, seats = Crowd(rig, count), []
        for table in crowd.tables:
            table.deals_a_sitting = None
            people = table.people
            for person, following in zip(people, [*people[1:], people[0]], strict=True):
                seats.append((person.id, table.group.id, following.id))
                person.chat.started = True
        (rig.folder / "plan.json").write_text(json.dumps(plan | {"seats": seats}))
        rig.telegram.flood = NO_FLOOD_LIMITS
        await rig.start(["tests.bench.baseline", "plan.json"], {})
        for table in crowd.tables:
            table.people[0].say(table.people[0].chat, "/start")
        await rig.until(lambda: all(table.parked for table in crowd.tables), "the first prompts")
        burst = await _burst(rig, crowd, "the baseline", seconds)
        rig.faults("the baseline")
        return burst
