# Tournaments. A `$when` reads as "in 2 minutes"; a `$format` is `knockout`, `swiss` or `round-robin`.

tournament-title = { $game } · tournament { $id }
tournament-format = { $format ->
    [knockout] knockout
    [swiss] Swiss
   *[round-robin] round robin
}
tournament-label = #{ $id } { $game }, { $format }

## Buttons, at most 80 characters

tournament-button-join = Join
tournament-button-withdraw = Withdraw
tournament-button-rules = How it works
tournament-button-fixtures = Fixtures
tournament-button-find-me = All pages
tournament-button-more-entrants = More entrants

## The card: first the sign-up, then the bracket or the table

tournament-entrants = **Entrants ({ $count } of at most { $most }):** { $names }
tournament-sign-up = Tap **Join** to enter. { $host } or a moderator starts the tournament; if nothing happens, the sign-up closes { $when }.
tournament-sign-up-timed = Tap **Join** to enter. The tournament starts { $when }, or sooner if { $host } or a moderator starts it.
tournament-sign-up-clubs = It is for clubs: a captain enters theirs. `/club new` founds one.
tournament-caution-overlap = The rounds are so short that the next can begin before a match has had its first move.
tournament-caution-repeats = Unless more enter, there are more rounds than opponents, and some will meet twice.
tournament-for-clubs = for clubs
tournament-rounds = rounds: { $count }
tournament-round-time = { $time } a round
tournament-seeded = seeded by rating
tournament-next-round = Round { $round } of { $rounds } begins on { $date }.
tournament-round-of = Round { $round } of { $rounds }
tournament-and-more = { $names } and { $count } more
tournament-more-matches = …and { $count } more. **Fixtures** shows yours.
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
tournament-match-running = { $names }, your match in tournament { $id } is on in { $room }. Make your first move before your clock runs out, or you are a no-show.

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
tournament-alt-goals = { $row }, goals { $scored }–{ $conceded }

## Private replies

tournament-rules-knockout =
    ### How a knockout works
    - If the numbers are uneven, the first seeds skip the first round.
    - The winner of a match goes on. A draw is replayed once with the sides swapped; after a second draw, I toss a coin.
    - After a match without a result, neither goes on.
tournament-rules-league =
    ### How a round robin works
    - Everyone plays everyone once. A win is a point, and a draw half a point. A match without a result gives none.
    - Those level on points are ranked by their matches against each other,{ $goals } then by the points of those they beat (half for a draw), then by seeding.
    - Those who are out of the tournament rank below everyone else.
tournament-rules-swiss =
    ### How a Swiss works
    - In each round you meet someone with about your points, and nobody twice while that can be avoided. For the pairing, a match that is still going on counts as a draw.
    - A win or a bye is a point, and a draw half a point. A match without a result gives none.
    - Those level on points are ranked by the points of all their opponents,{ $goals } then by the points of those they beat (half for a draw), then by seeding.
    - Those who are out of the tournament rank below everyone else.
tournament-rules-goals = then by goal difference, then by goals scored,
tournament-rules-lot =
    - Seeding is by lot.
tournament-rules-rating =
    - Seeding is by rating at the start. A club's is the average of its members'.
tournament-rules-calendar =
    - Each round begins on its date, even if earlier matches go on, and I mention you. **Fixtures** has the dates.
tournament-rules-at-once =
    - Each match starts by itself as soon as it can, and I mention you.
tournament-rules-people =
    - If your time runs out before your first move while your opponent is there, you are a no-show, and lose the match. Leaving a match loses it too.
tournament-rules-clubs =
    - A match begins when both captains are ready, or at its time with whoever has come. A club for which nobody has come is a no-show, and loses it.
tournament-rules-one-no-show =
    - A no-show is out of the tournament.
tournament-rules-two-no-shows =
    - After two no-shows in a row, you are out of the tournament.
tournament-rules-common =
    - There is always a clock, and there are no hints. **Withdraw** takes you out of the whole tournament.
tournament-opened = The sign-up is open.
tournament-ask-withdraw = Withdraw from this tournament? You lose the match that you are playing and all that you have left, and cannot come back.
tournament-ask-withdraw-club = Withdraw your club from this tournament? It loses the matches that it is playing and all that it has left, and cannot come back.
tournament-export = Here is **{ $title }** as a spreadsheet. Its times are in UTC. If Excel shows one column, open it with Data → From Text/CSV.
tournament-export-file = The tournament, as CSV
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
tournament-refused-not-an-entrant = That person is not in this tournament, nor is a club of theirs. If their club is gone, `/moderate correct` takes the number of its match.
tournament-refused-not-host = Only whoever opened this tournament, or a moderator, can start it.
tournament-refused-captains-only = Only a club's captain can enter it or withdraw it. `/club show` names yours, and `/club new` founds a club.
denied-rounds-need-swiss = `rounds:` is for `format:Swiss`. In the other formats, the number of entrants settles it.
denied-no-table = A knockout has no table. Leave `table:` out to get its results.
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
tournament-ask-dethrones = The tournament's champion loses the title.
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

## Fixtures

fixtures-own = **Your fixtures**
fixtures-all = **Fixtures**
fixtures-none = No tournament match is running or to come. A tournament gets its fixtures when it starts.
fixtures-round = Round { $round }
fixtures-meeting = { $red } v { $blue }
fixtures-live = **now: match { $id }**
fixtures-unpaired = to be paired
