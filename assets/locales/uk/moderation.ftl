# Moderators' measures.

moderate-ask-reset = Перезапустити цей матч? Його буде скасовано, і почнеться новий, із тим самим складом та умовами.
moderate-ask-cancel = Завершити цей матч без результату?
moderate-ask-end = Завершити цей матч із таким результатом? { $result }
moderate-ask-replace = Зробити заміну? { $player } залишає матч, { $substitute } вступає в гру.
denied-not-a-player = Ця людина не грає в цьому матчі.
denied-not-one-substitute = Вкажіть одну заміну: людину в `ким:` або рівень у `бот:`.
moderate-done = Готово. Запис є в `/модерація журнал`.
moderate-done-reset = Матч { $id } скасовано, замість нього — матч { $sequel }. Запис є в `/модерація журнал`.
