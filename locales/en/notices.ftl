## Notices

notice-new-game = New game. Your last one is kept.
notice-no-record = New game. This one sets no record.
notice-retry = You have seen this deal before, so this game is unranked.
notice-previous-game = Previous game
notice-copied = Position copied
notice-opened = Opened. This game sets no record.
notice-opened-unfinished = Opened at move { $moves }. This game sets no record.
notice-not-saving = Not saving: { $cause }. Play on; saving catches up when it can.
notice-saving-again = Saving again. Nothing was lost.
unsaved-cause = Your latest moves are not saved: { $cause }.
unsaved-advice = If you quit now, they are lost. Stay, and they are saved as soon as they can be.
unsaved-copied = The game on the board is copied. Paste it somewhere safe before you quit. Pasting it here later opens it again.
unsaved-stay = Stay
unsaved-copy = Copy the game
unsaved-quit = Quit anyway
notice-gone = That game is no longer there.
notice-nothing-to-review = Make a move first, and the coach can review it.
notice-cannot-open = Cannot open that: { $cause }
notice-cannot-delete = Cannot delete that game: { $cause }
notice-record-stays = Deleted. Its record still stands.
notice-forget-record = Drop the record
notice-record-forgotten = The record now comes from the games that you have kept.
notice-no-clipboard = The clipboard is out of reach, or holds no text.
notice-clipboard-not-unicode = The copied text is not Unicode. If it came from a file, open that file.
notice-no-dialog = No file dialog opens here. Copy the file’s text, and paste it.
notice-more = { $first } (and { $others } more)

## Starting

cannot-run = 2048 cannot run
cannot-open = That could not be opened. { $cause }
