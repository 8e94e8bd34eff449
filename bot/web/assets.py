"""Serving the page: compressed once, cached by version, and allowed to load nothing else."""

import base64
import gzip
import hashlib
import html
import re
from importlib.resources import files
from typing import NamedTuple

import orjson
from aiohttp import web
from yarl import URL

from bot.settings import is_loopback
from bot.tables import LONGEST_TYPED, Phrase
from bot.wording.plays import notation
from bot.wording.rules import families
from bot.wording.terms import rules_name
from bot.wording.translator import LANGUAGES, Translator, translator

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_INDEX = "index.html"
_TYPES_ONLY = "messages.js", "types.js"  # for the type checker


class _File(NamedTuple):
    plain: bytes
    packed: bytes
    headers: dict[str, str]


class Assets:
    """The page's files, ready to serve under a version that is a hash of them."""

    def __init__(self, web_url: str, default_language: str) -> None:
        sources = {
            source.name: source.read_bytes()
            for source in sorted(files("bot.web").joinpath("page").iterdir(), key=str)
            if source.name.rpartition(".")[2] in _TYPES and source.name not in _TYPES_ONLY
        }
        words = orjson.dumps({each: _words(translator(each)) for each in LANGUAGES})
        self.version = hashlib.sha256(b"".join([words, *sources.values()])).hexdigest()[:12]
        # A proxy may or may not strip the public path, so the page names it in full.
        base = f"{URL(web_url).path.rstrip('/')}/v/{self.version}"
        # Named up front, the modules load side by side and not one import after another.
        preloads = [
            f'<link rel="modulepreload" href="{base}/{n}">' for n in sources if n.endswith(".js")
        ]
        for slot, value in (
            (b"<!-- modules -->", "".join(preloads).encode()),
            (b"%BASE%", base.encode()),
            (b"%VERSION%", self.version.encode()),
            (b"%LANGUAGE%", default_language.encode()),
            (b"<!-- fallback -->", _fallback(default_language).encode()),
            (b"%WORDS%", words.replace(b"<", b"\\u003c")),
        ):
            sources[_INDEX] = sources[_INDEX].replace(slot, value)
        self.files = {
            name: _File(body, gzip.compress(body, mtime=0), _headers(name, body, web_url))
            for name, body in sources.items()
        }

    async def index(self, request: web.Request) -> web.Response:
        """Serves the page itself."""
        return self._respond(request, _INDEX)

    async def file(self, request: web.Request) -> web.Response:
        """Serves a script, style or image of the current version, or else a 404."""
        version, name = request.match_info["version"], request.match_info["name"]
        if version != self.version or name == _INDEX or name not in self.files:
            raise web.HTTPNotFound
        return self._respond(request, name)

    def _respond(self, request: web.Request, name: str) -> web.Response:
        plain, packed, headers = self.files[name]
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=packed, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=plain, headers=headers)


def _fallback(first: str) -> str:
    """Says in every language that the chat still works, for a page whose scripts do not."""
    languages = sorted(LANGUAGES, key=lambda each: each != first)
    return "".join(
        f'<p lang="{each}">{html.escape(translator(each)("cannot-run"))}</p>' for each in languages
    )


def _words(t: Translator) -> dict[str, object]:
    def rule_set(name: str) -> dict[str, str]:
        return {"id": name, "name": rules_name(t, name), "summary": t(f"ruleset-{name}-summary")}

    games = [
        {"name": t(f"game-{game}"), "ruleSets": [*map(rule_set, names)]}
        for game, names in families().items()
    ]
    phrases = {phrase.value: t(f"phrase-{phrase}") for phrase in Phrase}
    return {
        "templates": t.page_templates(),
        "games": games,
        "phrases": phrases,
        "notation": notation(t),
        "longestTyped": LONGEST_TYPED,
    }


def _headers(name: str, body: bytes, web_url: str) -> dict[str, str]:
    return {
        "Content-Type": f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8",
        "Cache-Control": "no-cache" if name == _INDEX else "public, max-age=31536000, immutable",
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        **({"Content-Security-Policy": _policy(body, web_url)} if name == _INDEX else {}),
    }


def _policy(page: bytes, web_url: str) -> str:
    # The one inline script must run even when no file can be fetched.
    (inline,) = re.findall(rb"<script>(.*?)</script>", page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(inline).digest()).decode()
    # Older Safari does not count a socket as 'self'.
    socket = str(URL(web_url).origin()).replace("http", "ws", 1)
    demo = " http://127.0.0.1:* http://localhost:*" if is_loopback(web_url) else ""
    return (
        f"default-src 'none'; script-src 'self' 'sha256-{digest}'; style-src 'self';"
        " img-src 'self' data:;"
        f" connect-src 'self' {socket}; base-uri 'none'; form-action 'none';"
        f" frame-ancestors https://web.telegram.org https://*.telegram.org{demo}"
    )
