import asyncio

from tests.support.club import everything
from tests.support.people import prompt_of, steps


async def group_of_two(club):
    people = await club.people(2)
    return club.group(people), people


async def test_the_default_rule_set_and_house_options_reach_lobby_rules_and_record(club):
    group, people = await group_of_two(club)
    await club.configure(
        people[0], group, "Rule set", "Guizi", "House options", "Order", "aces high"
    )
    await club.restart()
    (lobby,) = await club.say(people[1], group, "/newgame")
    assert "Guizi" in lobby.text
    assert "aces high" in lobby.text
    assert "Low to high: 2 4 5" in (await club.say(people[1], group, "/rules"))[0].text
    await club.say(people[1], group, "/fill")
    await club.finish(group, people)
    (record,) = await club.export()
    assert (record["rules"], record["options"]["order"]) == ("guizi", "ace_high")


async def test_every_setting_can_be_opened_and_each_of_its_values_chosen(club):
    group, (ann, _) = await group_of_two(club)
    (menu,) = await club.say(ann, group, "/settings")
    tried, waiting = set(), list(menu.buttons)
    while waiting:
        button = waiting.pop()
        if button.data not in tried and not button.data.startswith("ns"):
            tried.add(button.data)
            assert not (await ann.press(menu, button)).alert
            await asyncio.sleep(4)
            waiting += menu.buttons
    assert len(tried) > 80


async def test_a_group_has_its_language_and_a_person_their_own(club):
    group, (ann, bo) = await group_of_two(club)
    await club.configure(ann, group, "Language", "中文")
    await club.say(bo, bo.chat, "/settings")
    await club.press(bo, bo.chat, "English")
    await club.deal(group, [ann, bo])
    assert "第 1 局" in everything(group)
    assert "手牌 20 张" in prompt_of(ann).text
    assert "Your cards (20)" in prompt_of(bo).text
    assert "You: " in (await club.press(bo, group, "我的牌")).text


async def test_a_newcomer_is_greeted_in_the_language_of_their_app(club):
    person = club.telegram.add_person("小红", "zh-hans")
    assert "你好" in (await club.say(person, person.chat, "/start"))[0].text


async def test_any_time_zone_can_be_typed(club):
    group, (ann, _) = await group_of_two(club)
    assert "don't know" in (await club.say(ann, group, "/settings ../Mars"))[0].text
    (menu,) = await club.say(ann, group, "/settings asia/singapore")
    assert menu.button("Time zone: Singapore")


async def test_a_strict_table_taps_its_own_passes_and_has_no_hints_or_counter(club):
    group, people = await group_of_two(club)
    await club.configure(people[0], group, "Automatic passes", "Hints", "Card counter")
    await club.deal(group, people)
    prompt = prompt_of(people[0])
    asked = steps(prompt)[0].data.split(":")[1:5]
    assert "turned off" in (await people[0].press(prompt, ":".join(["h", *asked]))).text
    keyboards = []
    people[0].chat.listen(lambda _, message: keyboards.append([b.text for b in message.buttons]))
    await club.finish(group, people)
    assert ["Pass", "⏭ Skip this trick", "💬 Say", "⋯ More"] in keyboards
    assert "auto_pass" not in (await club.stored("SELECT log FROM deals"))[0][0]
