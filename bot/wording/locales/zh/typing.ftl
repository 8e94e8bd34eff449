### What people type, and what they are told about it. The `typed-` and `spoken-` messages list
### words, which count in every language.

typed-pass = 过 不要 要不起 不出 过牌 不管 管不上 管不了 管不起 打不过 压不住 不跟
typed-ready = 准备 准备好 好了
typed-declare = 明保 明独 宣战 亮牌 亮身份
typed-rebel = 造反
typed-lay = 下蛋
typed-accept = 登基 当皇帝
typed-yield = 让位 弃皇 让 不叫 不当 不登基
typed-call = 叫牌 叫保 叫
typed-hint = 提示
typed-auto-on = 托管
typed-auto-off = 取消托管 我回来了
spoken-newgame = 开局 开桌
spoken-join = 加入 入座 排队
spoken-next = 再来一局
spoken-scores = 积分 积分榜
spoken-stats = 战绩
typed-too-early = 这条消息比提示还早，没有算数。请看一眼牌再出。
typed-not-held = 你手里没有这些牌。
typed-no-play = 这几张不成一手牌。
typed-wrong-number = 要管的是{ $top }，你出的是{ $numeral }张。
typed-wrong-kind = 要管的是{ $top }，{ $play }和它不是一种牌型。
typed-too-low = { $play }管不上{ $top }。
typed-must-lead = 该你先出，不能不要。
typed-not-now = 现在不能这样选。{ $question }
typed-which-play = 你要出哪一手？
typed-which-table = 出在哪一桌？
button-move-at = { $title }：{ $move }
typed-on = 开 开启 打开 是 要
typed-off = 关 关闭 关掉 取消 停 停止 不 不要 否
typed-claim = 抢独 抢
typed-double = 踢 踢一脚 加倍
typed-decline = 不抢 不踢
typed-kept = { $kept } 要留到最后一手，全部一起出，不能挂王。
spoken-daily = 每日牌局 每日
typed-deals = 局 把 盘 盤
typed-before = / 我 俺 那 就 先 也 还是 这手 这把 我要 嗯 唉 哎 哈哈 好, 好的 好吧 行, 算了
typed-after = 了 吧 啦 啊 呀 哈 哈哈 呗 喽 咯 啰 哦 一下
typed-after-cards = 吧 呗
typed-play = 出牌 出个 出 打 来个 来 管上 管
typed-yes = 确定 确认 是 是的
typed-okay = 好 好的 对 对的 行 嗯 可以 出
typed-no = 算了 不 不出 不是 否 取消
typed-nothing-asked = 现在没有等你确定的牌，什么也没出。
typed-not-played = 你在群里的回复没看出是哪一手，没有算数，还在等你。可以改那条消息，或者再回复一次。
typed-not-to-table = 你回复的不是牌桌最新的消息，没有算数，还在等你。
typed-edit-too-late = 你改的那条消息不是这一手发的，没有算数。请重新发一条。
typed-tap-to-open = 点这里打开。
button-call-any = 📣 替我叫保
computer-in-place-of = 电脑（替 { $name }）
note-reply-to-answer = { $phase ->
    [claim] 要抢独，回复这条消息「抢独」。
    [redouble] 要踢，回复这条消息「踢」。
   *[throne] 要叫保，回复这条消息，如「叫♥9」。
}回复大家都看得到。
typed-on-autoplay = 你在托管中，这一手没算数。想自己打，就点或发「我回来了」。
spoken-book = 约局 约牌
