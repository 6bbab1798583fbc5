# `/match list`, and the pages of any long list.

list-heading = **Відкриті матчі**
list-empty = На цьому сервері немає відкритих матчів. `/допомога` підкаже, як почати.
list-your-turn = **ваш хід**
list-lobby = чекає на гравців
list-paused = на паузі
list-running = триває

page-button-first = На початок
page-button-next = Далі
page-range = { $first }–{ $last } з { $total }
