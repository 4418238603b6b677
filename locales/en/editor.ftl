## The board editor

editor-title = Board editor
editor-footer = Your own game is not touched.
editor-set-up = Set up
editor-follow = Follow along
editor-play-on = Play on
editor-clear = Clear the board
editor-take-game = Take the game's board
editor-smaller = Smaller board
editor-larger = Larger board
editor-palette = Tiles
editor-empty-cell = Empty the cell
editor-halve = Halve the tile
editor-double = Double the tile

editor-guide-set-up = Pick a cell and a tile, type a number, or turn the wheel.
editor-guide-move = Make the move that you made in your other game.
editor-guide-place = Where is the new tile? Click its cell or type its letter. If it is a 4, click again or type 4.

editor-not-a-tile = { $value } is not a tile. Try { $below } or { $above }.
editor-too-large = The largest tile is { $limit }.
editor-no-tiles = The board is empty. Put a tile on it first.
editor-no-moves = No move is left on this board.
editor-does-not-fit = These tiles do not fit on { $size }. Remove some first.
editor-cell-taken = That cell is taken. Pick an empty one.
editor-two-or-four = A new tile is a 2 or a 4.
editor-tile-first = Place the new tile first.
editor-move-first = Make a move first. To change a tile, choose Set up.
editor-no-review = A board has no moves to review. Ask for a hint.
editor-cannot-paste = Cannot paste that: { $cause }

## Spoken

editor-cleared = Board cleared.
editor-taken = This is the game's board.
editor-pasted = Board pasted.
editor-undone = Undone.
editor-redone = Redone.
