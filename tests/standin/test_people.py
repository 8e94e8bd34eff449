import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden

from bot.demo.standin import Call
from tests.support.api_spec import assert_calls_conform


async def test_the_bot_cannot_write_first(telegram, bot, group, ann, fetch):
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(ann.id, "x")
    ann.say(group, "hello")
    with pytest.raises(Forbidden, match="can't initiate conversation"):
        await bot.send_message(ann.id, "x")
    ann.open_link(f"https://t.me/{telegram.username}?start=join-1")
    await bot.send_message(ann.id, "x")
    assert [message.text for message in ann.chat.messages] == ["/start join-1", "x"]


async def test_blocking_is_reported_and_stops_messages(bot, ann, fetch):
    ann.say(ann.chat, "/start")
    ann.block()
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(ann.id, "x")
    ann.unblock()
    await bot.send_message(ann.id, "x")
    changes = [update.my_chat_member.new_chat_member.status for update in (await fetch())[1:]]
    assert changes == ["kicked", "member"]


async def test_a_startgroup_link_adds_the_bot(telegram, bot, ann, fetch):
    group = telegram.add_group("New", [ann], with_bot=False)
    with pytest.raises(Forbidden, match="not a member of the supergroup"):
        await bot.send_message(group.id, "x")
    ann.open_link(f"t.me/{telegram.username}?startgroup=go", group)
    added, announced, started = await fetch()
    assert added.my_chat_member.new_chat_member.status == "member"
    assert announced.message.new_chat_members[0].id == bot.id
    assert started.message.text == f"/start@{telegram.username} go"


async def test_a_muted_or_removed_bot_cannot_post(bot, group):
    group.mute_bot()
    with pytest.raises(BadRequest, match="enough rights"):
        await bot.send_message(group.id, "x")
    group.remove_bot()
    with pytest.raises(Forbidden, match="kicked from the supergroup"):
        await bot.send_message(group.id, "x")
    group.add_bot()
    await bot.send_message(group.id, "back")
    assert [message.text for message in group.messages] == ["back"]


async def test_an_upgraded_group_points_to_its_new_id(telegram, bot, ann, fetch):
    old = telegram.add_group("Small", [ann], kind="group")
    new = old.upgrade()
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old.id, "x")
    _, left, arrived = await fetch()
    assert moved.value.new_chat_id == left.message.migrate_to_chat_id == new.id
    assert (arrived.message.migrate_from_chat_id, new.members) == (old.id, [ann])


async def test_a_topic_takes_messages_until_it_is_closed(telegram, bot, ann, fetch):
    forum = telegram.add_group("Forum", [ann], forum=True)
    topic = forum.add_topic("Cards")
    ann.say(forum, "/newgame", topic=topic)
    await (await fetch())[-1].message.reply_text("x", do_quote=False)
    assert forum.bot_messages[0].topic == topic
    forum.close_topic(topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "x", message_thread_id=topic)
    forum.delete_topic(topic)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "x", message_thread_id=topic)
    assert forum.messages == []


async def test_privacy_mode_hides_chatter_and_some_bare_commands(telegram, bot, group, ann, fetch):
    telegram.privacy_mode = True
    assert not (await bot.get_me()).can_read_all_group_messages
    for text in ("chatter", "/early", "/x@other_bot", f"/x@{telegram.username}"):
        ann.say(group, text)
    await bot.send_message(group.id, "x")
    ann.say(group, "/late")
    assert [update.message.text for update in await fetch()] == [f"/x@{bot.username}", "/late"]


async def test_a_chat_that_speaks_hides_the_person(group, ann, fetch):
    ann.say(group, "/a", anonymous=True)
    ann.say(group, "/b", as_channel=True)
    admin, channel = (update.message for update in await fetch())
    assert (admin.from_user.id, admin.sender_chat.id) == (1087968824, group.id)
    assert (channel.from_user.id, channel.sender_chat.type) == (136817688, "channel")


async def test_look_ups_follow_promotions_and_departures(telegram, bot, group, ann):
    bob = telegram.add_person("Bob")
    bob.join(group)
    group.promote(bob)
    admins = await bot.get_chat_administrators(group.id)
    assert [admin.status for admin in admins] == ["creator", "administrator"]
    group.demote(bob)
    assert (await bot.get_chat_member(group.id, bob.id)).status == "member"
    bob.leave(group)
    assert (await bot.get_chat_member(group.id, bob.id)).status == "left"
    with pytest.raises(ValueError, match="is not in chat"):
        bob.say(group, "hello")
    group.hides_members = True
    with pytest.raises(BadRequest, match="admin_required"):
        await bot.get_chat_member(group.id, ann.id)


async def test_every_kind_of_update_matches_the_bot_api(telegram, bot, group, ann, prompt, fetch):
    ann.edit(ann.say(group, "/a", forwarded=True, reply_to=prompt), "/b")
    ann.say(group, "/c", anonymous=True)
    ann.press(prompt, "live")
    ann.delete(prompt)
    ann.press(prompt, "gone")
    ann.block()
    for act in (group.promote_bot, group.mute_bot, group.remove_bot, group.add_bot):
        act()
    group.rename("Saturday")
    telegram.add_group("Small", [ann], kind="group").upgrade()
    forum = telegram.add_group("Forum", [ann], forum=True)
    forum.close_topic(forum.add_topic("Cards"))
    ann.leave(forum)
    assert len(await fetch()) == 19
    await bot.get_chat_administrators(group.id)
    await bot.get_webhook_info()
    await bot.send_message(group.id, f'<a href="tg://user?id={ann.id}">Ann</a>', "HTML")
    assert_calls_conform(telegram.log)


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("sendCards", {}, "no such method"),
        ("sendMessage", {"chat_id": 1}, "text: missing"),
        ("getMe", {"loud": True}, "loud: unknown"),
        ("getUpdates", {"offset": True}, "expected Integer"),
        ("editMessageReplyMarkup", {"reply_markup": {"inline_keyboard": [[{}]]}}, "text: missing"),
    ],
)
def test_a_call_that_breaks_the_bot_api_is_caught(method, params, problem):
    with pytest.raises(AssertionError, match=problem):
        assert_calls_conform([Call(0, method, params)])
