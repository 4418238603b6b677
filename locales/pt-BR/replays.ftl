## Replays of other programs

replay-at-move = o replay não pode ser lido na jogada { $number }: { $cause }
replay-blocked = “{ $way }” não move nenhuma peça
replay-cell-taken = a peça nova cai na linha { $row }, coluna { $column }, que está ocupada
replay-cell-outside = a peça nova cai na linha { $row }, coluna { $column }, fora do tabuleiro
replay-tile-value = a peça nova não é 2 nem 4
replay-tile-missing = nenhuma peça nova vem depois
replay-tile-unasked = uma peça aparece sem jogada antes
replay-letter = “{ $letter }” não significa nada neste formato
replay-record = o registro { $record } é de um tipo desconhecido
replay-cut-short = está cortado
replay-json = o JSON está danificado
replay-other-board = salta para outro tabuleiro
replay-other-end = termina em um tabuleiro diferente do cabeçalho, então há jogadas faltando ou alteradas
replay-start = o cabeçalho ou as peças iniciais do replay estão danificados
replay-size = o tabuleiro do replay é { $rows }×{ $columns }, e cada lado deve ir de 2 a 8
replay-unknown = “{ $name }” é um tipo de replay desconhecido
replay-flags = o replay tem os sinalizadores { $flags }, de significado desconhecido
replay-rules = o replay é de um jogo com outras regras, “{ $name }”
replay-base64 = o Base64 do replay está danificado ou cortado
replay-checksum = a soma de verificação do replay não confere, então ele está danificado
