"""Whole deals in Chinese, read as a regular of each game would read them."""

import asyncio
import json
import re

import aiohttp
import pytest

from bot.background.workers import Workers
from bot.wording.terms import rules_name
from bot.wording.translator import translator
from engine import RULE_SETS
from tests.support.club import until
from tests.support.coach import hasty_review
from tests.support.pages import SocketPage, table_button, web_settings

FOREIGN = {
    "qiqihar": "皇帝|侍卫|保子|保皇派|登基|造反|进贡|[头二三]科|[二大]落|大获全胜",
    "shandong": "明皇|暗保|皇家|通车|被通|头游|蛋|宣战|[头二三]客|[二大]拉",
}
SECOND_NAMES = "复盘|革命党|大胜|没走成|三副牌|排行榜"
RULE_SET_NAMES = "|".join(rules_name(translator("zh"), name) for name in RULE_SETS)


def overhear(chat, read):
    """Notes every version of every message, and each label but those that name a rule set."""

    def note(_, message):
        if message in chat.bot_messages:
            labels = [b.text for b in message.buttons if not re.search(RULE_SET_NAMES, b.text)]
            read.append(f"{message.text}\n{labels}")

    chat.listen(note)


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_a_deal_is_told_only_in_its_own_games_words(idle_club, monkeypatch, rules):
    async def review_quickly(self, work):
        return hasty_review(work)

    monkeypatch.setattr(Workers, "compute", review_quickly)
    club, read = idle_club, []
    await club.start(default_language="zh", **web_settings())
    ann, bo = people = await club.people(2, ["阿明", "小红"])
    group = club.group(people, "周五")
    for chat in (group, ann.chat):
        overhear(chat, read)
    await club.say(ann, group, f"/newgame {rules} 1")
    await club.say(bo, group, "/join")
    async with aiohttp.ClientSession() as http:
        page = await SocketPage().open(http, bo.launch(table_button(bo.chat)))
        await club.say(ann, group, "/fill")
        await club.say(ann, ann.chat, "/rules")
        page.autopilot()
        club.autopilot([ann])
        await until(lambda: page.state["scorecard"], 3600)
        await page.close()
    await asyncio.sleep(30)
    for label in ("回放", "下一轮", "点评"):
        await club.press(ann, ann.chat, label)
    for command in ("/stats", "/scores", "/help", "/history"):
        await club.say(ann, group, command)
    for label in ("1", "看出牌"):
        await club.press(ann, group, label)
    club.rest()
    await club.say(ann, ann.chat, f"/practice {rules}")
    read += [json.dumps(state, ensure_ascii=False) for state in page.received]

    text = "\n".join(read)
    assert all(word in text for word in ("🎓", "🏆", "战绩", "· 点评", "开打时五家的牌"))
    assert "冠军" in text or "全场打平" in text
    wrong = f".{{0,12}}(?:{FOREIGN[RULE_SETS[rules].GAME]}|{SECOND_NAMES}).{{0,12}}"
    assert set(re.findall(wrong, text)) == set()
