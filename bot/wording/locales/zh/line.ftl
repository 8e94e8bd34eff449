### The line for a seat, and friends' tables.

button-queue = 🪑 排队
button-queue-for-table = 🪑 排队
button-sit = 🪑 入座
button-leave-line = 不排了
button-take-over-seat = 🔁 接手 { $name } 的牌
line = 🪑 排队：{ $names }
line-next-table = 🪑 半小时内再开桌，接着排：{ $names }
line-offered = 🪑 请 { $names } 在 { $limit }内入座
line-rising = 🚶 要让座的：{ $names }
line-deal-called = ⏳ 等他们答复就发牌
line-no-tribute = 换了人，下一局不进贡。
line-your-offer = 🪑 有座位了！请在 { $limit }内入座，不然就让给下一位。
line-your-place =
    🪑 你排在第 { $place } 位。{ $waits_for ->
        [match] 比赛中不换人，排的是下一场。
        [losers] 每局输家下，轮到你时我会叫你。
       *[seat] 有空位时我会叫你。
    }
line-you-got-up = 你让座给排队的人了。{ $then }
line-left =
    你已不在「{ $title }」的队里。{ $kind ->
        [friends] 想回来就再点一次邀请链接。
       *[other] 想打可以重新排队。
    }
line-removed = 桌主请你离开了「{ $title }」。
line-closed =
    { $kind ->
        [friends] 「{ $title }」散桌了。
       *[other] 「{ $title }」散桌了。半小时内再开桌的话，你还排在原位。
    }
friends-host = 桌主：{ $name }
friends-link = 把这个链接转给朋友，点开就入座，满了就排队：
friends-share = 来和我打{ $rules }！
friends-already = 你已经有一张好友桌了，发 /endgame 可以散桌。它的链接是 { $link }
friends-renewed = 换了新链接，旧链接已失效。
friends-remove = 请 { $name } 离桌？除非你换了新链接再发给对方，否则对方回不来。
button-share = 📨 邀请朋友
button-invite = 📨 邀请链接
button-table-settings = ⚙️ 牌桌设置
button-fill-table = 🤖 电脑补位，开打
button-leave-table = 离桌
button-table-length = { $length }
button-remove = 请走 { $name }
button-remove-yes = 确定请走
button-renew-link = 🔄 换新链接
button-tricks = 📜 出过的牌
button-resume-table = ▶️ 继续
line-joined = 排上了，有座位时我会私聊叫你。
line-offered-at-once = 现在就有输家的座位，再点一次「加入」就入座。
line-waited-for = 等 { $names } 答复要不要入座就发牌，每人最多等一分钟。
friends-which-rules = 下一局玩哪种？
friends-how-long = 打几局？
friends-whom = 请谁离桌？
button-remove-someone = 请人离桌
