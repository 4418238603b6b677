## Replays of other programs

replay-at-move = la repetición no se puede leer en la jugada { $number }: { $cause }
replay-blocked = { $way } no mueve ninguna ficha
replay-cell-taken = su ficha nueva cae en la fila { $row }, columna { $column }, que está ocupada
replay-cell-outside = su ficha nueva cae en la fila { $row }, columna { $column }, fuera del tablero
replay-tile-value = su ficha nueva no es un 2 ni un 4
replay-tile-missing = no le sigue ninguna ficha nueva
replay-tile-unasked = aparece una ficha sin jugada previa
replay-letter = «{ $letter }» no significa nada en este formato
replay-record = el registro { $record } es de un tipo desconocido
replay-cut-short = está cortada
replay-json = su JSON está dañado
replay-other-board = salta a otro tablero
replay-other-end = acaba en un tablero distinto del de su cabecera, así que faltan jugadas o han cambiado
replay-start = la cabecera o las fichas iniciales de la repetición están dañadas
replay-size = el tablero de la repetición es de { $rows }×{ $columns }, y cada lado debe ir de 2 a 8
replay-unknown = «{ $name }» es un tipo de repetición desconocido
replay-flags = la repetición lleva los indicadores { $flags }, de significado desconocido
replay-rules = la repetición es de un juego con otras reglas, «{ $name }»
replay-base64 = el Base64 de la repetición está dañado o cortado
replay-checksum = la suma de control de la repetición no cuadra, así que está dañada
