## Messages

notice-new-game = Nouvelle partie. La précédente est gardée.
notice-no-record = Nouvelle partie, sans record possible.
notice-bring-back = La reprendre
notice-copied = Position copiée
notice-opened = Ouverte, sans record possible.
notice-not-saving = Pas de sauvegarde : { $cause }. Continuez, elle reprendra dès que possible.
notice-saving-again = La sauvegarde a repris. Rien n’est perdu.
notice-gone = Cette partie n’existe plus.
notice-nothing-to-review = Jouez un coup, et le coach pourra l’analyser.
notice-cannot-open = Ouverture impossible : { $cause }
notice-cannot-delete = Impossible d’effacer la partie : { $cause }
notice-no-clipboard = Presse-papiers inaccessible ou sans texte.
notice-more = { $first } (et { $others } de plus)

## Au démarrage

cannot-run = 2048 ne peut pas démarrer
cannot-open = Ouverture impossible. { $cause }
