## Hinweise

notice-new-game = Neues Spiel. Das letzte bleibt erhalten.
notice-no-record = Neues Spiel. Es zählt nicht für Rekorde.
notice-retry = Du kennst diese Steinfolge schon, darum zählt dieses Spiel nicht.
notice-previous-game = Voriges Spiel
notice-copied = Brett kopiert
notice-opened = Geöffnet. Zählt nicht für Rekorde.
notice-opened-unfinished = Bei Zug { $moves } geöffnet. Zählt nicht für Rekorde.
notice-not-saving = Speichern geht nicht: { $cause }. Spiel weiter; es wird nachgeholt, sobald es geht.
notice-saving-again = Speichern geht wieder. Nichts fehlt.
unsaved-cause = Deine letzten Züge sind nicht gespeichert: { $cause }.
unsaved-advice = Wenn du jetzt beendest, gehen sie verloren. Bleibst du, werden sie gespeichert, sobald es geht.
unsaved-copied = Das Spiel auf dem Brett ist kopiert. Füge es vor dem Beenden an einem sicheren Ort ein. Später hier eingefügt, öffnet es sich wieder.
unsaved-stay = Bleiben
unsaved-copy = Spiel kopieren
unsaved-quit = Trotzdem beenden
notice-gone = Das Spiel gibt es nicht mehr.
notice-nothing-to-review = Mach erst einen Zug, dann analysiert ihn der Coach.
notice-cannot-open = Öffnen geht nicht: { $cause }
notice-cannot-delete = Spiel lässt sich nicht löschen: { $cause }
notice-record-stays = Gelöscht. Sein Rekord gilt weiter.
notice-forget-record = Rekord löschen
notice-record-forgotten = Der Rekord stammt jetzt aus den Spielen, die du behalten hast.
notice-no-clipboard = Die Zwischenablage ist gesperrt oder ohne Text.
notice-clipboard-not-unicode = Der kopierte Text ist kein Unicode. Stammt er aus einer Datei, öffne diese.
notice-no-dialog = Hier öffnet sich kein Dateidialog. Kopiere den Text der Datei und füge ihn ein.
notice-more = { $first } (und { $others } mehr)

## Start

cannot-run = 2048 kann nicht starten
cannot-open = Das ließ sich nicht öffnen. { $cause }
