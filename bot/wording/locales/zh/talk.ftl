### Table talk: what people may say, and then what only computers do.

phrase-i_am_guard = 我是保
phrase-who_is_guard = 谁是保？
phrase-not_guard = 我不是保
phrase-same_side = 自己人！
phrase-let_me_out = 让我走
phrase-beat_it = 快管上
phrase-cannot_help = 管不了
phrase-hurry = 快点
phrase-thinking = 我想想
phrase-nice = 好牌！
phrase-oops = 失误了
phrase-thanks = 谢谢
phrase-so_its_you = 原来是你！
phrase-goodbye = 先走一步
phrase-wow = 好家伙！

refused-talk_length = 一句话要有 1 到 40 个字。
refused-throwing_too_fast = 刚扔过，歇一下再来。
refused-nobody_to_throw_at = 请选另一位玩家。

play-jokers = { $number }王

## Plays as a voice calls them out. Ranks go from 2 to the top joker.

play-spoken-rank = 二, 三, 四, 五, 六, 七, 八, 九, 十, 勾, 圈, K, 尖, 小王, 大王, 特画
play-spoken-ranks = { play-spoken-rank }
play-spoken-jokers = 王
play-spoken-one = { $rank }
play-spoken-pair = 对{ $rank }
play-spoken-many = { $numeral }个{ $rank }
play-spoken-attaching = { $main }，挂王
play-spoken-full_house = 三带二
play-spoken-run = 顺子
play-spoken-pair_run = 连对
play-spoken-plane = 飞机
play-spoken-winged_plane = 飞机带翅膀
