# The bot's shared messages. A `$when` reads as "через 2 хвилини"; `$names` are mentions.

## Buttons

button-accept = Прийняти
button-decline = Відхилити
button-join = { $side ->
    [red] За червоних
   *[blue] За синіх
}
button-leave = Вийти
button-add-computer = Додати комп’ютер
button-computer-for = { $side ->
    [red] Червоні: { $level }
   *[blue] Сині: { $level }
}
button-remove-computer = { $side ->
    [red] Прибрати комп’ютер червоних
   *[blue] Прибрати комп’ютер синіх
}
button-start = Почати
button-go-to-match = До матчу
button-how-to-play = Як грати
button-my-cards = Мої карти
button-hint = Підказка
button-play-it = Так і зіграти
button-take-back = Крок назад
button-more = Ще…
button-text-view = Дошка словами
button-log = Журнал
button-preferences = Налаштування
button-undo = Скасувати хід
button-pause = Попросити паузу
button-draw = Запропонувати нічию
button-team = Команда
button-resign-or-leave = Здатися чи вийти…
button-resign = Здатися
button-leave-to-computer = Передати комп’ютеру
button-resume = Продовжити
button-take-seat = Зайняти місце
button-computer-steps-in = Хай грає комп’ютер
button-claim = Зарахувати перемогу
button-rematch = Реванш
button-confirm = Підтвердити
button-cancel = Скасувати
button-erase = Стерти мої дані…
button-try = Спробувати: { $game }
button-open-lobby = Грати з друзями

## The card that announces a match

header-lobby = Оберіть, за кого грати. Матч запускає { $host }; якщо нічого не відбудеться, лобі закриється { $when }.
header-challenge = { $invited }, вам кинуто виклик! Він втратить чинність { $when }.
header-running = Матч триває.
header-running-in-thread = Матч триває в { $room }.
header-latecomers = Охочі ще можуть попроситися в команду до капітана.
header-nobody = поки нікого
header-seat-open = місце вільне
header-turn-time = { $time } на хід
header-no-clock = без таймера
header-period-time = { $time } на період
header-no-hints = без підказок
header-hints-used = були підказки

## The board, and the short messages beside it

board-time-limit = ⏱️ Час спливе { $when }
board-then = Далі: { $names }
board-paused = **Матч на паузі.** Таймери стоять, доки хтось із гравців його не продовжить.
board-seat-open = { $side ->
    [red] **Червоним потрібен гравець.** Місце може зайняти будь-хто. Інакше { $captain } переможе { $when }.
   *[blue] **Синім потрібен гравець.** Місце може зайняти будь-хто. Інакше { $captain } переможе { $when }.
}
nudge = { $names }, ваш хід: [до дошки]({ $url })
nudge-urgent = { $names }, ваш час спливе { $when }: [до дошки]({ $url })
offer = { $proposal ->
    [draw] { $judge }, { $name } пропонує нічию.
    [undo] { $judge }, { $name } просить скасувати свій останній хід.
    [pause] { $judge }, { $name } просить паузу.
   *[join] { $side ->
        [red] { $judge }, { $name } хоче грати за червоних.
       *[blue] { $judge }, { $name } хоче грати за синіх.
    }
} Запит втратить чинність { $when }.
summons = Ваш хід: **{ $title }**.
secret-called-off = **{ $title }** завершився раніше, ніж цей бій.
summary-replay-alt = Анімований повтор: { $title }

## Private replies

done = Готово.
done-opened = Матч відкрито.
done-played = Зіграно.
done-left = Ви вийшли з цього матчу.
done-offered = Готово. Те, на що потрібна згода капітана суперників, станеться, щойно її буде отримано.
done-asked-to-join = Капітанові надіслано запит. Буде згода — і ви в грі.
done-board = Дошку оновлено.
done-queued = { $count ->
    [1] У черзі один наказ. Його бачите лише ви, і він виконається у свій час.
    [one] У черзі { $count } наказ. Їх бачите лише ви, і кожен виконається у свій час.
    [few] У черзі { $count } накази. Їх бачите лише ви, і кожен виконається у свій час.
   *[many] У черзі { $count } наказів. Їх бачите лише ви, і кожен виконається у свій час.
}
done-queue-cleared = Ваша черга наказів порожня.
nothing-changed = Нічого не змінено.
which-match = Про який матч ідеться?
which-match-menu = Оберіть матч
panel-resign = Якщо капітан **здається**, перемагають суперники. Якщо ви **вийдете**, ваше місце займе партнер або новий гравець.
panel-assign = Передати фігуру партнерові
panel-computers = Наскільки сильним має бути комп’ютер?
log-empty = Поки що нічого не сталося.
log-file = Повний журнал матчу
export = Ось запис: **{ $title }**. У ньому немає незіграних карт, а відтворити його можна командою `faceoff replay`.
export-file = Запис матчу у форматі JSON

## Problems

problem-lapsed = Це вже недоступно, тож нічого не змінено. Виконайте команду ще раз.
problem-no-such-match = На цьому сервері немає такого матчу. `/матч список` покаже відкриті.
denied-no-match-of-yours = Ви не граєте в жодному матчі, якого це могло б стосуватися. `/допомога` підкаже, як почати.
denied-no-matches = На цьому сервері немає матчу, якого це могло б стосуватися.
problem-other-game = Це матч із гри «{ $game }», тож для нього є `/{ $command ->
    [capella] капелла
   *[hockey] хокей
}`.
denied-needs-server = Це працює лише на сервері.
problem-user-busy = { $limit ->
    [1] На цьому сервері можна грати лише в одному відкритому матчі. Спершу дограйте його або вийдіть; `/матч список` покаже його.
    [one] На цьому сервері можна грати щонайбільше в { $limit } відкритому матчі. Спершу дограйте один або вийдіть із нього; `/матч список` покаже їх.
    [few] На цьому сервері можна грати щонайбільше у { $limit } відкритих матчах. Спершу дограйте один або вийдіть із нього; `/матч список` покаже їх.
   *[many] На цьому сервері можна грати щонайбільше у { $limit } відкритих матчах. Спершу дограйте один або вийдіть із нього; `/матч список` покаже їх.
}
problem-server-busy = На сервері вже найбільша дозволена кількість відкритих матчів ({ $limit }). Спробуйте, коли якийсь завершиться.
problem-challenged-too-often = Цей гравець не прийняв ваших останніх викликів, тож нових я поки не надсилатиму. Він і далі може прийняти виклик або викликати вас, а ви — відкрити лобі чи спробувати завтра.
problem-challenged-too-many = За останню годину забагато ваших викликів лишилося без згоди. Відкрийте лобі для всіх охочих або спробуйте пізніше.
problem-overloaded = Зараз у мене забагато роботи, тож нічого не змінено. Спробуйте ще раз за мить.
problem-database = Не вдалося звернутися до бази даних, тож нічого не змінено. Спробуйте ще раз за мить. Якщо це повторюється, повідомте власника бота.
problem-unreadable = Не можу прочитати матч { $id }, тому його відкладено, а власника бота сповіщено. На інші матчі це не впливає.
problem-bug = У мене щось пішло не так. Спробуйте ще раз. Якщо це повторюється, повідомте власника бота.
problem-no-secret = Зараз у вас немає карт. Їх роздають, коли ваш корабель вступає в бій.
problem-too-long = Задовго: найбільша кількість символів у ході — { $limit }.
denied-not-a-time = Не розумію, скільки це часу: «{ $typed }». Спробуйте `90 с`, `2 хв`, `1 день` або `вимк`.
denied-time-out-of-range = «{ $typed }» не підходить: найменше — { $shortest }, найбільше — { $longest }.
denied-two-lengths = Оберіть щось одне: `голи:`, `час-періоду:` або `ходів-у-періоді:`.
denied-two-opponents = Вкажіть або `суперник:`, або `бот:`. Якщо не вказати нічого, відкриється лобі.
denied-bot-opponent = Інші боти грати не вміють. Щоб зіграти зі мною, вкажіть `бот:`.
denied-hints-off-here = На цьому сервері підказки вимкнено.
denied-wrong-channel = На цьому сервері матчі починають у { $channels }.
denied-missing-permissions = Я не можу тут судити без таких дозволів: **{ $permissions }**. Їх може надати той, хто керує цим каналом.
denied-not-moderator = Це можуть лише модератори: ті, хто має дозвіл «Керувати повідомленнями» або роль модератора Faceoff на цьому сервері.
denied-not-manager = Змінювати налаштування можуть лише ті, хто має дозвіл «Керувати сервером».
