## Notices

notice-new-game = New game. Your last one is kept.
notice-no-record = New game. This one sets no record.
notice-bring-back = Bring it back
notice-copied = Position copied
notice-opened = Opened. This game sets no record.
notice-not-saving = Not saving: { $cause }. Play on; saving catches up when it can.
notice-saving-again = Saving again. Nothing was lost.
notice-gone = That game is no longer there.
notice-nothing-to-review = Make a move first, and the coach can review it.
notice-cannot-open = Cannot open that: { $cause }
notice-cannot-delete = Cannot delete that game: { $cause }
notice-no-clipboard = The clipboard is out of reach, or holds no text.
notice-more = { $first } (and { $others } more)

## Starting

cannot-run = 2048 cannot run
cannot-open = That could not be opened. { $cause }
