"""Has an installed `minghuang` host a short match of each rule set, and use their records."""

import asyncio
import json
import os
import subprocess
import sys

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from engine import RULE_SETS


async def host_a_match(telegram: StandIn, rules: str) -> None:
    person = telegram.add_person("Ann", "en")
    group, scored = telegram.add_group(rules, [person]), asyncio.Event()
    group.listen(lambda _, message: "a match of 1 deal" in message.text and scored.set())
    person.say(person.chat, "/start")
    for command in (f"/newgame {rules} 1", "/fill", "/auto"):
        person.say(group, command)
    await scored.wait()


async def start_the_daily_deals(telegram: StandIn) -> None:
    person = telegram.add_person("Bo", "en")
    group, dealt = telegram.add_group("daily", [person]), asyncio.Event()
    person.chat.listen(lambda _, message: message.protected and dealt.set())
    for chat, command in ((person.chat, "/start"), (group, "/daily"), (person.chat, "/daily")):
        person.say(chat, command)
    await dealt.wait()


async def host_deals(command: str) -> None:
    async with StandIn(flood=NO_FLOOD_LIMITS) as telegram, asyncio.timeout(120):
        os.environ.update(
            BOT_TOKEN=telegram.token,
            BOT_API_URL=telegram.url,
            DEFAULT_LANGUAGE="en",
            MOVE_DELAY="0",
            GROUP_WRITES_PER_MINUTE="600",
        )
        bot = await asyncio.create_subprocess_exec(command, "run")
        try:
            await start_the_daily_deals(telegram)
            await asyncio.gather(*(host_a_match(telegram, rules) for rules in RULE_SETS))
        finally:
            bot.terminate()
        assert await bot.wait() == 0


def field(name: str, lines: bytes) -> list[object]:
    return [json.loads(line)[name] for line in lines.splitlines()]


if __name__ == "__main__":
    minghuang = sys.argv[1]
    os.environ["DATABASE_PATH"] = "minghuang.db"
    asyncio.run(host_deals(minghuang))
    subprocess.check_call([minghuang, "backup", "copy.db"])
    subprocess.check_call([minghuang, "restore", "copy.db"])
    records = subprocess.check_output([minghuang, "export"])
    verdicts = subprocess.check_output([minghuang, "replay"], input=records)
    assert set(field("rules", records)) == set(RULE_SETS)
    assert field("scores", verdicts) == field("scores", records)
    review = subprocess.check_output(
        [minghuang, "review", "--seat", "0"], input=records.splitlines()[0]
    )
    assert len(field("mistakes", review)) == 1
    print("the installed wheel hosted, restored, exported, replayed and reviewed its deals")
