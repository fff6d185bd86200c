### The ruleset go, model-translated from the English.

## The log

go-log-switch = { $name } sai de campo para dar lugar a { $next }
go-correction-1 = Foi salvo com as regras de maio de 2026. Agora os ataques carregados acertam antes dos rápidos e são seguidos de uma pausa, as decisões são outras e mais espécies mudam de forma.
go-log-hold = { $name } segura: { $why }
go-hold-timing = cabe mais um ataque ágil antes que o do oponente acerte
go-hold-saving = está juntando energia para o ataque que escolheu
go-hold-storing = um ataque o enfraqueceria ou provocaria um projétil, então primeiro acumula energia
go-hold-threat = com energia para o ataque melhor, o oponente não sabe qual bloquear
go-hold-fast_moves = só com ataques ágeis o nocaute é mais rápido
go-hold-no_plan = não achou um caminho mais rápido para o nocaute
go-hold-exposed = um ataque o enfraqueceria, então primeiro aguenta o que o oponente tem pronto
go-hold-meteor = guarda energia até Minior virar Núcleo
go-hold-stance = um ataque o poria na Forma Espada, então primeiro enche a energia
go-hold-search = a busca achou isso melhor do que atacar
go-log-no-shield = { $name } guarda o escudo
go-log-form = { $name } muda de forma: { $form }
go-log-enter-in-form = { $entrance }. Forma: { $form }
go-log-line = { $name } acha uma linha de nota { $rating }; pelas regras, a nota é { $by_rules }
go-other-order = Os dois têm o mesmo Atq, então o lado A ataca primeiro. Com os lados trocados: { $a } { $rating_a }, { $b } { $rating_b }.
go-departure =
    Turno { $turn }: { $call ->
        [hold] segure, e use o ataque ágil
        [shield] use o escudo
        [no_shield] não use o escudo
       *[throw] use { $attack }
    }
go-warning-form = { $name } muda de forma de um jeito que estas regras ou este catálogo não têm, então luta nesta forma o tempo todo
go-warning-form-not-ranked = { $name } fica de fora, pois muda de forma de um jeito que estas regras ou este catálogo não têm
go-warning-return = { $name } não pode ter { $attack } dentro deste cp_cap, pois a purificação o leva ao nível 25
go-error-cup-caps = a copa { $cup } é jogada com cp_cap={ $cp_cap } e level_cap={ $level_cap }; use esses valores ou tire a copa
go-cups-are = As copas deste catálogo: { $names }
go-warning-cup-cap = a copa { $cup } é jogada com { $key }={ $own }, e não com o { $set } definido
go-card-recommended = Recomendados: { $moves }
go-card-not-eligible = O ranking desta liga não o inclui.

## Reports

go-empty-pool = não há ninguém no grupo
go-ranking-heading = { $count } criaturas, até { $cp_cap } PC e nível { $level_cap }
go-ranking-note = Cada pontuação vai até 100, pela receita do PvPoke e sem as notas dos editores dele.
go-plot-ranking = Pontuação geral
go-plot-ivs = A nota de { $name }, menos a dos IVs padrão
go-plot-team = Nota média contra o grupo
go-ivs-title = { $name } com IVs { $ivs }, por produto de atributos entre as combinações sem IV abaixo do piso
go-ivs-default = ele não indica IVs, e fica com os padrão; indique-os como em 0/15/15
go-ivs-usual = padrão
go-ivs-wins = Vitórias contra o grupo de { $count }, por escudos
go-ivs-gained = Resultados melhores que os dos IVs padrão
go-ivs-lost = Resultados piores que os dos IVs padrão
go-team-title = A melhor equipe entre { $candidates } contra um grupo de { $opponents }, começando por quem abre
go-team-together = A melhor resposta dos três
go-team-verdict = A melhor resposta deles a um oponente tem nota média { $coverage }. Vencem { $wins } de { $battles } batalhas com equipes sorteadas do grupo.
go-team-threats = Quem vence todos eles
go-team-fixes = Quem resolveria isso
go-team-nobody = não há de quem escolher; ponha criaturas na sua caixa, com box import por exemplo
go-team-unknown = criaturas que ficam de fora, pois este catálogo não consegue montá-las: { $count } ({ $names })
go-team-left-out = criaturas que ficam de fora, por passarem do limite ou não serem da copa: { $count }

## The window

rules-go = Pokémon GO
group-teams = Equipes
tab-my-ivs = Meus IVs
tab-my-ivs-help = Quão bons são os IVs do meu?
tab-three = Equipe
tab-three-help = Quais três formam a melhor equipe?
field-play = Jogo
play-auto = Regras do PvPoke
play-auto-help = Ataca e usa escudos como o simulador do PvPoke.
play-best = A melhor linha
play-best-help = Busca os seus ataques, esperas e escudos contra um oponente que segue as regras do PvPoke.
go-form-plain = Comum
go-form-shield = Escudo
go-form-blade = Espada
go-form-no_prey = Sem presa
go-form-gulping = Engolidora
go-form-gorging = Devoradora
go-form-disguised = Disfarçada
go-form-busted = Desmascarada
go-form-meteor = Meteoro
go-form-core = Núcleo
go-form-full_belly = Saciada
go-form-hangry = Voraz
go-reason-charging = Um ataque ágil: falta energia para um carregado.
go-reason-timing = Segurou: { go-hold-timing }.
go-reason-saving = Segurou: { go-hold-saving }.
go-reason-storing = Segurou: { go-hold-storing }.
go-reason-threat = Segurou: { go-hold-threat }.
go-reason-fast_moves = Segurou: { go-hold-fast_moves }.
go-reason-no_plan = Segurou: { go-hold-no_plan }.
go-reason-exposed = Segurou: { go-hold-exposed }.
go-reason-meteor = Segurou: { go-hold-meteor }.
go-reason-stance = Segurou: { go-hold-stance }.
go-reason-last_chance = Última chance: pode desmaiar antes de outro ataque ágil, então usa o mais forte.
go-reason-disguise = O ataque mais barato, para quebrar o disfarce do oponente.
go-reason-knockout = Ele nocauteia o oponente, e o ataque rápido não.
go-reason-prey = Dive ou Surf, para pegar uma presa.
go-reason-missile = Cramorant cospe a presa quando leva um ataque carregado. Isso tira uma parte dos PS máximos do oponente, e nenhum escudo impede.
go-reason-main = O ataque principal: a luta é longa, e este rende mais pela energia.
go-reason-bait = Uma isca: o oponente bloquearia o outro ataque, então este gasta o escudo dele.
go-reason-safer = O outro ataque reduziria os próprios atributos, e este não.
go-reason-plan = O primeiro ataque do nocaute mais rápido.
go-reason-buff = Ataques ágeis bastariam, então a energia vai para uma mudança de atributos.
go-reason-unshielded = O ataque melhor, que ele não espera que o oponente bloqueie.
go-reason-strongest = O ataque de maior dano, pois outro não traria vantagem.
go-reason-yield = Causa mais dano pela energia do que o ataque planejado.
go-reason-search = A busca achou isto melhor do que o que as regras fariam.
go-reason-by_hand = Jogado à mão.
go-shield-usual = Quem tem escudo o usa, a menos que tenha motivo para guardá-lo.
go-shield-frightening = Tinha motivo para guardar o escudo, mas o oponente poderia causar dano demais.
go-shield-setup = O ataque vale mais pela mudança de atributos, e não o assusta.
go-shield-saved = O ataque não o assusta, e o escudo fará falta quando ele reduzir a própria Def.
go-shield-ignored = Com Aegislash ou Cramorant em campo, um golpe tão fraco não vale um escudo.
go-shield-search = A busca achou isto melhor do que o que as regras fariam.
go-shield-by_hand = Jogado à mão.
go-why-counter = A melhor resposta. Lutando até o fim com este oponente, as notas seriam:
go-prospect = { $name }: { $rating }
go-why-line = A linha segue as regras, menos nestes turnos:
go-why-switch = Ele mantém os PS e a energia, e perde os estágios. A troca gasta o turno deste lado e dispara o seu cronômetro.
go-why-meter = Um bônus incerto enche um medidor com a sua chance a cada uso, e acontece quando ele enche, a menos que buff_dice esteja ligado.
go-why-form-plain = Nunca muda de forma.
go-why-form-shield = Aegislash tem Def alta e um ataque rápido que causa 1. Passa à Forma Espada logo antes de cada ataque carregado.
go-why-form-blade = Aegislash tem Atq alto e Def baixa. Volta à Forma Escudo quando usa um escudo ou sai de campo.
go-why-form-no_prey = Cramorant pega uma presa com o próximo Dive ou Surf.
go-why-form-gulping = Cramorant cospe um Arrokuda no próximo ataque carregado que o acertar, o que baixa a Def do oponente.
go-why-form-gorging = Cramorant cospe um Pikachu no próximo ataque carregado que o acertar, o que baixa o Atq do oponente.
go-why-form-disguised = O disfarce absorve o primeiro ataque carregado que não for bloqueado.
go-why-form-busted = O disfarce absorveu um ataque carregado, ao custo de um estágio de Def.
go-why-form-meteor = Minior tem Def alta até cair abaixo de metade dos PS.
go-why-form-core = Abaixo de metade dos PS, Minior tem Atq alto e Def baixa pelo resto da batalha.
go-why-form-full_belly = A Aura Wheel de Morpeko é Elétrica. Fica Voraz após o próximo ataque carregado.
go-why-form-hangry = A Aura Wheel de Morpeko é Sombria. Fica Saciada após o próximo ataque carregado.
go-why-faint = Os ataques carregados acertam primeiro, o de maior Atq antes do outro, e um desmaio impede o que viria depois. Ataques rápidos que acertam juntos contam os dois.
go-clock = Relógio da batalha { $time }
go-switch-in = Troca em { $seconds } s
go-ask-shield = Vem um ataque carregado.
go-ask-replacement = Clique em quem entra, ou Espaço para a melhor resposta.
go-shield = Escudo
go-no-shield = Levar o golpe
go-shield-help = Bloqueia o próximo ataque carregado do oponente. Se o escudo não estiver erguido até lá, a batalha espera e pergunta.
go-throw-help = Usa o ataque assim que puder. Aperte de novo para desistir.
go-send-help = Mandar para o campo.
go-open-pool = Abrir um grupo
go-save-pool = Salvar como texto do PvPoke
go-pool-menu = Grupo ⏷
go-whole-league = A liga inteira
go-own-league = Até { $cap } PC
go-no-cup = Sem copa
go-cup = Copa: { $name }
go-rank-help = A receita do PvPoke, sem as notas dos editores. Aponte um nome para ver os confrontos, clique numa linha para assistir ou num título para ordenar.
go-column-score = Pontos
go-scenario-leads = Abertura
go-scenario-closers = Final
go-scenario-switches = Troca
go-scenario-chargers = Carga
go-scenario-attackers = Ataque
go-best-matchups = Melhores confrontos entre os 50 primeiros, com um escudo cada
go-worst-matchups = Piores
go-column-iv-rank = Posição
go-floor = Piso
go-floor-help = O menor IV das combinações entre as quais ele é classificado: 10 para reide ou ovo, 12 para troca sortuda. Deixe vazio para o da espécie.
go-column-share = Fração do melhor
go-column-default = Padrão
go-does-not-fit = acima do limite
go-below-floor = abaixo do piso
go-rank-of = { $rank } de { $spreads }
go-ivs-summary = Com 0, 1 e 2 escudos cada, vence { $own } do grupo de { $count }. Os IVs padrão, { $ivs }, vencem { $usual }.
go-ivs-no-change = Nenhum confronto tem resultado diferente do dos IVs padrão. Digite os seus IVs acima, ou escolha uma criatura da sua caixa.
go-ivs-help = Os confrontos cujo resultado muda. Clique em um para assistir.
go-ivs-better = Melhor
go-ivs-worse = Pior
go-from-box = Os melhores da minha caixa ({ $count })
go-from-arena = O lado A da arena
go-play-it = Jogar à mão
go-column-beats = Vence
go-column-threats-beaten = Ameaças que vence
go-column-replaces = No lugar de
go-column-threats-after = Ameaças depois

## Constants' help

constant-play = Como o lado A joga, se ele não indicar: pelas regras do PvPoke, ou pela melhor linha contra elas.
constant-team_shields = Escudos que uma equipe de dois ou três divide.
constant-switch_timer_ms = Quanto o relógio da batalha precisa correr entre as trocas de uma equipe.
constant-switch_below = O computador sai de um duelo que terminaria abaixo desta nota, se outro o venceria. 0 é nunca.
constant-charged_ms = O que cada ataque carregado soma ao relógio da batalha.
constant-mega_mult = Multiplica um golpe Mega usado por um Mega.
constant-supermega_mult = Multiplica um golpe Mega usado por um supermega.
constant-missile_ms = O que o projétil de Cramorant soma ao relógio da batalha.
constant-core_ms = O que a mudança de Minior para o Núcleo soma ao relógio da batalha.
