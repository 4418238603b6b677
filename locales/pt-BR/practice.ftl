## Prática

practice = Prática
puzzles-due = { $due-count ->
    [one] { $due } problema pendente
   *[other] { $due } problemas pendentes
}
lessons-detail = Da primeira junção à vida após o 2048, em um ou dois minutos cada.
mistakes = Seus erros
mistakes-empty = Quando uma partida acaba, os erros claros dela ficam aqui.
mistakes-due = { $due } para resolver agora, de { $total } no seu caderno.
mistakes-later = Tudo resolvido por ora. O próximo volta em { $date }.
drills = Exercícios
drills-detail = Pule o começo lento e forme a próxima peça.
practice-editor-detail = Joga em outro lugar? Monte seu tabuleiro e receba dicas.
notice-newcomer = Primeira vez? Use setas ou arraste.

## Posições das suas partidas

practise-these = Praticar
puzzles-none-clear = Nenhuma posição aqui tem uma jogada claramente melhor.
puzzles-position = { $number } de { $total }
puzzles-position-again = De novo: { $number } de { $total }
puzzles-find = Você teve esta posição, e havia uma jogada melhor que a sua. Ache qual é.
puzzles-again = Você errou esta agora há pouco. Ache a jogada melhor.
puzzles-try-another = Tente outra jogada.
puzzles-play-it = Faça a jogada para seguir.
puzzles-right = Sim! Na partida você jogou “{ $way }”.
puzzles-withdrawn = Sua jogada, “{ $way }”, afinal não foi um erro claro. Este exercício sai da lista.
puzzles-no = Essa não.
puzzles-as-played = Foi essa que você jogou.
puzzles-finished = Você acertou { $solved } de { $total } de primeira. As posições voltam em Prática.
puzzles-show = Mostrar
puzzles-next = Próxima
puzzles-done = Fim

## Exercícios

drills-about = Comece com uma peça e forme a próxima. Tentativas com ajuda não contam.
drill-order = Em ordem
drill-trouble = Em apuros
drill-title = { $from } a { $goal } · { $shape }
drill-resume = Seguir { $drill }
drill-untried = Sem tentativa
drill-tally = { $made } de { $tries } · { $percent }%
drill-uncounted = Não conta
drill-task-order = Forme { $goal } e mantenha o tabuleiro em ordem.
drill-task-trouble = Forme { $goal }. Abra espaço e depois conserte a cadeia.
drill-made = Você formou { $goal } em { $moves }.
drill-missed = Não há mais jogadas. A análise mostra onde desandou.
drill-another = Nova posição

## Problemas

practice-damaged = { $path } está danificado, primeiro na linha { $line }. Todas as linhas íntegras foram lidas.
practice-all-damaged = { $path } está danificado a partir da linha { $line }, e nada nele pôde ser lido.
practice-unreadable = { $path } não pode ser lido ou é de uma versão mais nova. Ele fica como está, e outro arquivo o substitui.
