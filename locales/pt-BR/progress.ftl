## Progresso

stats = Estatísticas
stats-games = Partidas
stats-wins = Vitórias
stats-best-tile = Maior peça
stats-moves = Jogadas
stats-best-score = Recorde
stats-unassisted = Sem ajuda
stats-time = Tempo de jogo
stats-scores = Pontos
stats-one-game = O gráfico começa na sua próxima partida
stats-empty = Ainda sem partidas deste tamanho
stats-win-rate = % ganhas
stats-average = Média
stats-unfinished = A taxa de vitórias e a média excluem { $games-count ->
    [one] { $games } partida inacabada
   *[other] { $games } partidas inacabadas
}
stats-tiles = Partidas que chegaram a cada peça
stats-tile-spoken = { $tile }: { $share }, { $games-count ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}
stats-accuracy = Precisão
stats-no-accuracy = Termine uma partida, e o mentor a avalia
stats-rating = Avaliando partidas: { $rated } de { $games }
stats-recent = { $games-count ->
    [one] Última partida: { $now }
   *[other] Últimas { $games }: { $now }
}
stats-recent-and-before = Últimas { $games }: { $now }, antes: { $before }
stats-running-average = Média móvel
stats-dot = { $games-count ->
    [one] Partida
   *[other] { $games } partidas
}
stats-assisted = Com ajuda
stats-habit = Hábito mais comum
stats-habit-games = { $of-count ->
    [one] Seu principal hábito na última partida
   *[other] Seu principal hábito em { $games } das últimas { $of } partidas
}
