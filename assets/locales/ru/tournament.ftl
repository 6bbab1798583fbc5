# Tournaments. A `$when` reads as "через 2 минуты". In a pairing, the winner is named first.

tournament-title = { $game } · турнир { $id }
tournament-format = { $format ->
    [knockout] на выбывание
    [swiss] швейцарская система
   *[round-robin] круговой
}
tournament-label = №{ $id } { $game }, { $format }

## Buttons

tournament-button-join = Записаться
tournament-button-withdraw = Сняться
tournament-button-rules = Регламент
tournament-button-fixtures = Расписание
tournament-button-find-me = Все страницы
tournament-button-more-entrants = Другие участники

## The card: first the sign-up, then the bracket or the table

tournament-entrants = **Участники ({ $count } из { $most } возможных):** { $names }
tournament-sign-up = Чтобы участвовать, нажмите **Записаться**. Турнир запускает { $host } или модератор; если ничего не произойдёт, запись закроется { $when }.
tournament-sign-up-timed = Чтобы участвовать, нажмите **Записаться**. Турнир начнётся { $when } или раньше, если его запустит { $host } либо модератор.
tournament-sign-up-clubs = Это турнир клубов: клуб записывает его капитан. `/клуб создать` основывает новый.
tournament-caution-overlap = Туры такие короткие, что следующий может начаться ещё до первого хода в матче.
tournament-caution-repeats = Если участников не прибавится, туров будет больше, чем соперников, и кто-то встретится дважды.
tournament-for-clubs = для клубов
tournament-rounds = туров: { $count }
tournament-round-time = { $time } на тур
tournament-seeded = посев по рейтингу
tournament-next-round = Тур { $round } из { $rounds } начинается { $date }.
tournament-round-of = Тур { $round } из { $rounds }
tournament-and-more = { $names } и ещё { $count }
tournament-more-matches = …и ещё { $count }. Ваши есть в **Расписании**.
tournament-playing = **Сейчас играют**
tournament-results = **Последние результаты**
tournament-out = Вне турнира: { $names }
tournament-champion = 🏆 **{ $name } выигрывает турнир!**
tournament-no-champion = **Турнир закончился без победителя.**
tournament-tie-break = У лидеров поровну очков, поэтому первое место определили дополнительные показатели.
tournament-corrected = Модератор исправил результат, поэтому это объявление заменяет прежние.
tournament-retracted = Модератор исправил результат, поэтому объявленный здесь итог больше не действует. Нынешний есть на карточке турнира.
tournament-cancelled = Этот турнир отменён.
tournament-expired = Запись закрылась, а турнир так и не начался.
tournament-match-running = { $names }, ваш матч в турнире { $id } начался в { $room }. Сделайте первый ход, пока не вышло ваше время, иначе это неявка.

## Pairings

tournament-pairing-live = { $first } — { $second }: матч { $id }
tournament-pairing-replay = { $first } — { $second }: матч { $id }, переигровка после ничьей
tournament-pairing-played = { $winner } побеждает, { $loser } проигрывает
tournament-pairing-no-show = { $winner } побеждает: { $loser } не приходит на матч
tournament-pairing-walkover = { $winner } побеждает: { $loser } выбывает
tournament-pairing-coin = { $winner } побеждает, { $loser } проигрывает: жребий после двух ничьих
tournament-pairing-ruling = { $winner } побеждает, { $loser } проигрывает: решение модератора
tournament-pairing-bye = { $winner } проходит дальше без игры
tournament-pairing-drawn = { $first } — { $second }: ничья
tournament-pairing-void = { $first } — { $second }: без результата

## Alt text

tournament-alt-bracket = Турнирная сетка, начиная с последнего раунда. { $rounds }
tournament-alt-round = { $round }: { $pairings }.
tournament-alt-table = Турнирная таблица. { $rows }.
tournament-alt-row = { $place }. { $name }, очков { $points }, побед { $won }, ничьих { $drawn }, поражений { $lost }
tournament-alt-goals = { $row }, шайбы { $scored }:{ $conceded }

## Private replies

tournament-rules-knockout =
    ### Регламент турнира на выбывание
    - Если участников не хватает на полную сетку, первые в посеве пропускают первый раунд.
    - Победитель матча проходит дальше. Ничью один раз переигрывают, поменявшись сторонами; после второй ничьей я бросаю монету.
    - После матча без результата дальше не проходит никто.
tournament-rules-league =
    ### Регламент кругового турнира
    - Каждый играет с каждым один раз. Победа даёт очко, ничья — пол-очка. Матч без результата очков не даёт.
    - При равенстве очков решают личные встречи,{ $goals } затем очки побеждённых соперников (за ничью — половина), затем посев.
    - Выбывшие из турнира стоят в таблице ниже всех остальных.
tournament-rules-swiss =
    ### Регламент швейцарской системы
    - В каждом туре вы играете с тем, у кого примерно столько же очков, и ни с кем дважды, пока этого можно избежать. Незаконченный матч при жеребьёвке считается ничьей.
    - Победа или свободный тур дают очко, ничья — пол-очка. Матч без результата очков не даёт.
    - При равенстве очков решают очки всех соперников,{ $goals } затем очки побеждённых (за ничью — половина), затем посев.
    - Выбывшие из турнира стоят в таблице ниже всех остальных.
tournament-rules-goals = затем разница шайб, затем заброшенные шайбы,
tournament-rules-lot =
    - Посев определяет жребий.
tournament-rules-rating =
    - Посев определяет рейтинг на момент старта. Рейтинг клуба — средний среди его игроков.
tournament-rules-calendar =
    - Каждый тур начинается в свой день, даже если прежние матчи ещё идут, и я вас упоминаю. Даты есть в **Расписании**.
tournament-rules-at-once =
    - Каждый матч начинается сам, как только это возможно, и я вас упоминаю.
tournament-rules-people =
    - Если ваше время выйдет до первого хода, а соперник на месте, это неявка и поражение. Выход из матча — тоже поражение.
tournament-rules-clubs =
    - Матч начинается, когда оба капитана готовы, или в своё время с теми, кто пришёл. Если за клуб не пришёл никто, это неявка и поражение.
tournament-rules-one-no-show =
    - После неявки участник выбывает из турнира.
tournament-rules-two-no-shows =
    - После двух неявок подряд вы выбываете из турнира.
tournament-rules-common =
    - Таймер есть всегда, подсказок нет. Кнопка **Сняться** выводит вас из всего турнира.
tournament-opened = Запись открыта.
tournament-ask-withdraw = Сняться с этого турнира? Вам засчитают поражение в текущем матче и во всех оставшихся, и вернуться будет нельзя.
tournament-ask-withdraw-club = Снять ваш клуб с этого турнира? Ему засчитают поражение в текущих матчах и во всех оставшихся, и вернуться будет нельзя.
tournament-export = Вот **{ $title }** в виде электронной таблицы. Время указано по UTC. Если Excel показывает один столбец, откройте файл через Данные → Из текста/CSV.
tournament-export-file = Турнир в формате CSV
tournament-withdrawn = Вы больше не участвуете в этом турнире.
denied-which-tournament = Открыто несколько турниров. Укажите нужный в `турнир:`.

## Refusals

tournament-refused-unknown = На этом сервере нет такого турнира. `/турнир создать` откроет новый.
tournament-refused-too-many-open = На сервере достигнут предел открытых турниров ({ $limit }). Попробуйте, когда какой-нибудь закончится.
tournament-refused-too-many-hosted = Вы уже открыли столько турниров, сколько можно одному участнику ({ $limit }). Дождитесь, пока какой-нибудь закончится, или отмените регистрацию: `/турнир отменить`.
tournament-refused-already-started = Этот турнир уже начался.
tournament-refused-not-started = Этот турнир ещё не начался.
tournament-refused-over = Этот турнир окончен.
tournament-refused-full = В этом турнире заняты все места: их { $limit }.
tournament-refused-already-entered = Вы уже записаны на этот турнир.
tournament-refused-removed = Модератор снял вас с этого турнира.
tournament-refused-not-entered = Вы не участвуете в этом турнире.
tournament-refused-not-an-entrant = Ни этот человек, ни его клуб не участвуют в этом турнире. Если клуба уже нет, укажите номер матча в `/модерация исправить`.
tournament-refused-not-host = Начать турнир может только его организатор или модератор.
tournament-refused-captains-only = Записать или снять клуб может только его капитан. `/клуб показать` назовёт вашего, а `/клуб создать` основывает клуб.
denied-rounds-need-swiss = `туров:` — только для швейцарской системы. В других форматах их определяет число участников.
denied-no-table = В турнире на выбывание нет таблицы. Уберите `таблица:`, чтобы получить результаты.
tournament-refused-too-few = Для турнира нужны хотя бы два участника.
tournament-refused-not-paired = Эти двое не попадали в одну пару в этом турнире.
tournament-refused-no-draws = В турнире на выбывание нужен победитель. Выберите его или назначьте переигровку.
tournament-refused-champion-is-out = Этот участник снялся или был исключён, поэтому не может выиграть финал.
denied-tournament-needs-clock = Турниру нужен таймер, чтобы никто не мог его затягивать. Укажите в `время-хода:` длительность, например `2 мин` или `1 день`.
denied-tournament-needs-channel = Открывайте турнир в канале, а не в ветке, чтобы у каждого его матча могла быть своя ветка.
denied-option-of-another-game = `поле:` и `набор:` — для «Альфа Капеллы»; `голы:`, `время-периода:`, `ходов-в-периоде:` и `правила:` — для «Командного хоккея».

## Moderation

tournament-ask-win = Записать, что { $winner } побеждает, а { $loser } проигрывает?
tournament-ask-draw = Записать ничью в паре { $first } — { $second }?
tournament-ask-replay = Назначить переигровку в паре { $first } — { $second }?
tournament-ask-remove = Снять участника с турнира? { $name } получит поражение в текущем матче и во всех оставшихся.
tournament-ask-cancel = Отменить этот турнир? Его текущие матчи закончатся без результата.
tournament-ask-annuls = { $count ->
    [one] Это аннулирует ещё { $count } матч, текущий или сыгранный, который зависел от прежнего результата.
    [few] Это аннулирует ещё { $count } матча, текущих или сыгранных, которые зависели от прежнего результата.
   *[many] Это аннулирует ещё { $count } матчей, текущих или сыгранных, которые зависели от прежнего результата.
}
tournament-ask-dethrones = Чемпион турнира потеряет титул.
tournament-ask-void = Это турнирный матч: без результата никто не получит очков и не пройдёт дальше. Чтобы его переиграли, есть `/модерация перезапуск`.
tournament-audit-win = в турнире { $id } записано: { $winner } побеждает, { $loser } проигрывает.
tournament-audit-draw = в турнире { $id } записана ничья в паре { $first } — { $second }.
tournament-audit-replay = в турнире { $id } назначена переигровка в паре { $first } — { $second }.
tournament-audit-remove = с турнира { $id } снят участник { $name }.
tournament-audit-cancel = турнир { $id } отменён.

## How a tournament's match can end

ending-no-show = { $result } Соперник не явился.
cancelled-nobody-came = Никто из игроков не явился, поэтому матч остался без результата.
cancelled-annulled = Этот матч отменён из-за решения модератора по турниру.

## Fixtures

fixtures-own = **Ваше расписание**
fixtures-all = **Расписание**
fixtures-none = Текущих или предстоящих турнирных матчей нет. Расписание появляется, когда турнир начинается.
fixtures-round = Тур { $round }
fixtures-meeting = { $red } — { $blue }
fixtures-live = **сейчас: матч { $id }**
fixtures-unpaired = пары ещё не составлены
