# Why the hockey coach recommends an action. Each is one line, shown after the action itself.

hockey-hint-formation = { $formation ->
    [attacking] This face-off is a chance to attack, so keep your skaters well forward.
    [defensive] Safety first: keep your skaters between the puck and your goal.
   *[balanced] This gives your centre teammates to pass to, and leaves cover behind him.
}
hockey-hint-scores = It scores!
hockey-hint-forces-goal = It leads to a goal in this turn, whatever they answer.
hockey-hint-stops-goal = They are threatening to score, and this stops it.
hockey-hint-avoids-goal = The move that was played left them a way to score. This one does not.
hockey-hint-avoids-theft = The move that was played left the puck within their reach. This one does not.
hockey-hint-fouls = Stopping play here is worth three turns on the bench.
hockey-hint-pokes = It knocks the puck away from their carrier.
hockey-hint-checks = It pushes an opponent off his point.
hockey-hint-fetches-puck = It picks up the loose puck.
hockey-hint-passes = No. { $number } is on that line, and the puck is of more use there.
hockey-hint-passes-to-goalie = Your goalie can clear the puck or freeze it.
hockey-hint-shoots-on-goal = A shot on goal tests their goalie and ends the ten-turn count.
hockey-hint-clears = It gets the puck away from danger in your own zone.
hockey-hint-sends-into-space = It sends the puck to a better place to fight for it.
hockey-hint-shields-puck = None of their skaters can poke the puck there.
hockey-hint-carries-into-range = From there you have a line on their goal next turn.
hockey-hint-carries = It keeps the puck while your teammates move into place.
hockey-hint-leaves-crease = No goal of yours counts while you stand in their crease.
hockey-hint-offers-pass = There your carrier has an open line to pass to you.
hockey-hint-takes-shooting-point = From there you have a line on their goal when the puck comes.
hockey-hint-closes-in = It brings you closer to the puck.
hockey-hint-keeps-shape = It keeps your team spread out and ready for the next turn.
hockey-hint-guards-goal = From there your goalie is best placed for their next shots.
hockey-hint-receives = Taking the pass keeps the puck with your team.
hockey-hint-intercepts = Taking their pass wins you the puck.
hockey-hint-lets-through = You are better off if the puck runs on.
hockey-hint-keeps = No pass from here is better than keeping the puck.
hockey-hint-freezes = A face-off is safer than any pass or clearance from here.
hockey-hint-serves = Any skater will do, since the face-off places everyone afresh.
