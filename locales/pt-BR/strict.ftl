## Partidas estritas

strict = Estrita
strict-about = Com relógio, sem ajuda
strict-switched = Sua outra partida espera onde estava.
strict-title = Estrita · sem ajuda
strict-ready = A primeira jogada inicia o relógio
strict-pace = { $rate } jogadas/s
strict-goal = Você fez { $tile } em { $time }!
strict-goal-record = { $tile } em { $time }: seu melhor tempo!
strict-end-game = Encerrar a partida
strict-end-question = Encerrar aqui? Os pontos e os tempos valem.
strict-end-daily-question = Encerrar aqui? Abaixo do par, não há medalha.
strict-end = Encerrar
strict-ended = Partida encerrada
strict-no-help = Uma partida estrita não tem ajuda até o fim.
strict-stands = O resultado fica. Na análise você pode seguir de qualquer jogada.
strict-no-help-yet = Essa partida estrita não acabou. Retome-a e encerre-a primeiro.
strict-board-guarded = Esse é o tabuleiro de uma partida estrita, que não tem ajuda até o fim.
strict-lost = Você viu mais desta distribuição, então a partida não é mais estrita.
clock-hide = Ocultar o relógio
clock-show = Mostrar o relógio
clock-hidden = O relógio está oculto
splits = Parciais
splits-against = Contra o recorde
split-to-beat = a bater
split-target = { $tile }: { $time } a bater
stats-strict = Tempos na estrita
