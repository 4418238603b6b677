## La partie du jour

daily = Partie du jour
daily-title = Du jour
daily-unranked = Amicale
daily-of = Partie du jour : { $date }
daily-unranked-of = Partie du { $date }, amicale
daily-today = Ce jour, { $date }
daily-not-played = Non jouée
daily-score = Score { $score }
daily-par = Par
daily-against-par = par { $par }
daily-made = tuile { $tile }, { $outcome }
daily-first-counts = Même donne pour tous. Le 1er essai compte.
daily-will-be-strict = Elle sera stricte, sans aide. Le premier essai compte.
daily-until-noon = Commencée avant midi, elle compte encore.
daily-unfinished = Inachevée. À vous de jouer.
daily-retry-unranked = Résultat acquis. Rejouer ne compte pas.
daily-retries = { $games-count ->
    [one] { $games } reprise amicale
    [many] { $games } reprises amicales
   *[other] { $games } reprises amicales
} · record { $score }
daily-missed = Elle ne compte plus, mais reste jouable.
daily-seen = Donne déjà vue : elle ne compte pas.
daily-clock-set-back = Jours suivants déjà joués. Horloge à l’heure ?
daily-not-yet = Ce jour est encore à venir.
daily-play = Jouer
daily-play-unranked = Partie amicale
daily-streak = Série
daily-longest = Record
daily-days-played = Jours
daily-calendar = Calendrier
daily-earlier-month = Mois d’avant
daily-later-month = Mois d’après
daily-retry-begun = Même donne, partie amicale.
daily-new-day = Un nouveau jour commence. Cette partie du { $date } compte toujours.
weekdays = lun. mar. mer. jeu. ven. sam. dim.
months-in-full = Janvier Février Mars Avril Mai Juin Juillet Août Septembre Octobre Novembre Décembre
month-and-year = { $month } { $year }
day-and-month = { $day } { $month }
daily-row-not-played = Non jouée
daily-row-unfinished = Inachevée
medal-bronze = Médaille de bronze
medal-silver = Médaille d’argent
medal-gold = Médaille d’or
medal-bronze-short = bronze
medal-silver-short = argent
medal-gold-short = or
medal-silver-takes = Atteignez le par pour l’argent
medal-gold-takes = L’or est à { $score }
medal-gold-earned = Au moins le double du par
medal-none = Pas de médaille : abrégée sous le par
