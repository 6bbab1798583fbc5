# Ukrainian, model-written. The English file of the same name explains each message's variables.
# Names of players, pieces and cards arrive in the nominative, so sentences keep them there, in the present tense.

language-name = Українська
side = { $side ->
    [red] Червоні
   *[blue] Сині
}
discord-locale = uk
game-capella = Альфа Капелла
game-hockey = Командний хокей
computer-name = Комп’ютер ({ $level })
erased-name = Колишній гравець
match-title = { $game } · матч { $id }
match-title-of-clubs = { $title } · { $red } — { $blue }
# Also a thread's name, before which Discord puts a # of its own. It must start with the number.
match-label = { $id } · { $game }: { $red } — { $blue }
switch-on = увімк.
switch-off = вимк.

span-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунди
   *[many] { $count } секунд
}
span-minutes = { $count ->
    [one] { $count } хвилина
    [few] { $count } хвилини
   *[many] { $count } хвилин
}
span-hours = { $count ->
    [one] { $count } година
    [few] { $count } години
   *[many] { $count } годин
}
span-days = { $count ->
    [one] { $count } день
    [few] { $count } дні
   *[many] { $count } днів
}

## What people may type

typed-off = вимк, вимк., вимкнено, вимкнути, ні, немає, нема, без, ніколи
typed-seconds = с, сек, секунда, секунду, секунди, секунд
typed-minutes = хв, хвил, хвилина, хвилину, хвилини, хвилин
typed-hours = год, г, година, годину, години, годин
typed-days = д, дн, день, дні, дня, днів, доба, добу, доби, діб
typed-cities = київ=Europe/Kyiv, львів=Europe/Kyiv, харків=Europe/Kyiv, одеса=Europe/Kyiv, дніпро=Europe/Kyiv, україна=Europe/Kyiv, варшава=Europe/Warsaw, прага=Europe/Prague, берлін=Europe/Berlin, лондон=Europe/London, нью-йорк=America/New_York, торонто=America/Toronto

## Permissions, as Discord's settings call them

permission-view = Переглядати канал
permission-send = Надсилати повідомлення
permission-attach = Прикріплювати файли
permission-history = Читати історію повідомлень
permission-create-threads = Створювати публічні гілки
permission-send-in-threads = Надсилати повідомлення в гілках
