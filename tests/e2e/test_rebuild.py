"""What the services owe the host, whichever front end asks."""

import logging

from bot.chat import buttons
from tests.support.club import last


async def test_a_member_cannot_sit_from_private_in_a_group_that_is_no_longer_allowed(club):
    ann, bo = await club.people(2)
    await club.say(ann, club.group([ann, bo]), "/newgame")
    await club.restart(allowed_chats="-1")
    await bo.press(last(bo.chat), buttons.Join(1).data)
    ((document,),) = await club.stored("SELECT document FROM tables")
    assert '"player":1' in document
    assert '"player":2' not in document


async def test_the_log_names_the_chat_in_which_a_table_opens(club, caplog):
    caplog.set_level(logging.INFO, "bot")
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.say(ann, group, "/newgame")
    assert f"table 1: opened in {group.id} (group)" in caplog.text
