# `/match list`, and the pages of any long list.

list-heading = **Open matches**
list-empty = No match is open in this server. `/help` shows how to start one.
list-your-turn = **your move**
list-lobby = waiting for players
list-paused = paused
list-running = running
list-heading-own = **Your matches, in all servers**
list-empty-own = You are in no open match. In a server, `/help` shows how to start one.
list-your-answer = **your answer**
list-your-start = **yours to start**
list-your-club = **your club is gathering**
list-awaits = awaits { $names }, asked { $since }
list-away = { $name } (away)
history-heading = **Closed matches**
history-of-tournament = tournament { $id }
history-empty = There are none that you can see.
history-none-here = None in this stretch. Older ones may be on the next page.
history-footer = `/match replay` with a match's number shows how it went.
history-no-result = no result
history-corrected = corrected

page-button-first = First page
page-button-next = Next page
page-range = { $first }–{ $last } of { $total }
