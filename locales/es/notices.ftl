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

## Al arrancar

cannot-run = 2048 no puede funcionar
cannot-open = No se pudo abrir. { $cause }
