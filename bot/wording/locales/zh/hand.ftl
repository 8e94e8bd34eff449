### What a player sees in private.

hand-role = 你是{ $role }
hand-paused = 已暂停
hand-cards = 手牌 { $cards } 张
hand-paid = 🎁 你向 { $name } 进贡了 { $card }
hand-got = 🎁 { $name } 向你进贡了 { $card }
hand-auto = 💤 托管中，电脑替你出牌。
hand-away = 💤 你连续两次超时，已经托管。一直不回来的话，下一局座位就给电脑了。
hand-deserted = ⏸ 大家都超时了，牌局暂停。一天内没人回来就散桌。
hand-left = 你已离桌，电脑替你打完这局，分数还算你的。想回来就发 /join。
hand-out = 🏁 你走了，{ $place }！等这局打完。
hand-seated = 已在「{ $title }」入座，发牌后手牌会发到这里。
hand-unseated = 你已不在「{ $title }」的牌桌上。
hand-at-table = 你正在「{ $title }」的牌桌上，这里就不打扰了。关掉牌桌，我照常在这里叫你。
hand-closed =
    { $kind ->
        [practice] 练习结束。
        [daily] 「{ $title }」这一天结束了，没打完的不排名。发 /daily 打新的三局。
       *[other] 「{ $title }」散桌了。
    }

ask-throne = 皇牌在你手里，登基还是让位？
ask-ready = 看好牌就点准备。五个人都选完才一起公布。
ask-call = ♥3、♥4 都在你手里：点准备就是一打四，也可以叫一张牌找暗保。
ask-lead = 该你先出。
ask-beat = 管 { $name } 的 <b>{ $cards }</b>
ask-confirm = 就出这手吗？
risk-reveal = ⚠️ 这手牌里有 { $card }，一出大家就知道你的身份了。确定吗？
risk-declare = ⚠️ 这会向全桌亮出身份，输赢都翻倍。确定吗？
risk-lay = ⚠️ 这个蛋和 { $card } 同点，下了别人可能猜到你的身份。确定吗？

move-pass = 不要
move-accept = 👑 登基
move-yield = 让位
move-ready = 准备
move-declare-guard = 🛡 明保（亮身份）
move-declare-solo = { $game ->
    [shandong] 🛡 明独（亮身份）
   *[qiqihar] 🛡 宣战（亮身份）
}
move-declare-commoner = ✊ 造反（两人以上才算）
move-declare-and-lay = 🛡 亮身份 + 🥚 下蛋
move-lay = 🥚 下蛋 { $eggs }
move-lay-risky = 🥚 下蛋 { $eggs }（可能暴露）
move-splitting = { $play }(拆)
move-revealing = { $play } 亮身份
folder-call = 📣 叫牌…
folder-split = 拆牌…
folder-set = 挂王…
folder-jokers = 只出王…
folder-full_house = 三带…
folder-run = 顺子…
folder-pair_run = 连对…
folder-plane = 飞机…
folder-winged_plane = 飞机带翅膀…

button-confirm = 确定：{ $move }
button-choose-again = ↩️ 重选
button-open-card-table = 🃏 打开牌桌
card-table-here = 点下面的按钮进牌桌。
button-hint = 💡 提示
button-counter = 🧮 记牌
button-auto = 💤 托管
button-back = 我回来了
button-auto-on-at = 托管：{ $title }
button-auto-off-at = 取消托管：{ $title }
auto-which = 你不止在一桌，要改哪一桌？
auto-on = 已托管，电脑替你出牌。再发一次 /auto 取消。
auto-off = 已取消托管。
hint-given = 电脑会选：{ $move }
counter-title = 外面还剩：

tip-emperor = 你和拿 { $card } 的人是一伙，但你不知道是谁。留意谁总让着你。
tip-guard = 你拿着 { $card }，暗中和 👑 一伙。悄悄帮忙，这张牌一出身份就亮了。
tip-commoner = 平民是一伙。拿 { $card } 的人暗中帮 👑。
tip-solo = { $card } 也在你手里，没人帮你，但别人还不知道。一打四，输赢都是四份。
tip-lead = 同点的牌可以一起出。先走小牌，大牌留着抢出牌权。
tip-beat = 管牌要张数一样、点数更大。手牌是从小到大排的。管得上也可以不要。
tip-ally = 这是自己人出的牌，一般让过去就好。
hand-skipping = ⏭ 这一轮都替你「不要」。
hand-played-for = ⏰ 刚才超时了，替你选了：{ $move }
urging-reminder = ⏰ 「{ $title }」还剩 { $seconds } 秒，该你了！
urging-nudge = 👉 「{ $title }」有人催你啦，该你了！
ask-throne-solo = 皇牌和保牌都在你手里：登基就是一打四。登基还是让位？
risk-open_solo = ⚠️ 明独会向全桌亮出身份，而且你必须头科，有人先走你就输。确定吗？
folder-size = 共 { $cards } 张…
folder-rest = 其他…
button-say = 💬 说话
button-more = ⋯
button-phrase = { $phrase }
button-skip = ⏭ 本轮都不要
button-unskip = ↩️ 这轮还要出
button-nudge = 👉 催一下
said = 你说：{ $phrase }
nudged = 催过了。
aim-undecided = 目标：帮自己这伙人抢到靠前的名次。
aim-royal = 目标：你和同伙都要早走，光你一个人走得早不够。
aim-commoner = 目标：平民早走，把{ role-emperor }和{ role-guard }拖到后面。
aim-solo = 目标：你一个人，走得越早越好。
aim-against-solo = 目标：四个平民一起，把独保拖到后面。
scoring-places =
    { role-emperor }和{ role-guard }的名次相加：{ $side ->
        [royal] 小于 6 你们赢，大于 6 你们输
        [commoner] 大于 6 你赢，小于 6 你输
       *[undecided] 小于 6 他们赢，大于 6 平民赢
    }，正好 6 是平局。
scoring-catch =
    { $side ->
        [royal] 你俩都走完时抓住至少两个平民，你们赢；平民先走光，第 1 名也是平民，你们输。
       *[commoner] 平民先走光，第 1 名也是平民，你赢；有两个平民被他俩抓住，你输。
    }其余是平局。
scoring-solo-qiqihar =
    { $side ->
        [solo] 前两名你赢，第 3 名是平局，后两名你输。
       *[against-solo] 独保落到后两名你赢，得第 3 名是平局，进前两名你输。
    }
scoring-solo-shandong =
    { $side ->
        [solo] 第 1 名你赢，第 2 名是平局，再晚你输。
       *[against-solo] 有两个平民比独保先走，你就赢；只有一个是平局。
    }
scoring-solo-open =
    { $side ->
        [solo] 只有第 1 名你才赢。
       *[against-solo] 有一个平民先走，你就赢。
    }
lesson-title = <b>你这一局</b>
tip-throne = 登基的人是皇帝，和拿 { $card } 的侍卫一伙，对三个平民。牌好就登基，牌差就让位。
tip-declare = 亮身份会加大输赢，牌好才亮。拿不准就点准备。
tip-rebel = 两个以上平民造反，侍卫就得亮出来，输赢翻倍。拿不准就点准备。
tip-egg = 你有蛋：下了别人要给你分，牌还在手里，但大家就知道你有它了。
tip-revealed = 身份亮了：👑 和 🛡 是一伙，其余都是平民。
tip-solo-revealed = 身份亮了：👑 是独保，其余四个都是平民。
tip-nearly-out = 出这手牌的人快走了。不是自己人就尽量管住。
tip-combos = 这种玩法还能出顺子、连对、三带和飞机，正好带走零散的牌。
tip-jokers = 王可以挂在别的牌上凑张数。挂上最大的王，就没人管得了。
hand-borrowed = 🔁 你在替 { $owner } 打，这局的分算 { $owner } 的。
hand-taken-over = 🔁 你不在，{ $name } 接手了你的牌。这局的分还算你的，打完会告诉你结果。
hand-taken-back = 🔁 你接手的牌已经交给别人了，多谢帮忙！这局的分不算你的，打完会告诉你结果。
button-take-back = 我回来了，自己打
ask-claim = 抢独吗？抢了就拿皇牌先出，一打四，只有头科才赢。五个人都选完才公布。
ask-redouble = 侍卫明保了，踢不踢？两个平民都踢，输赢再翻一倍。
ask-redouble-royal = 有人造反，踢不踢？你一踢，输赢就再翻一倍。
ask-throne-only = 皇牌在你手里。没有保牌不能弃皇，登基吧。
ask-throne-forced = 逼位：你必须叫保。亮出三张一样的牌，拿第四张的就是你的侍卫。
ask-throne-call = 皇牌在你手里：叫保就登基，亮出三张一样的牌，拿第四张的就是侍卫；也可以让给上家。
ask-throne-no-call = 皇牌在你手里，可你没有三张同花同点的牌，叫不了保，只能让给上家。
ask-throne-cost = 让位要添上你的 { $card }。
risk-claim = ⚠️ 抢独是一打四：头科 +24，有人先走就是 −24。确定吗？
risk-abdicate = ⚠️ 一弃皇，大家就知道你是侍卫了。确定吗？
risk-capture = ⚠️ 出完这手就只剩 { $kept } 了，有人管上你就被闷，名次垫底。确定吗？
move-claim = 💪 抢独（一打四）
move-pass-claim = 不抢
move-double = ⚡ 踢
move-pass-redouble = 不踢
move-abdicate = 弃皇（亮身份）
move-call = 📣 叫 { $card }
move-call-solo = 📣 叫 { $card }（独保）
move-exposed = { $play } 怕闷
hand-kept = 🔒 { $keeping }：留到最后一手，单独出。
hand-kept-hard = 🔒 { $keeping }：留到最后单独出；只剩它时被管就闷了。
hand-caught = 🔒 你被闷了，{ $place }。等这局打完。
tip-claim = 抢独要一个人走在四家前面，没有一大把王和 2 别抢。拿不准就不抢。
tip-throne-called = 叫保的人是皇帝：亮三张同花同点的牌，第四张在谁手里谁就是侍卫。牌好就叫，牌差就让。
tip-redouble = 踢就是再翻一倍。对方敢加倍，牌多半不差；拿不准就不踢。
tip-top-joker = 保牌是特画，比大王还大，也能挂在别的牌上。
tip-way-out = { $kept } 只能最后领出，所以倒数第二手必须没人管。留个王挂在那一手上。
tip-catch = 出这手牌的人可能只剩 { $kept } 了。是对手就管上，闷住他。
tip-spare = 自己人可能只剩 { $kept } 了，一管就把他闷了。让过去。
move-declare-known = 🛡 明保（翻倍）
ask-forced = 管不上。我会照你平时的快慢替你「不要」，别人看不出来。
table-title =
    { $kind ->
        [practice] 练习局
        [daily] 每日牌局 · { $title }
        [friends] { $number } 号好友桌
       *[other] { $title }
    }
hand-totals =
    { $kind ->
        [daily] 今天合计 <b>{ $points }</b>
       *[other] { table-totals }
    }
button-next-of-match =
    { $kind ->
        [daily] 再来一局
       *[other] { button-play-again }
    }
