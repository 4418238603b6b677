## Im Browser

link-damaged = Dieser Link ist nach dem # abgeschnitten oder verändert („{ $code }“). Lass ihn dir noch einmal schicken.
notice-fetching = Der Coach wird geladen: { $percent } %
notice-cannot-fetch = Der Coach konnte nicht geladen werden. Sobald du online bist, wird es erneut versucht.
browser-full = der Speicher dieser Website im Browser ist voll
browser-refuses = der Browser lässt diese Website nichts speichern
browser-no-clipboard = der Browser erlaubt es nicht
browser-cannot-share = Der Browser konnte es nicht teilen. Kopier stattdessen den Text.
browser-cannot-draw = Dieser Browser kann das Spiel nicht zeichnen; es braucht WebGPU oder WebGL2. Schalte die Hardwarebeschleunigung ein oder nimm einen anderen Browser.
browser-crashed = Das Spiel wurde angehalten. Lade die Seite neu, um beim letzten gespeicherten Zug weiterzuspielen.
