### The line for a seat, and friends' tables.

button-queue = 🪑 Get in line
button-queue-for-table = 🪑 Get in line for the table
button-sit = 🪑 Sit at the table
button-leave-line = Stop waiting
button-take-over-seat = 🔁 Play for { $name } at the table
line = 🪑 In line: { $names }
line-next-table = 🪑 Still in line, if the next table opens within half an hour: { $names }
line-offered = 🪑 A seat is offered to { $names }, who must accept within { $limit }
line-rising = 🚶 Getting up for them: { $names }
line-deal-called = ⏳ I deal as soon as they have answered
line-no-tribute = A seat has changed hands, so nobody pays tribute.
line-your-offer = 🪑 A seat is free for you! Take it within { $limit }, or it goes to the next in line.
line-your-place =
    🪑 You're number { $place } in line. { $waits_for ->
        [match] A match keeps its players, so the line is for what follows.
        [losers] Losers get up after each deal, and I'll call you when it's your turn.
       *[seat] I'll call you when a seat is free.
    }
line-you-got-up = You've got up for the next in line. { $then }
line-left =
    You're no longer in line at “{ $title }”. { $kind ->
        [friends] To come back, follow its link again.
       *[other] You can get in line again.
    }
line-removed = The host has taken you off “{ $title }”.
line-closed =
    { $kind ->
        [friends] “{ $title }” is closed.
       *[other] The table in “{ $title }” is closed. If the next opens within half an hour, you keep your place in line.
    }
friends-host = Host: { $name }
friends-link = Forward this link. Whoever follows it sits, or gets in line:
friends-share = Come and play { $rules } with me!
friends-already = You're the host of a table already. /endgame closes it, and its link is { $link }
friends-renewed = The table has a new link, and the old one no longer works.
friends-remove = Take { $name } off the table? They can't come back unless you renew the link and they get the new one.
button-share = 📨 Invite friends to the table
button-invite = 📨 Table link
button-table-settings = ⚙️ Table settings
button-fill-table = 🤖 Fill the table and deal
button-leave-table = Leave the table
button-table-length = { $length } table
button-remove = Off table: { $name }
button-remove-yes = Yes, off the table
button-renew-link = 🔄 New link for the table
button-tricks = 📜 Past tricks
button-resume-table = ▶️ Resume the table
line-joined = You're in line. I'll call you in our private chat when a seat is free.
line-offered-at-once = A loser's seat is free for you now. Join once more to take it.
line-waited-for = I deal once { $names } have answered the offer of a seat, which they have a minute to do.
friends-which-rules = Which rules for the next deal?
friends-how-long = A match of so many deals, or casual play?
friends-whom = Whom will you take off the table?
button-remove-someone = Take someone off the table
