"""Each screen of the card table at its fullest. A function here puts one on the stage."""

from dataclasses import asdict
from functools import cache, partial

from bot.wording.boards import Board, Row, Section
from tests.support.deals import after, opened
from tests.web import scenes

SCREENS = {}


def screen(show):
    SCREENS[show.__name__] = show
    return show


@cache
def state(deal, language, person=1, talking=False, **more):
    talk = scenes.everyone_talking(language) if talking else {}
    return scenes.state(deal, person, language, names=scenes.LONGEST_NAMES, **talk, **more)


@cache
def shandong_result():
    deal = opened(scenes.dealt("weihai", {0: "BJ* BJ BJ BJ LJ LJ", 2: "LJ*"}))
    return scenes.played_out(deal)[-1]


@screen
def biggest_hand_with_talk(stage, language):
    deal = scenes.biggest_hands()
    at = partial(state, deal, language, panels=("counter",))
    stage.show(at(), at(talking=True))


@screen
def biggest_hand_with_a_tip(stage, language):
    stage.show(state(scenes.biggest_hands(), language, teach=True, panels=("counter",)))


@screen
def lesson(stage, language):
    deal = scenes.dealt("minghuang", {0: "H3 H4 S9 S9 H9 H9 C9 SK SK HK HK CK"})
    stage.show(state(deal, language, teach=True))
    stage.wait(2000)  # for the emperor to have been announced


@screen
def lesson_with_an_egg(stage, language):
    deal = scenes.dealt("minghuang", {0: "S9 S9 H9 H9 C9 C9 SK SK HK HK CK", 1: "H3", 2: "H4"})
    stage.show(state(deal, language, teach=True))
    stage.wait(2000)


@screen
def throne(stage, language):
    deal = scenes.dealt("weifang", {0: "BJ* S9 S9 S9 HK HK HK CA CA CA DQ DQ DQ S2"})
    stage.show(state(deal, language, teach=True))


@screen
def answers(stage, language):
    lesson(stage, language)
    stage.click("answers")


@screen
def reveal(stage, language):
    stage.show(state(scenes.before_the_reveal(), language), state(scenes.reveal(), language))


@screen
def long_run(stage, language):
    run = "S5 S6 S7 S8 S9 S10 SJ SQ SK SA"
    deal = after(opened(scenes.dealt("huapai", {0: f"H3 {run}"})), f"0 play {run}")
    stage.show(state(deal, language, 4), state(deal, language, 4, talking=True))


@screen
def own_play_while_offline(stage, language):
    stage.show(state(scenes.biggest_hands(), language, 2))
    stage.do("dispatchEvent(new Event('offline'))")


@screen
def watching(stage, language):
    at = partial(state, scenes.follow(), language, scenes.WATCHER)
    stage.show(at(), at(talking=True))


@screen
def rules_in_ones_turn(stage, language):
    stage.show(state(scenes.biggest_hands(), language, panels=("rules",)))
    stage.click("menu", "rules")


@screen
def menu(stage, language):
    stage.show(state(scenes.follow(), language))
    stage.click("menu")


@screen
def talk(stage, language):
    stage.show(state(scenes.follow(), language), state(scenes.follow(), language, talking=True))
    stage.click("say")


@screen
def a_seat(stage, language):
    stage.show(state(scenes.follow(), language, panels=("tricks",)))
    stage.click("[data-seat='1']")


@screen
def confirming(stage, language):
    stage.show(state(scenes.follow(), language))
    stage.click("[data-card=H4]", "play")


@screen
def result(stage, language):
    stage.show(state(scenes.finished(), language))


@screen
def result_with_big_hands_left(stage, language):
    stage.show(state(shandong_result(), language))


@screen
def result_still_open_in_the_next_deal(stage, language):
    following = state(scenes.dealt("minghuang", {}), language, number=2)
    stage.show(state(scenes.finished(), language), following)


@screen
def replay(stage, language):
    replayed = scenes.replay(shandong_result(), language, scenes.LONGEST_NAMES)
    stage.show(state(shandong_result(), language), replayed)
    stage.click(*["replay-on"] * 4)


@screen
def lobby(stage, language):
    stage.show(state(None, language, owners=(1, 2, None, 4, None)))


@screen
def between_deals(stage, language):
    at = partial(state, scenes.finished(), language)
    stage.show(at(), at(talking=True))
    stage.click("close-result")


def with_a_line(deal, language, person, **more):
    """At a friends' table whose host is person 1, with a full line that the watcher heads."""
    waiting = (scenes.WATCHER, *range(10, 19))
    names = (
        dict.fromkeys(waiting, scenes.LONGEST_NAMES[language][1]) | scenes.LONGEST_NAMES[language]
    )
    table = {"waiting": waiting, "rising": (2, 3), "link_key": "0a" * 12, "opened_by": 1}
    return scenes.state(deal, person, language, names={language: names}, table=table, **more)


@screen
def offered_a_seat(stage, language):
    stage.show(with_a_line(scenes.finished(), language, scenes.WATCHER))


@screen
def watching_from_the_line(stage, language):
    stage.show(with_a_line(scenes.follow(), language, scenes.WATCHER))


@screen
def friends_lobby(stage, language):
    stage.show(with_a_line(None, language, 1, owners=(1, 2, None, 4, None)))


@screen
def invitation(stage, language):
    friends_lobby(stage, language)
    stage.click("menu", "invitation")


@screen
def scorecard(stage, language):
    names = [*scenes.LONGEST_NAMES[language].values()][:5]
    rows = [Row(f"{n}.", name, "+24", details=["+3"] * 8) for n, name in enumerate(names, 1)]
    board = asdict(Board(names[0], scenes.TITLES[language], [Section(rows=rows)]))
    stage.show(state(scenes.finished(), language) | {"scorecard": board})
    stage.click("close-result")


@screen
def home(stage, language):
    table = {"id": 1, "title": "W" * 32, "rules": "Minghuang", "deal": None, "yourTurn": True}
    daily = {"group": 1, "title": scenes.TITLES[language], "played": 1, "of": 3}
    stage.show({"type": "home", "language": language, "tables": [table], "daily": [daily]})
