## La partida

score = Puntos
best = Récord
new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
autoplay = Juego automático
menu = Menú
close = Cerrar
back = Atrás
how-to-play = Usa las flechas, { $keys } o desliza · une fichas hasta llegar a { $goal }
how-to-play-rebound = Usa las teclas o desliza · une fichas hasta llegar a { $goal }
welcome-slide = Usa las flechas o desliza.
welcome-slide-rebound = Usa las teclas o desliza.
welcome-merge = Une fichas hasta llegar a { $goal }.
move-number = Jugada { $moves }
size-and-seed = { $size } · semilla { $seed }
not-saving = Sin guardar
ladder-next = Siguiente: { $tile }
ladder-never = Sería tu primera vez
ladder-times = Lograda en { $times } de { $games-count ->
    [one] { $games } partida
   *[other] { $games } partidas
}

mark-assisted = con ayuda
mark-strict = estricta
mark-daily = del día
mark-daily-retry = repetida
mark-retry = repetición
mark-scripted = por script
mark-played-on = desde una grabación
mark-late = tardía
mark-typed = escrita
mark-imported = importada
mark-coach = automática
mark-unfinished = sin terminar
mark-given-up = dejada antes
mark-current = en juego

## Tarjetas

win-title = ¡Llegaste a { $goal }!
keep-going = Seguir
over-title = No quedan jugadas
try-again = Jugar otra vez
card-new-best = Nuevo récord
card-new-strict-best = Récord en estricta
card-first-tile = Tu primer { $tile }
card-time = Tiempo
card-mistake = Jugada { $number }: { $what }
review = Analizar
