# Team Hockey. A figure's name is always in the nominative, so a second figure gets a clause of its own.
# A `$dir` includes its preposition: "на північ".

## Names

hockey-skater = { $side ->
    [red] Червоний { $number }
   *[blue] Синій { $number }
}
hockey-goalie = { $side ->
    [red] Воротар червоних
   *[blue] Воротар синіх
}
hockey-own-skater = №{ $number }
hockey-own-goalie = Воротар
hockey-direction = { $dir ->
    [n] на північ
    [ne] на північний схід
    [e] на схід
    [se] на південний схід
    [s] на південь
    [sw] на південний захід
    [w] на захід
   *[nw] на північний захід
}

## The match

hockey-length-goals = { $goals ->
    [1] до першого гола
    [one] до { $goals } гола
    [few] до { $goals } голів
   *[many] до { $goals } голів
}
hockey-length-clock = три періоди на час
hockey-length-turns = { $turns ->
    [one] три періоди по { $turns } ходу
    [few] три періоди по { $turns } ходи
   *[many] три періоди по { $turns } ходів
}
hockey-rule-set = { $set ->
    [original] оригінальні правила
   *[league] правила Ліги
}
hockey-score = Червоні { $red }:{ $blue } Сині
hockey-score-in-period = Червоні { $red }:{ $blue } Сині, період { $period } з { $periods }
hockey-over = Матч завершено.

## Questions

hockey-ask-place = { $side ->
    [red] Вкидання на { $dot }: оберіть розстановку червоних.
   *[blue] Вкидання на { $dot }: оберіть розстановку синіх.
}
hockey-ask-toss = Долю вкидання вирішує монета.
hockey-ask-first-turn = { $side ->
    [red] { $question } Червоні атакують ворота праворуч. Щоб їхати, натисніть стрілку, а потім відстань. ✋ — стояти.
   *[blue] { $question } Сині атакують ворота ліворуч. Щоб їхати, натисніть стрілку, а потім відстань. ✋ — стояти.
}
hockey-ask-move = Ходить { $figure }.
hockey-ask-opening = { $figure } із шайбою: їдьте або пасуйте. У перший хід після вкидання кидати не можна.
hockey-ask-carrier = { $figure } із шайбою: їдьте, пасуйте або кидайте.
hockey-ask-pickup = { $figure } підбирає шайбу: віддати пас чи лишити собі?
hockey-ask-intercept = { $figure } може перехопити пас: забрати шайбу чи пропустити?
hockey-ask-receive = { $figure } на лінії пасу: прийняти чи пропустити?
hockey-ask-caught = { $figure } із шайбою: накрийте її (буде вкидання), віддайте пас або викиньте.
hockey-ask-serve = { $figure } порушує правила: хто з польових відбуде штраф?

## An action, as advice or as a line of a plan

hockey-do-formation = { $formation ->
    [attacking] Обрати атакувальну розстановку
    [defensive] Обрати захисну розстановку
   *[balanced] Обрати збалансовану розстановку
}
hockey-do-place = Стати на { $points }
hockey-do-hold = { $figure } стоїть
hockey-do-skate = { $figure } їде { $dir } на { $distance }, до { $to }
hockey-do-poke = { $figure } вибиває шайбу
hockey-do-skate-and-poke = { $figure } їде { $dir } на { $distance }, до { $to }, і вибиває шайбу
hockey-do-check = { $figure } проводить силовий прийом на { $at }, де стоїть { $opponent }
hockey-do-foul = { $figure } фолить на { $at }, де стоїть { $opponent }
hockey-do-pass = { $figure } пасує { $dir }, де чекає { $receiver }
hockey-do-shoot = { $figure } кидає { $dir }
hockey-do-keep = { $figure } лишає шайбу собі
hockey-do-take = { $figure } забирає пас
hockey-do-let = { $figure } пропускає пас
hockey-do-freeze = { $figure } накриває шайбу
hockey-do-serve = { $figure } відбуває штраф за воротаря

## Commentary

hockey-event-placed = { $side ->
    [red] Червоні стають на вкидання.
   *[blue] Сині стають на вкидання.
}
hockey-event-tossed = { $figure } виграє вкидання.
hockey-event-awarded = { $figure } отримує шайбу.
hockey-event-carried = { $figure } веде шайбу до { $to }.
hockey-event-received = { $passer } пасує, { $figure } приймає.
hockey-event-picked-up = { $figure } підбирає шайбу.
hockey-event-checked = { $figure } проводить силовий прийом, і { $opponent } відлітає на { $to }.
hockey-event-fouled = { $figure } збиває суперника, { $opponent } на льоду: фол!
hockey-event-benched = { $figure } сідає на лаву штрафників на три ходи.
hockey-event-returned = { $figure } повертається з лави штрафників на { $at }.
hockey-event-goal = { $figure } забиває! Червоні { $red }:{ $blue } Сині.
hockey-event-own-goal = { $figure } забиває у власні ворота! Червоні { $red }:{ $blue } Сині.
hockey-event-frozen = { $figure } накриває шайбу.
hockey-event-icing = { $side ->
    [red] Проброс у червоних.
   *[blue] Проброс у синіх.
}
hockey-event-ten-turns = { $side ->
    [red] Десять ходів без кидка у ворота: червоні втрачають шайбу.
   *[blue] Десять ходів без кидка у ворота: сині втрачають шайбу.
}
hockey-event-period-over = Період { $period } завершено.
hockey-event-quiet = { $side ->
    [red] { $skated ->
        [0] Червоні стоять на місці.
        [one] Червоні пересувають { $skated } фігуру.
        [few] Червоні пересувають { $skated } фігури.
       *[many] Червоні пересувають { $skated } фігур.
    }
   *[blue] { $skated ->
        [0] Сині стоять на місці.
        [one] Сині пересувають { $skated } фігуру.
        [few] Сині пересувають { $skated } фігури.
       *[many] Сині пересувають { $skated } фігур.
    }
}

## The puck's flight: a `hockey-sent` clause, then a `hockey-fate` one

hockey-event-flight = { $cause }; { $fate }.
hockey-event-fate = Пас іде далі, і { $fate }.
hockey-sent-pass = { $figure } пасує
hockey-sent-through = { $figure } пропускає пас
hockey-sent-shot = { $figure } кидає
hockey-sent-clearance = { $figure } викидає шайбу
hockey-sent-poke = { $figure } вибиває шайбу, яку вів { $carrier }
hockey-sent-slide = Шайбу ніхто не підібрав, тож ковзання триває
hockey-fate-rests = шайба доходить до { $at }
hockey-fate-deflected = воротар відбиває шайбу на { $at }
hockey-fate-caught = { $figure } ловить шайбу
hockey-fate-intercepted = { $figure } перехоплює шайбу
hockey-fate-goal = з { $from } шайба влітає у ворота { $side ->
    [red] червоних
   *[blue] синіх
} { $way ->
    [boards] від борту
    [post] від штанги
    [goalie] від воротаря
   *[straight] по прямій
}
hockey-fate-crease = шайба у воротах, але гол не зараховано: { $figure } стоїть у площі воріт, прямокутнику перед ними
hockey-fate-passed-in = шайба у воротах, але пасом забити не можна

## Refusals

hockey-refused-in-faceoff = Гру зупинено для вкидання: спершу команди розставляються.
hockey-refused-in-play = Зараз про це нікого не питають. Фігура може їхати або стояти, а з шайбою — ще й пасувати чи кидати.
hockey-refused-in-pickup = { $figure } щойно підібрав шайбу і спершу має віддати пас або лишити її собі.
hockey-refused-in-touch = { $figure } спершу має забрати пас або пропустити його.
hockey-refused-in-caught = { $figure } із шайбою і спершу має накрити її, віддати пас або викинути.
hockey-refused-in-serve = Спершу треба назвати польового, який відбуде штраф за воротаря.
hockey-refused-no-clock = У цьому матчі періоди не на час, тож сирени немає.
hockey-refused-other-side-places = { $side ->
    [red] Зараз розставляються червоні.
   *[blue] Зараз розставляються сині.
}
hockey-refused-point-count = Точок має бути { $count }: по одній для кожного польового, крім оштрафованих, починаючи з №1, і остання — для воротаря.
hockey-refused-no-centre = Один польовий має стати на вкидання, на { $at }.
hockey-refused-awarded = { $side ->
    [red] Це вкидання присуджено червоним.
   *[blue] Це вкидання присуджено синім.
}
hockey-refused-no-distance = Проїхати треба хоча б одну точку. Щоб лишитися на місці, є «стояти».
hockey-refused-too-fast = { $speed ->
    [0] { $figure } стоїть на місці, тож у цьому ході проїде щонайбільше { $limit }.
   *[other] { $figure } має швидкість { $speed }, тож у цьому ході проїде щонайбільше { $limit }.
}
hockey-refused-boards = { $room ->
    [0] { $figure } із цього боку вже стоїть біля борту.
    [one] { $figure } вріжеться в борт через { $room } точку.
    [few] { $figure } вріжеться в борт через { $room } точки.
   *[many] { $figure } вріжеться в борт через { $room } точок.
}
hockey-refused-into-goal = { $figure } не може заїхати у ворота.
hockey-refused-goalie-out = Воротар не виїжджає за вісім стовпців біля своїх воріт.
hockey-refused-blocked = { $figure } не проїде: на { $at } стоїть { $other }.
hockey-refused-no-puck = { $figure } не володіє шайбою.
hockey-refused-no-receiver = { $figure } не має партнера в межах 9 точок { $dir }.
hockey-refused-opening-shot = У перший хід після вкидання кидати не можна.
hockey-refused-shot-after-skating = { $figure } у цьому ході вже їхав, тож може пасувати, але не кидати.
hockey-refused-nobody-to-poke = Шайба не в суперника, тож вибивати її ні в кого.
hockey-refused-poke-out-of-reach = Щоб вибити шайбу, { $figure } має зупинитися поруч із точкою, де стоїть { $other }.
hockey-refused-no-opponent = Силовий прийом чи фол закінчується на точці суперника, а на { $at } його немає.
hockey-refused-no-room = { $other } не має позаду вільної точки, куди його можна відштовхнути.
hockey-refused-foul-far = { $other } не в тій зоні, де шайба, тож фолити проти нього не можна.
hockey-refused-foul-no-puck = { $other } без шайби, а за правилами цього матчу фолити можна лише проти того, хто її веде.
hockey-refused-bench-full = { $side ->
    [red] У червоних уже двоє на лаві штрафників, тож фолити їм не можна.
   *[blue] У синіх уже двоє на лаві штрафників, тож фолити їм не можна.
}
hockey-refused-cannot-serve = { $figure } не може відбути цей штраф: назвіть свого польового, який зараз на льоду.
hockey-misplaced-in-goal = { $figure } не може стати на { $at }: це ворота.
hockey-misplaced-wrong-side = { $figure } має стояти з вашого боку від точки вкидання, а { $at } — ні.
hockey-misplaced-in-circle = { $figure } має стояти поза колом, а { $at } — у колі.
hockey-misplaced-near-dot = { $figure } має стояти щонайменше за 5 кроків від точки вкидання, а { $at } ближче.
hockey-misplaced-past-centre = { $figure } не може стати за стовпцем 13, а { $at } саме там.
hockey-misplaced-taken = { $figure } не може стати на { $at }: там уже партнер.

## The position in words

hockey-view-title = Хокейний майданчик. { $standing }.
hockey-view-rink = Ряди — від a (північ) до m, стовпці — від 1 (захід) до 25. Ворота червоних — від e1 до i1, синіх — від e25 до i25.
hockey-view-team = { $side ->
    [red] Червоні: { $figures }.
   *[blue] Сині: { $figures }.
}
hockey-view-skater = { $speed ->
    [0] { $number } на { $at }
   *[other] { $number } на { $at } (швидкість { $speed })
}
hockey-view-goalie = { $speed ->
    [0] воротар на { $at }
   *[other] воротар на { $at } (швидкість { $speed })
}
hockey-view-benched = { $turns ->
    [0] { $figure } повернеться наступного ходу.
    [one] { $figure } пропускає ще { $turns } хід.
    [few] { $figure } пропускає ще { $turns } ходи.
   *[many] { $figure } пропускає ще { $turns } ходів.
}
hockey-view-carried = { $figure } із шайбою на { $at }.
hockey-view-loose = Нічийна шайба на { $at }.
hockey-view-sliding = { $side ->
    [red] Нічийна шайба на { $at }; на початку наступного ходу червоних вона ковзне до { $to }.
   *[blue] Нічийна шайба на { $at }; на початку наступного ходу синіх вона ковзне до { $to }.
}
hockey-view-possession = Ходів без кидка у ворота: { $turns } з { $limit }.
hockey-view-reach = { $figure } може проїхати до { $reach } точок.
hockey-view-passes = Паси: { $passes }.
hockey-view-pass = { $dir } — { $figure }
hockey-danger-goal = { $means ->
    [poke] Наступного ходу { $figure } може забити, вибивши шайбу з { $from } у ворота.
    [pass] Наступного ходу { $figure } може забити пасом з { $from }.
    [slide] Наступного ходу шайба ковзне з { $from } у ворота.
   *[shot] Наступного ходу { $figure } може забити кидком з { $from }.
}
hockey-danger-route = { $goal } Шлях шайби: { $route }.
hockey-danger-poke = Наступного ходу шайбу можуть вибити: { $takers }.
hockey-danger-pick-up = Наступного ходу суперники можуть підібрати шайбу: { $takers }.
hockey-danger-taker = { $figure } з { $at }

## The rules on one screen

hockey-how-to-play =
    { "" }**Закиньте шайбу у ворота суперників.** Червоні атакують праворуч, сині — ліворуч.
    - За хід команди кожна фігура діє один раз: спершу та, що з шайбою, далі від 5 до 1, потім воротар.
    - **Їдьте** по прямій, щонайбільше на 2 точки далі, ніж минулого ходу (до 8). Натисніть стрілку, тоді відстань.
    - **Пасуйте** партнерові по прямій чи діагоналі. Суперники на цій лінії можуть перехопити пас.
    - **Кидайте** замість руху: шайба летить на 9 точок, повз польових і з відскоком від бортів. Хто прийняв пас і ще не ходив, може кинути одразу.
    - Воротар ловить те, що летить просто в нього, і відбиває те, що пролітає поруч.
    - Під’їдьте до нічийної шайби, щоб **підібрати** її, або до суперника з шайбою, щоб **вибити**. Так теж можна забити.
    - Не стійте в чужій площі воріт і кидайте впродовж десяти ходів.
    { $rules }
    - ⏭️ лишає стояти всіх, хто ходить перед названою фігурою. На дошці »2 — швидкість, бліді смуги — куди може полетіти шайба, а фіолетове — загроза.
    Увесь хід одразу: `/хокей хід 5 пас пн-сх; 3 кидок сх; стоп усі`
hockey-rule-passes-score = Пас, якого ніхто не прийняв, може стати голом, як і кидок.
hockey-rule-no-pass-goals = Пасом забити не можна.
hockey-rule-fouls = { $fouls ->
    [any] Фолити можна проти будь-якого суперника.
    [zone] Фолити можна лише проти суперника в зоні, де шайба.
   *[carrier] Фолити можна лише проти того, хто веде шайбу.
}
hockey-rule-opening-shots = Хто виграв вкидання, може кидати одразу.
hockey-rule-no-opening-shots = У перший хід після вкидання кидати не можна.
