## À voix haute

board-spoken = Grille de { $rows } sur { $columns }
row-spoken = Ligne { $row }
cell-spoken = { $tile }, ligne { $row }, colonne { $column }
cell-empty = vide
spoken-merged = Fusion : { $tiles }. Score { $score }.
spoken-spawn = Nouveau { $tile }, ligne { $row }, colonne { $column }.
spoken-blocked = { $direction } : rien ne bouge.
spoken-undone = Annulé. Score { $score }.
