## Le coach et les relectures

hint-points = Points encore attendus
hint-ranking = Classement des coups
hint-blocked = Bloqué
hint-thinking = Calcul…
hint-game-over = L’analyse montre les hauts et les bas de la partie.
hint-spoken = Meilleur coup : { $direction }.
hint-all-moves = Les quatre coups
hint-chance = Chances de { $goal } en jeu régulier : { $percent } %
hint-best = Meilleur
hint-good = Bon
hint-playable = Jouable
hint-engine = Le moteur choisit « { $direction } ».
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. Mieux : { $better }.
warning-take-back = Annuler
autoplay-mentor = Le mentor joue une copie
autoplay-engine = Le moteur joue une copie
autoplay-step = Un coup
autoplay-over = Le coach a fini sa partie
autoplay-stop = Retour à ma partie
speed-slow = Lent
speed-steady = Moyen
speed-fast = Rapide
speed-flat-out = À fond
replay-position = Coup { $moves } sur { $total }
replay-scrubber = Coup
replay-first = Début
replay-back = Reculer
replay-play = Lecture
replay-pause = Pause
replay-forward = Avancer
replay-last = Fin
play-from-here = Reprendre d’ici
review-outlook = Points prévus par le moteur
review-room = Place sur la grille
review-progress = Analyse… { $percent } %
review-summary = Précision { $percent } % · { $blunders-count ->
    [one] { $blunders } gaffe
    [many] { $blunders } gaffes
   *[other] { $blunders } gaffes
} · { $mistakes-count ->
    [one] { $mistakes } erreur
    [many] { $mistakes } erreurs
   *[other] { $mistakes } erreurs
}
review-flawless = Rien à revoir ici. Bien joué.
review-no-habit = Aucune habitude ne ressort. Voyez les moments clés.
review-move = Coup { $number } : { $played }
review-better = Mieux : { $best }
review-chance = Chances de { $goal } en jeu régulier
review-accuracy = Précision { $percent } %
review-spoken = Précision { $percent } %. { $moments-count ->
    [0] Aucun moment clé.
    [one] { $moments } moment clé.
    [many] { $moments } moments clés.
   *[other] { $moments } moments clés.
}
review-moments = Moments clés
review-move-verdict = Coup { $number } · { $verdict }
review-yours = Vous : { $direction }
review-instead = Mieux : { $direction }
review-unexplained = « { $best } » valait mieux. Comparez où vont les grosses tuiles.
review-lesson = Conseil
review-work-on = À revoir : { $habit }
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
