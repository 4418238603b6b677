## Messages

notice-new-game = Nouvelle partie. La précédente est gardée.
notice-no-record = Nouvelle partie, sans record possible.
notice-retry = Vous avez déjà vu cette donne : cette partie n’est pas classée.
notice-previous-game = Partie d’avant
notice-copied = Position copiée
notice-opened = Ouverte, sans record possible.
notice-opened-unfinished = Ouverte au coup { $moves }, sans record possible.
notice-not-saving = Pas de sauvegarde : { $cause }. Continuez, elle reprendra dès que possible.
notice-saving-again = La sauvegarde a repris. Rien n’est perdu.
unsaved-cause = Vos derniers coups ne sont pas enregistrés : { $cause }.
unsaved-advice = Si vous quittez maintenant, ils sont perdus. Restez, et ils seront enregistrés dès que possible.
unsaved-copied = La partie du plateau est copiée. Collez-la en lieu sûr avant de quitter. Collée ici plus tard, elle se rouvre.
unsaved-stay = Rester
unsaved-copy = Copier la partie
unsaved-quit = Quitter quand même
notice-gone = Cette partie n’existe plus.
notice-nothing-to-review = Jouez un coup, et le coach pourra l’analyser.
notice-cannot-open = Ouverture impossible : { $cause }
notice-cannot-delete = Impossible d’effacer la partie : { $cause }
notice-record-stays = Supprimée. Son record tient toujours.
notice-forget-record = Effacer le record
notice-record-forgotten = Le record vient maintenant des parties que vous avez gardées.
notice-no-clipboard = Presse-papiers inaccessible ou sans texte.
notice-clipboard-not-unicode = Le texte copié n’est pas en Unicode. S’il vient d’un fichier, ouvrez celui-ci.
notice-no-dialog = Aucun sélecteur de fichiers ne s’ouvre. Copiez le texte du fichier et collez-le.
notice-more = { $first } (et { $others } de plus)

## Au démarrage

cannot-run = 2048 ne peut pas démarrer
cannot-open = Ouverture impossible. { $cause }
