# Machine-made translation. Corrections are welcome.

language-name = Русский
number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-fewest-grouped-digits = 4
months = янв. февр. мар. апр. мая июн. июл. авг. сент. окт. нояб. дек.
date = { $day } { $month } { $year } г.
duration-seconds = { $seconds } с
duration-minutes = { $minutes } мин
duration-hours = { $hours } ч { $minutes } мин
moves = { $moves-count ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } хода
}
named-value = { $name }: { $value }
percent = { $percent } %

left = Влево
right = Вправо
up = Вверх
down = Вниз
