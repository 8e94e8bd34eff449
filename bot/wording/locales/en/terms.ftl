### The game's own words. $game is qiqihar or shandong.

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

place-1 = 1st
place-2 = 2nd
place-3 = 3rd
place-4 = 4th
place-5 = 5th
place-shared = Unplaced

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
