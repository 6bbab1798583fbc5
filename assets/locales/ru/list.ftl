# `/match list`, and the pages of any long list.

list-heading = **Открытые матчи**
list-empty = На этом сервере нет открытых матчей. `/помощь` подскажет, как начать.
list-your-turn = **ваш ход**
list-lobby = ждёт игроков
list-paused = на паузе
list-running = идёт
list-heading-own = **Ваши матчи на всех серверах**
list-empty-own = У вас нет открытых матчей. На сервере `/помощь` подскажет, как начать.
list-your-answer = **нужен ваш ответ**
list-your-start = **можно начинать**
list-your-club = **ваш клуб собирается**
list-awaits = ждёт: { $names }, началось { $since }
list-away = { $name } (в отпуске)
history-heading = **Завершённые матчи**
history-of-tournament = турнир { $id }
history-empty = Таких, которые вы можете видеть, нет.
history-none-here = В этом промежутке нет ни одного. Более ранние могут быть на следующей странице.
history-footer = `/матч повтор` с номером матча покажет, как он прошёл.
history-no-result = без результата
history-corrected = исправлено

page-button-first = В начало
page-button-next = Дальше
page-range = { $first }–{ $last } из { $total }
