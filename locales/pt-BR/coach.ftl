## O treinador e os replays

hint-points = Pontos ainda esperados
hint-ranking = Ordem das jogadas
hint-blocked = Não move
hint-thinking = Pensando…
hint-game-over = A análise mostra onde a partida foi bem ou mal.
hint-spoken = Melhor jogada: { $direction }.
hint-all-moves = As quatro jogadas
hint-chance = Chance de { $goal } em jogo estável: { $percent }%
hint-best = Melhor
hint-good = Boa
hint-playable = Aceitável
hint-engine = O motor escolhe “{ $direction }”.
hint-figure = { $figure }
warning-reason = { $verdict }. { $reason }.
warning-plain = { $verdict }. Melhor: { $better }.
warning-take-back = Desfazer
autoplay-mentor = O mentor joga uma cópia
autoplay-engine = O motor joga uma cópia
autoplay-step = Uma jogada
autoplay-over = O treinador terminou
autoplay-stop = Voltar à partida
speed-slow = Lento
speed-steady = Médio
speed-fast = Rápido
speed-flat-out = Máximo
replay-position = Jogada { $moves } de { $total }
replay-scrubber = Jogada
replay-first = Início
replay-back = Recuar
replay-play = Reproduzir
replay-pause = Pausa
replay-forward = Avançar
replay-last = Fim
play-from-here = Jogar daqui
review-outlook = Pontos que o motor espera
review-room = Espaço no tabuleiro
review-progress = Analisando… { $percent }%
review-summary = Precisão { $percent }% · { $blunders-count ->
    [0] { $blunders } erros graves
    [one] { $blunders } erro grave
   *[other] { $blunders } erros graves
} · { $mistakes-count ->
    [0] { $mistakes } erros
    [one] { $mistakes } erro
   *[other] { $mistakes } erros
}
review-flawless = Nada para estudar. Mandou bem!
review-no-habit = Nenhum hábito se destaca. Veja os momentos-chave.
review-move = Jogada { $number }: { $played }
review-better = Melhor: { $best }
review-chance = Chance de { $goal } em jogo estável
review-accuracy = Precisão { $percent }%
review-spoken = Precisão { $percent }%. { $moments-count ->
    [0] Nenhum momento-chave.
    [one] { $moments } momento-chave.
   *[other] { $moments } momentos-chave.
}
review-moments = Momentos-chave
review-move-verdict = Jogada { $number } · { $verdict }
review-yours = Você: { $direction }
review-instead = Melhor: { $direction }
review-unexplained = “{ $best }” era melhor. Compare onde ficam as peças grandes.
review-lesson = Conselho
review-work-on = Treine: { $habit }
verdict-inaccuracy = Imprecisão
verdict-mistake = Erro
verdict-blunder = Erro grave
