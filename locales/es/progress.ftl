## Progress

stats = Estadísticas
stats-games = Partidas
stats-wins = Victorias
stats-best-tile = Mejor ficha
stats-moves = Jugadas
stats-best-score = Récord
stats-unassisted = Sin ayuda
stats-time = Tiempo jugado
stats-scores = Evolución de los puntos
stats-scores-spoken = Evolución de los puntos: primera { $first }, última { $latest }, máxima { $highest }
stats-tiles = Mejor ficha alcanzada
stats-one-game = La gráfica empieza con tu próxima partida
stats-empty = Aún no hay partidas de este tamaño
