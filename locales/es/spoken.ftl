## En voz alta

board-spoken = Tablero de { $rows } por { $columns }
row-spoken = Fila { $row }
cell-spoken = { $tile }, fila { $row }, columna { $column }
cell-empty = vacía
spoken-merged = Formaste { $tiles }. { $score } puntos.
spoken-spawn = Nuevo { $tile } en fila { $row }, columna { $column }.
spoken-blocked = { $direction }: nada se mueve.
spoken-undone = Deshecho. { $score } puntos.
