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

## A aba Criar

sample-name-starter = Duas unidades
sample-help-starter = Um guarda, um fundeiro e um ataque, para começar.
sample-name-strategy = Estratégia
sample-name-autobattler = Auto-battler
sample-name-blank = Em branco
sample-help-blank = Um só soldado, pois um jogo precisa de alguém que lute.
custom-error-heading = um cabeçalho deve começar com uma letra
custom-error-paste-too-wide = Estas células têm { $width } colunas de largura, e há { $room } a partir da célula escolhida. Copie-as com a linha de cabeçalhos, e cada uma vai para a sua coluna.
custom-table-unit = Unidades
custom-table-ability = Habilidades
custom-table-status = Estados
custom-table-item = Itens
custom-table-rule = Regras
custom-table-type = Tipos
custom-table-help-unit = Quem luta.
custom-table-help-ability = O que fazem.
custom-table-help-status = O que dura um tempo em uma unidade.
custom-table-help-item = O que uma unidade carrega.
custom-table-help-rule = O que vale para o jogo todo.
custom-table-help-type = Que dano é bom contra quem.
custom-table-guide-unit = Clique na linha de uma unidade para ler o que ela faz, dar-lhe uma habilidade ou mandá-la para a luta. Para posicionar exércitos inteiros, vá a Assistir.
custom-table-guide-ability = Clique na linha de uma habilidade para lê-la como uma frase e dá-la a uma unidade. As receitas trazem habilidades prontas, como veneno e cura.
custom-table-guide-status = Um estado muda os atributos de uma unidade ou a impede de agir. Uma habilidade o põe no alvo com apply na coluna do, e o nome do estado em what.
custom-table-guide-item = Um item muda os atributos da unidade pela luta inteira, e pode trazer habilidades. Adicione uma coluna para cada atributo que ele muda.
custom-table-guide-rule = Uma constante que você muda à direita ganha uma linha aqui. Um botão é um número seu: knob.crit é lido como crit por toda fórmula, e tem um controle deslizante.
custom-table-guide-type = O dano de um tipo, que uma habilidade indica em what, é multiplicado pelo seu efeito contra cada etiqueta do alvo.
custom-add-unit = Unidade
custom-add-ability = Habilidade
custom-add-status = Estado
custom-add-item = Item
custom-add-rule = Botão
custom-add-type = Linha
custom-new-unit = Nova unidade
custom-new-ability = Nova habilidade
custom-new-status = Novo estado
custom-new-item = Novo item
custom-new-rule = meu_numero
custom-new-type = magia
custom-new-tag = blindado
custom-add-column = + Coluna ⏷
custom-add-effect = Adicionar um efeito
custom-cookbook = Das receitas ⏷
custom-rename = Renomear
custom-copy = Duplicar
custom-delete-row = Excluir a linha
custom-delete-column = Excluir a coluna
custom-rename-column = Outro nome, que toda fórmula acompanha:
custom-new-stat-hint = Digite o nome de um novo atributo e tecle Enter
custom-new-tag-hint = Digite uma etiqueta e tecle Enter
custom-column-of-notes = Uma nota ou uma classe sua, que não muda luta alguma.
custom-grid-help = Clique em uma célula e digite. Ctrl+V cola de uma planilha, e um clique no cabeçalho renomeia ou exclui a coluna.
custom-show-fault = Mostrar a célula
custom-last-good-plays = Até o erro ser corrigido, o último jogo válido continua.
custom-give-ability = Dar uma habilidade ⏷
custom-of-this-game = Uma deste jogo
custom-give-to = Dar a uma unidade ⏷
custom-fight-as = Lutar como { $side }
custom-fight-as-help = Põe esta unidade no lugar de cada membro desse lado.
custom-bearers =
    { $count ->
        [0] Nenhuma unidade tem isto na própria lista.
       *[other] Quem tem: { $names }.
    }

## Os capítulos e as receitas

custom-recipe-damage = Dano
custom-recipe-lifesteal = Roubo de vida
custom-recipe-thorns = Espinhos
custom-recipe-execute = Execução
custom-recipe-critical-hit = Golpe crítico
custom-recipe-dodge = Esquiva
custom-recipe-cleave = Golpe em arco
custom-recipe-piercing-shot = Tiro perfurante
custom-recipe-chain-lightning = Relâmpago em cadeia
custom-recipe-fireball = Bola de fogo
custom-recipe-harmful-statuses = Estados nocivos
custom-recipe-poison = Veneno
custom-recipe-burn = Queimadura
custom-recipe-slow = Lentidão
custom-recipe-stun = Atordoamento
custom-recipe-silence = Silêncio
custom-recipe-armour-shred = Quebra de armadura
custom-recipe-staying-alive = Sobreviver
custom-recipe-heal = Cura
custom-recipe-shield = Escudo
custom-recipe-cleanse = Purificação
custom-recipe-taunt = Provocação
custom-recipe-stealth = Furtividade
custom-recipe-cheat-death = Enganar a morte
custom-recipe-growing-stronger = Ficar mais forte
custom-recipe-mana-on-hit = Mana por golpe
custom-recipe-enrage = Fúria
custom-recipe-aura = Aura
custom-recipe-synergy = Sinergia
custom-recipe-movement = Movimento
custom-recipe-knockback = Empurrão
custom-recipe-hook = Gancho
custom-recipe-charge = Investida
custom-recipe-blink = Salto de fuga
custom-recipe-summons-and-deaths = Invocações e mortes
custom-recipe-summon = Invocação
custom-recipe-split-on-death = Dividir-se ao morrer
custom-recipe-explode-on-death = Explodir ao morrer
