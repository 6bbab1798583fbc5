# Slow play: quiet hours, days away, and finding the next match. `$until` is a date; `$when` reads as "in 2 hours".

## Quiet hours

routine-present = **Quiet hours:** { $hours }
routine-zone = **Time zone:** { $zone }
routine-coming = **New quiet hours:** { $hours }. They take effect { $when }, so that nobody can move their night to dodge a clock.
routine-explained = With six hours a turn or more, your clock stands and nothing pings you in your quiet hours. For example: `/preferences time-zone:Kyiv quiet-hours:23-7`
denied-not-a-zone = I know no time zone “{ $typed }”, so nothing was changed. Type a large city near you, such as `Kyiv` or `New York`, and pick a suggestion.
denied-not-hours = I cannot read “{ $typed }” as hours, so nothing was changed. Try `23-7`, `22:30-07:00` or `off`.
denied-hours-too-long = Quiet hours last at most { $most } hours, so nothing was changed. Give their start and then their end, on the 24-hour clock: `23-7`.
denied-hours-need-a-zone = I need to know whose night that is, so nothing was changed. Give `time-zone:` too.
live-resting = The clock stands for quiet hours or a holiday.

## Days away

away-not = `/away days:3` stops your clocks for three days in matches with six hours a turn or more, and tells your opponents. A tournament's rounds still begin on their dates.
away-back = Welcome back! Your clocks run again.
away-until = 🌴 **You are away until { $until }.** Your clocks stand in matches with six hours a turn or more, and your opponents there are told. You can still move. Coming back early returns the days that have not begun.
away-days-left = Days left: { $left } of the { $most } that you have in any twelve months.
button-come-back = I am back
denied-away-already = You are away already. To change how long, run `/away` without `days:`, tap **I am back**, and go again.
denied-too-many-days = That is more days than you have left ({ $left }), so nothing was changed. A day comes back a year after it was taken.
absence = 🌴 { $names }, { $name } is away until { $until }. Their clock in **{ $title }** stands until then.
absence-over = { $name } is back, and their clock runs again.
board-away = 🌴 { $name } is away until { $until }.

## Finding a match

next-match = { $count ->
    [1] One more match waits for you: { $label }.
   *[other] { $count } more matches wait for you. The most pressing is { $label }.
}
button-next-match = Next match
lobby-waits = Someone is already waiting to play just that: **{ $title }**, in { $room }.
button-join-it = Join it
button-open-my-own = Open my own
lobby-alert = { $names }, a lobby is open: [{ $title }]({ $url })
lobby-alert-why = You asked to hear of these. `/match alerts` turns that off.
alerts-on = I will mention you when someone opens a lobby in this server ({ $game }): at most once an hour, and never in your quiet hours or while you are away.
alerts-off = You will hear of no lobbies in this server.
