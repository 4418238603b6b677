## Replays of other programs

replay-at-move = l’enregistrement est illisible au coup { $number } : { $cause }
replay-blocked = « { $way } » ne déplace aucune tuile
replay-cell-taken = sa nouvelle tuile tombe ligne { $row }, colonne { $column }, case déjà prise
replay-cell-outside = sa nouvelle tuile tombe ligne { $row }, colonne { $column }, hors de la grille
replay-tile-value = sa nouvelle tuile n’est ni un 2 ni un 4
replay-tile-missing = aucune nouvelle tuile ne le suit
replay-tile-unasked = une tuile apparaît sans coup avant elle
replay-letter = « { $letter } » n’a aucun sens dans ce format
replay-record = l’entrée { $record } est d’un type inconnu
replay-cut-short = il est tronqué
replay-json = son JSON est abîmé
replay-other-board = il saute à une autre grille
replay-other-end = il s’arrête sur une autre grille que celle de son en-tête : des coups manquent ou ont changé
replay-start = l’en-tête ou les tuiles de départ de l’enregistrement sont abîmés
replay-size = la grille de l’enregistrement fait { $rows }×{ $columns }, et chaque côté doit aller de 2 à 8
replay-unknown = « { $name } » est un type d’enregistrement inconnu
replay-flags = l’enregistrement porte les drapeaux { $flags }, au sens inconnu
replay-rules = l’enregistrement vient d’un jeu aux règles différentes, « { $name } »
replay-base64 = le Base64 de l’enregistrement est abîmé ou tronqué
replay-checksum = la somme de contrôle de l’enregistrement est fausse : il est abîmé
