"""Replays and reviews in the private chat."""

import asyncio

import pytest

from bot.background.workers import Workers
from bot.chat import buttons
from tests.engine.sheet import dealt
from tests.support.club import last, newest_with, results
from tests.support.coach import hasty_review
from tests.support.deals import going_out, opened

THINKING = 15
# The emperor, who is Ann, passes on everything.
THROWN_AWAY = going_out(opened(dealt("guizi")), [2, 3, 4])


@pytest.fixture
def worker(monkeypatch):
    """A hasty coach that thinks on the loop. The list holds the work that it was given."""
    given = []

    async def run(self, work):
        given.append(work)
        await asyncio.sleep(THINKING)
        return hasty_review(work)

    monkeypatch.setattr(Workers, "compute", run)
    return given


async def thrown_away(club):
    people = await club.people(5)
    group = club.group(people)
    await club.say(people[0], group, "/settings")
    await people[0].press(last(group), "sv:auto_pass:1")
    club.stacked.append(THROWN_AWAY.dealt)
    await club.deal(group, people, "guizi")
    await club.enact(THROWN_AWAY, people)
    await asyncio.sleep(30)
    return group, people


async def follow(person, message, label):
    """Tap a link into the private chat."""
    person.say(person.chat, f"/start {message.button(label).url.partition('start=')[2]}")
    await asyncio.sleep(3)
    return last(person.chat)


async def test_a_replay_steps_through_the_deal_in_one_message(club):
    _, (ann, *_) = await thrown_away(club)
    await club.press(ann, ann.chat, "🎞 Replay", 3)
    replay, seen = last(ann.chat), []
    while replay.text not in seen:
        seen.append(replay.text)
        await club.press(ann, ann.chat, "Next trick", 2)
    assert last(ann.chat) is replay
    assert len(seen) == 1 + sum(getattr(event, "leads", 0) for event in THROWN_AWAY.events)
    assert [text.count("🏁") > 0 for text in (seen[0], seen[-1])] == [False, True]
    assert ["🏆" in text for text in seen] == [False] * (len(seen) - 1) + [True]
    await club.press(ann, ann.chat, "Previous trick", 2)
    assert replay.text == seen[-2]


async def test_only_the_group_and_the_players_may_replay_and_only_a_finished_deal(club, worker):
    group, (ann, bo, *_) = await thrown_away(club)
    watcher, stranger = await club.people(2, ["Wu", "Xi"])
    watcher.join(group)
    bo.leave(group)
    result = results(group)[-1]
    for person in (watcher, bo):
        assert "Deal 1" in (await follow(person, result, "Replay")).text
    assert "didn't play" in (await follow(watcher, result, "Review")).text
    for label in ("Replay", "Review"):
        assert "can't show you" in (await follow(stranger, result, label)).text
    shown = buttons.read_button(newest_with(ann.chat, "🎞 Replay").button("🎞 Replay").data)
    await club.say(ann, group, "/next")
    in_play = buttons.ShowReplay(shown.table, 2).data
    assert "can't show you" in (await ann.press(last(ann.chat), in_play)).text
    assert worker == []


async def test_history_leads_to_the_replay_after_the_table_has_closed(club):
    group, (ann, *_) = await thrown_away(club)
    await club.say(ann, group, "/endgame")
    await club.restart()
    (listed,) = await club.say(ann, group, "/history")
    await ann.press(listed, listed.buttons[0])
    await asyncio.sleep(10)
    assert "Deal 1" in (await follow(ann, listed, "Replay")).text


async def test_a_review_shows_that_it_is_working_and_then_three_moments_in_private(club, worker):
    group, (ann, *_) = await thrown_away(club)
    in_group = len(group.bot_messages)
    await club.press(ann, ann.chat, "Review", 3)
    assert "Going through your moves" in last(ann.chat).text
    await asyncio.sleep(THINKING)
    review = last(ann.chat)
    assert review.text.count("was better") == 3
    assert [button.text[:2] for button in review.buttons[:3]] == ["1.", "2.", "3."]
    assert not any("Going through" in message.text for message in ann.chat.bot_messages)
    assert len(group.bot_messages) == in_group
    (work,) = worker
    assert {(view.seat, view.public.hands) for _, view, _ in work.args[0]} == {(0, None)}

    await club.press(ann, ann.chat, review.buttons[0].text, 3)
    advice = next(line for line in review.text.splitlines() if "was better" in line)
    assert last(ann.chat) is not review
    assert advice in last(ann.chat).text
    await club.press(ann, ann.chat, "Review", 3)
    assert (last(ann.chat).text, len(worker)) == (review.text, 1)


async def test_a_clean_deal_is_praised_and_a_failed_review_can_be_asked_again(club, monkeypatch):
    answers = [None, []]

    async def run(self, work):
        return answers.pop(0)

    monkeypatch.setattr(Workers, "compute", run)
    _, (ann, *_) = await thrown_away(club)
    for expected in ("couldn't finish", "A clean deal"):
        await club.press(ann, ann.chat, "Review")
        assert expected in last(ann.chat).text


async def test_the_queue_is_bounded_and_served_in_turn(club, worker, monkeypatch):
    monkeypatch.setattr("bot.services.shares.REVIEWS.total", 2)
    _, (ann, bo, cy, *_) = await thrown_away(club)
    answers = [await club.press(person, person.chat, "Review", 1) for person in (ann, ann, bo, cy)]
    assert ["Too many" in (answer.text or "") for answer in answers] == [False] * 3 + [True]
    assert len(worker) == 1
    await asyncio.sleep(2 * THINKING)
    assert len(worker) == 2
    assert not (await club.press(cy, cy.chat, "Review")).text


async def test_moves_made_for_a_person_are_not_held_against_them(club, worker):
    group, (ann,) = await club.table(1)
    await club.say(ann, group, "/auto")
    await club.finish(group, [])
    await club.press(ann, ann.chat, "Review")
    assert ("made no choice" in last(ann.chat).text, worker) == (True, [])
