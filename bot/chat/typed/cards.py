"""Every way in which a text can be read as cards. It knows no hand and no rules."""

import re
from collections.abc import Container, Iterator
from functools import cache
from typing import NamedTuple

from bot.chat.typed.words import LONGEST, normalised
from bot.wording.translator import LANGUAGES, translator
from engine.cards import HEART_THREE, JOKERS, Rank
from engine.combos import RUN_RANKS

MOST_PARSES = 16
MOST_OF_A_RANK = 16


class NamedCards(NamedTuple):
    """One card that a text names, or several alike."""

    rank: Rank | None
    """None for the guard card or the emperor card, whose rank depends on the deal."""
    size: int = 1
    name: str | None = None
    """One of them must be this very card: a card's name, `guard` or `emperor`."""


CardsParse = tuple[NamedCards, ...]
"""One way to read a whole text as cards."""

_SUITS = {"♠": "S", "♥": "H", "♣": "C", "♦": "D", "♤": "S", "♡": "H", "♧": "C", "♢": "D", "❤": "H"}
_SUITS |= {
    "黑桃": "S",
    "红桃": "H",
    "红心": "H",
    "梅花": "C",
    "草花": "C",
    "方块": "D",
    "方片": "D",
}
_NUMERALS = "一二三四五六七八九十"
_RANKS = {rank.face: rank for rank in Rank if rank not in JOKERS}
_RANKS |= {word: Rank(number) for number, word in enumerate(_NUMERALS, 1) if number > 1}
_RANKS |= {"T": Rank.TEN, "0": Rank.TEN, "勾": Rank.JACK, "钩": Rank.JACK, "圈": Rank.QUEEN}
_RANKS |= {"凯": Rank.KING, "老K": Rank.KING, "尖": Rank.ACE}
_LITTLE, _BIG, _TOP = (NamedCards(joker) for joker in JOKERS)
_THREE = NamedCards(HEART_THREE.rank, 1, HEART_THREE.name)
_FACES: dict[str, tuple[NamedCards, ...]] = {
    **{word: (NamedCards(rank),) for word, rank in _RANKS.items()},
    **{
        suit + word: (NamedCards(rank, 1, letter + rank.face),)
        for suit, letter in _SUITS.items()
        for word, rank in _RANKS.items()
    },
    **dict.fromkeys("3三", (NamedCards(Rank.THREE), _THREE)),
    **dict.fromkeys(("特画", "特花", "TOP🃏", "TOPJOKER", "TJ"), (_TOP,)),
    **dict.fromkeys(("小王", "小花", "LJ", "LITTLE🃏", "LITTLEJOKER"), (_LITTLE,)),
    **dict.fromkeys(("大王", "大花", "BJ", "BIG🃏", "BIGJOKER"), (_BIG,)),
    **dict.fromkeys(("王", "JOKER", "🃏"), (_LITTLE, _BIG)),
    "小鬼": (NamedCards(Rank.FOUR, 1, "H4"), _LITTLE),
    "大鬼": (_THREE, _BIG),
    "保牌": (NamedCards(None, 1, "guard"),),
    "皇牌": (NamedCards(None, 1, "emperor"),),
}
_NUMBERS = {str(n): n for n in range(1, MOST_OF_A_RANK + 1)} | {"两": 2}
_NUMBERS |= {word: n for n, word in enumerate(_NUMERALS, 1)}
_NUMBERS |= {f"十{word}": n for n, word in enumerate(_NUMERALS[:6], 11)}
_COUNTS = {"": 1, "单": 1, "对": 2, "一对": 2, "1对": 2, "对子": 2, "双": 2, "俩": 2, "仨": 3}
_COUNTS |= {word + unit: n for word, n in _NUMBERS.items() for unit in "个张只"}
_TIMES = {"": None} | {sign + str(n): n for sign in "×X*" for n in range(1, MOST_OF_A_RANK + 1)}
_RUN_WIDTHS = {"顺子": 1, "连对": 2, "飞机": 3}
_FILLERS = ("+", "·", ",", "、", "挂", "带", "和", *_RUN_WIDTHS)

_LONGEST_WORD = max(map(len, _FACES))
_RANK = "|".join(_RANKS)
_RUN = re.compile(
    rf"({'|'.join(_RUN_WIDTHS)})?(({_RANK})(?:·?\3){{0,2}})(?:[-–—→~到至]|->)({_RANK})(?:·?\4){{0,2}}"
)
_AMONG_THEM = re.compile(r"\(((?:[♠♥♣♦][\dJQKA]+★?)+)\)")


def parse_cards(text: str) -> list[CardsParse]:
    """Returns each way to read the text as cards, or none if it is not cards."""
    if len(text) > LONGEST:
        return []
    said = normalised(text).replace("大小王", "大王小王")
    for decoration in _decorations():
        said = said.removeprefix(decoration).removesuffix(decoration)
    among: list[NamedCards] = []
    if marks := _AMONG_THEM.search(said):
        said = said.replace(marks[0], "")
        for word in re.findall(r"[♠♥♣♦][\dJQKA]+", marks[1]):
            among += [face._replace(size=0) for face in _FACES.get(word, ())]
    # Worked back from the end, so that no text takes more than a step for each character.
    from_here: dict[int, list[CardsParse]] = {len(said): [()]}
    for start in reversed(range(len(said))):
        found = ((*wanted, *rest) for wanted, end in _parts(said, start) for rest in from_here[end])
        from_here[start] = [*dict.fromkeys(found)][:MOST_PARSES]
    return [(*parse, *among) for parse in from_here[0] if parse]


def _parts(said: str, start: int) -> Iterator[tuple[CardsParse, int]]:
    """Yields each part that can be read at `start`, and where it ends."""
    for filler in _FILLERS:
        if said.startswith(filler, start):
            yield (), start + len(filler)
    if run := _RUN.match(said, start):
        low, high = _RANKS[run[3]], _RANKS[run[4]]
        width = _RUN_WIDTHS.get(run[1]) or run[2].count(run[3])
        ends_alike = run[0].removeprefix(run[1] or "").removeprefix(run[2]).count(run[4]) in (
            1,
            width,
        )
        if low in RUN_RANKS and high in RUN_RANKS and low < high and ends_alike:
            yield (
                tuple(NamedCards(rank, width) for rank in RUN_RANKS if low <= rank <= high),
                run.end(),
            )
    for prefix in _starting(said, start, _COUNTS):
        for word in _starting(said, start + len(prefix), _FACES):
            end = start + len(prefix) + len(word)
            for times in _starting(said, end, _TIMES if not prefix else {""}):
                for face in _FACES[word]:
                    wanted, after = (
                        face._replace(size=_TIMES[times] or _COUNTS[prefix]),
                        end + len(times),
                    )
                    # 对3 asks for two of that very card, and no other card makes up the number.
                    yield (face,) * wanted.size if face.name else (wanted,), after
                    name = face.rank.face if face.rank in JOKERS else face.name
                    if (
                        name
                        and (wanted.size == 1 or not face.name)
                        and said[after : after + 1] in ("★", "*")
                    ):
                        yield (wanted._replace(name=f"{name}*"),), after + 1


def _starting(said: str, start: int, words: Container[str]) -> list[str]:
    longest = min(len(said) - start, _LONGEST_WORD)
    return [word for size in range(longest + 1) if (word := said[start : start + size]) in words]


@cache
def _decorations() -> list[str]:
    """Lists what a button may add to the name of a play."""
    added = [
        normalised(translator(language)(key, play="", move=""))
        for language in LANGUAGES
        for key in ("button-confirm", "move-splitting", "move-revealing", "move-exposed")
    ]
    return ["💡", *added]
