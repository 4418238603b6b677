## Partidas estrictas

strict = Estricta
strict-about = Con reloj, sin ayuda
strict-switched = Tu otra partida espera donde estaba.
strict-title = Estricta · sin ayuda
strict-ready = La primera jugada inicia el reloj
strict-pace = { $rate } jugadas/s
strict-goal = ¡Has hecho { $tile } en { $time }!
strict-goal-record = { $tile } en { $time }: ¡tu mejor tiempo!
strict-end-game = Terminar la partida
strict-end-question = ¿Terminar aquí? Los puntos y los tiempos valen.
strict-end-daily-question = ¿Terminar aquí? Sin llegar al par, no hay medalla.
strict-end = Terminar
strict-ended = Partida terminada
strict-no-help = En una partida estricta no hay ayuda hasta el final.
strict-stands = El resultado queda. En el análisis puedes seguir desde cualquier jugada.
strict-no-help-yet = Esa partida estricta sigue abierta. Retómala y termínala antes.
strict-board-guarded = Ese es el tablero de una partida estricta, que no tiene ayuda hasta el final.
strict-lost = Has visto más de este reparto, así que la partida ya no es estricta.
clock-hide = Ocultar el reloj
clock-show = Mostrar el reloj
clock-hidden = El reloj está oculto
splits = Parciales
splits-against = Frente al récord
split-to-beat = a batir
split-target = { $tile }: { $time } a batir
stats-strict = Tiempos en estricta
