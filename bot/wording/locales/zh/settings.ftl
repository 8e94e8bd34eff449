### /settings.

settings-title =
    ⚙️ <b>本群设置</b>（仅管理员）
    改动从下一局起生效，不影响正在打的这局。

    <b>自动过牌</b>：管不上就替你「不要」。快慢和你平时一样，别人看不出来。
house-title =
    ⚙️ <b>本群规矩 · { $game }</b>
    这里改过的，对本群所有带这一项的玩法都有效。
setting-line = { $name }：{ $value }
switch-on = 开
switch-off = 关
as-the-rule-set = 随玩法
as-last-played = 同上次
level-easy = 简单
level-normal = 普通
level-hard = 困难

setting-rules = 玩法
setting-rules-help = /newgame 不写玩法时用哪种，每日牌局也用它。选「同上次」时，每日牌局是{ ruleset-minghuang }。
setting-language = 语言
setting-language-help = 群里消息的语言。每个人还可以在私聊里另选。
setting-time_zone = 时区
setting-time_zone-help = 决定「今天」「本月」从几点算。没有你的时区就发 <code>/settings Asia/Singapore</code> 这样的命令。
setting-turn_seconds = 每手限时
setting-turn_seconds-help = 超时由电脑代出；连续两次超时就托管。
setting-lobby_seconds = 等人
setting-lobby_seconds-help = 这么久没人入座，还没开打的桌子自动散掉。
setting-level = 电脑
setting-level-help = 简单：只会按规矩出。普通：会记牌、会猜身份。困难：每步还会推演，出牌稍慢。
setting-auto_pass = 自动过牌
setting-hints = 提示
setting-counter = 记牌器
setting-declare = 亮身份
setting-declare-help = 开局时谁可以亮身份，亮了输赢翻倍。
setting-eggs = 蛋
setting-eggs-help = 五张以上同点，或三张以上的王，算一个蛋。
setting-scoring = 算分
setting-scoring-help = 按抓人算分时，皇家只抓住一个平民算平局。
setting-order = 大小
setting-order-help = 4 为大：…K A 2 4 王。A 为大：2 4 5…K A 王。
setting-combos = 花牌
setting-combos-help = 三带、顺子、连对、飞机。
setting-clockwise = 方向
setting-clockwise-help = 顺时针就是按座位 1 到 5 出牌。
setting-tribute = 进贡
setting-tribute-help = 输家下一局把最大的牌交给赢家。

button-house = 本群规矩…
button-season = 新赛季…
button-go-back = ↩️ 返回
button-start-season = 开始第 { $season } 赛季
season-help = 现在是第 { $season } 赛季。新赛季的排行从零算起；旧赛季和总榜都还能在 /scores 里看。
season-started = 🎉 第 { $season } 赛季开始了！
season-next = 🎉 第 { $season } 赛季从下一局开始。正在打的这局不算在里面。

my-settings-title = ⚙️ <b>个人设置</b>
my-settings-confirm = { $on ->
    [True] 现在每手牌都先选中、再确认。
   *[False] 现在点一下就出牌。怕点错可以改成先选再确认。
}
button-my-language = { $language }
button-usual-language = 语言跟随群
button-confirm-plays-on = 改成先选再确认
button-confirm-plays-off = 改成点一下就出
button-erase = 删除我的数据…
button-erase-yes = 确定删除
button-erase-no = ↩️ 不删了
erase-warning = 这会删掉你的名字、Telegram 账号、设置和战绩，把你从所有积分榜上拿掉，<b>不能恢复</b>。你打过的牌局会留下，署名「无名氏」，别人的分数不变。
erase-leave-first = 你还在群里的牌桌上，要先离桌。正在打的话，电脑会替你打完，那局结束才能删。
erased = 已删除。再和我说话的话，我会把你当新玩家。
setting-speed = 速度
setting-speed-help = 电脑出牌和自动过牌等多久。没有真人拿牌之后，剩下的会很快打完。
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
setting-talk = 牌桌喊话
setting-word_commands = 中文命令
button-house-of = { $game }…
setting-egg_worth = 蛋的大小
setting-egg_worth-help = 五张、六张、七张、八张的蛋各值多少：1、2、4、8，或 1、2、3、4，或都是 1。
setting-deck = 用牌
setting-deck-help = 168 张：没有 3、4、5。165 张：再去掉三张 6。216 张：四副整牌。205 张：3 只留五张，每人一张。
setting-throne = 登基
setting-throne-help = 弃皇：皇牌、保牌都在手里才能让。叫保：亮三张一样的牌，第四张是保牌。添2：从第二家起，让位要添上自己最大的牌。
setting-guard_high = 特画
setting-guard_high-help = 保牌比大王还大，也能当王挂。
setting-keep_last = 憋牌
setting-keep_last-help = 憋6、憋三：最小的点数只能最后一手出。能闷：只剩它时被人管上，就垫底。
setting-claim = 抢独
setting-claim-help = 登基之前，谁都可以抢过皇牌一打四，只有头科才赢。
setting-redouble = 踢
setting-redouble-help = 有人明保或造反之后，对方可以再翻一倍。
setting-rotation = 输家下
setting-rotation-help = 有人排队时，每局输家让座。关掉以后谁都不用让。
