## Avisos

notice-new-game = Nova partida. A anterior ficou salva.
notice-no-record = Nova partida. Esta não vale recorde.
notice-retry = Você já viu esta distribuição, então esta partida não conta.
notice-previous-game = Partida anterior
notice-copied = Posição copiada
notice-opened = Aberta. Ela não vale recorde.
notice-opened-unfinished = Aberta na jogada { $moves }. Ela não vale recorde.
notice-not-saving = Sem salvar: { $cause }. Continue jogando; tudo será salvo assim que possível.
notice-saving-again = Salvando de novo. Nada se perdeu.
unsaved-cause = Suas últimas jogadas não foram salvas: { $cause }.
unsaved-advice = Se você sair agora, elas se perdem. Se ficar, serão salvas assim que possível.
unsaved-copied = A partida do tabuleiro foi copiada. Cole-a em um lugar seguro antes de sair. Colada aqui depois, ela abre de novo.
unsaved-stay = Ficar
unsaved-copy = Copiar a partida
unsaved-quit = Sair mesmo assim
notice-gone = Essa partida não existe mais.
notice-nothing-to-review = Faça uma jogada para o treinador analisar.
notice-cannot-open = Não deu para abrir: { $cause }
notice-cannot-delete = Não deu para apagar a partida: { $cause }
notice-record-stays = Excluída. O recorde dela continua valendo.
notice-forget-record = Apagar o recorde
notice-record-forgotten = O recorde agora vem das partidas que você guardou.
notice-no-clipboard = Área de transferência inacessível ou sem texto.
notice-clipboard-not-unicode = O texto copiado não é Unicode. Se veio de um arquivo, abra esse arquivo.
notice-no-dialog = O seletor de arquivos não abre. Copie o texto do arquivo e cole-o.
notice-more = { $first } (e mais { $others })

## Ao iniciar

cannot-run = O 2048 não pode rodar
cannot-open = Não deu para abrir. { $cause }
