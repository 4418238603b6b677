## Слова ментора

two-sentences = { $first } { $second }
as-sentence = { $words }.
a-tile = { $tile }
a-tile-from-8 = { $tile }
corner-top-left = левый верхний угол
corner-top-right = правый верхний угол
corner-bottom-left = левый нижний угол
corner-bottom-right = правый нижний угол
edge-left = левый столбец
edge-right = правый столбец
edge-top = верхний ряд
edge-bottom = нижний ряд

why-ends-game = После «{ $way }» любая новая плитка — это конец.
why-risks-end = После «{ $way }» новая плитка завершит партию в { $risk-count ->
    [one] { $risk } случае
    [few] { $risk } случаях
    [many] { $risk } случаях
   *[other] { $risk } случаях
} из 10.
why-leaves-corner = «{ $way }» уводит { $tile } из угла, и его может занять новая плитка.
why-leaves-corner-gap = Ваш { $row } неполон, и «{ $way }» уводит { $tile } из угла.
why-leaves-corner-merge = «{ $way }» сжимает слиянием { $row }, и { $tile } уезжает из угла.
why-misses-corner = «{ $way }» упускает шанс поставить { $tile } в угол.
why-strays = «{ $way }» уводит { $tile } дальше от угла.
why-stays-out = «{ $way }» оставляет { $tile } вдали от угла.
why-lifts-row = После «{ $way }» { $tile } покинет { $row }, и за неё могут попасть мелкие плитки.
why-opens-row = «{ $way }» оставляет { $row } с брешью, и он может съехать.
why-forces = После «{ $way }» может остаться лишь ход «{ $forced }», а он сломает { $row }.
why-shuts-in = «{ $way }» зажимает { $small } за { $high }, среди более крупных плиток.
why-wedges = «{ $way }» зажимает { $small } между { $low } и { $high }.
why-wedges-pair = «{ $way }» зажимает { $small } между двумя { $high }.
why-leaves-trapped = «{ $way }» оставляет { $small } в ловушке у { $high }.
why-misses-merge = «{ $way }» не сливает пару { $tile }.
why-parts-pair = «{ $way }» разбивает готовую к слиянию пару { $tile }.
why-misses-pair = «{ $way }» оставляет две плитки { $tile } порознь.
why-breaks-chain = «{ $way }» отрывает { $small } от { $large }, следующей в цепочке.
why-misses-chain = «{ $way }» оставляет { $small } в отрыве от { $large }.
why-loses-room = «{ $way }» оставляет { $free-count ->
    [one] { $free } пустую клетку
    [few] { $free } пустые клетки
    [many] { $free } пустых клеток
   *[other] { $free } пустые клетки
}.
why-covers = После «{ $way }» { $large } закрывает путь в { $row }, к плитке { $small }.
why-starves-row = «{ $way }» ничего не добавляет в { $row }.
why-merges-early = «{ $way }» сливает пару { $tile }, хотя можно подождать.
why-merges-astray = «{ $way }» сливает пару { $tile } там, где рядом с новой { $made } нет ни { $made }, ни { $large }.
why-too-tight = После «{ $way }» так тесно, что даже при осторожной игре риск проиграть за { $tiles-count ->
    [one] { $tiles } ход
    [few] { $tiles } хода
    [many] { $tiles } ходов
   *[other] { $tiles } хода
} — { $risk } %.
why-no-pair = «{ $way }» не оставляет готовых пар.
why-fewer-pairs = «{ $way }» готовит к следующему ходу лишь { $pairs-count ->
    [one] { $pairs } пару
    [few] { $pairs } пары
    [many] { $pairs } пар
   *[other] { $pairs } пары
}.
why-strands = После «{ $way }» рядом с двойками нет места, и новая 2 останется без пары.
why-costs-safety = После «{ $way }» плитки трудно соединять, и запас прочности — { $percent } %.
why-costs-points = «{ $way }» отдаёт около { $percent } % будущих очков.

but-is-safe = После «{ $way }» риска нет.
but-is-safer = После «{ $way }» риск — { $risk } из 10.
but-keeps-it-there = «{ $way }» сохраняет угол.
but-brings-it-nearer = «{ $way }» ведёт её к углу.
but-takes-it-no-further = «{ $way }» не уводит.
but-keeps-it-in-row = «{ $way }» сохраняет ей { $row }.
but-keeps-it-full = «{ $way }» держит его полным.
but-fills-it = «{ $way }» его заполняет.
but-cannot-force = После «{ $way }» так не будет.
but-makes-way = «{ $way }» даёт к ней путь.
but-does-not = «{ $way }» — нет.
but-keeps-them-together = «{ $way }» оставляет их рядом.
but-pairs-them = «{ $way }» ставит их рядом для слияния.
but-joins-them = «{ $way }» ставит их рядом.
but-leaves-more = «{ $way }» сливает больше и оставляет { $free }.
but-uncovers = «{ $way }» не закрывает { $small } крупной плиткой.
but-feeds-it = «{ $way }» собирает там { $made }.
but-saves-pair = «{ $way }» бережёт пару на потом.
but-is-looser = После «{ $way }» риск — { $risk } %.
but-lines-up = «{ $way }» готовит { $pairs-count ->
    [one] { $pairs } пару
    [few] { $pairs } пары
    [many] { $pairs } пар
   *[other] { $pairs } пары
}.
but-leaves-a-two = «{ $way }» оставляет место у 2.
but-is-easier = После «{ $way }» — { $percent } %.
but-scores-most = «{ $way }» в итоге приносит больше всего.

why-only-move = «{ $way }» — единственный ход.
why-only-safe = Только после «{ $way }» новая плитка точно не завершит партию.
why-takes-corner = «{ $way }» ставит { $tile } в { $corner }.
why-keeps-corner = Только «{ $way }» оставляет { $tile } в углу.
why-fills-row = «{ $way }» заполняет и закрепляет { $row }.
why-keeps-row = «{ $way }» двигает другие плитки, а { $row } стоит.
why-packs = «{ $way }» сдвигает остальные плитки туда, где { $row }.
why-avoids-force = «{ $way }» надёжнее: после «{ $other }» может остаться лишь «{ $forced }».
why-frees = «{ $way }» открывает путь к { $small }, зажатой за { $high }.
why-keeps-chain = «{ $way }» держит { $small } рядом с { $large }, а «{ $other }» их разведёт.
why-builds-chain = «{ $way }» ставит { $small } рядом с { $large }.
why-makes-pair = «{ $way }» ставит две плитки { $tile } рядом для слияния.
why-merges = «{ $way }» сливает пару { $tile } в { $made }.
why-merges-beside = «{ $way }» собирает { $made } прямо рядом с { $large }.
why-merges-to-pair = «{ $way }» собирает { $made } рядом с другой { $tile }: готова пара.
why-starts-run = «{ $way }» собирает { $made } и готовит цепочку слияний до { $end }.
why-makes-room = «{ $way }» сливает сразу { $pairs-count ->
    [one] { $pairs } пару
    [few] { $pairs } пары
    [many] { $pairs } пар
   *[other] { $pairs } пары
}. Пустых клеток: { $free }.
why-gathers = «{ $way }» сдвигает плитки к одному краю, и места вдоволь.
why-is-safer = Запас прочности после «{ $way }» — { $percent } %, после «{ $other }» — { $lower } %.
why-is-close = «{ $way }» окупится позже; пока «{ $other }» почти так же надёжно.
why-is-equal = «{ $way }» и «{ $other }» здесь равноценны.
why-is-bolder = «{ $way }» лучше сохраняет порядок, хотя пока «{ $other }» надёжнее.
why-nears-corner = После «{ $way }» это удастся следующим ходом в { $percent } % случаев.
why-sure-of-corner = После «{ $way }» это удастся следующим ходом при любой плитке.
plan-now = { $tile } не в углу: верните её сейчас.
plan-open-way = { $tile } не в углу: готовьте возврат.
plan-wait = { $tile } не в углу: стройте рядом, пока не откроется путь.
plan-can-wait = { $tile } не в углу: это подождёт.
plan-play = Сыграйте «{ $way }».
rule-corner = «{ $way }» нарушает правило: отдаёт угол.
rule-home-row = «{ $way }» нарушает правило: плитки покинут { $row }.
why-leaves-room = «{ $way }» оставляет { $free-count ->
    [one] { $free } клетку
    [few] { $free } клетки
    [many] { $free } клеток
   *[other] { $free } клетки
} для новых плиток.

did-end-game = Не осталось выхода
did-risk-end = Риск проиграть
did-leave-corner = { $tile } ушла из угла
did-miss-corner = Упущен угол для { $tile }
did-stray = { $tile } всё дальше от угла
did-lift-row = { $tile } ушла от края
did-open-row = Неполный { $row }
did-force = Риск: только «{ $forced }»
did-trap = { $small } в ловушке у { $high }
did-leave-trapped = { $small } всё ещё зажата
did-miss-merge = Не слита пара { $tile }
did-part-pair = Разбита пара { $tile }
did-miss-pair = Упущена пара { $tile }
did-break-chain = { $small } оторвана от { $large }
did-miss-chain = { $small } и { $large } не сведены
did-lose-room = Мало пустых клеток
did-cover = { $large } закрыла { $small }
did-starve-row = Не вырос { $row }
did-merge-early = Пара { $tile } слита рано
did-get-tight = На поле слишком тесно
did-leave-no-pair = Не осталось пар
did-leave-fewer-pairs = Меньше готовых пар
did-strand = Новой 2 нет пары
did-cost-safety = Поле трудно расчистить
did-cost-points = Отданы будущие очки

word-risks-the-end = Риск проиграть
word-leaves-corner = Уход из угла
word-misses-corner = Мимо угла
word-strays-from-corner = Дальше от угла
word-lifts-home-row = Уход от края
word-opens-home-row = Брешь в ряду
word-forces-bad-move = Риск затора
word-traps-tile = Ловушка
word-breaks-chain = Рвёт цепочку
word-misses-chain = Плитки врозь
word-misses-merge = Без слияния
word-misses-pair = Упускает пару
word-loses-room = Меньше места
word-covers-tile = Заслон
word-starves-home-row = Нет роста
word-merges-too-soon = Слишком рано
word-too-tight = Тесно
word-fewer-pairs = Меньше пар
word-strands-new-tile = 2 без пары
word-costs-safety = Опаснее
word-costs-points = Меньше очков
word-only-move = Выбора нет
word-avoids-the-end = Спасает
word-keeps-corner = Держит угол
word-takes-corner = Берёт угол
word-fills-home-row = Полный ряд
word-keeps-home-row = Держит ряд
word-avoids-bad-move = Без затора
word-frees-tile = Из ловушки
word-keeps-chain = Держит цепочку
word-builds-chain = Новое звено
word-merges = Слияние
word-makes-pair = Даёт пару
word-makes-room = Даёт место
word-avoids-harm = Без вреда
word-nears-corner = Ближе к углу
word-looks-ahead = Окупится позже

habit-leaves-corner = Держите старшую плитку в углу
advice-leaves-corner = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} увели старшую плитку из угла, хотя был ход лучше. Выбирайте два хода к этому углу, а другие — лишь когда плитка не сдвинется.
habit-misses-corner = Ведите старшую плитку в угол
advice-misses-corner = Ошибок при старшей плитке не в углу: { $times }. Сначала верните её туда: в углу она не мешает слияниям.
habit-lifts-home-row = Держите крупные плитки у края
advice-lifts-home-row = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} увели плитки от края, где стояла старшая. Ход от этого края оставьте на крайний случай.
habit-opens-home-row = Держите главный ряд полным
advice-opens-home-row = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} оставили брешь в ряду или столбце старшей плитки. Сначала заполните его: вдоль полного ряда без пар можно ходить в обе стороны.
habit-forces-bad-move = Оставляйте запасной ход
advice-forces-bad-move = Новая плитка { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} могла вынудить вас увести крупные от края. Не сбивайте плитки в сплошной блок без пар.
habit-traps-tile = Не зажимайте мелкие плитки
advice-traps-tile = Мелкая плитка { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} застряла среди крупных, где её трудно слить. Перед ходом смотрите, куда встанут самые мелкие.
habit-breaks-chain = Ставьте плитки по старшинству
advice-breaks-chain = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} оставили порознь плитки, которым место рядом. Ставьте их по порядку, как 16, 32, 64, чтобы одно слияние вело к другому.
habit-misses-merge = Не упускайте слияния
advice-misses-merge = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} упустили полезное слияние. Перед ходом найдите старшую пару и проверьте, можно ли слить её к крупным плиткам.
habit-misses-pair = Готовьте новое слияние
advice-misses-pair = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} могли поставить рядом равные плитки. Думайте на ход вперёд: ход без слияния может подготовить пару.
habit-merges-too-soon = Не сливайте всё подряд
advice-merges-too-soon = Вы { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} слили пару, которую стоило сберечь. Смотрите, где встанет плитка: лучше рядом с равной или вдвое большей.
habit-loses-room = Освобождайте место заранее
advice-loses-room = Другой ход { $times-count ->
    [one] { $times } раз
    [few] { $times } раза
    [many] { $times } раз
   *[other] { $times } раза
} давал больше места. Когда пустых клеток мало, не спешите и сначала сливайте мелкие плитки.

praise-comeback = На ходу { $number } вы вернули { $tile } в угол и держали его { $moves-count ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}.
praise-corner = С хода { $number } вы держали старшую плитку в углу { $moves-count ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
} подряд.
praise-streak = С хода { $number } вы сделали { $moves-count ->
    [one] { $moves } хороший ход
    [few] { $moves } хороших хода
    [many] { $moves } хороших ходов
   *[other] { $moves } хороших хода
} подряд.
praise-milestone = Вы собрали { $tile } на ходу { $number }.
