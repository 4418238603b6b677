## Tagesspiel

daily = Tagesspiel
daily-title = Täglich
daily-unranked = Zum Spaß
daily-of = Tagesspiel vom { $date }
daily-unranked-of = Tagesspiel vom { $date }, ungewertet
daily-today = Heute, { $date }
daily-not-played = Ungespielt
daily-score = { $score } Punkte
daily-par = Par
daily-against-par = Par { $par }
daily-made = Stein { $tile }, { $outcome }
daily-first-counts = Für alle gleich. Der erste Versuch zählt.
daily-will-be-strict = Streng ist an: keine Hilfe. Der erste Versuch zählt.
daily-until-noon = Zählt noch, wenn du bis 12 Uhr beginnst.
daily-unfinished = Noch offen. Spiel weiter.
daily-retry-unranked = Das Ergebnis bleibt. Weitere zählen nicht.
daily-retries = { $games-count ->
    [one] { $games } Extraversuch
   *[other] { $games } Extraversuche
} · Rekord { $score }
daily-missed = Zählt nicht mehr, ist aber spielbar.
daily-seen = Du kennst die Steinfolge, sie zählt nicht.
daily-clock-set-back = Spätere Tage sind gespielt. Stimmt die Uhr?
daily-not-yet = Dieser Tag kommt erst noch.
daily-play = Spielen
daily-play-unranked = Zum Spaß spielen
daily-streak = Serie
daily-longest = Längste
daily-days-played = Tage
daily-calendar = Kalender
daily-earlier-month = Vormonat
daily-later-month = Folgemonat
daily-retry-begun = Das Tagesspiel, ungewertet.
daily-new-day = Ein neuer Tag hat begonnen. Dieses Spiel zählt für den { $date }.
weekdays = Mo Di Mi Do Fr Sa So
months-in-full = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
month-and-year = { $month } { $year }
day-and-month = { $day }. { $month }
daily-row-not-played = Ungespielt
daily-row-unfinished = Noch offen
medal-bronze = Bronzemedaille
medal-silver = Silbermedaille
medal-gold = Goldmedaille
medal-bronze-short = Bronze
medal-silver-short = Silber
medal-gold-short = Gold
medal-silver-takes = Silber gibt es ab Par
medal-gold-takes = Gold gibt es ab { $score }
medal-gold-earned = Mindestens doppeltes Par
medal-none = Keine Medaille: unter Par beendet
