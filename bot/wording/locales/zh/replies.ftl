### Answers to commands and buttons. Any of these may be a pop-up, so each stays under 200 characters.

seat-taken = 已入座，手牌会私聊发给你。
you-got-up = 已离开。
notify-on = 好，本群开桌时私聊提醒你，{ $count } 小时内最多一次。发 /notify off 可以取消。
notify-off = 不提醒了。
notify-needs-chat = 记下了。先打开私聊点一下「开始」，我才能提醒你。

no-table = 还没开桌。发 /newgame@{ $bot } 开一桌。
table-elsewhere = 本群已经有一桌了，在另一个话题里。
unknown-rules = 没有这种玩法。可选：{ $known }
no-seat-anywhere = 你现在不在任何牌桌上。发 /newgame 开一桌，或者发 /practice 练一局。
group-only = 这个命令要在群里用。把我拉进群，或者先发 /practice 练一局。
private-only = 这个命令要在和我的私聊里用。
unknown-command = 出牌请点按钮，或者直接打字，如「对K」「过」。发 /hand 重发手牌，发 /help 看所有命令。
unknown-time-zone = 不认识这个时区。可以写 <code>/settings 北京</code>、<code>UTC+8</code> 或 <code>Asia/Singapore</code>。
too-fast = 点得太快了，歇一下。
not-saved = 服务器没存上，这一步没算。请稍后再试，或者告诉机主。
went-wrong = 出了点问题，请再试一次。

## Why a table says no: one message for each `Reason`.

refused-server_full = 服务器的桌子满了，请过一会儿再试。
refused-table_open = 已经有一桌了，就是这桌。要散桌请发 /endgame@{ $bot }。
refused-table_closed = 这桌已经散了。
refused-not_seated = 你没在这桌上，先点「加入」。
refused-not_invited = 这个链接只对在群里点过「加入」的人有效。请回群里点「加入」。
refused-already_seated = 你已经在桌上了。
refused-already_waiting = 你已经在排队了，有座位时我会私聊叫你。
refused-already_held = 你这局已经看过一手牌，不能再接别人的。
refused-seat_not_abandoned = 这个座位现在不用人接手。
refused-holding_cards = 这局已经开打了。真要走请发 /leave。
refused-has_left = 你已离桌。想回来就发 /join。
refused-blocked = 我还不能给你发私信。请打开和我的私聊，点「开始」。
refused-deal_in_progress = 这局还没打完。
refused-no_deal = 现在没在打牌。
refused-already_paused = 已经暂停了。发 /resume@{ $bot } 继续。
refused-not_paused = 牌局没有暂停。
refused-may_not_end = 散桌要群管理员，或者桌上过半的人同意。牌桌闲置太久的话谁都能散。
refused-turned_off = 这桌没开这个功能。
refused-out_of_date = 这个按钮过期了。
refused-not_your_seat = 这不是你的牌。
refused-not_your_turn = 还没轮到你。
refused-too_talkative = 刚说过一句，歇几秒再说。
refused-nobody_to_nudge = 现在没在等别人。
refused-already_nudged = 这一手已经催过了。
you-are-ready = 你已准备。
only-watching = 你在观战，没有手牌。想上桌可以排队。
unknown-switch = 没看懂，什么都没改。请写「开」或「关」。
refused-too_many_opened = 你开的桌已经有十张了。先散掉一张，或者请别人来开。
no-practice = 你现在没有练习局或好友桌。要散群里的桌，请在群里发 /endgame。
practice-under-way = 这局练习还没打完。要换玩法就点下面，不换就发 /hand 接着打。
button-practise-instead = 不打了，再来一局{ $rules }
leave-which = 要离开哪一桌？正在打的话，电脑会替你打完，分数还算你的。
button-leave-at = 离桌：{ $title }
refused-server_busy = 这会儿打牌的人太多，我有点忙不过来。过几分钟再来开桌吧！
refused-too_many_unclaimed = 匿名开的桌太多了。请用自己的身份开桌，或者请别人来开。
you-have-answered = 记下了。
refused-no_such_deal = 找不到这一局。只有打完的牌局，打过的人和本群成员才能看；我查不到群成员时，就只有打过的人能看。
refused-not_a_player = 你没打这一局，只能看回放。
refused-review_under_way = 你的上一局还在点评，等它算完再点。
refused-coach_busy = 排队点评的人太多了，请过几分钟再点。
refused-match_under_way = 比赛已经开始，玩法和局数都不能再改。
refused-match_length = 比赛可以打 1 到 24 局。不写局数就是一直打下去。
refused-not_in_the_match = 只有打了这场比赛的人能再来一场。你可以另开一桌。
refused-not_a_member = 这只对本群成员开放。如果你在群里，请到群里再点一次。
refused-daily_tried = 今天的每日牌局你已经用过机会了，明天再来吧。
refused-day_over = 这一天的每日牌局已经结束。过了本群的零点，发 /daily 就有新牌。
refused-daily_not_dealt = 今天的牌没发出来，请再试一次。
own-table-left =
    { $kind ->
        [practice] 练习结束。
       *[other] { daily-put-aside }
    }
refused-anonymous = 匿名或以频道身份发言时我认不出你。请点牌桌上的按钮。
refused-group_not_allowed = 这个机器人没有对本群开放。可以请机主把 <code>{ $chat }</code> 加进 ALLOWED_CHATS。
refused-join_in_group = 查不到你在不在这个群。请到群里点「加入」。
refused-admins_only = 只有群管理员能改设置。
refused-admin_unknown = 暂时查不到你是不是管理员，请再试一次。总是这样的话，请把我设为管理员；匿名管理员要先关掉「保持匿名」。
refused-admin_hidden = Telegram 说你不在群里；你是匿名管理员的话就会这样。请暂时关掉「保持匿名」再点，或者请别的管理员来。
refused-confirm_first = 这一步有风险，要先确认。
refused-erase_while_seated = 你还在牌桌上。请先点这条消息上的「离桌」。
refused-erase_after_deal = 你拿过牌的那一局还没打完。等它结束就可以删了。
refused-too_often = 你要得太勤了，请过几分钟再试。
refused-limit_reached = 现在要这个的人太多，请稍后再试。
refused-line_full = 已经有十个人在排队了，等这局打完再来。
refused-link_dead = 这个链接失效了：牌桌散了，或者换了新链接。问问发给你的人，或者发 /newgame 自己开一桌。
refused-link_needed = 要上这桌，请点它的邀请链接。
refused-removed = 桌主已经请你离桌，要有新链接才能再来。
refused-host_only = 只有桌主能这样做。
refused-friends_not_allowed = 只有机主指定的群里的成员能开好友桌。如果你在群里，请先在群里发一次 /help 再试。
refused-already_booked = 已经约了一场，一个群同时只能约一场。发 /book 查看。
refused-booking_over = 这场已经开始或者不约了。发 /book 看最新的。
refused-booking_time = 请选一个还没到的时间，最远一周以后。
refused-booking_full = 已经有十五个人报名了：五个上桌，十个排队。
refused-maker_only = 只有约局的人或群管理员能改。
no-friends-table = 你现在不在好友桌上。发 /newgame 开一桌，或者到群里用这个命令。
