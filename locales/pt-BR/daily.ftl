## Partida do dia

daily = Partida do dia
daily-title = Do dia
daily-unranked = Não conta
daily-of = Partida do dia { $date }
daily-unranked-of = Partida de { $date }, que não conta
daily-today = Hoje, { $date }
daily-not-played = Não jogada
daily-score = { $score } pontos
daily-par = Par
daily-against-par = par { $par }
daily-made = peça { $tile }, { $outcome }
daily-first-counts = Igual para todos. Vale a primeira tentativa.
daily-will-be-strict = Será estrita, sem ajuda. Vale a primeira tentativa.
daily-until-noon = Ainda conta se começar até o meio-dia.
daily-unfinished = Inacabada. Você pode seguir.
daily-retry-unranked = Vale este resultado. Repetir não conta.
daily-retries = { $games-count ->
    [0] { $games } repetições
    [one] { $games } repetição
   *[other] { $games } repetições
} sem contar · melhor: { $score }
daily-missed = Não conta mais, mas dá para jogar.
daily-seen = Você já viu esta distribuição: não conta.
daily-clock-set-back = Há dias futuros jogados. O relógio está certo?
daily-not-yet = Este dia ainda não chegou.
daily-play = Jogar
daily-play-unranked = Jogar sem contar
daily-streak = Série
daily-longest = Máxima
daily-days-played = Dias
daily-calendar = Calendário
daily-earlier-month = Mês anterior
daily-later-month = Próximo mês
daily-retry-begun = A mesma partida, sem contar.
daily-new-day = Começou outro dia. Esta partida de { $date } ainda conta.
weekdays = seg. ter. qua. qui. sex. sáb. dom.
months-in-full = Janeiro Fevereiro Março Abril Maio Junho Julho Agosto Setembro Outubro Novembro Dezembro
month-and-year = { $month } de { $year }
day-and-month = { $day } { $month }
daily-row-not-played = Não jogada
daily-row-unfinished = Inacabada
medal-bronze = Medalha de bronze
medal-silver = Medalha de prata
medal-gold = Medalha de ouro
medal-bronze-short = bronze
medal-silver-short = prata
medal-gold-short = ouro
medal-silver-takes = Alcance o par para a prata
medal-gold-takes = O ouro pede { $score }
medal-gold-earned = O dobro do par ou mais
medal-none = Sem medalha: encerrada abaixo do par
