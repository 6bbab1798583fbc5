# Team Hockey's buttons, plans and typed orders. Labels must be short: a phone has room for about 35 letters in a row.

## The pad. The first three stand beside the arrows: 12 letters at most.

hockey-pad-hold-all = Усім стояти
hockey-pad-plan = План
hockey-pad-skip = Одразу до { $mark }
hockey-pad-cancel = Скасувати
hockey-menu-shoot = Кидок…
hockey-menu-more-shots = Інші…
hockey-menu-clear = Викинути…
hockey-menu-pass = Пас…
hockey-menu-pick-up = Підібрати шайбу…
hockey-menu-poke = Вибити…
hockey-menu-hit = Силовий чи фол…
hockey-pad-hold = Стояти
hockey-pad-skate = { $distance } до { $to }
hockey-pad-skate-and-poke = { $distance } до { $to } і вибити
hockey-pad-poke = Вибити
hockey-pad-check = Силовий: { $opponent } на { $to }
hockey-pad-foul = Фол, { $opponent } падає: штраф 3 ходи
hockey-pad-pass = Пас на №{ $number }
hockey-pad-pass-to-goalie = Пас воротареві
hockey-pad-shoot = Кидок
hockey-pad-keep = Лишити шайбу
hockey-pad-take = Прийняти пас
hockey-pad-intercept = Перехопити
hockey-pad-let = Пропустити
hockey-pad-freeze = Накрити: вкидання

## What will come of an action

hockey-pad-with-result = { $what }: { $result }
hockey-will-pick-up = підбирає шайбу
hockey-will-trespass = у чужій площі воріт
hockey-will-reach = приймає { $figure }
hockey-will-be-intercepted = { $figure } може перехопити
hockey-will-be-caught = воротар ловить
hockey-will-score = ГОЛ!
hockey-will-score-own-goal = автогол!
hockey-will-be-disallowed = не гол, площа воріт
hockey-will-be-passed-in = пасом не заб’єш
hockey-will-be-icing = проброс
hockey-will-be-saved = відбито на { $to }
hockey-will-rest = шайба на { $to }
hockey-will-allow-goal = ⚠️ { $what }: можуть забити

## Lining up

hockey-formation = { $formation ->
    [attacking] Атака
    [defensive] Захист
   *[balanced] Баланс
}
hockey-place-freely = Розставити вручну
hockey-place-row = **{ $figure }**: у якому ряду? Позначки показують, де він може стати.
hockey-place-point = **{ $figure }**: на якій точці?
hockey-place-back = Назад
hockey-place-confirm = Стати так

## Plans, the coach and goals

hockey-plan-title-empty = Плануйте наперед: кожен наказ одразу зберігається й виконується, коли настає черга фігури.
hockey-plan-title-due = Зараз уже ваш хід, тож усе, що ви тут натиснете, буде зіграно одразу.
hockey-plan-title = У черзі, виконаються у свій час:
hockey-plan-undo = Прибрати останній
hockey-plan-cancel = Скасувати план
hockey-plan-none = У вас немає наказів у черзі.
hockey-plan-played = Зіграно.
hockey-plan-moved-on = Гра вже пішла далі, тож це натискання не враховано.
hockey-plan-in-doubt = Ваші накази в черзі не пасують до нинішньої позиції. { $reason }
hockey-plan-nothing = Планувати поки нічого: гра зупиниться до вашого ходу, або ваші фігури на лаві штрафників.
hockey-coach-title = 💡 **Тренер зіграв би так:**
hockey-coach-play = Так і зіграти
hockey-goal-title = { $side ->
    [red] 🚨 Червоні забивають!
   *[blue] 🚨 Сині забивають!
}
hockey-goal-replay = Повтор гола. { $story }

## Typed orders

hockey-order-refused =
    Нічого не зіграно через «{ $order }».
    { $reason }
hockey-order-spoils-queue =
    Нічого не змінено: ваш наказ у черзі ({ $figure }) не спрацює. { $reason }
    Дайте йому інший наказ або очистіть чергу словом `cancel`.
hockey-order-which = «{ $order }» можна зрозуміти двояко. Що саме?
hockey-order-ambiguous = Це може бути і напрямок із відстанню, і точка. Пишіть `сх 2`, якщо треба 2 на схід, або `на e2`, якщо це точка.
hockey-order-unknown-word = Я не знаю слова «{ $word }». Накази мають такий вигляд: `4 пд-сх 2`, `5 пас пн-сх`, `3 кидок сх` або `стоп усі`.
hockey-order-unclear = Наказ — це фігура, дія та напрямок: `4 пд-сх 2`, `5 пас пн-сх` або `3 кидок сх`. Між наказами ставте `;`.
hockey-order-lone-bracket = Там є дужка без пари. Закрийте її або приберіть.
hockey-order-negative = Число не може бути від’ємним. Щоб рушити в інший бік, назвіть цей напрямок, як-от `5 s 1`.
hockey-order-no-such-point = Точки { $word } немає: ряди позначено латинськими літерами від a до m, а стовпці — числами від 1 до 25.
hockey-order-no-such-figure = Польові гравці мають номери від 1 до 5, а воротар — `г` (голкіпер).
hockey-order-needs-distance = Додайте відстань, наприклад `4 пд-сх 2`.
hockey-order-needs-target = Додайте, куди або кому, наприклад `4 пд-сх 2`, `пас 3` або `кидок сх`.
hockey-order-no-faceoff = Зараз немає вкидання, тож розставлятися не треба.
hockey-order-place = Зараз вкидання. Напишіть `баланс`, `атака` чи `захист` або `розстановка` і точку для кожної фігури, від №1 до воротаря.
hockey-order-not-in-line = { $figure } і точка { $to } не на одній прямій чи діагоналі.
hockey-order-screened = Першим на цій лінії стоїть { $figure }. Пасуйте в цьому напрямку й накажіть йому `пропустити`.
hockey-order-benched = { $figure } на лаві штрафників.
hockey-order-not-yours = { $figure } — не ваша фігура.
hockey-order-no-move-left = { $figure } у цьому ході вже не діє.
hockey-order-nobody-left = У цьому ході вже жодна ваша фігура не може це виконати.
hockey-order-moved = { $figure } або його ціль уже стоїть не там, де передбачав наказ.
hockey-order-to = до { $to }
hockey-order-stays = лишається на { $at }
hockey-order-hold-all = решта ваших фігур стоїть

## The words of typed orders. Autocomplete writes the first.
## "в" and "з" are Russian's east and west, so they are no prepositions here; "в" cannot be the goalie either.

hockey-word-skate = їхати, їде, їдь, їдьте, рух, іти, йти, іде, йде, іди, йди, ривок
hockey-word-poke = вибити, вибиває, вибий, вибивання, відбір
hockey-word-check = силовий, штовхнути, штовхає, штовхни, поштовх
hockey-word-foul = фол, фолити, фолить, збити, збиває, збий
hockey-word-pass = пас, пасувати, пасує, пасуй, передача
hockey-word-shoot = кидок, кинути, кидати, кидає, кидай, кинь, удар, бити, бий, викинути, викидає, викинь
hockey-word-hold = стоп, стояти, стоїть, стоять, стій, стійте, чекати, чекає, чекай
hockey-word-keep = лишити, лишає, лиши, залишити, залишає, залиш, тримати, тримає, тримай
hockey-word-take = прийняти, приймає, прийми, взяти, узяти, бере, бери, перехопити, перехоплює, перехопи, перехоплення
hockey-word-let = пропустити, пропускає, пропусти, пропуск
hockey-word-freeze = накрити, накриває, накрий, зафіксувати, фіксує, притиснути
hockey-word-serve = штраф, лава, лаву, відбути, відбуває
hockey-word-n = пн, північ, північний, вгору, угору, догори
hockey-word-ne = пнсх, північнийсхід
hockey-word-e = сх, схід, праворуч, вправо, управо, направо
hockey-word-se = пдсх, південнийсхід
hockey-word-s = пд, південь, південний, вниз, униз, донизу
hockey-word-sw = пдзх, південнийзахід
hockey-word-w = зх, захід, ліворуч, вліво, уліво, наліво
hockey-word-nw = пнзх, північнийзахід
hockey-word-red = червоний, червоного, червоному, червоні
hockey-word-blue = синій, синього, синьому, сині
hockey-word-balanced = баланс, збалансована
hockey-word-attacking = атака, атакувальна, атакуюча, напад
hockey-word-defensive = захист, захисна, оборона, оборонна
hockey-word-goalie = воротар, воротаря, воротарю, воротареві, голкіпер, голкіпера, голкіперу, кіпер, г, вр
hockey-word-all = усі, всі, усім, всім, решта, решті, інші
hockey-word-to = на, до, у
hockey-word-place = розстановка, розставити, розставлення, схема
hockey-word-cancel = скасувати, скасуй, відміна
hockey-word-filler = шайба, шайбу, її, собі, і, й, та, потім, далі, номер, проти, прийом, точку, точки, точок, крок, кроки, кроків
