## Backups

open-file = Open a file
back-up = Back up
backup-saved = Backed up as { $path }. Open that file in glass2048 anywhere to bring your games there.
backup-incomplete = Files that could not be read whole for it: { $files }.
backup-saved-but = { $done } { $warning }
backup-failed = Cannot back up: { $cause }
backup-restored = { $games-count ->
    [0] The backup is merged. All its games were here already.
    [one] The backup is merged: 1 game added or brought up to date.
   *[other] The backup is merged: { $games } games added or brought up to date.
}
backup-partly-restored = { $done } Files in it that are damaged, or from a newer version: { $files }.
backup-damaged = the backup is cut short or changed at line { $line }
backup-newer = the backup is from a newer glass2048; update this one first
backup-is-none = it is not a glass2048 backup
backup-is-no-game = it is a backup of many games; choose Open a file under Games, or run glass2048 restore
