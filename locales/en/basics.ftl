# To add a language, copy this folder to its code (it, zh-Hans) and translate it.
# A number $moves arrives written out; choose its plural on $moves-count.

language-name = English
number-group-separator = ,
number-decimal-separator = .
number-fewest-grouped-digits = 4
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
date = { $day } { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } move
   *[other] { $moves } moves
}
named-value = { $name }: { $value }
percent = { $percent }%

left = Left
right = Right
up = Up
down = Down
