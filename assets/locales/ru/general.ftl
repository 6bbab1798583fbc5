# Russian, model-written. The English file of the same name explains each message's variables.
# Names of players, pieces and cards arrive in the nominative, so sentences keep them there, in the present tense.

language-name = Русский
side = { $side ->
    [red] Красные
   *[blue] Синие
}
discord-locale = ru
game-capella = Альфа Капелла
game-hockey = Командный хоккей
computer-name = Компьютер ({ $level })
erased-name = Бывший игрок
match-title = { $game } · матч { $id }
match-title-of-clubs = { $title } · { $red } — { $blue }
# Also a thread's name, before which Discord puts a # of its own. It must start with the number.
match-label = { $id } · { $game }: { $red } — { $blue }
switch-on = вкл.
switch-off = выкл.

span-seconds = { $count ->
    [one] { $count } секунда
    [few] { $count } секунды
   *[many] { $count } секунд
}
span-minutes = { $count ->
    [one] { $count } минута
    [few] { $count } минуты
   *[many] { $count } минут
}
span-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
span-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}

## What people may type

typed-off = выкл, выкл., выключить, откл, отключить, нет, без, никогда
typed-seconds = с, сек, секунда, секунду, секунды, секунд
typed-minutes = м, мин, минута, минуту, минуты, минут
typed-hours = ч, час, часа, часов
typed-days = д, дн, день, дня, дней, сут, сутки, суток
typed-cities = москва=Europe/Moscow, мск=Europe/Moscow, санкт-петербург=Europe/Moscow, киев=Europe/Kyiv, минск=Europe/Minsk, рига=Europe/Riga, тбилиси=Asia/Tbilisi, ереван=Asia/Yerevan, алматы=Asia/Almaty, ташкент=Asia/Tashkent, самара=Europe/Samara, екатеринбург=Asia/Yekaterinburg, новосибирск=Asia/Novosibirsk, владивосток=Asia/Vladivostok, берлин=Europe/Berlin

## Permissions, as Discord's settings call them

permission-view = Просмотр канала
permission-send = Отправлять сообщения
permission-attach = Прикреплять файлы
permission-history = Читать историю сообщений
permission-create-threads = Создавать публичные ветки
permission-send-in-threads = Отправлять сообщения в ветках
