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
how-to-play = Slide with the arrows, { $keys } or a swipe · merge tiles to reach { $goal }
how-to-play-rebound = Slide with the keys or a swipe · merge tiles to reach { $goal }
welcome-slide = Slide with the arrows or a swipe.
welcome-slide-rebound = Slide with the keys or a swipe.
welcome-merge = Merge tiles to reach { $goal }.
move-number = Move { $moves }
size-and-seed = { $size } · seed { $seed }
not-saving = Not saving
ladder-next = Next: { $tile }
ladder-never = It would be your first
ladder-times = You have made it in { $times } of { $games-count ->
    [one] { $games } game
   *[other] { $games } games
}

mark-assisted = assisted
mark-strict = strict
mark-daily = daily
mark-daily-retry = daily retry
mark-retry = retry
mark-scripted = scripted
mark-played-on = from a replay
mark-late = late
mark-typed = typed
mark-imported = imported
mark-coach = autoplay
mark-unfinished = unfinished
mark-given-up = ended early
mark-current = now playing

## Cards

win-title = You made { $goal }!
keep-going = Keep going
over-title = No more moves
try-again = Try again
card-new-best = New best
card-new-strict-best = New strict best
card-first-tile = Your first { $tile }
card-time = Time
card-mistake = Move { $number }: { $what }
review = Review
