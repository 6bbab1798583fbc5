# Alpha Capella. A piece is a ship, so its name is the same in the nominative and the accusative.
# A card's name stands in quotation marks after "карта", where it need not decline. A map is "поле", never "карта".

## Names

capella-piece = { $side ->
    [red] Красный { $number }
   *[blue] Синий { $number }
}
capella-fleet = { $side ->
    [red] Эксилон
   *[blue] Лиридан
}
capella-map-classic = Классика
capella-map-skirmish = Стычка
capella-map-own = своё
capella-kind = { $kind ->
    [attack] Атака
    [defence] Защита
   *[maneuver] Манёвр
}

## Cards

capella-card-drill = Ионный бур
capella-card-hull = Броня корпуса
capella-card-laser = Лазерное копьё
capella-card-mirror = Зеркальное поле
capella-card-net = Грависеть
capella-card-shield = Плазменный щит
capella-card-torpedo = Звёздная торпеда
capella-card-warp = Варп-прыжок
capella-rule-plain = Всегда { $value }
capella-rule-trigger = { $kind ->
    [attack] { $value }, но { $lower } против атаки
    [defence] { $value }, но { $lower } против защиты
   *[maneuver] { $value }, но { $lower } против манёвра
}
capella-hand-title = Ваши карты:
capella-hand-card = { $card } ({ $kind ->
    [attack] атака
    [defence] защита
   *[maneuver] манёвр
}): { $rule }.
capella-hand-played = Вы сыграли карту «{ $card }».

## Commentary

capella-event-tossed = { $side ->
    [red] По жребию первыми ходят красные.
   *[blue] По жребию первыми ходят синие.
}
capella-event-moved = { $piece } летит с { $from } на { $to }.
capella-event-captured = { $owner ->
    [red] { $piece } захватывает красный флаг на { $cell }!
   *[blue] { $piece } захватывает синий флаг на { $cell }!
}
capella-event-dropped = { $owner ->
    [red] { $piece } роняет красный флаг на { $cell }.
   *[blue] { $piece } роняет синий флаг на { $cell }.
}
capella-event-sent-home = { $owner ->
    [red] Красный флаг возвращается на базу.
   *[blue] Синий флаг возвращается на базу.
}
capella-event-battle = { $attacker } атакует на { $cell }, где стоит { $defender }!
capella-event-battle-won = { $winner } побеждает, { $loser } проигрывает: «{ $card }» даёт { $high }, «{ $beaten }» — { $low }.
capella-event-battle-tied = Ничья: «{ $red }» и «{ $blue }» дают по { $score }.
capella-event-pushed = { $winner } отталкивает соперника: { $piece } теперь на { $to }.
capella-event-retreated = { $piece } отступает на { $to }.
capella-event-won = { $side ->
    [red] { $piece } доставляет синий флаг на красную территорию, а это победа.
   *[blue] { $piece } доставляет красный флаг на синюю территорию, а это победа.
}
capella-event-won-past = { $won } Там стоит { $blocker }, но боя нет: флаг уже на месте.
capella-event-drawn = Последний ход сделан: матч заканчивается вничью.

## The reveal

capella-reveal-plain = { $piece } играет карту «{ $card }»: { $score }.
capella-reveal-triggered = { $kind ->
    [attack] { $piece } играет карту «{ $card }»: { $score } вместо { $value }, ведь против неё атака.
    [defence] { $piece } играет карту «{ $card }»: { $score } вместо { $value }, ведь против неё защита.
   *[maneuver] { $piece } играет карту «{ $card }»: { $score } вместо { $value }, ведь против неё манёвр.
}
capella-reveal-untriggered = { $kind ->
    [attack] { $piece } играет карту «{ $card }»: { $score }, атака на неё не влияет.
    [defence] { $piece } играет карту «{ $card }»: { $score }, защита на неё не влияет.
   *[maneuver] { $piece } играет карту «{ $card }»: { $score }, манёвр на неё не влияет.
}
capella-reveal-won = { $winner } побеждает, { $high } против { $low }, а { $loser } отлетает.
capella-reveal-tied = Ничья, по { $score }: оба корабля отступают.

## Refusals

capella-refusal-over = Этот матч окончен.
capella-refusal-toss-due = Сначала жребий определит, кто ходит первым.
capella-refusal-move-due = Сейчас должен ходить { $piece }.
capella-refusal-deal-due = { $side ->
    [red] Сначала нужно раздать карты красным.
   *[blue] Сначала нужно раздать карты синим.
}
capella-refusal-cards-due = Идёт бой: сначала оба его участника должны сыграть по карте.
capella-refusal-push-due = { $piece } проиграл бой, и сначала его нужно оттолкнуть.
capella-refusal-retreat-due = Бой закончился вничью, поэтому сначала { $piece } должен отступить.
capella-refusal-no-cell = На этом поле нет клетки { $cell }.
capella-refusal-must-leave = { $piece } уже на { $cell }, а пропускать ход нельзя.
capella-refusal-no-line = Между { $from } и { $to } нет линии.
capella-refusal-teammate = На { $cell } стоит ваш союзник, { $piece }.
capella-refusal-occupied-base = { $cell } — это база, а на занятую базу заходить нельзя.
capella-refusal-occupied = Клетка { $cell } занята. Оттолкнуть или отступить можно только на свободную.
capella-refusal-not-two-lines = Отталкивают ровно на две линии, а такого пути от { $from } до { $to } нет.
capella-refusal-not-nearest = Все клетки рядом с { $from } заняты, поэтому отступайте на одну из ближайших свободных; { $to } дальше.
capella-refusal-unsorted = В раздаче карты перечисляют по алфавиту.
capella-refusal-not-in-hand = У вас нет такой карты.
capella-refusal-not-in-deck = В колоде этого матча нет такой карты.
capella-refusal-already-played = Вы уже сыграли карту в этом бою.

## The board in words

capella-board-title = Альфа Капелла, поле «{ $map }», ход { $turn } из { $limit }.
capella-board-piece = { $piece } на { $cell }.
capella-board-flag-home = { $owner ->
    [red] Красный флаг на базе { $cell }.
   *[blue] Синий флаг на базе { $cell }.
}
capella-board-flag-carried = { $owner ->
    [red] { $piece } несёт красный флаг.
   *[blue] { $piece } несёт синий флаг.
}
capella-board-flag-dropped = { $owner ->
    [red] Красный флаг лежит на { $cell }.
   *[blue] Синий флаг лежит на { $cell }.
}
capella-board-move = { $piece } может пойти на { $cells }.
capella-board-push = { $winner } может оттолкнуть { $piece } на { $cells }.
capella-board-retreat = { $piece } может отступить на { $cells }.
capella-board-has-played = { $piece } уже сыграл карту.
capella-board-choosing = { $piece } выбирает карту.
capella-board-won = { $side ->
    [red] Красные победили.
   *[blue] Синие победили.
}
capella-board-order = Затем ходят { $second }, { $third } и { $fourth }.
capella-board-territory = { $side ->
    [red] Территория красных: { $cells }; база { $cell }.
   *[blue] Территория синих: { $cells }; база { $cell }.
}
capella-board-lines = Линии из каждой клетки:
capella-board-lines-once = Линии; каждая указана только у первой из двух её клеток:
capella-destination-wins = { $cell } (победа)
capella-destination-attacks = { $cell } (атака на { $piece })
capella-destination-takes = { $cell } (взять флаг)
capella-destination-returns = { $cell } (вернуть флаг)
capella-destination-takes-and-returns = { $cell } (взять чужой флаг, вернуть свой)

## Hints

capella-reason = { $motive } Ваши шансы тогда — около { $percent }%.
capella-motive-wins = Так вы доставляете флаг домой и побеждаете.
capella-motive-only-choice = Другого выбора нет.
capella-motive-takes-flag = Так вы захватываете вражеский флаг.
capella-motive-returns-flag = Так ваш флаг возвращается на базу.
capella-motive-attacks-carrier = Это атака на { $piece }, который несёт ваш флаг.
capella-motive-attacks = Атаковать { $piece } выгоднее, чем сделать любой тихий ход.
capella-motive-runs-home = Это лучший путь домой с флагом.
capella-motive-bides-with-flag = Так флаг будет целее, чем при рывке домой.
capella-motive-chases = Это погоня за вашим флагом.
capella-motive-escorts = Так вы держитесь рядом со своим флагоносцем.
capella-motive-advances = Так вы приближаетесь к вражескому флагу.
capella-motive-falls-back = Так вы отходите, чтобы прикрыть свою территорию.
capella-motive-waits = Это выжидательный ход, который меньше всего даёт сопернику.
capella-motive-pushes-back = Так { $piece } окажется дальше от вашего флага.
capella-motive-pushes-aside = Там { $piece } навредит меньше всего.
capella-motive-card-to-win = Против сильного соперника эта карта выигрывает { $percent }% таких боёв.
capella-motive-card-to-tie = Здесь вам выгоднее всего ничья, а эта карта даёт её в { $percent }% случаев.
capella-motive-card-to-lose = Здесь вам выгоднее всего, чтобы вас оттолкнули, а эта карта проигрывает в { $percent }% случаев.

## At the table

capella-options = поле «{ $map }»
capella-options-own = своё поле
capella-own-cards = В этом матче свои карты. Команда `/правила`, введённая здесь, показывает их на четвёртой странице.
capella-greeting = Эксилон (красные), многолетний чемпион, принимает вызов молодого Лиридана (синие). Победитель выступит за Капеллу на галактических играх.
capella-congratulation = { $side ->
    [red] 🏆 Отличный полёт, { $names }! Эксилон сохраняет место на галактических играх.
   *[blue] 🏆 Отличный полёт, { $names }! Лиридан свергает чемпиона и летит на галактические игры.
}
capella-standing = раунд { $round } из { $limit }
capella-ask-move = Ходит { $piece }: выберите клетку кнопками внизу.
capella-ask-first-move = { $side ->
    [red] Ходит { $piece }: выберите клетку кнопками внизу. Чтобы победить, доставьте синий флаг с { $base } на красную территорию.
   *[blue] Ходит { $piece }: выберите клетку кнопками внизу. Чтобы победить, доставьте красный флаг с { $base } на синюю территорию.
}
capella-ask-run-home = { $piece } несёт флаг! Доставьте его на свою территорию.
capella-warning = { $piece } может победить следующим ходом, доставив флаг на { $cells }. Остановить его можно только боем: стоять на пути бесполезно.
capella-warning-race = { $own } и { $piece } — оба в одном ходе от победы. Первым ходит { $own }.
capella-ask-push = Вы выиграли бой. Куда оттолкнуть { $piece }?
capella-ask-retreat = Ничья. Куда отступает { $piece }?
capella-ask-cards = Бой! Выберите карту в личных сообщениях или нажмите «Мои карты».
capella-ask-last-card = { $piece } уже выбрал. Выберите свою карту в личных сообщениях или нажмите «Мои карты».
capella-advice-move = Перевести { $piece } на { $cell }
capella-advice-push = Оттолкнуть { $piece } на { $cell }
capella-advice-retreat = Отвести { $piece } на { $cell }
capella-advice-play = Сыграть карту «{ $card }»
capella-pick-a-card = Идёт бой, поэтому сначала выберите карту: нажмите **Мои карты** под доской или введите `/капелла карты`.
capella-not-a-cell = «{ $typed }» — это не клетка. Можно пойти на { $cells }.
capella-hand-heading = **Бой на { $cell }:** ваш { $own } и вражеский { $enemy }, которым управляет { $opponent }.
capella-stakes = Обе карты вскрываются одновременно. У кого больше очков, тот побеждает и отталкивает врага на две клетки. Карта даёт своё большое число, а против названного внизу типа — число внизу.
capella-stakes-own-flag = 🚩 Вы несёте вражеский флаг. Проиграете — он вернётся на свою базу; при ничьей вы его уроните.
capella-stakes-enemy-flag = 🚩 Враг несёт ваш флаг. Выиграете — он вернётся на вашу базу; при ничьей враг его уронит.
capella-hand-picked = Ваш выбор: **{ $card }**. Ждём вторую карту…
capella-how-to-play =
    ### 🚀 Альфа Капелла
    { "" }**Заберите флаг с вражеской базы и доставьте его на свою территорию.** Это победа, даже если на той клетке стоит соперник.
    - Четыре корабля ходят по очереди, на одну линию за ход. Нажмите кнопку с названием клетки.
    - Ход на врага ⚔️ начинает **бой**. Каждый втайне получает три карты и играет одну.
    - Карта даёт столько очков, сколько показывает крупное число, а против указанного на ней типа карт действует второе число.
    - **У кого больше очков, тот побеждает** и отталкивает врага на две клетки. Флаг, который нёс проигравший, возвращается на базу.
    - При **ничьей** флаги падают на месте, а оба корабля отступают. Встаньте на упавший флаг 🚩, чтобы взять чужой или вернуть свой на базу.
    - Нельзя заходить на клетку союзника или на занятую базу.
