## Menüs

board-size = Brettgröße
size-and-best = { $size }, Rekord { $best }
shapes-more = Mehr
shapes-all = Alle Bretter
shapes-about = Zeilen × Spalten. Ein Punkt zeigt, welche du gespielt hast.
games = Spiele
settings = Optionen
help = Hilfe
copy = Brett kopieren
paste = Brett einfügen

sort-date = Datum
sort-score = Punkte
loading = Lädt…
games-empty = Noch keine Spiele. Jedes deiner Spiele landet hier.
games-unreadable = { $files-count ->
    [one] { $files } Datei war nicht lesbar und bleibt unverändert
   *[other] { $files } Dateien waren nicht lesbar und bleiben unverändert
}
game-summary = { $score } Punkte, größter Stein { $tile }, { $details }
scroll = Scrollen
resume = Weiter
watch = Replay
delete = Löschen
delete-confirm = Sicher?

theme = Stil
theme-glass = Glas
theme-dark = Dunkel
theme-light = Hell
theme-contrast = Kontrast
theme-system = System
animation = Animation
animation-normal = Normal
animation-fast = Flott
animation-off = Aus
language = Sprache
language-system = System
language-machine-made = Die Übersetzungen sind maschinell erstellt.
coach = Coach
coach-mentor = Mentor
coach-engine = Engine
coach-mentor-about = Der Mentor rät zu Zügen, auf die ein Mensch aufbauen kann, und sagt, warum.
coach-engine-about = Die Engine holt weit mehr Punkte, aber nur, wenn sie jeden Zug selbst macht.
warn-me = Warnen
warn-me-about = Zeigt Fehler sofort an und vermerkt beim Spiel „mit Hilfe“.

sound = Ton
volume = Pegel
mute = Ton aus
unmute = Ton an
sound-on = Ton an.
sound-off = Ton aus.
help-mute = Ton aus oder an

help-goal = Verbinde gleiche Steine bis { $goal } und weiter.
help-move = Ziehen, wischen
help-review = Spiel analysieren
help-read-board = Brett vorlesen
help-focus = Fokus, drücken, schließen
help-full-screen = Vollbild
help-quit = Ende
help-unbound = unbelegt
help-step = Zug zurück, vor
help-play-pause = Abspielen, Pause
help-jump = Zurück-, vorspringen
help-ends = Anfang, Ende
help-paused-step = Ein Zug, in der Pause
help-pick-cell = Feld wählen
help-type-tile = Stein eintippen
help-next-cell = Nächstes Feld
