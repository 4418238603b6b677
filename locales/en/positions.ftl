## Positions

position-missing = no board was found; write rows of numbers, such as 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = row { $row } has { $found-count ->
    [one] { $found } value
   *[other] { $found } values
} ({ $values }) where the others have { $wanted }; write 0 for an empty cell
position-not-a-tile = row { $row }: “{ $value }” is not a tile; use 2, 4, 8 and so on, or 0 for an empty cell
position-tile-limit = the tiles add up to more than the limit, { $limit }
position-not-square = the board is not square: it has { $rows } rows of { $columns }; if it is meant so, add the line Size: { $rows }x{ $columns }
position-size = the board is { $rows }×{ $columns }; sizes go from 2×2 to 8×8
position-count = { $found-count ->
    [one] { $found } value does
   *[other] { $found } values do
} not make a square board; a 4×4 takes 16, or four rows with / between them
position-no-tiles = the board has no tile; put at least one on it
position-blank-rows = it is unclear which blank rows belong to the board; write 0 in its empty cells
position-score = “{ $value }” is not a score; use a whole number up to { $limit }
position-two-scores = there are two different scores; keep one
position-seed = “{ $value }” is not a seed; use a whole number from 0 to 18446744073709551615
position-json = the JSON breaks off or is malformed at line { $line }
position-blank-cells = it is unclear which cells are blank; write 0 in the empty cells
position-stray = it is unclear what “{ $text }” is; remove it, or write Score: before a score
position-integer = programs differ on which end of “{ $text }” is the first cell; write the board as rows of tiles
position-unclear-score = the score in “{ $text }” is unclear; write it as Score: 1234
position-two-boards = there is more than one board; keep one
position-two-seeds = there are two different seeds; keep one
position-place = the tile { $value } has no cell of its own on the board
position-other-size = the size is given as { $stated }, but the rows make { $found }
position-trimmed = this { $side }×{ $side } may be a larger board whose blank edges were trimmed; write 0 in the empty cells, or add the line Size: { $side }
position-indented = every row starts with a tab, which may be an indent or a blank column; write 0 in the empty cells
position-columns = “{ $text }” suggests that the board is given by columns; write it as rows
position-commented = the rows start with “{ $mark }”, which makes them comments; remove it
position-encoding = line { $line } is in an encoding that cannot be read; save the text as UTF-8
position-exponents = The cells were read as exponents: 1 is a 2, 2 is a 4, 3 is an 8.
