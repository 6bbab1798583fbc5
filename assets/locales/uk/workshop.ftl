# The workshop: a server's own sets for Alpha Capella. Keys and words of a set file stay in English.

workshop-template = Відредагуйте цей файл, щоб створити власну мапу й карти для «Альфа Капелли». Коментарі пояснюють кожен ключ. Потім зіграйте командою `/workshop try`. Модератор може зберегти набір для сервера командою `/workshop add`, яка також скаже, чи він чесний.
workshop-file-alt = Набір у вигляді файлу TOML.
workshop-mistakes = Цей файл ще не є правильним набором, тож нічого не збережено й не розпочато. Виправте це й надішліть знову:
workshop-more-mistakes = …і ще { $count }.
workshop-outline = клітинок: { $cells } · карт: { $cards } · раундів: { $rounds }
workshop-how-to-play = Щоб зіграти, оберіть **{ $name }** як набір у `/capella new` або `/tournament new`.
workshop-crowded = Ці клітинки так близько, що корабель на одній затуляє іншу: { $pairs }. Розсуньте їх, змінивши x та y.
workshop-measuring = Перевіряю, чи набір чесний. Звіт з’явиться тут, зазвичай за пів хвилини.
workshop-no-sets = На цьому сервері ще немає наборів. `/workshop template` дає файл, з якого можна почати.
workshop-replaced = Він замінив попередній набір **{ $name }**, файл якого додано тут. Уже відкриті матчі й турніри мають власну копію.
workshop-removed = Набір **{ $name }** вилучено. Уже відкриті матчі й турніри мають власну копію. Ось його файл, якщо захочете додати знову.
workshop-now-rated = Відтепер нові матчі з набором **{ $name }** рейтингові.
workshop-now-unrated = Відтепер нові матчі з набором **{ $name }** не рейтингові.
workshop-trial-opened = Ваш матч проти комп’ютера почався в особистих повідомленнях.

## Mistakes. Each reads "line 12, cell b2: it is listed twice."

mistake-line = рядок { $line }
mistake-in-file = файл
mistake-in-cell = клітинка { $cell }
mistake-in-line = між { $one } і { $other }
mistake-in-card = карта { $id }
mistake-in-entry = запис { $number } у { $list }
flaw-syntax = це не TOML ({ $complaint }). Пошукайте пропущену кому, лапки чи дужку тут або рядком вище.
flaw-not-utf8 = назву не вдається прочитати. Збережіть файл у кодуванні UTF-8.
flaw-empty = немає ні мапи, ні карт.
flaw-unknown-key = тут немає ключа «{ $written }». Є такі: { $known }.
flaw-missing-key = бракує ключа { $key }.
flaw-key-twice = ключ { $key } задано двічі.
flaw-not-a-number = { $key } має бути цілим числом.
flaw-not-text = { $key } має бути текстом у лапках.
flaw-not-a-list = тут має бути список у квадратних дужках.
flaw-not-a-table = тут мають бути ключі зі значеннями у фігурних дужках.
flaw-not-a-pair = лінія — це дві клітинки, наприклад ["a1", "b2"].
flaw-not-a-cell = «{ $written }» — не назва клітинки. Назви бувають від a1 до z9.
flaw-not-an-id = «{ $written }» не годиться як id. Це має бути від 1 до 16 латинських літер, а name може бути будь-якою абеткою.
flaw-unknown-word = замість «{ $written }» має бути одне з: { $known }.
flaw-out-of-range = { $key } дорівнює { $value }, а має бути від { $least } до { $most }.
flaw-name-length = назва має містити від 1 до { $most } символів.
flaw-twice = її вказано двічі.
flaw-cell-count = на мапі має бути від { $least } до { $most } клітинок, а тут їх { $count }.
flaw-no-such-cell = { $cell } немає серед клітинок.
flaw-loop = лінія не може з’єднувати клітинку із собою.
flaw-red-to-blue = лінія не може з’єднувати червону територію із синьою. Поставте між ними нейтральну клітинку.
flaw-abroad = { $side ->
    [red] { $cell } має бути на червоній території.
   *[blue] { $cell } має бути на синій території.
}
flaw-shared-start = з { $cell } стартує ще один корабель.
flaw-too-many-neighbours = сусідів у неї { $count }, а можна щонайбільше { $most }.
flaw-too-few-neighbours = їй потрібні лінії щонайменше до двох клітинок, які не є базами, інакше корабель може там застрягти.
flaw-cut-off = від { $cell } немає шляху до { $others }.
flaw-card-count = у колоді має бути від { $least } до { $most } карт, а тут їх { $count }.
flaw-half-a-trigger = trigger і lower ідуть разом: задайте обидва або жодного.
flaw-odd-maneuver = маневр має value = 1 і не має trigger.

## The balance report. `$lead` is a `balance-favours`.

balance-title = Чи набір чесний?
balance-even = Сторони рівні.
balance-unsure = Зіграно замало матчів, щоб сказати, чи сторони рівні.
balance-favours = { $side ->
    [red] Червоні набирають { $percent }%
   *[blue] Сині набирають { $percent }%
}
balance-deeper-flag = { $lead }: їхній прапор на { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
} далі від ворожої території.
balance-head-start = { $lead }: вони стартують на { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
} ближче до ворожого прапора.
balance-narrower-base = { $lead }: до їхньої бази веде менше ліній, і її легше стерегти.
balance-no-cause = { $lead }, хоча їхні шляхи до прапора й назад не коротші. Погляньте, де відбуваються бої.
balance-first-gains = Хто ходить першим, набирає { $percent }%, тож жереб багато вирішує.
balance-second-gains = Хто ходить другим, набирає { $percent }%, тож жереб багато вирішує.
balance-too-few-rounds = На перемогу бракує часу: раундів на шлях до прапора й назад потрібно { $needed }. Збільште ліміт раундів.
balance-drawish = { $percent }% матчів завершуються внічию: спробуйте більше раундів або більше шляхів до баз.
balance-few-battles = Кораблі рідко зустрічаються, тож карти майже нічого не вирішують.
balance-many-ties = { $percent }% боїв завершуються внічию: числа на картах надто схожі.
balance-bottleneck = { $percent }% боїв відбувається на { $cell }.
balance-unwanted = Майже ніколи не варто грати: { $cards }.
balance-sides = Очікуваний результат: червоні { $red }, сині { $blue }
balance-first = Хто ходить першим: { $score }
balance-draws = Нічиї: { $percent }%
balance-length = Ходів у типовому матчі: { $turns }; боїв: { $battles }
balance-cards = Грають, коли карта на руці: { $cards }
balance-solved = Розв’язано точно: результати відповідають ідеальній грі, нічия дає половину. Решту пораховано в матчах, яких зіграно { $matches }.
balance-sampled = Оцінено за вибіркою: мапа завелика для точного розв’язку, тож комп’ютер грав сам із собою; матчів: { $matches }. Нічия дає половину, у дужках — 95% інтервали. У сильніших гравців може вийти інакше.
decimal-mark = ,

## The comments of the template

template-name = Мій перший набір
template-intro =
    Набір для «Альфа Капелли»: власна мапа, власні карти або те й інше. Зберігайте в UTF-8.
    Приберіть усю мапу, щоб грати на «Класиці», або приберіть cards, щоб грати звичайними картами.
    Назва (name) — до 32 символів будь-якою абеткою.
template-rounds = Після стількох раундів (від 1 до 250) настає нічия. За раунд кожен корабель ходить раз.
template-cells =
    Від 7 до 40 клітинок із назвами від a1 до z9. Територія: red (червона), blue (синя) або neutral (нейтральна).
    x росте праворуч, а y — донизу, від 0 до 100. Вони потрібні лише для малюнка: лишайте між клітинками близько 14.
template-lines =
    Кораблі рухаються лініями в обидва боки. Кожна клітинка має бути досяжною, а red не можна з’єднувати з blue.
    У клітинки щонайбільше 8 сусідів, і щонайменше 2 з них — не бази.
template-bases = Де стоять прапори (bases) і звідки стартують чотири кораблі (starts), кожен на своїй території.
template-cards =
    Від 1 до 24 карт. У бою кожна сторона тягне три й грає одну; перемагає більше число.
    id: до 16 латинських літер. name: до 24 символів будь-якою абеткою.
    kind: attack (атака), defence (захист) або maneuver (маневр). Маневр завжди має value = 1 і не має trigger.
    value: число карти, від -20 до 20. Проти карти виду trigger замість нього діє lower, яке може бути й більшим.
    weight: як часто карта випадає, від 1 до 100.
