# Words drawn in pictures. Room is short: longer text is shrunk by up to a third, and then cut.

picture-won = { $side ->
    [red] Перемога червоних!
   *[blue] Перемога синіх!
}
picture-draw = Нічия
picture-proposal = Пропонований хід

## Alpha Capella's board

picture-capella-title = Альфа Капелла
picture-battles = Де відбуваються бої
picture-capella-round = Раунд { $round } з { $limit }
picture-capella-then = далі
picture-capella-move = { $side ->
    [red] Ходить Червоний { $number }
   *[blue] Ходить Синій { $number }
}
picture-capella-push = { $side ->
    [red] Червоний { $number } відштовхує
   *[blue] Синій { $number } відштовхує
}
picture-capella-retreat = { $side ->
    [red] Червоний { $number } відступає
   *[blue] Синій { $number } відступає
}
picture-capella-battle = Бій! Оберіть карти

## Battle cards

picture-card-kind = { $kind ->
    [attack] АТАКА
    [defence] ЗАХИСТ
   *[maneuver] МАНЕВР
}
picture-card-against = { $kind ->
    [attack] проти атаки
    [defence] проти захисту
   *[maneuver] проти маневру
}
picture-card-always = проти всіх карт
picture-hand-choose = Оберіть карту: більше очок — перемога
picture-hand-picked = Вашу карту зіграно
picture-deck-chance = { $percent }% колоди
picture-reveal-won = { $side ->
    [red] Червоний { $number } виграє бій
   *[blue] Синій { $number } виграє бій
}
picture-reveal-tie = Нічия: обидва відступають
picture-reveal-score = { $kind ->
    [attack] Дає { $score } проти атаки
    [defence] Дає { $score } проти захисту
   *[maneuver] Дає { $score } проти маневру
}

## The rink

picture-hockey-skater-name = { $side ->
    [red] Червоний { $number }
   *[blue] Синій { $number }
}
picture-hockey-goalie-name = { $side ->
    [red] Воротар червоних
   *[blue] Воротар синіх
}
# For "голкіпер". People type the letter that they see, and a typed "в" is east.
picture-hockey-goalie = Г
picture-hockey-move = Ходить { $figure }
picture-hockey-pickup = { $figure }: пасувати?
picture-hockey-touch = { $figure }: забрати пас?
picture-hockey-caught = { $figure } із шайбою
picture-hockey-serve = { $figure }: кому штраф?
picture-hockey-place = Куди стане { $figure }?
picture-hockey-placed = Усі на місцях
picture-hockey-line-up = { $side ->
    [red] Вкидання: стають червоні
   *[blue] Вкидання: стають сині
}
picture-hockey-faceoff = Вкидання
picture-hockey-first-to = { $goals ->
    [1] До 1-го гола
    [one] До { $goals } гола
    [few] До { $goals } голів
   *[many] До { $goals } голів
}
picture-hockey-period = Період { $period } з { $periods }
picture-hockey-turn = Хід { $turn }
picture-hockey-turn-of = Хід { $turn }/{ $turns }
picture-hockey-possession = Ходів без кидка: { $turns }/{ $limit }
picture-hockey-benched = штр. { $turns }
picture-hockey-goal = ГОЛ!
picture-hockey-scored = { $side ->
    [red] Червоні забивають
   *[blue] Сині забивають
}
picture-hockey-how = { $means ->
    [poke] { $figure } вибиває у ворота
    [slide] Шайба ковзнула з { $from }
    [pass] { $figure }: пас у ворота
   *[shot] { $figure } кидає з { $from }
}
picture-hockey-period-over = Кінець періоду { $period }
picture-hockey-frozen = Воротар накриває шайбу
picture-hockey-icing = Проброс
picture-hockey-foul = Фол!
picture-hockey-no-goal-crease = Гола немає: { $figure } у площі воріт
picture-hockey-no-goal-pass = Гола немає: пасом не забивають
picture-hockey-ten-turns = Десять ходів без кидка
picture-hockey-danger-goal = { $side ->
    [red] Червоні можуть забити з { $from }
   *[blue] Сині можуть забити з { $from }
}
picture-hockey-danger-poke = Шайбу можуть вибити
picture-hockey-danger-pick-up = Шайбу можуть підібрати

## Charts

picture-percent = { $percent }%
picture-chances = Шанси на перемогу
picture-chances-start = Початок
picture-chances-end = Кінець
picture-rating = Рейтинг
picture-rating-start = Раніше
picture-rating-end = Тепер
picture-rating-none = Рейтингових матчів іще немає

## Tournaments

picture-bracket-round = { $matches ->
    [1] Фінал
    [2] Півфінали
    [4] Чвертьфінали
   *[other] 1/{ $matches } фіналу
}
picture-bracket-bye = (без гри)
picture-table-player = Гравець
picture-table-played = І
picture-table-won = В
picture-table-drawn = Н
picture-table-lost = П
picture-table-points = Очки
picture-table-club = Клуб
picture-table-goals = Шайби
picture-club = Клуб { $id }
