## Practice

practice = Practice
puzzles-due = { $due-count ->
    [one] { $due } puzzle due
   *[other] { $due } puzzles due
}
lessons-detail = From your first merge to life after 2048, a minute or two each.
mistakes = Your mistakes
mistakes-empty = When a game ends, its clear mistakes gather here.
mistakes-due = { $due } to solve now, of { $total } in your notebook.
mistakes-later = All solved for now. The next comes back on { $date }.
drills = Drills
drills-detail = Skip the slow opening, and make the next tile.
practice-editor-detail = Playing somewhere else? Set up your board and get advice.
notice-newcomer = New to 2048? Use the arrow keys, or drag.

## Puzzles

practise-these = Practise these
puzzles-none-clear = No position here has a clearly better move to find.
puzzles-position = { $number } of { $total }
puzzles-position-again = Again: { $number } of { $total }
puzzles-find = You had this position, and there was a better move than yours. Find it.
puzzles-again = You missed this one a moment ago. Find the better move.
puzzles-try-another = Try another move.
puzzles-play-it = Play it to go on.
puzzles-right = Yes. In the game you played { $way }.
puzzles-withdrawn = Your move here, { $way }, was no clear mistake after all. It leaves your notebook.
puzzles-no = Not this one.
puzzles-as-played = That is what you played.
puzzles-finished = You found { $solved } of { $total } at the first try. Each will come back under Practice.
puzzles-show = Show me
puzzles-next = Next
puzzles-done = Done

## Drills

drills-about = Start from a tile, and make the next one. Tries with help are not counted.
drill-order = In order
drill-trouble = In trouble
drill-title = { $from } to { $goal } · { $shape }
drill-resume = Resume { $drill }
drill-untried = Not tried yet
drill-tally = Made { $made } of { $tries } · { $percent }%
drill-uncounted = Not counted
drill-task-order = Make { $goal }, and keep the board in good order.
drill-task-trouble = Make { $goal }. Find room first, and then mend the chain.
drill-made = You made { $goal } in { $moves }.
drill-missed = No move is left. A review shows where it turned.
drill-another = New position

## Problems

practice-damaged = { $path } is damaged, first at line { $line }. Every sound line was read.
practice-all-damaged = { $path } is damaged from line { $line } on, and nothing in it could be read.
practice-unreadable = { $path } cannot be read, or is from a newer version. It is left as it is, and another file stands in for it.
