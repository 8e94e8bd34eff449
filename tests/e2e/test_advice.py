"""What the bot says of seasons, statistics and erasing is so, and its labels fit."""

from bot.chat.screens.layout import KEYBOARD_COLUMNS
from bot.wording.names import width
from tests.support.club import last, points_in
from tests.support.people import prompt_of


async def test_scores_open_on_a_new_season_which_waits_for_the_deal_in_play(club):
    group, (ann, *_) = table = await club.table(2, "guizi")
    await club.configure(ann, group, "New season", "Start season")
    assert any("Season 2 begins with the next deal" in m.text for m in group.bot_messages)
    await club.finish(*table)
    totals, ranking = (await club.say(ann, group, "/scores"))[0].text.split("\n\n")
    assert ("Ann" in totals, "Season 2" in ranking, points_in(ranking)) == (True, True, {})


async def test_erasing_while_in_practice_and_seated_offers_the_way_out(club):
    (ann,) = people = await club.people(1)
    await club.say(ann, club.group(people), "/newgame")
    for command in ("/practice", "/settings"):
        await club.say(ann, ann.chat, command)
    for label in ("Erase my", "Yes, erase", "Leave the table: Friday", "Yes, erase"):
        await club.press(ann, ann.chat, label)
    assert any(message.text.startswith("Erased") for message in ann.chat.bot_messages)


async def test_an_empty_record_says_which_deals_count(club):
    (ann,) = await club.people(1)
    await club.say(ann, ann.chat, "/stats")
    assert "Practice and the daily deals don't count" in last(ann.chat).text


async def test_english_labels_fit_their_share_of_a_phones_row(club):
    people = await club.people(5)
    group = club.group(people)
    (lobby,) = await club.say(people[0], group, "/newgame")
    rows = [*lobby.keyboard]
    await club.deal(group, people)
    rows += prompt_of(await club.open_play(people)).keyboard
    cut = [b.text for row in rows for b in row if width(b.text) * len(row) >= KEYBOARD_COLUMNS]
    assert cut == []
