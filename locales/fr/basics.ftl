# Machine-made translation. Corrections are welcome.

language-name = Français
number-group-separator = { "\u00A0" }
number-decimal-separator = ,
number-fewest-grouped-digits = 4
months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
date = { $day } { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } coup
    [many] { $moves } de coups
   *[other] { $moves } coups
}
named-value = { $name } : { $value }
percent = { $percent } %

left = Gauche
right = Droite
up = Haut
down = Bas
