# To add a language, copy this file to its code (fr.ftl, pt-BR.ftl) and translate it.
# A number $moves arrives written out; choose its plural on $moves-count.

language-name = English
number-group-separator = ,
number-fewest-grouped-digits = 4
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
date = { $day } { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } move
   *[other] { $moves } moves
}
named-value = { $name }: { $value }

left = Left
right = Right
up = Up
down = Down

## The game

score = Score
best = Best
new-game = New game
undo = Undo
redo = Redo
hint = Hint
autoplay = Auto
menu = Menu
close = Close
back = Back
how-to-play = Slide with the arrows, WASD or a swipe · merge tiles to reach { $goal }
how-to-play-rebound = Slide with the keys or a swipe · merge tiles to reach { $goal }
welcome-slide = Slide with the arrows or a swipe.
welcome-slide-rebound = Slide with the keys or a swipe.
welcome-merge = Merge tiles to reach { $goal }.
move-and-time = Move { $moves } · { $time }
size-and-seed = { $size } · seed { $seed }
not-saving = Not saving

mark-assisted = assisted
mark-daily = daily
mark-typed = typed
mark-imported = imported
mark-coach = autoplay
mark-unfinished = unfinished
mark-current = now playing

## Cards

win-title = You made { $goal }!
win-detail = Score { $score } · { $moves }
keep-going = Keep going
over-title = No more moves
over-detail = Score { $score } · Best { $best }
try-again = Try again
review = Review

## Panels

board-size = Board size
size-and-best = { $size }, best { $best }
daily = Daily game
daily-detail = Same for everyone
games = Games
stats = Statistics
settings = Settings
help = Help
copy = Copy position
paste = Paste position

sort-date = Date
sort-score = Score
loading = Loading…
games-empty = No games yet. Each game you play is kept here.
games-unreadable = { $files-count ->
    [one] { $files } file could not be read, and was left as it is
   *[other] { $files } files could not be read, and were left as they are
}
game-summary = Score { $score }, best tile { $tile }, { $details }
scroll = Scroll
resume = Resume
watch = Replay
delete = Delete
delete-confirm = Sure?

stats-games = Games
stats-wins = Wins
stats-best-tile = Best tile
stats-moves = Moves
stats-best-score = Best score
stats-unassisted = Best unassisted
stats-time = Time played
stats-scores = Scores over time
stats-scores-spoken = Scores over time: first { $first }, latest { $latest }, highest { $highest }
stats-tiles = Best tile reached
stats-one-game = Your next game starts the graph
stats-empty = No games of this size yet

theme = Theme
theme-dark = Dark
theme-light = Light
theme-contrast = Contrast
theme-system = System
animation = Animation
animation-normal = Normal
animation-fast = Fast
animation-off = Off
language = Language
language-system = System
settings-keys = Keys can be changed in the settings file:

help-goal = Equal tiles merge. Reach { $goal }, then keep going.
help-move = Slide, or swipe
help-autoplay = Autoplay
help-review = Review this game
help-read-board = Read the board aloud
help-focus = Move the focus, press, close
help-full-screen = Full screen
help-quit = Quit
help-unbound = no key

## The coach and replays

hint-points = Expected points still to come
hint-ranking = How the moves rank
hint-blocked = blocked
hint-thinking = Thinking…
hint-spoken = Best move: { $direction }
autoplay-title = The coach is playing a copy
autoplay-over = The coach's game is over
autoplay-stop = Back to my game
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast
speed-flat-out = Flat out
replay-position = Move { $moves } of { $total }
replay-scrubber = Move
replay-first = Start
replay-back = Step back
replay-play = Play
replay-pause = Pause
replay-forward = Step forward
replay-last = End
play-from-here = Play on from here
review-outlook = Outlook over the game
review-room = Room on the board
review-progress = Reviewing… { $percent }%
review-summary = Accuracy { $percent }% · { $blunders-count ->
    [one] { $blunders } blunder
   *[other] { $blunders } blunders
} · { $mistakes-count ->
    [one] { $mistakes } mistake
   *[other] { $mistakes } mistakes
}
review-flawless = Nothing here to study. Well played.
review-move = Move { $number }: { $played }
review-better = { $best } was better
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder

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

## Spoken

board-spoken = Board, { $size } by { $size }
row-spoken = Row { $row }
cell-spoken = { $tile }, row { $row }, column { $column }
cell-empty = empty
spoken-merged = Merged { $tiles }. Score { $score }.
spoken-spawn = New { $tile } at row { $row }, column { $column }.
spoken-blocked = { $direction } is blocked.
spoken-undone = Undone. Score { $score }.

## Problems

position-missing = no board was found; write rows of numbers, such as 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = row { $row } has { $found-count ->
    [one] { $found } value
   *[other] { $found } values
} ({ $values }) where the others have { $wanted }; write 0 for an empty cell
position-not-a-tile = row { $row }: “{ $value }” is not a tile; use 2, 4, 8 and so on, or 0 for an empty cell
position-tile-limit = row { $row }: { $value } is past the largest tile, { $limit }
position-not-square = the board must be square, but it has { $rows } rows of { $columns }
position-size = the board is { $size }×{ $size }; sizes go from 3×3 to 8×8
position-count = { $found-count ->
    [one] { $found } value does
   *[other] { $found } values do
} not make a square board; a 4×4 takes 16, or four rows with / between them
position-no-tiles = the board has no tile; put at least one on it
position-blank-rows = it is unclear which blank rows belong to the board; write 0 in its empty cells
position-score = “{ $value }” is not a score; use a whole number up to { $limit }
position-two-scores = there are two different scores; keep one
position-seed = “{ $value }” is not a seed; use a whole number from 0 to 18446744073709551615
position-json = the JSON breaks off or is malformed at line { $line }, column { $column }
position-too-large = it is too large for a position; the limit is { $limit } KiB
game-too-large = it is too large for a game; the limit is { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = cannot read it: { $cause }
file-unwritable = cannot write it: { $cause }
file-newer = it is from a newer glass2048 (format { $version }); update to open it
file-damaged = it is damaged at line { $line } (“{ $text }”)
file-incomplete = it is damaged: its header is incomplete
file-torn = The file's last line was cut off; the game is open up to there.
save-recovered = { $path }: { $cause }. The file is kept as it is, and the moves before that line are recovered.
save-unreadable = { $path }: { $cause }. The file is kept as it is.
save-misnamed = { $path } is left out, because its name has a colon, a backslash or something that is not text. Rename it to see it.
records-unreadable = { $path } is damaged or from a newer glass2048. It is kept as it is, and the records were rebuilt from your games.

settings-not-toml = it is not TOML; mend or delete it
settings-syntax = line { $line } (“{ $text }”) is not TOML and was skipped; words go in quotes
settings-value = line { $line }: { $name } cannot be { $value }; use { $allowed }
settings-command = line { $line }: there is no command “{ $name }”
settings-clash = line { $line }: { $key } clashes; it now does { $winner }, not { $loser }

io-not-found = there is no such file or folder
io-denied = it is read-only, or permission is denied
io-full = the disk is full
io-is-folder = it is a folder
io-locked = another program has locked the data folder
io-not-file = it is not an ordinary file
io-not-folder = part of the path is not a folder
