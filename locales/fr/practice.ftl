## Pratique

practice = Pratique
puzzles-due = { $due-count ->
    [one] { $due } exercice à faire
   *[other] { $due } exercices à faire
}
lessons-detail = De la première fusion à l’après-2048, une ou deux minutes chacune.
mistakes = Vos erreurs
mistakes-empty = À la fin d’une partie, ses erreurs nettes arrivent ici.
mistakes-due = { $due } à résoudre, sur { $total } dans votre carnet.
mistakes-later = Tout est résolu. Revenez le { $date } pour la suite.
drills = Exercices
drills-detail = Sautez le lent début et formez la tuile suivante.
practice-editor-detail = Vous jouez ailleurs ? Copiez votre grille pour un conseil.
notice-newcomer = Première fois ? Flèches ou souris.

## Positions à résoudre

practise-these = S’entraîner
puzzles-none-clear = Aucune position n’offre ici de coup nettement meilleur.
puzzles-position = { $number } / { $total }
puzzles-position-again = Encore : { $number } / { $total }
puzzles-find = Dans cette position, il y avait un meilleur coup que le vôtre. Trouvez-le.
puzzles-again = Vous venez de rater celle-ci. Trouvez le meilleur coup.
puzzles-try-another = Tentez un autre coup.
puzzles-play-it = Jouez-le pour continuer.
puzzles-right = Oui. Vous aviez joué « { $way } ».
puzzles-withdrawn = Votre coup, « { $way } », n’était finalement pas une erreur nette. L’exercice est retiré.
puzzles-no = Pas celui-ci.
puzzles-as-played = C’était votre coup.
puzzles-finished = { $solved } sur { $total } du premier coup. Ces positions reviendront dans Pratique.
puzzles-show = Solution
puzzles-next = Suivant
puzzles-done = Fini

## Exercices

drills-about = Partez d’une tuile et formez la suivante. Les essais avec de l’aide ne comptent pas.
drill-order = En ordre
drill-trouble = En péril
drill-title = { $from } à { $goal } · { $shape }
drill-resume = Finir { $drill }
drill-untried = Aucun essai
drill-tally = { $made } / { $tries } · { $percent } %
drill-uncounted = Non compté
drill-task-order = Formez { $goal } en gardant la grille en ordre.
drill-task-trouble = Formez { $goal }. Faites de la place, puis réparez la chaîne.
drill-made = { $goal } atteint en { $moves }.
drill-missed = Plus aucun coup. L’analyse montre où tout a basculé.
drill-another = Autre grille

## Problèmes

practice-damaged = { $path } est endommagé, en premier à la ligne { $line }. Toutes les lignes intactes ont été lues.
practice-all-damaged = { $path } est endommagé dès la ligne { $line }, et rien n’a pu y être lu.
practice-unreadable = { $path } est illisible ou vient d’une version plus récente. Il reste tel quel, et un autre fichier le remplace.
