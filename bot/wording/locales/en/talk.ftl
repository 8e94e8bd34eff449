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

refused-talk_length = Say something of 1 to 40 characters.
refused-throwing_too_fast = You've just thrown something. Wait a moment.
refused-nobody_to_throw_at = Choose another player to throw it at.

play-jokers = 🃏×{ $number }

## Plays as a voice calls them out. Ranks go from 2 to the top joker.

play-spoken-rank = two, three, four, five, six, seven, eight, nine, ten, jack, queen, king, ace, little joker, big joker, top joker
play-spoken-ranks = twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings, aces, little jokers, big jokers, top jokers
play-spoken-jokers = jokers
play-spoken-one = { $rank }
play-spoken-pair = pair of { $rank }
play-spoken-many = { $numeral } { $rank }
play-spoken-attaching = { $main }, jokered
play-spoken-full_house = full house
play-spoken-run = run
play-spoken-pair_run = run of pairs
play-spoken-plane = plane
play-spoken-winged_plane = plane with wings
