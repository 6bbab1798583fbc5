# A server's settings and its audit log.

audit-empty = Модератори ще нічого не робили.
audit-empty-for-match = З матчем { $id } модератори нічого не робили.
audit-reset = матч { $id } перезапущено, тепер це матч { $sequel }.
audit-cancelled = матч { $id } завершено без результату.
audit-ended = матч { $id } завершено. { $result }
audit-replaced = заміна в матчі { $id }: { $player } → { $substitute }.
audit-settings = змінено налаштування: { $changes }.
audit-reason = Причина: { $reason }
audit-no-reason = Причину не вказано.
settings =
    ### Faceoff на цьому сервері
    - **Канали:** { $channels }
    - **Роль модератора:** { $role }
    - **Типові таймери:** { $clocks }
    - **Гілки:** { $threads }
    - **Підказки:** { $hints }
    - **Відкриті матчі:** щонайбільше { $user } на людину та { $server } загалом
    - **Мова:** { $language }
    -# Усе це змінюють параметри команди.
settings-any-channel = будь-які
settings-no-role = немає; досить дозволу «Керувати повідомленнями»
denied-too-many-channels = Каналів у списку може бути щонайбільше { $limit }. Спершу приберіть один.

## After the host has restored a backup

entry-restored = Власник бота відновив резервну копію, тож матч триває з цієї позиції.
denied-from-lost-time = Відтоді власник бота відновив резервну копію, тож ця кнопка більше не діє, і нічого не змінено. `/матч список` покаже матчі, що тривають.
