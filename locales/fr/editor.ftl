## L’éditeur de grille

editor-title = Éditeur de grille
editor-footer = Votre partie reste intacte.
editor-set-up = Placer
editor-follow = Suivre
editor-play-on = Jouer
editor-clear = Vider la grille
editor-take-game = Copier la grille de la partie
editor-smaller = Grille plus petite
editor-larger = Grille plus grande
editor-palette = Tuiles
editor-empty-cell = Vider la case
editor-halve = Diviser la tuile par deux
editor-double = Doubler la tuile

editor-guide-set-up = Choisissez case et tuile, au clic, au clavier ou à la molette.
editor-guide-move = Refaites le coup joué dans votre autre partie.
editor-guide-place = Où est la nouvelle tuile ? Cliquez ou tapez sa lettre. Pour un 4, recliquez ou tapez 4.

editor-not-a-tile = { $value } n’est pas une tuile. Essayez { $below } ou { $above }.
editor-too-large = La plus grosse tuile est { $limit }.
editor-no-tiles = La grille est vide. Placez d’abord une tuile.
editor-no-moves = Plus aucun coup sur cette grille.
editor-does-not-fit = Ces tuiles ne tiennent pas en { $size }. Retirez-en.
editor-cell-taken = Cette case est prise. Choisissez-en une vide.
editor-two-or-four = Une nouvelle tuile vaut 2 ou 4.
editor-tile-first = D’abord la nouvelle tuile.
editor-move-first = Jouez d’abord. Pour changer une tuile, choisissez Placer.
editor-no-review = Une grille n’a aucun coup à analyser. Demandez un indice.
editor-cannot-paste = Collage impossible : { $cause }

## À voix haute

editor-cleared = Grille vidée.
editor-taken = Voici la grille de la partie.
editor-pasted = Grille collée.
editor-undone = Annulé.
editor-redone = Rétabli.
