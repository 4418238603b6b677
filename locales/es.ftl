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
autoplay = Auto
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

mark-assisted = con ayuda
mark-daily = del día
mark-typed = escrita
mark-imported = importada
mark-coach = automática
mark-unfinished = sin terminar
mark-current = en juego

## Tarjetas

win-title = ¡Llegaste a { $goal }!
win-detail = { $score } puntos · { $moves }
keep-going = Seguir
over-title = No quedan jugadas
over-detail = { $score } puntos · Récord { $best }
try-again = Jugar otra vez
review = Analizar

## Paneles

board-size = Tamaño del tablero
size-and-best = { $size }, récord { $best }
daily = Partida del día
daily-detail = Igual para todos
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
settings-keys = Las teclas se cambian en el archivo de ajustes:

help-goal = Las fichas iguales se unen. Llega a { $goal } y sigue.
help-move = Mover, o deslizar
help-autoplay = Juego automático
help-review = Analizar esta partida
help-read-board = Leer el tablero en voz alta
help-focus = Mover el foco, pulsar, cerrar
help-full-screen = Pantalla completa
help-quit = Salir
help-unbound = sin tecla

## El entrenador y las repeticiones

hint-points = Puntos que cabe esperar
hint-ranking = Orden de las jugadas
hint-blocked = no mueve
hint-thinking = Pensando…
hint-spoken = Mejor jugada: { $direction }
autoplay-title = El entrenador juega una copia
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
review-outlook = Perspectivas durante la partida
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
verdict-inaccuracy = Imprecisión
verdict-mistake = Error
verdict-blunder = Error grave

## Avisos

notice-new-game = Nueva partida. La anterior se conserva.
notice-no-record = Nueva partida. No cuenta para récords.
notice-bring-back = Recuperarla
notice-copied = Posición copiada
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
