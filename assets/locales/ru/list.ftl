# `/match list`.

list-heading = **Открытые матчи**
list-empty = На этом сервере нет открытых матчей. `/помощь` подскажет, как начать.
list-more = …и ещё { $count }.
list-your-turn = **ваш ход**
list-lobby = ждёт игроков
list-paused = на паузе
list-running = идёт
