### /settings.

settings-title =
    ⚙️ <b>Group settings</b> (admins only)
    A change applies from the next deal, never to the one in play.

    <b>Automatic passes</b> are made for a player who cannot beat, at that player's usual pace.
house-title =
    ⚙️ <b>House options · { $game }</b>
    What you change here holds for every rule set that has the option.
setting-line = { $name }: { $value }
switch-on = on
switch-off = off
as-the-rule-set = as the rule set
as-last-played = as last played
level-easy = easy
level-normal = normal
level-hard = hard

setting-rules = Rule set
setting-rules-help = What a plain /newgame plays, and the daily deals. With “as last played”, the daily deals are { ruleset-minghuang }.
setting-language = Language
setting-language-help = For the group's messages. Each player can choose their own in private.
setting-time_zone = Time zone
setting-time_zone-help = Decides when “today” and “this month” begin. For any other zone, send a command like <code>/settings Asia/Singapore</code>.
setting-turn_seconds = Turn timer
setting-turn_seconds-help = When time runs out, a computer moves. Twice in a row turns on autoplay.
setting-lobby_seconds = Lobby timer
setting-lobby_seconds-help = A table that has not dealt closes after this long with nobody joining.
setting-level = Computer level
setting-level-help = Easy just follows the rules. Normal counts cards and guesses sides. Hard also looks ahead, and takes a little longer.
setting-auto_pass = Automatic passes
setting-hints = Hints
setting-counter = Card counter
setting-declare = Declaring
setting-declare-help = Who may reveal their role in the opening, which doubles the stakes.
setting-eggs = Eggs
setting-eggs-help = An egg is five or more of a rank, or three or more jokers.
setting-scoring = Scoring
setting-scoring-help = When scored by who is caught, catching only one commoner is a draw.
setting-order = Order
setting-order-help = Fours high: …K A 2 4, jokers. Aces high: 2 4 5…K A, jokers.
setting-combos = Combinations
setting-combos-help = Full houses, runs, runs of pairs and planes.
setting-clockwise = Direction
setting-clockwise-help = Clockwise goes from seat 1 to seat 5.
setting-tribute = Tribute
setting-tribute-help = The losers hand their best cards to the winners in the next deal.

button-house = House options…
button-season = New season…
button-go-back = ↩️ Back
button-start-season = Start season { $season }
season-help = This is season { $season }. A new one ranks everyone from zero. Old seasons and the all-time ranking stay in /scores.
season-started = 🎉 Season { $season } has begun!
season-next = 🎉 Season { $season } begins with the next deal. The one in play is no part of it.

my-settings-title = ⚙️ <b>Your settings</b>
my-settings-confirm = { $on ->
    [True] Each play is selected first, then confirmed.
   *[False] One tap plays your cards. If you fear a slip, have me ask you to confirm each play.
}
button-my-language = Settings: { $language }
button-usual-language = Language as in my group's settings
button-confirm-plays-on = Settings: confirm each play
button-confirm-plays-off = Settings: play with one tap
button-erase = Erase my data and settings…
button-erase-yes = Yes, erase my data and settings
button-erase-no = ↩️ Back to settings
erase-warning = This erases your name, Telegram id, settings and statistics, and takes you off every ranking. <b>It cannot be undone.</b> Deals you played stay, under “Nameless”, and other people's scores don't change.
erase-leave-first = You must first leave your seat in a group. Mid-deal a computer plays on, and you can erase once that deal ends.
erased = Erased. If you write to me again, you'll be a new player.
setting-speed = Speed
setting-speed-help = How long computers and automatic passes take. Once no person holds cards, the rest is played out quickly.
speed-slow = slow
speed-normal = normal
speed-fast = fast
setting-talk = Table talk
setting-word_commands = Chinese commands
button-house-of = { $game }…
setting-egg_worth = Egg worth
setting-egg_worth-help = What an egg of five, six, seven and eight cards is worth.
setting-deck = Deck
setting-deck-help = 168: no 3s, 4s or 5s. 165: three 6s fewer. 216: four whole packs. 205: only five 3s, one for each seat.
setting-throne = Throne
setting-throne-help = Who may yield the emperor card, and whether the guard card is marked, or called by showing three of a card.
setting-guard_high = Guard card
setting-guard_high-help = The guard card can rank above the big joker, and play as a joker.
setting-keep_last = Kept for last
setting-keep_last-help = The lowest rank, 6 or 3, must be the last play. A player who is beaten with nothing else left can be caught, and takes the worst place.
setting-claim = Claims
setting-claim-help = Before the throne, anyone may claim the emperor card, to go out first against four.
setting-redouble = Redoubles
setting-redouble-help = After a declaration or a rebellion, the other side may double again.
setting-rotation = Losers get up
setting-rotation-help = When people are in line, losers give them their seats after each deal. Turned off, nobody has to get up.
