# Why the hockey coach recommends an action. Each is one line, shown after the action itself.

hockey-hint-formation = { $formation ->
    [attacking] Это вбрасывание — шанс для атаки, так что выдвиньте полевых вперёд.
    [defensive] Главное — надёжность: держите полевых между шайбой и своими воротами.
   *[balanced] Так центровому будет кому пасовать, а сзади останется подстраховка.
}
hockey-hint-scores = Это гол!
hockey-hint-forces-goal = Это ведёт к голу уже в этом ходе, как бы ни ответили соперники.
hockey-hint-stops-goal = Соперники грозят забить, а это их останавливает.
hockey-hint-avoids-goal = Сыгранный ход оставил соперникам путь к голу, а этот — нет.
hockey-hint-avoids-theft = После сыгранного хода соперники достают шайбу, а после этого — нет.
hockey-hint-fouls = Остановка игры здесь стоит трёх ходов на скамейке штрафников.
hockey-hint-pokes = Так вы выбиваете шайбу у соперника.
hockey-hint-checks = Так вы сталкиваете соперника с его точки.
hockey-hint-fetches-puck = Так вы подбираете ничейную шайбу.
hockey-hint-passes = На этой линии стоит №{ $number }, и там от шайбы больше пользы.
hockey-hint-passes-to-goalie = Ваш вратарь сможет выбросить шайбу или накрыть её.
hockey-hint-shoots-on-goal = Бросок в створ проверит вратаря и обнулит отсчёт десяти ходов.
hockey-hint-clears = Так шайба уйдёт подальше от опасности в вашей зоне.
hockey-hint-sends-into-space = Шайба уйдёт туда, где за неё легче бороться.
hockey-hint-shields-puck = Там ни один полевой соперников не выбьет шайбу.
hockey-hint-carries-into-range = Оттуда следующим ходом можно бросить в створ.
hockey-hint-carries = Шайба остаётся у вас, пока партнёры занимают позиции.
hockey-hint-leaves-crease = Пока вы стоите в чужой площади ворот, ваши голы не засчитываются.
hockey-hint-offers-pass = Там вы открыты под пас от партнёра с шайбой.
hockey-hint-takes-shooting-point = Оттуда можно бросить в створ, как только придёт шайба.
hockey-hint-closes-in = Так вы приближаетесь к шайбе.
hockey-hint-keeps-shape = Так команда не сбивается в кучу и готова к следующему ходу.
hockey-hint-guards-goal = Оттуда вратарю удобнее всего встречать следующие броски.
hockey-hint-receives = Примете пас — и шайба останется у вашей команды.
hockey-hint-intercepts = Перехватите пас — и шайба ваша.
hockey-hint-lets-through = Вам выгоднее, чтобы шайба прошла дальше.
hockey-hint-keeps = Оставить шайбу себе лучше, чем любой пас отсюда.
hockey-hint-freezes = Вбрасывание безопаснее любого паса или выброса отсюда.
hockey-hint-serves = Подойдёт любой полевой: на вбрасывании все и так встают заново.
