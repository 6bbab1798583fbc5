# The live board: its link in Discord, and its page. Nothing on the page has markup.

button-open-board = Open board
button-continue-here = Continue here
button-live-link = Open the live board
board-behind = 📱 { $names } is moving on the live board. **Continue here** shows the position as it is now.
live-link-player = On the live board you move by tapping the board itself, and you can come back here at any moment. **Keep this link to yourself:** whoever has it plays as you. Asking again gives a new one, and ends this one.
live-link-spectator = This link lets you watch the match live, for a day. Asking again gives a new one, and ends this one.
live-link-replay = This link opens the replay, with a slider and the chart of chances.
live-back = Back to Discord
live-board = The board. Arrow keys move between its points.
live-chances = Chances of winning
live-connecting = Connecting…
live-denied = This link does not work. For a new one, tap “Open board” on the match in Discord.
live-figures = Your figures
live-lost-tap = Your last tap did not arrive, so nothing was played. Tap again.
live-no-room = He may stand only on a dot.
live-offline = No connection, so nothing can be played. Trying again…
live-period = Period
live-place-here = Place here
live-planning = Planning ahead
live-reconnect = Use this page
live-replaced = This link is open on too many other pages.
live-replay = Replay
live-takes-face-off = He takes the face-off, so he stays there.
live-time = Time left
live-unsure-tap = The connection broke as you tapped. The board now shows all that was played.
live-watching = You are watching.
live-your-move = Your move
live-stale = Play has moved on, so that tap was not used.
live-paused = The match is paused, and the clocks stand still.
live-blocked = The match cannot be shown in Discord just now, so the clocks stand still.
live-only-watches = This link only watches.
live-too-fast = That was too fast, so nothing was played. Try again.
live-seat-open = { $side ->
    [red] Red needs a player. Play goes on once that is settled in Discord.
   *[blue] Blue needs a player. Play goes on once that is settled in Discord.
}
live-offer = { $proposal ->
    [draw] { $name } offers a draw.
    [undo] { $name } asks to undo their last turn.
    [pause] { $name } asks for a pause.
   *[join] { $name } would like to join. A captain answers that in Discord.
}
live-answer = Answer…
live-agree = { $proposal ->
    [draw] Accept the draw
    [undo] Allow the undo
   *[pause] Allow the pause
}
live-orders-lost = Your queued orders were dropped: { $reason }
live-capella-push = { $winner } has won the battle, and pushes { $piece } away.
live-capella-retreat = A tie: { $piece } retreats.
live-capella-pick = Pick a card. The higher score wins.
live-capella-picked = Waiting for the other card…
live-capella-fetch = Tap a lit cell. Fetch the flag from { $cell } into your territory.
live-capella-tap = Tap a lit cell.
live-capella-gift = { $cell }: { $piece } would get to a flag
live-capella-help =
    Take the flag from the enemy's base, and carry it into your own territory. That wins, even if an enemy stands on that cell.
    The four ships move in turn, one line at a time. Tap a lit cell.
    Moving onto an enemy starts a battle. You each get three cards, and play one in secret.
    A card scores its big number, or its other number against the kind of card that it names.
    The higher score wins, and pushes the loser two cells away. A flag that the loser carried goes back to its base.
    In a tie, flags drop on the spot, and both ships step back. Land on a dropped flag to take it, or to send your own home.
live-hockey-line-up = Pick a formation, or drag your figures. Then line up.
live-hockey-skate = Tap a dot to skate there.
live-hockey-carry = Tap a dot to skate, a ringed teammate to pass, or arrows to shoot.
live-hockey-ahead = This order is played when his turn comes.
live-hockey-plan = Tap one of your figures to plan its move.
live-hockey-counted-on = { $figure } has an order that others count on. Remove it first.
live-hockey-hold-the-rest = Hold the rest
live-hockey-withdraw = Remove his order
live-hockey-give-order = { $figure }: give an order
live-hockey-change-order = { $figure }: change the order
live-hockey-skate-to = Skate to { $to }
live-hockey-poke-from = Skate to { $to } and poke
live-hockey-help =
    Shoot the puck into their goal. In your team's turn each figure acts once: the carrier, then 5 to 1, then the goalie.
    Tap a dot to skate there: up to 2 points more than last turn. The small number on a figure is his speed.
    Tap a ringed teammate to pass, arrows or the goal to shoot, and a ringed opponent to poke, check or foul.
    Keep your finger down to see where the puck would end. Slide off to change your mind.
    Tap another of your figures, or his number under the rink, to give his order ahead. Your team sees it in green, and opponents never do.
    A goalie catches what comes straight at him, and turns away what passes next to him. Skate next to a loose puck to pick it up.
    Purple is a threat, and “!” marks a move that allows a goal. Stay out of their crease, and shoot within ten turns.
