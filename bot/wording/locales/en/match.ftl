### Matches.

lobby-match = 🏅 A match of { deals }
button-length-none = Casual
match-awaiting = ⏳ Waiting for { $names }.
match-next = Next: { $deal }, once all are ready. /next@{ $bot } deals at once.
button-play-again = Ready to play again
button-rematch = 🔁 Rematch: play again
hand-rematch = A rematch at “{ $title }”, and your seat is kept.
closed-completed = The match is over.
scorecard-winners =
    { $count ->
        [one] 🏅 { $names } wins the match
       *[other] 🏅 { $names } share the match
    }
scorecard-level = 🏅 The match ends level
scorecard-whole = { $rules } · a match of { deals }
scorecard-early = { $rules } · ended after { $played } of { deals }
scorecard-missed = “{ $mark }” is a deal not played, which counts 0.
honour-sweeps = 🧹 Most sweeps: { $names } ({ $count })
honour-hidden =
    { $count ->
        [one] 🎭 Guard hidden longest: { $names } (1 trick)
       *[other] 🎭 Guard hidden longest: { $names } ({ $count } tricks)
    }
honour-first = 🚀 First out most often: { $names } ({ $count })
honour-richest = 💰 Best single deal: { $names } (+{ $count })
button-matches = 🏅 Matches
matches-title = <b>Recent matches</b>
matches-help = Tap a number for its scorecard.
no-matches = No matches yet. Add a number of deals to open one: <code>/newgame baohuang 8</code>.
stats-matches = Matches: { $played } played, { $won } won.
tab-match = The match
match-votes = 🛑 { $votes } of the { $needed } votes needed to end early
match-kept = ⏳ Waiting for { $names }. Their seats are kept unless someone else wants them, and only those who say yes are dealt in.
button-decline = Not this time: leave the table
scorecard-autoplayed = { $mark } marks a deal in which autoplay played for them.
