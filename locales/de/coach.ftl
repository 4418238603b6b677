## Coach und Wiedergabe

hint-points = Noch zu erwartende Punkte
hint-ranking = Rangfolge der Züge
hint-blocked = Gesperrt
hint-thinking = Überlege…
hint-game-over = Die Analyse zeigt, wo es gut oder schlecht lief.
hint-spoken = Bester Zug: { $direction }.
hint-all-moves = Alle vier Züge
hint-chance = Chance auf { $goal } bei solidem Spiel: { $percent } %
hint-best = Optimal
hint-good = Gut
hint-playable = Spielbar
hint-engine = Die Engine wählt { $direction }.
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. { $better } war besser.
warning-take-back = Zurücknehmen
autoplay-mentor = Mentor spielt eine Kopie
autoplay-engine = Engine spielt eine Kopie
autoplay-step = Ein Zug
autoplay-over = Der Coach ist fertig
autoplay-stop = Zu meinem Spiel
speed-slow = Ruhig
speed-steady = Mittel
speed-fast = Flott
speed-flat-out = Vollgas
replay-position = Zug { $moves } von { $total }
replay-scrubber = Zug
replay-first = Anfang
replay-back = Zug zurück
replay-play = Abspielen
replay-pause = Pause
replay-forward = Zug vor
replay-last = Ende
play-from-here = Ab hier spielen
review-outlook = Von der Engine erwartete Punkte
review-room = Platz auf dem Brett
review-progress = Analyse… { $percent } %
review-summary = Präzision { $percent } % · { $blunders-count ->
    [one] { $blunders } Patzer
   *[other] { $blunders } Patzer
} · { $mistakes-count ->
    [one] { $mistakes } Fehler
   *[other] { $mistakes } Fehler
}
review-flawless = Nichts auszusetzen. Gut gespielt.
review-no-habit = Keine Gewohnheit fällt auf. Sieh dir die Schlüsselmomente an.
review-move = Zug { $number }: { $played }
review-better = Besser: { $best }
review-chance = Chance auf { $goal } bei solidem Spiel
review-accuracy = Präzision { $percent } %
review-spoken = Präzision { $percent } %. { $moments-count ->
    [0] Keine Wendepunkte.
    [one] { $moments } Wendepunkt.
   *[other] { $moments } Wendepunkte.
}
review-moments = Wendepunkte
review-move-verdict = Zug { $number } · { $verdict }
review-yours = Du: { $direction }
review-instead = Besser: { $direction }
review-unexplained = { $best } war besser. Vergleiche, wo die großen Steine landen.
review-lesson = Fazit
review-work-on = Übe das: { $habit }
verdict-inaccuracy = Ungenau
verdict-mistake = Fehler
verdict-blunder = Patzer
