### Matches.

lobby-match = 🏅 比赛：打 { deals }，总分高的赢
button-length-none = 不限局
match-awaiting = ⏳ 等 { $names } 准备。
match-next = 下一局是{ $deal }，人齐就发牌；不想等就发 /next@{ $bot }
button-play-again = 准备，再来一局
button-rematch = 🔁 再来一场
hand-rematch = 「{ $title }」再来一场，你的座还留着。
closed-completed = 比赛打完了。
scorecard-winners = 🏅 冠军：{ $names }
scorecard-level = 🏅 全场打平
scorecard-whole = { $rules } · { deals }比赛
scorecard-early = { $rules } · 提前结束，打了 { $played }/{ $count } 局
scorecard-missed = 「{ $mark }」是没上桌的一局，算 0 分。
honour-sweeps = 🧹 { sweep }最多：{ $names }，{ $count } 次
honour-hidden = 🎭 藏得最久：{ $names }，{ $count } 轮没露身份
honour-first = 🚀 最常先走：{ $names }，{ $count } 次
honour-richest = 💰 单局最高：{ $names }，+{ $count }
button-matches = 🏅 比赛
matches-title = <b>最近的比赛</b>
matches-help = 点编号看成绩单。
no-matches = 还没打过比赛。开桌时带上局数就是比赛，如 <code>/newgame 保皇 8</code>。
stats-matches = 比赛 { $played } 场，夺冠 { $won } 次
tab-match = 本场比赛
match-votes = 🛑 { $votes }/{ $needed } 人想提前结束
match-kept = ⏳ 等 { $names } 准备。座位先留着，别人想坐就让出来；没点准备的不发牌。
button-decline = 这场不来了
