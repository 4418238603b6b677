# Machine-made translation. Corrections are welcome.

language-name = Português (Brasil)
number-group-separator = .
number-decimal-separator = ,
number-fewest-grouped-digits = 4
months = jan. fev. mar. abr. mai. jun. jul. ago. set. out. nov. dez.
date = { $day } de { $month } de { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
named-value = { $name }: { $value }
percent = { $percent }%

left = Esquerda
right = Direita
up = Cima
down = Baixo
