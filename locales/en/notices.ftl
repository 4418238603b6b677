## Notices

notice-new-game = New game. Your last one is kept.
notice-no-record = New game. This one sets no record.
notice-bring-back = Bring it back
notice-copied = Position copied
notice-glass = There is a new look, called Glass.
notice-try-glass = Try it
notice-glass-chosen = This is Glass. The classic look is under Settings, as Dark.
notice-opened = Opened. This game sets no record.
notice-not-saving = Not saving: { $cause }. Play on; saving catches up when it can.
notice-saving-again = Saving again. Nothing was lost.
notice-gone = That game is no longer there.
notice-nothing-to-review = Make a move first, and the coach can review it.
notice-cannot-open = Cannot open that: { $cause }
notice-cannot-delete = Cannot delete that game: { $cause }
notice-no-clipboard = The clipboard is out of reach, or holds no text.
notice-more = { $first } (and { $others } more)

## Spoken

board-spoken = Board, { $size } by { $size }
row-spoken = Row { $row }
cell-spoken = { $tile }, row { $row }, column { $column }
cell-empty = empty
spoken-merged = Merged { $tiles }. Score { $score }.
spoken-spawn = New { $tile } at row { $row }, column { $column }.
spoken-blocked = { $direction } is blocked.
spoken-undone = Undone. Score { $score }.

## Starting

cannot-run = 2048 cannot run
cannot-open = That could not be opened. { $cause }
