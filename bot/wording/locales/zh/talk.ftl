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
