## Problèmes

position-too-large = c’est trop gros pour une position ; la limite est de { $limit } Kio
game-several = il y a plusieurs parties ; gardez-en une
game-has-changed = elle a changé depuis que la liste a été faite
game-too-large = c’est trop gros pour une partie ; la limite est de { $limit } Mio

file-problem = { $path } : { $cause }
file-unreadable = lecture impossible : { $cause }
file-unwritable = écriture impossible : { $cause }
file-newer = il vient d’un glass2048 plus récent (format { $version }) ; mettez le jeu à jour
file-damaged = il est endommagé à la ligne { $line } (« { $text } »)
file-incomplete = il est endommagé : son en-tête est incomplet
file-torn = La dernière ligne du fichier est coupée ; la partie est ouverte jusque-là.
file-cut-short = elle est tronquée : ses dernières lignes manquent. Redemandez la partie entière
save-recovered = { $path } : { $cause }. Le fichier reste tel quel, et les coups avant cette ligne sont récupérés.
save-unreadable = { $path } : { $cause }. Le fichier reste tel quel.
save-misnamed = { $path } est ignoré : son nom contient un deux-points, une barre inverse ou autre chose que du texte. Renommez-le pour le voir.
records-unreadable = { $path } est endommagé ou vient d’un glass2048 plus récent. Il reste tel quel, et les records ont été recalculés d’après vos parties.

io-not-found = ce fichier ou dossier n’existe pas
io-denied = il est en lecture seule, ou l’accès est refusé
io-full = le disque est plein
io-is-folder = c’est un dossier
io-locked = un autre programme a verrouillé le dossier de données
io-not-file = ce n’est pas un fichier ordinaire
io-dangling = c’est un lien vers un fichier absent
io-not-folder = une partie du chemin n’est pas un dossier
