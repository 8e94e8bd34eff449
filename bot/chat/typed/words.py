"""Typed text with its differences of form taken out, and the words that the locales list."""

import re
import unicodedata
from functools import cache

from bot.wording.rules import find_rule_set, split_length
from bot.wording.translator import LANGUAGES, translator

LONGEST = 64
MOST_FILLERS = 4  # on each side
SPOKEN_COMMANDS = ("newgame", "join", "next", "scores", "stats", "daily", "book")
_SIMPLIFIED = str.maketrans(
    "對個兩倆張隻過準備託紅塊開來積戰績掛帶順連飛機單雙獨讓確關閉啟搶畫棄濰島東這輪記選認囉唄說話練",
    "对个两俩张只过准备托红块开来积战绩挂带顺连飞机单双独让确关闭启抢画弃潍岛东这轮记选认啰呗说话练",
    "\ufe0e\ufe0f\u200b",
)
# No question mark, since 对K？ asks and does not play.
_PUNCTUATION = ",.!~。、;\"'“”‘’「」『』【】"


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


def cores(
    text: str, before: str = "typed-before", after: str = "typed-after", *, emoji: bool = True
) -> list[str]:
    """Lists the text, and then what is left as the fillers and punctuation round it come off.

    `before` and `after` name the lists of fillers. Nothing is taken from the middle, so a
    sentence that merely holds a move never comes down to that move.
    """
    if len(text) > LONGEST:
        return []
    leads, tails = words_for(before) if before else (), words_for(after)
    found = [normalised(text), bare(text)] if emoji else [normalised(text)]
    for words, remove in ((leads, str.removeprefix), (tails, str.removesuffix)):
        last = found = [*found, *(said.strip(_PUNCTUATION) for said in found)]
        for _ in range(MOST_FILLERS):
            peeled = (remove(said, word).strip(_PUNCTUATION) for said in last for word in words)
            last = [said for said in dict.fromkeys(peeled) if said not in found]
            found = [*found, *last]
    return [said for said in dict.fromkeys(found) if said]


def says(text: str, *keys: str) -> bool:
    """Returns whether the text, less its fillers, is a word of these lists, once or repeated."""
    once = {re.sub(r"^(.+?)(?:,?\1)+$", r"\1", said) for said in cores(text)}
    return any(word in once for key in keys for word in words_for(key))


def after_a_word(said: str, key: str) -> str | None:
    """Returns what follows the longest of the list's words that `said` begins with, if any."""
    word = next((word for word in words_for(key) if said.startswith(word)), None)
    return said.removeprefix(word).lstrip(":,+") if word else None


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
    return bool(find_rule_set(rules) if rules else length and not argument.isnumeric())
