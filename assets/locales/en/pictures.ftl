# Words drawn in pictures. Room is short: longer text is shrunk by up to a third, and then cut.
# A `$side` is `red` or `blue`, and a card's `$kind` is `attack`, `defence` or `maneuver`.

picture-won = { $side ->
    [red] Red wins!
   *[blue] Blue wins!
}
picture-draw = A draw
picture-proposal = Proposed move

## Alpha Capella's board. `$number` is a piece's, 1 or 2.

picture-capella-title = Alpha Capella
picture-battles = Where battles happen
picture-capella-round = Round { $round } of { $limit }
picture-capella-then = then
picture-capella-move = { $side ->
    [red] Red { $number } to move
   *[blue] Blue { $number } to move
}
picture-capella-push = { $side ->
    [red] Red { $number } pushes the loser
   *[blue] Blue { $number } pushes the loser
}
picture-capella-retreat = { $side ->
    [red] Red { $number } retreats
   *[blue] Blue { $number } retreats
}
picture-capella-battle = Battle! Choose your cards

## Battle cards

picture-card-kind = { $kind ->
    [attack] ATTACK
    [defence] DEFENCE
   *[maneuver] MANEUVER
}
# Followed by the score that the card has then.
picture-card-against = { $kind ->
    [attack] against attack
    [defence] against defence
   *[maneuver] against maneuver
}
picture-card-always = against any card
picture-hand-choose = Choose a card: the higher score wins
picture-hand-picked = Your card is played
picture-deck-chance = { $percent }% of the deck
picture-reveal-won = { $side ->
    [red] Red { $number } wins the battle
   *[blue] Blue { $number } wins the battle
}
picture-reveal-tie = A tie: both retreat
picture-reveal-score = { $kind ->
    [attack] Scores { $score } against an attack
    [defence] Scores { $score } against a defence
   *[maneuver] Scores { $score } against a maneuver
}

## The rink. A `$figure` is one of the two names below.

picture-hockey-skater-name = { $side ->
    [red] Red { $number }
   *[blue] Blue { $number }
}
picture-hockey-goalie-name = { $side ->
    [red] Red goalie
   *[blue] Blue goalie
}
# The one letter on a goalie's figure.
picture-hockey-goalie = G
picture-hockey-move = { $figure } to move
picture-hockey-pickup = { $figure }: pass or keep?
picture-hockey-touch = { $figure }: take the pass?
picture-hockey-caught = { $figure } has the puck
picture-hockey-serve = { $figure }: who sits out?
picture-hockey-place = Place { $figure }
picture-hockey-placed = Everyone is placed
picture-hockey-line-up = { $side ->
    [red] Face-off: Red lines up
   *[blue] Face-off: Blue lines up
}
picture-hockey-faceoff = Face-off
picture-hockey-first-to = { $goals ->
    [1] First goal wins
   *[other] First to { $goals }
}
picture-hockey-period = Period { $period } of { $periods }
picture-hockey-turn = Turn { $turn }
picture-hockey-turn-of = Turn { $turn }/{ $turns }
picture-hockey-possession = No shot for { $turns }/{ $limit } turns
picture-hockey-benched = out { $turns }
picture-hockey-goal = GOAL!
picture-hockey-scored = { $side ->
    [red] Red scores
   *[blue] Blue scores
}
picture-hockey-how = { $means ->
    [poke] { $figure } pokes it in
    [slide] It slides in from { $from }
    [pass] { $figure } passes it in
   *[shot] { $figure } shoots from { $from }
}
picture-hockey-period-over = End of period { $period }
picture-hockey-frozen = The goalie freezes the puck
picture-hockey-icing = Icing
picture-hockey-foul = Foul!
picture-hockey-no-goal-crease = No goal: { $figure } stood in the crease
picture-hockey-no-goal-pass = No goal: a pass cannot score
picture-hockey-ten-turns = Ten turns without a shot
picture-hockey-danger-goal = { $side ->
    [red] Red can score from { $from }
   *[blue] Blue can score from { $from }
}
picture-hockey-danger-poke = They can poke the puck away
picture-hockey-danger-pick-up = They can reach the puck

## Charts

picture-percent = { $percent }%
picture-chances = Winning chances
picture-chances-start = Start
picture-chances-end = End
picture-rating = Rating
picture-rating-start = Earlier
picture-rating-end = Now
picture-rating-none = No rated matches yet

## Tournaments

picture-bracket-round = { $matches ->
    [1] Final
    [2] Semi-finals
    [4] Quarter-finals
   *[other] Round of { $entrants }
}
picture-bracket-bye = (bye)
picture-table-player = Player
# Column headings of a letter or two: played, won, drawn, lost.
picture-table-played = P
picture-table-won = W
picture-table-drawn = D
picture-table-lost = L
picture-table-points = Points
picture-table-club = Club
picture-table-goals = Goals
picture-club = Club { $id }
