## Hinweise

notice-new-game = Neues Spiel. Das letzte bleibt erhalten.
notice-no-record = Neues Spiel. Es zählt nicht für Rekorde.
notice-bring-back = Zurückholen
notice-copied = Brett kopiert
notice-glass = Es gibt einen neuen Stil: Glas.
notice-try-glass = Testen
notice-glass-chosen = Das ist Glas. Der klassische Stil heißt in den Optionen „Dunkel“.
notice-opened = Geöffnet. Zählt nicht für Rekorde.
notice-not-saving = Speichern geht nicht: { $cause }. Spiel weiter; es wird nachgeholt, sobald es geht.
notice-saving-again = Speichern geht wieder. Nichts fehlt.
notice-gone = Das Spiel gibt es nicht mehr.
notice-nothing-to-review = Mach erst einen Zug, dann analysiert ihn der Coach.
notice-cannot-open = Öffnen geht nicht: { $cause }
notice-cannot-delete = Spiel lässt sich nicht löschen: { $cause }
notice-no-clipboard = Die Zwischenablage ist gesperrt oder ohne Text.
notice-more = { $first } (und { $others } mehr)

## Sprachausgabe

board-spoken = Brett, { $size } mal { $size }
row-spoken = Reihe { $row }
cell-spoken = { $tile }, Reihe { $row }, Spalte { $column }
cell-empty = leer
spoken-merged = Verbunden: { $tiles }. { $score } Punkte.
spoken-spawn = Neue { $tile } in Reihe { $row }, Spalte { $column }.
spoken-blocked = { $direction } ist gesperrt.
spoken-undone = Zurückgenommen. { $score } Punkte.

## Start

cannot-run = 2048 kann nicht starten
cannot-open = Das ließ sich nicht öffnen. { $cause }
