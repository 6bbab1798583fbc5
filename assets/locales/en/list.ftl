# `/match list`, and the pages of any long list.

list-heading = **Open matches**
list-empty = No match is open in this server. `/help` shows how to start one.
list-your-turn = **your move**
list-lobby = waiting for players
list-paused = paused
list-running = running

page-button-first = First page
page-button-next = Next page
page-range = { $first }–{ $last } of { $total }
