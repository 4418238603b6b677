## Le fichier d’options

settings-not-toml = TOML invalide ; à corriger ou effacer
settings-syntax = la ligne { $line } (« { $text } ») n’est pas du TOML et a été ignorée ; les mots vont entre guillemets
settings-value = ligne { $line } : { $name } ne peut pas valoir { $value } ; utilisez { $allowed }
settings-clash = ligne { $line } : { $key } en conflit ; elle fait { $winner }, pas { $loser }
settings-name = ligne { $line } : « { $name } » est inconnu et a été ignoré ; le nom le plus proche est « { $nearest } »
settings-encoding = il n’est pas en UTF-8 et le réécrire perdrait des lettres ; enregistrez-le en UTF-8
settings-too-large = trop gros pour des options, limitées à { $limit } Kio ; à raccourcir ou effacer

## Le panneau Options

settings-file = Les options sont dans ce fichier :
animation-system = Système
trackpad = Gestes du pavé tactile
trackpad-natural = Naturel
trackpad-reversed = Inversé
trackpad-off = Aucun
trackpad-about = Deux doigts bougent les tuiles. La molette, jamais.

## Le panneau Touches

keys = Touches
keys-about = Choisissez une touche à changer, ou + pour en ajouter.
keys-add = Ajouter une touche pour { $command }
keys-press = Pressez une touche pour « { $command } ».
keys-fixed = Échap annule. Tab et Entrée sont fixes.
keys-remove = Ôter
keys-cancel = Annuler
keys-clash = { $key } sert déjà pour « { $command } ».
keys-take = Mettre ici
keys-needed = « { $command } » doit garder une touche. Ajoutez-en d’abord une.
keys-of-system = Touche réservée au système. Pressez-en une autre.
keys-bound = { $key } fait désormais « { $command } ».
keys-removed = { $key } ne fait plus « { $command } ».
keys-restore = Tout rétablir
keys-restore-question = Annuler tous vos changements de touches ?
keys-restore-confirm = Rétablir
keys-restored = Touches d’origine rétablies.
