## Progress

stats = Estadísticas
stats-games = Partidas
stats-wins = Victorias
stats-best-tile = Mejor ficha
stats-moves = Jugadas
stats-best-score = Récord
stats-unassisted = Sin ayuda
stats-time = Tiempo jugado
stats-scores = Puntos
stats-one-game = La gráfica empieza con tu próxima partida
stats-empty = Aún no hay partidas de este tamaño
stats-win-rate = % ganadas
stats-average = Media
stats-unfinished = El porcentaje de victorias y la media excluyen { $games-count ->
    [one] { $games } partida sin terminar
   *[other] { $games } partidas sin terminar
}
stats-tiles = Partidas que llegaron a cada ficha
stats-tile-spoken = { $tile }: { $share }, { $games-count ->
    [one] { $games } partida
   *[other] { $games } partidas
}
stats-accuracy = Precisión
stats-no-accuracy = Termina una partida y el mentor la valorará
stats-rating = Valorando tus partidas: { $rated } de { $games }
stats-recent = { $games-count ->
    [one] Última partida: { $now }
   *[other] Últimas { $games }: { $now }
}
stats-recent-and-before = Últimas { $games }: { $now }, antes: { $before }
stats-running-average = Media móvil
stats-dot = { $games-count ->
    [one] Partida
   *[other] { $games } partidas
}
stats-assisted = Con ayuda
stats-habit = Hábito más frecuente
stats-habit-games = { $of-count ->
    [one] Tu hábito principal en tu última partida
   *[other] Tu hábito principal en { $games } de tus últimas { $of } partidas
}
