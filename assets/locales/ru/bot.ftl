# The bot's shared messages. A `$when` reads as "через 2 минуты"; `$names` are mentions.

## Buttons

button-accept = Принять
button-decline = Отклонить
button-join = { $side ->
    [red] За красных
   *[blue] За синих
}
button-leave = Выйти
button-add-computer = Добавить компьютер
button-computer-for = { $side ->
    [red] Красные: { $level }
   *[blue] Синие: { $level }
}
button-remove-computer = { $side ->
    [red] Убрать компьютер красных
   *[blue] Убрать компьютер синих
}
button-start = Начать
button-go-to-match = К матчу
button-how-to-play = Как играть
button-my-cards = Мои карты
button-hint = Подсказка
button-play-it = Так и сыграть
button-take-back = Шаг назад
button-more = Ещё…
button-text-view = Доска словами
button-log = Журнал
button-preferences = Настройки
button-undo = Отменить ход
button-pause = Попросить паузу
button-draw = Предложить ничью
button-team = Команда
button-resign-or-leave = Сдаться или выйти…
button-resign = Сдаться
button-leave-to-computer = Передать компьютеру
button-resume = Продолжить
button-take-seat = Занять место
button-computer-steps-in = Пусть играет компьютер
button-claim = Засчитать победу
button-rematch = Реванш
button-confirm = Подтвердить
button-cancel = Отмена
button-erase = Стереть мои данные…
button-try = Попробовать: { $game }
button-open-lobby = Играть с друзьями

## The card that announces a match

header-lobby = Выберите, за кого играть. Матч запускает { $host }; если ничего не произойдёт, лобби закроется { $when }.
header-challenge = { $invited }, вам брошен вызов! Он истечёт { $when }.
header-running = Матч идёт.
header-running-in-thread = Матч идёт в { $room }.
header-latecomers = Желающие ещё могут попроситься в команду у капитана.
header-nobody = пока никого
header-turn-time = { $time } на ход
header-no-clock = без таймера
header-period-time = { $time } на период
header-no-hints = без подсказок
header-hints-used = были подсказки

## The board, and the short messages beside it

board-time-limit = ⏱️ Время выйдет { $when }
board-then = Затем: { $names }
board-paused = **Матч на паузе.** Таймеры стоят, пока кто-нибудь из игроков его не продолжит.
board-seat-open = { $side ->
    [red] **Красным нужен игрок.** Место может занять любой. Иначе { $captain } победит { $when }.
   *[blue] **Синим нужен игрок.** Место может занять любой. Иначе { $captain } победит { $when }.
}
nudge = { $names }, ваш ход: [к доске]({ $url })
nudge-urgent = { $names }, ваше время выйдет { $when }: [к доске]({ $url })
offer = { $proposal ->
    [draw] { $judge }, { $name } предлагает ничью.
    [undo] { $judge }, { $name } просит отменить свой последний ход.
    [pause] { $judge }, { $name } просит паузу.
   *[join] { $side ->
        [red] { $judge }, { $name } хочет играть за красных.
       *[blue] { $judge }, { $name } хочет играть за синих.
    }
} Запрос истечёт { $when }.
summons = Ваш ход: **{ $title }**.
secret-called-off = **{ $title }** закончился раньше, чем этот бой.
summary-replay-alt = Анимированный повтор: { $title }

## Private replies

done = Готово.
done-opened = Матч открыт.
done-played = Сыграно.
done-left = Вы вышли из этого матча.
done-offered = Готово. То, на что нужно согласие капитана соперников, произойдёт, как только оно будет получено.
done-asked-to-join = Запрос отправлен капитану. Будет согласие — и вы в игре.
done-board = Доска обновлена.
done-queued = { $count ->
    [1] В очереди один приказ. Его видите только вы, и он выполнится в свой черёд.
    [one] В очереди { $count } приказ. Их видите только вы, и каждый выполнится в свой черёд.
    [few] В очереди { $count } приказа. Их видите только вы, и каждый выполнится в свой черёд.
   *[many] В очереди { $count } приказов. Их видите только вы, и каждый выполнится в свой черёд.
}
done-queue-cleared = Ваша очередь приказов пуста.
nothing-changed = Ничего не изменилось.
which-match = О каком матче речь?
which-match-menu = Выберите матч
panel-resign = Если капитан **сдаётся**, побеждают соперники. Если вы **выйдете**, ваше место займёт партнёр или новый игрок.
panel-assign = Передать фигуру партнёру
panel-computers = Насколько сильным должен быть компьютер?
log-empty = Пока ничего не произошло.
log-file = Полный журнал матча
export = Вот запись: **{ $title }**. В ней нет несыгранных карт, а воспроизвести её можно командой `faceoff replay`.
export-file = Запись матча в формате JSON

## Problems

problem-lapsed = Это уже недоступно, поэтому ничего не изменилось. Выполните команду ещё раз.
problem-no-such-match = На этом сервере нет такого матча. `/матч список` покажет открытые.
denied-no-match-of-yours = Вы не играете ни в одном подходящем матче. `/помощь` подскажет, как начать.
denied-no-matches = На этом сервере нет подходящего матча.
problem-other-game = Это матч по игре «{ $game }», для него есть `/{ $command ->
    [capella] капелла
   *[hockey] хоккей
}`.
denied-needs-server = Это работает только на сервере.
problem-user-busy = { $limit ->
    [1] На этом сервере можно играть только в одном открытом матче. Сначала доиграйте его или выйдите; `/матч список` покажет его.
    [one] На этом сервере можно играть не больше чем в { $limit } открытом матче. Сначала доиграйте один или выйдите из него; `/матч список` покажет их.
    [few] На этом сервере можно играть не больше чем в { $limit } открытых матчах. Сначала доиграйте один или выйдите из него; `/матч список` покажет их.
   *[many] На этом сервере можно играть не больше чем в { $limit } открытых матчах. Сначала доиграйте один или выйдите из него; `/матч список` покажет их.
}
problem-server-busy = На сервере достигнут предел открытых матчей ({ $limit }). Попробуйте, когда какой-нибудь закончится.
problem-overloaded = Сейчас у меня слишком много дел, поэтому ничего не изменилось. Попробуйте чуть позже.
problem-database = Не удалось обратиться к базе данных, поэтому ничего не изменилось. Попробуйте чуть позже. Если это повторяется, сообщите владельцу бота.
problem-unreadable = Не могу прочитать матч { $id }, поэтому он отложен, а владелец бота извещён. Других матчей это не касается.
problem-bug = У меня что-то пошло не так. Попробуйте ещё раз. Если это повторяется, сообщите владельцу бота.
problem-no-secret = Сейчас у вас нет карт. Их раздают, когда ваш корабль вступает в бой.
problem-too-long = Слишком длинно: символов в ходе может быть не больше { $limit }.
denied-not-a-time = Не понимаю, сколько это времени: «{ $typed }». Попробуйте `90 с`, `2 мин`, `1 день` или `выкл`.
denied-time-out-of-range = «{ $typed }» не подходит: минимум — { $shortest }, максимум — { $longest }.
denied-two-lengths = Выберите что-то одно: `голы:`, `время-периода:` или `ходов-в-периоде:`.
denied-two-opponents = Укажите либо `соперник:`, либо `компьютер:`. Если не указать ничего, откроется лобби.
denied-bot-opponent = Другие боты играть не умеют. Чтобы сыграть со мной, укажите `компьютер:`.
denied-hints-off-here = На этом сервере подсказки выключены.
denied-wrong-channel = На этом сервере матчи начинают в { $channels }.
denied-missing-permissions = Я не могу здесь судить без этих прав: **{ $permissions }**. Их может выдать тот, кто управляет этим каналом.
denied-not-moderator = Это могут только модераторы: те, у кого есть право «Управлять сообщениями» или роль модератора Faceoff на этом сервере.
denied-not-manager = Менять настройки могут только те, у кого есть право «Управлять сервером».
