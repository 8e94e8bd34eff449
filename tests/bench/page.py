"""The card table's page: what a first load fetches, and how long a state takes to draw."""

import asyncio
import json
from statistics import median

from bot.wording.translator import LANGUAGES
from tests.bench.figures import Figure, percentile
from tests.support.deals import opened
from tests.web import scenes
from tests.web.stage import SIZES, open_stage

SLOWDOWN = 4
METHOD = (
    "The page's files as served, with gzip. Chromium, with its CPU slowed four times, is handed"
    " each state of a whole deal at the start of a frame, with photos, motion and sound. Drawing"
    " is the script, style and layout that follow the socket's message. The whole frame adds"
    " painting and handing over to the compositor, which has no GPU here."
)
DRAW_EACH = """async (states) => {
  const [times, channel] = [[], new MessageChannel()];
  for (const state of JSON.parse(states)) {
    await stage.wait(1000);
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
    const began = stage.realNow();
    stage.receive(state);
    document.body.getBoundingClientRect();
    const drawn = stage.realNow() - began;
    await new Promise((done) => {
      channel.port1.onmessage = done;
      channel.port2.postMessage(0);
    });
    times.push([drawn, stage.realNow() - began]);
  }
  return times;
}"""


async def run(options):
    return await asyncio.to_thread(measure)


def measure():
    with open_stage(device_scale_factor=2) as stage:
        size = sum(len(file.packed) for file in stage.assets.files.values())
        figures = [Figure("the page's first load, compressed", f"{size / 1000:.0f} KB")]
        stage.do("window.AudioContext = stage.RealAudio")
        stage.page.keyboard.press("a")
        browser = stage.page.context.new_cdp_session(stage.page)
        for rules, screen in ("minghuang", SIZES[1]), ("qingdao", SIZES[2]):
            deals = scenes.played_out(opened(scenes.dealt(rules, {})))
            first, *states = [scenes.state(deal, language=LANGUAGES[0]) for deal in deals]
            stage.resize(screen)
            stage.show(first, *map(scenes.photo, scenes.EVERYONE))
            browser.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            drawn, frames = zip(*stage.run(DRAW_EACH, json.dumps(states)), strict=True)
            browser.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            where = f"`{rules}` at {screen[0]} × {screen[1]}: median, p95"
            for what, times in ("drawing a state", drawn), ("its whole frame", frames):
                shown = f"{median(times):.1f} ms, {percentile(times, 95):.1f} ms"
                figures.append(Figure(f"{what}, {where}", shown))
    return figures
