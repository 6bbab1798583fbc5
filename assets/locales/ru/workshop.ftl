# The workshop: a server's own sets for Alpha Capella. Keys and words of a set file stay in English.

workshop-template = Отредактируйте этот файл, чтобы создать своё поле и карты для «Альфа Капеллы». Комментарии объясняют каждый ключ. Потом сыграйте командой `/workshop try`. Модератор может сохранить набор для сервера командой `/workshop add`, которая также скажет, честный ли он.
workshop-file-alt = Набор в виде файла TOML.
workshop-mistakes = Этот файл пока не является правильным набором, поэтому ничего не сохранено и не начато. Исправьте это и отправьте снова:
workshop-more-mistakes = …и ещё { $count }.
workshop-outline = клеток: { $cells } · карт: { $cards } · раундов: { $rounds }
workshop-how-to-play = Чтобы сыграть, выберите **{ $name }** как набор в `/capella new` или `/tournament new`.
workshop-crowded = Эти клетки так близко, что корабль на одной заслоняет другую: { $pairs }. Раздвиньте их, изменив x и y.
workshop-measuring = Проверяю, честный ли набор. Отчёт появится здесь, обычно за полминуты.
workshop-no-sets = На этом сервере ещё нет наборов. `/workshop template` даёт файл, с которого можно начать.
workshop-replaced = Он заменил прежний набор **{ $name }**, файл которого приложен здесь. У уже открытых матчей и турниров есть своя копия.
workshop-removed = Набор **{ $name }** удалён. У уже открытых матчей и турниров есть своя копия. Вот его файл, если захотите добавить снова.
workshop-now-rated = Теперь новые матчи с набором **{ $name }** рейтинговые.
workshop-now-unrated = Теперь новые матчи с набором **{ $name }** не рейтинговые.
workshop-trial-opened = Ваш матч против компьютера начался в личных сообщениях.

## Mistakes. Each reads "line 12, cell b2: it is listed twice."

mistake-line = строка { $line }
mistake-in-file = файл
mistake-in-cell = клетка { $cell }
mistake-in-line = между { $one } и { $other }
mistake-in-card = карта { $id }
mistake-in-entry = запись { $number } в { $list }
flaw-syntax = это не TOML ({ $complaint }). Поищите пропущенную запятую, кавычку или скобку здесь или строкой выше.
flaw-not-utf8 = название не удаётся прочитать. Сохраните файл в кодировке UTF-8.
flaw-empty = нет ни поля, ни карт.
flaw-unknown-key = здесь нет ключа «{ $written }». Есть такие: { $known }.
flaw-missing-key = не хватает ключа { $key }.
flaw-key-twice = ключ { $key } задан дважды.
flaw-not-a-number = { $key } должно быть целым числом.
flaw-not-text = { $key } должно быть текстом в кавычках.
flaw-not-a-list = здесь должен быть список в квадратных скобках.
flaw-not-a-table = здесь должны быть ключи со значениями в фигурных скобках.
flaw-not-a-pair = линия — это две клетки, например ["a1", "b2"].
flaw-not-a-cell = «{ $written }» — не название клетки. Названия бывают от a1 до z9.
flaw-not-an-id = «{ $written }» не годится как id. Это должно быть от 1 до 16 латинских букв, а name может быть в любом алфавите.
flaw-unknown-word = вместо «{ $written }» должно быть одно из: { $known }.
flaw-out-of-range = { $key } равно { $value }, а должно быть от { $least } до { $most }.
flaw-name-length = название должно содержать от 1 до { $most } символов.
flaw-twice = она указана дважды.
flaw-cell-count = на поле должно быть от { $least } до { $most } клеток, а здесь их { $count }.
flaw-no-such-cell = { $cell } нет среди клеток.
flaw-loop = линия не может соединять клетку с самой собой.
flaw-red-to-blue = линия не может соединять красную территорию с синей. Поставьте между ними нейтральную клетку.
flaw-abroad = { $side ->
    [red] { $cell } должна быть на красной территории.
   *[blue] { $cell } должна быть на синей территории.
}
flaw-shared-start = с { $cell } стартует ещё один корабль.
flaw-too-many-neighbours = соседей у неё { $count }, а можно не больше { $most }.
flaw-too-few-neighbours = ей нужны линии хотя бы к двум клеткам, которые не являются базами, иначе корабль может там застрять.
flaw-cut-off = от { $cell } нет пути к { $others }.
flaw-card-count = в колоде должно быть от { $least } до { $most } карт, а здесь их { $count }.
flaw-half-a-trigger = trigger и lower идут вместе: задайте оба или ни одного.
flaw-odd-maneuver = у манёвра value = 1 и нет trigger.

## The balance report. `$lead` is a `balance-favours`.

balance-title = Честный ли набор?
balance-even = Стороны равны.
balance-unsure = Сыграно слишком мало матчей, чтобы сказать, равны ли стороны.
balance-favours = { $side ->
    [red] Красные набирают { $percent }%
   *[blue] Синие набирают { $percent }%
}
balance-deeper-flag = { $lead }: их флаг на { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
} дальше от вражеской территории.
balance-head-start = { $lead }: они стартуют на { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
} ближе к вражескому флагу.
balance-narrower-base = { $lead }: к их базе ведёт меньше линий, и её легче охранять.
balance-no-cause = { $lead }, хотя их пути к флагу и обратно не короче. Посмотрите, где идут бои.
balance-first-gains = Кто ходит первым, набирает { $percent }%, так что жребий многое решает.
balance-second-gains = Кто ходит вторым, набирает { $percent }%, так что жребий многое решает.
balance-too-few-rounds = На победу не хватает времени: раундов на путь к флагу и обратно нужно { $needed }. Увеличьте лимит раундов.
balance-drawish = { $percent }% матчей заканчиваются вничью: попробуйте больше раундов или больше путей к базам.
balance-few-battles = Корабли редко встречаются, поэтому карты почти ничего не решают.
balance-many-ties = { $percent }% боёв заканчиваются вничью: числа на картах слишком похожи.
balance-bottleneck = { $percent }% боёв происходит на { $cell }.
balance-unwanted = Почти никогда не стоит играть: { $cards }.
balance-sides = Ожидаемый результат: красные { $red }, синие { $blue }
balance-first = Кто ходит первым: { $score }
balance-draws = Ничьи: { $percent }%
balance-length = Ходов в типичном матче: { $turns }; боёв: { $battles }
balance-cards = Играют, когда карта на руке: { $cards }
balance-solved = Решено точно: результаты соответствуют идеальной игре, ничья даёт половину. Остальное посчитано в матчах, которых сыграно { $matches }.
balance-sampled = Оценено по выборке: поле слишком велико для точного решения, поэтому компьютер играл сам с собой; матчей: { $matches }. Ничья даёт половину, в скобках — 95% интервалы. У более сильных игроков может выйти иначе.
decimal-mark = ,

## The comments of the template

template-name = Мой первый набор
template-intro =
    Набор для «Альфа Капеллы»: своё поле, свои карты или и то и другое. Сохраняйте в UTF-8.
    Уберите всё поле, чтобы играть на «Классике», или уберите cards, чтобы играть обычными картами.
    Название (name) — до 32 символов в любом алфавите.
template-rounds = После стольких раундов (от 1 до 250) наступает ничья. За раунд каждый корабль ходит один раз.
template-cells =
    От 7 до 40 клеток с названиями от a1 до z9. Территория: red (красная), blue (синяя) или neutral (нейтральная).
    x растёт вправо, а y — вниз, от 0 до 100. Они нужны только для рисунка: оставляйте между клетками около 14.
template-lines =
    Корабли движутся по линиям в обе стороны. Каждая клетка должна быть достижима, а red нельзя соединять с blue.
    У клетки не больше 8 соседей, и хотя бы 2 из них — не базы.
template-bases = Где стоят флаги (bases) и откуда стартуют четыре корабля (starts), каждый на своей территории.
template-cards =
    От 1 до 24 карт. В бою каждая сторона тянет три и играет одну; побеждает большее число.
    id: до 16 латинских букв. name: до 24 символов в любом алфавите.
    kind: attack (атака), defence (защита) или maneuver (манёвр). У манёвра всегда value = 1 и нет trigger.
    value: число карты, от -20 до 20. Против карты вида trigger вместо него действует lower, которое может быть и больше.
    weight: как часто карта выпадает, от 1 до 100.
