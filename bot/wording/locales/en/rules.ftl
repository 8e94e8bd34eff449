### /rules. Each rule set's options arrive as variables, and choose what is said.

rules-title =
    📖 <b>{ $rules }</b>
    { $summary }

rules-qiqihar-sides =
    <b>Sides</b>
    Two decks, with one ♥3 as the only 3 and one ♥4 taken out: 20 cards each. The ♥3 makes the emperor, who is public. The ♥4 makes the guard, who is on the emperor's side, and secret until that card is played. The other three are commoners. Whoever holds both plays solo against four.

rules-qiqihar-plays =
    <b>Plays</b>
    Low to high: { $order }. The ♥3 counts as a 4, and suits don't rank.
    Play any number of one rank. Beat it with as many of a higher rank: 99 beats 77, but 999 does not. There are no bombs.{ $combos ->
        [true] {""}
            You may also play a full house (888+55), a run of five or more (56789), three or more pairs in a row (556677), a plane (777888) or a plane with wings (777888+55+JJ). Runs stay within 5 to A. Only the same kind and size beats, and attached pairs don't count.
       *[false] {""}
    }

rules-tricks =
    The emperor leads, and play goes { $clockwise ->
        [true] clockwise
       *[false] anticlockwise
    }. You may pass even if you could beat, and still play later in the trick. When all the others pass, the last player leads, or the next seat if that player is out. The deal ends when one side is all out.

rules-qiqihar-opening =
    <b>Opening</b>
    All five answer, and their choices are shown together. A solo emperor may call a card of which they hold one copy; the other copy then makes the guard. { $declare ->
        [any] The guard or a solo may declare, which reveals them and doubles the stakes.
        [solo] A solo may declare, which reveals them and doubles the stakes.
       *[off] Nobody may declare.
    }{ $eggs ->
        [stack] {""}
            Five or more of a rank, or three or more jokers, are an egg, which you may lay and still keep. Everyone else pays you 1 for it, and the stakes are multiplied by its worth. { rules-egg-worth }
        [bonus] {""}
            Five or more of a rank, or three or more jokers, are an egg, which you may lay and still keep. Everyone else pays you its worth. { rules-egg-worth }
       *[off] {""}
    }

rules-qiqihar-scoring =
    <b>Scoring</b>
    The places of emperor and guard set the share:
    { $scoring ->
        [catch]
            +2: 1·2 (a sweep)
            +1: 1·3, 2·3
            Draw: 1·4, 1·5, 2·4, 3·4
            −1: 2·5, 3·5
            −2: 4·5 (swept)
       *[places]
            +2: 1·2 (a sweep)
            +1: 1·3, 1·4, 2·3
            Draw: 1·5, 2·4
            −1: 2·5, 3·4, 3·5
            −2: 4·5 (swept)
    }
    A solo in places 1 to 5: +2, +1, 0, −1, −2.
    The emperor gets 2 shares, the guard 1, each commoner −1, and a solo 4. So a sweep is +4, +2, and −2 for each commoner.

rules-shandong-sides =
    <b>Sides</b>
    { $pack } Big🃏★ is the emperor card. The guard card makes the guard, who is on the emperor's side, and secret until that card is played. The other three are commoners. An emperor who holds it plays solo against four.

rules-shandong-plays =
    <b>Plays</b>
    Low to high: { $order }.
    Play any number of one rank, with any jokers attached, or jokers alone. Beat it with as many cards, each higher than the one opposite: 99+Big🃏 beats 77+Little🃏, but 999 does not. { $guard_high ->
        [true] The guard card is the Top🃏, a joker above the big one, and nothing beats a play with it.
       *[false] Nothing beats a play with a Big🃏.
    }

rules-shandong-opening =
    <b>Opening</b>
    All five answer, and their choices are shown together. The guard or a solo may declare, and a commoner may rebel. Two or more rebels reveal themselves and the guard; a lone rebel is never shown. Declaring or a rebellion doubles the stakes, once.{ $tribute ->
        [true] {""}
            When the same five play on, each loser first gives their highest card that is no joker to a winner, and gets nothing back. An emperor gives or gets two, and a solo four. If any seat has changed hands, nobody pays (house ruling).
       *[false] {""}
    }

rules-shandong-scoring =
    <b>Scoring</b>
    A share is 6 less the places of emperor and guard. The emperor gets 2 shares, the guard 1, each commoner −1, and a solo 4. So 1st and 3rd make a share +2: +4, +2, and −2 for each commoner.
    A secret solo: +3 a share for 1st, 0 for 2nd, and −3 once two others are out.
    A declared solo: +6 a share for 1st, and −6 once anyone else is out; never doubled.

rules-pace =
    <b>At this table</b>
    { $timed ->
        [True] You have { $limit } for a turn, after which a computer moves for you.
       *[False] Turns have no time limit.
    } { $auto ->
        [True] If you cannot beat a play, I pass for you, in the same words and at the same pace as you would. You may pass sooner yourself.
       *[False] Automatic passes are off: you tap Pass even when you cannot beat.
    }
rules-claim =
    <b>Claims</b>
    First, all five may claim. The claimant takes the emperor card and leads at once, as a declared solo. Of several, the card's holder comes first, and then the seats before them.
rules-throne-free =
    <b>Throne</b>
    Little🃏★ is the guard card. The emperor card's holder takes the throne or hands it on; after five yields its first holder is the emperor.
rules-throne-solo_yields =
    <b>Throne</b>
    Little🃏★ is the guard card. Only a holder of both marked cards may yield. The seat two along is then the emperor, and the yielder is known as the guard, which doubles nothing.
rules-throne-called =
    <b>Calling the guard</b>
    The emperor card's holder takes the throne by showing three of one suit and rank; the fourth is the guard card. Or they yield to the previous seat. After five yields, the first seat with exactly three must call; if none has, there is no deal.
rules-throne-called_paying =
    { rules-throne-called }
    Each yielder after the first adds their highest card that is no joker, and whoever reigns keeps them all.
rules-keep-last =
    <b>{ $keeping }</b>
    The { $kept } rank must be your last play, led all together, with nothing attached. { $keep_last ->
        [hard] If your play is beaten when you have nothing else left, you are caught: you take no more turns, and get the worst place still free. A solo who is caught loses.
       *[soft] With nothing else left, you pass until the lead comes to you.
    }
rules-redouble =
    <b>Redoubling</b>
    After the guard declares, two commoners may double the stakes again; after a rebellion, one of the emperor's side may. Who did is not shown.
rules-egg-worth =
    { $egg_worth ->
        [flat] Every egg is worth 1.
        [rising] The smallest egg is worth 1, and each extra card adds 1.
       *[doubling] The smallest egg is worth 1, and each extra card doubles that: six 9s 2, seven 4.
    }
rules-deck-165 = Four decks without 3s, 4s, 5s and three 6s: 33 cards each.
rules-deck-216 = Four whole decks: 43 or 44 cards each.
rules-deck-205 = Four decks with only five 3s, one for each seat: 41 cards each.
rules-deck-168 = Four decks without 3s, 4s and 5s: 33 or 34 cards each.
