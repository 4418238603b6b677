## Die Optionsdatei

settings-not-toml = kein TOML; korrigiere oder lösche die Datei
settings-syntax = Zeile { $line } („{ $text }“) ist kein TOML und wurde ignoriert; Wörter brauchen Anführungszeichen
settings-value = Zeile { $line }: { $name } kann nicht { $value } sein; nimm { $allowed }
settings-clash = Zeile { $line }: { $key } ist doppelt belegt; es gilt { $winner }, nicht { $loser }
settings-name = Zeile { $line }: „{ $name }“ ist unbekannt und wurde ignoriert; am ähnlichsten ist „{ $nearest }“
settings-encoding = sie ist nicht in UTF-8 und verlöre beim Schreiben Zeichen; speichere sie als UTF-8
settings-too-large = zu groß für Optionen, erlaubt sind { $limit } KiB; kürze oder lösche die Datei

## Die Optionen

settings-file = Die Optionen stehen in dieser Datei:
animation-system = System
trackpad = Trackpad-Gesten
trackpad-natural = Normal
trackpad-reversed = Umgekehrt
trackpad-off = Aus
trackpad-about = Zwei Finger bewegen die Steine, das Mausrad nie.

## Die Tasten

keys = Tasten
keys-about = Wähle eine Taste zum Ändern oder + für eine weitere.
keys-add = Taste für { $command } hinzufügen
keys-press = Drück eine Taste für „{ $command }“.
keys-fixed = Esc bricht ab. Tab und Enter sind fest.
keys-remove = Löschen
keys-cancel = Abbruch
keys-clash = { $key } ist mit „{ $command }“ belegt.
keys-take = Hier nutzen
keys-needed = „{ $command }“ braucht eine Taste. Füg erst eine hinzu.
keys-of-system = Das ist eine Systemtaste. Drück eine andere.
keys-bound = { $key } ist jetzt „{ $command }“.
keys-removed = { $key } ist nicht mehr „{ $command }“.
keys-restore = Zurücksetzen
keys-restore-question = Alle geänderten Tasten zurücksetzen?
keys-restore-confirm = Ja, alle
keys-restored = Die Standardtasten gelten wieder.
