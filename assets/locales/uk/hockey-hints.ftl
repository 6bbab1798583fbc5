# Why the hockey coach recommends an action. Each is one line, shown after the action itself.

hockey-hint-formation = { $formation ->
    [attacking] Це вкидання — нагода для атаки, тож висуньте польових уперед.
    [defensive] Насамперед надійність: тримайте польових між шайбою та своїми воротами.
   *[balanced] Так центровому буде кому пасувати, а позаду лишиться підстраховка.
}
hockey-hint-scores = Це гол!
hockey-hint-forces-goal = Це веде до гола вже в цьому ході, хоч би як відповіли суперники.
hockey-hint-stops-goal = Суперники загрожують забити, а це їх зупиняє.
hockey-hint-avoids-goal = Зіграний хід залишив суперникам шлях до гола, а цей — ні.
hockey-hint-avoids-theft = Після зіграного ходу суперники дістають шайбу, а після цього — ні.
hockey-hint-fouls = Зупинка гри тут варта трьох ходів на лаві штрафників.
hockey-hint-pokes = Так ви вибиваєте шайбу в суперника.
hockey-hint-checks = Так ви зіштовхуєте суперника з його точки.
hockey-hint-fetches-puck = Так ви підбираєте нічийну шайбу.
hockey-hint-passes = На цій лінії стоїть №{ $number }, і там від шайби більше користі.
hockey-hint-passes-to-goalie = Ваш воротар зможе викинути шайбу або накрити її.
hockey-hint-shoots-on-goal = Кидок у ворота перевірить воротаря й обнулить відлік десяти ходів.
hockey-hint-clears = Так шайба відлетить якнайдалі від небезпеки у вашій зоні.
hockey-hint-sends-into-space = Шайба піде туди, де за неї легше боротися.
hockey-hint-shields-puck = Там жоден польовий суперників не виб’є шайбу.
hockey-hint-carries-into-range = Звідти наступного ходу можна кидати у ворота.
hockey-hint-carries = Шайба лишається у вас, поки партнери займають позиції.
hockey-hint-leaves-crease = Поки ви стоїте в чужій площі воріт, ваші голи не зараховують.
hockey-hint-offers-pass = Там ви відкриті для пасу від партнера з шайбою.
hockey-hint-takes-shooting-point = Звідти можна кидати у ворота, щойно прийде шайба.
hockey-hint-closes-in = Так ви наближаєтеся до шайби.
hockey-hint-keeps-shape = Так команда не скупчується й готова до наступного ходу.
hockey-hint-guards-goal = Звідти воротареві найзручніше зустрічати наступні кидки.
hockey-hint-receives = Приймете пас — і шайба лишиться у вашої команди.
hockey-hint-intercepts = Перехопите пас — і шайба ваша.
hockey-hint-lets-through = Вам вигідніше, щоб шайба пройшла далі.
hockey-hint-keeps = Лишити шайбу собі краще за будь-який пас звідси.
hockey-hint-freezes = Вкидання безпечніше, ніж пасувати чи викидати шайбу звідси.
hockey-hint-serves = Підійде будь-який польовий: на вкиданні всі однаково стають заново.
