## Strenge Spiele

strict = Streng
strict-about = Auf Zeit, ohne Hilfe
strict-switched = Dein anderes Spiel wartet, wo es war.
strict-title = Streng · ohne Hilfe
strict-ready = Der erste Zug startet die Uhr
strict-pace = { $rate } Züge pro Sekunde
strict-goal = { $tile } in { $time } geschafft!
strict-goal-record = { $tile } in { $time }: deine Bestzeit!
strict-end-game = Spiel beenden
strict-end-question = Hier beenden? Punkte und Zeiten bleiben.
strict-end-daily-question = Hier beenden? Unter Par gibt es keine Medaille.
strict-end = Beenden
strict-ended = Spiel beendet
strict-no-help = Ein strenges Spiel hat bis zum Ende keine Hilfe.
strict-stands = Das Ergebnis bleibt. In der Analyse kannst du ab jedem Zug weiterspielen.
strict-no-help-yet = Dieses strenge Spiel läuft noch. Setze es fort und beende es zuerst.
strict-board-guarded = Das ist das Brett eines strengen Spiels, das bis zum Ende keine Hilfe hat.
strict-lost = Du hast mehr von dieser Steinfolge gesehen. Das Spiel ist nicht mehr streng.
clock-hide = Uhr ausblenden
clock-show = Uhr einblenden
clock-hidden = Die Uhr ist ausgeblendet
splits = Zeiten
splits-against = Zur Bestzeit
split-to-beat = zu schlagen
split-target = { $tile }: { $time } zu schlagen
stats-strict = Strenge Bestzeiten
