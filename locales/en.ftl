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
percent = { $percent }%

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
autoplay = Autoplay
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
ladder-next = Next: { $tile }
ladder-never = It would be your first
ladder-times = You have made it in { $times } of { $games-count ->
    [one] { $games } game
   *[other] { $games } games
}

mark-assisted = assisted
mark-daily = daily
mark-typed = typed
mark-imported = imported
mark-coach = autoplay
mark-unfinished = unfinished
mark-current = now playing

## Cards

win-title = You made { $goal }!
keep-going = Keep going
over-title = No more moves
try-again = Try again
card-new-best = New best
card-first-tile = Your first { $tile }
card-time = Time
review = Review

## Panels

board-size = Board size
size-and-best = { $size }, best { $best }
daily = Daily game
daily-detail = Same for everyone
autoplay-detail = Watch the coach play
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
theme-glass = Glass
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
coach = Coach
coach-mentor = Mentor
coach-engine = Engine
coach-mentor-about = The mentor advises moves that a person can follow up, and says why.
coach-engine-about = The engine scores far more, but only if it makes every move itself.
warn-me = Warn me
warn-me-about = Warn me points out a blunder at once, and marks games assisted.
settings-keys = Keys can be changed in the settings file:

sound = Sound
volume = Volume
mute = Mute
unmute = Unmute
sound-on = Sound on.
sound-off = Sound off.
help-mute = Sound off or on

help-goal = Equal tiles merge. Reach { $goal }, then keep going.
help-move = Slide, or swipe
help-review = Review this game
help-read-board = Read the board aloud
help-focus = Move the focus, press, close
help-full-screen = Full screen
help-quit = Quit
help-unbound = no key

## Sharing

share = Share
share-copy-text = Copy text
share-copy-picture = Copy picture
share-save-picture = Save picture
share-made = I made { $tile } in glass2048!
# $moves is "12 moves", and $help is one of the next three.
share-figures = Score { $score } in { $moves }, { $help }
share-unassisted = unassisted
share-assisted = assisted
share-by-coach = played by the coach
share-beat = That beats a friend's { $score }
share-deal-daily = { $size } · daily game of { $date }
share-deal-typed = { $size } · from a set position
share-invite = Can you beat it? Paste this message into glass2048 to play the same deal.
share-dare = Can you beat it?
share-text-copied = Copied. Paste it into a message to a friend.
share-drawing = Drawing the picture
share-picture-copied = The picture is on the clipboard.
share-picture-saved = Saved as { $path }
share-cannot-draw = Cannot draw the picture: { $cause }
share-cannot-save = Cannot save the picture: { $cause }
share-no-thread = the system is short of resources
share-code-damaged = the shared game's code (glass2048/…) is cut short or changed; copy the whole message again
share-code-several = it holds more than one shared game; copy just the one to play
notice-cannot-copy = Cannot copy to the clipboard: { $cause }
challenge-begun = A shared deal. Score to beat: { $score }.
challenge-to-beat = To beat: { $score }
challenge-beaten = You beat { $score }
challenge-passed = You beat the shared score of { $score }!

## The coach and replays

hint-points = Expected points still to come
hint-ranking = How the moves rank
hint-blocked = blocked
hint-thinking = Thinking…
hint-spoken = Best move: { $direction }.
hint-all-moves = All four moves
hint-chance = A steady player's chance of { $goal }: { $percent }%
hint-best = Best
hint-good = Good
hint-playable = Playable
hint-engine = { $direction } is the engine's choice.
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. { $better } was better.
warning-take-back = Take it back
autoplay-mentor = The mentor plays a copy
autoplay-engine = The engine plays a copy
autoplay-step = One move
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
review-outlook = Points that the engine expects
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
review-chance = A steady player's chance of { $goal }
review-accuracy = Accuracy { $percent }%
review-spoken = Accuracy { $percent }%. { $moments-count ->
    [0] No key moments.
    [one] { $moments } key moment.
   *[other] { $moments } key moments.
}
review-moments = Key moments
review-move-verdict = Move { $number } · { $verdict }
review-yours = You: { $direction }
review-instead = Better: { $direction }
review-unexplained = { $best } was better. Compare where the large tiles end up.
review-lesson = Lesson
review-work-on = Work on: { $habit }
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder

## The mentor's words

# $way is a move, such as Left. A why- sentence is for or against it, a but- sentence says what
# the better move does instead, did- is a title, and word- must fit in 18 letters.
two-sentences = { $first } { $second }
a-tile = a { $tile }
a-tile-from-8 = an { $tile }
corner-top-left = top left corner
corner-top-right = top right corner
corner-bottom-left = bottom left corner
corner-bottom-right = bottom right corner
edge-left = left column
edge-right = right column
edge-top = top row
edge-bottom = bottom row

why-ends-game = After { $way }, any new tile ends the game.
why-risks-end = { $risk-count ->
    [one] After { $way }, the new tile ends the game { $risk } time in 10.
   *[other] After { $way }, the new tile ends the game { $risk } times in 10.
}
why-leaves-corner = { $way } pulls the { $tile } out of its corner, and a new tile can take its place.
why-leaves-corner-gap = Your { $row } is not full, so { $way } slides the { $tile } out of its corner.
why-leaves-corner-merge = { $way } merges tiles in your { $row }, which drags the { $tile } out of its corner.
why-misses-corner = { $way } misses the chance to get the { $tile } into a corner.
why-strays = { $way } takes the { $tile } further from a corner.
why-stays-out = { $way } leaves the { $tile } far from a corner.
why-lifts-row = { $way } pulls the { $tile } out of your { $row }, and small tiles can get in behind it.
why-opens-row = { $way } leaves a gap in your { $row }, so its tiles can slide.
why-forces = After { $way }, a new tile can leave { $forced } as your only move, which breaks up your { $row }.
why-shuts-in = { $way } traps { $small } behind the { $high }, with only larger tiles around it.
why-wedges = { $way } wedges { $small } between the { $low } and the { $high }.
why-wedges-pair = { $way } wedges { $small } between two { $high }s.
why-leaves-trapped = { $way } leaves { $small } stuck beside the { $high }.
why-misses-merge = { $way } leaves two { $tile }s unmerged.
why-parts-pair = { $way } splits up two { $tile }s that were ready to merge.
why-misses-pair = { $way } leaves two { $tile }s apart.
why-breaks-chain = { $way } splits the { $small } from the { $large }, the next tile up in size.
why-misses-chain = { $way } leaves the { $small } cut off from the { $large }.
why-loses-room = { $free-count ->
    [one] { $way } leaves { $free } free cell.
   *[other] { $way } leaves { $free } free cells.
}
why-covers = { $way } leaves { $large } in front of the { $small } in your { $row }, where it is in the way.
why-starves-row = { $way } adds nothing to your { $row }.
why-merges-early = { $way } merges two { $tile }s that could have waited.
why-merges-astray = { $way } merges two { $tile }s where the new { $made } has no { $made } or { $large } beside it.
why-too-tight = After { $way }, the board is so tight that even the safest play has a risk of { $risk }% of losing within { $tiles } new tiles.
why-no-pair = { $way } leaves no pair ready to merge.
why-fewer-pairs = { $pairs-count ->
    [one] { $way } lines up only { $pairs } pair for the next move.
   *[other] { $way } lines up only { $pairs } pairs for the next move.
}
why-strands = After { $way }, no free cell is next to a 2, so a new 2 lands with no partner beside it.

but-is-safe = After { $way }, no new tile can.
but-is-safer = After { $way }, the risk is { $risk } in 10.
but-keeps-it-there = { $way } keeps the corner.
but-brings-it-nearer = { $way } brings it nearer to one.
but-takes-it-no-further = { $way } does not.
but-keeps-it-in-row = { $way } keeps it in the { $row }.
but-keeps-it-full = { $way } keeps it full.
but-fills-it = { $way } fills it.
but-cannot-force = After { $way }, that cannot happen.
but-makes-way = { $way } opens a way to it.
but-does-not = { $way } avoids that.
but-keeps-them-together = { $way } keeps them together.
but-pairs-them = { $way } puts them side by side, ready to merge.
but-joins-them = { $way } puts them side by side.
but-leaves-more = { $way } merges more, and leaves { $free }.
but-uncovers = { $way } puts nothing larger in front of the { $small }.
but-feeds-it = { $way } makes { $made } in it.
but-saves-pair = { $way } keeps the pair for later.
but-is-looser = After { $way }, the risk is { $risk }%.
but-lines-up = { $pairs-count ->
    [one] { $way } lines up { $pairs } pair.
   *[other] { $way } lines up { $pairs } pairs.
}
but-leaves-a-two = { $way } leaves room beside a 2.

why-only-move = { $way } is the only move.
why-only-safe = { $way } is the only move after which no new tile can end the game.
why-takes-corner = { $way } puts the { $tile } in the { $corner }.
why-keeps-corner = { $way } is the only move that keeps the { $tile } in its corner.
why-fills-row = { $way } fills your { $row }, which locks it in place.
why-keeps-row = { $way } moves other tiles, and leaves your { $row } in place.
why-packs = { $way } packs the other tiles toward your { $row }.
why-avoids-force = { $way } is safer: after { $other }, a new tile could force { $forced }.
why-frees = { $way } opens a way to the { $small } that is trapped behind the { $high }.
why-keeps-chain = { $way } keeps the { $small } next to the { $large }; { $other } would split them.
why-builds-chain = { $way } brings { $small } next to the { $large }.
why-makes-pair = { $way } puts two { $tile }s side by side, ready to merge.
why-merges = { $way } merges two { $tile }s into { $made }.
why-merges-beside = { $way } makes { $made } right next to the { $large }.
why-merges-to-pair = { $way } makes { $made } next to another { $tile }, ready to merge again.
why-starts-run = { $way } makes { $made }, and sets up a run of merges to { $end }.
why-makes-room = { $way } merges { $pairs } pairs at once, which leaves { $free } cells free.
why-gathers = { $way } gathers the tiles on one side, with plenty of room to spare.
why-leaves-room = { $free-count ->
    [one] { $way } leaves { $free } cell free for new tiles.
   *[other] { $way } leaves { $free } cells free for new tiles.
}

did-end-game = Shut the last way out
did-risk-end = Risked ending the game
did-leave-corner = Pulled the { $tile } from its corner
did-miss-corner = Missed a corner for the { $tile }
did-stray = Let the { $tile } drift
did-lift-row = Pulled the { $tile } off the edge
did-open-row = Gap in the { $row }
did-force = Risked being forced { $forced }
did-trap = Trapped { $small } by the { $high }
did-leave-trapped = Did not free { $small }
did-miss-merge = Missed merging two { $tile }s
did-part-pair = Split up two { $tile }s
did-miss-pair = Missed pairing two { $tile }s
did-break-chain = Split the { $small } from the { $large }
did-miss-chain = Did not join { $small } and { $large }
did-lose-room = Freed too few cells
did-cover = Covered the { $small } with { $large }
did-starve-row = Did not build the { $row }
did-merge-early = Merged two { $tile }s too soon
did-get-tight = Let the board get too tight
did-leave-no-pair = Kept no pair to merge
did-leave-fewer-pairs = Lined up fewer pairs
did-strand = Gave a new 2 no partner

word-risks-the-end = Risks the end
word-leaves-corner = Leaves corner
word-misses-corner = Misses corner
word-strays-from-corner = Off the corner
word-lifts-home-row = Off the edge
word-opens-home-row = Leaves a gap
word-forces-bad-move = May jam
word-traps-tile = Traps a tile
word-breaks-chain = Splits tiles
word-misses-chain = Tiles apart
word-misses-merge = Misses merge
word-misses-pair = Misses a pair
word-loses-room = Less room
word-covers-tile = Covers a tile
word-starves-home-row = No progress
word-merges-too-soon = Too soon
word-too-tight = Too tight
word-fewer-pairs = Fewer pairs
word-strands-new-tile = Strands a 2
word-only-move = Only move
word-avoids-the-end = Stays alive
word-keeps-corner = Keeps corner
word-takes-corner = Takes corner
word-fills-home-row = Fills the gap
word-keeps-home-row = Holds steady
word-avoids-bad-move = Avoids a jam
word-frees-tile = Frees a tile
word-keeps-chain = Keeps chain
word-builds-chain = Builds chain
word-merges = Merges
word-makes-pair = Makes a pair
word-makes-room = Leaves room

# A habit has come up at least twice.
habit-leaves-corner = Keep your largest tile in its corner
advice-leaves-corner = You pulled your largest tile out of its corner { $times } times when a better move kept it there. Favour the two moves toward that corner, and use another only when the tile cannot slide.
habit-misses-corner = Get your largest tile into a corner
advice-misses-corner = On { $times } moves your largest tile could have been in a corner, or nearer to one. Put it there first: in a corner it is out of the way of every other merge.
habit-lifts-home-row = Keep your large tiles on their edge
advice-lifts-home-row = You pulled tiles off the edge that held your largest one { $times } times. Treat the move away from that edge as a last resort.
habit-opens-home-row = Keep your home row full
advice-opens-home-row = You left a gap in the row or column of your largest tile { $times } times. Fill it first: while it is full and has no pair, you can move both ways along it.
habit-forces-bad-move = Leave yourself a spare move
advice-forces-bad-move = On { $times } moves, one new tile could have forced you to pull your large tiles off their edge. Beware of packing the tiles into a solid block with no pair in it.
habit-traps-tile = Keep small tiles out from among large ones
advice-traps-tile = On { $times } moves a small tile ended up stuck among larger ones, where it is hard to merge. Before you move, look at where the smallest tiles will land.
habit-breaks-chain = Line up your tiles by size
advice-breaks-chain = On { $times } moves you left apart two tiles that belong side by side. Keep each tile next to the next larger one, as in 16, 32, 64, so that one merge leads to another.
habit-misses-merge = Take the merges that are there
advice-misses-merge = You passed up a useful merge { $times } times. Before each move, find your largest pair, and see whether it can merge toward your large tiles.
habit-misses-pair = Set up the next merge
advice-misses-pair = On { $times } moves you could have put two equal tiles side by side. Look one move ahead: a slide that merges nothing can line up a pair.
habit-merges-too-soon = Do not grab every merge
advice-merges-too-soon = You merged a pair { $times } times when it was better kept. Look at where the new tile will stand: it should be beside its equal, or the next size up.
habit-loses-room = Make room before the board fills
advice-loses-room = On { $times } moves a better one left more room to play. When few cells are free, slow down and clear the small tiles first.

praise-comeback = On move { $number } you won a corner back for the { $tile }, and held it for { $moves } moves.
praise-corner = From move { $number }, you kept your largest tile in a corner for { $moves } moves in a row.
praise-streak = From move { $number }, you made { $moves } good moves in a row.
praise-milestone = You made { $tile } on move { $number }.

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
