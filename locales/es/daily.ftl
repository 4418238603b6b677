## Daily

daily = Partida del día
daily-title = Del día
daily-unranked = No cuenta
daily-of = Partida del día { $date }
daily-unranked-of = Partida del { $date }, que no cuenta
daily-today = Hoy, { $date }
daily-not-played = Sin jugar
daily-score = { $score } puntos
daily-par = Par
daily-against-par = par { $par }
daily-made = ficha { $tile }, { $outcome }
daily-first-counts = Igual para todos. Cuenta el primer intento.
daily-will-be-strict = Será estricta, sin ayuda. Cuenta el primer intento.
daily-until-noon = Aún cuenta si empiezas antes de las 12.
daily-unfinished = Sin terminar. Puedes seguir.
daily-retry-unranked = Este es tu resultado. Repetir no cuenta.
daily-retries = { $games-count ->
    [one] { $games } repetición
   *[other] { $games } repeticiones
} · mejor: { $score }
daily-missed = Ya no cuenta, pero puedes jugarla.
daily-seen = Ya viste este reparto: no puntúa.
daily-clock-set-back = Ya jugaste días posteriores. ¿Va bien el reloj?
daily-not-yet = Este día aún no ha llegado.
daily-play = Jugar
daily-play-unranked = Jugar sin contar
daily-streak = Racha
daily-longest = Máxima
daily-days-played = Días
daily-calendar = Calendario
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-retry-begun = La misma partida; no cuenta.
daily-new-day = Ha empezado otro día. Esta partida sigue contando para el { $date }.
weekdays = lun mar mié jue vie sáb dom
months-in-full = Enero Febrero Marzo Abril Mayo Junio Julio Agosto Septiembre Octubre Noviembre Diciembre
month-and-year = { $month } de { $year }
day-and-month = { $day } { $month }
daily-row-not-played = Sin jugar
daily-row-unfinished = Sin terminar
medal-bronze = Medalla de bronce
medal-silver = Medalla de plata
medal-gold = Medalla de oro
medal-bronze-short = bronce
medal-silver-short = plata
medal-gold-short = oro
medal-silver-takes = Llega al par para la plata
medal-gold-takes = El oro pide { $score }
medal-gold-earned = El doble del par o más
medal-none = Sin medalla: dejada antes del par
