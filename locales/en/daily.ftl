## Daily

daily = Daily game
# These two stand in the title's place, and must be very short.
daily-title = Daily
daily-unranked = Unranked
daily-of = Daily game of { $date }
daily-unranked-of = Daily game of { $date }, unranked
daily-today = Today, { $date }
daily-not-played = Not played
daily-score = Score { $score }
daily-par = Par
daily-against-par = par { $par }
daily-made = tile { $tile }, { $outcome }
daily-first-counts = One deal for all. Your first try counts.
daily-will-be-strict = Strict is on: no undo or hints. Your first try counts.
daily-until-noon = It still counts if you begin by noon.
daily-unfinished = Unfinished. You can play on.
daily-retry-unranked = This result stands. Retries are unranked.
daily-retries = { $games-count ->
    [one] { $games } retry
   *[other] { $games } retries
}, unranked · best { $score }
daily-missed = Too late to count, but you can play it.
daily-seen = You have seen this deal, so it cannot count.
daily-clock-set-back = Later days are played. Is the clock right?
daily-not-yet = This day is still to come.
daily-play = Play
daily-play-unranked = Play unranked
daily-streak = Streak
daily-longest = Longest
daily-days-played = Played
daily-calendar = Calendar
daily-earlier-month = Earlier month
daily-later-month = Later month
daily-retry-begun = The day's deal, unranked.
daily-new-day = A new day has begun. This daily game counts for { $date }.
# From Monday. The calendar starts where the player's country does.
weekdays = Mon Tue Wed Thu Fri Sat Sun
months-in-full = January February March April May June July August September October November December
month-and-year = { $month } { $year }
day-and-month = { $day } { $month }
daily-row-not-played = Not played yet
daily-row-unfinished = Unfinished
medal-bronze = Bronze medal
medal-silver = Silver medal
medal-gold = Gold medal
medal-bronze-short = bronze
medal-silver-short = silver
medal-gold-short = gold
medal-silver-takes = Make par for silver
medal-gold-takes = Gold takes { $score }
medal-gold-earned = Twice par or better
medal-none = No medal: ended early, short of par
