## Positions

position-missing = nenhum tabuleiro encontrado; escreva linhas de números, como 2 2 0 0/0 0 0 0/0 4 0 0/0 0 0 0
position-row = a linha { $row } tem { $found-count ->
    [0] { $found } valores
    [one] { $found } valor
   *[other] { $found } valores
} ({ $values }), e as outras têm { $wanted }; escreva 0 nas casas vazias
position-not-a-tile = linha { $row }: “{ $value }” não é uma peça; use 2, 4, 8 etc., ou 0 para uma casa vazia
position-tile-limit = as peças somam mais que o limite, { $limit }
position-not-square = o tabuleiro não é quadrado: tem { $rows } linhas de { $columns }; se for isso mesmo, acrescente a linha Size: { $rows }x{ $columns }
position-size = o tabuleiro é { $rows }×{ $columns }; os tamanhos vão de 2×2 a 8×8
position-count = { $found-count ->
    [0] { $found } valores não formam
    [one] { $found } valor não forma
   *[other] { $found } valores não formam
} um tabuleiro quadrado; um 4×4 leva 16, ou quatro linhas separadas por /
position-no-tiles = o tabuleiro não tem peças; ponha pelo menos uma
position-blank-rows = não está claro quais linhas em branco são do tabuleiro; escreva 0 nas casas vazias
position-score = “{ $value }” não é uma pontuação; use um número inteiro até { $limit }
position-two-scores = há duas pontuações diferentes; deixe só uma
position-seed = “{ $value }” não é uma semente; use um número inteiro de 0 a 18446744073709551615
position-json = o JSON está cortado ou malformado na linha { $line }
position-blank-cells = não está claro quais casas estão vazias; escreva 0 nelas
position-stray = não está claro o que é “{ $text }”; tire isso, ou escreva Score: antes da pontuação
position-integer = os programas divergem sobre por onde “{ $text }” começa; escreva o tabuleiro como linhas de peças
position-unclear-score = a pontuação em “{ $text }” não está clara; escreva como Score: 1234
position-two-boards = há mais de um tabuleiro; deixe só um
position-two-seeds = há duas sementes diferentes; deixe só uma
position-place = a peça { $value } não tem casa própria no tabuleiro
position-other-size = o tamanho indicado é { $stated }, mas as linhas formam { $found }
position-trimmed = este { $side }×{ $side } pode ser um tabuleiro maior com as bordas em branco cortadas; escreva 0 nas casas vazias ou acrescente a linha Size: { $side }
position-indented = cada linha começa com uma tabulação, que pode ser um recuo ou uma coluna em branco; escreva 0 nas casas vazias
position-columns = “{ $text }” sugere que o tabuleiro está por colunas; escreva-o por linhas
position-commented = as linhas começam com “{ $mark }”, o que as torna comentários; remova-o
position-encoding = a linha { $line } está em uma codificação que não pode ser lida; salve o texto como UTF-8
position-exponents = As casas foram lidas como expoentes: 1 é um 2, 2 é um 4, 3 é um 8.
