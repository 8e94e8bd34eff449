### The daily deals.

daily-heading = 📅 The daily deals
daily-over = 📅 The daily deals: final standings
daily-nobody = Nobody has played today. Be the first!
daily-how = Three deals a day, played alone: the same seat, the same cards and the same four computers for everyone, so only skill counts. You get one try, and can stop and go on until midnight.
daily-par = Hard computer
daily-par-pending = 🤖 The hard computer's score is on its way.
daily-unranked = The computers were upgraded during this day, so its scores are not ranked. Finishing still counts for the week and for streaks.
daily-finishers = { $count } have finished.
daily-playing = ⏳ Still playing: { $names }
daily-unfinished = Unfinished, so not ranked: { $names }
daily-week = This week
daily-week-how = 1 for finishing a day, 2 for each player you beat, the computer included, and 1 for a tie.
daily-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
daily-streaks = 🔥 Streaks: { $names }
daily-dealing = 🃏 Choosing today's three deals. It takes a few seconds…
daily-which = Which group's daily deals?
daily-no-group = The daily deals are played against a group. Send /daily@{ $bot } in yours and tap its button, or send /practice for now.
button-daily = 📅 Play today's daily deals
button-daily-at = 📅 Daily: { $title }
button-daily-standings = 📅 Latest daily standings
replay-hidden = { $cards } cards, hidden until the day ends
daily-put-aside = “{ $title }” is put aside. Send /daily any time today to go on where you were.
