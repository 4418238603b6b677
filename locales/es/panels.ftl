## Paneles

board-size = Tamaño del tablero
size-and-best = { $size }, récord { $best }
shapes-more = Más
shapes-all = Todos los tableros
shapes-about = Filas × columnas. Un punto marca los que has jugado.
games = Partidas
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
language-machine-made = Las traducciones son automáticas.
coach = Entrenador
coach-mentor = Mentor
coach-engine = Motor
coach-mentor-about = El mentor aconseja jugadas que una persona puede continuar, y explica por qué.
coach-engine-about = El motor logra muchos más puntos, pero solo si hace él todas las jugadas.
warn-me = Avísame
warn-me-about = Señala al instante un error, y marca las partidas «con ayuda».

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
help-step = Retroceder, avanzar
help-play-pause = Reproducir, pausar
help-jump = Saltar atrás, adelante
help-ends = Inicio, final
help-paused-step = Una jugada, en pausa
help-pick-cell = Elegir casilla
help-type-tile = Escribir su ficha
help-next-cell = Casilla siguiente
