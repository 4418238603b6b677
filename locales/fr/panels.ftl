## Panneaux

board-size = Taille de grille
size-and-best = { $size }, record { $best }
shapes-more = Plus
shapes-all = Toutes les grilles
shapes-about = Lignes × colonnes. Un point marque celles déjà jouées.
games = Parties
settings = Options
help = Aide
copy = Copier position
paste = Coller position

sort-date = Date
sort-score = Score
loading = Patience…
games-empty = Aucune partie pour l’instant. Toutes seront gardées ici.
games-unreadable = { $files-count ->
    [one] { $files } fichier illisible, laissé tel quel
    [many] { $files } fichiers illisibles, laissés tels quels
   *[other] { $files } fichiers illisibles, laissés tels quels
}
game-summary = Score { $score }, meilleure tuile { $tile }, { $details }
scroll = Défiler
resume = Reprendre
watch = Revoir
delete = Suppr.
delete-confirm = Sûr ?

theme = Thème
theme-glass = Verre
theme-dark = Sombre
theme-light = Clair
theme-contrast = Contraste
theme-system = Système
animation = Animation
animation-normal = Normal
animation-fast = Rapide
animation-off = Aucune
language = Langue
language-system = Système
language-machine-made = Les traductions sont automatiques.
coach = Coach
coach-mentor = Mentor
coach-engine = Moteur
coach-mentor-about = Le mentor conseille des coups qu’un humain peut poursuivre, et dit pourquoi.
coach-engine-about = Le moteur marque bien plus, mais seulement s’il joue tous les coups.
warn-me = Alerte
warn-me-about = Signale aussitôt une erreur, et marque les parties « avec aide ».

sound = Son
volume = Volume
mute = Sourdine
unmute = Activer le son
sound-on = Son activé.
sound-off = Son coupé.
help-mute = Couper ou activer le son

help-goal = Unissez les tuiles égales. Visez { $goal }, puis plus.
help-move = Glisser, balayer
help-review = Analyser la partie
help-read-board = Lire la grille à voix haute
help-focus = Naviguer, valider, fermer
help-full-screen = Plein écran
help-quit = Quitter
help-unbound = aucune
help-step = Reculer, avancer
help-play-pause = Lecture, pause
help-jump = Saut arrière, avant
help-ends = Début, fin
help-paused-step = Un coup, en pause
help-pick-cell = Choisir une case
help-type-tile = Taper sa tuile
help-next-cell = Case suivante
