## Positions

position-missing = aucune grille trouvée ; écrivez des lignes de nombres, comme 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = la ligne { $row } a { $found-count ->
    [one] { $found } valeur
    [many] { $found } valeurs
   *[other] { $found } valeurs
} ({ $values }) et les autres { $wanted } ; écrivez 0 pour une case vide
position-not-a-tile = ligne { $row } : « { $value } » n’est pas une tuile ; utilisez 2, 4, 8, etc., ou 0 pour une case vide
position-tile-limit = la somme des tuiles dépasse la limite, { $limit }
position-not-square = la grille n’est pas carrée : elle fait { $rows } sur { $columns } ; si c’est voulu, ajoutez la ligne Size: { $rows }x{ $columns }
position-size = la grille fait { $rows }×{ $columns } ; les tailles vont de 2×2 à 8×8
position-count = { $found-count ->
    [one] { $found } valeur ne fait
    [many] { $found } valeurs ne font
   *[other] { $found } valeurs ne font
} pas une grille carrée ; en 4×4, il en faut 16, ou quatre lignes séparées par /
position-no-tiles = la grille n’a aucune tuile ; placez-en au moins une
position-blank-rows = on ne sait pas quelles lignes vides sont dans la grille ; écrivez 0 dans ses cases vides
position-score = « { $value } » n’est pas un score ; utilisez un entier jusqu’à { $limit }
position-two-scores = il y a deux scores différents ; gardez-en un
position-seed = « { $value } » n’est pas une graine ; utilisez un entier de 0 à 18446744073709551615
position-json = le JSON est tronqué ou mal formé à la ligne { $line }
position-blank-cells = on ne sait pas quelles cases sont vides ; écrivez-y 0
position-stray = « { $text } » n’est pas compris ; retirez-le, ou écrivez Score: devant un score
position-integer = les programmes ne lisent pas tous « { $text } » dans le même sens ; écrivez le plateau en rangées de tuiles
position-unclear-score = le score dans « { $text } » est ambigu ; écrivez-le ainsi : Score: 1234
position-two-boards = il y a plusieurs grilles ; gardez-en une
position-two-seeds = il y a deux graines différentes ; gardez-en une
position-place = la tuile { $value } n’a pas sa propre case sur la grille
position-other-size = la taille indiquée est { $stated }, mais les lignes font { $found }
position-trimmed = ce { $side }×{ $side } peut être une grille plus grande dont les bords vides ont été coupés ; écrivez 0 dans les cases vides, ou ajoutez la ligne Size: { $side }
position-indented = chaque ligne commence par une tabulation, qui peut être un retrait ou une colonne vide ; écrivez 0 dans les cases vides
position-columns = « { $text } » laisse penser que la grille est donnée par colonnes ; écrivez-la par lignes
position-commented = les lignes commencent par « { $mark } », ce qui en fait des commentaires ; retirez-le
position-encoding = la ligne { $line } est dans un encodage illisible ; enregistrez le texte en UTF-8
position-exponents = Cases lues comme des exposants : 1 vaut 2, 2 vaut 4, 3 vaut 8.
