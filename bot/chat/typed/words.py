"""Typed text with its differences of form taken out, and the words that the locales list."""

import unicodedata
from functools import cache

from bot.wording.rules import find_rule_set, split_length
from bot.wording.translator import LANGUAGES, translator

LONGEST = 64
SPOKEN_COMMANDS = ("newgame", "join", "next", "scores", "stats", "daily")
_SIMPLIFIED = str.maketrans(
    "對個兩倆張隻過準備託紅塊開來積戰績掛帶順連飛機單雙獨讓確關閉啟搶畫棄濰島東",
    "对个两俩张只过准备托红块开来积战绩挂带顺连飞机单双独让确关闭启抢画弃潍岛东",
    "\ufe0e\ufe0f\u200b",
)


def normalised(text: str) -> str:
    """Folds away case, spaces, full-width forms, traditional characters and a closing mark."""
    folded = unicodedata.normalize("NFKC", text).translate(_SIMPLIFIED).upper()
    return "".join(folded.split()).rstrip("。.!~")


def bare(text: str) -> str:
    """Returns the text normalised and without emoji, other than suits."""
    return "".join(c for c in normalised(text) if c in "♠♥♣♦" or unicodedata.category(c) != "So")


@cache
def words_for(key: str) -> tuple[str, ...]:
    """Returns the words that this message lists in all languages, the longest first."""
    listed = (word for language in LANGUAGES for word in translator(language)(key).split())
    return tuple(sorted(map(normalised, listed), key=len, reverse=True))


def spoken_command(text: str) -> tuple[str, str] | None:
    """Returns the name and argument of the command that the whole text is, if any."""
    said = normalised(text).removeprefix("/") if len(text) <= LONGEST else ""
    for name in SPOKEN_COMMANDS:
        for word in words_for(f"spoken-{name}"):
            rest = said.removeprefix(word)
            if said == word or (name == "newgame" and rest != said and _opens_a_table(rest)):
                return name, rest
    return None


def _opens_a_table(argument: str) -> bool:
    """A bare number is left out, since 开局3 may well be talk."""
    rules, length = split_length(argument)
    return bool(find_rule_set(rules) if rules else length and not argument.isdecimal())
