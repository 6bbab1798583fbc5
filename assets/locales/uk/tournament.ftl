# Tournaments. A `$when` reads as "через 2 хвилини". In a pairing, the winner is named first.

tournament-title = { $game } · турнір { $id }
tournament-format = { $format ->
    [knockout] на вибування
    [swiss] швейцарська система
   *[round-robin] коловий
}
tournament-label = №{ $id } { $game }, { $format }

## Buttons

tournament-button-join = Узяти участь
tournament-button-withdraw = Знятися
tournament-button-rules = Регламент
tournament-button-fixtures = Розклад
tournament-button-find-me = Усі сторінки
tournament-button-more-entrants = Інші учасники

## The card: first the sign-up, then the bracket or the table

tournament-entrants = **Учасники ({ $count } з { $most } можливих):** { $names }
tournament-sign-up = Щоб зареєструватися, натисніть **Узяти участь**. Турнір запускає { $host } або модератор; якщо нічого не відбудеться, реєстрація закриється { $when }.
tournament-sign-up-timed = Щоб зареєструватися, натисніть **Узяти участь**. Турнір почнеться { $when } або раніше, якщо його запустить { $host } чи модератор.
tournament-sign-up-clubs = Це турнір клубів: клуб реєструє його капітан. `/клуб створити` засновує новий.
tournament-caution-overlap = Тури такі короткі, що наступний може початися ще до першого ходу в матчі.
tournament-caution-repeats = Якщо учасників не побільшає, турів буде більше, ніж суперників, і дехто зустрінеться двічі.
tournament-for-clubs = для клубів
tournament-rounds = турів: { $count }
tournament-round-time = { $time } на тур
tournament-seeded = посів за рейтингом
tournament-next-round = Тур { $round } з { $rounds } починається { $date }.
tournament-round-of = Тур { $round } з { $rounds }
tournament-and-more = { $names } і ще { $count }
tournament-more-matches = …і ще { $count }. Ваші є в **Розкладі**.
tournament-playing = **Зараз грають**
tournament-results = **Останні результати**
tournament-out = Поза турніром: { $names }
tournament-champion = 🏆 **{ $name } виграє турнір!**
tournament-no-champion = **Турнір завершився без переможця.**
tournament-tie-break = У лідерів порівну очок, тож перше місце визначили додаткові показники.
tournament-corrected = Модератор виправив результат, тож це оголошення замінює попередні.
tournament-retracted = Модератор виправив результат, тож оголошений тут підсумок уже не чинний. Теперішній є на картці турніру.
tournament-cancelled = Цей турнір скасовано.
tournament-expired = Реєстрація закрилася, а турнір так і не почався.
tournament-match-running = { $names }, ваш матч у турнірі { $id } почався в { $room }. Зробіть перший хід, доки не сплив ваш час, інакше це неявка.

## Pairings

tournament-pairing-live = { $first } — { $second }: матч { $id }
tournament-pairing-replay = { $first } — { $second }: матч { $id }, перегравання після нічиєї
tournament-pairing-played = { $winner } перемагає, { $loser } програє
tournament-pairing-no-show = { $winner } перемагає, бо { $loser } не з’являється на матч
tournament-pairing-walkover = { $winner } перемагає, бо { $loser } вибуває
tournament-pairing-coin = { $winner } перемагає, { $loser } програє: жереб після двох нічиїх
tournament-pairing-ruling = { $winner } перемагає, { $loser } програє: рішення модератора
tournament-pairing-bye = { $winner } проходить далі без гри
tournament-pairing-drawn = { $first } — { $second }: нічия
tournament-pairing-void = { $first } — { $second }: без результату

## Alt text

tournament-alt-bracket = Турнірна сітка, від останнього раунду. { $rounds }
tournament-alt-round = { $round }: { $pairings }.
tournament-alt-table = Турнірна таблиця. { $rows }.
tournament-alt-row = { $place }. { $name }, очок { $points }, перемог { $won }, нічиїх { $drawn }, поразок { $lost }
tournament-alt-goals = { $row }, шайби { $scored }:{ $conceded }

## Private replies

tournament-rules-knockout =
    ### Регламент турніру на вибування
    - Якщо учасників не вистачає на повну сітку, перші в посіві пропускають перший раунд.
    - Переможець матчу проходить далі. Нічию один раз переграють, помінявшись сторонами; після другої нічиєї я кидаю монету.
    - Після матчу без результату далі не проходить ніхто.
tournament-rules-league =
    ### Регламент колового турніру
    - Кожен грає з кожним один раз. Перемога дає очко, нічия — пів очка. Матч без результату очок не дає.
    - Якщо очок порівну, вирішують особисті зустрічі,{ $goals } далі — очки переможених суперників (за нічию — половина), далі — посів.
    - Ті, хто вибув із турніру, стоять у таблиці нижче за всіх інших.
tournament-rules-swiss =
    ### Регламент швейцарської системи
    - У кожному турі ви граєте з тим, у кого приблизно стільки ж очок, і ні з ким двічі, доки цього можна уникнути. Незавершений матч під час жеребкування вважається нічиєю.
    - Перемога чи вільний тур дають очко, нічия — пів очка. Матч без результату очок не дає.
    - Якщо очок порівну, вирішують очки всіх суперників,{ $goals } далі — очки переможених (за нічию — половина), далі — посів.
    - Ті, хто вибув із турніру, стоять у таблиці нижче за всіх інших.
tournament-rules-goals = далі — різниця шайб, далі — закинуті шайби,
tournament-rules-lot =
    - Посів визначає жереб.
tournament-rules-rating =
    - Посів визначає рейтинг на момент старту. Рейтинг клубу — середній серед його гравців.
tournament-rules-calendar =
    - Кожен тур починається у свій день, навіть якщо попередні матчі тривають, і я вас згадую. Дати є в **Розкладі**.
tournament-rules-at-once =
    - Кожен матч починається сам, щойно це можливо, і я вас згадую.
tournament-rules-people =
    - Якщо ваш час спливе до першого ходу, а суперник на місці, це неявка й поразка. Вихід із матчу — теж поразка.
tournament-rules-clubs =
    - Матч починається, коли обидва капітани готові, або у свій час із тими, хто прийшов. Якщо за клуб не прийшов ніхто, це неявка й поразка.
tournament-rules-one-no-show =
    - Після неявки учасник вибуває з турніру.
tournament-rules-two-no-shows =
    - Після двох неявок поспіль ви вибуваєте з турніру.
tournament-rules-common =
    - Таймер є завжди, підказок немає. Кнопка **Знятися** виводить вас з усього турніру.
tournament-opened = Реєстрацію відкрито.
tournament-ask-withdraw = Знятися з цього турніру? Вам зарахують поразку в поточному матчі та в усіх, що лишилися, і повернутися буде не можна.
tournament-ask-withdraw-club = Зняти ваш клуб із цього турніру? Йому зарахують поразку в поточних матчах і в усіх, що лишилися, і повернутися буде не можна.
tournament-export = Ось **{ $title }** як електронна таблиця. Час указано за UTC. Якщо Excel показує один стовпець, відкрийте файл через Дані → З тексту/CSV.
tournament-export-file = Турнір у форматі CSV
tournament-withdrawn = Ви більше не берете участі в цьому турнірі.
denied-which-tournament = Відкрито кілька турнірів. Вкажіть потрібний у `турнір:`.

## Refusals

tournament-refused-unknown = На цьому сервері немає такого турніру. `/турнір створити` відкриє новий.
tournament-refused-too-many-open = На сервері вже найбільша дозволена кількість відкритих турнірів ({ $limit }). Спробуйте, коли якийсь завершиться.
tournament-refused-too-many-hosted = Ви вже відкрили стільки турнірів, скільки можна одному учасникові ({ $limit }). Дочекайтеся, доки якийсь завершиться, або скасуйте реєстрацію: `/турнір скасувати`.
tournament-refused-already-started = Цей турнір уже почався.
tournament-refused-not-started = Цей турнір іще не почався.
tournament-refused-over = Цей турнір завершено.
tournament-refused-full = У цьому турнірі зайнято всі місця: їх { $limit }.
tournament-refused-already-entered = Ви вже зареєстровані на цей турнір.
tournament-refused-removed = Модератор зняв вас із цього турніру.
tournament-refused-not-entered = Ви не берете участі в цьому турнірі.
tournament-refused-not-an-entrant = Ні ця людина, ні її клуб не беруть участі в цьому турнірі. Якщо клубу вже немає, вкажіть номер матчу в `/модерація виправити`.
tournament-refused-not-host = Почати турнір може лише його організатор або модератор.
tournament-refused-captains-only = Зареєструвати чи зняти клуб може лише його капітан. `/клуб показати` назве вашого, а `/клуб створити` заснує клуб.
denied-rounds-need-swiss = `турів:` — лише для швейцарської системи. В інших форматах їх визначає кількість учасників.
denied-no-table = У турнірі на вибування немає таблиці. Приберіть `таблиця:`, щоб отримати результати.
tournament-refused-too-few = Для турніру потрібно щонайменше двоє учасників.
tournament-refused-not-paired = Ці двоє не потрапляли в одну пару в цьому турнірі.
tournament-refused-no-draws = У турнірі на вибування потрібен переможець. Оберіть його або призначте перегравання.
tournament-refused-champion-is-out = Цей учасник знявся або його вилучено, тож він не може виграти фінал.
denied-tournament-needs-clock = Турніру потрібен таймер, щоб ніхто не міг його затягувати. Вкажіть у `час-ходу:` тривалість, наприклад `2 хв` або `1 день`.
denied-tournament-needs-channel = Відкривайте турнір у каналі, а не в гілці, щоб кожен його матч міг мати власну гілку.
denied-option-of-another-game = `мапа:` і `набір:` — для «Альфа Капелли»; `голи:`, `час-періоду:`, `ходів-у-періоді:` і `правила:` — для «Командного хокею».

## Moderation

tournament-ask-win = Записати, що { $winner } перемагає, а { $loser } програє?
tournament-ask-draw = Записати нічию в парі { $first } — { $second }?
tournament-ask-replay = Призначити перегравання в парі { $first } — { $second }?
tournament-ask-remove = Зняти учасника з турніру? { $name } отримає поразку в поточному матчі та в усіх, що лишилися.
tournament-ask-cancel = Скасувати цей турнір? Його поточні матчі завершаться без результату.
tournament-ask-annuls = { $count ->
    [one] Це анулює ще { $count } матч, поточний чи зіграний, що залежав від старого результату.
    [few] Це анулює ще { $count } матчі, поточні чи зіграні, що залежали від старого результату.
   *[many] Це анулює ще { $count } матчів, поточних чи зіграних, що залежали від старого результату.
}
tournament-ask-dethrones = Чемпіон турніру втратить титул.
tournament-ask-void = Це турнірний матч: без результату ніхто не отримає очок і не пройде далі. Щоб його переграли, є `/модерація перезапуск`.
tournament-audit-win = у турнірі { $id } записано: { $winner } перемагає, { $loser } програє.
tournament-audit-draw = у турнірі { $id } записано нічию в парі { $first } — { $second }.
tournament-audit-replay = у турнірі { $id } призначено перегравання в парі { $first } — { $second }.
tournament-audit-remove = з турніру { $id } знято учасника: { $name }.
tournament-audit-cancel = турнір { $id } скасовано.

## How a tournament's match can end

ending-no-show = { $result } Суперник не з’явився.
cancelled-nobody-came = Ніхто з гравців не з’явився, тож матч лишився без результату.
cancelled-annulled = Цей матч скасовано через рішення модератора щодо турніру.

## Fixtures

fixtures-own = **Ваш розклад**
fixtures-all = **Розклад**
fixtures-none = Поточних чи майбутніх турнірних матчів немає. Розклад з’являється, коли турнір починається.
fixtures-round = Тур { $round }
fixtures-meeting = { $red } — { $blue }
fixtures-live = **зараз: матч { $id }**
fixtures-unpaired = пари ще не складено
