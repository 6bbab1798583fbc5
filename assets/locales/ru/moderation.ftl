# Moderators' measures.

moderate-ask-reset = Перезапустить этот матч? Он будет отменён, и начнётся новый, с тем же составом и условиями.
moderate-ask-cancel = Завершить этот матч без результата?
moderate-ask-end = Завершить этот матч с таким результатом? { $result }
moderate-ask-replace = Сделать замену? { $player } покидает матч, { $substitute } вступает в игру.
denied-not-a-player = Этот человек не играет в этом матче.
denied-not-one-substitute = Укажите одну замену: человека в `кем:` или уровень в `компьютер:`.
moderate-done = Готово. Запись есть в `/модерация журнал`.
moderate-done-reset = Матч { $id } отменён, вместо него — матч { $sequel }. Запись есть в `/модерация журнал`.
