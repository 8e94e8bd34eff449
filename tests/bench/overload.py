"""The most tables that this machine holds, and what they get when half as many again come."""

import asyncio

from bot.load import CALM_SAMPLES, Shed
from tests.bench.crowd import Crowd, accepted
from tests.bench.figures import Figure, divide, ms, percentile, progress
from tests.bench.rig import RunFailed, open_rig

AIM, TAIL_SECONDS = 0.5, 5
METHOD = (
    "Tables as in `steady`, of which more play at each step, until the p99 from tap to prompt"
    f" passes {AIM * 1000:.0f} ms twice running; a step lasts half a window."
    " The last number that held plays"
    " on while half as many other groups send `/newgame`, evenly over a window, and play if"
    " admitted; the next window is measured. Last, 1.5 times as many that are already open"
    " all play, so that none can be refused."
)


async def run(options):
    async with open_rig(options) as rig:
        crowd = Crowd(rig, options.most_tables * 3 // 2)
        latecomers = Crowd(rig, options.most_tables // 2, first=len(crowd.tables))
        await crowd.seat_at_mixed_depths(lifted=False, latecomers=latecomers)
        crowd.tables += latecomers.tables
        await _calm_down(rig, crowd)
        held, at_most = await _find_capacity(rig, crowd, options)

        await _calm_down(rig, crowd)
        crowd.play(options.pace, held)
        await rig.run_for(options.warm_up)
        answers = await _offer(latecomers.tables[: held // 2], options)
        _, offered = await _measure(rig, crowd, options.seconds)
        refusals = [seconds for admitted, seconds in answers if not admitted]

        await _calm_down(rig, crowd)
        crowd.play(options.pace, held * 3 // 2)
        await rig.run_for(options.warm_up)
        _, crammed = await _measure(rig, crowd, options.seconds)
        crowd.rest()
        refused = f"{len(refusals):,} refused"
        if refusals:
            refused += f", in a median of {ms(percentile(refusals, 50))}"
        return [
            Figure(f"most tables at a p99 of {AIM * 1000:.0f} ms", f"{held:,}: {at_most}"),
            Figure(
                f"{held // 2:,} more offered",
                f"{len(answers) - len(refusals):,} admitted, {refused}; {offered}",
            ),
            Figure(f"{held * 3 // 2:,} already open, and all playing", crammed),
            rig.faults("overload"),
        ]


async def _find_capacity(rig, crowd, options):
    step, held = max(1, options.most_tables // 16), None
    for count in range(4 * step, options.most_tables + 1, step):
        crowd.play(options.pace, count)
        await rig.run_for(options.warm_up)
        p99, described = await _measure(rig, crowd, options.seconds / 2)
        if p99 <= AIM:
            held = count, described
        elif held is None:
            raise RunFailed(f"{count} tables are too many already; lower --most-tables")
        elif count > held[0] + step:
            return held
    raise RunFailed("all the tables were held; raise --most-tables")


async def _offer(tables, options):
    asking = []
    for table in tables:
        asking.append(asyncio.create_task(table.ask_for_a_table(options.pace)))
        await asyncio.sleep(options.seconds / len(tables))
    return await asyncio.gather(*asking)


async def _measure(rig, crowd, seconds):
    window = await rig.measure("the tables in play", seconds)
    await rig.run_for(TAIL_SECONDS)
    waits, taps, moves = crowd.prompt_waits(window), crowd.taps(window), crowd.moves(window)
    p99 = percentile(waits, 99)
    described = (
        f"median {ms(percentile(waits, 50))}, p99 {ms(p99)},"
        f" {len(taps) - sum(map(accepted, taps))} of {len(taps):,} taps refused or unanswered;"
        f" a move takes {divide(window.calls.total(), moves):.1f} calls and"
        f" {divide(window.bot_cpu, moves) * 1000:.1f} ms of CPU ({window.cpu_shares})"
    )
    progress(f"  {len(taps) / seconds:.0f} taps/s: {described}")
    return p99, described


async def _calm_down(rig, crowd):
    crowd.rest()
    await rig.run_for(CALM_SAMPLES * len(Shed))
    await rig.quiet()
