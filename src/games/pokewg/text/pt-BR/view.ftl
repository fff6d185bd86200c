### PokeWG in the window, model-translated from the English.

## Menu and files

open-rewards = Usar as recompensas de outro catálogo

## Fighters

rules-pvp = PokeWG: duelo PvP
rules-gym = PokeWG: ginásio
rules-hunt = PokeWG: caça
rules-brawl = Batalha campal: equipes num mapa
growth-level = Nível
growth-iv = IV
growth-iv-help = Digite um IV para todos os atributos, ou seis separados por /.
growth-quality = Qualid.
stats-help = Atributos base: { $base } (total { $total }). Arraste um atributo para mudar sua base, e um golpe para mudar seu poder.
sheet-button = IVs
sheet-help = Descobrir os IVs pelos atributos que o jogo mostra
sheet-title = Ficha de { $name }
sheet-stat = Atributo
sheet-use = Usar estes IVs
box-title = Minha caixa: { $count }
box-file = Guardada em { $file }
box-help = Adicione cada criatura, clique em IVs e copie a ficha. Elas aparecem primeiro em toda lista.
box-add-button = Adicionar uma criatura ⏷
box-remove = Tirar da caixa
archetype-melee = Melee
archetype-melee-help = Aproxima-se e luta da casa ao lado.
archetype-hybrid = Híbrido
archetype-hybrid-help = Os dois atributos de ataque são parecidos. Aproxima-se como um corpo a corpo.
archetype-kiter = Kiter
archetype-kiter-help = Mantém distância e luta com golpes especiais.

## Constants

preset-poke-idle-world = Poke Idle World
group-attacking = Ataque
group-optional = Comportamentos opcionais
group-basic = O ataque básico
group-gym = Treinadores e trocas
group-hunt = Turnos e escolhas
group-wilds = Selvagens
group-pace = O ritmo de uma hora de caça
group-brawl = O mapa e as equipes

## Playing

float-dodge = Esquiva!
float-block = Bloqueio!

## The log

why-faint = Os PS chegaram a 0. Uma criatura desmaiada não revida.

## The lab

tab-spots = Locais
tab-spots-help = Onde devo caçar?
tab-team = Equipe
tab-team-help = Quais das minhas criaturas formam a melhor equipe?
column-spot = Local
column-region = Região
column-turns = Turnos
column-kills = Abates/h
column-experience = Experiência/h
column-gold = Ouro/h
column-faints = Desmaios/h
spots-level = Nível do treinador
spots-level-help = O aliado luta no nível do treinador. Isto define trainer_level.
spots-own-rewards = Usar as recompensas deste catálogo
spots-anywhere = Qualquer região
spots-any-risk = Qualquer risco
spots-risk =
    { $faints ->
        [0] Nunca desmaia
        [one] Até 1 desmaio por hora
       *[other] Até { $faints } desmaios por hora
    }
spots-count = { $shown } de { $all }. Clique em um para assistir.
spots-pace = O ritmo é nosso: { $turn } por turno, { $between } e { $heal } de cura entre selvagens, { $faint } por desmaio. Os selvagens têm ×{ $hp } de PS e ×{ $damage } de dano.
team-title = Os seis melhores
team-against-field = Contra uma amostra do elenco
team-against-field-help = Equipes sorteadas da metade mais forte do catálogo, treinadas como as suas melhores criaturas. O campo Só escolhe outras.
team-against-one = Contra uma equipe
team-against-one-help = Começa como o lado B da arena.
team-help = Aperte Rodar para buscar na caixa os seis melhores e a ordem deles.
team-best = A melhor encontrada
team-by-stats = Os maiores totais de atributos
team-gain = A melhor encontrada ganha { $points } pontos ({ $low } a { $high }) e vence { $direct } no confronto direto.
team-checked = A melhor de { $trials } equipes, conferida com { $runs } batalhas na semente { $seed }, que a busca nunca viu.

## The pvp duel

pvp-step-clock = Passo
pvp-attack-clock = Ataque
pvp-step-help = O relógio do passo. Um passo leva { $ms } ms, e um diagonal, mais; um ataque segura o relógio.
pvp-step-help-chaser = O relógio do passo. Um passo leva { $ms } ms, ou { $chase } ms em perseguição; um ataque segura o relógio.
pvp-think-help = O relógio do ataque. A cada { $ms } ms escolhe o melhor golpe utilizável, que sai em { $chance } das vezes.
pvp-reach-far = longe
pvp-reach-near = perto
pvp-move-special = Especial: alcança qualquer distância. Poder { $power }, recarga { $cooldown }.
pvp-move-physical = Físico: precisa estar ao lado. Poder { $power }, recarga { $cooldown }.
pvp-move-damage = Causa de { $low } a { $high } neste oponente (efeito de tipo ×{ $effect }).
pvp-move-score = Vale { $score } contra este oponente. Os melhores golpes vêm primeiro.
pvp-basic-help = Usado quando nenhum golpe está pronto e ao alcance. Não precisa de rolagem.
pvp-overlay-key = Sombra: alcance · Linha: distância mantida · Tracejado: recua · Pontos: rastro
pvp-why-step =
    { $motive ->
        [chase] Não está ao lado do alvo. Pela regra do jogo, usa o ritmo dele para alcançá-lo.
        [approach] Está mais longe que prefer_kiter.
        [kite] O oponente chegou a kite_trigger.
        [flee] Os PS estão abaixo de flee_hp, e o oponente está dentro de flee_distance.
        [skirmish] Acabou de fazer um ataque físico.
        [knockback] Foi empurrado por um golpe.
       *[jockey] Sem ter aonde ir, circula uma vez a cada jockey_ms.
    } Pode andar de novo em { $ms } ms.
pvp-why-hesitate = Um golpe sai em { $chance } das vezes, e esta rolagem falhou. Nenhuma recarga é gasta.
pvp-why-dodge = { $chance } dos ataques são esquivados. A recarga é gasta mesmo assim.
pvp-why-block = { $chance } dos ataques não esquivados são bloqueados. A recarga é gasta mesmo assim.
pvp-sum-damp = Amortecimento
pvp-sum-damp-from =
    pela { $stats ->
        [special] Def. Esp.
       *[physical] Def
    } { $defence }
pvp-sum-scale = Escala
pvp-sum-hit = Golpe
pvp-sum-bonus-from = para um ataque básico físico
pvp-choice = Os golpes, por poder · ataque/defesa · efeito de tipo:
pvp-choice-by-formula = Os golpes, pelo resultado da fórmula de dano:
pvp-sum-formula = Fórmula
input-base = O atributo base da espécie.
input-iv = O IV nesse atributo.
input-level = O nível.
input-quality = A qualidade.
input-power = O poder do golpe.
input-a = O Ataque, ou o Ataque Especial num golpe especial.
input-d = A Defesa do oponente, ou a Defesa Especial num golpe especial. No mínimo 1.
input-effect = O efeito da tabela, multiplicado pelos tipos do oponente.
input-stab = 1 se o golpe tem um dos tipos de quem o usa, senão 0.
input-basic = 1 no ataque básico, senão 0.
input-special = 1 num golpe especial, senão 0.
input-hp = O atributo de PS, antes de hp_mult.
input-foe_hp = O atributo de PS do oponente, antes de hp_mult.
input-kiter = 1 para um kiter, senão 0.
input-cooldown_ms = A recarga do golpe no catálogo.
field-target = Alvo
field-chase = Persegue no
field-kiting = Recuo
target-nearest = O mais perto
target-nearest-help = O oponente mais perto. Num mapa, quem luta de perto conta o caminho a andar.
target-weakest = O mais fraco
target-weakest-help = O oponente com menos PS.
target-best = O melhor
target-best-help = O oponente de quem o seu ataque mais forte tira a maior parte dos PS restantes.
chase-borrowed = Ritmo do alvo
chase-borrowed-help = A regra do jogo: quem persegue usa o ritmo do alvo, e sempre o alcança.
chase-own = Próprio ritmo
chase-own-help = Quem persegue anda no ritmo da própria Velocidade.
kiting-game = Em linha reta
kiting-game-help = A regra do jogo: um kiter recua em linha reta, mesmo que seja para um canto.
kiting-smart = Esperto
kiting-smart-help = Um kiter olha adiante, e fica em terreno aberto.
move-effect-slow = Lentidão
move-effect-slow-help = Os passos demoram mais.
move-effect-root = Imobilização
move-effect-root-help = Não pode andar.
move-effect-stun = Atordoamento
move-effect-stun-help = Não pode andar nem atacar.
move-effect-knockback = Empurrão
move-effect-burn = Queimadura
move-effect-burn-help = Uma queimadura tira uma parte dos PS máximos a cada segundo.
move-effect-heal = Cura
move-effect-heal-help = Uma cura vai para o aliado mais ferido ao alcance, quando ele está abaixo de heal_below.
brawl-why-splash = Estava dentro do raio do golpe, em volta do alvo.
brawl-reach = alcance { $tiles }
brawl-move-ranged = Poder { $power }, alcance { $tiles }, recarga de { $cooldown }.
brawl-move-area = Também atinge quem está a até { $tiles } do alvo.
brawl-overlay-key = Seta: o alvo, tracejada se fora de vista. Pontos: o caminho. Clique numa criatura para ver o que ela vê.
brawl-dose =
    { $effect ->
        [slow] Passos { $share } mais demorados por { $time }
        [root] Sem andar por { $time }
        [stun] Sem andar nem atacar por { $time }
        [knockback] Um empurrão de até { $tiles }
        [burn] Uma queimadura de { $share } dos PS máximos por segundo, por { $time }
       *[heal] Uma cura de { $share } dos PS máximos
    }, em { $chance } das vezes.
constant-map = O terreno: none para o campo aberto, pillars, corridor, moat, ruins, ou um arquivo.
constant-mud_mult = Quantas vezes mais demora um passo para a lama.
constant-target = Quem uma criatura ataca, a menos que ela mesma tenha esta chave.
constant-chase = No ritmo de quem um perseguidor anda, a menos que ele mesmo tenha esta chave.
constant-kiting = Como um kiter recua, a menos que ele mesmo tenha esta chave.
brawl-constant-heal_below = Uma cura é escolhida quando um aliado ao alcance tem menos que esta parte dos PS.
pvp-move-damage-by-formula = Causa de { $low } a { $high } neste oponente, por { $formula }.
pvp-choice-basic = Nenhum golpe estava pronto e ao alcance, então usou o ataque básico.
pvp-state-chosen = escolhido
pvp-state-cooling = em recarga
pvp-state-out-of-reach = fora de alcance
pvp-state-too-soon = cedo demais após o último ataque físico

## The gym

gym-trainer = Treinador
trainer-order = Em ordem
trainer-order-help = Nunca troca e manda o próximo da fila.
trainer-counter = Counter
trainer-counter-help = Troca quando alguém do banco tem um confronto claramente melhor.
trainer-manual = Eu
trainer-manual-help = Você troca, clicando em um lugar do banco ou apertando a tecla dele.
gym-switch = Troca
gym-switch-help = Um lado pode trocar uma vez a cada switch_cooldown_ms. Substituir quem desmaiou não conta como troca.
gym-seat = { $name }: { $hp } de { $max } PS. As barrinhas são as recargas dos golpes.
gym-hint-switch = Clique em um lugar, ou aperte a tecla dele, para trocar.
gym-hint-replace = Quem entra? Clique em um lugar, aperte a tecla dele ou siga para mandar o próximo.
gym-refused-fainted = Desmaiado
gym-refused-on-field = Já em campo
gym-refused-too-soon = Cedo demais
gym-why-switch = Por { $ms } ms este lado não ataca nem é atacado. A criatura mantém os PS e as recargas.
gym-why-enter = Decide na hora, e essa decisão pula a rolagem.
gym-edges = A vantagem de cada um: quanto duraria, sobre quanto o oponente duraria.

## The hunt

hunt-turn = Turno { $turn } de no máximo { $most }
hunt-turns =
    { $turns ->
        [one] 1 turno
       *[other] { $turns } turnos
    }
hunt-at-trainer-level = O nível é o do treinador: veja trainer_level.
hunt-area-note = { $power } · área
hunt-area-help = Acerta todos os selvagens, e vale ×{ $weight } quando há mais de dois.
hunt-move =
    { $category ->
        [special] Especial
       *[physical] Físico
    }. Poder { $power }, recarga { $cooldown }.
hunt-sum-chart = o { $chart } da tabela, ampliado
hunt-why-hit = Turno { $turn }. O alvo fica com { $hp } PS.
hunt-choice = Os golpes, por poder · ataque/defesa · mesmo tipo · tabela:
hunt-choice-basic = Nenhum golpe estava pronto, então usou o ataque básico.
hunt-state-anyway = escolhido, pois todos estão em recarga
hunt-state-area = { $state }, ×{ $weight } pela área

## Constants' help

constant-attack_chance = Chance de o golpe escolhido sair. A primeira decisão pula a rolagem.
constant-attack_think_ms = Tempo entre duas decisões, quando a criatura escolhe um golpe.
constant-attack_lock_ms = Por quanto tempo um ataque segura o relógio do passo.
constant-melee_floor_ms = Tempo mínimo entre dois ataques físicos.
constant-max_dps = Poder máximo por segundo de um golpe: os mais fortes têm recarga maior. Com 0 não há limite.
constant-damage_formula = Um acerto antes da rolagem e do crítico, sem nenhum outro fator. Vazia, vale a regra do jogo.
constant-stat_formula = Cada um dos seis atributos. Vazia, vale a regra do jogo.
constant-step_formula = Um passo reto, sem mínimo nem máximo. Vazia, vale a regra do jogo.
constant-cooldown_formula = A recarga de cada golpe, menos a do ataque básico. Vazia, vale a regra do jogo.
constant-basic_cooldown_ms = Recarga do ataque básico.
constant-damage_scale = Multiplica todo golpe, antes do primeiro arredondamento.
constant-sim_damage_scale = Multiplica todo golpe de novo, após o primeiro arredondamento.
constant-type_mult = Multiplica um golpe em fraqueza e divide um resistido. Nunca acumula. Com 0 a tabela vale como está escrita.
constant-damp_defence = A defesa que pararia todo o dano, se não fosse damp_floor.
constant-damp_floor = Fração mínima de um golpe que passa por uma defesa alta.
constant-melee_basic_bonus = Multiplica um ataque básico físico.
constant-dodge_chance = Chance de um ataque ser esquivado.
constant-block_chance = Chance de um ataque não esquivado ser bloqueado.
constant-flee_hp = A criatura foge abaixo desta fração dos PS. Com 0, nunca foge.
constant-flee_distance = Quem foge recua enquanto está mais perto que isto.
constant-dash = Se uma perseguição ou um recuo pode cobrir várias casas no tempo de um passo.
constant-dash_tiles = Máximo de casas de uma disparada.
constant-dash_cooldown_ms = Tempo entre duas disparadas.
constant-skirmish = Se um corpo a corpo ou híbrido recua um passo após um ataque físico.
constant-skirmish_ms = Tempo mínimo entre dois desses recuos.
constant-kiter_ratio = Atq. Esp. base sobre Atq base a partir do qual a criatura é kiter.
constant-melee_ratio = Atq. Esp. base sobre Atq base até o qual a criatura é corpo a corpo.
constant-brawlers = Ids das espécies que são sempre corpo a corpo, separados por /.
constant-iv = IV em todos os atributos de um lutador que não indica os seus.
constant-quality = Qualidade de um lutador que não indica a sua.
constant-quality_exp_hp_speed = Expoente da qualidade em PS e Velocidade.
constant-quality_exp = Expoente da qualidade nos outros quatro atributos.
constant-hp_min = Mínimo de PS máximos.
constant-basic_power_mult = Poder do ataque básico por ponto de Atq base.
constant-basic_power_min = Poder mínimo do ataque básico.
constant-basic_power_max = Poder máximo do ataque básico.
constant-trainer = Quem faz as trocas de uma equipe que não indica o seu treinador.
constant-switch_delay_ms = Quanto dura uma troca. Enquanto isso, aquele lado não ataca nem é atacado.
constant-switch_cooldown_ms = Tempo mínimo entre duas trocas de um lado.
constant-replace_delay_ms = Quanto leva para substituir quem desmaiou. Isso não conta como troca.
constant-bench_cooldowns_run = Se as recargas continuam correndo no banco.
constant-counter_margin = Quantas vezes maior deve ser a vantagem de quem está no banco para o treinador counter trocar.
constant-counter_horizon_ms = Até quando o treinador counter calcula o dano de cada criatura.
constant-gym_max_ms = Quando este tempo acaba, vence a maior fração de PS da equipe. max_ms também encerra um contra um.
constant-trainer_level = O nível em que o aliado luta e conhece os golpes. Com 0, mantém o seu.
constant-level_is_cap = O nível do treinador é só um teto: um aliado de nível menor mantém o seu.
constant-max_turns = Após tantos turnos a luta para, e nada se ganha.
constant-no_basic = Com todos os golpes em recarga: o melhor mesmo assim, se ligado; senão, o ataque básico.
constant-area_weight = Multiplica o valor de um golpe em área quando há mais de dois selvagens.
constant-hunt_damage_scale = Multiplica todo golpe.
constant-type_amp = Amplia a tabela: uma fraqueza e vira 1 + (e - 1) × isto, e uma resistência, e / isto.
constant-wild_hp_boost = O fator não publicado do jogo sobre os PS máximos de um selvagem.
constant-wild_damage_boost = O fator não publicado do jogo sobre o dano de um selvagem.
constant-wild_hp_mult = PS máximos de um selvagem por ponto do atributo PS.
constant-wild_iv = IV em todos os atributos de um selvagem que não indica os seus.
constant-wild_quality = Qualidade de um selvagem que não indica a sua.
constant-real_turn_ms = Quanto um turno leva no relógio, ao avaliar os locais.
constant-between_fights_ms = Tempo de um selvagem até o próximo.
constant-heal_between = Fração dos PS máximos do aliado curada entre dois selvagens.
constant-faint_cost_ms = Tempo que um desmaio custa.
constant-ally_hp_mult = PS máximos do aliado por ponto do atributo PS.
hunt-constant-turn_ms = Quanto um turno soma ao relógio das recargas.
