"""Users' names made safe to show: short, inert and distinct."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import regex

from bot.wording.translator import Translator

NAME_WIDTH = 16
NAME_UNITS = 24  # one character can be many code points
TITLE_WIDTH = 32
# The bot's own marks, with which a name could pose as a role or as another seat.
_MARKS = regex.compile(r"[👑🛡🤖⏳✊▶⚠💬①-⑳]\ufe0f?")
_UNSEEN = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\u2800]--[\u200d\ufe0f]]"
)
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}]")
# Telegram would turn these into commands, mentions, tags and links.
_INERT = str.maketrans({"/": "∕", "@": "＠", "#": "＃", "$": "＄"})
_DOMAIN_DOT = regex.compile(r"(?<=\w)\.(?=\w)")


@lru_cache(maxsize=8192)
def width(text: str) -> int:
    """Estimates the columns that the text takes, with two for a Chinese character or an emoji."""
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


@lru_cache(maxsize=8192)
def shown(raw: str, columns: int = NAME_WIDTH) -> str:
    """Returns the name clipped and made inert, or nothing if none of it can be seen."""
    text = " ".join(_UNSEEN.sub("", _MARKS.sub("", " ".join(raw.split()))).split())
    kept, used = "", 0
    for character in regex.findall(r"\X", _DOMAIN_DOT.sub("․", text.translate(_INERT))):
        used += width(character[0])
        units = len((kept + character).encode("utf-16-le")) // 2
        if used > columns or units > columns * NAME_UNITS // NAME_WIDTH:
            kept = kept and kept.rstrip() + "…"
            break
        kept += character
    if not _VISIBLE.search(kept):
        return ""
    if _RIGHT_TO_LEFT.search(kept):
        kept = f"\u200e\u2068{kept}\u2069\u200e"
    return kept


def title(t: Translator, group_title: str) -> str:
    """Returns a group's title, made safe to show."""
    return shown(group_title, TITLE_WIDTH) or t("nameless-group")


def labels(t: Translator, names: Mapping[int, str]) -> dict[int, str]:
    """Returns each person's name to show, numbering look-alikes in an order that never changes."""
    found = {person: shown(names[person]) or t("nameless") for person in sorted(names)}
    looks = {person: _look(label) for person, label in found.items()}
    if len({*looks.values()}) < len(looks):
        alike, seen = Counter(looks.values()), Counter[str]()
        for person, look in looks.items():
            if alike[look] > 1:
                found[person] += chr(ord("①") + seen[look]) if seen[look] < 20 else f"({person})"
                seen[look] += 1
    return found


def look_of(raw: str) -> str:
    """Returns a key that is the same for names that a reader could not tell apart."""
    return _look(shown(raw))


@lru_cache(maxsize=8192)
def _look(label: str) -> str:
    return regex.sub(r"[\u200d\ufe0f]", "", unicodedata.normalize("NFKC", label).casefold())
