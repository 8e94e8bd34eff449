### The card table. The page is sent each `page-` message as plain text and fills in its
### variables itself, so none of them may have variants.

page-name = Minghuang
page-connecting = Taking your seat…
page-offline = Offline, and retrying. The chat still works.
page-reconnect = Reconnect
page-outside = Open the card table from Telegram: tap “Table” on one of the bot's messages.
page-shut-forged = This sign-in was not made by Telegram for this bot. Close the table, and open it from the bot's message.
page-shut-stale = This sign-in has expired. Close the table, and open it again from the bot's message.
page-shut-elsewhere = You have the table open in too many places, so this one was disconnected.
page-shut-too-fast = That was too fast, so you were disconnected.
page-shut-full = The card table is full just now. I'll keep trying; meanwhile you can play in the chat.
page-shut-erased = Your data was erased. Open the table again to start afresh.
page-your-tables = Your tables
page-no-tables = You're not at any table. Send /newgame in a group, or to the bot, to play with friends, or practise first.
page-practise = Practise against four computers
page-your-turn = Your turn
page-deal-number = Deal { $number }
page-lobby = Waiting for players
page-empty-seat = Empty
page-computer = computer
page-cards-left = { $cards } cards left
page-play = Play
page-pass = { move-pass }
page-hint = Hint
page-passed = Pass
page-to-beat = Beat { $name }: { $play }
page-cannot-beat = You cannot beat it
page-wrong-count = It takes { $wanted }, and you chose { $chosen }
page-too-low = { $play } does not beat it
page-no-play = Those cards are no play
page-hint-pass = A computer would pass
page-call = 📣 Call a partner
page-call-title = Which card? Whoever holds its twin is your guard
page-confirm = Yes
page-cancel = Back
page-close = Close
page-waiting-for = Waiting for { $name }
page-watching = Watching
page-join = Sit down
page-come-back = Take my seat back
page-queue = Get in line
page-in-line = In line: { $people }
page-leave-line = { button-leave-line }
page-invitation = Invite friends
page-share = Invite
page-link-note = Whoever follows this link sits, or gets in line.
page-host = { friends-host }
page-remove = Remove { $name }
page-remove-warning = { friends-remove }
page-renew = New link
page-renew-warning = Make a new link? The old one stops working.
page-take-over = Take over from { $name }
page-fill = Fill and deal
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
page-other-tables = Other tables
page-friend = Friend
page-foe = Foe
page-mark-friend = ✓
page-mark-foe = ✗
page-mark = Only you see these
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
page-play-named = Play { $play }
page-not-sent = Not sent: you're offline.
page-slow = No answer yet. The connection is slow.
page-call-pass = pass
page-call-cannot = can't beat it
page-call-nearly-out = { $cards } left
page-sound = Sound
page-fullscreen = Full screen
page-type-here = Up to { $most } letters
page-send = Send
page-typed-note = Phrases also reach players in the chat. Typed words stay at the card table.
page-throw = Throw
page-thing-flower = a flower
page-thing-applause = applause
page-thing-tea = a cup of tea
page-thing-egg = an egg
page-thing-tomato = a tomato
page-mute = Mute
page-muted-note = You won't see what they say or throw.
page-watchers = Watching: { $people }
page-and-more = and { $more } more
page-result = Result
page-last-result = Last result
page-for-places = Place
page-for-doubles = ×2
page-for-eggs = Eggs
page-points = Points
page-you-won = You won
page-you-lost = You lost
page-go-to = Go to { $title }
page-notes = Notes
page-sure = Confirm
page-call-guard = 📣 Call a guard
page-answers = More choices
page-no-use = Nothing with that can beat it
page-leave-fullscreen = Leave full screen
page-short-TJ = TJ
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
page-presence-kept = Seat kept

## What its server answers.

cannot-run = The card table cannot run here. The chat still works: close this page, and play with the buttons in your chat with the bot.
group-not-allowed = This bot is not open to that group.
not-understood = That was not understood. Please open the table again.
illegal-move = The rules do not allow that move.
turn-is-past = That turn is past.
table-is-open = There is a table already. Open it from your tables, or from the group.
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
