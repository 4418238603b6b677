## Progress

stats = Statistics
stats-games = Games
stats-wins = Wins
stats-best-tile = Best tile
stats-moves = Moves
stats-best-score = Best score
stats-unassisted = Best unassisted
stats-time = Time played
stats-scores = Score
stats-one-game = Your next game starts the graph
stats-empty = No games of this size yet
stats-win-rate = Win rate
stats-average = Average score
stats-unfinished = The win rate and the average leave out { $games-count ->
    [one] { $games } unfinished game
   *[other] { $games } unfinished games
}
stats-tiles = Games that reached each tile
stats-tile-spoken = { $tile }: { $share }, { $games-count ->
    [one] { $games } game
   *[other] { $games } games
}
stats-accuracy = Accuracy
stats-no-accuracy = Finish a game, and the mentor rates it
stats-rating = Rating your games: { $rated } of { $games }
stats-recent = { $games-count ->
    [one] Last game: { $now }
   *[other] Last { $games } games: { $now }
}
stats-recent-and-before = Last { $games } games: { $now }, before: { $before }
stats-running-average = Running average
# What one dot of a chart stands for.
stats-dot = { $games-count ->
    [one] Game
   *[other] { $games } games
}
stats-assisted = Assisted
stats-habit = Most common habit
stats-habit-games = { $of-count ->
    [one] Your main habit in your last game
   *[other] Your main habit in { $games } of your last { $of } games
}
