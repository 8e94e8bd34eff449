"""Has an installed `minghuang` host a deal of each rule set, and export and replay them."""

import asyncio
import json
import os
import subprocess
import sys

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from engine import RULE_SETS


async def host_a_deal(telegram: StandIn, rules: str) -> None:
    person = telegram.add_person("Ann", "en")
    group, scored = telegram.add_group(rules, [person]), asyncio.Event()
    group.listen(lambda _, message: "🏆" in message.text and scored.set())
    person.say(person.chat, "/start")
    for command in (f"/newgame {rules}", "/fill", "/auto"):
        person.say(group, command)
    await scored.wait()


async def host_deals(command: str) -> None:
    async with StandIn(flood=NO_FLOOD_LIMITS) as telegram, asyncio.timeout(120):
        os.environ.update(
            BOT_TOKEN=telegram.token,
            BOT_API_URL=telegram.url,
            MOVE_DELAY="0",
            GROUP_WRITES_PER_MINUTE="600",
        )
        bot = await asyncio.create_subprocess_exec(command, "run")
        try:
            await asyncio.gather(*(host_a_deal(telegram, rules) for rules in RULE_SETS))
        finally:
            bot.terminate()
        assert await bot.wait() == 0


def field(name: str, lines: bytes) -> list[object]:
    return [json.loads(line)[name] for line in lines.splitlines()]


if __name__ == "__main__":
    minghuang = sys.argv[1]
    os.environ["DATABASE_PATH"] = "minghuang.db"
    asyncio.run(host_deals(minghuang))
    records = subprocess.check_output([minghuang, "export"])
    verdicts = subprocess.check_output([minghuang, "replay"], input=records)
    assert set(field("rules", records)) == set(RULE_SETS)
    assert field("scores", verdicts) == field("scores", records)
    print("the installed wheel hosted, exported and replayed a deal of each rule set")
