### Table talk: what people may say, and then what only computers do.

phrase-i_am_guard = I'm guard
phrase-who_is_guard = Who's guard?
phrase-not_guard = Not guard!
phrase-same_side = Same side!
phrase-let_me_out = Let me out
phrase-beat_it = Beat it!
phrase-cannot_help = Can't help
phrase-hurry = Hurry up
phrase-thinking = Thinking…
phrase-nice = Nice play!
phrase-oops = Oops
phrase-thanks = Thanks
phrase-so_its_you = So it's you!
phrase-goodbye = See you!
phrase-wow = Wow!
