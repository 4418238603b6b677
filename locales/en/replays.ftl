## Replays of other programs

replay-at-move = the replay cannot be read at move { $number }: { $cause }
replay-blocked = { $way } slides no tile
replay-cell-taken = its new tile is in row { $row }, column { $column }, which is taken
replay-cell-outside = its new tile is in row { $row }, column { $column }, which is off the board
replay-tile-value = its new tile is neither a 2 nor a 4
replay-tile-missing = no new tile follows it
replay-tile-unasked = a tile appears with no move before it
replay-letter = “{ $letter }” has no meaning in this format
replay-record = record { $record } is of an unknown kind
replay-cut-short = it is cut short
replay-json = its JSON is damaged
replay-other-board = it jumps to another board
replay-other-end = it stops on another board than its heading gives, so moves are missing or changed
replay-start = the replay's heading or starting tiles are damaged
replay-size = the replay's board is { $rows }×{ $columns }, and each side must be from 2 to 8
replay-unknown = “{ $name }” is an unknown kind of replay
replay-flags = the replay has flags { $flags }, whose meaning is unknown
replay-rules = the replay is of a game with other rules, “{ $name }”
replay-base64 = the replay's Base64 is damaged or cut short
replay-checksum = the replay's checksum is wrong, so it is damaged
