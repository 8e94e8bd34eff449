### Greetings, help and the command menu.

welcome =
    大家好，来打<b>明皇暗保</b>吧，我发牌。五个人打，明皇是明的，暗保是暗的。打鬼子、下蛋、抓人、花牌，还有山东保皇和威海、青岛、潍坊的打法，也都能玩。
    人不够有电脑补位，两个人就能开打。
start =
    你好，来打<b>明皇暗保</b>吧，我发牌。

    <b>目标</b>：五个人分两伙，按出完牌的先后排名次，帮自己这伙抢到前面。
    <b>分伙</b>：拿 ♥3 的是明皇，公开；拿 ♥4 的是暗保，暗中帮他；其余三个是平民。
    <b>算分</b>：明皇和暗保的名次相加，小于 6 他们赢，大于 6 平民赢，正好 6 是平局。

    先和四个电脑练一局，边打边教。把我拉进群就能和朋友开桌，你的手牌会发到这里。
help-group-before = <b>怎么玩</b>：开一桌，点「加入」，人不够让电脑补位。手牌在私聊里，点按钮出牌，群里看战况。
help-group-after =
    也可以直接说「开局」「加入」「再来一局」「积分」「战绩」。轮到你时回复牌桌消息就能出牌；回复大家都看得到，会亮身份的牌也不再问你。
    私聊我还能重发手牌、托管、练习。
help-private-before = 轮到你时我会在这里发消息。点按钮就出牌，也可以直接打字：对K、三个8、过。
help-private-after = 和朋友玩：在这里发 /newgame，把链接转给他们；或者把我拉进群。好友桌的 /fill、/next、/pause、/leave、/endgame 也在这里发。

command-newgame =
    { $private ->
        [True] 开一张好友桌，发链接请人来
       *[False] 开一桌，可带玩法和局数，如「保皇 8」
    }
command-join = 入座，满了就排队
command-fill = 电脑补位，马上开打
command-leave = 离桌
command-next = 再来一局
command-table = 重发牌桌
command-scores = 积分榜
command-stats = 我的战绩
command-history = 最近的牌局和回放
command-pause = 暂停
command-resume = 继续
command-endgame = 散桌
command-notify = 开桌提醒
command-settings = 设置
command-rules = 规则
command-help = 帮助
command-start = 开始
command-hand = 重发手牌
command-auto = 托管或取消托管
command-practice = 和四个电脑练一局

button-practice = 🎓 练一局
button-add-to-group = ➕ 拉我进群
button-rules = 📖 规则
button-rules-of = { $rules }
button-help = 帮助
button-private-chat = 打开私聊
command-daily = 每日牌局：同样的三局，看谁打得好
command-book = 约局：定个时间，到点开桌
button-friends-table = 👥 开一张好友桌
