"""Memory as deals finish, and tables close and open."""

from statistics import linear_regression, median

from bot.chat.intake.dispatcher import REMEMBERED_UPDATES
from storage.database import read_database
from tests.bench.crowd import LONG_TURNS, Crowd
from tests.bench.figures import Figure, progress
from tests.bench.rig import open_rig

DEALS_A_SITTING = 2
GROUP_BUDGET = 30  # writes a minute; with none, editing would take most of the run
SAMPLES = 100
METHOD = (
    f"Easy computers take the seats that people do not, nobody pauses, groups get {GROUP_BUDGET}"
    f" writes a minute, and each table is closed and opened again after {DEALS_A_SITTING} deals."
    f" The bot's cache of {REMEMBERED_UPDATES:,} updates is filled first, and the first half of"
    " the deals warms the rest. Growth is the rise of a line fitted to the second half."
)


async def run(options):
    async with open_rig(options) as rig:
        crowd = Crowd(rig, options.memory_tables, options.memory_people)
        for table in crowd.tables:
            table.deals_a_sitting = DEALS_A_SITTING
        await rig.start_bot(lifted=True, GROUP_WRITES_PER_MINUTE=str(GROUP_BUDGET))
        await _fill_update_cache(rig, crowd)
        await crowd.set_up(level="easy", **LONG_TURNS)
        rig.begin(f"memory over {options.deals:,} deals")
        crowd.play()
        deals, sizes = [], []
        for sample in range(1, SAMPLES + 1):
            due = options.deals * sample / SAMPLES
            await rig.until(lambda due=due: crowd.deals >= due, "deals to finish", 600)
            deals.append(due)
            sizes.append(rig.megabytes())
            if sample % 10 == 0:
                progress(f"  {crowd.deals:,} deals: {sizes[-1]:.1f} MB")
        crowd.rest()
        async with read_database(rig.database) as reader:
            (finished,) = await reader.row("SELECT count(finished_at) FROM deals")
            (retired,) = await reader.row("SELECT count(*) FROM tables WHERE NOT live")
        faults = rig.faults("memory")
    half, tenth = SAMPLES // 2, SAMPLES // 10
    growth = linear_regression(deals[half:], sizes[half:]).slope * options.deals / 2
    tenths = ", ".join(f"{median(sizes[n : n + tenth]):.1f}" for n in range(0, SAMPLES, tenth))
    return [
        Figure(
            f"RSS in each tenth of {finished:,} deals, at {options.memory_tables} tables with"
            f" {options.memory_people} of 5 seats taken by people, {retired:,} tables closed",
            f"{tenths} MB",
        ),
        Figure(
            "memory growth over the second half of those deals",
            f"{growth:+.1f} MB",
        ),
        faults,
    ]


async def _fill_update_cache(rig, crowd):
    """With commands meant for some other bot, which are remembered and get no answer."""
    updates = rig.telegram.updates
    while updates.confirmed_count < REMEMBERED_UPDATES:
        for table in crowd.tables * 10:
            table.people[0].say(table.group, "/weather")
        await rig.until(lambda: not len(updates), "the updates to be taken")
