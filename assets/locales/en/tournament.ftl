# Tournaments. A `$when` reads as "in 2 minutes"; a `$format` is `knockout` or `league` (a round robin).

tournament-title = { $game } · tournament { $id }
tournament-format = { $format ->
    [knockout] knockout
   *[league] round robin
}
tournament-label = #{ $id } { $game }, { $format }

## Buttons, at most 80 characters

tournament-button-join = Join
tournament-button-withdraw = Withdraw
tournament-button-rules = How it works

## The card: first the sign-up, then the bracket or the table

tournament-entrants = **Entrants ({ $count } of at most { $most }):** { $names }
tournament-sign-up = Tap **Join** to enter. { $host } or a moderator starts the tournament; if nothing happens, the sign-up closes { $when }.
tournament-sign-up-timed = Tap **Join** to enter. The tournament starts { $when }, or sooner if { $host } or a moderator starts it.
tournament-playing = **Playing now**
tournament-results = **Latest results**
tournament-out = Out of the tournament: { $names }
tournament-champion = 🏆 **{ $name } is the champion!**
tournament-no-champion = **The tournament is over, and nobody won it.**
tournament-tie-break = The first place was level on points, and went by the tie-breaks.
tournament-corrected = A moderator corrected a result, so this replaces any earlier announcement.
tournament-retracted = A moderator corrected a result, so the outcome that was announced here no longer stands. The tournament's card has the present one.
tournament-cancelled = This tournament was cancelled.
tournament-expired = The sign-up closed, and the tournament did not start.
tournament-match-running = { $names }, your match in tournament { $id } is on in { $room }. Make your first move before your clock runs out, or you are out.

## Pairings

tournament-pairing-live = { $first } v { $second }: match { $id }
tournament-pairing-replay = { $first } v { $second }: match { $id }, the replay of a draw
tournament-pairing-played = { $winner } beat { $loser }
tournament-pairing-no-show = { $winner } won, as { $loser } did not show up
tournament-pairing-walkover = { $winner } won, as { $loser } is out
tournament-pairing-coin = { $winner } beat { $loser } on the toss of a coin, after two draws
tournament-pairing-ruling = { $winner } beat { $loser }, by a moderator's decision
tournament-pairing-bye = { $winner } had a bye
tournament-pairing-drawn = { $first } and { $second } drew
tournament-pairing-void = { $first } v { $second }: no result

## Alt text. `$pairings` and `$rows` are lists of the lines above and below.

tournament-alt-bracket = The bracket, latest round first. { $rounds }
tournament-alt-round = { $round }: { $pairings }.
tournament-alt-table = The table. { $rows }.
tournament-alt-row = { $place }. { $name }, points { $points }, won { $won }, drawn { $drawn }, lost { $lost }

## Private replies

tournament-rules-knockout =
    ### How a knockout works
    - The bracket is drawn by lot. If the numbers are uneven, some entrants skip the first round.
    - The winner of a match goes on. A draw is replayed once with the sides swapped; after a second draw, I toss a coin.
    - After a match without a result, neither player goes on.
tournament-rules-league =
    ### How a round robin works
    - Everyone plays everyone once. A win is a point, and a draw half a point. A match without a result gives none.
    - Those level on points are ranked by their matches against each other, then by the points of those they beat (half for a draw), then by lot.
    - Those who are out of the tournament rank below everyone else.
tournament-rules-common =
    - Each match starts by itself as soon as both players are free, and I mention you. There is always a clock, and there are no hints.
    - If your time runs out before your first move while your opponent is there, you are a no-show: you lose the match and are out of the tournament.
    - Leaving a match loses that match. **Withdraw** takes you out of the whole tournament.
tournament-opened = The sign-up is open.
tournament-ask-withdraw = Withdraw from this tournament? You lose the match that you are playing and all that you have left, and cannot come back.
tournament-withdrawn = You are out of this tournament.
denied-which-tournament = Several tournaments are open. Name one in `tournament:`.

## Refusals

tournament-refused-unknown = This server has no such tournament. `/tournament new` opens one.
tournament-refused-too-many-open = This server has reached its limit of open tournaments ({ $limit }). Try again once one has ended.
tournament-refused-too-many-hosted = You have opened as many tournaments as one member may ({ $limit }). Wait for one to end, or call a sign-up off with `/tournament cancel`.
tournament-refused-already-started = This tournament has already started.
tournament-refused-not-started = This tournament has not started yet.
tournament-refused-over = This tournament is over.
tournament-refused-full = This tournament is full: it has room for { $limit }.
tournament-refused-already-entered = You have already joined this tournament.
tournament-refused-removed = A moderator removed you from this tournament.
tournament-refused-not-entered = You are not in this tournament.
tournament-refused-not-an-entrant = That person is not in this tournament.
tournament-refused-not-host = Only whoever opened this tournament, or a moderator, can start it.
tournament-refused-too-few = A tournament needs at least two entrants.
tournament-refused-not-paired = Those two have not been paired in this tournament.
tournament-refused-no-draws = A knockout needs a winner. Choose one, or have the match replayed.
tournament-refused-champion-is-out = That entrant withdrew or was removed, and so cannot win the final.
denied-tournament-needs-clock = A tournament needs a clock, so that nobody can hold it up. Give `turn-time:` a length, such as `2m` or `1 day`.
denied-tournament-needs-channel = Open a tournament in a channel, not in a thread, so that each of its matches can have a thread.
denied-option-of-another-game = `map:` is for Alpha Capella, as is `set:`; `goals:`, `period-time:`, `period-turns:` and `rules:` are for Team Hockey.

## Moderation

tournament-ask-win = Record that { $winner } beat { $loser }?
tournament-ask-draw = Record a draw between { $first } and { $second }?
tournament-ask-replay = Have { $first } and { $second } play their match again?
tournament-ask-remove = Remove { $name }? They lose the match that they are playing and all that they have left.
tournament-ask-cancel = Cancel this tournament? Its running matches end without a result.
tournament-ask-annuls = { $count ->
    [one] This annuls { $count } other match, running or played, that followed from the old result.
   *[other] This annuls { $count } other matches, running or played, that followed from the old result.
}
tournament-ask-void = This is a tournament match: without a result, neither player scores or goes on. To have it played again, use `/moderate reset`.
tournament-audit-win = recorded that { $winner } beat { $loser } in tournament { $id }.
tournament-audit-draw = recorded a draw between { $first } and { $second } in tournament { $id }.
tournament-audit-replay = had { $first } and { $second } play again in tournament { $id }.
tournament-audit-remove = removed { $name } from tournament { $id }.
tournament-audit-cancel = cancelled tournament { $id }.

## How a tournament's match can end. A `$result` says who wins.

ending-no-show = { $result } The other side did not show up.
cancelled-nobody-came = Neither player showed up, so the match has no result.
cancelled-annulled = This match was called off by a moderator's decision about its tournament.
