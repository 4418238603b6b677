## Replays of other programs

replay-at-move = die Aufzeichnung ist bei Zug { $number } nicht lesbar: { $cause }
replay-blocked = { $way } bewegt keinen Stein
replay-cell-taken = der neue Stein liegt in Reihe { $row }, Spalte { $column }, die besetzt ist
replay-cell-outside = der neue Stein liegt in Reihe { $row }, Spalte { $column }, außerhalb des Bretts
replay-tile-value = der neue Stein ist weder 2 noch 4
replay-tile-missing = es folgt kein neuer Stein
replay-tile-unasked = ein Stein erscheint ohne Zug davor
replay-letter = „{ $letter }“ hat in diesem Format keine Bedeutung
replay-record = Eintrag { $record } ist von unbekannter Art
replay-cut-short = sie ist abgeschnitten
replay-json = ihr JSON ist beschädigt
replay-other-board = sie springt zu einem anderen Brett
replay-other-end = sie endet auf einem anderen Brett als angegeben, also fehlen Züge oder sind verändert
replay-start = Kopf oder Startsteine der Aufzeichnung sind beschädigt
replay-size = das Brett der Aufzeichnung ist { $rows }×{ $columns }, jede Seite muss 2 bis 8 lang sein
replay-unknown = „{ $name }“ ist eine unbekannte Art von Aufzeichnung
replay-flags = die Aufzeichnung hat die Flags { $flags }, deren Bedeutung unbekannt ist
replay-rules = die Aufzeichnung stammt aus einem Spiel mit anderen Regeln, „{ $name }“
replay-base64 = das Base64 der Aufzeichnung ist beschädigt oder abgeschnitten
replay-checksum = die Prüfsumme der Aufzeichnung stimmt nicht, sie ist beschädigt
