# The workshop: a server's own sets for Alpha Capella. Keys and words of a set file stay in English.

workshop-template = Edit this file to make your own map and cards for Alpha Capella. Its comments explain every key. Then play it with `/workshop try`. A moderator can keep it for the server with `/workshop add`, which also says whether it is fair.
workshop-file-alt = A set, as a TOML file.
workshop-mistakes = This file is not a legal set yet, so nothing was stored or started. Mend this, and send it again:
workshop-more-mistakes = …and { $count } more.
workshop-outline = cells: { $cells } · cards: { $cards } · rounds: { $rounds }
workshop-how-to-play = To play it, pick **{ $name }** as the `set` of `/capella new` or `/tournament new`.
workshop-crowded = These cells are so close that a ship on one hides the other: { $pairs }. Move them apart with x and y.
workshop-crossed = These lines pass through another cell, and so look like two: { $lines }.
workshop-measuring = Measuring whether it is fair. The report follows here, usually within half a minute.
workshop-no-sets = This server has no sets yet. `/workshop template` gives a file to start from.
workshop-added = Added **{ $name }**.
workshop-replaced = Replaced **{ $name }**. The earlier file is here. Matches and tournaments already opened keep their own copy.
workshop-removed = Removed **{ $name }**. Matches and tournaments already opened keep their own copy. Here is its file, should you want to add it again.
workshop-now-rated = Matches opened on **{ $name }** from now on are rated.
workshop-now-unrated = Matches opened on **{ $name }** from now on are unrated.
workshop-trial-opened = Your match against the computer has begun in your DMs.

## Mistakes. Each reads "line 12, cell b2: it is listed twice."

mistake-line = line { $line }
mistake-in-file = the file
mistake-in-cell = cell { $cell }
mistake-in-line = between { $one } and { $other }
mistake-in-card = card { $id }
mistake-in-entry = entry { $number } of { $list }
flaw-syntax = this is not TOML ({ $complaint }). Look for a missing comma, quote or bracket here or on the line above.
flaw-not-utf8 = the name cannot be read. Save the file as UTF-8.
flaw-empty = it has neither a map nor cards.
flaw-limit-without-map = it is part of a map. Give cells, lines, bases and starts too, or leave it out to play on Classic.
flaw-unknown-key = there is no key “{ $written }” here. The keys are { $known }.
flaw-missing-key = the key { $key } is missing.
flaw-key-twice = the key { $key } is given twice.
flaw-not-a-number = { $key } must be a whole number.
flaw-not-text = { $key } must be text in quotes.
flaw-not-a-list = it must be a list in square brackets.
flaw-not-a-table = it must be keys and values in curly brackets.
flaw-not-a-pair = a line is two cells, such as ["a1", "b2"].
flaw-not-a-cell = “{ $written }” cannot be a cell's name. Names run from a1 to z9.
flaw-not-an-id = “{ $written }” cannot be an id. An id is 1 to 16 Latin letters; the name can be in any script.
flaw-unknown-word = “{ $written }” is none of { $known }.
flaw-out-of-range = { $key } is { $value }, but must be from { $least } to { $most }.
flaw-name-length = a name has 1 to { $most } characters.
flaw-twice = it is listed twice.
flaw-cell-count = a map has { $least } to { $most } cells, and this one has { $count }.
flaw-no-such-cell = { $cell } is not among the cells.
flaw-loop = a line cannot join a cell to itself.
flaw-red-to-blue = no line may join red territory to blue. Put a neutral cell between them.
flaw-abroad = { $side ->
    [red] { $cell } must be in red territory.
   *[blue] { $cell } must be in blue territory.
}
flaw-shared-start = another ship starts on { $cell } too.
flaw-too-many-neighbours = it has { $count } neighbours, and may have at most { $most }.
flaw-too-few-neighbours = it needs lines to at least two cells that are not bases, or a ship could be stuck there.
flaw-cut-off = no way leads from { $cell } to { $others }.
flaw-card-count = a deck has { $least } to { $most } cards, and this one has { $count }.
flaw-half-a-trigger = trigger and lower come together: give both or neither.
flaw-odd-maneuver = a maneuver has the value 1 and no trigger.

## The balance report. `$lead` is a `balance-favours`.

balance-title = { $name }. Is it fair?
balance-fair = ✅ Fair.
balance-unfair = ⚠️ Not balanced.
balance-unknown = ❔ Hard to say.
balance-even = The sides are even.
balance-unsure = Too few matches fit in the time to tell whether the sides are even.
balance-favours = { $side ->
    [red] Red scores { $percent }%
   *[blue] Blue scores { $percent }%
}
balance-deeper-flag = { $lead }: its flag is { $steps ->
    [one] one step
   *[other] { $steps } steps
} further from the enemy's territory.
balance-head-start = { $lead }: it starts { $steps ->
    [one] one step
   *[other] { $steps } steps
} nearer the enemy's flag.
balance-narrower-base = { $lead }: fewer lines lead to its base, which is easier to guard.
balance-no-cause = { $lead }, though its ways to the flag and back are no shorter. Look at where the battles happen.
balance-first-gains = Whoever moves first scores { $percent }%, so the toss decides much.
balance-second-gains = Whoever moves second scores { $percent }%, so the toss decides much.
balance-too-few-rounds = Without a lucky push there is no time to win: the way to the flag and back takes { $needed } rounds. Raise the round limit.
balance-drawish = { $percent }% of matches are drawn: try more rounds, or more ways to the bases.
balance-few-battles = Ships seldom meet, so the cards hardly matter.
balance-many-ties = { $percent }% of battles are tied: the cards' scores are too alike.
balance-bottleneck = { $percent }% of battles happen on { $cell }.
balance-unwanted = Cards that are hardly ever worth playing: { $cards }
balance-sides = Expected score: Red { $red }, Blue { $blue }
balance-first = Expected score of whoever moves first: { $score }
balance-draws = Draws: { $percent }%
balance-length = Turns in a typical match, at four a round: { $turns }; battles: { $battles }
balance-cards = Played when held: { $cards }
balance-solved = Solved: the scores are those of perfect play, with a draw as half. The rest was counted in { $matches } matches, played with no eye on the round limit.
balance-sampled = Sampled: the map is too large to solve, so the computer played itself { $matches } times. A draw counts half, and brackets hold 95% intervals. Better players may find otherwise.
decimal-mark = { "." }

## The comments of the template

template-name = My first set
template-intro =
    A set for Alpha Capella: your own map, your own cards, or both. Save it as UTF-8.
    Leave out all of the map, round_limit included, to play on Classic, or leave out the cards to play with the usual ones.
    The name has up to 32 characters, in any script.
template-rounds = After this many rounds, from 1 to 250, a match is drawn. In a round each ship moves once.
template-cells =
    7 to 40 cells, named a1 to z9. A territory is red, blue or neutral.
    x runs right and y runs down, from 0 to 100. They matter only for drawing: keep cells about 14 apart.
template-lines =
    Ships move along lines, both ways. Every cell must be within reach, and no line may join red to blue.
    A cell has at most 8 neighbours, and at least 2 that are not bases.
template-bases = Where the flags stand and the four ships start, each in its own side's territory.
template-cards =
    1 to 24 cards. In a battle each side draws three and plays one, and the higher score wins.
    id: up to 16 Latin letters. name: up to 24 characters, in any script.
    kind: attack, defence or maneuver. A maneuver always has the value 1 and no trigger.
    value: its score, from -20 to 20.
    trigger and lower, if given: against a card of that kind, the score is this second number, which is printed lower on the card.
    weight: how often it is drawn, from 1 to 100.
