import asyncio
import io

import aiohttp
import pytest
from PIL import Image
from telegram import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    WebAppInfo,
)
from telegram import InlineKeyboardButton as Key
from telegram.error import BadRequest

from bot.demo.standin import Answer, Button, Change, StandIn


def keys(*row_sizes, text="x", data="d"):
    return InlineKeyboardMarkup([[Key(text, callback_data=data)] * size for size in row_sizes])


def png(width, height):
    picture = io.BytesIO()
    Image.new("RGB", (width, height)).save(picture, "PNG")
    return picture.getvalue()


async def test_people_read_what_the_bot_sent(bot, group):
    markup = InlineKeyboardMarkup([[Key("不要", callback_data="1", style="danger")]])
    sent = await bot.send_message(
        group.id, "<b>明皇</b> &lt;3", "HTML", reply_markup=markup, disable_notification=True
    )
    [message] = group.bot_messages
    assert (message.id, message.text, message.silent) == (sent.message_id, "明皇 <3", True)
    assert message.html == sent.text_html == "<b>明皇</b> &lt;3"
    assert message.keyboard == [[Button("不要", data="1", style="danger")]]
    assert sent.reply_markup == markup


async def test_listeners_hear_of_each_change_until_they_stop(bot, group):
    heard = []
    stop = group.listen(lambda change, message: heard.append((change, message.text)))
    sent = await bot.send_message(group.id, "1")
    await sent.edit_text("2")
    await sent.delete()
    stop()
    await bot.send_message(group.id, "3")
    assert heard == [(Change.SENT, "1"), (Change.EDITED, "2"), (Change.DELETED, "2")]


async def test_a_listeners_failure_is_raised_when_the_stand_in_closes():
    telegram = await StandIn().__aenter__()
    group = telegram.add_group("Friday")
    group.listen(lambda change, message: 1 / 0)
    async with aiohttp.ClientSession(f"{telegram.url}/bot{telegram.token}/") as http:
        await http.post("sendMessage", json={"chat_id": group.id, "text": "x"})
    with pytest.raises(ZeroDivisionError):
        await telegram.__aexit__()


async def test_sizes_at_the_limit_are_accepted(bot, group):
    text = "<b>x</b>y" * 100 + "z" * 3896
    await bot.send_message(group.id, text, "HTML", reply_markup=keys(*[8] * 12, 4, data="d" * 64))
    assert (len(group.messages[0].text), len(group.messages[0].buttons)) == (4096, 100)


@pytest.mark.parametrize(
    ("text", "markup", "error"),
    [
        (" \n", None, "text is empty"),
        ("x" * 4097, None, "Message is too long"),
        ("<b>x</b>y" * 101, None, "Entities_too_long"),
        ("x", keys(9), "markup is too long"),
        ("x", keys(*[8] * 12, 5), "markup is too long"),
        ("x", keys(8, text="x" * 1300), "markup is too long"),
        ("x", keys(1, data="明" * 22), "Button_data_invalid"),
        ("x", keys(1, text=""), "non-empty"),
    ],
    ids=range(8),
)
async def test_sizes_past_the_limit_are_refused(bot, group, text, markup, error):
    with pytest.raises(BadRequest, match=error):
        await bot.send_message(group.id, text, "HTML", reply_markup=markup)
    assert group.messages == []


async def test_an_edit_must_change_a_message_of_the_bots(bot, group, ann, prompt):
    await bot.edit_message_reply_markup(group.id, prompt.id)
    assert prompt.buttons == []
    with pytest.raises(BadRequest, match="not modified"):
        await bot.edit_message_text(prompt.text, group.id, prompt.id)
    with pytest.raises(BadRequest, match="can't be edited"):
        await bot.edit_message_text("x", group.id, ann.say(group, "mine").id)
    ann.delete(prompt)
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("x", group.id, prompt.id)


async def test_a_message_can_be_deleted_for_two_days(bot, group, prompt):
    await asyncio.sleep(48 * 3600)
    with pytest.raises(BadRequest, match="can't be deleted"):
        await bot.delete_message(group.id, prompt.id)
    fresh = await bot.send_message(group.id, "x")
    await bot.delete_messages(group.id, [fresh.message_id, 1])
    assert group.messages == [prompt]
    with pytest.raises(BadRequest, match="to delete not found"):
        await fresh.delete()
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(group.id, "x", reply_to_message_id=fresh.message_id)


async def test_a_photo_is_kept_and_can_be_sent_again_by_id(bot, group):
    sent = await bot.send_photo(group.id, png(30, 20), "<b>分</b>", parse_mode="HTML")
    await bot.send_photo(group.id, sent.photo[0].file_id)
    assert [message.photo.data for message in group.messages] == [png(30, 20)] * 2
    assert (sent.caption_html, sent.photo[0].width) == ("<b>分</b>", 30)
    for photo, caption, error in [
        (b"no picture", "", "Image_process_failed"),
        (png(42, 2), "", "invalid_dimensions"),
        (png(1, 1), "x" * 1025, "caption is too long"),
    ]:
        with pytest.raises(BadRequest, match=error):
            await bot.send_photo(group.id, photo, caption)


async def test_a_press_is_answered_once(ann, prompt, fetch):
    press = ann.press(prompt, prompt.button("Join"))
    query = (await fetch())[0].callback_query
    assert (query.data, query.from_user.id, press.answer) == ("join", ann.id, None)
    with pytest.raises(BadRequest, match="too_long"):
        await query.answer("x" * 201)
    with pytest.raises(BadRequest, match="Url_invalid"):
        await query.answer(url="https://t.me/other_bot?start=x")
    await query.answer("Seated", show_alert=True)
    assert await press == Answer("Seated", alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await query.answer()


async def test_a_press_left_unanswered_grows_too_old(ann, prompt, fetch):
    ann.delete(prompt)
    with pytest.raises(TimeoutError):
        await ann.press(prompt, "made up")
    await asyncio.sleep(1)
    query = (await fetch())[0].callback_query
    assert not query.message.is_accessible
    with pytest.raises(BadRequest, match="too old"):
        await query.answer()


async def test_people_see_the_menu_of_the_narrowest_scope(telegram, bot, group, ann):
    groups = BotCommandScopeAllGroupChats()
    await bot.set_my_commands([("help", "帮助")])
    await bot.set_my_commands([("join", "加入")], groups)
    await bot.set_my_commands([("join", "Join")], groups, "en")
    assert await bot.get_my_commands(groups) == (BotCommand("join", "加入"),)
    assert telegram.commands.shown_to(ann, group) == {"join": "Join"}
    assert telegram.commands.shown_to(ann, ann.chat) == {"help": "帮助"}
    with pytest.raises(BadRequest, match="command_invalid"):
        await bot.set_my_commands([("Join", "x")])


async def test_old_messages_are_forgotten_past_the_cap(telegram, group, ann):
    telegram.keep_messages = 2
    for text in "abc":
        ann.say(group, text)
    assert [message.text for message in group.messages] == ["b", "c"]


@pytest.mark.parametrize(
    ("method", "body", "status"),
    [
        ("sendMessage", b'{"chat_id": CHAT, "text": "7"}', 200),
        ("sendMessage", b'{"chat_id": CHAT, "text": "7", "reply_markup": [1]}', 400),
        ("sendMessage", b'{"chat_id": [], "text": "7"}', 400),
        ("sendMessage", b"[", 400),
        ("sendMessage", b" " * 2**21, 413),
        ("sendDice", b"{}", 404),
    ],
    ids=range(6),
)
async def test_the_http_status_says_how_a_json_call_went(telegram, group, method, body, status):
    async with aiohttp.ClientSession(f"{telegram.url}/bot{telegram.token}/") as http:
        data = io.BytesIO(body.replace(b"CHAT", b"%d" % group.id))
        reply = await http.post(method, data=data, headers={"Content-Type": "application/json"})
        assert reply.status == (await reply.json()).get("error_code", 200) == status


async def test_a_web_app_button_is_for_private_chats_and_https(bot, group, ann):
    def markup(url):
        return InlineKeyboardMarkup([[InlineKeyboardButton("Open", web_app=WebAppInfo(url))]])

    ann.say(ann.chat, "/start")
    await bot.send_message(ann.id, "Here", reply_markup=markup("https://cards.example/"))
    assert ann.chat.messages[-1].button("Open").web_app == "https://cards.example/"
    with pytest.raises(BadRequest, match="Button_type_invalid"):
        await bot.send_message(group.id, "Here", reply_markup=markup("https://cards.example/"))
    with pytest.raises(BadRequest, match=r"(?i)only https"):
        await bot.send_message(ann.id, "Here", reply_markup=markup("http://cards.example/"))
