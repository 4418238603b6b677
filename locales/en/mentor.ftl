## The mentor's words

# $way is a move, such as Left. A why- sentence is for or against it, a but- sentence says what
# the better move does instead, did- is a title, and word- must fit in 18 letters.
two-sentences = { $first } { $second }
as-sentence = { $words }.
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
why-breaks-chain = { $way } splits the { $small } from the { $large }, the next larger tile there is.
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
why-costs-safety = { $way } leaves tiles that are hard to merge, and a board that is { $percent }% safe.
why-costs-points = { $way } gives up about { $percent }% of the points still to come.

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
but-is-easier = After { $way }, it is { $percent }% safe.
but-scores-most = { $way } goes on to score the most.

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
why-is-safer = { $way } leaves the board { $percent }% safe, and { $other } { $lower }%.
why-is-close = { $way } pays off further ahead; for now { $other } is about as safe.
why-is-equal = { $way } and { $other } are equally good here.
why-is-bolder = { $way } keeps better order, though for now { $other } is safer.
why-nears-corner = After { $way }, there is a { $percent }% chance that the next move can put it there.
why-sure-of-corner = After { $way }, the next move can put it there, whatever tile falls.
plan-now = The { $tile } is out of its corner: win it back now.
plan-open-way = The { $tile } is out of its corner: open a way back.
plan-wait = The { $tile } is out of its corner: build beside it until a way opens.
plan-can-wait = The { $tile } is out of its corner: that can wait.
plan-play = Play { $way }.
rule-corner = { $way } breaks a rule: it gives up the corner.
rule-home-row = { $way } breaks a rule: it pulls tiles off your { $row }.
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
did-get-tight = Left the board too tight
did-leave-no-pair = Kept no pair to merge
did-leave-fewer-pairs = Lined up fewer pairs
did-strand = Gave a new 2 no partner
did-cost-safety = Left a board that is hard to clear
did-cost-points = Gave up points to come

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
word-costs-safety = Less safe
word-costs-points = Fewer points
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
word-avoids-harm = Avoids harm
word-nears-corner = Nears corner
word-looks-ahead = Pays later

# A habit has come up at least three times.
habit-leaves-corner = Keep your largest tile in its corner
advice-leaves-corner = You pulled your largest tile out of its corner { $times } times when a better move kept it there. Favour the two moves toward that corner, and use another only when the tile cannot slide.
habit-misses-corner = Get your largest tile into a corner
advice-misses-corner = { $times } of your mistakes came with your largest tile out of its corner. Put it there first: in a corner it is out of the way of every other merge.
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
