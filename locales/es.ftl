language-name = Español
number-group-separator = .
number-fewest-grouped-digits = 5
months = ene feb mar abr may jun jul ago sept oct nov dic
date = { $day } { $month } { $year }
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min
duration-hours = { $hours } h { $minutes } min
moves = { $moves-count ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
named-value = { $name }: { $value }
percent = { $percent } %

left = Izquierda
right = Derecha
up = Arriba
down = Abajo

## La partida

score = Puntos
best = Récord
new-game = Nueva partida
undo = Deshacer
redo = Rehacer
hint = Pista
autoplay = Juego automático
menu = Menú
close = Cerrar
back = Atrás
how-to-play = Usa las flechas, WASD o desliza · une fichas hasta llegar a { $goal }
how-to-play-rebound = Usa las teclas o desliza · une fichas hasta llegar a { $goal }
welcome-slide = Usa las flechas o desliza.
welcome-slide-rebound = Usa las teclas o desliza.
welcome-merge = Une fichas hasta llegar a { $goal }.
move-and-time = Jugada { $moves } · { $time }
size-and-seed = { $size } · semilla { $seed }
not-saving = Sin guardar
ladder-next = Siguiente: { $tile }
ladder-never = Sería tu primera vez
ladder-times = Lograda en { $times } de { $games-count ->
    [one] { $games } partida
   *[other] { $games } partidas
}

mark-assisted = con ayuda
mark-daily = del día
mark-typed = escrita
mark-imported = importada
mark-coach = automática
mark-unfinished = sin terminar
mark-current = en juego

## Tarjetas

win-title = ¡Llegaste a { $goal }!
keep-going = Seguir
over-title = No quedan jugadas
try-again = Jugar otra vez
card-new-best = Nuevo récord
card-first-tile = Tu primer { $tile }
card-time = Tiempo
review = Analizar

## Paneles

board-size = Tamaño del tablero
size-and-best = { $size }, récord { $best }
daily = Partida del día
daily-detail = Igual para todos
autoplay-detail = Mira cómo se juega
games = Partidas
stats = Estadísticas
settings = Ajustes
help = Ayuda
copy = Copiar posición
paste = Pegar posición

sort-date = Fecha
sort-score = Puntos
loading = Cargando…
games-empty = Aún no hay partidas. Aquí se guarda cada una que juegues.
games-unreadable = { $files-count ->
    [one] No se pudo leer { $files } archivo; sigue intacto
   *[other] No se pudieron leer { $files } archivos; siguen intactos
}
game-summary = { $score } puntos, mejor ficha { $tile }, { $details }
scroll = Desplazar
resume = Continuar
watch = Ver
delete = Borrar
delete-confirm = ¿Seguro?

stats-games = Partidas
stats-wins = Victorias
stats-best-tile = Mejor ficha
stats-moves = Jugadas
stats-best-score = Récord
stats-unassisted = Sin ayuda
stats-time = Tiempo jugado
stats-scores = Evolución de los puntos
stats-scores-spoken = Evolución de los puntos: primera { $first }, última { $latest }, máxima { $highest }
stats-tiles = Mejor ficha alcanzada
stats-one-game = La gráfica empieza con tu próxima partida
stats-empty = Aún no hay partidas de este tamaño

theme = Tema
theme-glass = Cristal
theme-dark = Oscuro
theme-light = Claro
theme-contrast = Contraste
theme-system = Sistema
animation = Animación
animation-normal = Normal
animation-fast = Rápida
animation-off = Ninguna
language = Idioma
language-system = Sistema
coach = Entrenador
coach-mentor = Mentor
coach-engine = Motor
coach-mentor-about = El mentor aconseja jugadas que una persona puede continuar, y explica por qué.
coach-engine-about = El motor logra muchos más puntos, pero solo si hace él todas las jugadas.
warn-me = Avísame
warn-me-about = Avísame señala al instante un error grave, y marca las partidas «con ayuda».
settings-keys = Las teclas se cambian en el archivo de ajustes:

sound = Sonido
volume = Volumen
mute = Silenciar
unmute = Activar el sonido
sound-on = Sonido activado.
sound-off = Sonido desactivado.
help-mute = Quitar o poner el sonido

help-goal = Las fichas iguales se unen. Llega a { $goal } y sigue.
help-move = Mover, o deslizar
help-review = Analizar esta partida
help-read-board = Leer el tablero en voz alta
help-focus = Mover el foco, pulsar, cerrar
help-full-screen = Pantalla completa
help-quit = Salir
help-unbound = sin tecla

## Compartir

share = Compartir
share-copy-text = Copiar texto
share-copy-picture = Copiar imagen
share-save-picture = Guardar imagen
share-made = ¡Llegué a { $tile } en glass2048!
share-figures = { $score } puntos en { $moves }, { $help }
share-unassisted = sin ayuda
share-assisted = con ayuda
share-by-coach = en juego automático
share-beat = Supera los { $score } puntos del reto
share-deal-daily = { $size } · partida del { $date }
share-deal-typed = { $size } · desde una posición dada
share-invite = ¿Puedes superarlo? Pega este mensaje en glass2048 y juega la misma partida.
share-dare = ¿Puedes superarlo?
share-text-copied = Copiado. Pégalo en un mensaje para alguien.
share-drawing = Dibujando la imagen
share-picture-copied = La imagen está en el portapapeles.
share-picture-saved = Guardada en { $path }
share-cannot-draw = No se puede dibujar la imagen: { $cause }
share-cannot-save = No se puede guardar la imagen: { $cause }
share-no-thread = al sistema le faltan recursos
share-code-damaged = el código de la partida compartida (glass2048/…) está incompleto o alterado; vuelve a copiar el mensaje entero
share-code-several = contiene más de una partida compartida; copia solo la que quieras jugar
notice-cannot-copy = No se puede copiar al portapapeles: { $cause }
challenge-begun = Un reto. Puntos a superar: { $score }.
challenge-to-beat = A superar: { $score }
challenge-beaten = Superaste { $score }
challenge-passed = ¡Superaste los { $score } puntos del reto!

## El entrenador y las repeticiones

hint-points = Puntos que cabe esperar
hint-ranking = Orden de las jugadas
hint-blocked = no mueve
hint-thinking = Pensando…
hint-spoken = Mejor jugada: { $direction }.
hint-all-moves = Las cuatro jugadas
hint-chance = Con juego constante, { $goal }: { $percent } %
hint-best = La mejor
hint-good = Buena
hint-playable = Aceptable
hint-engine = El motor elige { $direction }.
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. Era mejor { $better }.
warning-take-back = Deshacerla
autoplay-mentor = El mentor juega una copia
autoplay-engine = El motor juega una copia
autoplay-step = Una jugada
autoplay-over = El entrenador ha terminado
autoplay-stop = Volver a mi partida
speed-slow = Lento
speed-steady = Medio
speed-fast = Rápido
speed-flat-out = A tope
replay-position = Jugada { $moves } de { $total }
replay-scrubber = Jugada
replay-first = Inicio
replay-back = Retroceder
replay-play = Reproducir
replay-pause = Pausa
replay-forward = Avanzar
replay-last = Final
play-from-here = Jugar desde aquí
review-outlook = Puntos que espera el motor
review-room = Espacio en el tablero
review-progress = Analizando… { $percent } %
review-summary = Precisión { $percent } % · { $blunders-count ->
    [one] { $blunders } error grave
   *[other] { $blunders } errores graves
} · { $mistakes-count ->
    [one] { $mistakes } error
   *[other] { $mistakes } errores
}
review-flawless = Nada que repasar. Bien jugado.
review-move = Jugada { $number }: { $played }
review-better = Mejor: { $best }
review-chance = Opciones de { $goal } con juego constante
review-accuracy = Precisión { $percent } %
review-spoken = Precisión { $percent } %. { $moments-count ->
    [0] Ningún momento clave.
    [one] { $moments } momento clave.
   *[other] { $moments } momentos clave.
}
review-moments = Momentos clave
review-move-verdict = Jugada { $number } · { $verdict }
review-yours = Tú: { $direction }
review-instead = Mejor: { $direction }
review-unexplained = Era mejor { $best }. Compara dónde quedan las fichas grandes.
review-lesson = Lección
review-work-on = Por mejorar: { $habit }
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave

## Las palabras del mentor

two-sentences = { $first } { $second }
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

habit-leaves-corner = Mantén la ficha mayor en su esquina
advice-leaves-corner = Sacaste la ficha mayor de su esquina { $times } veces cuando una jugada mejor la dejaba allí. Prefiere las dos jugadas hacia esa esquina, y usa otra solo si la ficha no puede moverse.
habit-misses-corner = Lleva la ficha mayor a una esquina
advice-misses-corner = En { $times } jugadas la ficha mayor pudo quedar en una esquina, o más cerca de una. Llévala allí primero: en la esquina no estorba a las demás uniones.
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

## Avisos

notice-new-game = Nueva partida. La anterior se conserva.
notice-no-record = Nueva partida. No cuenta para récords.
notice-bring-back = Recuperarla
notice-copied = Posición copiada
notice-glass = Hay un aspecto nuevo: Cristal.
notice-try-glass = Probarlo
notice-glass-chosen = Esto es Cristal. El aspecto clásico está en Ajustes, como Oscuro.
notice-opened = Abierta. No cuenta para récords.
notice-not-saving = No se está guardando: { $cause }. Sigue jugando; se guardará en cuanto se pueda.
notice-saving-again = Se vuelve a guardar. No se perdió nada.
notice-gone = Esa partida ya no existe.
notice-nothing-to-review = Haz una jugada y el entrenador podrá analizarla.
notice-cannot-open = No se puede abrir: { $cause }
notice-cannot-delete = No se puede borrar la partida: { $cause }
notice-no-clipboard = El portapapeles no responde o no tiene texto.
notice-more = { $first } (y { $others } más)

## En voz alta

board-spoken = Tablero de { $size } por { $size }
row-spoken = Fila { $row }
cell-spoken = { $tile }, fila { $row }, columna { $column }
cell-empty = vacía
spoken-merged = Formaste { $tiles }. { $score } puntos.
spoken-spawn = Nuevo { $tile } en fila { $row }, columna { $column }.
spoken-blocked = { $direction }: nada se mueve.
spoken-undone = Deshecho. { $score } puntos.

## Problemas

position-missing = no hay ningún tablero; escribe filas de números, como 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = la fila { $row } tiene { $found-count ->
    [one] { $found } valor
   *[other] { $found } valores
} ({ $values }) y las demás { $wanted }; escribe 0 en las casillas vacías
position-not-a-tile = fila { $row }: «{ $value }» no es una ficha; usa 2, 4, 8, etc., o 0 para una casilla vacía
position-tile-limit = fila { $row }: { $value } supera la ficha máxima, { $limit }
position-not-square = el tablero debe ser cuadrado, pero tiene { $rows } filas de { $columns }
position-size = el tablero es de { $size }×{ $size }; los tamaños van de 3×3 a 8×8
position-count = { $found-count ->
    [one] { $found } valor no forma
   *[other] { $found } valores no forman
} un tablero cuadrado; uno de 4×4 lleva 16, o cuatro filas separadas por /
position-no-tiles = el tablero no tiene fichas; pon al menos una
position-blank-rows = no está claro qué filas en blanco son del tablero; escribe 0 en sus casillas vacías
position-score = «{ $value }» no es una puntuación; usa un número entero hasta { $limit }
position-two-scores = hay dos puntuaciones distintas; deja una
position-seed = «{ $value }» no es una semilla; usa un número entero de 0 a 18446744073709551615
position-json = el JSON está cortado o mal formado en la línea { $line }, columna { $column }
position-too-large = es demasiado grande para ser una posición; el límite es { $limit } KiB
game-too-large = es demasiado grande para ser una partida; el límite es { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = no se puede leer: { $cause }
file-unwritable = no se puede escribir: { $cause }
file-newer = es de un glass2048 más reciente (formato { $version }); actualiza para abrirlo
file-damaged = está dañado en la línea { $line } («{ $text }»)
file-incomplete = está dañado: su cabecera está incompleta
file-torn = La última línea del archivo estaba cortada; la partida se abre hasta ahí.
save-recovered = { $path }: { $cause }. El archivo sigue intacto y se recuperaron las jugadas anteriores a esa línea.
save-unreadable = { $path }: { $cause }. El archivo sigue intacto.
save-misnamed = Se omite { $path }, porque su nombre tiene dos puntos, una barra invertida o algo que no es texto. Cámbiale el nombre para verlo.
records-unreadable = { $path } está dañado o es de un glass2048 más reciente. Sigue intacto, y los récords se rehicieron con tus partidas.

settings-not-toml = no es TOML; corrígelo o bórralo
settings-syntax = la línea { $line } («{ $text }») no es TOML y se omitió; las palabras van entre comillas
settings-value = línea { $line }: { $name } no puede ser { $value }; usa { $allowed }
settings-command = línea { $line }: no existe la orden «{ $name }»
settings-clash = línea { $line }: { $key } está repetida; ahora hace { $winner }, no { $loser }

io-not-found = el archivo o la carpeta no existe
io-denied = es de solo lectura o falta permiso
io-full = el disco está lleno
io-is-folder = es una carpeta
io-locked = otro programa ha bloqueado la carpeta de datos
io-not-file = no es un archivo normal
io-not-folder = parte de la ruta no es una carpeta
