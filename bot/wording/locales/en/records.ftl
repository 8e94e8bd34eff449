### Scores, statistics and past deals.

deals = { $count ->
    [one] 1 deal
   *[other] { $count } deals
}

no-deals = No finished deals yet.
this-table-title = <b>This table</b>
last-table-title = <b>The last table</b>
ranking-title = <b>Ranking · { $period }</b>
ranking-row = { $rank } { $name }  <b>{ $points }</b> ({ deals })
tab-table = Table
tab-today = Today
tab-month = Month
tab-all = All time
tab-season = Season { $season }
chart-title = <b>Running totals · { $period }</b> (last { deals })
button-chart = 📈 Chart
button-previous = ◀️ Previous
button-next-page = Next ▶️

stats-title-group = <b>{ $name } in this group</b>
stats-title-all = <b>{ $name } in all groups</b>
stats-overall = Overall
stats-row =
    { $label }: { deals }, <b>{ $points }</b> points
    {"  "}{ $wins } won ({ $rate }%), { $draws } drawn, { $losses } lost
stats-sweeps = { sweep }: { $count }
stats-eggs = Eggs laid: { $count }
stats-claims = Claims: { $count }
stats-caught = Times caught: { $count }
stats-none = No finished deals at a group's table yet. Practice and the daily deals don't count here.
stats-partner = Best partner: { $name } ({ deals } together, { $points } points)

history-title = <b>Recent deals</b>
history-help = Tap a number for all five hands and every trick, a replay and a review.
history-hands = <b>The hands as played</b>
history-opening = <b>Opening</b>
button-newest = ◀️ Newest
button-older = Older ▶️
button-plays = The plays ▶️
button-to-list = ↩️ All deals
history-paid = 🎁 { $name } paid { $card } to { $receiver }
