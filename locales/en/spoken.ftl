## Spoken

board-spoken = Board, { $rows } by { $columns }
row-spoken = Row { $row }
cell-spoken = { $tile }, row { $row }, column { $column }
cell-empty = empty
spoken-merged = Merged { $tiles }. Score { $score }.
spoken-spawn = New { $tile } at row { $row }, column { $column }.
spoken-blocked = { $direction } is blocked.
spoken-undone = Undone. Score { $score }.
