"""Has an installed `minghuang` host a deal against the stand-in, and export and replay it."""

import asyncio
import json
import os
import subprocess
import sys

from bot.standin import NO_FLOOD_LIMITS, StandIn


async def host_a_deal(command: str) -> None:
    async with StandIn(flood=NO_FLOOD_LIMITS) as telegram, asyncio.timeout(120):
        person = telegram.add_person("Ann", "en")
        scored = asyncio.Event()
        person.chat.listen(lambda _, message: "🏆" in message.text and scored.set())
        os.environ.update(BOT_TOKEN=telegram.token, BOT_API_URL=telegram.url, MOVE_DELAY="0")
        bot = await asyncio.create_subprocess_exec(command, "run")
        try:
            person.say(person.chat, "/practice")
            person.say(person.chat, "/auto")
            await scored.wait()
        finally:
            bot.terminate()
        assert await bot.wait() == 0


if __name__ == "__main__":
    minghuang = sys.argv[1]
    os.environ["DATABASE_PATH"] = "minghuang.db"
    asyncio.run(host_a_deal(minghuang))
    record = subprocess.check_output([minghuang, "export"])
    verdict = subprocess.check_output([minghuang, "replay"], input=record)
    assert json.loads(verdict)["scores"] == json.loads(record)["scores"]
    print("the installed wheel hosted, exported and replayed a deal")
