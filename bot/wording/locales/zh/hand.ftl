### What a player sees in private.

practice-title = 练习局
hand-role = 你是{ $role }
hand-paused = 已暂停
hand-cards = 手牌 { $cards } 张
hand-paid = 🎁 你向 { $name } 进贡了 { $card }
hand-got = 🎁 { $name } 向你进贡了 { $card }
hand-auto = 💤 托管中，电脑替你出牌。
hand-away = 💤 你连续两次超时，已经托管。一直不回来的话，下一局座位就给电脑了。
hand-deserted = ⏸ 大家都超时了，牌局暂停。一天内没人回来就散桌。
hand-left = 你已离桌，电脑替你打完这局，分数还算你的。想回来就在群里发 /join。
hand-out = 🏁 你出完了，{ $place }！等这局打完。
hand-seated = 已在「{ $title }」入座，发牌后手牌会发到这里。
hand-unseated = 你已不在「{ $title }」的牌桌上。
hand-at-table = 你正在「{ $title }」的牌桌上，这里就不打扰了。关掉牌桌，我照常在这里叫你。
hand-closed = 「{ $title }」散桌了。

ask-throne = 皇牌在你手里，登基还是让位？
ask-ready = 看好牌就点准备。五个人都选完才一起公布。
ask-call = ♥3、♥4 都在你手里：点准备就是一打四，也可以叫一张牌找暗保。
ask-lead = 该你先出。
ask-beat = 管 { $name } 的 <b>{ $cards }</b>
ask-confirm = 就出这手吗？
ask-reveal-play = ⚠️ 这手牌里有 { $card }，一出大家就知道你的身份了。确定吗？
ask-reveal-declare = ⚠️ 这会向全桌亮出身份，输赢都翻倍。确定吗？
ask-reveal-lay = ⚠️ 这个蛋和 { $card } 同点，下了别人可能猜到你的身份。确定吗？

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
tip-commoner = 你和另外两个平民一伙。拿 { $card } 的人暗中帮 👑，你得猜是谁。
tip-solo = { $card } 也在你手里，没人帮你，但别人还不知道。一打四，输赢都是四份。
tip-lead = 同点的牌可以一起出。先走小牌，大牌留着抢出牌权。
tip-beat = 管牌要张数一样、点数更大。手牌是从小到大排的。管得上也可以不要。
tip-ally = 这是自己人出的牌，一般让过去就好。
hand-skipping = ⏭ 这一轮都替你「不要」。
hand-played-for = ⏰ 刚才超时了，替你选了：{ $move }
urging-reminder = ⏰ 「{ $title }」还剩 { $seconds } 秒，该你了！
urging-nudge = 👉 「{ $title }」有人催你啦，该你了！
ask-throne-solo = 皇牌和保牌都在你手里：登基就是一打四。登基还是让位？
ask-reveal-solo = ⚠️ 明独会向全桌亮出身份，而且你必须头科，有人先走你就输。确定吗？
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
lesson-aim = 目标：自己这伙人先把牌出完。
lesson-places = 算分看明皇和暗保第几个走：名次加起来小于 6 就赢，等于 6 是平局，大于 6 就输。包揽前两名或垫底，输赢翻倍。
lesson-catch = 算分看抓住谁：皇家走完时剩两个以上平民就赢；平民先走完而头客不是皇家，皇家就输；其余是平局。
lesson-shandong = 算分看皇帝和侍卫第几个走：名次加起来比 6 每小 1，每个平民输 1 分；每大 1，赢 1 分。
lesson-solo =
    { $game ->
        [shandong] 算分看你第几个走：头科赢，二科平，再晚就输。
       *[qiqihar] 算分看你第几个走：前两名赢，第三名平，后两名输。
    }
tip-throne = 登基的人是皇帝，和拿 { $card } 的侍卫一伙，对三个平民。牌好就登基，牌差就让位。
tip-declare = 亮身份会加大输赢，牌好才亮。拿不准就点准备。
tip-rebel = 两个以上平民造反，侍卫就得亮出来，输赢翻倍。拿不准就点准备。
tip-egg = 你有蛋：下了别人要给你分，牌还在手里，但大家就知道你有它了。
tip-revealed = 身份亮了：👑 和 🛡 是一伙，其余都是平民。
tip-nearly-out = 出这手牌的人快走了。不是自己人就尽量管住。
tip-combos = 这种玩法还能出顺子、连对、三带和飞机，正好带走零散的牌。
tip-jokers = 王可以挂在别的牌上凑张数。带大王的牌没人管得了。
hand-borrowed = 🔁 你在替 { $owner } 打，这局的分算 { $owner } 的。
hand-taken-over = 🔁 你不在，{ $name } 接手了你的牌。这局的分还算你的，打完会告诉你结果。
hand-taken-back = 🔁 你接手的牌已经交给别人了，多谢帮忙！这局的分不算你的，打完会告诉你结果。
button-take-back = 我回来了，自己打
