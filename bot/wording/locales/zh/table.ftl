### What the group sees of a table.

lobby-title = 🃏 <b>开桌啦 · { $rules }</b>
lobby-timer = 每手 { $limit }
lobby-wanting = 还差 { $count } 人，坐满就发牌。人不够可以让电脑补位。
empty-seat = （空位）
next-rules = 下一局玩{ $rules }
next-lineup = 下一局：{ $names }

opening-title = <b>{ $deal } · { $rules }</b>
trick-title = <b>第 { $number } 轮</b>
account-earlier = 前 { $count } 轮
account-all = 共 { $count } 轮
account-dropped = （前 { $count } 轮放不下了，打完可以看回放）
table-moved = ⬇️ 牌桌挪到下面了
awaiting-opening = ⏳ 看牌中，{ $answered }/5 人已准备
awaiting-throne = ⏳ { $name } 登基还是让位？
awaiting-turn = ⏳ 轮到 { $name }
awaiting-lead = ▶️ { $name } 先出

event-passed = { $name } 不要
event-out = 🏁 { $name } 走了，{ $place }！
event-crowned = { $game ->
    [shandong] 👑 { $name } 登基了
   *[qiqihar] 👑 { $name } 是明皇
}
event-yielded = { $name } 让位
event-called = 📣 { $name } 叫牌：谁有另一张 { $card }，谁就是暗保
event-egg = 🥚 { $name } 下蛋：{ $egg }
event-tribute = 🎁 { $name } 向 { $receiver } 进贡
event-rebelled = ✊ { $names } 造反！
event-guard-declared = 🛡 { $name } 明保！
event-guard-revealed = { $game ->
    [shandong] 🛡 { $name } 就是侍卫！
   *[qiqihar] 🛡 { $name } 就是暗保！
}
event-solo-declared = { $game ->
    [shandong] 🛡 { $name } 明独，一打四！
   *[qiqihar] 🛡 { $name } 宣战：独保，一打四！
}
event-solo-revealed = 🛡 { $name } 原来是独保，一打四！

note-called = 叫的是 { $card }
note-declared = { $solo ->
    [True] 独保已亮
   *[False] 已明保
}
note-rebellion = 有人造反
note-egg = 🥚{ $name } { $egg }
note-auto = 💤 { $name } 托管中
note-away = 💤 { $name } 连续超时，已托管
note-left = 🚪 { $name } 离开了，电脑代打，分数照算；发 /join 可以回来
note-replaced = 💤 { $name } 不在，不点「加入」的话下一局就换人
note-taken-over = 🔁 { $name } 接手了 { $owner } 的牌
note-blocked = 🔕 发不了私信给 { $name }：请<a href="{ $link }">打开私聊</a>，解除屏蔽，再发 /hand
note-invited = 👋 { $names }：<a href="{ $link }">点这里打开私聊</a>就能入座（牌要私下发给你）
note-end-votes = 🛑 { $votes }/{ $needed } 人想散桌，同意的发 /endgame@{ $bot }
note-paused = ⏸ 已暂停，计时和电脑都停了
note-deserted = ⏸ 人都不在，牌局暂停；一天内没人回来就散桌，本局不计分

result-title =
    🏆 <b>{ $verdict }</b>
    { $deal } · { $rules }
verdict-draw = 平局
verdict-emperor =
    { $game ->
        [shandong] 保皇派赢了
       *[qiqihar] 皇家赢了
    }
verdict-emperor-sweep =
    { $game ->
        [shandong] 保皇派赢了，大获全胜！
       *[qiqihar] 皇家赢了，通车！
    }
verdict-solo = 独保赢了
verdict-solo-sweep =
    { $game ->
        [shandong] 独保赢了，大获全胜！
       *[qiqihar] 独保赢了，通车！
    }
verdict-commoners = 平民赢了
verdict-commoners-sweep =
    { $game ->
        [shandong] 平民赢了，大获全胜！
       *[qiqihar] 平民赢了，皇家被通！
    }
why-came = { $role } { $name } 得了{ $place }。
why-stayed = { $role } { $name } 没走完。
why-so = { $ground }，所以{ $verdict }。
so-draw = 是平局
so-emperor = { verdict-emperor }
so-solo = { verdict-solo }
so-commoners = { verdict-commoners }
ground-places =
    两人的名次 { $first } 加 { $second } 是 { $total }，{ $winner ->
        [emperor] 比 6 小
        [commoners] 比 6 大
       *[draw] 比 6 不大不小
    }
ground-shared = 他俩并列，排在走了的人后面。{ ground-places }
ground-catching =
    { $winner ->
        [draw] 两人只抓住 1 个平民，要抓住两个才赢
       *[emperor] 两人抓住了 { $count } 个平民
    }
ground-outrun =
    { $winner ->
        [draw] 平民先走光了，但第 1 名是皇家的
       *[commoners] 平民先走光了，第 1 名也是平民
    }
ground-solo-qiqihar =
    { $winner ->
        [solo] 一打四进了前两名
        [commoners] 一打四没进前三名
       *[draw] 一打四得第 3 名不输不赢
    }
ground-solo-shandong =
    { $winner ->
        [solo] 一打四抢在了所有人前面
        [commoners] 有两个平民先走了
       *[draw] 一打四得第 2 名不输不赢
    }
ground-solo-open =
    { $winner ->
        [solo] 亮明了一打四，又抢在了所有人前面
       *[commoners] 亮明了一打四就必须第 1 名，可有平民先走了
    }
ground-solo-caught = 独保被闷就算输
why-declared = 亮了身份，输赢翻倍。
why-rebellion = 有人造反，输赢翻倍。
why-egg-factor = 下了蛋，输赢变 { $factor } 倍。
why-eggs-paid = 蛋钱已算在内：{ $earners }。
result-row = { $place } { $name } { $role } <b>{ $points }</b>
table-totals =
    <b>本桌累计</b>
    { $totals }

closed-ended = 散桌了。
closed-expired =
    { $kind ->
        [daily] 这一天结束了，没打完的不排名。今天有新的三局。
       *[other] 太久没动静，散桌了。
    }
closed-emptied = 人都走了，散桌。
closed-unscored = 这一局没打完，不计分。

button-join = 加入
button-leave = 离开
button-fill = 🤖 电脑补位，开打
button-lobby-more = ⋯ 更多：玩法、局数、离开
button-fold = ↩️ 收起
button-ruleset = { $rules }
button-go-play = 🃏 去出牌
button-my-hand = 👀 我的牌
button-take-over = 🔁 接手 { $name } 的牌
button-resume = ▶️ 继续
button-next = 再来一局
button-change-rules = 换玩法
button-scores = 积分榜
button-new-game = 🃏 开一桌
result-left = ↳ 还剩
note-calls-void = 之前的选择作废，五个人重新选。
note-reply-to-play = 轮到你时，也可以回复这条消息出牌，如「对K」「过」。回复大家都看得到，出{ $card }不会再问你。
button-ready = 准备
button-pass = 不要
seat-you = 你
seat-passed = 不要
seat-trick = 第 { $number } 轮
awaiting-claim = ⏳ 有人抢独吗？{ $answered }/{ $asked } 人已选
awaiting-redouble = ⏳ 踢不踢？{ $answered }/{ $asked } 人已选
awaiting-call = ⏳ 等 { $name } 叫保
event-claimed = 💪 { $name } 抢独！一打四，只认头科
event-yielded-adding = 🙇 { $name } 让位，添2：添上 { $card }
event-abdicated = 🙇 { $name } 弃皇
event-forced = 👉 五家都让，逼位：{ $name } 必须叫保
event-voided = 🌊 五家都让，又没人能叫：流局
event-called-showing = 📣 { $name } 叫保，亮出 { $cards }：第四张就是保牌
event-redoubled = ⚡ 踢！输赢再翻一倍
event-caught = 🔒 { $name } 被闷了，{ $place }！
note-added = 添了 { $cards }
note-claimed = 抢独
note-redoubled = 已踢
verdict-void = 流局
why-void = 没人当皇帝。这局不计分，不进战绩，下一局也不进贡。
why-redoubled = 有人踢了，再翻一倍。
why-were-caught = 被闷的：{ $names }。
note-top-joker = { $card }★ 是特画
