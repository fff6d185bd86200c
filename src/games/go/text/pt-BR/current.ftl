### GO as it is played today, model-translated from the English.

## The log

today-log-switch = { $name } sai de campo para dar lugar a { $next }
today-log-hold = { $name } segura: { $why }
today-hold-timing = cabe mais um ataque ágil antes que o do oponente acerte
today-hold-saving = está juntando energia para o ataque que escolheu
today-hold-storing = o ataque reduz os próprios atributos, então antes acumula energia
today-hold-threat = com energia para o ataque melhor, o oponente não sabe qual bloquear
today-hold-fast_moves = só com ataques ágeis o nocaute é mais rápido
today-hold-no_plan = não achou um caminho mais rápido para o nocaute
today-hold-search = a busca achou isso melhor do que atacar
today-log-no-shield = { $name } guarda o escudo
today-log-form =
    { $form ->
        [hangry] { $name } agora está Voraz
       *[busted] { $name } perde o disfarce
    }
today-log-line = { $name } acha uma linha de nota { $rating }; pelas regras, a nota é { $by_rules }
today-departure =
    Turno { $turn }: { $call ->
        [hold] segure, e use o ataque ágil
        [shield] use o escudo
        [no_shield] não use o escudo
       *[throw] use { $attack }
    }
today-warning-form = { $name } luta nesta forma do começo ao fim, pois as regras não incluem a sua mudança de forma
today-warning-return = { $name } não pode ter { $attack } dentro deste cp_cap, pois a purificação o leva ao nível 25
today-warning-cup-level = a copa { $cup } vai só até o nível { $level }; use esse valor em level_cap
today-card-recommended = Recomendados: { $moves }
today-card-not-eligible = O ranking desta liga não o inclui.

## Reports

today-empty-pool = não há ninguém no grupo
today-ranking-note = Cada pontuação vai até 100, pela receita do PvPoke e sem as notas dos editores dele.
today-plot-ranking = Pontuação geral
today-plot-ivs = A nota de { $name }, menos a dos IVs padrão
today-plot-team = Nota média contra o grupo
today-ivs-title = { $name } com IVs { $ivs }, por produto de atributos entre 4.096 combinações
today-ivs-default = ele não indica IVs, e fica com os padrão; indique-os como em 0/15/15
today-ivs-usual = padrão
today-ivs-wins = Vitórias contra o grupo de { $count }, por escudos
today-ivs-gained = Resultados melhores que os dos IVs padrão
today-ivs-lost = Resultados piores que os dos IVs padrão
today-team-title = A melhor equipe entre { $candidates } contra um grupo de { $opponents }, começando por quem abre
today-team-together = A melhor resposta dos três
today-team-verdict = A melhor resposta deles a um oponente tem nota média { $coverage }. Vencem { $wins } de { $battles } batalhas com equipes sorteadas do grupo.
today-team-threats = Quem vence todos eles
today-team-fixes = Quem resolveria isso
today-team-nobody = não há de quem escolher; ponha criaturas na sua caixa, com box import por exemplo
today-team-unknown = criaturas que ficam de fora, pois este catálogo não consegue montá-las: { $count } ({ $names })
today-team-left-out = criaturas que ficam de fora, por passarem do limite ou não serem da copa: { $count }

## The window

rules-go-today = Pokémon GO: hoje
group-teams = Equipes
tab-my-ivs = Meus IVs
tab-three = Equipe
field-play = Jogo
play-auto = Regras do PvPoke
play-auto-help = Ataca e usa escudos como o simulador do PvPoke.
play-best = A melhor linha
play-best-help = Busca os seus ataques, esperas e escudos contra um oponente que segue as regras do PvPoke.
today-form-hangry = Voraz!
today-form-busted = Desmascarado!
today-reason-charging = Um ataque ágil: falta energia para um carregado.
today-reason-timing = Segurou: { today-hold-timing }.
today-reason-saving = Segurou: { today-hold-saving }.
today-reason-storing = Segurou: { today-hold-storing }.
today-reason-threat = Segurou: { today-hold-threat }.
today-reason-fast_moves = Segurou: { today-hold-fast_moves }.
today-reason-no_plan = Segurou: { today-hold-no_plan }.
today-reason-last_chance = Última chance: pode desmaiar antes de outro ataque ágil, então usa o mais forte.
today-reason-disguise = O ataque mais barato, para quebrar o disfarce do oponente.
today-reason-main = O ataque principal: a luta é longa, e este rende mais pela energia.
today-reason-bait = Uma isca: o oponente bloquearia o outro ataque, então este gasta o escudo dele.
today-reason-safer = O outro ataque reduziria os próprios atributos, e este não.
today-reason-plan = O primeiro ataque do nocaute mais rápido.
today-reason-buff = Ataques ágeis bastariam, então a energia vai para uma mudança de atributos.
today-reason-unshielded = O ataque melhor, que ele não espera que o oponente bloqueie.
today-reason-strongest = O ataque de maior dano, pois outro não traria vantagem.
today-reason-yield = Causa mais dano pela energia do que o ataque planejado.
today-reason-search = A busca achou isto melhor do que o que as regras fariam.
today-reason-by_hand = Jogado à mão.
today-shield-usual = Quem tem escudo o usa, a menos que tenha motivo para guardá-lo.
today-shield-frightening = Tinha motivo para guardar o escudo, mas o oponente poderia causar dano demais.
today-shield-setup = O ataque vale mais pela mudança de atributos, e não o assusta.
today-shield-saved = O ataque não o assusta, e o escudo fará falta quando ele reduzir a própria Def.
today-shield-search = A busca achou isto melhor do que o que as regras fariam.
today-shield-by_hand = Jogado à mão.
today-why-counter = A melhor resposta. Lutando até o fim com este oponente, as notas seriam:
today-prospect = { $name }: { $rating }
today-why-line = A linha segue as regras, menos nestes turnos:
today-why-switch = Ele mantém os PS e a energia, e perde os estágios. A troca gasta o turno deste lado e dispara o seu cronômetro.
today-why-meter = Um bônus incerto enche um medidor com a sua chance a cada uso, e acontece quando ele enche, a menos que buff_dice esteja ligado.
today-why-form-hangry = Depois do primeiro ataque carregado, o Aura Wheel de Morpeko vira Sombrio.
today-why-form-busted = O disfarce absorve o primeiro ataque carregado não bloqueado, ao custo de um estágio de Def.
today-why-faint = Ataques ágeis que acertam juntos valem os dois, mas quem desmaiou não usa o carregado.
today-clock = Relógio da batalha { $time }
today-switch-in = Troca em { $seconds } s
today-ask-shield = Vem um ataque carregado.
today-ask-replacement = Clique em quem entra, ou Espaço para a melhor resposta.
today-shield = Escudo
today-no-shield = Levar o golpe
today-shield-help = Bloqueia o próximo ataque carregado do oponente. Se o escudo não estiver erguido até lá, a batalha espera e pergunta.
today-throw-help = Usa o ataque assim que puder. Aperte de novo para desistir.
today-send-help = Mandar para o campo.
today-open-pool = Abrir um grupo
today-save-pool = Salvar como texto do PvPoke
today-pool-menu = Grupo ⏷
today-whole-league = A liga inteira
today-own-league = Até { $cap } PC
today-no-cup = Sem copa
today-cup = Copa: { $name }
today-rank-help = A receita do PvPoke, sem as notas dos editores. Aponte um nome para ver os confrontos, clique numa linha para assistir ou num título para ordenar.
today-column-score = Pontos
today-scenario-leads = Abertura
today-scenario-closers = Final
today-scenario-switches = Troca
today-scenario-chargers = Carga
today-scenario-attackers = Ataque
today-best-matchups = Melhores confrontos entre os 50 primeiros, com um escudo cada
today-worst-matchups = Piores
today-column-iv-rank = Posição entre 4.096
today-column-share = Fração do melhor
today-column-default = Padrão
today-does-not-fit = acima do limite
today-ivs-summary = Com 0, 1 e 2 escudos cada, vence { $own } do grupo de { $count }. Os IVs padrão, { $ivs }, vencem { $usual }.
today-ivs-no-change = Nenhum confronto tem resultado diferente do dos IVs padrão. Digite os seus IVs acima, ou escolha uma criatura da sua caixa.
today-ivs-help = Os confrontos cujo resultado muda. Clique em um para assistir.
today-ivs-better = Melhor
today-ivs-worse = Pior
today-from-box = Os melhores da minha caixa ({ $count })
today-from-arena = O lado A da arena
today-play-it = Jogar à mão
today-column-beats = Vence
today-column-threats-beaten = Ameaças que vence
today-column-replaces = No lugar de
today-column-threats-after = Ameaças depois

## Constants' help

constant-play = Como o lado A joga, se ele não indicar: pelas regras do PvPoke, ou pela melhor linha contra elas.
constant-team_shields = Escudos que uma equipe de dois ou três divide.
constant-switch_timer_ms = Quanto o relógio da batalha precisa correr entre as trocas de uma equipe.
constant-switch_below = O computador sai de um duelo que terminaria abaixo desta nota, se outro o venceria. 0 é nunca.
constant-charged_ms = O que cada ataque carregado soma ao relógio da batalha.
