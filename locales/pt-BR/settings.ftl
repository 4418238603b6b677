## O arquivo de ajustes

settings-not-toml = não é TOML; corrija ou apague
settings-syntax = a linha { $line } (“{ $text }”) não é TOML e foi ignorada; palavras vão entre aspas
settings-value = linha { $line }: { $name } não pode ser { $value }; use { $allowed }
settings-clash = linha { $line }: { $key } está repetida; agora faz { $winner }, não { $loser }
settings-name = linha { $line }: “{ $name }” é desconhecido e foi ignorado; o nome mais parecido é “{ $nearest }”
settings-encoding = não está em UTF-8, e regravá-lo perderia letras; salve-o como UTF-8
settings-too-large = é grande demais para ajustes, que aceitam { $limit } KiB; encurte ou apague

## O painel de ajustes

settings-file = Os ajustes ficam neste arquivo:
animation-system = Sistema
trackpad = Gestos do touchpad
trackpad-natural = Natural
trackpad-reversed = Invertido
trackpad-off = Nenhum
trackpad-about = Dois dedos movem as peças. A roda, nunca.

## O painel de teclas

keys = Teclas
keys-about = Escolha uma tecla para mudar, ou + para adicionar.
keys-add = Adicionar tecla para { $command }
keys-press = Aperte uma tecla para “{ $command }”.
keys-fixed = Esc cancela. Tab e Enter não mudam.
keys-remove = Tirar
keys-cancel = Cancelar
keys-clash = { $key } já é usada para “{ $command }”.
keys-take = Usar aqui
keys-needed = “{ $command }” precisa de uma tecla. Adicione outra antes.
keys-of-system = Essa tecla é do sistema. Aperte outra.
keys-bound = { $key } agora faz “{ $command }”.
keys-removed = { $key } não faz mais “{ $command }”.
keys-restore = Restaurar padrões
keys-restore-question = Desfazer todas as mudanças nas teclas?
keys-restore-confirm = Restaurar
keys-restored = As teclas padrão voltaram.
