"""Sound, motion, faces, talk and things thrown."""

import json
from itertools import pairwise
from random import Random

from bot.tables import Thing
from bot.tables.talk import Thrown, Typed
from tests.support.deals import after
from tests.support.reshuffling import reshuffled
from tests.web import scenes
from tests.web.crowded import with_a_line

HOSTILE = "<img src=x onerror=alert(1)>&lt;"
VOICES = [
    {"lang": "en-US", "localService": False},
    {"lang": "zh-CN", "localService": True},
]


def listening(stage, *messages):
    """Shows these, after the first touch that a phone needs."""
    stage.show(*messages)
    stage.run("voices => { stage.voices = voices; dispatchEvent(new Event('touchend')) }", VOICES)


def heard(stage, *messages):
    stage.send(*messages)
    return stage.run("[stage.notes.splice(0), stage.spoken.splice(0)]")


def test_each_occasion_has_a_sound_of_its_own_which_is_audible_and_does_not_clip(stage):
    render = """async (kinds) => {
      const base = document.querySelector("script[type=module]").src;
      const { hush, sound, wakeSound } = await import(new URL("sound.js", base));
      const [Pretend, found] = [AudioContext, []];
      for (const kind of kinds) {
        const offline = new OfflineAudioContext(1, 24000, 12000);
        Object.defineProperties(offline, { state: { value: "running" }, close: { value() {} } });
        hush();
        window.AudioContext = function () { return offline; };
        wakeSound();
        sound([{ kind }]);
        const samples = (await offline.startRendering()).getChannelData(0).map(Math.abs);
        found.push([Math.max(...samples), samples.findLastIndex((each) => each > 0.001)]);
      }
      hush();
      window.AudioContext = Pretend;
      return found;
    }"""
    kinds = "deal play pass turn tick nearly-out crown reveal egg out win sweep loss other".split()  # noqa: SIM905
    found = stage.run(render, kinds)
    assert all(0.03 < peak < 1 for peak, _ in found), found
    assert len({length for _, length in found}) == len(kinds)


def test_a_whole_deal_gives_each_of_its_cues(stage):
    start = scenes.dealt("minghuang", {0: "H3 BJ BJ LJ", 2: "S9 S9 H9 H9 C9 C9", 3: "H4 S2 H2"}, 3)
    deals = [None, start, *scenes.played_out(after(start, "3 ready declare", "2 ready lay"))]
    tables = [scenes.state(deal)["table"] for deal in deals]
    cues = """async (pairs) => {
      const base = document.querySelector("script[type=module]").src;
      const { cuesBetween } = await import(new URL("cues.js", base));
      const kinds = (seat) => JSON.parse(pairs).flatMap((two) => cuesBetween(...two, seat));
      return [0, 1].map((seat) => [...new Set(kinds(seat).map(({ kind }) => kind))]);
    }"""
    winner, loser = stage.run(cues, json.dumps([*pairwise(tables)]))
    usual = {"deal", "crown", "reveal", "egg", "turn", "play", "pass", "nearly-out", "out"}
    assert ({*winner}, {*loser}) == (usual | {"win"}, usual | {"loss"})


def test_no_sound_depends_on_the_listeners_own_hand_or_role(stage):
    moves = "3 pass", "4 pass", "0 pass", "1 pass"
    deals = [after(scenes.before_the_reveal(), *moves[:n]) for n in range(len(moves) + 1)]
    sounds, hands = [], set()
    for seed in range(3):
        first, *rest = [scenes.state(reshuffled(d, None, Random(seed)), 1, "zh") for d in deals]
        hands.add(str(first["you"]["hand"]))
        listening(stage, first)
        sounds.append([heard(stage, each) for each in rest])
    assert len(hands) == 3
    assert all(notes and spoken for notes, spoken in sounds[0])
    assert sounds[0] == sounds[1] == sounds[2]


def test_plays_are_called_only_by_a_voice_on_the_device_for_the_language(stage):
    spoken = {}
    for language in "zh", "en":
        deal = scenes.follow()
        listening(stage, scenes.state(deal, language=language))
        _, spoken[language] = heard(stage, scenes.state(after(deal, "0 play SK HK"), 1, language))
    assert spoken == {"zh": ["对K"], "en": []}


def test_the_last_seconds_of_ones_own_turn_tick(stage):
    listening(stage, scenes.state(scenes.follow()))
    stage.wait(18_000)
    assert heard(stage) == [[], []]
    stage.wait(8000)
    assert len(heard(stage)[0]) == 2 * 5  # a pitch and a time for each


def test_one_tap_mutes_and_is_remembered(stage):
    before, now = scenes.state(scenes.before_the_reveal()), scenes.state(scenes.reveal())
    listening(stage, before)
    stage.click("sound")
    assert heard(stage, now) == [[], []]
    stage.load()
    listening(stage, before)
    assert heard(stage, now) == [[], []]
    stage.click("sound")
    stage.show(before)
    assert heard(stage, now)[0]


def test_cards_travel_and_a_reveal_has_a_flourish_unless_motion_is_to_be_reduced(stage):
    moving = "document.getAnimations().map((each) => each.effect.target.getAttribute('class'))"
    found = {}
    for motion in "no-preference", "reduce":
        stage.page.emulate_media(reduced_motion=motion)
        stage.show(scenes.state(scenes.before_the_reveal()))
        arrives = f"state => {{ stage.receive(state); return {moving} }}"
        found[motion] = {*stage.run(arrives, scenes.state(scenes.reveal()))}
        stage.tap("[data-card=LJ]", pause=0)  # at once, with the flourish still on show
        assert stage.text(".moment")
        assert stage.text("[data-card=LJ][aria-pressed=true]") is not None
    assert found["no-preference"] >= {"move top", "moment reveal", "rays reveal"}
    assert found["reduce"] == set()


def test_a_face_is_a_photo_or_else_an_initial_and_a_computer_has_its_own(stage):
    stage.show(scenes.state(scenes.follow(), owners=scenes.WITH_COMPUTERS), scenes.photo(2))
    stage.page.wait_for_function("() => stage.find('[data-seat=\"1\"] img').naturalWidth > 0")
    assert stage.text('[data-seat="3"] .avatar') == "D"
    assert stage.text('[data-seat="2"] [href="#computer-2"]') is not None
    stage.send({"type": "photo", "person": 2, "image": None})
    assert stage.text('[data-seat="1"] .avatar') == "B"


def test_typed_talk_is_sent_stays_text_and_is_kept_if_it_was_refused(stage):
    deal = scenes.follow()
    stage.show(scenes.state(deal))
    stage.click("say")
    stage.page.locator(".typed").fill(HOSTILE + "x" * 20)
    stage.page.keyboard.press("Enter")
    (request,) = stage.requests()
    assert (request["type"], request["text"]) == ("type", HOSTILE + "x" * (40 - len(HOSTILE)))
    stage.send({"type": "refused", "why": "refused-too_talkative", "text": "Wait."})
    stage.click("say")
    assert stage.page.locator(".typed").input_value() == request["text"]
    stage.click("close")
    stage.send(scenes.state(deal, typed={1: Typed(HOSTILE, 5)}))
    assert (stage.text(".talk span"), stage.text("img[src=x]")) == (HOSTILE, None)
    stage.wait(10_000)
    assert stage.text(".talk") is None


def test_what_a_muted_player_says_and_throws_is_not_shown(stage):
    def pestering(at):
        thrown = {2: Thrown(Thing.EGG, 0, at)}
        return scenes.state(scenes.follow(), typed={2: Typed("boo", at)}, thrown=thrown)

    def shown():
        return stage.text(".bubble"), stage.text(".thrown")

    stage.show(scenes.state(scenes.follow()), pestering(1))
    assert shown() == ("boo", "🥚")
    stage.click('[data-seat="1"]', "[data-key=flower]", '[data-seat="1"]', "mute")
    assert [(each["thing"], each["target"]) for each in stage.requests()] == [("flower", 1)]
    stage.show(scenes.state(scenes.follow()), pestering(2))
    assert shown() == (None, None)
    stage.click('[data-seat="1"]', "mute")
    stage.send(pestering(3))
    assert shown() == ("boo", "🥚")


def test_the_watchers_are_counted_and_named(stage):
    stage.show(scenes.state(scenes.follow(), looking=(1, scenes.WATCHER)))
    stage.click("watchers")
    assert stage.text(".sheet") == "Watching: 1Flo"


def test_a_friends_table_is_shared_through_the_client_and_removing_asks_first(stage):
    state = with_a_line(None, "en", 1, owners=(1, 2, None, 4, None))
    stage.show(state)
    stage.click("share", "menu", "invitation", "remove")
    (shared,) = [
        data for event, data in stage.run("stage.posted") if event == "web_app_open_tg_link"
    ]
    assert f"https://t.me{shared['path_full']}" == state["invitation"]["sharing"]
    assert stage.requests() == []
    stage.click("confirm")
    assert [(each["type"], each["person"]) for each in stage.requests()] == [("remove", 2)]
