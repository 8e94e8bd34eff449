### The daily deals.

daily-heading = 📅 每日牌局
daily-over = 📅 每日牌局 · 最终成绩
daily-nobody = 今天还没人打，来抢头名吧！
daily-how = 每天三局，各打各的：同样的座位，同样的牌，同样的四个电脑，比的全是牌技。每人一次机会，零点前随时可以接着打。
daily-par = 困难电脑
daily-par-pending = 🤖 困难电脑还在打，分数稍后就有。
daily-unranked = 这天电脑中途升级了，前后对手不一样，所以不排名次。打完照样计入周榜和连续天数。
daily-finishers = 共 { $count } 人打完。
daily-playing = ⏳ 还在打：{ $names }
daily-unfinished = 没打完，不排名：{ $names }
daily-week = 本周榜
daily-week-how = 打完得 1 分；每赢一人（含电脑）得 2 分，打平得 1 分。
daily-days = { $count } 天
daily-streaks = 🔥 连续打卡：{ $names }
daily-dealing = 🃏 正在挑今天的三局，几秒钟就好……
daily-which = 打哪个群的每日牌局？
daily-no-group = 每日牌局是和群友比的。先在群里发 /daily@{ $bot }，再点它的按钮；也可以先发 /practice 练一局。
button-daily = 📅 打今天的三局
button-daily-at = 📅 { $title }
button-daily-standings = 📅 刷新排名
replay-hidden = { $cards } 张，今天结束后才能看
daily-put-aside = 「{ $title }」先放着。今天之内随时发 /daily 接着打。
