## Strict games

strict = Strict
strict-about = A clock, no undo or hints
strict-switched = Your other game waits where it was.
strict-title = Strict · no undo, no hints
strict-ready = Your first move starts the clock
strict-pace = { $rate } moves a second
strict-goal = You made { $tile } in { $time }!
strict-goal-record = { $tile } in { $time }: your best time!
strict-end-game = End the game
strict-end-question = End it here? Its score and times stand.
strict-end-daily-question = End it here? Short of par, it gets no medal.
strict-end = End it
strict-ended = Game ended
strict-no-help = A strict game has no undo or help until it is over.
strict-stands = A strict game's result stands. Its review lets you play on from any move.
strict-no-help-yet = That strict game is not over. Resume it, and finish or end it first.
strict-board-guarded = That is the board of a strict game, which has no help until it is over.
strict-lost = You have seen further into this deal, so the game is no longer strict.
clock-hide = Hide the clock
clock-show = Show the clock
clock-hidden = The clock is hidden
splits = Splits
splits-against = Against your best
split-to-beat = to beat
split-target = { $tile }: { $time } to beat
stats-strict = Best strict times
