### The card table. The page is sent each `page-` message as plain text and fills in its
### variables itself, so none of them may have variants.

page-name = 明皇暗保
page-connecting = 正在上桌…
page-offline = 连不上，正在重试。私聊里照样能出牌。
page-reconnect = 重新连接
page-outside = 请从 Telegram 里打开牌桌：点机器人消息上的「牌桌」。
page-shut-forged = 认不出这次登录。请关掉牌桌，从机器人的消息重新打开。
page-shut-stale = 登录过期了。请关掉牌桌，从机器人的消息重新打开。
page-shut-elsewhere = 你在别处开了太多牌桌，这个就先断开了。
page-shut-too-fast = 操作太快，连接已断开。
page-shut-full = 牌桌现在挤满了，会自动重试；也可以先在聊天里打。
page-shut-erased = 你的数据已删除。重新打开牌桌，就是新玩家。
page-your-tables = 你的牌桌
page-no-tables = 你还不在任何牌桌上。在群里或私聊里发 /newgame 和朋友开桌，或者先练一局。
page-practise = 和四个电脑练一局
page-your-turn = 该你了
page-deal-number = 第 { $number } 局
page-lobby = 等人入座
page-empty-seat = 空位
page-computer = 电脑
page-cards-left = 剩 { $cards } 张
page-play = 出牌
page-pass = { move-pass }
page-hint = 提示
page-passed = 不要
page-to-beat = 管 { $name } 的 { $play }
page-cannot-beat = 要不起
page-wrong-count = 要出 { $wanted } 张，你选了 { $chosen } 张
page-too-low = { $play } 管不上
page-no-play = 这几张不成一手牌
page-hint-pass = 电脑会选「不要」
page-call = 📣 叫牌
page-call-title = 叫哪张？拿另一张的人就是你的暗保
page-confirm = 确定
page-cancel = 再想想
page-close = 关闭
page-waiting-for = 等 { $name }
page-watching = 观战中
page-join = 入座
page-come-back = 回到座位
page-queue = 排队
page-in-line = { $people } 人排队
page-leave-line = { button-leave-line }
page-invitation = 邀请朋友
page-share = 邀请
page-link-note = 点开这个链接就入座，满了就排队。
page-host = { friends-host }
page-remove = 请走 { $name }
page-remove-warning = { friends-remove }
page-renew = 换新链接
page-renew-warning = 换一个新链接？旧链接会失效。
page-take-over = 接手 { $name }
page-fill = 电脑补位，开打
page-again = { button-next }
page-change-rules = { button-change-rules }
page-leave = 离桌
page-menu = 菜单
page-counter = 记牌器
page-tricks = 出过的牌
page-totals = 本桌累计
page-rules = 规则
page-no-tricks = 还没人出牌。
page-no-totals = 打完一局就有了。
page-total = 累计 { $points }
page-autoplay = 托管
page-back = 我回来了
page-on-autoplay = 托管中，电脑替你出牌
page-presence-auto = 托管
page-presence-away = 离线
page-presence-left = 离桌
page-pause = 暂停
page-resume = 继续
page-paused = 已暂停
page-other-tables = 换桌或练习
page-friend = 自己人
page-foe = 对手
page-mark-friend = 友
page-mark-foe = 敌
page-mark = 只有你看得到
page-rebel = 造反
page-stakes = ×{ $factor }
page-hand = 你的手牌
page-suit-S = 黑桃{ $rank }
page-suit-H = 红桃{ $rank }
page-suit-C = 梅花{ $rank }
page-suit-D = 方块{ $rank }
page-LJ = 小王
page-BJ = 大王
page-short-LJ = 小
page-short-BJ = 大
page-emperor-card = 皇牌
page-guard-card = 保牌
page-need-write-access = 要让机器人能给你发私信才能入座，不然你不在时叫不到你。
page-say = 说话
page-nudge = 催一下
page-skip = 本轮都不要
page-unskip = 这轮还要出
page-skipping = 这一轮都替你「不要」
page-reminder = 时间快到了！
page-nudged = 有人催你啦！
page-play-named = 出 { $play }
page-not-sent = 没发出去：现在连不上。
page-slow = 还没回音，网络有点慢。
page-call-pass = 不要
page-call-cannot = 要不起
page-call-nearly-out = 只剩 { $cards } 张了
page-sound = 声音
page-fullscreen = 全屏
page-type-here = 最多 { $most } 个字
page-send = 发送
page-typed-note = 短语在聊天里也看得到；自己打的字只有牌桌上看得到。
page-throw = 扔点东西
page-thing-flower = 送花
page-thing-applause = 鼓掌
page-thing-tea = 敬茶
page-thing-egg = 扔鸡蛋
page-thing-tomato = 扔番茄
page-mute = 屏蔽
page-muted-note = 不再显示这个人说的话和扔的东西。
page-watchers = { $people } 人观战
page-and-more = 还有 { $more } 人
page-result = 看结果
page-last-result = 上一局的结果
page-for-places = 名次
page-for-doubles = 加倍
page-for-eggs = 蛋
page-points = 得分
page-you-won = 你赢了
page-you-lost = 你输了
page-go-to = 去「{ $title }」
page-notes = 说明
page-sure = 请确认
page-call-guard = 📣 叫保
page-answers = 更多选择
page-no-use = 用它管不上
page-leave-fullscreen = 退出全屏
page-short-TJ = 特
page-replay = 回放
page-review = 点评
page-past-deals = 回放本桌的牌局
page-replay-back = { replay-back }
page-replay-on = { replay-on }
page-replay-last-trick = { replay-last-trick }
page-replay-next-trick = { replay-next-trick }
page-replay-position = 进度
page-reviewing = 正在点评，大约 15 秒……
page-open-hands = 看五家的牌
page-is-ready = 已准备
page-awaiting = 等 { $names } 准备
page-deal-now = 不等了，马上发牌
page-length = 打几局
page-length-none = 不限
page-scorecard = 看成绩单
page-rematch = 再来一场
page-end-match = 提前结束比赛
page-end-match-warning = 群管理员或桌上过半的人同意，比赛就按现在的分数结束，没打完的一局不算。你同意吗？
page-daily = 每日牌局
page-daily-progress = 今天 { $played }/{ $of } 局
page-daily-dealing = { daily-dealing }
page-standings = 看排名
page-presence-kept = 留座

## What its server answers.

cannot-run = 牌桌在这里打不开。聊天里照样能打：关掉这一页，用机器人私聊里的按钮出牌就行。
group-not-allowed = 这个机器人没有对那个群开放。
not-understood = 没看懂这个操作。请重新打开牌桌。
illegal-move = 这一步不合规则。
turn-is-past = 这一步已经过去了。
table-is-open = 已经有一桌了，请从「换桌」或群里进去。
leave-label =
    { $kind ->
        [practice] 结束练习
        [daily] 先放一放
       *[other] 离桌
    }
leave-warning =
    { $kind ->
        [practice] 这局练习还没打完。确定结束吗？
        [daily] { "" }
       *[other] 现在离桌，电脑会替你打完这局，分数还算你的。确定吗？
    }
again-label =
    { $kind ->
        [daily] 下一局
       *[other] { button-play-again }
    }
