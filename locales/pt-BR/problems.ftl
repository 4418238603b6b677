## Problemas

position-too-large = é grande demais para uma posição; o limite é { $limit } KiB
game-several = há mais de uma partida; deixe só uma
game-has-changed = ela mudou desde que a lista foi feita
game-too-large = é grande demais para uma partida; o limite é { $limit } MiB

file-problem = { $path }: { $cause }
file-unreadable = não deu para ler: { $cause }
file-unwritable = não deu para gravar: { $cause }
file-newer = é de um glass2048 mais novo (formato { $version }); atualize para abrir
file-damaged = está danificado na linha { $line } (“{ $text }”)
file-incomplete = está danificado: o cabeçalho está incompleto
file-torn = A última linha do arquivo estava cortada; a partida foi aberta até ali.
file-cut-short = está cortado: faltam as últimas linhas. Peça a partida inteira de novo
save-recovered = { $path }: { $cause }. O arquivo fica como está, e as jogadas antes dessa linha foram recuperadas.
save-unreadable = { $path }: { $cause }. O arquivo fica como está.
save-misnamed = { $path } ficou de fora: o nome tem dois-pontos, barra invertida ou algo que não é texto. Renomeie para vê-lo.
records-unreadable = { $path } está danificado ou é de um glass2048 mais novo. Ele fica como está, e os recordes foram refeitos com suas partidas.

io-not-found = esse arquivo ou pasta não existe
io-denied = é somente leitura, ou falta permissão
io-full = o disco está cheio
io-is-folder = é uma pasta
io-locked = outro programa bloqueou a pasta de dados
io-not-file = não é um arquivo comum
io-dangling = é um link para um arquivo que não existe
io-not-folder = parte do caminho não é uma pasta
