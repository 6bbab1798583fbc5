# Alpha Capella. A piece is a ship, so its name is the same in the nominative and the accusative.
# A card's name stands in quotation marks after "карта", where it need not decline.

## Names

capella-piece = { $side ->
    [red] Червоний { $number }
   *[blue] Синій { $number }
}
capella-fleet = { $side ->
    [red] Ексилон
   *[blue] Ліридан
}
capella-map-classic = Класика
capella-map-skirmish = Сутичка
capella-map-own = власна
capella-kind = { $kind ->
    [attack] Атака
    [defence] Захист
   *[maneuver] Маневр
}

## Cards

capella-card-drill = Іонний бур
capella-card-hull = Броня корпусу
capella-card-laser = Лазерний спис
capella-card-mirror = Дзеркальне поле
capella-card-net = Гравісітка
capella-card-shield = Плазмовий щит
capella-card-torpedo = Зоряна торпеда
capella-card-warp = Варп-стрибок
capella-rule-plain = Завжди { $value }
capella-rule-trigger = { $kind ->
    [attack] { $value }, але { $lower } проти атаки
    [defence] { $value }, але { $lower } проти захисту
   *[maneuver] { $value }, але { $lower } проти маневру
}
capella-hand-title = Ваші карти:
capella-hand-card = { $card } ({ $kind ->
    [attack] атака
    [defence] захист
   *[maneuver] маневр
}): { $rule }.
capella-hand-played = Ви зіграли карту «{ $card }».

## Commentary

capella-event-tossed = { $side ->
    [red] За жеребом першими ходять червоні.
   *[blue] За жеребом першими ходять сині.
}
capella-event-moved = { $piece } летить із { $from } на { $to }.
capella-event-captured = { $owner ->
    [red] { $piece } захоплює червоний прапор на { $cell }!
   *[blue] { $piece } захоплює синій прапор на { $cell }!
}
capella-event-dropped = { $owner ->
    [red] { $piece } губить червоний прапор на { $cell }.
   *[blue] { $piece } губить синій прапор на { $cell }.
}
capella-event-sent-home = { $owner ->
    [red] Червоний прапор повертається на базу.
   *[blue] Синій прапор повертається на базу.
}
capella-event-battle = { $attacker } атакує на { $cell }, де стоїть { $defender }!
capella-event-battle-won = { $winner } перемагає, { $loser } програє: «{ $card }» дає { $high }, «{ $beaten }» — { $low }.
capella-event-battle-tied = Нічия: «{ $red }» і «{ $blue }» дають по { $score }.
capella-event-pushed = { $winner } відштовхує суперника: { $piece } тепер на { $to }.
capella-event-retreated = { $piece } відступає на { $to }.
capella-event-won = { $side ->
    [red] { $piece } доправляє синій прапор на червону територію, а це перемога.
   *[blue] { $piece } доправляє червоний прапор на синю територію, а це перемога.
}
capella-event-won-past = { $won } Там стоїть { $blocker }, але бою немає: прапор уже на місці.
capella-event-drawn = Останній хід зроблено: матч завершується внічию.

## The reveal

capella-reveal-plain = { $piece } грає карту «{ $card }»: { $score }.
capella-reveal-triggered = { $kind ->
    [attack] { $piece } грає карту «{ $card }»: { $score } замість { $value }, бо проти неї атака.
    [defence] { $piece } грає карту «{ $card }»: { $score } замість { $value }, бо проти неї захист.
   *[maneuver] { $piece } грає карту «{ $card }»: { $score } замість { $value }, бо проти неї маневр.
}
capella-reveal-untriggered = { $kind ->
    [attack] { $piece } грає карту «{ $card }»: { $score }, бо атака на неї не впливає.
    [defence] { $piece } грає карту «{ $card }»: { $score }, бо захист на неї не впливає.
   *[maneuver] { $piece } грає карту «{ $card }»: { $score }, бо маневр на неї не впливає.
}
capella-reveal-won = { $winner } перемагає, { $high } проти { $low }, а { $loser } відлітає.
capella-reveal-tied = Нічия, по { $score }: обидва кораблі відступають.

## Refusals

capella-refusal-over = Цей матч завершено.
capella-refusal-toss-due = Спершу жереб визначить, хто ходить першим.
capella-refusal-move-due = Зараз має ходити { $piece }.
capella-refusal-deal-due = { $side ->
    [red] Спершу треба роздати карти червоним.
   *[blue] Спершу треба роздати карти синім.
}
capella-refusal-cards-due = Триває бій: спершу обидва його учасники мають зіграти по карті.
capella-refusal-push-due = { $piece } програв бій, і спершу його треба відштовхнути.
capella-refusal-retreat-due = Бій завершився внічию, тож спершу { $piece } має відступити.
capella-refusal-no-cell = На цій мапі немає клітинки { $cell }.
capella-refusal-must-leave = { $piece } уже на { $cell }, а пропускати хід не можна.
capella-refusal-no-line = Між { $from } і { $to } немає лінії.
capella-refusal-teammate = На { $cell } стоїть ваш союзник, { $piece }.
capella-refusal-occupied-base = { $cell } — це база, а на зайняту базу заходити не можна.
capella-refusal-occupied = Клітинка { $cell } зайнята. Відштовхнути чи відступити можна лише на вільну.
capella-refusal-not-two-lines = Відштовхують рівно на дві лінії, а такого шляху від { $from } до { $to } немає.
capella-refusal-not-nearest = Усі клітинки поруч із { $from } зайняті, тож відступайте на одну з найближчих вільних; { $to } далі.
capella-refusal-unsorted = У роздачі карти перелічують за абеткою.
capella-refusal-not-in-hand = У вас немає такої карти.
capella-refusal-not-in-deck = У колоді цього матчу немає такої карти.
capella-refusal-already-played = Ви вже зіграли карту в цьому бою.

## The board in words

capella-board-title = Альфа Капелла, мапа «{ $map }», хід { $turn } з { $limit }.
capella-board-piece = { $piece } на { $cell }.
capella-board-flag-home = { $owner ->
    [red] Червоний прапор на базі { $cell }.
   *[blue] Синій прапор на базі { $cell }.
}
capella-board-flag-carried = { $owner ->
    [red] { $piece } несе червоний прапор.
   *[blue] { $piece } несе синій прапор.
}
capella-board-flag-dropped = { $owner ->
    [red] Червоний прапор лежить на { $cell }.
   *[blue] Синій прапор лежить на { $cell }.
}
capella-board-move = { $piece } може піти на { $cells }.
capella-board-push = { $winner } може відштовхнути { $piece } на { $cells }.
capella-board-retreat = { $piece } може відступити на { $cells }.
capella-board-has-played = { $piece } уже зіграв карту.
capella-board-choosing = { $piece } обирає карту.
capella-board-won = { $side ->
    [red] Червоні перемогли.
   *[blue] Сині перемогли.
}
capella-board-order = Далі ходять { $second }, { $third } і { $fourth }.
capella-board-territory = { $side ->
    [red] Територія червоних: { $cells }; база { $cell }.
   *[blue] Територія синіх: { $cells }; база { $cell }.
}
capella-board-lines = Лінії з кожної клітинки:
capella-board-lines-once = Лінії; кожну вказано лише біля першої з її двох клітинок:
capella-destination-wins = { $cell } (перемога)
capella-destination-attacks = { $cell } (атака на { $piece })
capella-destination-takes = { $cell } (узяти прапор)
capella-destination-returns = { $cell } (повернути прапор)
capella-destination-takes-and-returns = { $cell } (узяти чужий прапор, повернути свій)

## Hints

capella-reason = { $motive } Ваші шанси тоді — близько { $percent }%.
capella-motive-wins = Так ви доправляєте прапор додому й перемагаєте.
capella-motive-only-choice = Іншого вибору немає.
capella-motive-takes-flag = Так ви захоплюєте ворожий прапор.
capella-motive-returns-flag = Так ваш прапор повертається на базу.
capella-motive-attacks-carrier = Це атака на { $piece }, який несе ваш прапор.
capella-motive-attacks = Атакувати { $piece } вигідніше, ніж зробити будь-який тихий хід.
capella-motive-runs-home = Це найкращий шлях додому з прапором.
capella-motive-bides-with-flag = Так прапор у більшій безпеці, ніж під час ривка додому.
capella-motive-chases = Це гонитва за вашим прапором.
capella-motive-escorts = Так ви тримаєтеся поруч зі своїм прапороносцем.
capella-motive-advances = Так ви наближаєтеся до ворожого прапора.
capella-motive-falls-back = Так ви відходите, щоб прикрити свою територію.
capella-motive-waits = Це вичікувальний хід, який найменше дає суперникові.
capella-motive-pushes-back = Так { $piece } опиниться далі від вашого прапора.
capella-motive-pushes-aside = Там { $piece } нашкодить найменше.
capella-motive-card-to-win = Проти сильного суперника ця карта виграє { $percent }% таких боїв.
capella-motive-card-to-tie = Тут вам найвигідніша нічия, а ця карта дає її в { $percent }% випадків.
capella-motive-card-to-lose = Тут вам найвигідніше, щоб вас відштовхнули, а ця карта програє в { $percent }% випадків.

## At the table

capella-options = мапа «{ $map }»
capella-options-own = власна мапа
capella-own-cards = У цьому матчі власні карти. Команда `/правила`, введена тут, показує їх на четвертій сторінці.
capella-greeting = Ексилон (червоні), багаторічний чемпіон, приймає виклик молодого Ліридану (сині). Переможець виступить за Капеллу на галактичних іграх.
capella-congratulation = { $side ->
    [red] 🏆 Чудовий політ, { $names }! Ексилон зберігає місце на галактичних іграх.
   *[blue] 🏆 Чудовий політ, { $names }! Ліридан скидає чемпіона й летить на галактичні ігри.
}
capella-standing = раунд { $round } з { $limit }
capella-ask-move = Ходить { $piece }: оберіть клітинку кнопками внизу.
capella-ask-first-move = { $side ->
    [red] Ходить { $piece }: оберіть клітинку кнопками внизу. Щоб перемогти, доправте синій прапор із { $base } на червону територію.
   *[blue] Ходить { $piece }: оберіть клітинку кнопками внизу. Щоб перемогти, доправте червоний прапор із { $base } на синю територію.
}
capella-ask-run-home = { $piece } несе прапор! Доправте його на свою територію.
capella-warning = { $piece } може перемогти наступним ходом, доправивши прапор на { $cells }. Зупинити його можна лише боєм: стояти на шляху марно.
capella-warning-race = { $own } і { $piece } — обидва за хід до перемоги. Першим ходить { $own }.
capella-ask-push = Ви виграли бій. Куди відштовхнути { $piece }?
capella-ask-retreat = Нічия. Куди відступає { $piece }?
capella-ask-cards = Бій! Оберіть карту в особистих повідомленнях або натисніть «Мої карти».
capella-ask-last-card = { $piece } уже обрав. Оберіть свою карту в особистих повідомленнях або натисніть «Мої карти».
capella-advice-move = Перевести { $piece } на { $cell }
capella-advice-push = Відштовхнути { $piece } на { $cell }
capella-advice-retreat = Відвести { $piece } на { $cell }
capella-advice-play = Зіграти карту «{ $card }»
capella-pick-a-card = Триває бій, тож спершу оберіть карту: натисніть **Мої карти** під дошкою або введіть `/капелла карти`.
capella-not-a-cell = «{ $typed }» — це не клітинка. Можна піти на { $cells }.
capella-hand-heading = **Бій на { $cell }:** ваш { $own } і ворожий { $enemy }, яким керує { $opponent }.
capella-stakes = Обидві карти відкриваються водночас. У кого більше очок, той перемагає й відштовхує ворога на дві клітинки. Карта дає своє велике число, а проти названого внизу типу — число внизу.
capella-stakes-own-flag = 🚩 Ви несете ворожий прапор. Програєте — він повернеться на свою базу; за нічиєї ви його загубите.
capella-stakes-enemy-flag = 🚩 Ворог несе ваш прапор. Виграєте — він повернеться на вашу базу; за нічиєї ворог його загубить.
capella-hand-picked = Ваш вибір: **{ $card }**. Чекаємо на другу карту…
capella-how-to-play =
    ### 🚀 Альфа Капелла
    { "" }**Заберіть прапор із ворожої бази й доправте його на свою територію.** Це перемога, навіть якщо на тій клітинці стоїть суперник.
    - Чотири кораблі ходять по черзі, на одну лінію за хід. Натисніть кнопку з назвою клітинки.
    - Хід на ворога ⚔️ починає **бій**. Кожен потай отримує три карти й грає одну.
    - Карта дає стільки очок, скільки показує велике число, а проти вказаного на ній типу карт діє друге число.
    - **У кого більше очок, той перемагає** й відштовхує ворога на дві клітинки. Прапор, який ніс переможений, повертається на базу.
    - За **нічиєї** прапори падають на місці, а обидва кораблі відступають. Станьте на загублений прапор 🚩, щоб узяти чужий або повернути свій на базу.
    - Не можна заходити на клітинку союзника чи на зайняту базу.
