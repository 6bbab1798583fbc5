# Finished matches: the summary, ratings, statistics, replays and the review. A `$name` is a player's.

## A game's own numbers

feat-goals = { $count ->
    [one] { $count } гол
    [few] { $count } гола
   *[many] { $count } голов
}
feat-assists = { $count ->
    [one] { $count } голевая передача
    [few] { $count } голевые передачи
   *[many] { $count } голевых передач
}
feat-saves = { $count ->
    [one] { $count } сейв
    [few] { $count } сейва
   *[many] { $count } сейвов
}
feat-penalties = { $count ->
    [one] { $count } удаление
    [few] { $count } удаления
   *[many] { $count } удалений
}
feat-captures = { $count ->
    [one] { $count } захват флага
    [few] { $count } захвата флага
   *[many] { $count } захватов флага
}
feat-battles-won = { $count ->
    [one] { $count } выигранный бой
    [few] { $count } выигранных боя
   *[many] { $count } выигранных боёв
}

## The summary

summary-length = Сыграно ходов: { $turns } · Длительность: { $time }
summary-rating = рейтинг { $rating } ({ $change })
summary-unrated-computer = Без рейтинга: играл компьютер.
summary-unrated-own-set = Без рейтинга: этот набор не влияет на рейтинг.
summary-unrated-hints = Без рейтинга: были подсказки тренера.
summary-unrated-substitutes = Без рейтинга: кто-то вступил после начала.
summary-unrated-no-show = Без рейтинга: матч не состоялся.
summary-unrated-met-too-often = Без рейтинга: матчи одних и тех же соперников засчитываются не больше пяти раз в сутки.
summary-unrated-unplayed = Без рейтинга: одна из сторон не сделала ни одного своего хода.
summary-unrated-helped-win = Без рейтинга: победителям помогал тренер, компьютер или игрок, вступивший позже.
button-replay = Повтор
button-review = Разбор

## The leaderboard

stats-results = побед: { $wins }, ничьих: { $draws }, поражений: { $losses }
leaderboard-heading = Рейтинг · { $game }
leaderboard-empty = Здесь ещё ни у кого нет рейтинга в игре «{ $game }». В рейтинг идёт матч, который начали люди и доиграли до результата.
leaderboard-own-rank = { $name }: место { $rank } из { $players }, рейтинг { $rating }.
leaderboard-own-unranked = { $name } пока без рейтинга.
leaderboard-page = Страница { $page } из { $pages }
leaderboard-provisional = Рейтинг со знаком «?» предварительный, до рейтингового матча №{ $matches }.
leaderboard-button-earlier-page = Назад
leaderboard-button-later-page = Дальше

## Statistics

stats-none = { $name }: на этом сервере ещё нет завершённых матчей.
stats-none-in-game = { $name }: на этом сервере ещё нет завершённых матчей в игре «{ $game }».
denied-stats-of-a-bot = У ботов нет статистики.
denied-stats-against-oneself = Для личных встреч нужны два разных человека.
stats-rating = Рейтинг: **{ $rating }**, место { $rank } из { $players }. Рекорд: { $best }.
stats-no-rating = Рейтинга пока нет: для него нужен рейтинговый матч между людьми.
stats-rated = Рейтинговые матчи — { $results }
stats-unrated = Матчи без рейтинга — { $results }
stats-feats = За все матчи: { $feats }
stats-rivals = Главные соперники
stats-head-to-head = Личные встречи
stats-against = Соперник { $name } — { $results }
stats-never-met = Соперник { $name }: встреч ещё не было.
stats-chart-alt = График рейтинга за последние рейтинговые матчи ({ $matches }). От { $first } до { $last }; минимум — { $least }, максимум — { $most }.

## Stepping through a match

replay-step = Шаг { $step } из { $steps }
replay-start = Матч вот-вот начнётся.
refused-never-started = Этот матч так и не начался, пересматривать нечего.
replay-jump = Перейти к яркому моменту
replay-highlight = Шаг { $step }: { $what }
replay-button-first = Начало
replay-button-back = Назад
replay-button-next = Дальше
replay-button-last = Конец
replay-button-jump-back = Назад на { $steps }
replay-button-jump-on = Вперёд на { $steps }

## The review

review-heading = Разбор · { $title }
review-thinking = Тренер просматривает матч…
review-introduction = График показывает шансы сторон на победу по оценке компьютера.
review-no-mistakes = Тренер не нашёл хода, который явно стоил бы кому-то матча.
review-point = { $side ->
    [red] **{ $number }.** { $name } делает ход, который стоит красным около { $percent }% шансов на победу.
   *[blue] **{ $number }.** { $name } делает ход, который стоит синим около { $percent }% шансов на победу.
}
review-played = Сыграно: { $played }
review-better = Лучше: **{ $better }**
review-why = { $side ->
    [red] Тренер красным: «{ $reason }»
   *[blue] Тренер синим: «{ $reason }»
}
review-chart-alt = График шансов на победу по ходу матча. У красных в начале { $first }%, в конце { $last }%; минимум — { $least }%, максимум — { $most }%.
review-point-alt = На доске показан лучший ход: { $better }. { $board }
review-button-chart = График
review-button-try = Попробовать
review-button-turning-point = Перелом { $number }
review-button-see-in-replay = Показать в повторе
