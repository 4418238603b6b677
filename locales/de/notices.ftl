## Hinweise

notice-new-game = Neues Spiel. Das letzte bleibt erhalten.
notice-no-record = Neues Spiel. Es zählt nicht für Rekorde.
notice-bring-back = Zurückholen
notice-copied = Brett kopiert
notice-opened = Geöffnet. Zählt nicht für Rekorde.
notice-not-saving = Speichern geht nicht: { $cause }. Spiel weiter; es wird nachgeholt, sobald es geht.
notice-saving-again = Speichern geht wieder. Nichts fehlt.
notice-gone = Das Spiel gibt es nicht mehr.
notice-nothing-to-review = Mach erst einen Zug, dann analysiert ihn der Coach.
notice-cannot-open = Öffnen geht nicht: { $cause }
notice-cannot-delete = Spiel lässt sich nicht löschen: { $cause }
notice-no-clipboard = Die Zwischenablage ist gesperrt oder ohne Text.
notice-more = { $first } (und { $others } mehr)

## Start

cannot-run = 2048 kann nicht starten
cannot-open = Das ließ sich nicht öffnen. { $cause }
