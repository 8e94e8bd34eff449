### What people type, and what they are told about it. The `typed-` and `spoken-` messages list
### words, which count in every language.

typed-pass = 过 不要 要不起 不出 过牌 不管
typed-ready = 准备 准备好了
typed-declare = 明保 明独 宣战 亮牌 亮身份 造反
typed-lay = 下蛋
typed-accept = 登基
typed-yield = 让位 弃皇 让
typed-call = 叫牌 叫保 叫
typed-hint = 提示
typed-auto-on = 托管
typed-auto-off = 取消托管 我回来了
spoken-newgame = 开局 开桌
spoken-join = 加入 入座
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
typed-deals = 局 把
