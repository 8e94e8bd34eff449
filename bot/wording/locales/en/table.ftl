### What the group sees of a table.

lobby-title = 🃏 <b>New table · { $rules }</b>
lobby-timer = Time for a turn: { $limit }
lobby-wanting = { $count ->
    [one] One more player
   *[other] { $count } more players
} and I deal. Computers can fill the empty seats.
empty-seat = (empty)
next-rules = The next deal is { $rules }
next-lineup = Next deal: { $names }

opening-title = <b>{ $deal } · { $rules }</b>
trick-title = <b>Trick { $number }</b>
account-earlier = { $count ->
    [one] The first trick
   *[other] The first { $count } tricks
}
account-all = { $count ->
    [one] The only trick
   *[other] All { $count } tricks
}
account-dropped = (No room for the first { $count }; see Replay after the deal)
table-moved = ⬇️ The table has moved down
awaiting-opening = ⏳ { $answered } of 5 are ready
awaiting-throne = ⏳ Will { $name } take the throne?
awaiting-turn = ⏳ { $name } to play
awaiting-lead = ▶️ { $name } leads

event-passed = { $name } passes
event-out = 🏁 { $name } is out, { $place }!
event-crowned = 👑 { $name } is the emperor
event-yielded = { $name } yields the throne
event-called = 📣 { $name } calls a partner: the other { $card } makes the guard
event-egg = 🥚 { $name } lays an egg: { $egg }
event-tribute = 🎁 { $name } pays tribute to { $receiver }
event-rebelled = ✊ { $names } rebel!
event-guard-declared = 🛡 { $name } declares as the guard!
event-guard-revealed = 🛡 { $name } is the guard!
event-solo-declared = 🛡 { $name } declares a solo, one against four!
event-solo-revealed = 🛡 { $name } is playing solo, one against four!

note-called = { $card } was called
note-declared = { $solo ->
    [True] solo declared
   *[False] guard declared
}
note-rebellion = rebellion
note-egg = 🥚{ $name }: { $egg }
note-auto = { $count ->
    [one] 💤 { $name } is on autoplay
   *[other] 💤 On autoplay: { $name }
}
note-away = 💤 { $name } timed out twice and is on autoplay
note-left = 🚪 { $name } left. A computer plays on for their score; /join brings them back
note-replaced = 💤 { $name } is away, and loses the seat at the next deal unless they tap Join
note-taken-over = 🔁 { $name } took over from { $owner }
note-blocked = 🔕 I can't write to { $name }: please <a href="{ $link }">open our chat</a>, unblock me and send /hand
note-invited = 👋 { $names }: <a href="{ $link }">tap here to open our chat</a> and take your seat (cards go out in private)
note-end-votes = 🛑 { $votes } of the { $needed } votes needed to close the table. To agree, send /endgame@{ $bot }
note-paused = ⏸ Paused: the clocks and the computers have stopped
note-deserted = ⏸ Paused, as everyone is away. After a day the table closes, with this deal unscored

result-title =
    🏆 <b>{ $verdict }</b>
    { $deal } · { $rules }
verdict-draw = A draw
verdict-emperor = The emperor's side wins
verdict-emperor-sweep = The emperor's side wins with a sweep!
verdict-solo = The solo emperor wins
verdict-solo-sweep = The solo emperor wins with a sweep!
verdict-commoners = The commoners win
verdict-commoners-sweep = The commoners win with a sweep!
why-came = The { $role }, { $name }, came { $place }.
why-stayed = The { $role }, { $name }, was left holding cards.
why-so = { $ground }, so { $verdict }.
so-draw = it's a draw
so-emperor = the emperor's side wins
so-solo = the solo emperor wins
so-commoners = the commoners win
ground-places =
    Their places, { $first } and { $second }, add up to { $total }. That is { $winner ->
        [emperor] under 6
        [commoners] over 6
       *[draw] neither under 6 nor over
    }
ground-shared = They share the places after those who went out. { ground-places }
ground-catching =
    { $winner ->
        [draw] They caught only one commoner with cards, and it takes two to win
       *[emperor] They caught { $count } commoners with cards
    }
ground-outrun =
    { $winner ->
        [draw] The commoners all went out, but none of them came 1st
       *[commoners] The commoners all went out, and one of them came 1st
    }
ground-solo-qiqihar =
    { $winner ->
        [solo] Alone against four, 1st or 2nd is enough
        [commoners] Alone against four, 4th or 5th loses
       *[draw] Alone against four, 3rd neither wins nor loses
    }
ground-solo-shandong =
    { $winner ->
        [solo] Nobody went out sooner
        [commoners] Two commoners went out sooner
       *[draw] Alone against four, 2nd neither wins nor loses
    }
ground-solo-open =
    { $winner ->
        [solo] An open solo must come 1st, and this one did
       *[commoners] An open solo must come 1st, and a commoner went out sooner
    }
ground-solo-caught = A solo who is caught always loses
why-declared = Declaring doubled the stakes.
why-rebellion = The rebellion doubled the stakes.
why-egg-factor = Eggs made the stakes { $factor } times as high.
why-eggs-paid = The points include what eggs earned: { $earners }.
result-row = { $place }: { $name }, { $role } <b>{ $points }</b>
table-totals =
    <b>This table</b>
    { $totals }

closed-ended = The table is closed.
closed-expired =
    { $kind ->
        [daily] The day has ended, and an unfinished try is not ranked. Today has three new deals.
       *[other] The table is closed, as nothing happened for a long time.
    }
closed-emptied = The table is closed, as everyone has left.
closed-unscored = The unfinished deal is not scored.

button-join = Join
button-leave = Leave
button-fill = 🤖 Fill with computers and deal
button-lobby-more = ⋯ More: rules, length, leave
button-fold = ↩️ Fewer buttons
button-ruleset = { $rules }
button-go-play = 🃏 Play
button-my-hand = 👀 My hand
button-take-over = 🔁 Take over from { $name }
button-resume = ▶️ Resume
button-next = Deal again
button-change-rules = Change rules
button-scores = Scores
button-new-game = 🃏 New game
result-left = ↳ still held:
note-calls-void = Earlier answers are void, and all five answer again.
note-reply-to-play = On your turn you can also reply to this message with a play, such as KK or pass. All can see a reply, so you get no warning about { $card }.
button-ready = Ready
button-pass = Pass
seat-you = You
seat-passed = pass
seat-trick = Trick { $number }
awaiting-claim = ⏳ Any claims? { $answered } of { $asked } have answered
awaiting-redouble = ⏳ A redouble? { $answered } of { $asked } have answered
awaiting-call = ⏳ Will { $name } call a guard?
event-claimed = 💪 { $name } claims: alone against four, and must go out first!
event-yielded-adding = 🙇 { $name } yields, and adds { $card }
event-abdicated = 🙇 { $name } gives up the throne
event-forced = 👉 All five have yielded, so { $name } must call
event-voided = 🌊 All five have yielded, and nobody can be made to call
event-called-showing = 📣 { $name } calls, showing { $cards }: the fourth makes the guard
event-redoubled = ⚡ Redoubled! The stakes double once more
event-caught = 🔒 { $name } is caught, { $place }!
note-added = added: { $cards }
note-claimed = claimed
note-redoubled = redoubled
verdict-void = No deal
why-void = Nobody took the throne. It scores nothing, counts in no statistics, and owes no tribute.
why-redoubled = The redouble doubled them again.
why-were-caught = Caught: { $names }.
note-top-joker = { $card }★ is the Top🃏
