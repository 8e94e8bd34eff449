### Answers to commands and buttons. Any of these may be a pop-up, so each stays under 200 characters.

seat-taken = You're in. Your cards come in our private chat.
you-got-up = You've left the table.
notify-on = I'll message you when a table opens here, at most once in { $count } hours. /notify off stops it.
notify-off = I won't message you.
notify-needs-chat = Noted. Open our private chat and tap Start, or I can't write to you.

no-table = No table is open. Send /newgame@{ $bot } to open one.
table-elsewhere = This group's table is already open, in another topic.
unknown-rules = I don't know those rules. Choose from: { $known }
no-seat-anywhere = You're not at any table. Send /newgame to open one, or /practice.
group-only = That command is for groups. Add me to one, or try /practice here.
private-only = That command is for our private chat.
unknown-command = Play by tapping the buttons, or type a play such as KK or pass. /hand sends your hand again, and /help lists the commands.
unknown-time-zone = I don't know that time zone. Write it like <code>/settings Singapore</code>, <code>UTC+8</code> or <code>Asia/Singapore</code>.
too-fast = Too fast. Wait a moment.
not-saved = The server couldn't save that, so it doesn't count. Try again later, or tell the host.
went-wrong = Something went wrong. Please try again.

## Why a table says no: one message for each `Reason`.

refused-server_full = All of this server's tables are in use. Please try later.
refused-table_open = A table is already open: this one. To close it, send /endgame@{ $bot }.
refused-table_closed = That table is closed.
refused-not_seated = You're not at this table. Tap Join first.
refused-not_invited = This link works only for someone who tapped Join in the group. Please tap Join there.
refused-already_seated = You're already at the table.
refused-already_waiting = You're in line. I'll write to you when a seat is free.
refused-already_held = You've seen a hand of this deal, so you can't take another.
refused-seat_not_abandoned = That seat doesn't need taking over.
refused-holding_cards = The deal has begun. If you must go, send /leave.
refused-has_left = You left this table. To come back, send /join.
refused-blocked = I can't write to you yet. Open our private chat and tap Start.
refused-deal_in_progress = This deal isn't over yet.
refused-no_deal = No deal is in play.
refused-already_paused = The table is already paused. Send /resume@{ $bot } to go on.
refused-not_paused = The table isn't paused.
refused-may_not_end = Closing the table takes a group admin, or most of its players. Anyone can close one that has long been idle.
refused-turned_off = That is turned off at this table.
refused-out_of_date = That button is old.
refused-not_your_seat = That isn't your hand.
refused-not_your_turn = It isn't your turn.
refused-too_talkative = You've just spoken. Wait a few seconds.
refused-nobody_to_nudge = The table isn't waiting for anyone else.
refused-already_nudged = This turn has had its nudge.
you-are-ready = You're ready.
only-watching = You're watching, so you have no hand. Get in line for a seat.
unknown-switch = I didn't understand that, so nothing has changed. Write on or off.
refused-too_many_opened = You have ten tables open already. Close one, or ask someone else to open this one.
no-practice = You have no practice deal or friends' table. To close a group's table, send /endgame there.
practice-under-way = This practice deal isn't over. Tap below to change rules, or send /hand to go on.
button-practise-instead = Drop it, and deal again: { $rules }
leave-which = Which table will you leave? Mid-deal a computer plays on, and the score is still yours.
button-leave-at = Leave the table: { $title }
refused-server_busy = So many are playing that I can't keep up just now. Please open your table in a few minutes!
refused-too_many_unclaimed = Too many tables have been opened anonymously. Open this one as yourself, or ask someone else to.
you-have-answered = Your answer is in.
refused-no_such_deal = I can't show you that deal. A finished deal is open to its players, and to its group where Telegram tells me who is in it.
refused-not_a_player = You didn't play in that deal, so there is only the replay.
refused-review_under_way = I'm still reviewing another deal for you. Ask again when that's done.
refused-coach_busy = Too many reviews are waiting. Please ask again in a few minutes.
refused-match_under_way = The match has begun, so its rules and its length are fixed.
refused-match_length = A match has 1 to 24 deals. Without a number, the table just goes on.
refused-not_in_the_match = Only those who played that match can call a rematch. You can open a new table.
refused-not_a_member = That is for the group's members. If you are one, please ask in the group.
refused-daily_tried = You've had your try at today's deals. There are new ones tomorrow.
refused-day_over = That day's deals are over. After the group's midnight, /daily has new ones.
refused-daily_not_dealt = Today's deals could not be dealt. Please try again.
own-table-left =
    { $kind ->
        [practice] Practice is over.
       *[other] { daily-put-aside }
    }
refused-anonymous = I can't tell who you are when you post anonymously or as a channel. Please use the table's button.
refused-group_not_allowed = This bot is not open to this group. Its host can add <code>{ $chat }</code> to ALLOWED_CHATS.
refused-join_in_group = I can't check that you're in the group. Please tap Join there.
refused-admins_only = Only the group's admins can change its settings.
refused-admin_unknown = I couldn't check whether you're an admin. Try again; if it goes on, make me an admin, and turn off Remain Anonymous if you have it on.
refused-admin_hidden = Telegram says you're not in this group, as it may of an anonymous admin. Turn off Remain Anonymous for a moment and tap again, or ask another admin.
refused-confirm_first = That move is risky, so it must be confirmed.
refused-erase_while_seated = You still have a seat at a table. Tap “Leave the table” on this message first.
refused-erase_after_deal = A deal in which you held cards is still being played. You can erase once it ends.
refused-too_often = You've asked for that too often. Please wait a few minutes.
refused-limit_reached = Too many people want that just now. Please try again shortly.
refused-line_full = The line is full, with ten waiting. Try again after this deal.
refused-link_dead = That link no longer works: its table has closed, or has a new link. Ask whoever sent it, or send /newgame.
refused-link_needed = To come to this table, follow its link.
refused-removed = The host has taken you off this table. Only a new link can bring you back.
refused-host_only = Only this table's host can do that.
refused-friends_not_allowed = Only members of this bot's groups can open a friends' table. If you are one, send /help in your group and try again.
refused-already_booked = A game is planned already, and a group plans one at a time. /book shows it.
refused-booking_over = That game has begun or is no longer planned. /book shows what is.
refused-booking_time = Choose a time that is still to come, within the next week.
refused-booking_full = Fifteen are coming already: five to sit, and ten for the line.
refused-maker_only = Only whoever planned this game, or a group admin, can change it.
no-friends-table = You're not at a friends' table. Send /newgame to open one, or use that command in your group.
