## Em voz alta

board-spoken = Tabuleiro de { $rows } por { $columns }
row-spoken = Linha { $row }
cell-spoken = { $tile }, linha { $row }, coluna { $column }
cell-empty = vazia
spoken-merged = Formou { $tiles }. { $score } pontos.
spoken-spawn = Novo { $tile } na linha { $row }, coluna { $column }.
spoken-blocked = { $direction }: nada se move.
spoken-undone = Desfeito. { $score } pontos.
