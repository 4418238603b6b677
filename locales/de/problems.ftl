## Probleme

position-too-large = zu groß für eine Stellung; die Grenze liegt bei { $limit } KiB
game-several = es gibt mehr als ein Spiel; behalte eins
game-has-changed = es hat sich geändert, seit die Liste erstellt wurde
game-too-large = zu groß für ein Spiel; die Grenze liegt bei { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = nicht lesbar: { $cause }
file-unwritable = nicht beschreibbar: { $cause }
file-newer = aus einem neueren glass2048 (Format { $version }); zum Öffnen ist ein Update nötig
file-damaged = beschädigt in Zeile { $line } („{ $text }“)
file-incomplete = beschädigt: Der Dateikopf ist unvollständig
file-torn = Die letzte Zeile der Datei bricht ab; das Spiel ist bis dahin geöffnet.
file-cut-short = sie ist abgeschnitten: Die letzten Zeilen fehlen. Bitte noch einmal um das ganze Spiel
save-recovered = { $path }: { $cause }. Die Datei bleibt unverändert, die Züge vor dieser Zeile sind gerettet.
save-unreadable = { $path }: { $cause }. Die Datei bleibt unverändert.
save-misnamed = { $path } wird ausgelassen: Der Name enthält einen Doppelpunkt, einen Backslash oder etwas, das kein Text ist. Benenne die Datei um.
records-unreadable = { $path } ist beschädigt oder aus einem neueren glass2048 und bleibt unverändert. Die Rekorde wurden aus deinen Spielen neu ermittelt.

io-not-found = Datei oder Ordner nicht gefunden
io-denied = schreibgeschützt oder Zugriff verweigert
io-full = der Datenträger ist voll
io-is-folder = das ist ein Ordner
io-locked = ein anderes Programm sperrt den Datenordner
io-not-file = das ist keine normale Datei
io-dangling = das ist ein Link auf eine fehlende Datei
io-not-folder = ein Teil des Pfads ist kein Ordner
