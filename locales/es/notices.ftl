## Avisos

notice-new-game = Nueva partida. La anterior se conserva.
notice-no-record = Nueva partida. No cuenta para récords.
notice-retry = Ya has visto este reparto, así que esta partida no puntúa.
notice-previous-game = Partida anterior
notice-copied = Posición copiada
notice-opened = Abierta. No cuenta para récords.
notice-opened-unfinished = Abierta en la jugada { $moves }. No cuenta para récords.
notice-not-saving = No se está guardando: { $cause }. Sigue jugando; se guardará en cuanto se pueda.
notice-saving-again = Se vuelve a guardar. No se perdió nada.
unsaved-cause = Tus últimas jugadas no están guardadas: { $cause }.
unsaved-advice = Si sales ahora, se pierden. Si te quedas, se guardarán en cuanto sea posible.
unsaved-copied = La partida del tablero está copiada. Pégala en un lugar seguro antes de salir. Si luego la pegas aquí, se abre de nuevo.
unsaved-stay = Quedarse
unsaved-copy = Copiar la partida
unsaved-quit = Salir de todos modos
notice-gone = Esa partida ya no existe.
notice-nothing-to-review = Haz una jugada y el entrenador podrá analizarla.
notice-cannot-open = No se puede abrir: { $cause }
notice-cannot-delete = No se puede borrar la partida: { $cause }
notice-record-stays = Borrada. Su récord sigue en pie.
notice-forget-record = Borrar el récord
notice-record-forgotten = El récord sale ahora de las partidas que conservas.
notice-no-clipboard = El portapapeles no responde o no tiene texto.
notice-clipboard-not-unicode = El texto copiado no es Unicode. Si viene de un archivo, abre ese archivo.
notice-no-dialog = No se abre el diálogo de archivos. Copia el texto del archivo y pégalo.
notice-more = { $first } (y { $others } más)

## Al arrancar

cannot-run = 2048 no puede funcionar
cannot-open = No se pudo abrir. { $cause }
