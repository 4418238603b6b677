## El entrenador y las repeticiones

hint-points = Puntos que cabe esperar
hint-ranking = Orden de las jugadas
hint-blocked = No mueve
hint-thinking = Pensando…
hint-game-over = El análisis muestra dónde fue bien o mal la partida.
hint-spoken = Mejor jugada: { $direction }.
hint-all-moves = Las cuatro jugadas
hint-chance = Con juego constante, { $goal }: { $percent } %
hint-best = La mejor
hint-good = Buena
hint-playable = Aceptable
hint-engine = El motor elige { $direction }.
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. Era mejor { $better }.
warning-take-back = Deshacerla
autoplay-mentor = El mentor juega una copia
autoplay-engine = El motor juega una copia
autoplay-step = Una jugada
autoplay-over = El entrenador ha terminado
autoplay-stop = Volver a mi partida
speed-slow = Lento
speed-steady = Medio
speed-fast = Rápido
speed-flat-out = A tope
replay-position = Jugada { $moves } de { $total }
replay-scrubber = Jugada
replay-first = Inicio
replay-back = Retroceder
replay-play = Reproducir
replay-pause = Pausa
replay-forward = Avanzar
replay-last = Final
play-from-here = Jugar desde aquí
review-outlook = Puntos que espera el motor
review-room = Espacio en el tablero
review-progress = Analizando… { $percent } %
review-summary = Precisión { $percent } % · { $blunders-count ->
    [one] { $blunders } error grave
   *[other] { $blunders } errores graves
} · { $mistakes-count ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}
review-flawless = Nada que repasar. Bien jugado.
review-no-habit = No destaca ningún hábito. Mira los momentos clave.
review-move = Jugada { $number }: { $played }
review-better = Mejor: { $best }
review-chance = Opciones de { $goal } con juego constante
review-accuracy = Precisión { $percent } %
review-spoken = Precisión { $percent } %. { $moments-count ->
    [0] Ningún momento clave.
    [one] { $moments } momento clave.
   *[other] { $moments } momentos clave.
}
review-moments = Momentos clave
review-move-verdict = Jugada { $number } · { $verdict }
review-yours = Tú: { $direction }
review-instead = Mejor: { $direction }
review-unexplained = Era mejor { $best }. Compara dónde quedan las fichas grandes.
review-lesson = Consejo
review-work-on = Por mejorar: { $habit }
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave
