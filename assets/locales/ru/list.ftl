# `/match list`, and the pages of any long list.

list-heading = **Открытые матчи**
list-empty = На этом сервере нет открытых матчей. `/помощь` подскажет, как начать.
list-your-turn = **ваш ход**
list-lobby = ждёт игроков
list-paused = на паузе
list-running = идёт

page-button-first = В начало
page-button-next = Дальше
page-range = { $first }–{ $last } из { $total }
