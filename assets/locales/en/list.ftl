# `/match list`.

list-heading = **Open matches**
list-empty = No match is open in this server. `/help` shows how to start one.
list-more = { $count ->
    [one] …and one more.
   *[other] …and { $count } more.
}
list-your-turn = **your move**
list-lobby = waiting for players
list-paused = paused
list-running = running
