## Painéis

board-size = Tabuleiro
size-and-best = { $size }, melhor { $best }
shapes-more = Mais
shapes-all = Todos os tabuleiros
shapes-about = Linhas × colunas. Um ponto marca os que você já jogou.
games = Partidas
settings = Ajustes
help = Ajuda
copy = Copiar posição
paste = Colar posição

sort-date = Data
sort-score = Pontos
loading = Abrindo…
games-empty = Ainda não há partidas. Cada uma que você jogar fica aqui.
games-unreadable = { $files-count ->
    [one] { $files } arquivo não pôde ser lido e ficou intacto
   *[other] { $files } arquivos não puderam ser lidos e ficaram intactos
}
game-summary = { $score } pontos, maior peça { $tile }, { $details }
scroll = Rolar
resume = Continuar
watch = Rever
delete = Apagar
delete-confirm = Certeza?

theme = Tema
theme-glass = Vidro
theme-dark = Escuro
theme-light = Claro
theme-contrast = Contraste
theme-system = Sistema
animation = Animação
animation-normal = Normal
animation-fast = Rápida
animation-off = Nenhuma
language = Idioma
language-system = Sistema
language-machine-made = As traduções são automáticas.
coach = Treinador
coach-mentor = Mentor
coach-engine = Motor
coach-mentor-about = O mentor sugere jogadas que uma pessoa consegue seguir, e explica o porquê.
coach-engine-about = O motor faz muito mais pontos, mas só se ele mesmo fizer todas as jogadas.
warn-me = Alertas
warn-me-about = Apontam um erro na hora e marcam a partida como “com ajuda”.

sound = Som
volume = Volume
mute = Silenciar
unmute = Ligar o som
sound-on = Som ligado.
sound-off = Som desligado.
help-mute = Ligar ou desligar o som

help-goal = Peças iguais se juntam. Chegue a { $goal } e continue.
help-move = Mover ou deslizar
help-review = Analisar esta partida
help-read-board = Ler o tabuleiro em voz alta
help-focus = Mover o foco, acionar, fechar
help-full-screen = Tela cheia
help-quit = Sair
help-unbound = sem tecla
help-step = Recuar, avançar
help-play-pause = Reproduzir, pausar
help-jump = Saltar para trás, à frente
help-ends = Início, fim
help-paused-step = Uma jogada, na pausa
help-pick-cell = Escolher a casa
help-type-tile = Digitar a peça
help-next-cell = Próxima casa
