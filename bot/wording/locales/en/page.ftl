### The card table. The page is sent each `page-` message as plain text and fills in its
### variables itself, so none of them may have variants.

page-name = Minghuang
page-connecting = Taking your seat…
page-offline = Offline, and trying again. You can still play in the chat.
page-reconnect = Reconnect
page-outside = Open the card table from Telegram: tap “Table” on one of the bot's messages.
page-shut-forged = This sign-in was not made by Telegram for this bot. Close the table, and open it from the bot's message.
page-shut-stale = This sign-in has expired. Close the table, and open it again from the bot's message.
page-shut-elsewhere = You have the table open in too many places, so this one was disconnected.
page-shut-too-fast = That was too fast, so you were disconnected.
page-shut-full = The card table is full just now. I'll keep trying; meanwhile you can play in the chat.
page-shut-erased = Your data was erased. Open the table again to start afresh.
page-your-tables = Your tables
page-no-tables = You're not at any table. Send /newgame in a group to play with friends, or practise first.
page-practise = Practise against four computers
page-your-turn = Your turn
page-deal-number = Deal { $number }
page-lobby = Waiting for players
page-empty-seat = Empty
page-computer = computer
page-you = You
page-cards-left = { $cards } cards left
page-play = Play
page-pass = { move-pass }
page-hint = Hint
page-passed = Pass
page-to-beat = Beat { $name }'s play
page-cannot-beat = You cannot beat it
page-wrong-count = It takes { $wanted }, and you chose { $chosen }
page-too-low = That does not beat it
page-no-play = Those cards do not make a play
page-hint-pass = A computer would pass
page-call = 📣 Call a partner
page-call-title = Which card? Whoever holds its twin is your guard
page-confirm = Yes
page-cancel = Back
page-close = Close
page-waiting-for = Waiting for { $name }
page-watching = Watching
page-join = Sit down
page-reserve = Join the next deal
page-come-back = Take my seat back
page-reserved = You have a seat in the next deal
page-take-over = Take over from { $name }
page-fill = Add computers, deal
page-again = { button-next }
page-change-rules = { button-change-rules }
page-leave = Leave
page-menu = Menu
page-counter = Card counter
page-tricks = Past tricks
page-totals = Running totals
page-rules = Rules
page-no-tricks = Nothing has been played yet.
page-no-totals = They start with the first result.
page-total = total { $points }
page-autoplay = Autoplay
page-back = I'm back
page-on-autoplay = Autoplay is on
page-presence-auto = auto
page-presence-away = away
page-presence-left = left
page-pause = Pause
page-resume = Resume
page-paused = Paused
page-other-tables = Other tables and practice
page-friend = Friend
page-foe = Foe
page-mark-friend = ✓
page-mark-foe = ✗
page-mark = Mark this seat (only you see it)
page-rebel = rebel
page-stakes = ×{ $factor }
page-hand = Your cards
page-suit-S = { $rank } of spades
page-suit-H = { $rank } of hearts
page-suit-C = { $rank } of clubs
page-suit-D = { $rank } of diamonds
page-LJ = little joker
page-BJ = big joker
page-short-LJ = LJ
page-short-BJ = BJ
page-emperor-card = the emperor card
page-guard-card = the guard card
page-need-write-access = To sit, let the bot message you: it must be able to call you when you're not looking.
page-say = Say something
page-nudge = Nudge
page-skip = Skip this trick
page-unskip = Stop skipping
page-skipping = Passing until this trick ends
page-reminder = Time is nearly up!
page-nudged = Someone nudges you!

## What its server answers.

group-not-allowed = This bot is not open to that group.
not-understood = That was not understood. Please open the table again.
illegal-move = The rules do not allow that move.
turn-is-past = That turn is past.
page-short-TJ = Top
page-replay = Replay
page-review = Review
page-past-deals = Replay a deal
page-replay-back = { replay-back }
page-replay-on = { replay-on }
page-replay-last-trick = { replay-last-trick }
page-replay-next-trick = { replay-next-trick }
page-replay-position = Position
page-reviewing = Reviewing, for about 15 s…
page-open-hands = Open all hands
page-is-ready = Ready
page-awaiting = Waiting for { $names }
page-deal-now = Deal now, without waiting
page-length = Deals
page-length-none = No limit
page-scorecard = Scorecard
page-rematch = Rematch
page-end-match = End the match early
page-end-match-warning = If an admin or most of the table agrees, the match ends on the scores so far, without any unfinished deal. Do you agree?
page-daily = The daily deals
page-daily-progress = { $played } of { $of } played today
page-daily-dealing = { daily-dealing }
page-standings = Standings
table-is-open = There is a table already. Open it from your tables, or from the group.
page-presence-kept = Seat kept
leave-label =
    { $kind ->
        [practice] End practice
        [daily] Put aside until later
       *[other] Leave
    }
leave-warning =
    { $kind ->
        [practice] This practice deal is not over. End it?
        [daily] { "" }
       *[other] If you leave now, a computer finishes the deal, and the score is still yours. Leave?
    }
again-label =
    { $kind ->
        [daily] Next deal
       *[other] { button-play-again }
    }
