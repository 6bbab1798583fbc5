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
picture-capella-round = Round { $round } of { $limit }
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
picture-deck-chance = { $percent }% of draws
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
