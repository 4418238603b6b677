## Daily

daily = Partida del día
daily-detail = Igual para todos
