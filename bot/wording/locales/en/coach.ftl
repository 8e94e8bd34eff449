### Replays, and the coach.

button-replay = 🎞 Replay
button-review = 🧐 Review
button-replay-back = ◀️ { replay-back }
button-replay-on = { replay-on } ▶️
button-replay-last-trick = ⏪ { replay-last-trick }
button-replay-next-trick = { replay-next-trick } ⏩
button-replay-moment = 🎞 Trick { $trick }
button-replay-at-table = 🃏 Replay at the card table
replay-back = Previous play
replay-on = Next play
replay-last-trick = Previous trick
replay-next-trick = Next trick
replay-title = 🎞 <b>{ $title }</b> · { $deal }
coach-title = 🧐 <b>{ $title }</b> · { $deal } · Review
coach-working = ⏳ Going through your moves. It takes about 15 s, or longer if others are ahead of you…
coach-failed = I couldn't finish that review. Please ask for it again.
coach-found =
    { $count ->
        [one] One move
       *[other] { $count } moves
    } could have been better, judged only by what you could see. The points are estimates.
coach-clean =
    👏 A clean deal! { $count ->
        [one] You had one choice, and it was
       *[other] Of your { $count } choices, each was
    } as good as any that I can tell apart.
coach-no-choices = You made no choice in the tricks of this deal, so there is nothing to review.
coach-heading = Trick { $trick } · cost about { $points }
coach-instead = You chose { $made }; <b>{ $better }</b> was better.
because-goes_out = That would have put you out.
because-exposed = Yours left you only the { $kept } rank, to be caught if it was beaten.
because-overtook_ally =
    That play was by your partner { $name }, who had { $count ->
        [one] one card
       *[other] { $count } cards
    } left.
because-spared_foe =
    You let it stand for your opponent { $name }, who had only { $count ->
        [one] one card
       *[other] { $count } cards
    } left.
because-fed_foe =
    Your opponent { $name } had { $count ->
        [one] one card
       *[other] { $count } cards
    } left, just as many as you led.
because-starved_ally =
    The next seat was your partner { $name }, with { $count ->
        [one] one card
       *[other] { $count } cards
    } left.
because-broke_set = Yours broke up your set of { $rank }.
because-spent_high = That would have kept your { $rank } for later.
because-unbeatable = No cards still out could have beaten it.
because-clears_rank = It was a chance to be rid of every { $rank } that you held.
because-odds = Of the ways that the unseen cards could lie, it did better in { $better }% and worse in { $worse }%.
