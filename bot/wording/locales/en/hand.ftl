### What a player sees in private.
### A private button that is no step towards a move has one of these words in its label, and no
### other has: hint, auto, counter, rules, help, settings, again, table, say, nudge, skip, more, stop,
### review, replay.

hand-role = You: { $role }
hand-paused = paused
hand-cards = Your cards ({ $cards })
hand-paid = 🎁 You paid { $card } to { $name }
hand-got = 🎁 { $name } paid you { $card }
hand-auto = 💤 Autoplay is on: a computer plays for you.
hand-away = 💤 You timed out twice, so autoplay is on. If you don't come back, a computer gets your seat at the next deal.
hand-deserted = ⏸ Everyone has timed out, so the table is paused. It closes after a day.
hand-left = You left. A computer finishes the deal, and the score is still yours. To come back, send /join.
hand-out = 🏁 You're out, { $place }! The result follows when the deal ends.
hand-seated = You have a seat in “{ $title }”. Your cards will arrive here.
hand-unseated = You're no longer at the table in “{ $title }”.
hand-at-table = You're at the card table of “{ $title }”, so I'll keep quiet here. Close it, and I'll call you as usual.
hand-closed =
    { $kind ->
        [practice] Practice is over.
        [daily] “{ $title }”: the day has ended, and an unfinished try is not ranked. /daily has three new deals.
        [friends] “{ $title }” is closed.
       *[other] The table in “{ $title }” is closed.
    }

ask-throne = You hold the emperor card. Accept the throne, or yield it to the next player?
ask-ready = Look at your cards, then tap when ready. All five answers are shown together.
ask-call = You hold both ♥3 and ♥4. Tap Ready to play alone against four, or call a card to get a partner.
ask-lead = Your lead.
ask-beat = To beat: { $name }  <b>{ $cards }</b>
ask-confirm = Play this?
risk-reveal = ⚠️ This play includes { $card }, and reveals your role to everyone. Sure?
risk-declare = ⚠️ This reveals your role to everyone, and doubles the stakes. Sure?
risk-lay = ⚠️ This egg is of the same rank as { $card }, so it could reveal your role. Sure?

move-pass = Pass
move-accept = 👑 Accept
move-yield = Yield
move-ready = Ready
move-declare-guard = 🛡 Declare (reveals you)
move-declare-solo = 🛡 Declare a solo (reveals you)
move-declare-commoner = ✊ Rebel (takes two)
move-declare-and-lay = 🛡 Declare + 🥚 lay (reveals you)
move-lay = 🥚 Lay { $eggs }
move-lay-risky = 🥚 Lay { $eggs } (may reveal you)
move-splitting = { $play } split
move-revealing = { $play } reveals you
folder-call = 📣 Call a partner…
folder-split = Split a set…
folder-set = With jokers…
folder-jokers = Jokers only…
folder-full_house = Full house…
folder-run = Run…
folder-pair_run = Run of pairs…
folder-plane = Plane…
folder-winged_plane = Plane with wings…

button-confirm = Yes: { $move }
button-choose-again = ↩️ Choose again
button-open-card-table = 🃏 Open the card table
card-table-here = This button opens the card table.
button-hint = 💡 Hint
button-counter = Counter
button-auto = 💤 Auto
button-back = I'm back (auto off)
button-auto-on-at = Auto on: { $title }
button-auto-off-at = Auto off: { $title }
auto-which = You're at more than one table. Which one?
auto-on = Autoplay is on. Send /auto to turn it off.
auto-off = Autoplay is off.
hint-given = A computer would choose: { $move }
counter-title = Not yet seen:

tip-emperor = Whoever holds { $card } is on your side, but you don't know who. Watch who lets your plays stand.
tip-guard = You hold { $card }, so you're secretly with the 👑. Help quietly: playing that card reveals you.
tip-commoner = Whoever holds { $card } is secretly with the 👑.
tip-solo = You hold { $card } too, so nobody is with you, though they don't know it. Alone you win or lose four shares.
tip-lead = Cards of one rank can go together. Shed low ones first, and keep high ones to win back the lead.
tip-beat = Beat a play with as many cards of a higher rank; your hand is shown from low to high. You may pass even if you could beat it.
tip-ally = That play is from your own side. It's usually best to let it stand.
hand-skipping = ⏭ I'll pass for you until this trick ends.
hand-played-for = ⏰ You ran out of time, so I chose for you: { $move }
urging-reminder = ⏰ Your turn in “{ $title }”: { $seconds } s left!
urging-nudge = 👉 A nudge from “{ $title }”: it's your turn!
ask-throne-solo = You hold the emperor card and the guard card: accept, and you will be alone against four. Accept, or yield?
risk-open_solo = ⚠️ This reveals your role to everyone, and you must then go out first, or lose. Sure?
folder-size = { $cards } cards…
folder-rest = Others…
button-say = 💬 Say
button-more = ⋯ More
button-phrase = Say: { $phrase }
button-skip = ⏭ Skip this trick
button-unskip = ↩️ Stop skipping
button-nudge = 👉 Nudge
said = You said: { $phrase }
nudged = Nudged.
aim-undecided = The aim: early places for your side.
aim-royal = The aim: both of you out early.
aim-commoner = The aim: commoners out first, the others last.
aim-solo = The aim: go out as early as you can, alone.
aim-against-solo = The aim: all four commoners hold the solo emperor back.
scoring-places =
    Add the places of emperor and guard: { $side ->
        [royal] under 6 you win, over 6 you lose
        [commoner] over 6 you win, under 6 you lose
       *[undecided] under 6 they win, over 6 they lose
    }, 6 is a draw.
scoring-catch =
    { $side ->
        [royal] You two win by leaving two commoners with cards. You lose if the commoners all go out, one of them 1st.
       *[commoner] You win if the commoners all go out, one of them 1st. The other side wins by leaving two commoners with cards.
    } Anything else is a draw.
scoring-solo-qiqihar =
    { $side ->
        [solo] Go out first or second to win. Third is a draw, and anything later loses.
       *[against-solo] You win if the solo comes 4th or 5th. Third is a draw, and anything sooner beats you.
    }
scoring-solo-shandong =
    { $side ->
        [solo] Go out first to win. Second is a draw, and anything later loses.
       *[against-solo] You win if two commoners go out before the solo. Only one is a draw.
    }
scoring-solo-open =
    { $side ->
        [solo] Go out first, or you lose.
       *[against-solo] You win if any commoner goes out first.
    }
lesson-title = <b>Your part in this deal</b>
tip-throne = Whoever accepts the throne is the emperor, and plays with the holder of { $card } against three commoners. Accept with a strong hand.
tip-declare = Declaring raises the stakes, so it takes a strong hand. If in doubt, tap Ready.
tip-rebel = If two commoners rebel, the guard is shown and the stakes double. If in doubt, tap Ready.
tip-egg = You hold an egg. Lay it, and the others pay you; you keep the cards, but all know of them.
tip-revealed = The sides are known now: 👑 and 🛡 against the rest.
tip-solo-revealed = The sides are known now: the 👑 is alone against the rest.
tip-nearly-out = That player is nearly out. Unless they're on your side, stop them if you can.
tip-combos = These rules also have runs, full houses and planes, which carry off stray cards.
tip-jokers = Jokers can be attached to any set, to make up its number. Nothing beats a play with the highest joker.
hand-borrowed = 🔁 You're playing { $owner }'s seat, and this deal's score is theirs.
hand-taken-over = 🔁 While you were away, { $name } took over your cards. This deal's score is still yours, and you'll get the result.
hand-taken-back = 🔁 The cards that you took over have been handed on. Thanks for stepping in! This deal's score isn't yours, but you'll get the result.
button-take-back = I'm back: my seat again
ask-claim = Claim? You would take the emperor card and lead, alone against four, and win only by going out first.
ask-redouble = The guard has declared. If two commoners redouble, the stakes double again.
ask-redouble-royal = There is a rebellion. If you redouble, the stakes double again.
ask-throne-only = You hold the emperor card. Only a holder of both marked cards may yield, so take the throne.
ask-throne-forced = You must call. Show three of a card, and whoever holds the fourth is your guard.
ask-throne-call = You hold the emperor card. Take the throne by showing three of a card, whose fourth makes your guard; or yield to the previous seat.
ask-throne-no-call = You hold the emperor card, but no three of one suit and rank to call, so you must yield.
ask-throne-cost = Yielding costs you your { $card }.
risk-claim = ⚠️ A claim is +24 if you go out first, and −24 if anyone else does. Sure?
risk-abdicate = ⚠️ Yielding shows everyone that you are the guard. Sure?
risk-capture = ⚠️ This leaves you nothing but the { $kept } rank. If anyone beats it you are caught, and take the worst place left. Sure?
move-claim = 💪 Claim (one v four)
move-pass-claim = No claim
move-double = ⚡ Redouble
move-pass-redouble = No redouble
move-abdicate = Yield (reveals you)
move-call = 📣 Call { $card }
move-call-solo = 📣 Call { $card } (solo)
move-exposed = { $play } risky
hand-kept = 🔒 { $keeping } for last, with nothing attached.
hand-kept-hard = 🔒 { $keeping } for last, with nothing attached. Be beaten with nothing else left, and you're caught.
hand-caught = 🔒 You're caught, { $place }. The result follows when the deal ends.
tip-claim = A claim must outrun all four others, which takes a fistful of jokers and 2s. If in doubt, don't.
tip-throne-called = Whoever calls is the emperor: they show three of one suit and rank, and the fourth makes the guard. Call with a strong hand.
tip-redouble = A redouble doubles the stakes again. Those who doubled have strong hands, so if in doubt, don't.
tip-top-joker = The guard card is the Top🃏: it beats the big joker, and can be attached like one.
tip-way-out = The { $kept } rank can only be led, last, so the play before it must stand. Keep a joker to attach to that one.
tip-catch = That player may have nothing left but the { $kept } rank. If they're an opponent, beat the play to catch them.
tip-spare = Your ally may have nothing left but the { $kept } rank, and beating them would catch them. Let it stand.
move-declare-known = 🛡 Declare (doubles)
ask-forced = You can't beat it. I'll pass for you at your usual pace, so that nobody can tell.
table-title =
    { $kind ->
        [practice] Practice
        [daily] Daily · { $title }
        [friends] Friends' table { $number }
       *[other] { $title }
    }
hand-totals =
    { $kind ->
        [daily] Today so far: <b>{ $points }</b>
       *[other] { table-totals }
    }
button-next-of-match =
    { $kind ->
        [daily] Next daily deal
       *[other] { button-play-again }
    }
