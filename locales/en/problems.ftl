## Problems

position-too-large = it is too large for a position; the limit is { $limit } KiB
game-several = there is more than one game; keep one
game-has-changed = it has changed since the list was made
game-too-large = it is too large for a game; the limit is { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = cannot read it: { $cause }
file-unwritable = cannot write it: { $cause }
file-newer = it is from a newer glass2048 (format { $version }); update to open it
file-damaged = it is damaged at line { $line } (“{ $text }”)
file-incomplete = it is damaged: its header is incomplete
file-torn = The file's last line was cut off; the game is open up to there.
file-cut-short = it is cut short: its last lines are missing. Ask for the whole game again
save-recovered = { $path }: { $cause }. The file is kept as it is, and the moves before that line are recovered.
save-unreadable = { $path }: { $cause }. The file is kept as it is.
save-misnamed = { $path } is left out, because its name has a colon, a backslash or something that is not text. Rename it to see it.
records-unreadable = { $path } is damaged or from a newer glass2048. It is kept as it is, and the records were rebuilt from your games.

io-not-found = there is no such file or folder
io-denied = it is read-only, or permission is denied
io-full = the disk is full
io-is-folder = it is a folder
io-locked = another program has locked the data folder
io-not-file = it is not an ordinary file
io-dangling = it is a link to a file that is not there
io-not-folder = part of the path is not a folder
