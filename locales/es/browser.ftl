## En el navegador

link-damaged = Este enlace está cortado o alterado después del # («{ $code }»). Pídelo de nuevo.
notice-fetching = Descargando el entrenador: { $percent } %
notice-cannot-fetch = No se pudo descargar el entrenador. Se intentará de nuevo cuando tengas conexión.
browser-full = el almacenamiento de este sitio en el navegador está lleno
browser-refuses = el navegador no deja que este sitio guarde nada
browser-no-clipboard = el navegador no lo permite
browser-cannot-share = El navegador no pudo compartirlo. Copia el texto en su lugar.
browser-cannot-draw = Este navegador no puede dibujar el juego, que necesita WebGPU o WebGL2. Activa su aceleración por hardware o prueba otro navegador.
browser-crashed = El juego se ha detenido. Recarga la página para seguir desde tu última jugada guardada.
