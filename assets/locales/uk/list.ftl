# `/match list`.

list-heading = **Відкриті матчі**
list-empty = На цьому сервері немає відкритих матчів. `/допомога` підкаже, як почати.
list-more = …і ще { $count }.
list-your-turn = **ваш хід**
list-lobby = чекає на гравців
list-paused = на паузі
list-running = триває
