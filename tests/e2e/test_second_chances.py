"""A double tap is no mistake, and someone who was away is told what happened and how to return."""

import asyncio

import pytest

from tests.support.club import last, newest_with, stack, until
from tests.support.people import prompt_of


async def twice(person, chat, label):
    message = newest_with(chat, label)
    button = message.button(label)
    presses = [person.press(message, button) for _ in range(2)]
    second = [await press for press in presses][1]
    await asyncio.sleep(10)
    return second.text


@pytest.mark.parametrize("in_group", [False, True])
async def test_the_second_half_of_a_double_tap_gets_no_complaint(club, in_group):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    await club.say(ann, group, "/newgame")
    await club.press(bo, group, "Join")
    said = [await twice(ann, group, "Fill")]
    said.append(await twice(bo, group if in_group else bo.chat, "Ready"))
    assert said == ["", "" if in_group else "Your answer is in."]
    assert [move for move, _ in await club.moves()].count("1 ready") == 1


async def test_what_a_timeout_played_stays_shown_and_typing_says_how_to_come_back(club):
    stack(club, {0: "H3"})
    _, (ann, bo) = await club.table(2)
    club.autopilot([bo], 20)
    await until(lambda: "timed out twice" in last(ann.chat).text, 600)
    await until(lambda: not prompt_of(ann))
    await asyncio.sleep(90)
    assert "autoplay" in {cause for _, cause in await club.moves()}
    assert "I chose for you" in last(ann.chat).text
    (reply,) = await club.say(ann, ann.chat, "不要")
    assert "I'm back" in reply.text
