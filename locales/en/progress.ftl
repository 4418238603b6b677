## Progress

stats = Statistics
stats-games = Games
stats-wins = Wins
stats-best-tile = Best tile
stats-moves = Moves
stats-best-score = Best score
stats-unassisted = Best unassisted
stats-time = Time played
stats-scores = Scores over time
stats-scores-spoken = Scores over time: first { $first }, latest { $latest }, highest { $highest }
stats-tiles = Best tile reached
stats-one-game = Your next game starts the graph
stats-empty = No games of this size yet
