# Team Hockey. A `$side` is `red` or `blue`. A `$figure`, `$opponent`, `$other` and the like is a figure's name.
# An `$at`, `$to` or `$dot` is a point such as g13, and a `$dir` is a `hockey-direction`.

## Names

hockey-skater = { $side ->
    [red] Red { $number }
   *[blue] Blue { $number }
}
hockey-goalie = { $side ->
    [red] Red goalie
   *[blue] Blue goalie
}
# The player's own figure, at the start of a refusal.
hockey-own-skater = No. { $number }
hockey-own-goalie = The goalie
# Where something goes, as in "skates north".
hockey-direction = { $dir ->
    [n] north
    [ne] north-east
    [e] east
    [se] south-east
    [s] south
    [sw] south-west
    [w] west
   *[nw] north-west
}

## The match

hockey-length-goals = { $goals ->
    [1] first goal wins
   *[other] first to { $goals } goals
}
hockey-length-clock = three periods on the clock
hockey-length-turns = { $turns ->
    [one] three periods of { $turns } turn
   *[other] three periods of { $turns } turns
}
hockey-rule-set = { $set ->
    [original] Original rules
   *[league] League rules
}
hockey-score = Red { $red }–{ $blue } Blue
hockey-score-in-period = Red { $red }–{ $blue } Blue, period { $period } of { $periods }
hockey-over = The match is over.

## Questions

hockey-ask-place = { $side ->
    [red] Face-off on { $dot }: choose how Red lines up.
   *[blue] Face-off on { $dot }: choose how Blue lines up.
}
hockey-ask-toss = The coin decides the face-off.
hockey-ask-first-turn = { $side ->
    [red] { $question } Red attacks the goal on the right. To skate, tap an arrow, then a distance. ✋ stays put.
   *[blue] { $question } Blue attacks the goal on the left. To skate, tap an arrow, then a distance. ✋ stays put.
}
hockey-ask-move = { $figure } to move.
hockey-ask-opening = { $figure } has the puck: skate or pass. Shots must wait a turn after a face-off.
hockey-ask-carrier = { $figure } has the puck: skate, pass or shoot.
hockey-ask-pickup = { $figure } has picked up the puck: pass it or keep it?
hockey-ask-intercept = { $figure } can intercept the pass: take it or let it through?
hockey-ask-receive = The pass reaches { $figure }: take it or let it through?
hockey-ask-caught = { $figure } has the puck: freeze it for a face-off, pass it or clear it.
hockey-ask-serve = { $figure } has fouled: which skater sits out the penalty?

## An action, as advice or as a line of a plan

hockey-do-formation = { $formation ->
    [attacking] Line up in the attacking formation
    [defensive] Line up in the defensive formation
   *[balanced] Line up in the balanced formation
}
hockey-do-place = Line up on { $points }
hockey-do-hold = { $figure } holds
hockey-do-skate = { $figure } skates { $dir } { $distance }, to { $to }
hockey-do-poke = { $figure } pokes the puck away
hockey-do-skate-and-poke = { $figure } skates { $dir } { $distance }, to { $to }, and pokes
hockey-do-check = { $figure } checks { $opponent } on { $at }
hockey-do-foul = { $figure } fouls { $opponent } on { $at }
hockey-do-pass = { $figure } passes { $dir }, to { $receiver }
hockey-do-shoot = { $figure } shoots { $dir }
hockey-do-keep = { $figure } keeps the puck
hockey-do-take = { $figure } takes the pass
hockey-do-let = { $figure } lets the pass through
hockey-do-freeze = { $figure } freezes the puck
hockey-do-serve = { $figure } sits out the goalie's penalty

## Commentary

hockey-event-placed = { $side ->
    [red] Red lines up.
   *[blue] Blue lines up.
}
hockey-event-tossed = { $figure } wins the face-off.
hockey-event-awarded = { $figure } is given the puck.
hockey-event-carried = { $figure } carries the puck to { $to }.
hockey-event-received = { $passer } passes to { $figure }.
hockey-event-picked-up = { $figure } picks up the puck.
hockey-event-checked = { $figure } checks { $opponent } back to { $to }.
hockey-event-fouled = { $figure } knocks { $opponent } down: a foul!
hockey-event-benched = { $figure } sits out three turns.
hockey-event-returned = { $figure } is back from the bench, on { $at }.
hockey-event-goal = { $figure } scores! Red { $red }–{ $blue } Blue.
hockey-event-own-goal = An own goal by { $figure }! Red { $red }–{ $blue } Blue.
hockey-event-frozen = { $figure } freezes the puck.
hockey-event-icing = { $side ->
    [red] That is icing by Red.
   *[blue] That is icing by Blue.
}
hockey-event-ten-turns = { $side ->
    [red] Ten turns without a shot on goal: Red loses the puck.
   *[blue] Ten turns without a shot on goal: Blue loses the puck.
}
hockey-event-period-over = Period { $period } is over.
# A turn in which `$skated` figures moved and nothing else happened.
hockey-event-quiet = { $side ->
    [red] { $skated ->
        [0] Red holds.
        [one] Red moves { $skated } figure.
       *[other] Red moves { $skated } figures.
    }
   *[blue] { $skated ->
        [0] Blue holds.
        [one] Blue moves { $skated } figure.
       *[other] Blue moves { $skated } figures.
    }
}

## The puck's flight is two clauses: a `hockey-sent` one is its `$cause`, and a `hockey-fate` one its `$fate`.

hockey-event-flight = { $cause }; { $fate }.
hockey-event-fate = The pass runs on, and { $fate }.
hockey-sent-pass = { $figure } passes
hockey-sent-through = { $figure } lets the pass through
hockey-sent-shot = { $figure } shoots
hockey-sent-clearance = { $figure } clears
hockey-sent-poke = { $figure } pokes the puck away from { $carrier }
hockey-sent-slide = Nobody has picked the puck up, so it slides on
hockey-fate-rests = it runs to { $at }
hockey-fate-deflected = the goalie turns it away to { $at }
hockey-fate-caught = { $figure } catches it
hockey-fate-intercepted = { $figure } intercepts it
hockey-fate-goal = from { $from } it runs into { $side ->
    [red] Red's goal
   *[blue] Blue's goal
} { $way ->
    [boards] off the boards
    [post] off the post
    [goalie] off the goalie
   *[straight] in a straight line
}
hockey-fate-crease = it goes in, but does not count: { $figure } stands in the crease, the box in front of the goal
hockey-fate-passed-in = it goes in, but a pass cannot score

## Refusals

hockey-refused-in-faceoff = Play has stopped for a face-off: the teams line up first.
hockey-refused-in-play = Nobody is being asked that now. A figure can skate or hold, and with the puck pass or shoot.
hockey-refused-in-pickup = { $figure } has just picked up the puck, and must first pass it or keep it.
hockey-refused-in-touch = { $figure } must first take the pass or let it through.
hockey-refused-in-caught = { $figure } has the puck, and must first freeze it, pass it or clear it.
hockey-refused-in-serve = First a skater must be named to serve the goalie's penalty.
hockey-refused-no-clock = This match has no period clock, so there is no horn.
hockey-refused-other-side-places = { $side ->
    [red] Red lines up now.
   *[blue] Blue lines up now.
}
hockey-refused-point-count = Give { $count } points: one for each skater who is not on the bench, from No. 1 up, and then the goalie's.
hockey-refused-no-centre = One skater must take the face-off, on { $at }.
hockey-refused-awarded = { $side ->
    [red] This face-off is awarded to Red.
   *[blue] This face-off is awarded to Blue.
}
hockey-refused-no-distance = A skate covers at least one point. To stay, hold.
hockey-refused-too-fast = { $speed ->
    [0] { $figure } is standing still, so { $limit } is the most this turn.
   *[other] { $figure } skates at { $speed }, so { $limit } is the most this turn.
}
hockey-refused-boards = { $room ->
    [0] { $figure } is already at the boards on that side.
    [one] { $figure } would hit the boards after { $room } point.
   *[other] { $figure } would hit the boards after { $room } points.
}
hockey-refused-into-goal = { $figure } cannot skate into a goal.
hockey-refused-goalie-out = A goalie stays within the eight columns at his own end.
hockey-refused-blocked = { $figure } cannot skate through or onto { $other }, who stands on { $at }.
hockey-refused-no-puck = { $figure } does not have the puck.
hockey-refused-no-receiver = { $figure } has no teammate within 9 points { $dir }.
hockey-refused-opening-shot = Nobody may shoot in the first turn after a face-off.
hockey-refused-shot-after-skating = { $figure } has skated in this turn, so he can pass but not shoot.
hockey-refused-nobody-to-poke = No opponent has the puck, so there is nothing to poke.
hockey-refused-poke-out-of-reach = { $figure } must end next to { $other } to poke.
hockey-refused-no-opponent = A check or a foul ends on an opponent, and there is none on { $at }.
hockey-refused-no-room = { $other } has no free point behind him to be pushed to.
hockey-refused-foul-far = { $other } is not in the puck's zone, so he cannot be fouled.
hockey-refused-foul-no-puck = { $other } does not have the puck, and by this match's rules only the carrier can be fouled.
hockey-refused-bench-full = { $side ->
    [red] Red has two on the bench, and may not foul.
   *[blue] Blue has two on the bench, and may not foul.
}
hockey-refused-cannot-serve = { $figure } cannot serve it: name one of your skaters on the ice.
hockey-misplaced-in-goal = { $figure } cannot stand on { $at }, inside a goal.
hockey-misplaced-wrong-side = { $figure } must be on your own side of the dot, and { $at } is not.
hockey-misplaced-in-circle = { $figure } must be outside the circle, and { $at } is not.
hockey-misplaced-near-dot = { $figure } must be at least 5 steps from the dot, and { $at } is not.
hockey-misplaced-past-centre = { $figure } may not line up beyond column 13, as { $at } is.
hockey-misplaced-taken = { $figure } cannot share { $at } with a teammate.

## The position in words

hockey-view-title = A hockey rink. { $standing }.
hockey-view-rink = Rows run from a (north) to m, columns from 1 (west) to 25. Red's goal is e1 to i1, Blue's e25 to i25.
hockey-view-team = { $side ->
    [red] Red: { $figures }.
   *[blue] Blue: { $figures }.
}
hockey-view-skater = { $speed ->
    [0] { $number } on { $at }
   *[other] { $number } on { $at } at speed { $speed }
}
hockey-view-goalie = { $speed ->
    [0] goalie on { $at }
   *[other] goalie on { $at } at speed { $speed }
}
hockey-view-benched = { $turns ->
    [0] { $figure } returns next turn.
    [one] { $figure } sits out { $turns } more turn.
   *[other] { $figure } sits out { $turns } more turns.
}
hockey-view-carried = { $figure } has the puck on { $at }.
hockey-view-loose = The puck is loose on { $at }.
hockey-view-sliding = { $side ->
    [red] The puck is loose on { $at }, and slides to { $to } when Red's next turn begins.
   *[blue] The puck is loose on { $at }, and slides to { $to } when Blue's next turn begins.
}
hockey-view-possession = Turns without a shot on goal: { $turns } of { $limit }.
hockey-view-reach = { $figure } can skate up to { $reach } points.
hockey-view-passes = Passes: { $passes }.
hockey-view-pass = { $dir } to { $figure }
hockey-danger-goal = { $means ->
    [poke] Next turn { $figure } can score, by poking the puck in from { $from }.
    [pass] Next turn { $figure } can score with a pass from { $from }.
    [slide] Next turn the puck slides from { $from } into the goal.
   *[shot] Next turn { $figure } can score with a shot from { $from }.
}
hockey-danger-route = { $goal } The puck would go { $route }.
hockey-danger-poke = Next turn the puck can be poked away: { $takers }.
hockey-danger-pick-up = Next turn the other side can pick up the puck: { $takers }.
hockey-danger-taker = { $figure } from { $at }

## The rules on one screen

hockey-how-to-play =
    { "" }**Shoot the puck into their goal.** Red attacks to the right, Blue to the left.
    - In your team's turn each figure acts once: the puck's carrier, then 5 to 1, then the goalie.
    - **Skate** in a straight line, up to 2 points more than last turn (8 at most). Tap an arrow, then a distance.
    - **Pass** to a teammate on a straight or diagonal line. Opponents on that line can intercept.
    - **Shoot** instead of skating: the puck flies 9 points, past skaters and off the boards. A receiver who has not moved can shoot at once.
    - A goalie catches what comes straight at him, and turns away what passes next to him.
    - Skate next to a loose puck to **pick it up**, or next to their carrier to **poke** it away. A poke can score too.
    - Stay out of their crease, and shoot within ten turns.
    { $rules }
    - ⏭️ holds every figure before the one that it names. On the board, »2 is a speed, pale lanes are where the puck can be sent, and purple is a threat.
    A whole turn at once: `/hockey move 5 pass ne; 3 shoot e; hold all`
hockey-rule-passes-score = A pass that nobody takes can score, like a shot.
hockey-rule-no-pass-goals = A pass cannot score.
hockey-rule-fouls = { $fouls ->
    [any] Any opponent can be fouled.
    [zone] Only an opponent in the puck's zone can be fouled.
   *[carrier] Only the puck's carrier can be fouled.
}
hockey-rule-opening-shots = The winner of a face-off may shoot at once.
hockey-rule-no-opening-shots = Nobody may shoot in the first turn after a face-off.
