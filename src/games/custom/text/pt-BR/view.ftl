rules-custom = Seu próprio jogo, em tabelas
custom-source-embedded = Embutido: o jogo de estratégia de exemplo
group-opening = A abertura
rounding-none = Nenhum
rounding-nearest = Mais próximo
rounding-down = Para baixo
rounding-up = Para cima
field-items = Itens
field-items-help = Os nomes dos seus itens, unidos por /.
input-amount = A quantidade que a linha da habilidade dá.
custom-formula-names = Ela também pode ler os atributos de quem causa o dano, como hp, os do alvo, como target.hp, e kind.NOME.

## O cartão e a arena

custom-shield = +{ $shield } de escudo
custom-winding-up = preparando
custom-trigger-start = no início
custom-trigger-every = sempre que pode
custom-trigger-hit = ao acertar
custom-trigger-hurt = ao ser ferida
custom-trigger-kill = ao abater
custom-trigger-death = ao cair
custom-stats-help = Seus atributos como estão agora. Entre parênteses, o que seus itens e estados mudaram.
custom-float-lost = Perdida
custom-overlay-key = Cada seta aponta para o alvo de uma unidade. Clique em uma unidade para ver seus alcances.

## Por que uma linha do registro é como é

custom-why-effect = A tabela de tipos dá a { $kind } { $effect } contra este alvo.
custom-why-plain = A quantidade da linha é um número simples.
custom-why-cast = A preparação leva { $windup }, e a recuperação, { $recovery }.
custom-why-amount = O estado é aplicado com a quantidade { $amount }.
custom-why-lost = Um estado bloqueou a habilidade, ou o alvo caiu antes que ela saísse. O custo e a recarga foram gastos.

## Constantes

custom-constant-damage_formula = O que todo dano se torna, com os atributos de quem o causa. Vazia, vale amount * effect.
custom-constant-rounding = Como o dano e a cura são arredondados. Com nearest, as metades sobem.
custom-constant-jitter = Quando poderia atacar um inimigo pela primeira vez, cada unidade fica parada por um tempo aleatório de até tantos segundos.
custom-constant-scatter = Cada unidade começa em uma casa livre aleatória, a até esta distância do seu lugar.
custom-constant-start_gap = Sem mapa, a distância entre as fileiras da frente.
custom-constant-diagonals = Se as unidades andam na diagonal, e um vizinho diagonal fica a 1 de distância.
custom-constant-tick_ms = Duração de um tique. Uma ação acontece no primeiro tique a partir do seu momento.
custom-constant-max_ms = Quando a luta termina se os dois lados ainda estão de pé. Vence então a maior fração de PS.
