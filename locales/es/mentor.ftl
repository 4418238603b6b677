## Las palabras del mentor

two-sentences = { $first } { $second }
as-sentence = { $words }.
a-tile = un { $tile }
a-tile-from-8 = un { $tile }
corner-top-left = esquina superior izquierda
corner-top-right = esquina superior derecha
corner-bottom-left = esquina inferior izquierda
corner-bottom-right = esquina inferior derecha
edge-left = columna izquierda
edge-right = columna derecha
edge-top = fila superior
edge-bottom = fila inferior

why-ends-game = Tras { $way }, cualquier ficha nueva acaba la partida.
why-risks-end = { $risk-count ->
    [one] Tras { $way }, la ficha nueva acaba la partida { $risk } vez de cada 10.
   *[other] Tras { $way }, la ficha nueva acaba la partida { $risk } veces de cada 10.
}
why-leaves-corner = { $way } saca el { $tile } de su esquina, y una ficha nueva puede ocuparla.
why-leaves-corner-gap = Tu { $row } no está llena, así que { $way } saca el { $tile } de su esquina.
why-leaves-corner-merge = { $way } une fichas en tu { $row }, y eso saca el { $tile } de su esquina.
why-misses-corner = { $way } pierde la ocasión de llevar el { $tile } a una esquina.
why-strays = { $way } aleja el { $tile } de las esquinas.
why-stays-out = { $way } deja el { $tile } lejos de las esquinas.
why-lifts-row = { $way } saca el { $tile } de tu { $row }, y pueden colarse fichas pequeñas detrás.
why-opens-row = { $way } deja un hueco en tu { $row }, y sus fichas pueden moverse.
why-forces = Tras { $way }, una ficha nueva puede dejarte solo { $forced }, que deshace tu { $row }.
why-shuts-in = { $way } encierra { $small } detrás del { $high }, rodeado de fichas mayores.
why-wedges = { $way } mete { $small } entre el { $low } y el { $high }.
why-wedges-pair = { $way } mete { $small } entre dos fichas de { $high }.
why-leaves-trapped = { $way } deja { $small } atascado junto al { $high }.
why-misses-merge = { $way } deja sin unir dos fichas de { $tile }.
why-parts-pair = { $way } separa dos fichas de { $tile } que ya podían unirse.
why-misses-pair = { $way } deja separadas dos fichas de { $tile }.
why-breaks-chain = { $way } separa el { $small } del { $large }, que le sigue en tamaño.
why-misses-chain = { $way } deja el { $small } apartado del { $large }.
why-loses-room = { $free-count ->
    [one] { $way } deja { $free } casilla libre.
   *[other] { $way } deja { $free } casillas libres.
}
why-covers = { $way } deja { $large } delante del { $small } de tu { $row }, donde estorba.
why-starves-row = { $way } no añade nada a tu { $row }.
why-merges-early = { $way } une dos fichas de { $tile } que podían esperar.
why-merges-astray = { $way } une dos fichas de { $tile } donde el nuevo { $made } no tiene al lado ni un { $made } ni un { $large }.
why-too-tight = Tras { $way }, el tablero queda tan lleno que aun el juego más prudente tiene un riesgo del { $risk } % de perder en { $tiles } fichas nuevas.
why-no-pair = { $way } no deja ninguna pareja lista para unirse.
why-fewer-pairs = { $pairs-count ->
    [one] { $way } alinea solo { $pairs } pareja para la próxima jugada.
   *[other] { $way } alinea solo { $pairs } parejas para la próxima jugada.
}
why-strands = Tras { $way }, ninguna casilla libre toca un 2, así que un 2 nuevo cae sin pareja al lado.
why-costs-safety = { $way } deja fichas difíciles de unir, y un tablero seguro al { $percent } %.
why-costs-points = { $way } cede cerca del { $percent } % de los puntos que quedan por ganar.

but-is-safe = Tras { $way }, ninguna puede acabarla.
but-is-safer = Tras { $way }, el riesgo es de { $risk } entre 10.
but-keeps-it-there = { $way } conserva la esquina.
but-brings-it-nearer = { $way } lo acerca a una.
but-takes-it-no-further = { $way } no lo aleja.
but-keeps-it-in-row = { $way } lo mantiene en la { $row }.
but-keeps-it-full = { $way } la mantiene llena.
but-fills-it = { $way } la llena.
but-cannot-force = Tras { $way }, eso no puede pasar.
but-makes-way = { $way } le abre paso.
but-does-not = { $way } lo evita.
but-keeps-them-together = { $way } mantiene juntas las dos fichas.
but-pairs-them = { $way } las pone juntas, listas para unirse.
but-joins-them = { $way } los pone juntos.
but-leaves-more = { $way } une más fichas y deja { $free }.
but-uncovers = { $way } no deja nada mayor delante del { $small }.
but-feeds-it = { $way } forma { $made } en ella.
but-saves-pair = { $way } guarda la pareja para después.
but-is-looser = Tras { $way }, el riesgo es del { $risk } %.
but-lines-up = { $pairs-count ->
    [one] { $way } alinea { $pairs } pareja.
   *[other] { $way } alinea { $pairs } parejas.
}
but-leaves-a-two = { $way } deja sitio junto a un 2.
but-is-easier = Tras { $way }, lo es al { $percent } %.
but-scores-most = { $way } acaba dando más puntos.

why-only-move = { $way } es la única jugada posible.
why-only-safe = Solo tras { $way } ninguna ficha nueva puede acabar la partida.
why-takes-corner = { $way } lleva el { $tile } a la { $corner }.
why-keeps-corner = Solo { $way } mantiene el { $tile } en su esquina.
why-fills-row = { $way } llena tu { $row }, que así queda fija.
why-keeps-row = { $way } mueve otras fichas y deja tu { $row } en su sitio.
why-packs = { $way } arrima las demás fichas a tu { $row }.
why-avoids-force = { $way } arriesga menos: tras { $other }, podría quedarte solo { $forced }.
why-frees = { $way } abre paso al { $small } encerrado detrás del { $high }.
why-keeps-chain = { $way } mantiene el { $small } junto al { $large }; { $other } los separaría.
why-builds-chain = { $way } pone { $small } junto al { $large }.
why-makes-pair = { $way } junta dos fichas de { $tile }, listas para unirse.
why-merges = { $way } une dos fichas de { $tile } en { $made }.
why-merges-beside = { $way } forma { $made } justo al lado del { $large }.
why-merges-to-pair = { $way } forma { $made } junto a otro { $tile }, listos para unirse.
why-starts-run = { $way } forma { $made } y prepara una cadena de uniones hasta { $end }.
why-makes-room = { $way } une { $pairs } parejas a la vez y deja { $free } casillas libres.
why-gathers = { $way } reúne las fichas a un lado, con sitio de sobra.
why-is-safer = { $way } deja el tablero seguro al { $percent } %, y { $other } al { $lower } %.
why-is-close = { $way } rinde más adelante; por ahora { $other } arriesga casi igual.
why-is-equal = Aquí da igual { $way } que { $other }.
why-is-bolder = { $way } guarda mejor el orden, aunque por ahora { $other } arriesga menos.
why-nears-corner = Tras { $way }, hay un { $percent } % de lograrlo en la próxima jugada.
why-sure-of-corner = Tras { $way }, se logra en la próxima jugada, salga la ficha que salga.
plan-now = El { $tile } está fuera de su esquina: recupérala ya.
plan-open-way = El { $tile } está fuera de su esquina: prepara su vuelta.
plan-wait = El { $tile } está fuera de su esquina: construye a su lado hasta que haya paso.
plan-can-wait = El { $tile } está fuera de su esquina: eso puede esperar.
plan-play = Juega { $way }.
rule-corner = { $way } rompe una regla: cede la esquina.
rule-home-row = { $way } rompe una regla: saca fichas de tu { $row }.
why-leaves-room = { $free-count ->
    [one] { $way } deja { $free } casilla libre para fichas nuevas.
   *[other] { $way } deja { $free } casillas libres para fichas nuevas.
}

did-end-game = Te quedaste sin salida
did-risk-end = Arriesgaste la partida
did-leave-corner = Sacaste el { $tile } de su esquina
did-miss-corner = Dejaste el { $tile } sin esquina
did-stray = Dejaste el { $tile } a la deriva
did-lift-row = Sacaste el { $tile } del borde
did-open-row = Hueco en la { $row }
did-force = Podía quedarte solo { $forced }
did-trap = Atrapaste { $small } junto al { $high }
did-leave-trapped = Dejaste { $small } atrapado
did-miss-merge = No uniste dos fichas de { $tile }
did-part-pair = Separaste dos fichas de { $tile }
did-miss-pair = No juntaste dos fichas de { $tile }
did-break-chain = Separaste el { $small } del { $large }
did-miss-chain = No juntaste el { $small } y el { $large }
did-lose-room = Liberaste pocas casillas
did-cover = Tapaste el { $small } con { $large }
did-starve-row = Tu { $row } no creció
did-merge-early = Uniste los { $tile } antes de tiempo
did-get-tight = Apretaste demasiado el tablero
did-leave-no-pair = Te quedaste sin parejas
did-leave-fewer-pairs = Alineaste menos parejas
did-strand = Dejaste al 2 nuevo sin pareja
did-cost-safety = Dejaste un tablero difícil
did-cost-points = Cediste puntos futuros

word-risks-the-end = Arriesga el final
word-leaves-corner = Deja la esquina
word-misses-corner = Sin esquina
word-strays-from-corner = Lejos de esquina
word-lifts-home-row = Deja el borde
word-opens-home-row = Deja un hueco
word-forces-bad-move = Puede atascarte
word-traps-tile = Atrapa una ficha
word-breaks-chain = Separa fichas
word-misses-chain = Fichas separadas
word-misses-merge = Pierde una unión
word-misses-pair = Pierde una pareja
word-loses-room = Menos espacio
word-covers-tile = Tapa una ficha
word-starves-home-row = No avanza
word-merges-too-soon = Demasiado pronto
word-too-tight = Muy apretado
word-fewer-pairs = Menos parejas
word-strands-new-tile = Aísla un 2
word-costs-safety = Menos seguro
word-costs-points = Menos puntos
word-only-move = Única jugada
word-avoids-the-end = Sigue en juego
word-keeps-corner = Guarda la esquina
word-takes-corner = Gana la esquina
word-fills-home-row = Llena el hueco
word-keeps-home-row = Mantiene el orden
word-avoids-bad-move = Evita un atasco
word-frees-tile = Libera una ficha
word-keeps-chain = Guarda la cadena
word-builds-chain = Forma cadena
word-merges = Une fichas
word-makes-pair = Forma pareja
word-makes-room = Deja espacio
word-avoids-harm = Evita un daño
word-nears-corner = Hacia la esquina
word-looks-ahead = Rinde después

habit-leaves-corner = Mantén la ficha mayor en su esquina
advice-leaves-corner = Sacaste la ficha mayor de su esquina { $times } veces cuando una jugada mejor la dejaba allí. Prefiere las dos jugadas hacia esa esquina, y usa otra solo si la ficha no puede moverse.
habit-misses-corner = Lleva la ficha mayor a una esquina
advice-misses-corner = { $times } de tus errores llegaron con la ficha mayor fuera de su esquina. Llévala allí primero: en la esquina no estorba a las demás uniones.
habit-lifts-home-row = Mantén las fichas grandes en su borde
advice-lifts-home-row = Sacaste fichas del borde de tu ficha mayor { $times } veces. Deja la jugada que se aleja de ese borde como último recurso.
habit-opens-home-row = Mantén llena tu fila principal
advice-opens-home-row = Dejaste un hueco en la fila o columna de tu ficha mayor { $times } veces. Llénala primero: llena y sin parejas, te deja mover en ambos sentidos.
habit-forces-bad-move = Guárdate una jugada de reserva
advice-forces-bad-move = En { $times } jugadas, una ficha nueva podía obligarte a sacar las fichas grandes de su borde. Evita formar un bloque compacto sin ninguna pareja.
habit-traps-tile = No metas fichas pequeñas entre las grandes
advice-traps-tile = En { $times } jugadas una ficha pequeña quedó atascada entre otras mayores, donde cuesta unirla. Antes de mover, mira dónde caerán las más pequeñas.
habit-breaks-chain = Ordena las fichas por tamaño
advice-breaks-chain = En { $times } jugadas dejaste separadas dos fichas que debían ir juntas. Pon cada ficha junto a la que le sigue, como en 16, 32, 64, para que una unión lleve a otra.
habit-misses-merge = Aprovecha las uniones
advice-misses-merge = Dejaste pasar una unión útil { $times } veces. Antes de cada jugada, busca tu pareja mayor y mira si puede unirse hacia las fichas grandes.
habit-misses-pair = Prepara la próxima unión
advice-misses-pair = En { $times } jugadas pudiste juntar dos fichas iguales. Mira una jugada más allá: un movimiento que no une nada puede formar una pareja.
habit-merges-too-soon = No unas todo en cuanto puedas
advice-merges-too-soon = Uniste una pareja { $times } veces cuando convenía guardarla. Mira dónde quedará la ficha: debería estar junto a otra igual o a la que le sigue.
habit-loses-room = Haz sitio antes de que se llene el tablero
advice-loses-room = En { $times } jugadas había otra mejor que dejaba más margen. Cuando queden pocas casillas libres, ve despacio y une primero las fichas pequeñas.

praise-comeback = En la jugada { $number } recuperaste una esquina para el { $tile }, y la mantuviste { $moves } jugadas.
praise-corner = Desde la jugada { $number }, mantuviste la ficha mayor en una esquina { $moves } jugadas seguidas.
praise-streak = Desde la jugada { $number }, hiciste { $moves } buenas jugadas seguidas.
praise-milestone = Lograste el { $tile } en la jugada { $number }.
