## Avisos

notice-new-game = Nova partida. A anterior ficou salva.
notice-no-record = Nova partida. Esta não vale recorde.
notice-bring-back = Recuperar
notice-copied = Posição copiada
notice-glass = Tem um visual novo: Vidro.
notice-try-glass = Testar
notice-glass-chosen = Este é o Vidro. O visual clássico está em Ajustes, como Escuro.
notice-opened = Aberta. Ela não vale recorde.
notice-not-saving = Sem salvar: { $cause }. Continue jogando; tudo será salvo assim que possível.
notice-saving-again = Salvando de novo. Nada se perdeu.
notice-gone = Essa partida não existe mais.
notice-nothing-to-review = Faça uma jogada para o treinador analisar.
notice-cannot-open = Não deu para abrir: { $cause }
notice-cannot-delete = Não deu para apagar a partida: { $cause }
notice-no-clipboard = Área de transferência inacessível ou sem texto.
notice-more = { $first } (e mais { $others })

## Em voz alta

board-spoken = Tabuleiro de { $size } por { $size }
row-spoken = Linha { $row }
cell-spoken = { $tile }, linha { $row }, coluna { $column }
cell-empty = vazia
spoken-merged = Formou { $tiles }. { $score } pontos.
spoken-spawn = Novo { $tile } na linha { $row }, coluna { $column }.
spoken-blocked = { $direction }: nada se move.
spoken-undone = Desfeito. { $score } pontos.

## Ao iniciar

cannot-run = O 2048 não pode rodar
cannot-open = Não deu para abrir. { $cause }
