## As palavras do mentor

two-sentences = { $first } { $second }
as-sentence = { $words }.
a-tile = um { $tile }
a-tile-from-8 = um { $tile }
corner-top-left = canto superior esquerdo
corner-top-right = canto superior direito
corner-bottom-left = canto inferior esquerdo
corner-bottom-right = canto inferior direito
edge-left = coluna esquerda
edge-right = coluna direita
edge-top = linha de cima
edge-bottom = linha de baixo

why-ends-game = Após “{ $way }”, qualquer peça nova encerra a partida.
why-risks-end = { $risk-count ->
    [0] Após “{ $way }”, a peça nova encerra a partida { $risk } vezes em 10.
    [one] Após “{ $way }”, a peça nova encerra a partida { $risk } vez em 10.
   *[other] Após “{ $way }”, a peça nova encerra a partida { $risk } vezes em 10.
}
why-leaves-corner = “{ $way }” tira o { $tile } do canto, e uma peça nova pode tomar o lugar.
why-leaves-corner-gap = Sua { $row } não está cheia, então “{ $way }” tira o { $tile } do canto.
why-leaves-corner-merge = “{ $way }” junta peças na sua { $row }, e isso tira o { $tile } do canto.
why-misses-corner = “{ $way }” perde a chance de levar o { $tile } a um canto.
why-strays = “{ $way }” afasta o { $tile } dos cantos.
why-stays-out = “{ $way }” deixa o { $tile } longe dos cantos.
why-lifts-row = “{ $way }” tira o { $tile } da sua { $row }, e peças pequenas podem entrar atrás.
why-opens-row = “{ $way }” deixa um vão na sua { $row }, e as peças dela podem deslizar.
why-forces = Após “{ $way }”, uma peça nova pode deixar só “{ $forced }”, que desfaz sua { $row }.
why-shuts-in = “{ $way }” prende { $small } atrás do { $high }, cercado de peças maiores.
why-wedges = “{ $way }” espreme { $small } entre o { $low } e o { $high }.
why-wedges-pair = “{ $way }” espreme { $small } entre dois { $high }.
why-leaves-trapped = “{ $way }” deixa { $small } preso ao lado do { $high }.
why-misses-merge = “{ $way }” não junta duas peças de { $tile }.
why-parts-pair = “{ $way }” separa duas peças de { $tile } prontas para juntar.
why-misses-pair = “{ $way }” deixa separadas duas peças de { $tile }.
why-breaks-chain = “{ $way }” separa o { $small } do { $large }, o próximo em tamanho.
why-misses-chain = “{ $way }” deixa o { $small } afastado do { $large }.
why-loses-room = { $free-count ->
    [0] “{ $way }” deixa { $free } casas livres.
    [one] “{ $way }” deixa { $free } casa livre.
   *[other] “{ $way }” deixa { $free } casas livres.
}
why-covers = “{ $way }” deixa { $large } na frente do { $small } da sua { $row }, onde atrapalha.
why-starves-row = “{ $way }” não soma nada à sua { $row }.
why-merges-early = “{ $way }” junta duas peças de { $tile } que podiam esperar.
why-merges-astray = “{ $way }” junta duas peças de { $tile } onde o novo { $made } não tem { $made } nem { $large } ao lado.
why-too-tight = Após “{ $way }”, o tabuleiro fica tão apertado que até o jogo mais seguro tem { $risk }% de risco de perder em { $tiles } peças novas.
why-no-pair = “{ $way }” não deixa nenhum par pronto para juntar.
why-fewer-pairs = { $pairs-count ->
    [0] “{ $way }” alinha { $pairs } pares para a próxima jogada.
    [one] “{ $way }” alinha só { $pairs } par para a próxima jogada.
   *[other] “{ $way }” alinha só { $pairs } pares para a próxima jogada.
}
why-strands = Após “{ $way }”, nenhuma casa livre toca um 2, então um 2 novo cai sem par ao lado.
why-costs-safety = “{ $way }” deixa peças difíceis de juntar, e um tabuleiro { $percent }% seguro.
why-costs-points = “{ $way }” abre mão de cerca de { $percent }% dos pontos por vir.

but-is-safe = Após “{ $way }”, nenhuma faz isso.
but-is-safer = Após “{ $way }”, o risco é de { $risk } em 10.
but-keeps-it-there = “{ $way }” mantém o canto.
but-brings-it-nearer = “{ $way }” o aproxima de um.
but-takes-it-no-further = “{ $way }” não o afasta.
but-keeps-it-in-row = “{ $way }” o mantém na { $row }.
but-keeps-it-full = “{ $way }” a mantém cheia.
but-fills-it = “{ $way }” a enche.
but-cannot-force = Após “{ $way }”, isso não acontece.
but-makes-way = “{ $way }” abre caminho.
but-does-not = “{ $way }” evita isso.
but-keeps-them-together = “{ $way }” mantém as peças lado a lado.
but-pairs-them = “{ $way }” as aproxima, prontas para juntar.
but-joins-them = “{ $way }” os põe lado a lado.
but-leaves-more = “{ $way }” junta mais e deixa { $free }.
but-uncovers = “{ $way }” não deixa nada maior na frente do { $small }.
but-feeds-it = “{ $way }” forma { $made } nela.
but-saves-pair = “{ $way }” guarda o par para depois.
but-is-looser = Após “{ $way }”, o risco é de { $risk }%.
but-lines-up = { $pairs-count ->
    [0] “{ $way }” alinha { $pairs } pares.
    [one] “{ $way }” alinha { $pairs } par.
   *[other] “{ $way }” alinha { $pairs } pares.
}
but-leaves-a-two = “{ $way }” deixa vaga junto a um 2.
but-is-easier = Após “{ $way }”, são { $percent }%.
but-scores-most = “{ $way }” acaba rendendo mais.

why-only-move = “{ $way }” é a única jogada possível.
why-only-safe = Só após “{ $way }” nenhuma peça nova pode encerrar a partida.
why-takes-corner = “{ $way }” leva o { $tile } ao { $corner }.
why-keeps-corner = Só “{ $way }” mantém o { $tile } no canto.
why-fills-row = “{ $way }” completa sua { $row }, que fica travada.
why-keeps-row = “{ $way }” move outras peças e deixa sua { $row } no lugar.
why-packs = “{ $way }” encosta as outras peças na sua { $row }.
why-avoids-force = “{ $way }” arrisca menos: após “{ $other }”, poderia restar só “{ $forced }”.
why-frees = “{ $way }” abre caminho até o { $small } preso atrás do { $high }.
why-keeps-chain = “{ $way }” mantém o { $small } ao lado do { $large }; “{ $other }” os separaria.
why-builds-chain = “{ $way }” põe { $small } ao lado do { $large }.
why-makes-pair = “{ $way }” alinha duas peças de { $tile }, prontas para juntar.
why-merges = “{ $way }” junta um par de { $tile } em { $made }.
why-merges-beside = “{ $way }” forma { $made } bem ao lado do { $large }.
why-merges-to-pair = “{ $way }” forma { $made } ao lado de outro { $tile }, pronto para juntar.
why-starts-run = “{ $way }” forma { $made } e prepara junções em cadeia até { $end }.
why-makes-room = “{ $way }” junta { $pairs } pares de uma vez e deixa { $free } casas livres.
why-gathers = “{ $way }” reúne as peças de um lado, com espaço de sobra.
why-is-safer = “{ $way }” deixa o tabuleiro { $percent }% seguro, e “{ $other }”, { $lower }%.
why-is-close = “{ $way }” compensa mais adiante; por ora, “{ $other }” arrisca quase o mesmo.
why-is-equal = Aqui tanto faz “{ $way }” ou “{ $other }”.
why-is-bolder = “{ $way }” mantém melhor a ordem, embora por ora “{ $other }” arrisque menos.
why-nears-corner = Após “{ $way }”, há { $percent }% de chance de conseguir na próxima jogada.
why-sure-of-corner = Após “{ $way }”, dá para conseguir na próxima jogada, venha a peça que vier.
plan-now = O { $tile } está fora do canto: recupere-o agora.
plan-open-way = O { $tile } está fora do canto: prepare a volta.
plan-wait = O { $tile } está fora do canto: construa ao lado até abrir caminho.
plan-can-wait = O { $tile } está fora do canto: isso pode esperar.
plan-play = Jogue “{ $way }”.
rule-corner = “{ $way }” quebra uma regra: cede o canto.
rule-home-row = “{ $way }” quebra uma regra: tira peças da sua { $row }.
why-leaves-room = { $free-count ->
    [0] “{ $way }” deixa { $free } casas livres para peças novas.
    [one] “{ $way }” deixa { $free } casa livre para peças novas.
   *[other] “{ $way }” deixa { $free } casas livres para peças novas.
}

did-end-game = Fechou a última saída
did-risk-end = Arriscou a partida
did-leave-corner = Tirou o { $tile } do canto
did-miss-corner = Deixou o { $tile } sem canto
did-stray = Deixou o { $tile } à deriva
did-lift-row = Tirou o { $tile } da borda
did-open-row = Vão na { $row }
did-force = Podia restar só “{ $forced }”
did-trap = Prendeu { $small } atrás do { $high }
did-leave-trapped = Deixou { $small } preso
did-miss-merge = Não juntou o par de { $tile }
did-part-pair = Separou um par de { $tile }
did-miss-pair = Não formou um par de { $tile }
did-break-chain = Separou o { $small } do { $large }
did-miss-chain = Não ligou o { $small } ao { $large }
did-lose-room = Liberou poucas casas
did-cover = Tapou o { $small } com { $large }
did-starve-row = A { $row } não cresceu
did-merge-early = Juntou os { $tile } cedo demais
did-get-tight = Apertou demais o tabuleiro
did-leave-no-pair = Ficou sem pares
did-leave-fewer-pairs = Alinhou menos pares
did-strand = Deixou o 2 novo sem par
did-cost-safety = Deixou um tabuleiro difícil
did-cost-points = Abriu mão de pontos futuros

word-risks-the-end = Arrisca perder
word-leaves-corner = Sai do canto
word-misses-corner = Sem canto
word-strays-from-corner = Longe do canto
word-lifts-home-row = Sai da borda
word-opens-home-row = Deixa um vão
word-forces-bad-move = Pode emperrar
word-traps-tile = Prende uma peça
word-breaks-chain = Separa peças
word-misses-chain = Peças separadas
word-misses-merge = Perde a junção
word-misses-pair = Perde um par
word-loses-room = Menos espaço
word-covers-tile = Tapa uma peça
word-starves-home-row = Não avança
word-merges-too-soon = Cedo demais
word-too-tight = Apertado
word-fewer-pairs = Menos pares
word-strands-new-tile = Isola um 2
word-costs-safety = Menos seguro
word-costs-points = Menos pontos
word-only-move = Única jogada
word-avoids-the-end = Segue no jogo
word-keeps-corner = Mantém o canto
word-takes-corner = Ganha o canto
word-fills-home-row = Fecha o vão
word-keeps-home-row = Mantém a ordem
word-avoids-bad-move = Evita emperrar
word-frees-tile = Solta uma peça
word-keeps-chain = Mantém a cadeia
word-builds-chain = Forma cadeia
word-merges = Junta
word-makes-pair = Forma um par
word-makes-room = Deixa espaço
word-avoids-harm = Evita um dano
word-nears-corner = Rumo ao canto
word-looks-ahead = Compensa depois

habit-leaves-corner = Mantenha a maior peça no canto
advice-leaves-corner = Você tirou a maior peça do canto { $times } vezes quando uma jogada melhor a deixava lá. Prefira as duas jogadas rumo a esse canto, e só use outra se a peça não puder deslizar.
habit-misses-corner = Leve a maior peça a um canto
advice-misses-corner = { $times } dos seus erros vieram com a maior peça fora do canto. Leve-a para lá primeiro: no canto, ela não atrapalha as outras junções.
habit-lifts-home-row = Mantenha as peças grandes na borda
advice-lifts-home-row = Você tirou peças da borda da sua maior peça { $times } vezes. Deixe a jogada que se afasta dessa borda como último recurso.
habit-opens-home-row = Mantenha a linha base cheia
advice-opens-home-row = Você deixou um vão na linha ou coluna da maior peça { $times } vezes. Complete-a primeiro: cheia e sem pares, ela permite mover nos dois sentidos.
habit-forces-bad-move = Guarde uma jogada de reserva
advice-forces-bad-move = Em { $times } jogadas, uma peça nova podia obrigar você a tirar as peças grandes da borda. Evite formar um bloco compacto sem nenhum par.
habit-traps-tile = Não ponha peças pequenas entre as grandes
advice-traps-tile = Em { $times } jogadas, uma peça pequena ficou presa entre maiores, onde é difícil juntá-la. Antes de mover, veja onde as menores vão parar.
habit-breaks-chain = Ordene as peças por tamanho
advice-breaks-chain = Em { $times } jogadas, você deixou separadas duas peças que deviam ser vizinhas. Ponha cada peça ao lado da seguinte, como em 16, 32, 64, para uma junção levar a outra.
habit-misses-merge = Aproveite as junções
advice-misses-merge = Você deixou passar uma junção útil { $times } vezes. Antes de cada jogada, ache seu maior par e veja se dá para juntá-lo rumo às peças grandes.
habit-misses-pair = Prepare a próxima junção
advice-misses-pair = Em { $times } jogadas, dava para pôr duas peças iguais lado a lado. Pense uma jogada à frente: mesmo sem juntar nada, você pode alinhar um par.
habit-merges-too-soon = Não junte tudo o que puder
advice-merges-too-soon = Você juntou um par { $times } vezes quando era melhor guardá-lo. Veja onde a peça vai ficar: o ideal é ao lado de uma igual ou da próxima em tamanho.
habit-loses-room = Abra espaço antes de o tabuleiro encher
advice-loses-room = Em { $times } jogadas, havia outra melhor, que deixava mais espaço. Com poucas casas livres, vá devagar e junte primeiro as peças pequenas.

praise-comeback = Na jogada { $number }, você recuperou um canto para o { $tile } e o manteve por { $moves } jogadas.
praise-corner = Desde a jogada { $number }, você manteve a maior peça no canto por { $moves } jogadas seguidas.
praise-streak = Desde a jogada { $number }, você fez { $moves } boas jogadas seguidas.
praise-milestone = Você fez { $tile } na jogada { $number }.
