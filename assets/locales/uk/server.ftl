# A server's settings and its audit log.

audit-empty = Модератори ще нічого не робили.
audit-empty-for-match = З матчем { $id } модератори нічого не робили.
audit-reset = матч { $id } перезапущено, тепер це матч { $sequel }.
audit-cancelled = матч { $id } завершено без результату.
audit-ended = матч { $id } завершено. { $result }
audit-replaced = заміна в матчі { $id }: { $player } → { $substitute }.
audit-paused = матч { $id } поставлено на паузу.
audit-resumed = матч { $id } знято з паузи.
audit-corrected = виправлено матч { $id }. Було: { $from } Стало: { $to }
audit-club-renamed = клуб { $from } перейменовано на { $to }.
audit-club-disbanded = клуб { $name } розпущено.
audit-settings = змінено налаштування: { $changes }.
audit-set-added = додано набір { $name }.
audit-set-replaced = замінено набір { $name }.
audit-set-removed = вилучено набір { $name }.
audit-set-rated = набір { $name } зроблено рейтинговим.
audit-set-unrated = набір { $name } зроблено нерейтинговим.
audit-channel-gone = Один із дозволених каналів видалено, тож його прибрано зі списку.
audit-last-channel-gone = Єдиний дозволений канал видалено, тож тепер матчі можна починати в будь-якому.
audit-reason = Причина: { $reason }
audit-no-reason = Причину не вказано.
settings =
    ### Faceoff на цьому сервері
    - **Канали:** { $channels }
    - **Роль модератора:** { $role }
    - **Типові таймери:** { $clocks }
    - **Гілки:** { $threads }
    - **Підказки:** { $hints }
    - **Правила хокею:** { $rules }
    - **Відкриті матчі:** щонайбільше { $user } на людину та { $server } загалом
    - **Мова:** { $language }
    -# Усе це змінюють параметри команди.
settings-any-channel = будь-які
settings-no-role = немає; досить дозволу «Керувати повідомленнями»
denied-too-many-channels = Каналів у списку може бути щонайбільше { $limit }. Спершу приберіть один.
denied-category-allowed = Це категорія, тож нічого не змінено. Додайте її канали по одному.
denied-every-channel-allowed = Дозволено всі канали, тож списку немає, і нічого не змінено. Щоб обмежити матчі певними каналами, вкажіть кожен у `додати-канал:`.
denied-channel-not-listed = Цього каналу немає серед дозволених, тож нічого не змінено.
denied-game-without-clock = `гра:` лише вказує, чий таймер задає `час-ходу:`, тож нічого не змінено. Вкажіть обидва параметри.

## After the host has restored a backup

entry-restored = Власник бота відновив резервну копію, тож матч триває з цієї позиції.
denied-from-lost-time = Відтоді власник бота відновив резервну копію, тож ця кнопка більше не діє, і нічого не змінено. `/матч список` покаже матчі, що тривають.
denied-no-live-board = Власник бота вимкнув живу дошку. Усе можна зіграти тут.
denied-map-and-set = Оберіть або мапу, або набір: у набору своя мапа.
denied-file-too-large = Файл завеликий. Набір — це текстовий файл розміром до { $kibibytes } КіБ.
denied-file-not-fetched = Discord не віддав цей файл. Прикріпіть його ще раз.
denied-reports-busy = Зараз перевіряються інші набори, тож нічого не змінено. Спробуйте за хвилину.
denied-trial-needs-dms = Набір випробовують в особистих повідомленнях, а я не можу вам туди написати. Дозвольте їх у налаштуваннях приватності цього сервера й спробуйте знову.
