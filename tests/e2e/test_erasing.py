from tests.support.club import everything, last


async def erase(club, person):
    """Returns the pop-up, and then the last message."""
    await club.configure(person, person.chat, "Erase")
    answer = await club.press(person, person.chat, "Yes")
    return answer.text + last(person.chat).text


async def test_someone_who_left_mid_deal_is_erased_once_it_ends_and_from_the_files(club):
    ann, zed = people = await club.people(2, ["Ann", "Zebedee"])
    group = club.group(people)
    await club.deal(group, people)
    assert "Send /leave" in await erase(club, zed)
    await club.say(zed, group, "/leave")
    assert "once it ends" in await erase(club, zed)
    await club.finish(group, [ann])
    assert "Erased" in await erase(club, zed)
    kept = b"".join(path.read_bytes() for path in club.database_path.parent.iterdir())
    assert b"Ann" in kept
    assert b"Zebedee" not in kept
    assert str(zed.id).encode() not in kept


async def test_erasing_is_no_way_to_see_a_second_hand(club):
    ann, bo, cy = people = await club.people(3)
    group = club.group(people)
    await club.deal(group, [ann, bo])
    await club.say(bo, group, "/leave")
    await club.press(cy, group, "Take over")
    assert "Your cards (" in everything(cy.chat)
    assert "once it ends" in await erase(club, bo)
