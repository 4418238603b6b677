## Messages

notice-new-game = Nouvelle partie. La précédente est gardée.
notice-no-record = Nouvelle partie, sans record possible.
notice-bring-back = La reprendre
notice-copied = Position copiée
notice-glass = Découvrez le nouveau thème Verre.
notice-try-glass = Essayer
notice-glass-chosen = Voici Verre. Le thème classique, Sombre, est dans les Options.
notice-opened = Ouverte, sans record possible.
notice-not-saving = Pas de sauvegarde : { $cause }. Continuez, elle reprendra dès que possible.
notice-saving-again = La sauvegarde a repris. Rien n’est perdu.
notice-gone = Cette partie n’existe plus.
notice-nothing-to-review = Jouez un coup, et le coach pourra l’analyser.
notice-cannot-open = Ouverture impossible : { $cause }
notice-cannot-delete = Impossible d’effacer la partie : { $cause }
notice-no-clipboard = Presse-papiers inaccessible ou sans texte.
notice-more = { $first } (et { $others } de plus)

## À voix haute

board-spoken = Grille de { $size } sur { $size }
row-spoken = Ligne { $row }
cell-spoken = { $tile }, ligne { $row }, colonne { $column }
cell-empty = vide
spoken-merged = Fusion : { $tiles }. Score { $score }.
spoken-spawn = Nouveau { $tile }, ligne { $row }, colonne { $column }.
spoken-blocked = { $direction } : rien ne bouge.
spoken-undone = Annulé. Score { $score }.

## Au démarrage

cannot-run = 2048 ne peut pas démarrer
cannot-open = Ouverture impossible. { $cause }
