# A server's settings and its audit log.

audit-empty = Модераторы ещё ничего не делали.
audit-empty-for-match = С матчем { $id } модераторы ничего не делали.
audit-reset = матч { $id } перезапущен, теперь это матч { $sequel }.
audit-cancelled = матч { $id } завершён без результата.
audit-ended = матч { $id } завершён. { $result }
audit-replaced = замена в матче { $id }: { $player } → { $substitute }.
audit-settings = изменены настройки: { $changes }.
audit-reason = Причина: { $reason }
audit-no-reason = Причина не указана.
settings =
    ### Faceoff на этом сервере
    - **Каналы:** { $channels }
    - **Роль модератора:** { $role }
    - **Таймеры по умолчанию:** { $clocks }
    - **Ветки:** { $threads }
    - **Подсказки:** { $hints }
    - **Открытые матчи:** не больше { $user } на человека и { $server } всего
    - **Язык:** { $language }
    -# Всё это меняется параметрами команды.
settings-any-channel = любые
settings-no-role = нет; достаточно права «Управлять сообщениями»
denied-too-many-channels = Каналов в списке может быть не больше { $limit }. Сначала уберите один.

## After the host has restored a backup

entry-restored = Владелец бота восстановил резервную копию, поэтому матч продолжается с этой позиции.
denied-from-lost-time = С тех пор владелец бота восстановил резервную копию, поэтому эта кнопка больше не работает, и ничего не изменилось. `/матч список` покажет матчи, которые продолжаются.
