### The game's own words. $game is qiqihar or shandong, or mixed for a record of both.

language-name = English
list-separator = { ", " }
nameless = Nameless
nameless-group = Card table
computer-0 = 🤖Panda
computer-1 = 🤖Fox
computer-2 = 🤖Tiger
computer-3 = 🤖Bunny
computer-4 = 🤖Frog
face-0 = 🐼
face-1 = 🦊
face-2 = 🐯
face-3 = 🐰
face-4 = 🐸
card-LJ = Little🃏
card-BJ = Big🃏
cards-left = { $cards } left
egg-of-jokers = { $size } jokers

seconds = { $count } s
minutes = { $count } min
hours = { $count ->
    [one] 1 hour
   *[other] { $count } hours
}
days = { $count ->
    [one] 1 day
   *[other] { $count } days
}
no-limit = no limit

role-emperor = emperor
role-guard = guard
role-commoner = commoner
role-solo = solo emperor
sweep = Sweeps

place-1 = 1st
place-2 = 2nd
place-3 = 3rd
place-4 = 4th
place-5 = 5th
place-shared = Unplaced
place-label = { $name }
place-in-words = { $name }

## A rule set's aliases are the words that /newgame accepts for it.

ruleset-minghuang = Minghuang
ruleset-minghuang-aliases = minghuanganbao
ruleset-minghuang-summary = The full Qiqihar game, with calls, declarations and eggs.
ruleset-guizi = Guizi
ruleset-guizi-aliases = daguizi
ruleset-guizi-summary = The plain game. The ♥3 is called the big devil and the ♥4 the little devil.
ruleset-xiadan = Xiadan
ruleset-xiadan-aliases = eggs
ruleset-xiadan-summary = Eggs may be laid, and are paid on the side.
ruleset-zhuaren = Zhuaren
ruleset-zhuaren-aliases = catch
ruleset-zhuaren-summary = Scored by who is caught with cards. Aces are high.
ruleset-huapai = Huapai
ruleset-huapai-aliases = combos
ruleset-huapai-summary = Adds full houses, runs and planes.
ruleset-baohuang = Baohuang
ruleset-baohuang-aliases = shandong shandongbaohuang
ruleset-baohuang-summary = The Shandong game: four decks, attached jokers, rebellion and tribute.

option-declare-any = guard may declare
option-declare-solo = only a solo may declare
option-declare-off = no declaring
option-eggs-stack = eggs multiply
option-eggs-bonus = eggs paid on the side
option-eggs-off = no eggs
option-scoring-places = scored by places
option-scoring-catch = scored by who is caught
option-order-four_high = fours high
option-order-ace_high = aces high
option-combos-true = runs and combinations
option-combos-false = sets only
option-clockwise-true = clockwise
option-clockwise-false = anticlockwise
option-tribute-true = with tribute
option-tribute-false = no tribute

## Plays. A language uses the variables that suit it; what it prints must read back when typed.

numerals = 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
play-pair = { $spelt }
play-many = { $spelt }
play-run = { $spelt }
play-pair_run = { $spelt }
play-plane = { $spelt }
play-attaching = { $main }+{ $attached }
play-carrying = { $main }+{ $attached }
play-joiner = +
card-TJ = Top🃏
place-caught = caught, { $place }
game-qiqihar = Qiqihar games
game-shandong = Shandong games
game-qiqihar-mark = ♥
game-shandong-mark = 🃏
ruleset-weihai = Weihai
ruleset-weihai-aliases = weihaibaohuang
ruleset-weihai-summary = 165 cards, with claims and redoubles. Sixes go last, and you can be caught.
ruleset-qingdao = Qingdao
ruleset-qingdao-aliases = qingdaobaohuang
ruleset-qingdao-summary = Four whole packs. Show three of a card to call your guard, or claim a solo.
ruleset-weifang = Weifang
ruleset-weifang-aliases = weifangbaohuang
ruleset-weifang-summary = 205 cards. The called card beats the jokers, yielding costs a card, and your 3 goes last.
option-egg_worth-doubling = eggs worth 1, 2, 4, 8
option-egg_worth-rising = eggs worth 1, 2, 3, 4
option-egg_worth-flat = every egg worth 1
option-deck-168 = 168 cards
option-deck-165 = 165 cards
option-deck-216 = 216 cards
option-deck-205 = 205 cards
option-throne-free = anyone may yield
option-throne-solo_yields = only a solo may yield
option-throne-called = the guard is called
option-throne-called_paying = called; yielding costs a card
option-guard_high-true = guard card highest
option-guard_high-false = guard card as printed
option-keep_last-off = nothing kept for last
option-keep_last-soft = lowest rank last
option-keep_last-hard = lowest rank last, or caught
option-claim-true = claims
option-claim-false = no claims
option-redouble-true = redoubles
option-redouble-false = no redoubles
keep-name-3 = Keeping the 3
keep-name-6 = Keeping the 6s
deal-number = Deal { $number }
deal-of = Deal { $number } of { $of }
