# What happens at the table, whichever game is on it. A `$name` is a player's.

## Refusals

refused-not-started = This match has not started yet.
refused-already-started = This match has already started.
refused-not-over = This match is not over yet.
refused-over = This match is over.
refused-paused = The match is paused. Any player can tap **Resume**.
refused-not-paused = The match is not paused.
refused-paused-by-moderator = A moderator has paused the match, and only a moderator can resume it.
refused-same-result = That is the match's result already.
refused-seat-open = { $side ->
    [red] Nobody plays for Red just now, so the match waits.
   *[blue] Nobody plays for Blue just now, so the match waits.
}
refused-no-seat-open = That seat is no longer open.
refused-stale = That button is from an earlier moment of the match, so nothing was played. Use the latest board, or fetch it with `/match board`.
refused-not-playing = You are not playing in this match. `/help` shows how to start your own.
refused-not-your-turn = It is not your turn: the match waits for { $names }.
refused-not-your-seat = That is someone else's to decide.
refused-already-chosen = You have already chosen, and that stands. The match waits for your opponent.
refused-unknown-action = That is not an action of this game.
refused-not-invited = This challenge is for someone else. `/help` shows how to start your own match.
refused-invitation-only = This match is a challenge, so only those invited can join.
refused-played-in-private = That match is played in someone's DMs, where nobody else could see it.
refused-own-opponent = You cannot challenge yourself. For a match on your own, choose `computer:`.
refused-already-seated = That player is already in this match.
refused-rematch-open = The next match is already open. `/match list` shows it.
refused-side-full = { $side ->
    [red] Red is full.
   *[blue] Blue is full.
}
refused-side-empty = { $side ->
    [red] Nobody plays for Red yet. Wait for someone to join, or tap **Add computer**.
   *[blue] Nobody plays for Blue yet. Wait for someone to join, or tap **Add computer**.
}
refused-played-against = { $side ->
    [red] Someone who has played against Red in this match cannot take a seat on Red.
   *[blue] Someone who has played against Blue in this match cannot take a seat on Blue.
}
refused-not-host = Only whoever opened this lobby, or a moderator, can start it.
refused-not-captain = Only your team's captain, its first player, can do that.
refused-last-seat = Every player must keep at least one piece.
refused-in-battle = A piece cannot change hands during its battle. Try again once the cards are shown.
refused-team-changed = That side has changed since the button was shown, so nothing was done. Tap **Add computer** to see it as it is.
refused-no-computer = That side has no computer player.
refused-offer-open = Another request is waiting for its answer. Try again after that.
refused-offer-gone = That request has been answered, or has lapsed.
refused-asked-already = You have already asked for that in this turn. You can ask again in the next.
refused-turned-away = A captain has declined your request to join this match. `/help` shows how to start your own.
refused-left-too-often = You have already come back to this match three times, so its seat is for someone else now.
refused-not-your-offer = That request is for the captain whom it mentions.
refused-computer-plays-on = The computer plays on. To stop, use `/match resign`.
refused-no-free-undo = The computer stands in for a rated player here, so it grants no undo.
refused-nothing-to-undo = There is no move of yours to undo. An undo cannot go back past a deal, a reveal, a toss or the horn.
refused-nothing-to-take-back = You can take back only your own last step of this turn, and only until the other side is asked or someone else has decided something.
refused-cannot-rewind = I cannot retrace the last moves, so nothing was undone. The match goes on from here, and I have told my host.
refused-plan-too-long = That is more orders than one turn can hold.
refused-hints-off = Hints are off in this match.
refused-tournament-match = A tournament match keeps its players.
refused-own-match = Your own rating, or your club's result, depends on that match, so another moderator must do this.

## Table events. A `$proposal` is `draw`, `undo`, `pause` or `join`.

entry-undone = { $count ->
    [one] { $name } took back a step.
   *[other] { $name } took back { $count } steps.
}
entry-joined = { $name } joined the match.
entry-quit = { $name } left the match.
entry-lost-seat = { $name } ran out of time three times in a row, and lost the seat.
entry-replaced = A moderator replaced { $name }.
entry-timed-out = { $name } ran out of time, so a harmless move was played.
entry-plan-dropped = The orders that { $name } had queued were dropped: { $reason }
dropped-because = { $why ->
    [no_longer_legal] they are no longer legal.
    [play_changed] play stopped, or the puck changed sides.
    [moved] a figure no longer stands where one of the orders assumed, and the rest counted on that one.
    [never_asked] the moment for them never came.
    [handed_over] their figures changed hands.
   *[undone] a move was taken back.
}
entry-declined = { $proposal ->
    [draw] { $name } declined the draw.
    [undo] { $name } declined the undo.
    [pause] { $name } declined the pause.
   *[join] { $name } declined the request to join.
}
entry-lapsed = { $proposal ->
    [draw] The draw that { $name } offered has lapsed.
    [undo] The undo that { $name } asked for has lapsed.
    [pause] The pause that { $name } asked for has lapsed.
   *[join] The request of { $name } to join has lapsed.
}
entry-paused = Both sides agreed to pause.
entry-resumed = { $name } resumed the match.
entry-pause-ran-out = The pause has run out, and the match goes on.
entry-suspended = A moderator paused the match.
entry-suspension-ended = A moderator resumed the match.
entry-corrected = A moderator corrected the result. { $result }
entry-hint = { $name } asked the coach.

## Endings. A `$result` is one of the first two.

outcome-won = { $side ->
    [red] Red wins!
   *[blue] Blue wins!
}
outcome-club-won = Victory for { $club }!
outcome-draw = It is a draw.
outcome-none = No result.
record-standing = Final position: { $standing }
record-unfinished = The match is not over.
ending-resigned = { $result } The other side resigned.
ending-agreed = The match is drawn by agreement.
ending-forfeit = { $result } Nobody was left on the other side.
ending-idle = { $result } The other side stopped moving.
ending-stalled = { $result } After 200 turns without a goal, the score stands.
ending-moderator = { $result } A moderator ended the match.
ending-corrected = { $result } A moderator corrected the result.
cancelled-voided = A moderator voided this match's result.
cancelled-declined = The challenge was declined.
cancelled-withdrawn = The match was called off before it began.
cancelled-expired = Nobody answered in time, so the match was called off.
cancelled-abandoned = The match was abandoned.
cancelled-reset = A moderator reset this match. A new one takes its place.
cancelled-next-trial = This trial was closed, since you began another.
cancelled-moderator = A moderator ended this match without a result.
