## Sauvegardes

open-file = Ouvrir un fichier
back-up = Sauvegarder
backup-saved = Sauvegardé sous { $path }. Ouvrez ce fichier dans glass2048 pour y retrouver vos parties.
backup-incomplete = Fichiers qui n’ont pas pu être lus en entier : { $files }.
backup-saved-but = { $done } { $warning }
backup-failed = Sauvegarde impossible : { $cause }
backup-restored = { $games-count ->
    [0] La sauvegarde est intégrée. Toutes ses parties étaient déjà là.
    [one] La sauvegarde est intégrée : 1 partie ajoutée ou mise à jour.
   *[other] La sauvegarde est intégrée : { $games } parties ajoutées ou mises à jour.
}
backup-partly-restored = { $done } Fichiers endommagés ou d’une version plus récente : { $files }.
backup-damaged = la sauvegarde est tronquée ou modifiée à la ligne { $line }
backup-newer = la sauvegarde vient d’un glass2048 plus récent ; mettez d’abord celui-ci à jour
backup-is-none = ce n’est pas une sauvegarde de glass2048
backup-is-no-game = c’est une sauvegarde de plusieurs parties ; choisissez « Ouvrir un fichier » dans « Parties », ou lancez glass2048 restore
