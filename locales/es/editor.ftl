## The board editor

editor-title = Editor de tablero
editor-footer = Tu partida no cambia.
editor-set-up = Colocar
editor-follow = Acompañar
editor-play-on = Jugar
editor-clear = Vaciar el tablero
editor-take-game = Usar el tablero de la partida
editor-smaller = Tablero más pequeño
editor-larger = Tablero más grande
editor-palette = Fichas
editor-empty-cell = Vaciar la casilla
editor-halve = Reducir la ficha a la mitad
editor-double = Duplicar la ficha

editor-guide-set-up = Elige casilla y ficha, escribe un número o gira la rueda.
editor-guide-move = Haz la jugada que hiciste en tu otra partida.
editor-guide-place = ¿Dónde salió la ficha? Haz clic o escribe su letra. Si es un 4, otro clic o escribe 4.

editor-not-a-tile = { $value } no es una ficha. Prueba { $below } o { $above }.
editor-too-large = La ficha más grande es { $limit }.
editor-no-tiles = El tablero está vacío. Pon antes una ficha.
editor-no-moves = En este tablero no quedan jugadas.
editor-does-not-fit = Estas fichas no caben en { $size }. Quita algunas.
editor-cell-taken = Esa casilla está ocupada. Elige una vacía.
editor-two-or-four = Una ficha nueva es un 2 o un 4.
editor-tile-first = Pon antes la ficha nueva.
editor-move-first = Haz antes una jugada. Para cambiar una ficha, elige Colocar.
editor-no-review = Un tablero no tiene jugadas que revisar. Pide una pista.
editor-cannot-paste = No se puede pegar: { $cause }

## Spoken

editor-cleared = Tablero vaciado.
editor-taken = Este es el tablero de la partida.
editor-pasted = Tablero pegado.
editor-undone = Deshecho.
editor-redone = Rehecho.
