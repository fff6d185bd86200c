### GO as it is played today, model-translated from the English.

## The log

today-log-switch = { $name } sai de campo para dar lugar a { $next }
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
today-team-title = Os três melhores de { $candidates } contra um grupo de { $opponents }, começando por quem abre
today-team-together = A melhor resposta dos três
today-team-verdict = A melhor resposta deles a um oponente tem nota média { $coverage }. Vencem { $wins } de { $battles } batalhas com equipes sorteadas do grupo.
today-team-threats = Quem vence todos eles
today-team-fixes = Quem resolveria isso
today-team-nobody = não há de quem escolher; ponha criaturas na sua caixa, com box import por exemplo
today-team-unknown = criaturas que ficam de fora, pois este catálogo não consegue montá-las: { $count } ({ $names })
today-team-left-out = criaturas que ficam de fora, por passarem do limite ou não serem da copa: { $count }

## Constants' help

constant-play = Como o lado A joga, se ele não indicar: pelas regras do PvPoke, ou pela melhor linha contra elas.
constant-team_shields = Escudos que uma equipe de dois ou três divide.
constant-switch_timer_ms = Quanto o relógio da batalha precisa correr entre as trocas de uma equipe.
constant-switch_below = O computador sai de um duelo que terminaria abaixo desta nota, se outro o venceria. 0 é nunca.
constant-charged_ms = O que cada ataque carregado soma ao relógio da batalha.
