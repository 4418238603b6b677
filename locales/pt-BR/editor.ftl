## O editor de tabuleiro

editor-title = Editar tabuleiro
editor-footer = Sua partida não muda.
editor-set-up = Montar
editor-follow = Acompanhar
editor-play-on = Jogar
editor-clear = Limpar tabuleiro
editor-take-game = Usar o tabuleiro da partida
editor-smaller = Tabuleiro menor
editor-larger = Tabuleiro maior
editor-palette = Peças
editor-empty-cell = Esvaziar a casa
editor-halve = Reduzir a peça à metade
editor-double = Dobrar a peça

editor-guide-set-up = Escolha casa e peça, digite um número ou gire a roda.
editor-guide-move = Faça a jogada que você fez na outra partida.
editor-guide-place = Onde saiu a peça? Clique na casa ou digite a letra. Se for 4, clique de novo ou digite 4.

editor-not-a-tile = { $value } não é uma peça. Tente { $below } ou { $above }.
editor-too-large = A maior peça é { $limit }.
editor-no-tiles = O tabuleiro está vazio. Ponha uma peça antes.
editor-no-moves = Não há mais jogadas neste tabuleiro.
editor-does-not-fit = Estas peças não cabem em { $size }. Tire algumas.
editor-cell-taken = Essa casa está ocupada. Escolha uma vazia.
editor-two-or-four = Uma peça nova é um 2 ou um 4.
editor-tile-first = Ponha a peça nova antes.
editor-move-first = Faça uma jogada antes. Para mudar uma peça, escolha Montar.
editor-no-review = Um tabuleiro não tem jogadas para analisar. Peça uma dica.
editor-cannot-paste = Não deu para colar: { $cause }

## Em voz alta

editor-cleared = Tabuleiro limpo.
editor-taken = Este é o tabuleiro da partida.
editor-pasted = Tabuleiro colado.
editor-undone = Desfeito.
editor-redone = Refeito.
