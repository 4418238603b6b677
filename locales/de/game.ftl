## Das Spiel

score = Punkte
best = Rekord
new-game = Neues Spiel
undo = Zurück
redo = Vor
hint = Tipp
autoplay = Autoplay
menu = Menü
close = Schließen
back = Zurück
how-to-play = Zieh mit Pfeilen, { $keys } oder Wischen · verbinde Steine bis zur { $goal }
how-to-play-rebound = Zieh mit Tasten oder Wischen · verbinde Steine bis zur { $goal }
welcome-slide = Zieh mit Pfeilen oder Wischen.
welcome-slide-rebound = Zieh mit Tasten oder Wischen.
welcome-merge = Verbinde Steine bis zur { $goal }.
move-number = Zug { $moves }
size-and-seed = { $size } · Seed { $seed }
not-saving = Ungesichert
ladder-next = Nächste: { $tile }
ladder-never = Es wäre deine erste
ladder-times = Geschafft in { $times } von { $games-count ->
    [one] { $games } Spiel
   *[other] { $games } Spielen
}

mark-assisted = mit Hilfe
mark-strict = streng
mark-daily = täglich
mark-daily-retry = wiederholt
mark-retry = Wiederholung
mark-scripted = per Skript
mark-played-on = aus Replay
mark-late = verspätet
mark-typed = getippt
mark-imported = Import
mark-coach = Autoplay
mark-unfinished = noch offen
mark-given-up = vorzeitig beendet
mark-current = läuft

## Karten

win-title = { $goal } geschafft!
keep-going = Weiter
over-title = Kein Zug mehr
try-again = Noch mal
card-new-best = Neuer Rekord
card-new-strict-best = Neuer strenger Rekord
card-first-tile = Deine erste { $tile }
card-time = Zeit
card-mistake = Zug { $number }: { $what }
review = Analyse
