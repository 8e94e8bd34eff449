"""The real page in Chromium, fed states by hand: it has a made-up socket and Telegram client."""

import json
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from playwright.sync_api import sync_playwright

from bot.web.assets import Assets
from tests.support.browser import chromium_path
from tests.support.process import PATIENCE

ADDRESS = "http://127.0.0.1:8090/"  # never reached: each request is answered in the browser
SIZES = (360, 640), (390, 844), (844, 390), (640, 360)
SCRIPTS = [Path(__file__).with_name(name) for name in ("stage.js", "faults.js")]


class Script:
    """Steps for a page that has `stage.js`, which is `stage` to them."""

    steps = ""

    def do(self, step):
        self.steps += f"{step};"

    def show(self, *messages):
        """Starts from nothing, and then has the server send these."""
        self.do(f"await stage.show({json.dumps(messages)})")

    def send(self, *messages):
        self.do(f"{json.dumps(messages)}.forEach(stage.receive)")

    def wait(self, milliseconds):
        """The page's timers run only on this clock."""
        self.do(f"await stage.wait({milliseconds})")

    def click(self, *selectors):
        """Clicks each, after a pause. A bare word is a `data-action`."""
        self.do(f"await stage.click({json.dumps(selectors)})")


class Stage(Script):
    """A page that takes each step at once."""

    def __init__(self, browser, **how):
        self.assets, self.problems, self.missing = Assets(ADDRESS, "en"), [], set()
        self.pages_served = 0
        self.page = page = browser.new_page(has_touch=True, **how)
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", self.problems.append)
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        for script in SCRIPTS:
            page.add_init_script(path=script)
        page.route("**/*", self._serve)
        self.run = page.evaluate

    def address(self, user=1):
        data = urlencode({"user": json.dumps({"id": user}), "hash": "0"})
        fragment = {"tgWebAppData": data, "tgWebAppVersion": "9.0"}
        return f"{ADDRESS}#{urlencode(fragment, quote_via=quote)}"

    def load(self, user=1):
        self.page.goto("about:blank")
        self.page.goto(self.address(user))

    def resize(self, size, font=100):
        """Android's font scale enlarges all text and nothing else, as the root's size does here."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.run("font => stage.settle(font)", font)

    def do(self, step):
        self.run(f"async () => {{ {step} }}")

    def perform(self, script):
        """Runs the steps without painting between them, and returns what they have `found`."""
        return self.run(f"async () => {{ const found = []; {script.steps}; return found }}")

    def tap(self, *selectors, pause=500):
        """Touches each where it stands, after a pause."""
        for each in selectors:
            self.wait(pause)
            self.page.touchscreen.tap(*self.middle_of(each))

    def middle_of(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def box(self, selector):
        return self.run("s => stage.find(s).getBoundingClientRect().toJSON()", selector)

    def text(self, selector):
        """None if there is no such element."""
        return self.run("s => stage.find(s)?.textContent ?? null", selector)

    def requests(self):
        """What the player's taps have sent since this was last asked."""
        return self.run("stage.sent.splice(0).filter(r => !/seen|show|hello|raised/.test(r.type))")

    def client_says(self, event, **data):
        self.run("([e, d]) => Telegram.WebView.receiveEvent(e, d)", [event, data])

    def _serve(self, route):
        name = urlsplit(route.request.url).path.rpartition("/")[2] or "index.html"
        self.pages_served += name == "index.html"
        if name in self.missing:
            return route.fulfill(status=404)
        file = self.assets.files[name]
        return route.fulfill(body=file.plain, headers=file.headers)


@contextmanager
def open_stage(**how):
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_path()) as browser,
    ):
        stage = Stage(browser, **how)
        stage.load()
        yield stage
