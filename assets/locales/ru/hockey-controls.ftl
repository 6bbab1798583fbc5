# Team Hockey's buttons, plans and typed orders. Labels must be short: a phone has room for about 35 letters in a row.

## The pad. The first three stand beside the arrows: 12 letters at most.

hockey-pad-hold-all = Всем стоять
hockey-pad-plan = План
hockey-pad-skip = Сразу к { $mark }
hockey-pad-cancel = Отмена
hockey-menu-shoot = Бросок…
hockey-menu-more-shots = Другие…
hockey-menu-clear = Выбросить…
hockey-menu-pass = Пас…
hockey-menu-pick-up = Подобрать шайбу…
hockey-menu-poke = Выбить…
hockey-menu-hit = Силовой или фол…
hockey-pad-hold = Стоять
hockey-pad-skate = { $distance } до { $to }
hockey-pad-skate-and-poke = { $distance } до { $to } и выбить
hockey-pad-poke = Выбить
hockey-pad-check = Силовой: { $opponent } на { $to }
hockey-pad-foul = Фол, { $opponent } сбит: штраф 3 хода
hockey-pad-pass = Пас на №{ $number }
hockey-pad-pass-to-goalie = Пас вратарю
hockey-pad-shoot = Бросок
hockey-pad-keep = Оставить шайбу
hockey-pad-take = Принять пас
hockey-pad-intercept = Перехватить
hockey-pad-let = Пропустить
hockey-pad-freeze = Накрыть: вбрасывание

## What will come of an action

hockey-pad-with-result = { $what }: { $result }
hockey-will-pick-up = подбирает шайбу
hockey-will-trespass = в чужой площади ворот
hockey-will-reach = принимает { $figure }
hockey-will-be-intercepted = { $figure } может перехватить
hockey-will-be-caught = вратарь ловит
hockey-will-score = ГОЛ!
hockey-will-score-own-goal = автогол!
hockey-will-be-disallowed = не гол, площадь ворот
hockey-will-be-passed-in = пасом не забить
hockey-will-be-icing = проброс
hockey-will-be-saved = отбит на { $to }
hockey-will-rest = шайба на { $to }
hockey-will-allow-goal = ⚠️ { $what }: могут забить

## Lining up

hockey-formation = { $formation ->
    [attacking] Атака
    [defensive] Защита
   *[balanced] Баланс
}
hockey-place-freely = Расставить вручную
hockey-place-row = **{ $figure }**: в каком ряду? Метки показывают, где он может встать.
hockey-place-point = **{ $figure }**: на какой точке?
hockey-place-back = Назад
hockey-place-confirm = Встать так

## Plans, the coach and goals

hockey-plan-title-empty = Планируйте заранее: каждый приказ сразу сохраняется и выполняется, когда подходит очередь фигуры.
hockey-plan-title-due = Сейчас уже ваш ход, поэтому всё, что вы здесь нажмёте, будет сыграно сразу.
hockey-plan-title = В очереди, выполнятся в свой черёд:
hockey-plan-undo = Убрать последний
hockey-plan-cancel = Отменить план
hockey-plan-none = У вас нет приказов в очереди.
hockey-plan-played = Сыграно.
hockey-plan-moved-on = Игра уже ушла вперёд, поэтому это нажатие не учтено.
hockey-plan-in-doubt = Ваши приказы в очереди не подходят к нынешней позиции. { $reason }
hockey-plan-nothing = Планировать пока нечего: игра остановится до вашего хода, или ваши фигуры на скамейке штрафников.
hockey-coach-title = 💡 **Тренер сыграл бы так:**
hockey-coach-play = Так и сыграть
hockey-goal-title = { $side ->
    [red] 🚨 Красные забивают!
   *[blue] 🚨 Синие забивают!
}
hockey-goal-replay = Повтор гола. { $story }

## Typed orders

hockey-order-refused =
    Ничего не сыграно из-за «{ $order }».
    { $reason }
hockey-order-spoils-queue =
    Ничего не изменено: ваш приказ в очереди ({ $figure }) не сработает. { $reason }
    Дайте ему другой приказ или очистите очередь словом `cancel`.
hockey-order-which = «{ $order }» можно понять двояко. Что вы имели в виду?
hockey-order-ambiguous = Это может быть и направление с расстоянием, и точка. Пишите `в 2` через пробел, если нужно 2 на восток, или `на b2`, если это точка.
hockey-order-unknown-word = Я не знаю слова «{ $word }». Приказы выглядят так: `4 юв 2`, `5 пас св`, `3 бросок в` или `стоп все`.
hockey-order-unclear = Приказ — это фигура, действие и сторона света: `4 юв 2`, `5 пас св` или `3 бросок в`. Между приказами ставьте `;`.
hockey-order-lone-bracket = Там есть скобка без пары. Закройте её или уберите.
hockey-order-negative = Число не может быть отрицательным. Чтобы пойти в другую сторону, назовите это направление, например `5 s 1`.
hockey-order-no-such-point = Точки { $word } нет: ряды обозначены латинскими буквами от a до m, а столбцы — числами от 1 до 25.
hockey-order-no-such-figure = У полевых игроков номера от 1 до 5, а вратарь — `г` (голкипер).
hockey-order-needs-distance = Добавьте расстояние, например `4 юв 2`.
hockey-order-needs-target = Добавьте, куда или кому, например `4 юв 2`, `пас 3` или `бросок восток`.
hockey-order-no-faceoff = Сейчас нет вбрасывания, расставляться не нужно.
hockey-order-place = Сейчас вбрасывание. Напишите `баланс`, `атака` или `защита` либо `расстановка` и точку для каждой фигуры, от №1 до вратаря.
hockey-order-not-in-line = { $figure } и точка { $to } не на одной прямой или диагонали.
hockey-order-screened = Первым на этой линии стоит { $figure }. Пасуйте в этом направлении и прикажите ему `пропустить`.
hockey-order-benched = { $figure } на скамейке штрафников.
hockey-order-not-yours = { $figure } — не ваша фигура.
hockey-order-no-move-left = { $figure } в этом ходе больше не действует.
hockey-order-nobody-left = В этом ходе ни одна ваша фигура уже не может это выполнить.
hockey-order-moved = { $figure } или его цель уже стоит не там, где предполагал приказ.
hockey-order-to = до { $to }
hockey-order-stays = остаётся на { $at }
hockey-order-hold-all = остальные ваши фигуры стоят

## The words of typed orders. Autocomplete writes the first.
## "с" and "в" are north and east, so they are no prepositions here; "в" cannot be the goalie either.
## "с2" and "в2" look like the points c2 and b2, and are settled as English's "e2" is.

hockey-word-skate = ехать, едет, езжай, катиться, катится, идти, идёт, идет, иди, рывок
hockey-word-poke = выбить, выбивает, выбей, выбивание, отбор, тычок
hockey-word-check = силовой, толкнуть, толкает, толкни, толчок, хит
hockey-word-foul = фол, фолить, фолит, сбить, сбивает, сбей
hockey-word-pass = пас, пасовать, пасует, пасуй, передача
hockey-word-shoot = бросок, бросить, бросать, бросает, бросай, брось, удар, бить, бьёт, бьет, бей, щелчок, выброс, выбросить, выбрасывает
hockey-word-hold = стоп, стоять, стоит, стоят, стой, стойте, ждать, ждёт, ждет, жди
hockey-word-keep = оставить, оставляет, оставь, держать, держит, держи
hockey-word-take = принять, принимает, прими, взять, берёт, берет, бери, перехват, перехватить, перехватывает, перехвати
hockey-word-let = пропустить, пропускает, пропусти, пропуск
hockey-word-freeze = накрыть, накрывает, накрой, зафиксировать, фиксирует, прижать
hockey-word-serve = штраф, скамейка, скамейку, отбыть, отбывает
hockey-word-n = с, север, северо, вверх, наверх
hockey-word-ne = св, северовосток
hockey-word-e = в, восток, вправо, направо
hockey-word-se = юв, юговосток
hockey-word-s = ю, юг, юго, вниз
hockey-word-sw = юз, югозапад
hockey-word-w = з, запад, влево, налево
hockey-word-nw = сз, северозапад
hockey-word-red = красный, красного, красному, красные
hockey-word-blue = синий, синего, синему, синие
hockey-word-balanced = баланс, сбалансированная
hockey-word-attacking = атака, атакующая, нападение
hockey-word-defensive = защита, защитная, оборона, оборонительная
hockey-word-goalie = вратарь, вратаря, вратарю, голкипер, голкипера, голкиперу, кипер, г, вр
hockey-word-all = все, всем, остальные, остальным
hockey-word-to = на, до, к
hockey-word-place = расстановка, расставить, схема
hockey-word-cancel = отмена, отменить, отмени
hockey-word-filler = шайба, шайбу, её, себе, и, потом, затем, дальше, номер, против, приём, прием, точку, точки, точек, шаг, шага, шагов
