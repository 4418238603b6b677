## Training

practice = Training
puzzles-due = { $due-count ->
    [one] { $due } Aufgabe fällig
   *[other] { $due } Aufgaben fällig
}
lessons-detail = Vom ersten Paar bis zum Leben nach 2048, je ein bis zwei Minuten.
mistakes = Deine Fehler
mistakes-empty = Endet ein Spiel, landen seine klaren Fehler hier.
mistakes-due = Jetzt zu lösen: { $due } von { $total } in deinem Heft.
mistakes-later = Vorerst alles gelöst. Weiter geht es am { $date }.
drills = Übungen
drills-detail = Lass den zähen Anfang aus und bilde den nächsten Stein.
practice-editor-detail = Du spielst woanders? Bau dein Brett nach und hol dir Rat.
notice-newcomer = Neu hier? Nimm Pfeiltasten oder Maus.

## Aufgaben

practise-these = Trainieren
puzzles-none-clear = Hier hat keine Stellung einen klar besseren Zug.
puzzles-position = { $number } von { $total }
puzzles-position-again = Noch mal: { $number } von { $total }
puzzles-find = In dieser Stellung gab es einen besseren Zug als deinen. Finde ihn.
puzzles-again = Hier lagst du eben daneben. Finde den besseren Zug.
puzzles-try-another = Probier es anders.
puzzles-play-it = Spiel ihn, dann geht es weiter.
puzzles-right = Ja. Dein Zug im Spiel war { $way }.
puzzles-withdrawn = Dein Zug hier, { $way }, war doch kein klarer Fehler. Die Aufgabe entfällt.
puzzles-no = Leider nein.
puzzles-as-played = So hast du gespielt.
puzzles-finished = { $solved } von { $total } auf Anhieb gelöst. Sie kommen im Training wieder.
puzzles-show = Zeig es mir
puzzles-next = Weiter
puzzles-done = Fertig

## Übungen

drills-about = Starte mit einem Stein und bilde den nächsten. Versuche mit Hilfe zählen nicht.
drill-order = Geordnet
drill-trouble = In Not
drill-title = { $from }–{ $goal } · { $shape }
drill-resume = Weiter: { $drill }
drill-untried = Kein Versuch
drill-tally = { $made }/{ $tries } · { $percent } %
drill-uncounted = Zählt nicht
drill-task-order = Schaff { $goal } und halte das Brett geordnet.
drill-task-trouble = Schaff { $goal }. Mach erst Platz, dann flick die Kette.
drill-made = { $goal } geschafft: { $moves }.
drill-missed = Kein Zug mehr. Die Analyse zeigt, wo es kippte.
drill-another = Neue Stellung

## Probleme

practice-damaged = { $path } ist beschädigt, zuerst in Zeile { $line }. Jede heile Zeile wurde gelesen.
practice-all-damaged = { $path } ist ab Zeile { $line } beschädigt, und nichts darin war lesbar.
practice-unreadable = { $path } ist nicht lesbar oder aus einer neueren Version. Die Datei bleibt unverändert, eine andere ersetzt sie.
