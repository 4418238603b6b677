## No navegador

link-damaged = Este link está cortado ou alterado depois do # (“{ $code }”). Peça-o de novo.
notice-fetching = Baixando o treinador: { $percent }%
notice-cannot-fetch = Não foi possível baixar o treinador. Haverá nova tentativa quando você estiver on-line.
browser-full = o armazenamento deste site no navegador está cheio
browser-refuses = o navegador não deixa este site guardar nada
browser-no-clipboard = o navegador não permite
browser-cannot-share = O navegador não conseguiu enviar. Copie o texto em vez disso.
browser-cannot-draw = Este navegador não consegue desenhar o jogo, que precisa de WebGPU ou WebGL2. Ative a aceleração de hardware ou tente outro navegador.
browser-crashed = O jogo parou. Recarregue a página para continuar da última jogada salva.
