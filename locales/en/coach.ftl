## The coach and replays

hint-points = Expected points still to come
hint-ranking = How the moves rank
hint-blocked = Blocked
hint-thinking = Thinking…
hint-game-over = Review shows where this game went well or badly.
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
review-no-habit = No one habit stands out. Look at the key moments.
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
review-lesson = Advice
review-work-on = Work on: { $habit }
verdict-inaccuracy = Inaccuracy
verdict-mistake = Mistake
verdict-blunder = Blunder
