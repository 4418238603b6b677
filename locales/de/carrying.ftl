## Sicherungen

open-file = Datei öffnen
back-up = Sichern
backup-saved = Gesichert als { $path }. Öffne diese Datei in glass2048, um deine Spiele dorthin mitzunehmen.
backup-incomplete = Dateien, die dafür nicht ganz lesbar waren: { $files }.
backup-saved-but = { $done } { $warning }
backup-failed = Sichern nicht möglich: { $cause }
backup-restored = { $games-count ->
    [0] Die Sicherung ist übernommen. Alle ihre Spiele waren schon hier.
    [one] Die Sicherung ist übernommen: 1 Spiel hinzugefügt oder aktualisiert.
   *[other] Die Sicherung ist übernommen: { $games } Spiele hinzugefügt oder aktualisiert.
}
backup-partly-restored = { $done } Beschädigte Dateien darin oder solche aus einer neueren Version: { $files }.
backup-damaged = die Sicherung ist in Zeile { $line } abgeschnitten oder verändert
backup-newer = die Sicherung stammt aus einem neueren glass2048; aktualisiere zuerst dieses
backup-is-none = das ist keine Sicherung von glass2048
backup-is-no-game = das ist eine Sicherung vieler Spiele; wähle „Datei öffnen“ unter „Spiele“ oder starte glass2048 restore
