## Positions

position-missing = поле не найдено; введите ряды чисел, например 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = в ряду { $row } — { $found-count ->
    [one] { $found } число
    [few] { $found } числа
    [many] { $found } чисел
   *[other] { $found } числа
} ({ $values }), а в других — { $wanted }; в пустой клетке пишите 0
position-not-a-tile = ряд { $row }: «{ $value }» — не плитка; пишите 2, 4, 8 и так далее, а в пустой клетке 0
position-tile-limit = сумма плиток больше предела, { $limit }
position-not-square = поле не квадратное, а { $rows } на { $columns }; если так и задумано, добавьте строку Size: { $rows }x{ $columns }
position-size = поле { $rows }×{ $columns }, а можно от 2×2 до 8×8
position-count = из { $found-count ->
    [one] { $found } числа
    [few] { $found } чисел
    [many] { $found } чисел
   *[other] { $found } чисел
} квадрат не составить; для 4×4 нужно 16 или четыре ряда через /
position-no-tiles = на поле нет плиток; поставьте хотя бы одну
position-blank-rows = неясно, какие пустые ряды входят в поле; в пустых клетках пишите 0
position-score = «{ $value }» — не счёт; нужно целое число до { $limit }
position-two-scores = указано два разных счёта; оставьте один
position-seed = «{ $value }» — не сид; нужно целое число от 0 до 18446744073709551615
position-json = JSON оборван или неверен: строка { $line }
position-blank-cells = неясно, какие клетки пусты; пишите в них 0
position-stray = неясно, что такое «{ $text }»; уберите это или напишите Score: перед счётом
position-integer = программы читают «{ $text }» с разных концов; запишите поле рядами плиток
position-unclear-score = счёт в «{ $text }» неясен; пишите так: Score: 1234
position-two-boards = здесь несколько полей; оставьте одно
position-two-seeds = указано два разных сида; оставьте один
position-place = у плитки { $value } нет своей клетки на поле
position-other-size = указан размер { $stated }, а ряды дают { $found }
position-trimmed = это поле { $side }×{ $side } может быть частью большего, у которого обрезаны пустые края; пишите 0 в пустых клетках или добавьте строку Size: { $side }
position-indented = каждый ряд начинается с табуляции, а это может быть отступ или пустой столбец; в пустых клетках пишите 0
position-columns = судя по «{ $text }», поле записано по столбцам; запишите его по рядам
position-commented = ряды начинаются с «{ $mark }» и потому считаются комментариями; уберите этот знак
position-encoding = строка { $line } в кодировке, которую нельзя прочитать; сохраните текст в UTF-8
position-exponents = Числа прочитаны как степени: 1 — это 2, 2 — это 4, 3 — это 8.
