## Parties strictes

strict = Stricte
strict-about = Chrono, sans aide
strict-switched = Votre autre partie vous attend.
strict-title = Stricte · sans aide
strict-ready = Le premier coup lance le chrono
strict-pace = { $rate } coups/s
strict-goal = { $tile } atteint en { $time } !
strict-goal-record = { $tile } en { $time } : votre record !
strict-end-game = Finir la partie
strict-end-question = Finir ici ? Le score et les temps comptent.
strict-end-daily-question = Finir ici ? Sous le par, pas de médaille.
strict-end = Finir
strict-ended = Partie terminée
strict-no-help = Une partie stricte se joue sans aide jusqu’à la fin.
strict-stands = Le résultat reste. L’analyse permet de reprendre à n’importe quel coup.
strict-no-help-yet = Cette partie stricte n’est pas finie. Reprenez-la et terminez-la d’abord.
strict-board-guarded = C’est la grille d’une partie stricte, qui se joue sans aide jusqu’à la fin.
strict-lost = Vous avez vu plus loin dans cette donne : la partie n’est plus stricte.
clock-hide = Masquer le chrono
clock-show = Afficher le chrono
clock-hidden = Le chrono est masqué
splits = Temps
splits-against = Écart au record
split-to-beat = à battre
split-target = { $tile } : { $time } à battre
stats-strict = Temps en strict
