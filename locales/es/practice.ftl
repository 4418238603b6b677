## Práctica

practice = Práctica
puzzles-due = { $due-count ->
    [one] { $due } problema pendiente
   *[other] { $due } problemas pendientes
}
lessons-detail = De tu primera fusión a la vida tras 2048, en uno o dos minutos cada una.
mistakes = Tus errores
mistakes-empty = Al acabar una partida, sus errores claros se guardan aquí.
mistakes-due = { $due } por resolver ahora, de { $total } en tu cuaderno.
mistakes-later = Todo resuelto por ahora. El próximo vuelve el { $date }.
drills = Ejercicios
drills-detail = Sáltate el lento comienzo y consigue la siguiente ficha.
practice-editor-detail = ¿Juegas en otro sitio? Copia tu tablero y pide consejo.
notice-newcomer = ¿Primera vez? Usa flechas o arrastra.

## Problemas de tus partidas

practise-these = Practicarlos
puzzles-none-clear = Ninguna posición tiene aquí una jugada claramente mejor.
puzzles-position = { $number } de { $total }
puzzles-position-again = Otra vez: { $number } de { $total }
puzzles-find = Tuviste esta posición y había una jugada mejor que la tuya. Encuéntrala.
puzzles-again = Fallaste esta hace un momento. Encuentra la mejor jugada.
puzzles-try-another = Prueba otra jugada.
puzzles-play-it = Juégala para seguir.
puzzles-right = Sí. En la partida jugaste { $way }.
puzzles-withdrawn = Tu jugada, { $way }, al final no fue un error claro. Este ejercicio se retira.
puzzles-no = Esta no.
puzzles-as-played = Es la que jugaste.
puzzles-finished = Acertaste { $solved } de { $total } al primer intento. Volverán en Práctica.
puzzles-show = Muéstramela
puzzles-next = Siguiente
puzzles-done = Listo

## Ejercicios

drills-about = Empieza con una ficha y consigue la siguiente. Los intentos con ayuda no cuentan.
drill-order = En orden
drill-trouble = En apuros
drill-title = { $from } a { $goal } · { $shape }
drill-resume = Seguir { $drill }
drill-untried = Sin intentos
drill-tally = { $made } de { $tries } · { $percent } %
drill-uncounted = No cuenta
drill-task-order = Consigue { $goal } y mantén el tablero en orden.
drill-task-trouble = Consigue { $goal }. Haz sitio y luego arregla la cadena.
drill-made = Conseguiste { $goal } en { $moves }.
drill-missed = No quedan jugadas. El análisis muestra dónde se torció.
drill-another = Otra posición

## Problemas

practice-damaged = { $path } está dañado, primero en la línea { $line }. Se leyeron todas las líneas sanas.
practice-all-damaged = { $path } está dañado desde la línea { $line }, y no se pudo leer nada.
practice-unreadable = { $path } no se puede leer o es de una versión más nueva. Se deja como está y otro archivo lo sustituye.
