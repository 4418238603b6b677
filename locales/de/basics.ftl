# Machine-made translation. Corrections are welcome.

language-name = Deutsch
number-group-separator = .
number-decimal-separator = ,
number-fewest-grouped-digits = 4
months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
date = { $day }. { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
named-value = { $name }: { $value }
percent = { $percent } %

left = Links
right = Rechts
up = Hoch
down = Runter
