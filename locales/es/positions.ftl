## Positions

position-missing = no hay ningún tablero; escribe filas de números, como 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = la fila { $row } tiene { $found-count ->
    [one] { $found } valor
   *[other] { $found } valores
} ({ $values }) y las demás { $wanted }; escribe 0 en las casillas vacías
position-not-a-tile = fila { $row }: «{ $value }» no es una ficha; usa 2, 4, 8, etc., o 0 para una casilla vacía
position-tile-limit = las fichas suman más que el límite, { $limit }
position-not-square = el tablero no es cuadrado: tiene { $rows } filas de { $columns }; si es así, añade la línea Size: { $rows }x{ $columns }
position-size = el tablero es de { $rows }×{ $columns }; los tamaños van de 2×2 a 8×8
position-count = { $found-count ->
    [one] { $found } valor no forma
   *[other] { $found } valores no forman
} un tablero cuadrado; uno de 4×4 lleva 16, o cuatro filas separadas por /
position-no-tiles = el tablero no tiene fichas; pon al menos una
position-blank-rows = no está claro qué filas en blanco son del tablero; escribe 0 en sus casillas vacías
position-score = «{ $value }» no es una puntuación; usa un número entero hasta { $limit }
position-two-scores = hay dos puntuaciones distintas; deja una
position-seed = «{ $value }» no es una semilla; usa un número entero de 0 a 18446744073709551615
position-json = el JSON está cortado o mal formado en la línea { $line }
position-blank-cells = no está claro qué casillas están en blanco; escribe 0 en las vacías
position-stray = no está claro qué es «{ $text }»; quítalo, o escribe Puntos: delante de la puntuación
position-integer = los programas no coinciden en por dónde empieza «{ $text }»; escribe el tablero como filas de fichas
position-unclear-score = la puntuación de «{ $text }» no está clara; escríbela como Puntos: 1234
position-two-boards = hay más de un tablero; deja uno
position-two-seeds = hay dos semillas distintas; deja una
position-place = la ficha { $value } no tiene una casilla propia en el tablero
position-other-size = el tamaño indicado es { $stated }, pero las filas forman { $found }
position-trimmed = este { $side }×{ $side } puede ser un tablero mayor con los bordes en blanco recortados; escribe 0 en las casillas vacías o añade la línea Size: { $side }
position-indented = cada fila empieza con un tabulador, que puede ser una sangría o una columna en blanco; escribe 0 en las casillas vacías
position-columns = «{ $text }» sugiere que el tablero está por columnas; escríbelo por filas
position-commented = las filas empiezan con «{ $mark }», que las convierte en comentarios; quítalo
position-encoding = la línea { $line } tiene una codificación que no se puede leer; guarda el texto como UTF-8
position-exponents = Las casillas se leyeron como exponentes: 1 es un 2, 2 es un 4, 3 es un 8.
