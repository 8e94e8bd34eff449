### What people type, and what they are told about it. The `typed-` and `spoken-` messages list
### words, which count in every language.

typed-pass = pass
typed-ready = ready
typed-declare = declare
typed-rebel = rebel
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
typed-deals = deals deal games game hands
typed-before = i i'll i’ll i'm i’m will just ok okay then please
typed-after = please pls then thanks
typed-after-cards = please pls
typed-play = play
typed-yes = yes confirm
typed-okay = y ok okay sure yeah yep
typed-no = no n nope cancel nevermind
typed-nothing-asked = No move is waiting for your yes or no, so nothing was played.
typed-not-played = Your reply in the group did not read as a move, so nothing was played and you are still awaited. Edit it, or reply again.
typed-not-to-table = You did not reply to the table's newest message, so nothing was played and you are still awaited.
typed-edit-too-late = The message that you edited was not sent in this turn, so nothing was played. Send a new one.
typed-tap-to-open = Tap here to open it.
button-call-any = 📣 Call for me
computer-in-place-of = a computer (for { $name })
note-reply-to-answer = { $phase ->
    [claim] To claim, reply "claim" to this message.
    [redouble] To redouble, reply "redouble" to this message.
   *[throne] To call, reply to this message with the card, as in "call ♥9".
} Everyone sees a reply.
typed-on-autoplay = Autoplay is on, so that was not played. To play yourself, tap or type “I'm back”.
spoken-book = { "" }
