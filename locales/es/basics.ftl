# Machine-made translation. Corrections are welcome.

language-name = Español
# En México «14.812» se leería como un decimal.
number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-fewest-grouped-digits = 5
months = ene feb mar abr may jun jul ago sept oct nov dic
date = { $day } { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
named-value = { $name }: { $value }
percent = { $percent } %

left = Izquierda
right = Derecha
up = Arriba
down = Abajo
