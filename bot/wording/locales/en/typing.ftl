### What people type, and what they are told about it. The `typed-` and `spoken-` messages list
### words, which count in every language.

typed-pass = pass
typed-ready = ready
typed-declare = declare rebel
typed-lay = lay
typed-accept = accept
typed-yield = yield
typed-call = call
typed-hint = hint
typed-auto-on = auto autoplay
typed-auto-off = i'mback autooff
spoken-newgame = { "" }
spoken-join = { "" }
spoken-next = { "" }
spoken-scores = { "" }
spoken-stats = { "" }
spoken-daily = { "" }
typed-too-early = You typed that before this turn was shown, so nothing was played. Look at your cards, and try again.
typed-not-held = You don't hold those cards.
typed-no-play = Those cards do not make a play.
typed-wrong-number = The play to beat is { $top }, and yours has { $numeral }.
typed-wrong-kind = The play to beat is { $top }, and { $play } is another kind of play.
typed-too-low = { $play } does not beat { $top }.
typed-must-lead = It's your lead, so you can't pass.
typed-not-now = That isn't a choice now. { $question }
typed-which-play = Which of these do you mean?
typed-which-table = Which table is that for?
button-move-at = { $title }: { $move }
typed-on = on yes start 1 true
typed-off = off no stop cancel 0 false
typed-claim = claim
typed-double = double redouble
typed-decline = noclaim noredouble
typed-kept = The { $kept } rank must be your last play, all together, with nothing attached.
typed-deals = deals deal
