"""A bot that uses each thing the page can show, and plays no game."""

import io

from PIL import Image
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup

STYLED = (
    "👑 <b>bold <i>both</i></b> &lt;u&gt; <tg-spoiler>secret</tg-spoiler> /photo\n"
    "<blockquote expandable>1\n2\n3\n4\n5</blockquote>"
)


async def run_toy_bot(bot):
    await bot.set_my_commands([("photo", "Send a picture"), ("styled", "Show formatting")])
    offset = 0
    while True:
        for update in await bot.get_updates(offset, timeout=30):
            offset = update.update_id + 1
            if update.callback_query:
                await _on_press(bot, update.callback_query)
            elif update.message and update.message.text:
                await _on_text(bot, update.message)


async def _on_text(bot, message):
    chat = message.chat
    match message.text.split():
        case ["/start", *payload]:
            await chat.send_message(" ".join(["Hello", message.from_user.first_name, *payload]))
        case ["/fill"]:
            await chat.send_message("Table", reply_markup=_keys(bot))
            await message.from_user.send_message("Your hand")
        case ["/styled"]:
            await chat.send_message(STYLED, "HTML")
        case ["/photo"]:
            picture = io.BytesIO()
            Image.new("RGB", (300, 200), "teal").save(picture, "PNG")
            await chat.send_photo(picture.getvalue(), "A picture")


async def _on_press(bot, query):
    match query.data:
        case "toast":
            await query.answer("A toast")
        case "alert":
            await query.answer("An <alert>", show_alert=True)
        case "join":
            await query.answer(url=f"t.me/{bot.username}?start=seat")
        case "grow":
            await query.answer()
            await query.edit_message_text("line\n" * 80 + "last", reply_markup=_keys(bot))
        case "delete":
            await query.answer()
            await query.delete_message()


def _keys(bot):
    styles = {
        "toast": "primary",
        "alert": "danger",
        "join": "success",
        "grow": None,
        "delete": None,
    }
    return InlineKeyboardMarkup(
        [
            [Key(name, callback_data=name, style=style) for name, style in styles.items()],
            [Key("private", url=f"https://t.me/{bot.username}")],
        ]
    )
