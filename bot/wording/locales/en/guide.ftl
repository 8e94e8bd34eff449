### Greetings, help and the command menu.

welcome =
    Hello! I deal <b>明皇暗保 (Minghuang)</b>, a card game for five in which the emperor is public and the guard is secret, and eight of its cousins.
    Computers fill the empty seats, so two of you are enough.
start =
    Hello! I deal <b>明皇暗保 (Minghuang)</b>, a card game for five.

    <b>The aim</b>: early places for your side. Places follow the order in which players run out of cards.
    <b>The sides</b>: whoever holds the ♥3 is the emperor, and all know it. Whoever holds the ♥4 is the guard, who helps in secret. The other three are commoners.
    <b>The score</b>: add the places of the emperor and the guard. Under 6 they win, over 6 the commoners win, and exactly 6 is a draw.

    Learn it in one deal against four computers, or add me to a group to play with friends. Your cards will arrive here.
help-group-before = <b>How to play</b>: open a table, tap Join, and let computers fill any empty seats. Your cards come in private, where you play by tapping. The group sees every play.
help-group-after =
    On your turn you can reply to the table's message with a play. All can see a reply, so you get no warning about the guard card.
    In our private chat I can also send your hand again, play for you, or deal you a practice game.
help-private-before = I write to you here when it's your turn. Tap a button to play, or type: KK, 888, pass.
help-private-after = To play with friends, send /newgame here and forward its link, or add me to a group. At your table, /fill, /next, /pause, /leave and /endgame work here too.

command-newgame =
    { $private ->
        [True] Open a table for friends, with a link to invite them
       *[False] Open a table; add a rule set or a number of deals, as in baohuang 8
    }
command-join = Sit down, or get in line for a seat
command-fill = Fill the empty seats with computers and deal
command-leave = Leave the table
command-next = Deal again
command-table = Post the table again at the foot of the chat
command-scores = Running totals and rankings
command-stats = Your record
command-history = Look back at recent deals
command-pause = Stop the clocks and the computers
command-resume = Go on after a pause
command-endgame = Close the table
command-notify = Message me when a table opens
command-settings = Settings
command-rules = The rules
command-help = Help
command-start = Start
command-hand = Send my hand again
command-auto = Turn autoplay on or off
command-practice = Play a deal against four computers

button-practice = 🎓 Practice, with help
button-add-to-group = ➕ More players? Add me to a group
button-rules = 📖 Rules
button-rules-of = { $rules } rules
button-help = Help
button-private-chat = Open our private chat
command-daily = The daily deals: the same three hands for everyone
command-book = Plan a game for later, once or weekly
button-friends-table = 👥 Open a table for friends
