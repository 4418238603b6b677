## Sharing

share = Share
share-copy-text = Copy text
share-copy-picture = Copy picture
share-save-picture = Save picture
share-made = I made { $tile } in glass2048!
# $moves is "12 moves", and $help is one of the next four.
share-figures = Score { $score } in { $moves }, { $help }
share-unassisted = unassisted
share-assisted = assisted
share-by-coach = played by the coach
share-scripted = played by a script
share-beat = That beats a friend's { $score }
share-deal-daily = { $size } · daily game of { $date }
share-deal-retry = { $size } · retry of the daily game of { $date }
share-deal-again = { $size } · retry of seed { $seed }
share-deal-typed = { $size } · from a set position
share-deal-replay = { $size } · from a replay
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
