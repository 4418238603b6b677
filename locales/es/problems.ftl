## Problemas

position-too-large = es demasiado grande para ser una posición; el límite es { $limit } KiB
game-several = hay más de una partida; deja una
game-has-changed = ha cambiado desde que se hizo la lista
game-too-large = es demasiado grande para ser una partida; el límite es { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = no se puede leer: { $cause }
file-unwritable = no se puede escribir: { $cause }
file-newer = es de un glass2048 más reciente (formato { $version }); actualiza para abrirlo
file-damaged = está dañado en la línea { $line } («{ $text }»)
file-incomplete = está dañado: su cabecera está incompleta
file-torn = La última línea del archivo estaba cortada; la partida se abre hasta ahí.
file-cut-short = está cortada: faltan sus últimas líneas. Pide de nuevo la partida entera
save-recovered = { $path }: { $cause }. El archivo sigue intacto y se recuperaron las jugadas anteriores a esa línea.
save-unreadable = { $path }: { $cause }. El archivo sigue intacto.
save-misnamed = Se omite { $path }, porque su nombre tiene dos puntos, una barra invertida o algo que no es texto. Cámbiale el nombre para verlo.
records-unreadable = { $path } está dañado o es de un glass2048 más reciente. Sigue intacto, y los récords se rehicieron con tus partidas.

io-not-found = el archivo o la carpeta no existe
io-denied = es de solo lectura o falta permiso
io-full = el disco está lleno
io-is-folder = es una carpeta
io-locked = otro programa ha bloqueado la carpeta de datos
io-not-file = no es un archivo normal
io-dangling = es un enlace a un archivo que no existe
io-not-folder = parte de la ruta no es una carpeta
