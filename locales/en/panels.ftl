## Panels

board-size = Board size
size-and-best = { $size }, best { $best }
shapes-more = More
shapes-all = All boards
shapes-about = Rows × columns. A dot marks those that you have played.
games = Games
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
language-machine-made = The translations are machine-made.
coach = Coach
coach-mentor = Mentor
coach-engine = Engine
coach-mentor-about = The mentor advises moves a person can follow up, and says why.
coach-engine-about = The engine scores far more, but only if it makes every move itself.
warn-me = Warn me
warn-me-about = Points out a mistake at once, and marks games assisted.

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
help-step = Step back, forward
help-play-pause = Play, pause
help-jump = Jump back, forward
help-ends = Start, end
help-paused-step = One move, while paused
help-pick-cell = Pick a cell
help-type-tile = Type its tile
help-next-cell = Next cell
