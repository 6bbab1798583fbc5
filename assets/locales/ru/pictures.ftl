# Words drawn in pictures. Room is short: longer text is shrunk by up to a third, and then cut.

picture-won = { $side ->
    [red] Победа красных!
   *[blue] Победа синих!
}
picture-draw = Ничья
picture-proposal = Предлагаемый ход

## Alpha Capella's board

picture-capella-title = Альфа Капелла
picture-battles = Где идут бои
picture-capella-round = Раунд { $round } из { $limit }
picture-capella-then = далее
picture-capella-move = { $side ->
    [red] Ходит Красный { $number }
   *[blue] Ходит Синий { $number }
}
picture-capella-push = { $side ->
    [red] Красный { $number } отталкивает
   *[blue] Синий { $number } отталкивает
}
picture-capella-retreat = { $side ->
    [red] Красный { $number } отступает
   *[blue] Синий { $number } отступает
}
picture-capella-battle = Бой! Выберите карты

## Battle cards

picture-card-kind = { $kind ->
    [attack] АТАКА
    [defence] ЗАЩИТА
   *[maneuver] МАНЁВР
}
picture-card-against = { $kind ->
    [attack] против атаки
    [defence] против защиты
   *[maneuver] против манёвра
}
picture-card-always = против всех карт
picture-hand-choose = Выберите карту: больше очков — победа
picture-hand-picked = Ваша карта сыграна
picture-deck-chance = { $percent }% колоды
picture-reveal-won = { $side ->
    [red] Красный { $number } выигрывает бой
   *[blue] Синий { $number } выигрывает бой
}
picture-reveal-tie = Ничья: оба отступают
picture-reveal-score = { $kind ->
    [attack] Даёт { $score } против атаки
    [defence] Даёт { $score } против защиты
   *[maneuver] Даёт { $score } против манёвра
}

## The rink

picture-hockey-skater-name = { $side ->
    [red] Красный { $number }
   *[blue] Синий { $number }
}
picture-hockey-goalie-name = { $side ->
    [red] Вратарь красных
   *[blue] Вратарь синих
}
# For "голкипер". People type the letter that they see, and a typed "в" is east.
picture-hockey-goalie = Г
picture-hockey-move = Ходит { $figure }
picture-hockey-pickup = { $figure }: пасовать?
picture-hockey-touch = { $figure }: забрать пас?
picture-hockey-caught = { $figure } с шайбой
picture-hockey-serve = { $figure }: кому штраф?
picture-hockey-place = Куда встанет { $figure }?
picture-hockey-placed = Все на местах
picture-hockey-line-up = { $side ->
    [red] Вбрасывание: встают красные
   *[blue] Вбрасывание: встают синие
}
picture-hockey-faceoff = Вбрасывание
picture-hockey-first-to = { $goals ->
    [1] До 1-го гола
    [one] До { $goals } гола
    [few] До { $goals } голов
   *[many] До { $goals } голов
}
picture-hockey-period = Период { $period } из { $periods }
picture-hockey-turn = Ход { $turn }
picture-hockey-turn-of = Ход { $turn }/{ $turns }
picture-hockey-possession = Ходов без броска: { $turns }/{ $limit }
picture-hockey-benched = штр. { $turns }
picture-hockey-goal = ГОЛ!
picture-hockey-scored = { $side ->
    [red] Красные забивают
   *[blue] Синие забивают
}
picture-hockey-how = { $means ->
    [poke] { $figure } выбивает в ворота
    [slide] Шайба скользнула с { $from }
    [pass] { $figure }: пас в ворота
   *[shot] { $figure } бросает с { $from }
}
picture-hockey-period-over = Конец периода { $period }
picture-hockey-frozen = Вратарь накрывает шайбу
picture-hockey-icing = Проброс
picture-hockey-foul = Фол!
picture-hockey-no-goal-crease = Гола нет: { $figure } в площади ворот
picture-hockey-no-goal-pass = Гола нет: пасом не забивают
picture-hockey-ten-turns = Десять ходов без броска
picture-hockey-danger-goal = { $side ->
    [red] Красные могут забить с { $from }
   *[blue] Синие могут забить с { $from }
}
picture-hockey-danger-poke = Шайбу могут выбить
picture-hockey-danger-pick-up = Шайбу могут подобрать

## Charts

picture-percent = { $percent }%
picture-chances = Шансы на победу
picture-chances-start = Начало
picture-chances-end = Конец
picture-rating = Рейтинг
picture-rating-start = Раньше
picture-rating-end = Сейчас
picture-rating-none = Рейтинговых матчей ещё нет

## Tournaments

picture-bracket-round = { $matches ->
    [1] Финал
    [2] Полуфиналы
    [4] Четвертьфиналы
   *[other] 1/{ $matches } финала
}
picture-bracket-bye = (без игры)
picture-table-player = Игрок
picture-table-played = И
picture-table-won = В
picture-table-drawn = Н
picture-table-lost = П
picture-table-points = Очки
picture-table-club = Клуб
picture-table-goals = Шайбы
picture-club = Клуб { $id }
