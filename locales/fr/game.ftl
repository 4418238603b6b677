## La partie

score = Score
best = Record
new-game = Autre partie
undo = Annuler
redo = Refaire
hint = Indice
autoplay = Jeu automatique
menu = Menu
close = Fermer
back = Retour
how-to-play = Flèches, { $keys } ou balayage · fusionnez les tuiles jusqu’à { $goal }
how-to-play-rebound = Touches ou balayage · fusionnez les tuiles jusqu’à { $goal }
welcome-slide = Utilisez les flèches ou balayez.
welcome-slide-rebound = Utilisez les touches ou balayez.
welcome-merge = Fusionnez les tuiles jusqu’à { $goal }.
move-number = Coup { $moves }
size-and-seed = { $size } · graine { $seed }
not-saving = Non enreg.
ladder-next = Objectif : { $tile }
ladder-never = Ce serait une première
ladder-times = Atteint en { $times-count ->
    [one] { $times } partie
    [many] { $times } parties
   *[other] { $times } parties
} sur { $games }

mark-assisted = avec aide
mark-strict = stricte
mark-daily = du jour
mark-daily-retry = reprise
mark-retry = nouvel essai
mark-scripted = par script
mark-played-on = depuis un replay
mark-late = en retard
mark-typed = saisie
mark-imported = importée
mark-coach = auto
mark-unfinished = inachevée
mark-given-up = abrégée
mark-current = en cours

## Cartes

win-title = { $goal } atteint !
keep-going = Continuer
over-title = Plus aucun coup
try-again = Rejouer
card-new-best = Record battu
card-new-strict-best = Record en strict
card-first-tile = Votre 1er { $tile }
card-time = Temps
card-mistake = Coup { $number } : { $what }
review = Analyser
