# Team Hockey's buttons, plans and typed orders. Labels must be short: a phone has room for about 35 letters in a row.

## The pad. A label follows an arrow for its direction. The first three stand beside the arrows: 12 letters at most.

hockey-pad-hold-all = Hold all
hockey-pad-plan = Plan
hockey-pad-skip = Skip to { $mark }
hockey-pad-cancel = Cancel
hockey-menu-shoot = Shoot…
hockey-menu-more-shots = Others…
hockey-menu-clear = Clear…
hockey-menu-pass = Pass…
hockey-menu-pick-up = Pick up the puck…
hockey-menu-poke = Poke…
hockey-menu-hit = Check or foul…
hockey-pad-hold = Hold
hockey-pad-skate = { $distance } to { $to }
hockey-pad-skate-and-poke = { $distance } to { $to } and poke
hockey-pad-poke = Poke
hockey-pad-check = Check { $opponent } back to { $to }
hockey-pad-foul = Foul { $opponent }: 3-turn penalty
hockey-pad-pass = Pass to { $number }
hockey-pad-pass-to-goalie = Pass to goalie
hockey-pad-shoot = Shoot
hockey-pad-keep = Keep the puck
hockey-pad-take = Take the pass
hockey-pad-intercept = Intercept
hockey-pad-let = Let it through
hockey-pad-freeze = Freeze: face-off

## What will come of an action: the `$result` after one of the labels above.

hockey-pad-with-result = { $what }: { $result }
hockey-will-pick-up = picks up the puck
hockey-will-trespass = in their crease
hockey-will-reach = reaches { $figure }
hockey-will-be-intercepted = { $figure } can intercept
hockey-will-be-caught = caught
hockey-will-score = GOAL!
hockey-will-score-own-goal = own goal!
hockey-will-be-disallowed = no goal, crease
hockey-will-be-passed-in = no goal from a pass
hockey-will-be-icing = icing
hockey-will-be-saved = saved, to { $to }
hockey-will-rest = puck to { $to }
hockey-will-allow-goal = ⚠️ { $what }: they can score

## Lining up

hockey-formation = { $formation ->
    [attacking] Attacking
    [defensive] Defensive
   *[balanced] Balanced
}
hockey-place-freely = Place freely
hockey-place-row = **{ $figure }**: in which row? The marks show where he may stand.
hockey-place-point = **{ $figure }**: on which point?
hockey-place-back = Back
hockey-place-confirm = Line up like this

## Plans, the coach and goals

hockey-plan-title-empty = Plan ahead: each order is saved at once, and played when its figure is due.
hockey-plan-title-due = It is your move already, so what you tap here is played at once.
hockey-plan-title = Queued, and played when due:
hockey-plan-undo = Remove the last
hockey-plan-cancel = Cancel my plan
hockey-plan-none = You have no orders waiting.
hockey-plan-played = Played.
hockey-plan-moved-on = Play has moved on, so that tap was not used.
hockey-plan-in-doubt = Your queued orders do not fit the rink as it stands. { $reason }
hockey-plan-nothing = There is nothing to plan yet: play stops before your next move, or your figures are on the bench.
hockey-coach-title = 💡 **The coach would play:**
hockey-coach-play = Play this
hockey-goal-title = { $side ->
    [red] 🚨 Goal for Red!
   *[blue] 🚨 Goal for Blue!
}
hockey-goal-replay = A replay of the goal. { $story }

## Typed orders. An `$order` or a `$word` is quoted from what was typed.

hockey-order-refused =
    Nothing was played, because of “{ $order }”.
    { $reason }
hockey-order-spoils-queue =
    Nothing was changed: your queued order for { $figure } would not work. { $reason }
    Give him another order too, or empty your queue with `cancel`.
hockey-order-which = “{ $order }” can mean two things. Which is it?
hockey-order-ambiguous = It could be a direction and a distance, or a point. Write `e 2` for east 2, or `to e2` for the point.
hockey-order-unknown-word = I do not know “{ $word }”. Orders look like `4 se 2`, `5 pass ne`, `3 shoot e` or `hold all`.
hockey-order-unclear = An order is a figure, what he does and where, such as `4 se 2`, `5 pass ne` or `3 shoot e`. Put `;` between orders.
hockey-order-lone-bracket = A bracket there has no partner. Close it, or leave it out.
hockey-order-negative = A number cannot be negative. To go the other way, name that direction, as in `5 s 1`.
hockey-order-no-such-point = There is no point { $word }: rows go from a to m, and columns from 1 to 25.
hockey-order-no-such-figure = The skaters are 1 to 5, and the goalie is `g`.
hockey-order-needs-distance = Add how far, as in `4 se 2`.
hockey-order-needs-target = Add where or whom, as in `4 se 2`, `pass 3` or `shoot e`.
hockey-order-no-faceoff = There is no face-off to line up for.
hockey-order-place = It is a face-off. Type `balanced`, `attacking` or `defensive`, or `place` and a point for each figure, from No. 1 to the goalie.
hockey-order-not-in-line = { $to } is not on a straight or diagonal line from { $figure }.
hockey-order-screened = { $figure } is first on that line. Pass in that direction, and order him to `let` it through.
hockey-order-benched = { $figure } is on the bench.
hockey-order-not-yours = { $figure } is not one of your figures.
hockey-order-no-move-left = { $figure } has no move left in this turn.
hockey-order-nobody-left = None of your figures is left to take it in this turn.
hockey-order-moved = { $figure }, or whom he was to reach, no longer stands where the order assumed.
# Remarks in autocomplete.
hockey-order-to = to { $to }
hockey-order-stays = stays on { $at }
hockey-order-hold-all = your other figures stay

## The words of typed orders: single lower-case words, separated by commas. Autocomplete writes the first.
## Every language's words are always understood. Two directions in a row make a diagonal: "north east".

hockey-word-skate = skate, skates, move, moves, go
hockey-word-poke = poke, pokes
hockey-word-check = check, checks, push
hockey-word-foul = foul, fouls
hockey-word-pass = pass, passes
hockey-word-shoot = shoot, shoots, shot, clear, clears
hockey-word-hold = hold, holds, stay, stays, stop, wait
hockey-word-keep = keep, keeps
hockey-word-take = take, takes, intercept, receive
hockey-word-let = let, lets
hockey-word-freeze = freeze, freezes
hockey-word-serve = serve, bench
hockey-word-n = n, north, up
hockey-word-ne = ne, northeast
hockey-word-e = e, east, right
hockey-word-se = se, southeast
hockey-word-s = s, south, down
hockey-word-sw = sw, southwest
hockey-word-w = w, west, left
hockey-word-nw = nw, northwest
hockey-word-red = red
hockey-word-blue = blue
hockey-word-balanced = balanced
hockey-word-attacking = attacking, attack
hockey-word-defensive = defensive, defence, defense
hockey-word-goalie = g, goalie, keeper, goalkeeper, gk
hockey-word-all = all, rest, everyone, others
hockey-word-to = to, at, on
hockey-word-place = place, formation
hockey-word-cancel = cancel
# Words that are skipped.
hockey-word-filler = the, it, puck, through, and, then, no, number, points, steps
