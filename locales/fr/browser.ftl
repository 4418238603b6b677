## Dans un navigateur

link-damaged = Ce lien est tronqué ou modifié après le # (« { $code } »). Redemandez-le.
notice-fetching = Téléchargement du coach : { $percent } %
notice-cannot-fetch = Le coach n’a pas pu être téléchargé. Nouvel essai dès que vous serez en ligne.
browser-full = le stockage de ce site dans le navigateur est plein
browser-refuses = le navigateur ne laisse rien enregistrer à ce site
browser-no-clipboard = le navigateur ne l’autorise pas
browser-cannot-share = Le navigateur n’a pas pu le partager. Copiez plutôt le texte.
browser-cannot-draw = Ce navigateur ne peut pas dessiner le jeu, qui demande WebGPU ou WebGL2. Activez son accélération matérielle, ou essayez un autre navigateur.
browser-crashed = Le jeu s’est arrêté. Rechargez la page pour reprendre au dernier coup enregistré.
