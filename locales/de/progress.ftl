## Fortschritt

stats = Statistik
stats-games = Spiele
stats-wins = Siege
stats-best-tile = Top-Stein
stats-moves = Züge
stats-best-score = Rekord
stats-unassisted = Ohne Hilfe
stats-time = Spielzeit
stats-scores = Punkte
stats-one-game = Die Kurve beginnt mit dem nächsten Spiel
stats-empty = Noch keine Spiele dieser Größe
stats-win-rate = Siegquote
stats-average = Ø Punkte
stats-unfinished = Siegquote und Durchschnitt ohne { $games-count ->
    [one] { $games } unbeendetes Spiel
   *[other] { $games } unbeendete Spiele
}
stats-tiles = Spiele je erreichtem Stein
stats-tile-spoken = { $tile }: { $share }, { $games-count ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
}
stats-accuracy = Präzision
stats-no-accuracy = Beende ein Spiel, der Mentor bewertet es
stats-rating = Bewerte Spiele: { $rated } von { $games }
stats-recent = { $games-count ->
    [one] Letztes Spiel: { $now }
   *[other] Letzte { $games } Spiele: { $now }
}
stats-recent-and-before = Letzte { $games }: { $now }, davor: { $before }
stats-running-average = Gleitender Ø
stats-dot = { $games-count ->
    [one] Spiel
   *[other] { $games } Spiele
}
stats-assisted = Mit Hilfe
stats-habit = Häufigste Schwäche
stats-habit-games = { $of-count ->
    [one] Deine größte Schwäche im letzten Spiel
   *[other] Deine größte Schwäche in { $games } der letzten { $of } Spiele
}
