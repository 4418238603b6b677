## Copias de seguridad

open-file = Abrir archivo
back-up = Guardar copia
backup-saved = Copia guardada como { $path }. Abre ese archivo en glass2048 para llevar allí tus partidas.
backup-incomplete = Archivos que no se pudieron leer enteros: { $files }.
backup-saved-but = { $done } { $warning }
backup-failed = No se puede guardar la copia: { $cause }
backup-restored = { $games-count ->
    [0] Copia incorporada. Todas sus partidas ya estaban aquí.
    [one] Copia incorporada: 1 partida añadida o actualizada.
   *[other] Copia incorporada: { $games } partidas añadidas o actualizadas.
}
backup-partly-restored = { $done } Archivos suyos dañados o de una versión más reciente: { $files }.
backup-damaged = la copia está cortada o alterada en la línea { $line }
backup-newer = la copia es de un glass2048 más reciente; actualiza antes este
backup-is-none = no es una copia de seguridad de glass2048
backup-is-no-game = es una copia de muchas partidas; elige «Abrir archivo» en «Partidas» o ejecuta glass2048 restore
