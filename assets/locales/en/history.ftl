# Finished matches: the summary, ratings, statistics, replays and the review. A `$name` is a player's.

## A game's own numbers

feat-goals = { $count ->
    [one] { $count } goal
   *[other] { $count } goals
}
feat-assists = { $count ->
    [one] { $count } assist
   *[other] { $count } assists
}
feat-saves = { $count ->
    [one] { $count } save
   *[other] { $count } saves
}
feat-penalties = { $count ->
    [one] { $count } penalty
   *[other] { $count } penalties
}
feat-captures = { $count ->
    [one] { $count } flag captured
   *[other] { $count } flags captured
}
feat-battles-won = { $count ->
    [one] { $count } battle won
   *[other] { $count } battles won
}

## The summary. `$time` is such as "12 minutes", and `$change` such as "+105".

summary-length = Turns played: { $turns } · Length: { $time }
summary-rating = rating { $rating } ({ $change })
summary-unrated-computer = Unrated: the computer played.
summary-unrated-own-set = Unrated: this set does not count towards ratings.
summary-unrated-hints = Unrated: the coach was asked.
summary-unrated-substitutes = Unrated: someone joined after the start.
summary-unrated-no-show = Unrated: the match was not played.
summary-unrated-met-too-often = Unrated: the same opponents count at most five times a day.
summary-unrated-unplayed = Unrated: one side made no move of its own.
summary-unrated-helped-win = Unrated: the winners had help from the coach, the computer or a latecomer.
button-replay = Replay
button-review = Review

## The leaderboard. `$results` is `stats-results`.

stats-results = won { $wins }, drawn { $draws }, lost { $losses }
leaderboard-heading = Leaderboard · { $game }
leaderboard-empty = Nobody here has a rating in { $game } yet. A match is rated when people start it, and play it to a result.
leaderboard-own-rank = { $name } is No. { $rank } of { $players }, rated { $rating }.
leaderboard-own-unranked = { $name } has no rating yet.
leaderboard-page = Page { $page } of { $pages }
leaderboard-provisional = A rating with “?” is provisional until rated match No. { $matches }.
leaderboard-button-earlier-page = Previous page
leaderboard-button-later-page = Next page

## Statistics

stats-none = { $name } has not finished a match in this server yet.
stats-none-in-game = { $name } has not finished a match of { $game } in this server yet.
denied-stats-of-a-bot = Bots have no statistics.
denied-stats-against-oneself = A head-to-head takes two different people.
stats-rating = Rating: **{ $rating }**, No. { $rank } of { $players }. Highest so far: { $best }.
stats-no-rating = No rating yet: that takes a rated match between people.
stats-rated = Rated matches: { $results }
stats-unrated = Unrated matches: { $results }
stats-feats = In all matches: { $feats }
stats-rivals = Main rivals
stats-head-to-head = Head to head
stats-against = Against { $name }: { $results }
stats-never-met = No match against { $name } yet.
stats-chart-alt = A chart of the rating over the latest rated matches ({ $matches }). It goes from { $first } to { $last }; its lowest is { $least } and its highest { $most }.

## Stepping through a match

replay-step = Step { $step } of { $steps }
replay-start = The match is about to begin.
refused-never-started = That match never started, so there is nothing to look back on.
replay-jump = Jump to a highlight
replay-highlight = Step { $step }: { $what }
replay-button-first = First
replay-button-back = Back
replay-button-next = Next
replay-button-last = Last
replay-button-jump-back = Back { $steps }
replay-button-jump-on = On { $steps }

## The review. `$played` and `$better` are moves, such as "Move Red 1 to c4".

review-heading = Review · { $title }
review-thinking = The coach is looking the match over…
review-introduction = The chart shows each side's winning chances, as the computer judges them.
review-no-mistakes = The coach found no move that clearly cost either side the match.
review-point = { $side ->
    [red] **{ $number }.** A move by { $name } cost Red about { $percent }% in winning chances.
   *[blue] **{ $number }.** A move by { $name } cost Blue about { $percent }% in winning chances.
}
review-played = Played: { $played }
review-better = Better: **{ $better }**
review-why = { $side ->
    [red] The coach to Red: “{ $reason }”
   *[blue] The coach to Blue: “{ $reason }”
}
review-chart-alt = A chart of winning chances through the match. Red's begin at { $first }% and end at { $last }%; their lowest is { $least }% and their highest { $most }%.
review-point-alt = The better move is drawn on the board: { $better }. { $board }
review-button-chart = Chart
review-button-try = Try it
review-button-turning-point = Turning point { $number }
review-button-see-in-replay = See it in the replay
