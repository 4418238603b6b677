## Avisos

notice-new-game = Nova partida. A anterior ficou salva.
notice-no-record = Nova partida. Esta não vale recorde.
notice-bring-back = Recuperar
notice-copied = Posição copiada
notice-opened = Aberta. Ela não vale recorde.
notice-not-saving = Sem salvar: { $cause }. Continue jogando; tudo será salvo assim que possível.
notice-saving-again = Salvando de novo. Nada se perdeu.
notice-gone = Essa partida não existe mais.
notice-nothing-to-review = Faça uma jogada para o treinador analisar.
notice-cannot-open = Não deu para abrir: { $cause }
notice-cannot-delete = Não deu para apagar a partida: { $cause }
notice-no-clipboard = Área de transferência inacessível ou sem texto.
notice-more = { $first } (e mais { $others })

## Ao iniciar

cannot-run = O 2048 não pode rodar
cannot-open = Não deu para abrir. { $cause }
