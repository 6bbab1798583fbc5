# Team Hockey. A figure's name is always in the nominative, so a second figure gets a clause of its own.
# A `$dir` includes its preposition: "на север".

## Names

hockey-skater = { $side ->
    [red] Красный { $number }
   *[blue] Синий { $number }
}
hockey-goalie = { $side ->
    [red] Вратарь красных
   *[blue] Вратарь синих
}
hockey-own-skater = №{ $number }
hockey-own-goalie = Вратарь
hockey-direction = { $dir ->
    [n] на север
    [ne] на северо-восток
    [e] на восток
    [se] на юго-восток
    [s] на юг
    [sw] на юго-запад
    [w] на запад
   *[nw] на северо-запад
}

## The match

hockey-length-goals = { $goals ->
    [1] до первого гола
    [one] до { $goals } гола
    [few] до { $goals } голов
   *[many] до { $goals } голов
}
hockey-length-clock = три периода на время
hockey-length-turns = { $turns ->
    [one] три периода по { $turns } ходу
    [few] три периода по { $turns } хода
   *[many] три периода по { $turns } ходов
}
hockey-rule-set = { $set ->
    [original] оригинальные правила
   *[league] правила Лиги
}
hockey-score = Красные { $red }:{ $blue } Синие
hockey-score-in-period = Красные { $red }:{ $blue } Синие, период { $period } из { $periods }
hockey-over = Матч окончен.

## Questions

hockey-ask-place = { $side ->
    [red] Вбрасывание на { $dot }: выберите расстановку красных.
   *[blue] Вбрасывание на { $dot }: выберите расстановку синих.
}
hockey-ask-toss = Исход вбрасывания решает монета.
hockey-ask-first-turn = { $side ->
    [red] { $question } Красные атакуют ворота справа. Чтобы ехать, нажмите стрелку, а затем расстояние. ✋ — стоять.
   *[blue] { $question } Синие атакуют ворота слева. Чтобы ехать, нажмите стрелку, а затем расстояние. ✋ — стоять.
}
hockey-ask-move = Ходит { $figure }.
hockey-ask-opening = { $figure } с шайбой: ведите её или пасуйте. В первый ход после вбрасывания бросать нельзя.
hockey-ask-carrier = { $figure } с шайбой: ведите её, пасуйте или бросайте.
hockey-ask-pickup = { $figure } подбирает шайбу: отдать пас или оставить себе?
hockey-ask-intercept = { $figure } может перехватить пас: забрать шайбу или пропустить?
hockey-ask-receive = { $figure } на линии паса: принять или пропустить?
hockey-ask-caught = { $figure } с шайбой: накройте её (будет вбрасывание), отдайте пас или выбросьте.
hockey-ask-serve = { $figure } нарушает правила: кто из полевых отбудет штраф?

## An action, as advice or as a line of a plan

hockey-do-formation = { $formation ->
    [attacking] Выбрать атакующую расстановку
    [defensive] Выбрать защитную расстановку
   *[balanced] Выбрать сбалансированную расстановку
}
hockey-do-place = Встать на { $points }
hockey-do-hold = { $figure } стоит
hockey-do-skate = { $figure } едет { $dir } на { $distance }, до { $to }
hockey-do-poke = { $figure } выбивает шайбу
hockey-do-skate-and-poke = { $figure } едет { $dir } на { $distance }, до { $to }, и выбивает шайбу
hockey-do-check = { $figure } проводит силовой приём на { $at }, где стоит { $opponent }
hockey-do-foul = { $figure } фолит на { $at }, где стоит { $opponent }
hockey-do-pass = { $figure } пасует { $dir }, где ждёт { $receiver }
hockey-do-shoot = { $figure } бросает { $dir }
hockey-do-keep = { $figure } оставляет шайбу себе
hockey-do-take = { $figure } забирает пас
hockey-do-let = { $figure } пропускает пас
hockey-do-freeze = { $figure } накрывает шайбу
hockey-do-serve = { $figure } отбывает штраф за вратаря

## Commentary

hockey-event-placed = { $side ->
    [red] Красные встают на вбрасывание.
   *[blue] Синие встают на вбрасывание.
}
hockey-event-tossed = { $figure } выигрывает вбрасывание.
hockey-event-awarded = { $figure } получает шайбу.
hockey-event-carried = { $figure } ведёт шайбу до { $to }.
hockey-event-received = { $passer } пасует, { $figure } принимает.
hockey-event-picked-up = { $figure } подбирает шайбу.
hockey-event-checked = { $figure } проводит силовой приём, и { $opponent } отлетает на { $to }.
hockey-event-fouled = { $figure } сбивает соперника, { $opponent } падает: фол!
hockey-event-benched = { $figure } удалён на три хода.
hockey-event-returned = { $figure } возвращается со скамейки штрафников на { $at }.
hockey-event-goal = { $figure } забивает! Красные { $red }:{ $blue } Синие.
hockey-event-own-goal = { $figure } забивает в свои ворота! Красные { $red }:{ $blue } Синие.
hockey-event-frozen = { $figure } накрывает шайбу.
hockey-event-icing = { $side ->
    [red] Проброс у красных.
   *[blue] Проброс у синих.
}
hockey-event-ten-turns = { $side ->
    [red] Десять ходов без броска в створ: красные теряют шайбу.
   *[blue] Десять ходов без броска в створ: синие теряют шайбу.
}
hockey-event-period-over = Период { $period } окончен.
hockey-event-quiet = { $side ->
    [red] { $skated ->
        [0] Красные стоят на месте.
        [one] Красные передвигают { $skated } фигуру.
        [few] Красные передвигают { $skated } фигуры.
       *[many] Красные передвигают { $skated } фигур.
    }
   *[blue] { $skated ->
        [0] Синие стоят на месте.
        [one] Синие передвигают { $skated } фигуру.
        [few] Синие передвигают { $skated } фигуры.
       *[many] Синие передвигают { $skated } фигур.
    }
}

## The puck's flight: a `hockey-sent` clause, then a `hockey-fate` one

hockey-event-flight = { $cause }; { $fate }.
hockey-event-fate = Пас идёт дальше, и { $fate }.
hockey-sent-pass = { $figure } пасует
hockey-sent-through = { $figure } пропускает пас
hockey-sent-shot = { $figure } бросает
hockey-sent-clearance = { $figure } играет на выброс
hockey-sent-poke = { $figure } выбивает шайбу, которую вёл { $carrier }
hockey-sent-slide = Шайбу никто не подобрал, и скольжение продолжается
hockey-fate-rests = шайба доходит до { $at }
hockey-fate-deflected = вратарь отбивает шайбу на { $at }
hockey-fate-caught = { $figure } ловит шайбу
hockey-fate-intercepted = { $figure } перехватывает шайбу
hockey-fate-goal = с { $from } шайба влетает в ворота { $side ->
    [red] красных
   *[blue] синих
} { $way ->
    [boards] от борта
    [post] от штанги
    [goalie] от вратаря
   *[straight] по прямой
}
hockey-fate-crease = шайба в воротах, но гол не засчитан: { $figure } стоит в площади ворот, прямоугольнике перед ними
hockey-fate-passed-in = шайба в воротах, но пасом забить нельзя

## Refusals

hockey-refused-in-faceoff = Игра остановлена для вбрасывания: сначала команды расставляются.
hockey-refused-in-play = Сейчас об этом никого не спрашивают. Фигура может ехать или стоять, а с шайбой — ещё пасовать или бросать.
hockey-refused-in-pickup = { $figure } только что подобрал шайбу и сначала должен отдать пас или оставить её себе.
hockey-refused-in-touch = { $figure } сначала должен забрать пас или пропустить его.
hockey-refused-in-caught = { $figure } с шайбой и сначала должен накрыть её, отдать пас или выбросить.
hockey-refused-in-serve = Сначала нужно назвать полевого, который отбудет штраф за вратаря.
hockey-refused-no-clock = В этом матче периоды не на время, поэтому сирены нет.
hockey-refused-other-side-places = { $side ->
    [red] Сейчас расставляются красные.
   *[blue] Сейчас расставляются синие.
}
hockey-refused-point-count = Точек должно быть { $count }: по одной на каждого полевого, кроме удалённых, начиная с №1, и последняя — для вратаря.
hockey-refused-no-centre = Один полевой должен встать на вбрасывание, на { $at }.
hockey-refused-awarded = { $side ->
    [red] Это вбрасывание присуждено красным.
   *[blue] Это вбрасывание присуждено синим.
}
hockey-refused-no-distance = Проехать нужно хотя бы одну точку. Чтобы остаться на месте, есть «стоять».
hockey-refused-too-fast = { $speed ->
    [0] { $figure } стоит на месте, поэтому в этом ходе проедет не больше { $limit }.
   *[other] { $figure } едет со скоростью { $speed }, поэтому в этом ходе проедет не больше { $limit }.
}
hockey-refused-boards = { $room ->
    [0] { $figure } с этой стороны уже стоит у борта.
    [one] { $figure } врежется в борт через { $room } точку.
    [few] { $figure } врежется в борт через { $room } точки.
   *[many] { $figure } врежется в борт через { $room } точек.
}
hockey-refused-into-goal = { $figure } не может заехать в ворота.
hockey-refused-goalie-out = Вратарь не выезжает за восемь столбцов у своих ворот.
hockey-refused-blocked = { $figure } не проедет: на { $at } стоит { $other }.
hockey-refused-no-puck = { $figure } не владеет шайбой.
hockey-refused-no-receiver = { $figure } не находит партнёра в пределах 9 точек { $dir }.
hockey-refused-opening-shot = В первый ход после вбрасывания бросать нельзя.
hockey-refused-shot-after-skating = { $figure } в этом ходе уже ехал, поэтому может пасовать, но не бросать.
hockey-refused-nobody-to-poke = Шайба не у соперника, выбивать её не у кого.
hockey-refused-poke-out-of-reach = Чтобы выбить шайбу, { $figure } должен остановиться рядом с точкой, где стоит { $other }.
hockey-refused-no-opponent = Силовой приём или фол заканчивается на точке соперника, а на { $at } его нет.
hockey-refused-no-room = { $other } не сдвинется: за ним нет свободной точки.
hockey-refused-foul-far = { $other } не в той зоне, где шайба, поэтому фолить на нём нельзя.
hockey-refused-foul-no-puck = { $other } без шайбы, а по правилам этого матча фолить можно только на том, кто её ведёт.
hockey-refused-bench-full = { $side ->
    [red] У красных уже двое удалены, фолить им нельзя.
   *[blue] У синих уже двое удалены, фолить им нельзя.
}
hockey-refused-cannot-serve = { $figure } не может отбыть этот штраф: назовите своего полевого, который сейчас на льду.
hockey-misplaced-in-goal = { $figure } не может встать на { $at }: это ворота.
hockey-misplaced-wrong-side = { $figure } должен стоять с вашей стороны от точки вбрасывания, а { $at } — не там.
hockey-misplaced-in-circle = { $figure } должен стоять вне круга, а { $at } — в круге.
hockey-misplaced-near-dot = { $figure } должен стоять хотя бы в 5 шагах от точки вбрасывания, а { $at } ближе.
hockey-misplaced-past-centre = { $figure } не может встать за столбцом 13, а { $at } как раз там.
hockey-misplaced-taken = { $figure } не может встать на { $at }: там уже партнёр.

## The position in words

hockey-view-title = Хоккейная площадка. { $standing }.
hockey-view-rink = Ряды — от a (север) до m, столбцы — от 1 (запад) до 25. Ворота красных — от e1 до i1, синих — от e25 до i25.
hockey-view-team = { $side ->
    [red] Красные: { $figures }.
   *[blue] Синие: { $figures }.
}
hockey-view-skater = { $speed ->
    [0] { $number } на { $at }
   *[other] { $number } на { $at } (скорость { $speed })
}
hockey-view-goalie = { $speed ->
    [0] вратарь на { $at }
   *[other] вратарь на { $at } (скорость { $speed })
}
hockey-view-benched = { $turns ->
    [0] { $figure } вернётся в следующий ход.
    [one] { $figure } пропускает ещё { $turns } ход.
    [few] { $figure } пропускает ещё { $turns } хода.
   *[many] { $figure } пропускает ещё { $turns } ходов.
}
hockey-view-carried = { $figure } с шайбой на { $at }.
hockey-view-loose = Ничейная шайба на { $at }.
hockey-view-sliding = { $side ->
    [red] Ничейная шайба на { $at }; в начале следующего хода красных она проскользит до { $to }.
   *[blue] Ничейная шайба на { $at }; в начале следующего хода синих она проскользит до { $to }.
}
hockey-view-possession = Ходов без броска в створ: { $turns } из { $limit }.
hockey-view-reach = { $figure } может проехать до { $reach } точек.
hockey-view-passes = Пасы: { $passes }.
hockey-view-pass = { $dir } — { $figure }
hockey-danger-goal = { $means ->
    [poke] Следующим ходом { $figure } может забить, выбив шайбу с { $from } в ворота.
    [pass] Следующим ходом { $figure } может забить пасом с { $from }.
    [slide] Следующим ходом шайба скользнёт с { $from } в ворота.
   *[shot] Следующим ходом { $figure } может забить броском с { $from }.
}
hockey-danger-route = { $goal } Путь шайбы: { $route }.
hockey-danger-poke = Следующим ходом шайбу могут выбить: { $takers }.
hockey-danger-pick-up = Следующим ходом соперники могут подобрать шайбу: { $takers }.
hockey-danger-taker = { $figure } с { $at }

## The rules on one screen

hockey-how-to-play =
    { "" }**Забросьте шайбу в ворота соперников.** Красные атакуют вправо, синие — влево.
    - За ход команды каждая фигура действует один раз: сначала та, что с шайбой, затем от 5 до 1, потом вратарь.
    - **Катитесь** по прямой, максимум на 2 точки дальше, чем в прошлый ход (до 8). Нажмите стрелку, затем расстояние.
    - **Пасуйте** партнёру по прямой или диагонали. Соперники на этой линии могут перехватить пас.
    - **Бросайте** вместо движения: шайба летит на 9 точек, мимо полевых и с отскоком от бортов. Кто принял пас и ещё не ходил, может бросить сразу.
    - Вратарь ловит то, что летит прямо в него, и отбивает то, что пролетает рядом.
    - Подъезжайте к ничейной шайбе, чтобы **подобрать** её, или к сопернику с шайбой, чтобы **выбить**. Так тоже можно забить.
    - Не стойте в чужой площади ворот и бросайте в течение десяти ходов.
    { $rules }
    - ⏭️ оставляет стоять всех, кто ходит перед названной фигурой. На доске »2 — скорость, бледные полосы — куда может полететь шайба, а фиолетовое — угроза.
    Весь ход сразу: `/хоккей ход 5 пас св; 3 бросок в; стоп все`
hockey-rule-passes-score = Пас, который никто не принял, может стать голом, как и бросок.
hockey-rule-no-pass-goals = Пасом забить нельзя.
hockey-rule-fouls = { $fouls ->
    [any] Фолить можно на любом сопернике.
    [zone] Фолить можно только на сопернике в зоне, где шайба.
   *[carrier] Фолить можно только на том, кто ведёт шайбу.
}
hockey-rule-opening-shots = Кто выиграл вбрасывание, может бросать сразу.
hockey-rule-no-opening-shots = В первый ход после вбрасывания бросать нельзя.
