### The game's own words. $game is qiqihar or shandong, or mixed for a record of both.

language-name = 中文
list-separator = 、
nameless = 无名氏
nameless-group = 牌局
computer-0 = 🤖团团
computer-1 = 🤖阿狸
computer-2 = 🤖虎子
computer-3 = 🤖兔兔
computer-4 = 🤖呱呱
face-0 = 🐼
face-1 = 🦊
face-2 = 🐯
face-3 = 🐰
face-4 = 🐸
card-LJ = 小王
card-BJ = 大王
cards-left = { $cards } 张
egg-of-jokers = { $size }个王

seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天
no-limit = 不限时

role-emperor = { $game ->
    [shandong] 皇帝
    [mixed] 明皇或皇帝
   *[qiqihar] 明皇
}
role-guard = { $game ->
    [shandong] 侍卫
    [mixed] 暗保或侍卫
   *[qiqihar] 暗保
}
role-commoner = 平民
role-solo = 独保
sweep = { $game ->
    [shandong] 大获全胜
    [mixed] 通车或大获全胜
   *[qiqihar] 通车
}

place-1 =
    { $game ->
        [shandong] 头科
       *[qiqihar] 头客
    }
place-2 =
    { $game ->
        [shandong] 二科
       *[qiqihar] 二客
    }
place-3 =
    { $game ->
        [shandong] 三科
       *[qiqihar] 三客
    }
place-4 =
    { $game ->
        [shandong] 二落
       *[qiqihar] 二拉
    }
place-5 =
    { $game ->
        [shandong] 大落
       *[qiqihar] 大拉
    }
place-shared = 没走完
place-label = { $number } { $name }
place-in-words = 第 { $number } 名（{ $name }）

## A rule set's aliases are the words that /newgame accepts for it.

ruleset-minghuang = 明皇暗保
ruleset-minghuang-aliases = 明皇暗保 明皇 暗保
ruleset-minghuang-summary = 齐齐哈尔的全套打法：叫牌、明保、下蛋都有。
ruleset-guizi = 打鬼子
ruleset-guizi-aliases = 打鬼子 鬼子
ruleset-guizi-summary = 最朴素的打法。♥3 叫大鬼，♥4 叫小鬼。
ruleset-xiadan = 下蛋
ruleset-xiadan-aliases = 下蛋
ruleset-xiadan-summary = 有蛋可以下，蛋钱单算。
ruleset-zhuaren = 抓人
ruleset-zhuaren-aliases = 抓人
ruleset-zhuaren-summary = 按抓住几个人算分，A 最大。
ruleset-huapai = 花牌
ruleset-huapai-aliases = 花牌
ruleset-huapai-summary = 可以出三带、顺子、连对和飞机。
ruleset-baohuang = 山东保皇
ruleset-baohuang-aliases = 山东保皇 山東保皇 保皇 山东
ruleset-baohuang-summary = 四副牌，能挂王、能造反，输了要进贡。

option-declare-any = 可明保
option-declare-solo = 仅独保可亮
option-declare-off = 不亮身份
option-eggs-stack = 下蛋翻倍
option-eggs-bonus = 蛋钱单算
option-eggs-off = 不下蛋
option-scoring-places = 按名次算分
option-scoring-catch = 按抓人算分
option-order-four_high = 4 为大
option-order-ace_high = A 为大
option-combos-true = 可出花牌
option-combos-false = 不带花牌
option-clockwise-true = 顺时针
option-clockwise-false = 逆时针
option-tribute-true = 要进贡
option-tribute-false = 不进贡

## Plays. A language uses the variables that suit it; what it prints must read back when typed.

numerals = 一 两 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六
play-pair = 对{ $rank }
play-many = { $numeral }个{ $rank }
play-run = 顺子{ $low }-{ $high }
play-pair_run = 连对{ $low }-{ $high }
play-plane = 飞机{ $low }-{ $high }
play-attaching = { $main }挂{ $attached }
play-carrying = { $main }带{ $attached }
play-joiner = { "" }
card-TJ = 特画
place-caught = { $place }·闷
game-qiqihar = 齐齐哈尔打法
game-shandong = 山东各地保皇
game-qiqihar-mark = ♥
game-shandong-mark = 🃏
ruleset-weihai = 威海保皇
ruleset-weihai-aliases = 威海保皇 威海
ruleset-weihai-summary = 165 张：能抢独、能踢，憋6，憋不住就被闷。
ruleset-qingdao = 青岛保皇
ruleset-qingdao-aliases = 青岛保皇 青岛 青島保皇 青島
ruleset-qingdao-summary = 四副整牌：亮三张叫保，能抢独。
ruleset-weifang = 潍坊保皇
ruleset-weifang-aliases = 潍坊保皇 潍坊 濰坊保皇 濰坊
ruleset-weifang-summary = 205 张：叫保、添2，特画最大，憋三。
option-egg_worth-doubling = 蛋每多一张翻倍
option-egg_worth-rising = 蛋每多一张加一
option-egg_worth-flat = 蛋都算一个
option-deck-168 = 168 张
option-deck-165 = 165 张
option-deck-216 = 216 张
option-deck-205 = 205 张
option-throne-free = 都能让位
option-throne-solo_yields = 独保才能弃皇
option-throne-called = 叫保
option-throne-called_paying = 叫保，让位添2
option-guard_high-true = 保牌是特画
option-guard_high-false = 保牌不加大
option-keep_last-off = 不憋
option-keep_last-soft = 憋牌，不闷
option-keep_last-hard = 憋牌，能闷
option-claim-true = 可抢独
option-claim-false = 不抢独
option-redouble-true = 可踢
option-redouble-false = 不踢
keep-name-3 = 憋三
keep-name-6 = 憋6
deal-number = 第 { $number } 局
deal-of = 第 { $number }/{ $of } 局
