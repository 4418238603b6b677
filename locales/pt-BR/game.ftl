## A partida

score = Pontos
best = Melhor
new-game = Nova partida
undo = Desfazer
redo = Refazer
hint = Dica
autoplay = Jogo automático
menu = Menu
close = Fechar
back = Voltar
how-to-play = Use as setas, { $keys } ou deslize · junte peças até chegar a { $goal }
how-to-play-rebound = Use as teclas ou deslize · junte peças até chegar a { $goal }
welcome-slide = Use as setas ou deslize.
welcome-slide-rebound = Use as teclas ou deslize.
welcome-merge = Junte peças até chegar a { $goal }.
move-number = Jogada { $moves }
size-and-seed = { $size } · semente { $seed }
not-saving = Sem salvar
ladder-next = Próxima: { $tile }
ladder-never = Seria a primeira vez
ladder-times = Formada em { $times } de { $games-count ->
    [0] { $games } partidas
    [one] { $games } partida
   *[other] { $games } partidas
}

mark-assisted = com ajuda
mark-strict = estrita
mark-daily = do dia
mark-daily-retry = repetida
mark-retry = repetição
mark-scripted = por script
mark-played-on = de um replay
mark-late = atrasada
mark-typed = montada
mark-imported = importada
mark-coach = automática
mark-unfinished = inacabada
mark-given-up = encerrada antes
mark-current = em jogo

## Cartões

win-title = Você fez { $goal }!
keep-going = Continuar
over-title = Sem mais jogadas
try-again = Jogar de novo
card-new-best = Novo recorde
card-new-strict-best = Recorde na estrita
card-first-tile = Primeiro { $tile }
card-time = Tempo
card-mistake = Jogada { $number }: { $what }
review = Analisar
