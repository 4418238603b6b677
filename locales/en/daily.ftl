## Daily

daily = Daily game
daily-detail = Same for everyone
