"""States for the page, built from arranged deals by the server's own code, with no bot running."""

import base64
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random

import orjson

from bot.chat.links import Links
from bot.demo.standin.photos import portrait
from bot.services.replays import PastDeal
from bot.tables import Phrase, Said, TableView, Thing, turns
from bot.tables.kinds import FriendsTable, GroupTable
from bot.tables.table import TableState
from bot.tables.talk import Thrown, Typed
from bot.tables.transient import Transient
from bot.web import models
from bot.web.own_state import invitation, own_state, panels
from bot.web.public_state import public_state
from bot.web.replay_state import replay_state
from bot.wording.presenter import OpenDeal
from bot.wording.roster import Roster
from bot.wording.teaching import teaching
from bot.wording.translator import translator
from engine import apply, public_view, rule_set, seat_view
from engine.players.simple import steady_move
from engine.replay import Replay
from storage.deals import TableDeal
from storage.documents.settings import TableSettings
from storage.documents.table import Seat, Standing
from tests.support.deals import after, arranged_deal, opened

WATCHER = 9
EVERYONE, WITH_COMPUTERS = (1, 2, 3, 4, 5), (1, 2, None, 4, None)
NAMES = {
    "zh": {1: "小红", 2: "老王", 3: "丽丽", 4: "阿明", 5: "二叔", WATCHER: "三姨"},
    "en": {1: "Ann", 2: "Bo", 3: "Cy", 4: "Dimitri", 5: "Ed", WATCHER: "Flo"},
}
LONGEST_NAMES = {
    "zh": {n: f"齐齐哈尔第{n}号老牌友" for n in (*EVERYONE, WATCHER)},
    "en": {n: f"WWMMWWMMWWMM {n} Wolfeschlegel" for n in (*EVERYONE, WATCHER)},
}
TITLES = {"zh": "周五牌局", "en": "Friday cards"}


def state(deal, person=1, language="en", *, owners=EVERYONE, names=NAMES, number=1, **more):
    """What this person's page is sent. Seat 0 is person 1's.

    `more` may have `panels`, `teach`, fields of the `table`, and any field of `Transient`.
    """
    seats = tuple(Seat(owner) if deal or owner else None for owner in owners)
    kind = FriendsTable if "link_key" in more.get("table", ()) else GroupTable
    table = kind(7, 1, deal.rules.name if deal else "minghuang", TableSettings(), 0)
    table = replace(table, standings=_totals(deal, owners))
    table = replace(table, seats=seats, deals=number if deal else 0, **more.pop("table", {}))
    wanted, teach = more.pop("panels", ()), more.pop("teach", False)
    stored = TableState(table, deal and TableDeal(number, owners, deal, 0))
    view = TableView(stored, turns.awaited(stored, (), paced=True), Transient(**more))
    roster = Roster.of(translator(language), names[language], owners)
    you = own_state(roster, view, person)
    if teach:
        you.tip = teaching(roster.t, view.hand_of(person), first_deal=True)
    built = models.TableState(
        language=language,
        id=table.id,
        table=public_state(roster, TITLES[language], view, *view.in_force(None)),
        you=you,
        panels=panels(wanted, roster, view, None, person),
        scorecard=None,
        invitation=invitation(roster, view, person, Links("minghuang_bot")),
        clock=models.Clock(left=24, of=30) if view.playing and not teach else None,
    )
    return orjson.loads(built.packed())


def _totals(deal, owners):
    scores = deal.outcome.scores if deal and deal.outcome else ()
    return tuple(
        Standing(person=owner, seat=None if owner else seat, points=points)
        for seat, (owner, points) in enumerate(zip(owners, scores, strict=False))
    )


def replay(deal, language="en", names=NAMES):
    table = GroupTable(7, 1, deal.rules.name, TableSettings(), 0)
    past = PastDeal(table, 1, EVERYONE, frozenset(EVERYONE), Replay(public_view(deal), None), False)
    roster = Roster.of(translator(language), names[language], EVERYONE)
    return orjson.loads(replay_state(OpenDeal(past, roster, TITLES[language], "1"), 1).packed())


def photo(person):
    image = f"data:image/jpeg;base64,{base64.b64encode(portrait(person)).decode()}"
    return {"type": "photo", "person": person, "image": image}


def everyone_talking(language, at=100):
    """As `Transient` fields: phrases, the longest typed talk, something thrown and a watcher."""
    return {
        "said": {seat: Said(Phrase.WHO_IS_GUARD, at) for seat in (0, 2, 3, 4)},
        "typed": {2: Typed({"zh": "牌", "en": "W"}[language] * 40, at)},
        "thrown": {4: Thrown(Thing.EGG, 2, at)},
        "looking": (WATCHER,),
    }


def dealt(rules, named, seed=0):
    return arranged_deal(rule_set(rules), named, Random(seed))


def played_out(deal):
    """Each position from this one to the end, as simple players would go on."""
    deals = [deal]
    while deal.due:
        deals.append(deal := apply(deal, steady_move(seat_view(deal, deal.due[0]))))
    return deals


@cache
def lead():
    """Seat 0 is the emperor, and leads."""
    return opened(dealt("minghuang", {0: "H3 S5 D5 S8 H8 C8 SK HK LJ BJ", 3: "H4"}))


@cache
def follow():
    """Seat 0 is the secret guard, and is to beat a pair of queens."""
    deal = opened(
        dealt("minghuang", {0: "H4 SK HK SA DA BJ", 1: "H3 S6 D6", 2: "S9 C9", 4: "SQ HQ"})
    )
    return after(deal, "1 play S6 D6", "2 play S9 C9", "3 pass", "4 play SQ HQ")


@cache
def before_the_reveal():
    deal = opened(dealt("minghuang", {0: "LJ LJ", 1: "H3 S7 D7", 2: "SJ CJ", 3: "H4 S4"}))
    return after(deal, "1 play S7 D7", "2 play SJ CJ")


def reveal():
    return after(before_the_reveal(), "3 play H4 S4")


@cache
def finished():
    """It had a declaration and an egg."""
    eggs = "S9 S9 H9 H9 C9 C9"
    deal = dealt("minghuang", {0: "H3 BJ BJ LJ", 2: eggs, 3: "H4 S2 H2"}, seed=3)
    return played_out(opened(deal, "3 ready declare", "2 ready lay"))[-1]


@cache
def biggest_hands():
    """Seat 0 holds the most cards that any rules give, and is to beat a play of sixteen."""
    eights = " ".join(f"{suit}8" for suit in "SHCD" * 3)
    big = f"{eights} S8 LJ LJ BJ"
    aces = " ".join(f"{suit}A" for suit in "SHCD" * 2)
    deals = (opened(dealt("qingdao", {1: f"BJ* {big}", 0: f"LJ BJ {aces}"}, n)) for n in count())
    deal = next(d for d in deals if d.turn == 1 and len(d.hands[0]) == max(map(len, d.hands)))
    return after(deal, f"1 play {big}")
