"""Scores, statistics, history and the chart show what happened."""

import asyncio
import io
import re
from random import Random

from PIL import Image, ImageColor

from bot.chat.screens import chart
from bot.chat.screens.hand_text import hand_text
from bot.wording.cards import card_text
from bot.wording.translator import translator
from engine import from_record, rule_set
from tests.support.club import last, points_in, totals_of
from tests.support.deals import arranged_deal, going_out, opened


async def test_history_shows_the_hands_as_played_and_the_cards_paid(club):
    group, people = await club.table(2, "baohuang")
    await club.finish(group, people)
    while not (await club.export())[-1].get("tribute"):
        await club.say(people[0], group, "/next")
        await club.finish(group, people)
    deal, t = from_record((await club.export())[-1]), translator("en")
    (shown,) = await club.say(people[0], group, "/history")
    await people[0].press(shown, shown.button("1"))
    await asyncio.sleep(5)
    for seat, left in enumerate(deal.hands):
        played = [card for move in deal.moves if move.seat == seat for card in move.cards]
        marked = (deal.rules.EMPEROR_CARD, deal.court.guard_card)
        assert hand_text(t, deal.rules.in_order([*left, *played]), marked) in shown.text
    assert all(f"paid {card_text(t, paid.card)} to" in shown.text for paid in deal.payments)


async def test_namesakes_keep_their_numbers_in_every_message(club):
    first, second, third = people = await club.people(3, ["Li"] * 3)
    group = club.group(people)
    await club.deal(group, people)
    await club.finish(group, people)
    await club.say(first, group, "/endgame")
    await club.restart()
    await club.say(third, group, "/newgame")
    assert re.findall("Li.?", last(group).text) == ["Li③"]
    assert (await club.say(second, group, "/stats"))[0].text.startswith("Li② in")


async def test_a_draw_is_shown_as_one(club):
    deal = opened(arranged_deal(rule_set("guizi"), {0: "H3 BJ BJ", 1: "H4"}, Random(1)))
    deal = going_out(deal, [0, 2, 3, 4])
    assert deal.outcome.unit == 0
    people = await club.people(5)
    group = club.group(people)
    await club.configure(people[0], group, "Automatic passes")
    club.stacked.append(deal.dealt)
    await club.deal(group, people, "guizi")
    await club.enact(deal, people)
    await asyncio.sleep(10)
    for person in (people[0], people[2]):
        assert "0 won (0%), 1 drawn, 0 lost" in (await club.say(person, group, "/stats"))[0].text


def test_lines_that_coincide_are_all_seen_and_all_at_their_value():
    def rows_by_colour(series):
        image = Image.open(io.BytesIO(chart.draw_chart(series)))
        found = {}
        for y in range(image.height):
            for x in range(200, 600):
                found.setdefault(image.getpixel((x, y)), set()).add(y)
        return [found.get(ImageColor.getrgb(colour)) for colour in chart.COLOURS.values()]

    alone = rows_by_colour([[3, 3]])[0]
    assert alone
    assert rows_by_colour([[3, 3]] * 7) == [alone] * 7


async def test_scores_made_in_a_supergroup_before_the_bot_hears_of_the_move_are_merged(club):
    old, people = await club.table(2, kind="group")
    await club.finish(old, people)
    await club.configure(people[0], old, "New season", "Start season 2")
    await club.say(people[0], old, "/endgame")
    new = club.group(people)
    await club.deal(new, people)
    await club.finish(new, people)
    moved = {"message_id": 99, "date": 1, "chat": new.to_json(), "migrate_from_chat_id": old.id}
    club.telegram.push_raw_update({"message": moved})
    await asyncio.sleep(10)
    records = await club.export(new.id)
    assert len(records) == 2
    scores = (await club.say(people[0], new, "/scores"))[0]
    await club.press(people[0], new, "All time")
    assert points_in(scores.text.split("Ranking")[1]) == {
        person.name: totals_of(records)[person.name] for person in people
    }
    await club.press(people[0], new, "Season 2")
    assert scores.text.count("(1 deal)") == 2
    assert "Overall: 2 deals" in (await club.say(people[0], new, "/stats"))[0].text
