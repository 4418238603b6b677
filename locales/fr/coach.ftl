## Le coach et les relectures

hint-points = Points encore attendus
hint-ranking = Classement des coups
hint-blocked = Bloqué
hint-thinking = Calcul…
hint-game-over = L’analyse montre les hauts et les bas de la partie.
hint-spoken = Meilleur coup : { $direction }.
hint-all-moves = Les quatre coups
hint-safety = Grille ensuite : sûre à { $percent } %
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
review-safety = La sûreté de votre grille
review-safety-short = Sûreté
review-safe = Sûre à { $percent } %
review-progress = Analyse… { $percent } %
review-flawless = Le coach n’a trouvé aucune erreur nette.
review-small-losses = Aucune erreur nette, mais bien des petites pertes.
review-praise = Bien joué : { $words }
review-see-moments = Revenez à un moment clé, voyez le meilleur coup et essayez-le.
review-spoken-accuracy = Précision { $percent } %.
review-spoken = { $moments-count ->
    [0] Aucun moment clé.
    [one] { $moments } moment clé.
    [many] { $moments } moments clés.
   *[other] { $moments } moments clés.
}
review-moments = Moments clés
review-move-verdict = { $verdict } · coup { $number }
review-lost = La partie bascule
review-slow-decline = Aucune erreur nette n’a perdu la partie : à partir d’ici, la grille s’est remplie peu à peu.
review-sudden-end = Aucune erreur nette n’a perdu la partie.
review-was-best = « { $played } » était le meilleur coup.
review-was-good = « { $played } » valait presque « { $best } ».
review-was-weaker = « { $played } » était jouable, et « { $best } » un peu meilleur.
review-best-line = Suite idéale
review-line-move = Coup { $number } de la suite : { $way }
review-earlier = Moment clé précédent
review-later = Moment clé suivant
review-try = À vous
trial-your-move = À vous de jouer
trial-about = Jouez à partir d’ici : le mentor juge chaque coup. Rien n’est enregistré.
trial-about-help = Le mentor juge chaque coup essayé. Votre partie comptera comme jouée avec aide.
trial-verdict = { $verdict } · { $way }
trial-over = Plus aucun coup. Annulez et essayez-en un autre.
trial-back = Retour à l’analyse
review-lesson = Conseil
review-work-on = À revoir : { $habit }
verdict-inaccuracy = Imprécision
verdict-mistake = Erreur
verdict-blunder = Gaffe
