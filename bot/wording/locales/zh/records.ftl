### Scores, statistics and past deals.

deals = { $count } 局
no-deals = 还没有打完的牌局。
this-table-title = <b>本桌累计</b>
last-table-title = <b>上一桌累计</b>
ranking-title = <b>积分榜 · { $period }</b>
ranking-row = { $rank } { $name }  <b>{ $points }</b>（{ deals }）
tab-table = 本桌
tab-today = 今天
tab-month = 本月
tab-all = 总榜
tab-season = 第 { $season } 赛季
chart-title = <b>积分走势 · { $period }</b>（最近 { deals }）
button-chart = 📈 走势图
button-previous = ◀️ 上一页
button-next-page = 下一页 ▶️

stats-title-group = <b>{ $name } 在本群的战绩</b>
stats-title-all = <b>{ $name } 在所有群的战绩</b>
stats-overall = 合计
stats-row =
    { $label }：{ deals }，<b>{ $points }</b> 分
    {"　"}{ $wins } 胜 { $draws } 平 { $losses } 负，胜率 { $rate }%
stats-sweeps = { sweep } { $count } 次
stats-eggs = 下蛋 { $count } 个
stats-claims = 抢独 { $count } 次
stats-caught = 被闷 { $count } 次
stats-none = 还没在群里打完过一局。练习局和每日牌局不计入战绩。
stats-partner = 最佳搭档：{ $name }（同伙 { deals }，{ $points } 分）

history-title = <b>最近的牌局</b>
history-help = 点编号，能看到五家的牌和每一轮，还能回放、点评。
history-hands = <b>开打时五家的牌</b>
history-opening = <b>开局</b>
button-newest = ◀️ 最新
button-older = 更早 ▶️
button-plays = 看出牌 ▶️
button-to-list = ↩️ 返回列表
history-paid = 🎁 { $name } 向 { $receiver } 进贡 { $card }
