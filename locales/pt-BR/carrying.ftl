## Backups

open-file = Abrir arquivo
back-up = Fazer backup
backup-saved = Backup salvo como { $path }. Abra esse arquivo no glass2048 para levar suas partidas para lá.
backup-incomplete = Arquivos que não puderam ser lidos por inteiro: { $files }.
backup-saved-but = { $done } { $warning }
backup-failed = Não foi possível fazer o backup: { $cause }
backup-restored = { $games-count ->
    [0] Backup incorporado. Todas as partidas dele já estavam aqui.
    [one] Backup incorporado: 1 partida adicionada ou atualizada.
   *[other] Backup incorporado: { $games } partidas adicionadas ou atualizadas.
}
backup-partly-restored = { $done } Arquivos dele danificados ou de uma versão mais nova: { $files }.
backup-damaged = o backup está cortado ou alterado na linha { $line }
backup-newer = o backup é de um glass2048 mais novo; atualize este primeiro
backup-is-none = não é um backup do glass2048
backup-is-no-game = é um backup de várias partidas; escolha “Abrir arquivo” em “Partidas” ou execute glass2048 restore
