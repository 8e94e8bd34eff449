import asyncio
import io

from PIL import Image

from engine import from_record
from tests.support.club import everything, last, points_in, totals_of
from tests.support.tricks import tricks_in


async def played(club, count=2, rules="xiadan"):
    await club.restart(move_delay=0)
    group, people = await club.table(count, rules)
    await club.finish(group, people)
    return group, people


async def again(club, group, people):
    await club.say(people[0], group, "/next")
    await club.finish(group, people)


async def tab(club, person, group, label):
    await club.say(person, group, "/scores")
    await club.press(person, group, label)
    return next(m for m in reversed(group.bot_messages) if "Ranking" in m.text)


def people_in(records):
    return {name: points for name, points in totals_of(records).items() if "🤖" not in name}


async def test_today_ends_at_midnight_in_the_groups_time_zone(club):
    group, people = await played(club)  # at noon in Shanghai, on the 15th
    await asyncio.sleep(12 * 3600)
    await again(club, group, people)
    first, second = await club.export()
    assert points_in((await tab(club, people[0], group, "Today")).text) == people_in([second])
    for label in ("Month", "All time"):
        shown = await tab(club, people[0], group, label)
        assert points_in(shown.text) == people_in([first, second])


async def test_a_new_season_starts_at_zero_and_the_old_one_stays_readable(club):
    group, people = await played(club)
    await club.configure(people[0], group, "New season", "Start season 2")
    assert "No finished deals" in (await tab(club, people[1], group, "Season 2")).text
    await again(club, group, people)
    first, second = await club.export()
    assert points_in((await tab(club, people[1], group, "Season 1")).text) == people_in([first])
    assert points_in((await tab(club, people[1], group, "Season 2")).text) == people_in([second])


async def test_the_chart_is_a_picture_with_the_names_in_its_caption(club):
    group, people = await played(club)
    await tab(club, people[0], group, "Today")
    await club.press(people[0], group, "Chart")
    chart = last(group)
    assert "Today (last 1 deal)" in chart.text
    assert "Ann" in chart.text
    colours = {colour for _, colour in Image.open(io.BytesIO(chart.photo.data)).getcolors(10**6)}
    assert {(0xDD, 0x2E, 0x44), (0x2F, 0x88, 0xD8)} <= colours


async def test_stats_agree_with_the_records(club):
    group, people = await played(club, 5)
    for _ in range(3):
        await again(club, group, people)
    deals = [from_record(record) for record in await club.export()]
    for seat, person in enumerate(people):
        text = (await club.say(person, group, "/stats"))[0].text.replace("−", "-")
        points = sum(deal.outcome.scores[seat] for deal in deals)
        wins = sum(deal.outcome.stake(seat) > 0 for deal in deals)
        eggs = sum(layer == seat for deal in deals for layer, _ in deal.court.eggs)
        assert f"Overall: 4 deals, {f'{points:+}' if points else 0} points" in text
        assert f"{wins} won ({25 * wins}%)" in text.splitlines()[2]
        assert (f"Eggs laid: {eggs}" in text) == (eggs > 0)
        assert all(deal.outcome.roles[seat] in text for deal in deals)
        beside = {}
        for deal in deals:
            for other in set(range(5)) - {seat}:
                if (other in deal.court.side) == (seat in deal.court.side):
                    name = people[other].name
                    beside.setdefault(name, []).append(deal.outcome.scores[seat])
        beside = {name: sum(each) for name, each in beside.items() if len(each) >= 3}
        best = text.partition("Best partner: ")[2].split()[:1]
        assert [beside[name] for name in best] == [
            p for p in [max(beside.values(), default=0)] if p > 0
        ]


async def test_history_opens_to_all_five_hands_and_every_trick(club):
    group, (ann, _) = await played(club)
    tricks = len(tricks_in(everything(group)))
    (shown,) = await club.say(ann, group, "/history")
    await ann.press(shown, shown.button("1"))
    await asyncio.sleep(5)
    assert "The hands as played" in shown.text
    assert "♥3" in shown.text
    await club.press(ann, group, "The plays")
    pages = [shown.text]
    while any("Next" in button.text for button in shown.buttons):
        await club.press(ann, group, "Next")
        pages.append(shown.text)
    assert "".join(pages).count("Trick ") == tricks


async def test_history_shows_neither_a_deal_in_play_nor_another_groups(club):
    group, people = await played(club)
    (shown,) = await club.say(people[0], group, "/history")
    await club.say(people[0], group, "/next")
    assert "old" in (await people[0].press(shown, "d:2:0")).text
    (elsewhere,) = await club.say(people[0], club.group(people), "/history")
    assert "old" in (await people[0].press(elsewhere, shown.button("1"))).text


async def test_long_rankings_and_histories_are_paged(club):
    await club.restart(move_delay=0)
    people = await club.people(20, [f"P{n}" for n in range(20)])
    group = club.group(people)
    for start in (0, 5, 10, 15, 0, 5, 10):
        five = people[start : start + 5]
        await club.deal(group, five, "guizi")
        for person in five:
            person.say(person.chat, "/auto")
        await asyncio.sleep(30)
        await club.say(five[0], group, "/endgame")

    ranking = await tab(club, people[0], group, "All time")
    first_page = points_in(ranking.text)
    await club.press(people[0], group, "Next")
    assert len(first_page) == 15
    assert first_page | points_in(ranking.text) == totals_of(await club.export())
    (history,) = await club.say(people[0], group, "/history")
    assert history.text.count("Guizi") == 6
    await club.press(people[0], group, "Older")
    assert history.text.count("Guizi") == 1


async def test_erasing_oneself_leaves_the_others_scores_whole(club):
    group, (ann, bo) = await played(club)
    (before,) = await club.export()
    await club.say(bo, bo.chat, "/settings")
    await club.press(bo, bo.chat, "Erase my data")
    assert "still have a seat" in (await club.press(bo, bo.chat, "Yes, erase")).text
    await club.say(bo, group, "/leave")
    await club.press(bo, bo.chat, "Yes, erase")

    (after,) = await club.export()
    assert after["scores"] == before["scores"]
    assert after["players"][1] == {"id": 0, "name": ""}
    assert points_in((await tab(club, ann, group, "All time")).text) == {"Ann": before["scores"][0]}
    assert "Nameless" in (await club.say(ann, group, "/history"))[0].text
    await club.stop()
    stored = club.database_path.read_bytes()
    assert b'"Ann"' in stored
    assert b'"Bo"' not in stored
    assert str(bo.id).encode() not in stored
    await club.start()
    assert "No finished deals" in (await club.say(bo, bo.chat, "/stats"))[0].text


async def test_an_export_is_whole_across_its_batches(club, monkeypatch):
    group, people = await club.table(1)
    for _ in range(3):
        await club.finish(group, people)
        await club.say(people[0], group, "/next")
    whole = await club.export()
    monkeypatch.setattr("storage.deals.EXPORT_BATCH", 2)
    assert (len(whole), await club.export()) == (3, whole)
