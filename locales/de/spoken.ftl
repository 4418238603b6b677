## Sprachausgabe

board-spoken = Brett, { $rows } mal { $columns }
row-spoken = Reihe { $row }
cell-spoken = { $tile }, Reihe { $row }, Spalte { $column }
cell-empty = leer
spoken-merged = Verbunden: { $tiles }. { $score } Punkte.
spoken-spawn = Neue { $tile } in Reihe { $row }, Spalte { $column }.
spoken-blocked = { $direction } ist gesperrt.
spoken-undone = Zurückgenommen. { $score } Punkte.
