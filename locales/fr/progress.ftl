## Progrès

stats = Statistiques
stats-games = Parties
stats-wins = Victoires
stats-best-tile = Tuile max.
stats-moves = Coups
stats-best-score = Record
stats-unassisted = Sans aide
stats-time = Temps de jeu
stats-scores = Score
stats-one-game = La courbe débute à la prochaine partie
stats-empty = Aucune partie de cette taille
stats-win-rate = % gagnées
stats-average = Score moyen
stats-unfinished = Le taux de victoire et la moyenne excluent { $games-count ->
    [one] { $games } partie inachevée
   *[other] { $games } parties inachevées
}
stats-tiles = Parties ayant atteint chaque tuile
stats-tile-spoken = { $tile } : { $share }, { $games-count ->
    [one] { $games } partie
    [many] { $games } parties
   *[other] { $games } parties
}
stats-accuracy = Précision
stats-no-accuracy = Finissez une partie, le mentor la notera
stats-rating = Notation des parties : { $rated } sur { $games }
stats-recent = { $games-count ->
    [one] Dernière partie : { $now }
    [many] { $games } dernières : { $now }
   *[other] { $games } dernières : { $now }
}
stats-recent-and-before = { $games } dernières : { $now }, avant : { $before }
stats-running-average = Moyenne mobile
stats-dot = { $games-count ->
    [one] Partie
    [many] { $games } parties
   *[other] { $games } parties
}
stats-assisted = Avec aide
stats-habit = Habitude principale
stats-habit-games = { $of-count ->
    [one] Habitude principale de la dernière partie
    [many] Habitude principale dans { $games } des { $of } dernières parties
   *[other] Habitude principale dans { $games } des { $of } dernières parties
}
