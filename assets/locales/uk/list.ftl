# `/match list`, and the pages of any long list.

list-heading = **Відкриті матчі**
list-empty = На цьому сервері немає відкритих матчів. `/допомога` підкаже, як почати.
list-your-turn = **ваш хід**
list-lobby = чекає на гравців
list-paused = на паузі
list-running = триває
list-heading-own = **Ваші матчі на всіх серверах**
list-empty-own = У вас немає відкритих матчів. На сервері `/допомога` підкаже, як почати.
list-your-answer = **потрібна ваша відповідь**
list-your-start = **можна починати**
list-your-club = **ваш клуб збирається**
list-awaits = чекає на: { $names }, почалося { $since }
list-away = { $name } (у відпустці)
history-heading = **Завершені матчі**
history-of-tournament = турнір { $id }
history-empty = Таких, які ви можете бачити, немає.
history-none-here = У цьому проміжку немає жодного. Давніші можуть бути на наступній сторінці.
history-footer = `/матч повтор` із номером матчу покаже, як він минув.
history-no-result = без результату
history-corrected = виправлено

page-button-first = На початок
page-button-next = Далі
page-range = { $first }–{ $last } з { $total }
