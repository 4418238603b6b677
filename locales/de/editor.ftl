## Der Brett-Editor

editor-title = Brett-Editor
editor-footer = Dein Spiel bleibt, wie es ist.
editor-set-up = Aufbau
editor-follow = Nachspielen
editor-play-on = Spielen
editor-clear = Brett leeren
editor-take-game = Brett des Spiels übernehmen
editor-smaller = Kleineres Brett
editor-larger = Größeres Brett
editor-palette = Steine
editor-empty-cell = Feld leeren
editor-halve = Stein halbieren
editor-double = Stein verdoppeln

editor-guide-set-up = Wähle Feld und Stein, tippe eine Zahl oder dreh am Mausrad.
editor-guide-move = Mach den Zug aus deinem anderen Spiel.
editor-guide-place = Wo ist der neue Stein? Klick aufs Feld oder tippe den Buchstaben. Eine 4? Noch ein Klick oder 4.

editor-not-a-tile = { $value } ist kein Stein. Nimm { $below } oder { $above }.
editor-too-large = Der größte Stein ist { $limit }.
editor-no-tiles = Das Brett ist leer. Setz erst einen Stein.
editor-no-moves = Auf diesem Brett geht kein Zug mehr.
editor-does-not-fit = Zu viele Steine für { $size }. Entferne erst einige.
editor-cell-taken = Das Feld ist belegt. Wähle ein leeres.
editor-two-or-four = Neue Steine sind eine 2 oder 4.
editor-tile-first = Setz erst den neuen Stein.
editor-move-first = Mach erst einen Zug. Steine änderst du unter „Aufbau“.
editor-no-review = Hier gibt es keine Züge zu analysieren. Hol dir einen Tipp.
editor-cannot-paste = Einfügen geht nicht: { $cause }

## Sprachausgabe

editor-cleared = Brett geleert.
editor-taken = Das ist das Brett des Spiels.
editor-pasted = Brett eingefügt.
editor-undone = Zurückgenommen.
editor-redone = Wiederholt.
