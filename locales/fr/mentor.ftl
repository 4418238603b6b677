## Les mots du mentor

two-sentences = { $first } { $second }
as-sentence = { $words }.
a-tile = un { $tile }
a-tile-from-8 = un { $tile }
corner-top-left = coin en haut à gauche
corner-top-right = coin en haut à droite
corner-bottom-left = coin en bas à gauche
corner-bottom-right = coin en bas à droite
edge-left = colonne de gauche
edge-right = colonne de droite
edge-top = ligne du haut
edge-bottom = ligne du bas

why-ends-game = Après « { $way } », toute nouvelle tuile finit la partie.
why-risks-end = Après « { $way } », la nouvelle tuile finit la partie { $risk } fois sur 10.
why-leaves-corner = « { $way } » sort le { $tile } de son coin, qu’une nouvelle tuile peut prendre.
why-leaves-corner-gap = Votre { $row } n’est pas pleine : « { $way } » sort le { $tile } de son coin.
why-leaves-corner-merge = « { $way } » fusionne dans votre { $row }, ce qui sort le { $tile } de son coin.
why-misses-corner = « { $way } » rate l’occasion de mettre le { $tile } dans un coin.
why-strays = « { $way } » éloigne le { $tile } des coins.
why-stays-out = « { $way } » laisse le { $tile } loin des coins.
why-lifts-row = « { $way } » sort le { $tile } de votre { $row } : de petites tuiles peuvent passer derrière.
why-opens-row = « { $way } » laisse un trou dans votre { $row }, qui peut alors glisser.
why-forces = Après « { $way } », une nouvelle tuile peut imposer « { $forced } », qui défait votre { $row }.
why-shuts-in = « { $way } » coince { $small } derrière le { $high }, parmi de plus grosses tuiles.
why-wedges = « { $way } » coince { $small } entre le { $low } et le { $high }.
why-wedges-pair = « { $way } » coince { $small } entre deux { $high }.
why-leaves-trapped = « { $way } » laisse { $small } coincé près du { $high }.
why-misses-merge = « { $way } » laisse deux { $tile } sans les fusionner.
why-parts-pair = « { $way } » sépare deux { $tile } prêts à fusionner.
why-misses-pair = « { $way } » laisse deux { $tile } séparés.
why-breaks-chain = « { $way } » sépare le { $small } du { $large }, la taille au-dessus.
why-misses-chain = « { $way } » laisse le { $small } à l’écart du { $large }.
why-loses-room = { $free-count ->
    [one] « { $way } » laisse { $free } case libre.
    [many] « { $way } » laisse { $free } cases libres.
   *[other] « { $way } » laisse { $free } cases libres.
}
why-covers = « { $way } » laisse { $large } devant le { $small } de votre { $row }, où il gêne.
why-starves-row = « { $way } » n’ajoute rien à votre { $row }.
why-merges-early = « { $way } » fusionne deux { $tile } qui pouvaient attendre.
why-merges-astray = « { $way } » fusionne deux { $tile } là où le nouveau { $made } n’a ni { $made } ni { $large } pour voisin.
why-too-tight = Après « { $way } », la grille est si serrée que même le jeu le plus sûr a { $risk } % de risque de perdre d’ici { $tiles } nouvelles tuiles.
why-no-pair = « { $way } » ne laisse aucune paire à fusionner.
why-fewer-pairs = { $pairs-count ->
    [one] « { $way } » n’aligne que { $pairs } paire pour le coup suivant.
    [many] « { $way } » n’aligne que { $pairs } paires pour le coup suivant.
   *[other] « { $way } » n’aligne que { $pairs } paires pour le coup suivant.
}
why-strands = Après « { $way } », aucune case libre ne touche un 2 : un nouveau 2 tombera sans jumeau à côté.
why-costs-safety = « { $way } » laisse des tuiles dures à fusionner, et une grille sûre à { $percent } %.
why-costs-points = « { $way } » cède environ { $percent } % des points à venir.

but-is-safe = Après « { $way } », aucune ne le peut.
but-is-safer = Après « { $way } », le risque est de { $risk } sur 10.
but-keeps-it-there = « { $way } » garde le coin.
but-brings-it-nearer = « { $way } » l’en rapproche.
but-takes-it-no-further = « { $way } » ne l’éloigne pas.
but-keeps-it-in-row = « { $way } » le garde dans la { $row }.
but-keeps-it-full = « { $way } » la garde pleine.
but-fills-it = « { $way } » la remplit.
but-cannot-force = Après « { $way } », c’est impossible.
but-makes-way = « { $way } » le dégage.
but-does-not = « { $way } » évite cela.
but-keeps-them-together = « { $way } » les garde côte à côte.
but-pairs-them = « { $way } » les rapproche, prêts à fusionner.
but-joins-them = « { $way } » les met côte à côte.
but-leaves-more = « { $way } » fusionne plus, et en laisse { $free }.
but-uncovers = « { $way } » ne met rien de plus gros devant le { $small }.
but-feeds-it = « { $way } » y forme { $made }.
but-saves-pair = « { $way } » garde la paire pour plus tard.
but-is-looser = Après « { $way } », le risque est de { $risk } %.
but-lines-up = { $pairs-count ->
    [one] « { $way } » aligne { $pairs } paire.
    [many] « { $way } » aligne { $pairs } paires.
   *[other] « { $way } » aligne { $pairs } paires.
}
but-leaves-a-two = « { $way } » laisse une case près d’un 2.
but-is-easier = Après « { $way } », elle l’est à { $percent } %.
but-scores-most = « { $way } » finit par rapporter le plus.

why-only-move = « { $way } » est le seul coup possible.
why-only-safe = Seul « { $way } » évite qu’une nouvelle tuile finisse la partie.
why-takes-corner = « { $way } » met le { $tile } dans le { $corner }.
why-keeps-corner = Seul « { $way } » garde le { $tile } dans son coin.
why-fills-row = « { $way } » remplit votre { $row } et la verrouille.
why-keeps-row = « { $way } » bouge d’autres tuiles, sans déplacer votre { $row }.
why-packs = « { $way } » tasse les autres tuiles vers votre { $row }.
why-avoids-force = « { $way } » est plus sûr : après « { $other } », une tuile peut imposer « { $forced } ».
why-frees = « { $way } » dégage le { $small } coincé derrière le { $high }.
why-keeps-chain = « { $way } » garde le { $small } près du { $large } ; « { $other } » les séparerait.
why-builds-chain = « { $way } » amène { $small } près du { $large }.
why-makes-pair = « { $way } » met deux { $tile } côte à côte, prêts à fusionner.
why-merges = « { $way } » fusionne deux { $tile } en { $made }.
why-merges-beside = « { $way } » forme { $made } juste à côté du { $large }.
why-merges-to-pair = « { $way } » forme { $made } près d’un autre { $tile }, prêts à fusionner.
why-starts-run = « { $way } » forme { $made } et prépare des fusions jusqu’à { $end }.
why-makes-room = « { $way } » fusionne { $pairs } paires à la fois et laisse { $free } cases libres.
why-gathers = « { $way } » groupe les tuiles d’un côté, avec de la marge.
why-is-safer = « { $way } » laisse la grille sûre à { $percent } %, et « { $other } » à { $lower } %.
why-is-close = « { $way } » paie plus tard ; pour l’instant, « { $other } » est aussi sûr.
why-is-equal = Ici, « { $way } » et « { $other } » se valent.
why-is-bolder = « { $way } » garde un meilleur ordre, même si « { $other } » est plus sûr pour l’instant.
why-nears-corner = Après « { $way } », { $percent } % de chances d’y arriver au coup suivant.
why-sure-of-corner = Après « { $way } », le coup suivant y arrive, quelle que soit la tuile.
plan-now = Le { $tile } est hors de son coin : reprenez-le.
plan-open-way = Le { $tile } est hors de son coin : ramenez-le.
plan-wait = Le { $tile } est hors de son coin : bâtissez à côté en attendant.
plan-can-wait = Le { $tile } est hors de son coin : cela peut attendre.
plan-play = Jouez « { $way } ».
rule-corner = « { $way } » enfreint une règle : il cède le coin.
rule-home-row = « { $way } » enfreint une règle : il dégarnit votre { $row }.
why-leaves-room = { $free-count ->
    [one] « { $way } » laisse { $free } case libre aux nouvelles tuiles.
    [many] « { $way } » laisse { $free } cases libres aux nouvelles tuiles.
   *[other] « { $way } » laisse { $free } cases libres aux nouvelles tuiles.
}

did-end-game = Dernière issue fermée
did-risk-end = Partie mise en danger
did-leave-corner = Le { $tile } sorti de son coin
did-miss-corner = Coin manqué pour le { $tile }
did-stray = Le { $tile } laissé à la dérive
did-lift-row = Le { $tile } écarté du bord
did-open-row = Trou en { $row }
did-force = Risque d’un « { $forced } » forcé
did-trap = Le { $high } coince { $small }
did-leave-trapped = Il reste { $small } coincé
did-miss-merge = Fusion de deux { $tile } manquée
did-part-pair = Deux { $tile } séparés
did-miss-pair = Paire de { $tile } manquée
did-break-chain = Le { $small } séparé du { $large }
did-miss-chain = { $small } et { $large } restés séparés
did-lose-room = Trop peu de cases libres
did-cover = Le { $small } couvert par { $large }
did-starve-row = Rien pour la { $row }
did-merge-early = Deux { $tile } fusionnés trop tôt
did-get-tight = Grille devenue trop serrée
did-leave-no-pair = Aucune paire gardée
did-leave-fewer-pairs = Moins de paires prêtes
did-strand = Nouveau 2 sans jumeau
did-cost-safety = Grille dure à dégager
did-cost-points = Points à venir cédés

word-risks-the-end = Risque la fin
word-leaves-corner = Quitte le coin
word-misses-corner = Rate le coin
word-strays-from-corner = Loin du coin
word-lifts-home-row = Hors du bord
word-opens-home-row = Ouvre un trou
word-forces-bad-move = Peut bloquer
word-traps-tile = Coince une tuile
word-breaks-chain = Chaîne brisée
word-misses-chain = Tuiles séparées
word-misses-merge = Rate une fusion
word-misses-pair = Rate une paire
word-loses-room = Moins de place
word-covers-tile = Tuile couverte
word-starves-home-row = Stagne
word-merges-too-soon = Trop tôt
word-too-tight = Trop serré
word-fewer-pairs = Moins de paires
word-strands-new-tile = Isole un 2
word-costs-safety = Moins sûr
word-costs-points = Moins de points
word-only-move = Seul coup
word-avoids-the-end = Évite la fin
word-keeps-corner = Garde le coin
word-takes-corner = Prend le coin
word-fills-home-row = Comble le trou
word-keeps-home-row = Garde la base
word-avoids-bad-move = Pas de blocage
word-frees-tile = Libère une tuile
word-keeps-chain = Garde la chaîne
word-builds-chain = Crée la chaîne
word-merges = Fusionne
word-makes-pair = Crée une paire
word-makes-room = Libère la place
word-avoids-harm = Évite le pire
word-nears-corner = Vers le coin
word-looks-ahead = Paie plus tard

habit-leaves-corner = Gardez la grosse tuile dans son coin
advice-leaves-corner = Vous avez sorti la plus grosse tuile de son coin { $times } fois, quand un meilleur coup l’y gardait. Préférez les deux coups vers ce coin ; n’en jouez un autre que si elle ne peut pas glisser.
habit-misses-corner = Mettez la grosse tuile dans un coin
advice-misses-corner = { $times } de vos erreurs sont venues avec la plus grosse tuile hors de son coin. Mettez-la d’abord là : dans un coin, elle ne gêne aucune fusion.
habit-lifts-home-row = Gardez les grosses tuiles au bord
advice-lifts-home-row = Vous avez écarté { $times } fois des tuiles du bord de la plus grosse. Ne jouez le coup qui éloigne de ce bord qu’en dernier recours.
habit-opens-home-row = Gardez votre base pleine
advice-opens-home-row = Vous avez laissé { $times } fois un trou dans la ligne ou colonne de la plus grosse tuile. Comblez-le d’abord : pleine et sans paire, elle permet les deux sens.
habit-forces-bad-move = Gardez un coup en réserve
advice-forces-bad-move = À { $times } reprises, une nouvelle tuile pouvait vous forcer à écarter les grosses tuiles du bord. Évitez de former un bloc compact sans aucune paire.
habit-traps-tile = Pas de petite tuile entre les grosses
advice-traps-tile = À { $times } reprises, une petite tuile a fini coincée entre des grosses, où elle fusionne mal. Avant de jouer, regardez où iront les plus petites.
habit-breaks-chain = Rangez les tuiles par taille
advice-breaks-chain = À { $times } reprises, vous avez laissé séparées deux tuiles qui vont ensemble. Gardez chacune près de la suivante, comme 16, 32, 64, pour enchaîner les fusions.
habit-misses-merge = Saisissez les fusions
advice-misses-merge = Vous avez raté { $times } fois une fusion utile. Avant chaque coup, cherchez votre plus grosse paire et voyez si elle peut fusionner vers les grosses tuiles.
habit-misses-pair = Préparez vos fusions
advice-misses-pair = À { $times } reprises, vous pouviez mettre deux tuiles égales côte à côte. Anticipez : un coup qui ne fusionne rien peut aligner une paire.
habit-merges-too-soon = Ne fusionnez pas trop vite
advice-merges-too-soon = Vous avez fusionné { $times } fois une paire à garder. Regardez où sera la nouvelle tuile : il lui faut pour voisine son égale, ou la taille au-dessus.
habit-loses-room = Faites de la place à temps
advice-loses-room = À { $times } reprises, un meilleur coup laissait plus de place. Quand il reste peu de cases, ralentissez et fusionnez d’abord les petites tuiles.

praise-comeback = Au coup { $number }, vous avez repris un coin pour le { $tile }, et l’avez tenu { $moves } coups.
praise-corner = Dès le coup { $number }, la plus grosse tuile est restée dans un coin { $moves } coups de suite.
praise-streak = Dès le coup { $number }, vous avez joué { $moves } bons coups de suite.
praise-milestone = Vous avez fait { $tile } au coup { $number }.
