# Finished matches: the summary, ratings, statistics, replays and the review. A `$name` is a player's.

## A game's own numbers

feat-goals = { $count ->
    [one] { $count } гол
    [few] { $count } голи
   *[many] { $count } голів
}
feat-assists = { $count ->
    [one] { $count } гольова передача
    [few] { $count } гольові передачі
   *[many] { $count } гольових передач
}
feat-saves = { $count ->
    [one] { $count } сейв
    [few] { $count } сейви
   *[many] { $count } сейвів
}
feat-penalties = { $count ->
    [one] { $count } вилучення
    [few] { $count } вилучення
   *[many] { $count } вилучень
}
feat-captures = { $count ->
    [one] { $count } захоплений прапор
    [few] { $count } захоплені прапори
   *[many] { $count } захоплених прапорів
}
feat-battles-won = { $count ->
    [one] { $count } виграний бій
    [few] { $count } виграні бої
   *[many] { $count } виграних боїв
}

## The summary

summary-length = Зіграно ходів: { $turns } · Тривалість: { $time }
summary-rating = рейтинг { $rating } ({ $change })
summary-unrated-computer = Без рейтингу: грав комп’ютер.
summary-unrated-own-set = Без рейтингу: цей набір не впливає на рейтинг.
summary-unrated-hints = Без рейтингу: були підказки тренера.
summary-unrated-substitutes = Без рейтингу: хтось приєднався після початку.
summary-unrated-no-show = Без рейтингу: матч не відбувся.
summary-unrated-met-too-often = Без рейтингу: матчі тих самих суперників зараховуються щонайбільше п’ять разів на добу.
summary-unrated-unplayed = Без рейтингу: одна зі сторін не зробила жодного власного ходу.
summary-unrated-helped-win = Без рейтингу: переможцям допомагав тренер, комп’ютер або гравець, що приєднався пізніше.
button-replay = Повтор
button-review = Розбір

## The leaderboard

stats-results = перемог: { $wins }, нічиїх: { $draws }, поразок: { $losses }
leaderboard-heading = Рейтинг · { $game }
leaderboard-empty = Тут іще ніхто не має рейтингу в грі «{ $game }». Рейтинговим є матч, який почали люди й дограли до результату.
leaderboard-own-rank = { $name }: місце { $rank } з { $players }, рейтинг { $rating }.
leaderboard-own-unranked = { $name } ще не має рейтингу.
leaderboard-page = Сторінка { $page } з { $pages }
leaderboard-provisional = Рейтинг зі знаком «?» попередній, до рейтингового матчу №{ $matches }.
leaderboard-button-earlier-page = Назад
leaderboard-button-later-page = Далі

## Statistics

stats-none = { $name } ще не має завершених матчів на цьому сервері.
stats-none-in-game = { $name } ще не має на цьому сервері завершених матчів у грі «{ $game }».
denied-stats-of-a-bot = Боти не мають статистики.
denied-stats-against-oneself = Для особистих зустрічей потрібні двоє різних людей.
stats-rating = Рейтинг: **{ $rating }**, місце { $rank } з { $players }. Найвищий досі: { $best }.
stats-no-rating = Рейтингу ще немає: для нього потрібен рейтинговий матч між людьми.
stats-rated = Рейтингові матчі — { $results }
stats-unrated = Матчі без рейтингу — { $results }
stats-feats = За всі матчі: { $feats }
stats-rivals = Головні суперники
stats-head-to-head = Особисті зустрічі
stats-against = Суперник { $name } — { $results }
stats-never-met = Суперник { $name }: зустрічей іще не було.
stats-chart-alt = Графік рейтингу за останні рейтингові матчі ({ $matches }). Від { $first } до { $last }; найнижчий — { $least }, найвищий — { $most }.

## Stepping through a match

replay-step = Крок { $step } з { $steps }
replay-start = Матч ось-ось почнеться.
refused-never-started = Цей матч так і не почався, тож переглядати нічого.
replay-jump = Перейти до яскравого моменту
replay-highlight = Крок { $step }: { $what }
replay-button-first = Початок
replay-button-back = Назад
replay-button-next = Далі
replay-button-last = Кінець
replay-button-jump-back = Назад на { $steps }
replay-button-jump-on = Уперед на { $steps }

## The review

review-heading = Розбір · { $title }
review-thinking = Тренер переглядає матч…
review-introduction = Графік показує шанси сторін на перемогу за оцінкою комп’ютера.
review-no-mistakes = Тренер не знайшов ходу, який явно коштував би комусь матчу.
review-point = { $side ->
    [red] **{ $number }.** { $name } робить хід, що коштує червоним близько { $percent }% шансів на перемогу.
   *[blue] **{ $number }.** { $name } робить хід, що коштує синім близько { $percent }% шансів на перемогу.
}
review-played = Зіграно: { $played }
review-better = Краще: **{ $better }**
review-why = { $side ->
    [red] Тренер червоним: «{ $reason }»
   *[blue] Тренер синім: «{ $reason }»
}
review-chart-alt = Графік шансів на перемогу впродовж матчу. У червоних на початку { $first }%, наприкінці { $last }%; найменше — { $least }%, найбільше — { $most }%.
review-point-alt = На дошці показано кращий хід: { $better }. { $board }
review-button-chart = Графік
review-button-try = Спробувати
review-button-turning-point = Перелом { $number }
review-button-see-in-replay = Показати в повторі
