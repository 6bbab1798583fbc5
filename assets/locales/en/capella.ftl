# Alpha Capella. A `$side` or `$owner` is `red` or `blue`; a `$kind` is `attack`, `defence` or `maneuver`.
# A `$piece`, `$attacker` and the like is a piece's name; a `$cell`, `$from` or `$to` is a cell such as c4.

## Names

capella-piece = { $side ->
    [red] Red { $number }
   *[blue] Blue { $number }
}
capella-fleet = { $side ->
    [red] Exilon
   *[blue] Liridan
}
capella-map-classic = Classic
capella-map-skirmish = Skirmish
capella-map-own = custom
capella-kind = { $kind ->
    [attack] Attack
    [defence] Defence
   *[maneuver] Maneuver
}

## Cards

capella-card-drill = Ion Drill
capella-card-hull = Hull Plating
capella-card-laser = Laser Lance
capella-card-mirror = Mirror Field
capella-card-net = Gravity Net
capella-card-shield = Plasma Shield
capella-card-torpedo = Nova Torpedo
capella-card-warp = Warp Dodge
capella-rule-plain = Always { $value }
capella-rule-trigger = { $kind ->
    [attack] { $value }, but { $lower } against an attack
    [defence] { $value }, but { $lower } against a defence
   *[maneuver] { $value }, but { $lower } against a maneuver
}
capella-hand-title = Your cards:
capella-hand-card = { $card } ({ $kind ->
    [attack] attack
    [defence] defence
   *[maneuver] maneuver
}): { $rule }.
capella-hand-played = You played { $card }.

## Commentary

capella-event-tossed = { $side ->
    [red] Red wins the toss and moves first.
   *[blue] Blue wins the toss and moves first.
}
capella-event-moved = { $piece } moves from { $from } to { $to }.
capella-event-captured = { $owner ->
    [red] { $piece } captures the red flag on { $cell }!
   *[blue] { $piece } captures the blue flag on { $cell }!
}
capella-event-dropped = { $owner ->
    [red] { $piece } drops the red flag on { $cell }.
   *[blue] { $piece } drops the blue flag on { $cell }.
}
capella-event-sent-home = { $owner ->
    [red] The red flag returns to its base.
   *[blue] The blue flag returns to its base.
}
capella-event-battle = { $attacker } attacks { $defender } on { $cell }!
capella-event-battle-won = { $winner } beats { $loser }: { $card } scores { $high }, { $beaten } { $low }.
capella-event-battle-tied = { $red } and { $blue } tie at { $score }.
capella-event-pushed = { $winner } pushes { $piece } to { $to }.
capella-event-retreated = { $piece } retreats to { $to }.
capella-event-won = { $side ->
    [red] { $piece } brings the blue flag into red territory, which wins.
   *[blue] { $piece } brings the red flag into blue territory, which wins.
}
capella-event-won-past = { $won } { $blocker } stands there, but there is no battle: the flag has already arrived.
capella-event-drawn = The last turn is over: the match is a draw.

## The reveal. `$kind` is the opposing card's.

capella-reveal-plain = { $piece } plays { $card }: { $score }.
capella-reveal-triggered = { $kind ->
    [attack] { $piece } plays { $card }: { $score } instead of { $value }, because it meets an attack.
    [defence] { $piece } plays { $card }: { $score } instead of { $value }, because it meets a defence.
   *[maneuver] { $piece } plays { $card }: { $score } instead of { $value }, because it meets a maneuver.
}
capella-reveal-untriggered = { $kind ->
    [attack] { $piece } plays { $card }: { $score }, as an attack does not trigger it.
    [defence] { $piece } plays { $card }: { $score }, as a defence does not trigger it.
   *[maneuver] { $piece } plays { $card }: { $score }, as a maneuver does not trigger it.
}
capella-reveal-won = { $winner } wins, { $high } to { $low }, and pushes { $loser } away.
capella-reveal-tied = A tie at { $score }: both fighters retreat.

## Refusals

capella-refusal-over = This match is over.
capella-refusal-toss-due = The toss for the first move comes first.
capella-refusal-move-due = { $piece } has to move now.
capella-refusal-deal-due = { $side ->
    [red] Red's cards have to be dealt first.
   *[blue] Blue's cards have to be dealt first.
}
capella-refusal-cards-due = A battle is on: both fighters have to play a card first.
capella-refusal-push-due = { $piece } lost the battle and has to be pushed first.
capella-refusal-retreat-due = The battle was a tie, so { $piece } has to retreat first.
capella-refusal-no-cell = This map has no cell { $cell }.
capella-refusal-must-leave = { $piece } is already on { $cell }, and there is no passing.
capella-refusal-no-line = No line joins { $from } to { $to }.
capella-refusal-teammate = Your teammate { $piece } is on { $cell }.
capella-refusal-occupied-base = { $cell } is a base, and nobody may enter an occupied base.
capella-refusal-occupied = { $cell } is occupied. A push or retreat ends on an empty cell.
capella-refusal-not-two-lines = A push follows exactly two lines, and no two lead from { $from } to { $to }.
capella-refusal-not-nearest = Every neighbour of { $from } is taken, so retreat to one of the nearest empty cells; { $to } is farther.
capella-refusal-unsorted = A deal lists its cards in alphabetical order.
capella-refusal-not-in-hand = That card is not in your hand.
capella-refusal-not-in-deck = This match's deck has no such card.
capella-refusal-already-played = You have already played a card in this battle.

## The board in words. `$cells` is a list of cells.

capella-board-title = Alpha Capella, { $map } map, turn { $turn } of { $limit }.
capella-board-piece = { $piece } is on { $cell }.
capella-board-flag-home = { $owner ->
    [red] The red flag is home on { $cell }.
   *[blue] The blue flag is home on { $cell }.
}
capella-board-flag-carried = { $owner ->
    [red] { $piece } carries the red flag.
   *[blue] { $piece } carries the blue flag.
}
capella-board-flag-dropped = { $owner ->
    [red] The red flag lies on { $cell }.
   *[blue] The blue flag lies on { $cell }.
}
capella-board-move = { $piece } can move to { $cells }.
capella-board-push = { $winner } can push { $piece } to { $cells }.
capella-board-retreat = { $piece } can retreat to { $cells }.
capella-board-has-played = { $piece } has played a card.
capella-board-choosing = { $piece } is choosing a card.
capella-board-won = { $side ->
    [red] Red has won.
   *[blue] Blue has won.
}
capella-board-order = Then { $second }, { $third } and { $fourth } move.
capella-board-territory = { $side ->
    [red] Red territory: { $cells }; base { $cell }.
   *[blue] Blue territory: { $cells }; base { $cell }.
}
capella-board-lines = Lines from each cell:
capella-board-lines-once = Lines, each listed only under the earlier of its two cells:
capella-destination-wins = { $cell } (wins)
capella-destination-attacks = { $cell } (attacks { $piece })
capella-destination-takes = { $cell } (takes the flag)
capella-destination-returns = { $cell } (returns the flag)
capella-destination-takes-and-returns = { $cell } (takes one flag, returns the other)

## Hints. A motive is a sentence about the recommended move or card.

capella-reason = { $motive } Your chances are then about { $percent }%.
capella-motive-wins = It brings the flag home and wins.
capella-motive-only-choice = There is no other choice.
capella-motive-takes-flag = It takes the enemy flag.
capella-motive-returns-flag = It sends your flag back to your base.
capella-motive-attacks-carrier = It attacks { $piece }, who has your flag.
capella-motive-attacks = A battle with { $piece } is worth more than any quiet move.
capella-motive-runs-home = It is the best way home with the flag.
capella-motive-bides-with-flag = It keeps the flag safer than a dash for home would.
capella-motive-chases = It goes after your own flag.
capella-motive-escorts = It stays close to your carrier.
capella-motive-advances = It closes in on the enemy flag.
capella-motive-falls-back = It falls back to cover your own ground.
capella-motive-waits = It is a waiting move that gives the least away.
capella-motive-pushes-back = It sends { $piece } farther from your flag.
capella-motive-pushes-aside = That is where { $piece } can do the least harm.
capella-motive-card-to-win = Against a good opponent this card wins { $percent }% of battles like this one.
capella-motive-card-to-tie = A tie suits you best here, and this card ties { $percent }% of the time.
capella-motive-card-to-lose = Being pushed suits you best here, and this card loses { $percent }% of the time.

## At the table

capella-options = { $map } map
capella-options-own = a custom map
capella-own-cards = This match has cards of its own. `/rules`, typed here, lists them on its fourth page.
capella-greeting = Exilon (red), the long-standing champion, meets young Liridan (blue). The winner flies for Capella in the galactic games.
capella-congratulation = { $side ->
    [red] 🏆 Well flown, { $names }! Exilon keeps its place in the galactic games.
   *[blue] 🏆 Well flown, { $names }! Liridan unseats the champion, and goes to the galactic games.
}
capella-standing = round { $round } of { $limit }
capella-ask-move = Move { $piece }: pick a cell with the buttons below.
capella-ask-first-move = { $side ->
    [red] Move { $piece }: pick a cell with the buttons below. To win, fetch the blue flag from { $base } into red territory.
   *[blue] Move { $piece }: pick a cell with the buttons below. To win, fetch the red flag from { $base } into blue territory.
}
capella-ask-run-home = { $piece } has the flag! Bring it into your own territory.
capella-warning = { $piece } can win with its next move, by bringing the flag to { $cells }. Only a battle with it can stop that: standing in its way does not.
capella-warning-race = { $own } and { $piece } are each one move from winning. { $own } moves first.
capella-ask-push = You won the battle. Where do you push { $piece }?
capella-ask-retreat = A tie. Where does { $piece } retreat to?
capella-ask-cards = Battle! Pick a card in your DMs, or tap My cards.
capella-ask-last-card = { $piece } has chosen. Pick your card in your DMs, or tap My cards.
capella-advice-move = Move { $piece } to { $cell }
capella-advice-push = Push { $piece } to { $cell }
capella-advice-retreat = Retreat { $piece } to { $cell }
capella-advice-play = Play { $card }
capella-pick-a-card = A battle is on, so pick a card first: tap **My cards** on the board, or use `/capella cards`.
capella-not-a-cell = “{ $typed }” is not a cell. You can go to { $cells }.
capella-hand-heading = **Battle on { $cell }:** your { $own } against { $enemy }, played by { $opponent }.
capella-stakes = Both cards are shown at once. The higher score wins, and pushes the loser two cells away. A card scores its big number, or the one at the bottom if it meets the kind named there.
capella-stakes-own-flag = 🚩 You carry their flag. If you lose, it goes back to their base; in a tie you drop it.
capella-stakes-enemy-flag = 🚩 They carry your flag. If you win, it goes back to your base; in a tie they drop it.
capella-hand-picked = You picked **{ $card }**. Waiting for the other card…
capella-how-to-play =
    ### 🚀 Alpha Capella
    { "" }**Take the flag from the enemy's base, and carry it into your own territory.** That wins, even if an enemy stands on that cell.
    - The four ships move in turn, one line at a time. Tap the button that names the cell.
    - Moving onto an enemy ⚔️ starts a **battle**. You each get three cards in private, and play one.
    - A card scores its big number, or its other number against the kind of card that it names.
    - The **higher score wins**, and pushes the loser two cells away. A flag that the loser carried goes back to its base.
    - In a **tie**, flags drop on the spot, and both ships step back. Land on a dropped flag 🚩 to take it, or to send your own home.
    - You cannot enter a teammate's cell, or a base that someone is on.
