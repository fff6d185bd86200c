### The window's text in Brazilian Portuguese, model-translated from en.ftl. No native speaker has
### reviewed it.

## Units

speed = { $speed }×
unit-ms = { " " }ms
unit-tiles = { " " }casas
unit-times = ×
unit-points = { " " }pts
unit-per-second = /s
ready = pronto
with-key = { $action } ({ $key })

## Menu and files

menu-file = Arquivo
menu-keys = Teclas
menu-quit = Sair
menu-item-dialog = { $title }…
open-box = Abrir uma caixa
open-rewards = Usar as recompensas de outro catálogo
save-tuning = Salvar o ajuste
save-replay = Salvar um replay
file-path = O caminho do arquivo
file-folder = Um caminho curto começa em { $folder }
file-exists = Isso já existe.
file-open = Abrir
file-save = Salvar
file-replace = Substituir
file-cancel = Cancelar
source-embedded = Embutido: { $count } lutadores, não os números atuais do jogo
source-file =
    { $file }, { $count ->
        [one] um lutador
       *[other] { $count } lutadores
    }
source-replay = Replay de { $file }
tuning-loaded = { $file } foi carregado. Ele recarrega quando é salvo, e Desfazer traz de volta o que havia.
file-saved = Salvo em { $file }
replay-differs = { $file } não se passa mais como foi salvo. Esta é a luta pelas regras de hoje; "duelyard replay" mostra a diferença.
dismiss = Fechar

## Fighters

rules-pvp = PokeWG: duelo PvP
rules-gym = PokeWG: ginásio
rules-hunt = PokeWG: caça
swap = Trocar
swap-sides = Trocar os lados
pick-side = Escolher o lado { $side }
picker-hint = Um nome, um tipo, "fogo kiter" ou machamp:level=80
picker-nobody = Ninguém corresponde.
picker-string = Aperte Enter para usar este texto de lutador.
clear-keys = Voltar à criatura simples
fighter-menu = Mais opções deste lutador
team-add = Adicionar um membro
team-earlier = Mover para antes
team-later = Mover para depois
team-remove = Tirar da equipe
team-member-help = { $name }. Clique para fixar a ficha, e de novo para seguir a luta.
growth-level = Nível
growth-iv = IV
growth-iv-help = IVs: { $ivs }. Digite um para todos, ou seis separados por /.
growth-from-replay = Este lutador veio de um replay. Escolha um do catálogo para editar.
growth-quality = Qualid.
stat-hp = PS
stat-atk = Atq
stat-def = Def
stat-sp-atk = AtE
stat-sp-def = DfE
stat-speed = Vel
stats-help = Atributos base: { $base } (total { $total })
sheet-button = IVs
sheet-help = Descobrir os IVs pelos atributos que o jogo mostra
sheet-title = Ficha de { $name }
sheet-stat = Atributo
sheet-use = Usar estes IVs
box-title = Minha caixa: { $count }
box-file = Guardada em { $file }
box-help = Adicione cada criatura, clique em IVs e copie a ficha. Elas aparecem primeiro em toda lista.
box-add = Adicionar à minha caixa
box-add-button = Adicionar uma criatura ⏷
box-added = Adicionado à sua caixa como { $name }.
box-remove = Tirar da caixa
box-removed = { $fighter } saiu da caixa
archetype-melee = Melee
archetype-melee-help = Aproxima-se e luta da casa ao lado.
archetype-hybrid = Híbrido
archetype-hybrid-help = Os dois atributos de ataque são parecidos. Aproxima-se como um corpo a corpo.
archetype-kiter = Kiter
archetype-kiter-help = Mantém distância e luta com golpes especiais.
type-normal = Normal
type-fire = Fogo
type-water = Água
type-electric = Elétrico
type-grass = Planta
type-ice = Gelo
type-fighting = Lutador
type-poison = Veneno
type-ground = Terra
type-flying = Voador
type-psychic = Psíquico
type-bug = Inseto
type-rock = Pedra
type-ghost = Fantasma
type-dragon = Dragão
type-dark = Sombrio
type-steel = Aço
type-fairy = Fada
type-neutral = Neutro

## Constants

constants = Constantes
constants-hint = Busque, ou CHAVE=VALOR
constants-enter = Aperte Enter para aplicar.
key-help = Uma chave é uma constante, uma chave de lutador (a.level) ou um número do catálogo (species.alakazam.base_speed, move.psychic.power).
tuning = Ajuste
undo = Desfazer
redo = Refazer
reset-figure = Voltar ao número do catálogo
constants-none = Nenhuma constante corresponde.
only-changed = Alteradas ({ $count })
with-help = Mostrar ajuda
use-preset = Usar a predefinição: { $preset }
preset-poke-idle-world = Poke Idle World
reset-all = Restaurar tudo
reset-to = Restaurar para { $value }
constant-game = O valor do jogo é { $value }.
constant-ours = O padrão, { $value }, é nosso: o jogo não o define.
constant-range = De { $low } a { $high }.
constant-live = Uma mudança vale a partir do próximo tique.
constant-restart = Uma mudança reinicia a luta com a mesma semente.
constant-not-yet = Ainda { $value } neste ponto da luta.
group-attacking = Ataque
group-chasing = Perseguição e kiting
group-damage = Dano
group-walking = Movimento
group-optional = Comportamentos opcionais
group-fighters = Lutadores
group-basic = O ataque básico
group-gym = Treinadores e trocas
group-hunt = Turnos e escolhas
group-wilds = Selvagens
group-pace = O ritmo de uma hora de caça
group-arena = Arena e tempo

## Playing

play-or-pause = Tocar ou pausar
restart = Reiniciar
tick-on = Um tique à frente
tick-back = Um tique atrás
one-tick = Um tique atrás ou à frente
start-or-end = Ir ao início ou ao fim
larger-or-smaller = Painéis maiores ou menores
faster-or-slower = Mais rápido ou mais lento
seed = Semente
run = Luta
run-help = Qual luta do lote do laboratório é esta. Arraste ou digite outra.
seed-help = Os mesmos lutadores, constantes e semente dão sempre a mesma luta.
bad-seed = "{ $text }" não é um número inteiro a partir de 0.
new-seed = Sortear
new-seed-short = Nova
new-seed-help = O mesmo duelo com outros dados
overlay = Alcance
overlay-help = Alcance, distância preferida e rastro
time-of = { $now } / { $length }
key-space = Espaço
key-left = Seta esquerda
key-right = Seta direita
key-arrows = Esquerda / Direita
key-ends = Home / End
float-dodge = Esquiva!
float-block = Bloqueio!
float-immune = Imune
float-crit = Crítico { $damage }!
result-win = { $name } vence
result-draw = Empate
result-rated = após { $time }, com nota { $rating } a { $other }
result-opening = com o primeiro golpe, antes de qualquer resposta
result-knockout = após { $time }, com { $left } dos PS
result-timeout = O tempo acaba em { $time }: restam mais PS, { $left }
result-level = O tempo acaba em { $time }, com a mesma fração de PS
result-unfinished = O tempo acaba em { $time }, e nada se ganha
result-stalemate = Nenhum conseguiu ferir o outro em { $time }
stalemate-ahead = Nenhum vai ferir o outro, então o tempo vai se esgotar. Aperte End para pular.

## The log

log-minor = Registro completo
log-minor-help = Listar também as coisas pequenas: passos, rolagens falhas, ataques rápidos
why-set = A mudança vale a partir deste tique, e o replay a guarda.
why-faint = Os PS chegaram a 0. Uma criatura desmaiada não revida.

## The lab

tab-arena = Arena
tab-matrix = Matriz
tab-rank = Ranking
tab-counters = Counters
tab-compare = Comparar
tab-sweep = Varrer
tab-balance = Equilibrar
tab-audit = Auditoria
tab-spots = Locais
tab-team = Equipe
versus = { $a } contra { $b }
counted = { $words }: { $count }
margin = ±{ $margin }
scope-roster = O elenco
search-hint = Nome, tipo, classe
click-to-watch = Clique para assistir.
watch-it = Assistir
export = Exportar
family-archetype = arquétipo
family-type = tipo
only-hint = Só: a, b, c
only-help = Lutadores que participam, separados por vírgulas. Vazio, participa o catálogo todo.
lab-seed-help = A semente dos lotes do laboratório: um número inteiro.
effort-usual = Esforço usual
effort-runs =
    { $runs ->
        [one] 1 luta
       *[other] { $runs } lutas
    }
effort-error = Até ±{ $margin }
effort-help = Quantas lutas cada par recebe, ou quão estreito o intervalo de 95% deve ficar.
work-run = Rodar
work-running = Calculando
work-outdated-running = Desatualizado
work-left = { $share }, faltam { $seconds } s
work-current = Atualizado
work-outdated = Desatualizado: algo mudou
work-cancelled = Interrompido antes do fim
work-not-started = Ainda não rodou
work-failed = Não foi possível rodar
column-rank = Pos.
column-tier = Tier
column-name = Nome
column-class = Classe
column-members = Membros
column-mean-score =
    { $score ->
        [rating] Nota média
       *[rate] Vitórias, em média
    }
column-against-rest =
    { $score ->
        [rating] Nota contra os demais
       *[rate] Vitórias contra os demais
    }
column-nash = Peso de Nash
column-opponent = Oponente
column-score =
    { $score ->
        [rating] Nota
       *[rate] Vitórias
    }
column-length = Duração
column-before = Antes
column-after = Depois
column-points = Pontos
column-key = Chave
column-target = Meta
column-pairing = Par
column-timeouts = Sem tempo
column-spot = Local
column-region = Região
column-turns = Turnos
column-kills = Abates/h
column-experience = Experiência/h
column-gold = Ouro/h
column-faints = Desmaios/h
odds =
    { $score ->
        [rating] Nota
       *[rate] Chances
    }
odds-outdated = desatualizado
odds-interval =
    { $score ->
        [rating] 95%: { $name } tem nota de { $low } a { $high }
       *[rate] 95%: { $name } vence de { $low } a { $high }
    }
odds-exact = Exato: não há sorteio.
odds-lengths = 0 a { $end } s · média { $mean } s · sem tempo { $timeouts }
odds-bar = De { $from } a { $to } s: A vence { $a }, B vence { $b }, { $draws } empates. Clique para assistir a uma.
sort-strength = Mais fortes primeiro
sort-catalogue = Ordem do catálogo
sort-name = Por nome
sort-family = Por { $family }
matrix-rows = Filtrar linhas
matrix-columns = Filtrar colunas
matrix-duels = { effort-runs } por par
matrix-fit = Ajustar
matrix-zoom-help = A roda também amplia, e arrastar move o mapa.
matrix-key-loses = A linha perde
matrix-key-wins = A linha vence
matrix-cell = { $verdict } ({ $low } a { $high }) em { $runs } lutas.
matrix-cell-length = Uma luta dura { $mean }, e { $timeouts } esgotam o tempo.
rank-everyone = Todos
rank-by-nash = Peso de Nash primeiro
rank-help = Um = marca empate: as lutas não os distinguem. Clique em uma linha para levá-la à arena.
nash-help = Com que frequência o jogador mais preparado levaria cada um. Criaturas fracas ou repetidas não o inflam.
counters-help = Os números são dele. Clique em uma linha para assistir.
counters-loses = Perde para { $count } e empata com { $even }
counters-wins = Vence { $count }
counters-even = { $name } (parelho)
compare-pin = Fixar como antes
compare-pin-help = Comparar as próximas mudanças com tudo como está agora, inclusive com outro catálogo.
compare-unpin = Soltar
compare-before = Antes: { $settings }
compare-after = Depois: { $settings }
compare-defaults = os padrões
compare-other-catalogue = outro catálogo, com { $settings }
compare-nothing = Nada mudou ainda. Arraste uma constante à direita, digite algo como move.psychic.power=60 na busca, ou fixe isto e abra outro catálogo.
compare-real = A mudança é real e ajuda { $name }.
compare-noise = A diferença é ruído: estas lutas não a distinguem de zero.
compare-is-noise = ruído
compare-wins =
    { $score ->
        [rating] { $name } tem nota { $rate }
       *[rate] { $name } vence { $rate }
    }
compare-exactly = { $points } pontos, exatamente: não há sorteio.
compare-same = A mudança não faz diferença.
compare-difference = { $points } pontos (intervalo de 95% de { $low } a { $high }), em { $runs } lutas com os mesmos dados.
compare-lengths =
    Duração média: { $before } antes, { $after } depois{ $real ->
        [true] { "" }
       *[false] { " " }(ruído)
    }. Sem tempo: { $was } antes, { $is } depois.
compare-roster =
    { $real ->
        [0] Toda diferença é ruído
       *[other] { $real } de { $count } ganham ou perdem de fato
    }, considerando { $count } testes.
compare-winners = Ganham: { $count }
compare-losers = Perdem: { $count }
compare-classes = Classes
sweep-choose = Constante ⏷
sweep-from = de
sweep-to = a
sweep-steps = { " " }passos
sweep-help = Na horizontal: { $key }, agora na linha dourada. As faixas são intervalos de 95%. Clique em um valor para aplicar e assistir.
sweep-score =
    { $score ->
        [rating] Nota
       *[rate] Vitórias, %
    }
sweep-length = Duração, s
sweep-timeouts = Sem tempo, %
balance-vary = Variar ⏷
balance-vary-help = Chaves separadas por vírgulas, cada uma com faixa opcional: chase_mult, attack_lock_ms=100..800
balance-no-keys = Indique ao menos uma chave para variar.
balance-aim = Meta
balance-aim-roster = As classes perto de 50% entre si
balance-aim-pairing = O lado A vence metade das lutas
balance-aim-help = Separadas por vírgulas: archetype, type, kiter=45%, alakazam=50%, length=20000 (ms), timeouts=1%. Para um par: a=60%.
balance-help = A busca procura a menor mudança nestas chaves que atinge a meta.
balance-applied = As constantes têm estes valores
balance-apply = Aplicar às constantes
balance-met = Todas as metas foram atingidas, com margem de 2 pontos.
balance-missed = Nenhum valor atinge todas as metas com margem de 2 pontos. Estes chegam mais perto.
balance-unchanged = sem mudança
balance-checked = A melhor de { $trials } tentativas, conferida com { $runs } lutas por par na semente { $seed }, que a busca nunca viu.
audit-scope = { $entrants } participantes e { $moves } golpes, auditados em { $pairings } pares de { $runs } lutas.
audit-never-picked = Golpes conhecidos e nunca escolhidos
audit-unknown-moves = Golpes que ninguém conhece
audit-harmless = Participantes que não ferem ninguém
audit-timeouts = Pares que quase sempre esgotam o tempo
audit-stalemate = sem dano
oddity-shared_names = Nomes repetidos
oddity-no_moves = Criaturas sem golpe
oddity-varying_moves = Golpes cujos números variam
oddity-status_with_power = Golpes de status com poder
oddity-vacant_spots = Locais sem criatura
oddity-unpriced_loot = Loot sem preço
oddity-filled_ids = Sem id: numerados em ordem
oddity-filled_cooldowns = Sem recarga: dada pelo poder
oddity-filled_categories = Sem categoria: dada pelo tipo
oddity-undefined_moves = Golpes sem números: deixados de fora
oddity-no_energy = Espécies que não ganham energia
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
spots-no-levels = O catálogo não tem níveis de caça, então cada espécie fica no nível do aliado.
spots-off-the-map = { $count } locais têm nível de caça, mas não estão no mapa do arquivo.
spots-rewards-from = Experiência e ouro vêm de { $file }.
spots-other-level = Em { $count } locais o selvagem tem outro nível naquele arquivo, então as recompensas podem diferir.
spots-no-experience = O catálogo não dá a experiência.
spots-no-gold = Ele não tem loot com preços, então não há ouro.
spots-unrewarded = Em { $count } locais falta a experiência, o loot ou o preço de um item.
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
        [chase] Não está ao lado do alvo e usa o ritmo dele para alcançá-lo.
        [approach] Está mais longe que prefer_kiter.
        [kite] O oponente chegou a kite_trigger.
        [flee] Os PS estão abaixo de flee_hp, e o oponente está dentro de flee_distance.
        [skirmish] Acabou de fazer um ataque físico.
       *[jockey] Sem ter aonde ir, circula uma vez a cada jockey_ms.
    } Pode andar de novo em { $ms } ms.
pvp-why-hesitate = Um golpe sai em { $chance } das vezes, e esta rolagem falhou. Nenhuma recarga é gasta.
pvp-why-dodge = { $chance } dos ataques são esquivados. A recarga é gasta mesmo assim.
pvp-why-block = { $chance } dos ataques não esquivados são bloqueados. A recarga é gasta mesmo assim.
pvp-why-hit = Restam { $hp } PS ao alvo.
pvp-sum-base = Base
pvp-sum-base-from = (2·{ $level }/5 + 2) · { $power } · { $attack }/{ $defence } / 50 + 2
pvp-sum-type = Efeito de tipo
pvp-sum-damp = Amortecimento
pvp-sum-damp-from =
    pela { $stats ->
        [special] Def. Esp.
       *[physical] Def
    } { $defence }
pvp-sum-roll = Rolagem
pvp-sum-crit = Crítico
pvp-sum-scale = Escala
pvp-sum-hit = Golpe
pvp-sum-bonus = Bônus
pvp-sum-bonus-from = para um ataque básico físico
sum-damage = Dano
sum-stab = Mesmo tipo
pvp-sum-rounded = arredondado
pvp-choice = Os golpes, por poder · ataque/defesa · efeito de tipo:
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
gym-switch-help = Um lado pode trocar uma vez a cada switch_cooldown_ms. Substituir quem desmaiou é livre.
gym-seat = { $name }: { $hp } de { $max } PS. As barrinhas são as recargas dos golpes.
gym-hint-switch = Clique em um lugar, ou aperte a tecla dele, para trocar.
gym-hint-replace = Quem entra? Clique em um lugar, aperte a tecla dele ou siga para mandar o próximo.
gym-refused-fainted = Desmaiado
gym-refused-on-field = Já está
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
hunt-why-hit = Turno { $turn }. Restam { $hp } PS ao alvo.
hunt-choice = Os golpes, por poder · ataque/defesa · mesmo tipo · tabela:
hunt-choice-basic = Nenhum golpe estava pronto, então usou o ataque básico.
hunt-state-anyway = escolhido, pois todos estão em recarga
hunt-state-area = { $state }, ×{ $weight } pela área

## Files and sharing

open-any = Abrir
open-any-help = Um catálogo (JSON, CSV ou uma pasta de tabelas), um ajuste, um replay ou uma caixa. Você também pode soltá-lo na janela.
export-catalogue = Exportar o catálogo como tabelas
use-embedded = Usar o catálogo embutido
file-browse = Procurar…
file-browse-folder = Pasta…
catalogue-loaded = { $file } foi carregado. Ele recarrega quando é salvo.
catalogue-kept = Os últimos dados válidos continuam
semicolons = CSV com ponto e vírgula e vírgula decimal
language-en = English
language-pt-BR = Português (Brasil), traduzido por um modelo de IA
copy-command = Copiar como comando
copy-command-help = A linha que reproduz o que está na tela.
command-copied = Copiado: { $command }
command-impossible = Nenhum comando sozinho reproduz o que esta aba mostra agora.
settings-unreadable = As preferências da janela não puderam ser lidas e foram guardadas como { $file }. { $error }
last-set-up-gone = Não foi possível restaurar a última configuração. { $error }
take-over = Assumir
take-over-help = Continuar deste momento, sem as mudanças e jogadas que viriam depois.
what-if = Editar atributos e golpes, como hipótese
what-if-help = Uma mudança aqui vale também no laboratório, e Desfazer a reverte. A de um golpe vale para todos que o têm.
only-box = Só as criaturas da minha caixa

## Cards

nothing = Nenhum
hp-left = Restam { $hp } PS.
float-miss = Errou
field-level = Nível
field-control = Quem joga
control-auto = O computador
control-manual = Eu

## GO

rules-go = Pokémon GO: batalha
tab-matchup = Confronto
group-league = Liga e escudos
group-time = Tempo
family-form = forma
form-shadow = Sombroso
preset-little = Copinha, 500 PC
preset-great = Grande Liga, 1500 PC
preset-ultra = Ultra-liga, 2500 PC
preset-master = Liga Mestra
shields_a-same = Igual
shields_b-same = Igual
moveset-auto = Automático
moveset-auto-help = Escolhidos para este oponente pelo dano por energia e pelo dano em um ciclo.
moveset-search = Busca
moveset-search-help = Joga todos os conjuntos de golpes válidos e fica com a melhor nota.
field-ivs = IVs
field-ivs-help = Atq/Def/PS, ou auto.
field-shields = Escudos
field-hp = PS iniciais
field-energy = energia
field-moveset = Golpes
go-cp = PC
go-energy = Energia
go-shields-left =
    { $left ->
        [0] Sem escudo
        [one] 1 escudo
       *[other] { $left } escudos
    }
go-fast-note = +{ $energy } em { $turns }
go-fast-help = O ataque rápido: energia, turnos e dano neste oponente. Clique para trocar.
go-charged-note = custa { $energy }
go-charged-help = Um ataque carregado, com o dano neste oponente. O de maior dano por energia é o principal. Clique para trocar.
go-automatic = A escolha automática: { $moves }
go-float-shield = Escudo!
go-reason-charging = Um ataque rápido, pois não era hora de um carregado.
go-reason-main = O ataque principal, pois havia energia.
go-reason-knockout = O secundário, pois nocauteia o oponente.
go-reason-bait = O secundário, pois o oponente tem escudo.
go-reason-last_chance = O secundário, pois a próxima ação do oponente seria fatal.
go-why-hit = Turno { $turn }. Energia de { $before } para { $after }. Restam { $hp } PS ao alvo.
go-why-cut-short = O carregado do oponente o fez acertar na hora.
go-why-shield = Um carregado é sempre bloqueado enquanto houver escudos.
go-why-stages = Cada estágio acima soma um quarto ao atributo, e cada um abaixo, um quarto ao divisor.
go-why-together = As duas ações de um turno acontecem, mesmo que uma nocauteie quem faz a outra.
go-sum-power = Poder
go-sum-stats = Atq / Def
go-sum-rounded = { $exact } arredondado para baixo, mais 1
go-sum-shielded = bloqueado pelo escudo
matchup-grid-help = A nota do lado A. Clique em uma célula para assistir; a matriz passa a usar esses escudos. Um * termina com dois carregados no mesmo turno.
matchup-cell =
    { $rating } { $winner ->
        [A] vitória
        [B] derrota
       *[draw] empate
    }{ $toss }
matchup-spreads-help = Os limiares do lado A: o dano de { $own } e o que recebe de { $other }. Cada degrau mostra o melhor produto de atributos entre 4.096 combinações; Exportar lista todas.
matchup-count = Combinações
matchup-deals = Causa
matchup-takes = Recebe
matchup-yours = O seu
matchup-best-product = Melhor produto
matchup-best-rating = Melhor nota
matchup-step =
    { $stat ->
        [atk] Causa { $damage } com Atq { $least }
       *[def] Recebe { $damage } com Def { $least }
    }
matchup-use = Dar ao lado A estes IVs e este nível.

## PokeAFK

rules-afk = PokeAFK: tempo real
group-clocks = Relógios
group-conditions = Condições
group-farm = O farm
afk-gold = Ouro: { $gold }
afk-hint = Aperte de 1 a 4 para assumir. Outra pessoa usa de 7 a 0.
afk-global = Recarga global
afk-global-help = Qualquer golpe a inicia, para todos os golpes. A Velocidade a encurta.
afk-equip-help = Clique para equipar outro golpe.
afk-doll = Boneco
afk-doll-help = Ele leva os golpes e bloqueia condições e reduções.
afk-busy-help = Não usa outro golpe até este terminar.
afk-stage-help = Os estágios vão de -6 a +6 e duram a luta toda.
afk-move =
    Precisão { $accuracy }%, recarga { $cooldown }.{ $contact ->
        [true] { " " }Precisa estar ao lado.
       *[false] { "" }
    }
afk-float-paralysed = Paralisado!
afk-float-fails = Falhou
afk-float-gold = +{ $gold } de ouro
afk-sum-screen = Barreira
afk-wind-up-open = Prepara por um turno.
afk-wind-up-hidden = Antes fica um turno fora de alcance.
afk-does-power = Acerta com poder { $power }.
afk-does-fixed = Causa { $damage }.
afk-does-hits =
    { $spread ->
        [0] { $least } vezes.
       *[other] De { $least } a { $most } vezes.
    }
afk-does-crit = Tem muitos críticos.
afk-does-hit = Nunca erra.
afk-does-drain = Cura { $share }% do dano.
afk-does-recoil = Custa { $share }% do dano.
afk-does-heal = Cura { $share }% dos PS máximos.
afk-does-condition =
    { $condition }{ $chance ->
        [100] { "" }
       *[other] , em { $chance }% das vezes
    }. { $help }
afk-does-stages =
    { $own ->
        [true] { $stat } próprio
       *[false] { $stat } do oponente
    } { $by }{ $odds }.
afk-special-level_damage = Causa dano igual ao nível.
afk-special-psywave = Causa até 1,5 vez o nível.
afk-special-half_hp = Tira metade dos PS do oponente.
afk-special-knockout = Nocauteia um oponente de nível igual ou menor.
afk-special-counter = Devolve em dobro um golpe físico do último turno.
afk-special-explode = Enfrenta metade da defesa, e quem o usa desmaia.
afk-special-rampage = Repete por 3 ou 4 turnos e confunde quem o usa.
afk-special-crash = Custa 1 PS se falhar.
afk-special-dream_eater = O oponente precisa estar dormindo.
afk-special-dash = Avança até o oponente de qualquer lugar.
afk-special-pay_day = Rende ouro extra.
afk-special-bide = Guarda o dano de dois turnos e o devolve em dobro.
afk-special-substitute = Gasta um quarto dos PS máximos em um boneco.
afk-special-rest = Cura tudo e dorme por dois turnos.
afk-special-disable = Bloqueia o último golpe do oponente.
afk-special-haze = Os estágios de todos são zerados.
afk-special-transform = Copia tipos, atributos, estágios e golpes do oponente.
afk-special-mimic = Vira o último golpe do oponente.
afk-special-mirror_move = Usa o último golpe do oponente.
afk-special-metronome = Usa qualquer outro golpe, ao acaso.
afk-special-conversion = Assume os tipos do oponente.
afk-special-push = Empurra o oponente.
afk-special-teleport = Salta para um canto distante.
afk-special-hop = Pula uma casa para longe.
afk-why-cast =
    { $reason ->
        [heal] Primeira regra da rotação: curar abaixo de heal_below.
        [open] Segunda regra: abrir em um alvo novo com uma redução ou condição.
        [buff] Terceira regra: manter os bônus.
        [strongest] Última regra: o maior dano esperado, entre os golpes prontos e ao alcance.
        [copied] Metronome ou Mirror Move o chamou.
        [release] Foi iniciado antes.
       *[hand] Uma pessoa o usou.
    }
afk-why-faint = Pay Day rendeu { $gold } desse total.

## The dungeon

rules-dungeon = Remixed Dungeon: acerto
group-skill = A perícia de ataque
family-kind = espécie
kind-hero = Herói
kind-monster = Monstro
field-ring = Anel
field-ring-help = O nível do Anel da Precisão, que se soma ao bônus.
field-blessed = Abençoado
field-weapon = Arma
field-stone = Pedra
field-stone-help = Uma Pedra do Equilíbrio deu precisão a esta arma.
field-second = Segunda arma
field-second-help = Vale a menos precisa das duas armas.
field-wears = Armadura
dungeon-base = Base
dungeon-buffs = Bônus
dungeon-ranged = Perto
dungeon-difficulty = Dific.
dungeon-reach = Alcance
dungeon-defence = Defesa
dungeon-factors-help = Os fatores da perícia de ataque, nesta distância. Anel e efeitos somam um bônus de { $bonus }.
dungeon-chance = Perícia { $attack } contra { $defence }
dungeon-chance-help = A chance exata de um sorteio abaixo da perícia de ataque superar um abaixo da defesa do oponente.
dungeon-why-draws = Sorteou { $own } abaixo da perícia { $attack }, e o oponente { $other } abaixo de { $defence }.
dungeon-why-damage = Rolou { $rolled }, e a armadura absorveu { $absorbed }. Restam { $hp } PS ao alvo.

## Chain battles

rules-chain = bate-bate: cadeias
group-questions = As perguntas em aberto do designer
group-stacks = Bônus e veneno
group-board = O tabuleiro
family-support = apoio
support-heal = Cura
support-attack_buff = Ânimo
support-defence_buff = Guarda
effect-damage = Dano
effect-heal = Cura
effect-attack_buff = Bônus de ataque
effect-attack_debuff = Redução de ataque
effect-defence_buff = Bônus de defesa
effect-defence_debuff = Redução de defesa
effect-poison = Veneno
area-contact = o boneco em contato
area-own = a própria casa
area-adjacent = todas as casas vizinhas
trigger-offensive = em inimigo
trigger-support = em aliado
trigger-activated = ao ser ativado
trigger-ally_contact = no contato com aliado
trigger-enemy_contact = no contato com inimigo
trigger-receive_primary = ao receber um golpe
trigger-receive_offensive = ao ser atacado
trigger-receive_support = ao receber apoio
trigger-make_primary = após o seu golpe
chain-move = { $effect } { $magnitude }; área: { $area }; { $when }.
chain-attack-help = Mudam o próximo golpe primário que causar dano, que gasta todos.
chain-defence-help = Mudam o próximo dano recebido de um golpe, que gasta todos.
chain-poison-help = Ao ser ativado perde PS por ponto e depois perde um ponto. A defesa não reduz isso.
chain-link = Rodada { $round }: cadeia do lado { $side }, elo { $link }
chain-hint = Arraste um boneco para mover e clique para girar.
chain-start = Começar a rodada
chain-why-primary = Um golpe primário, feito no contato.
chain-why-trigger = Um golpe secundário, que dispara { $when }.

## Constants' help

constant-attack_chance = Chance de o golpe escolhido sair. A primeira decisão pula a rolagem.
constant-attack_think_ms = Tempo entre duas decisões, quando a criatura escolhe um golpe.
constant-attack_lock_ms = Por quanto tempo um ataque segura o relógio do passo.
constant-melee_floor_ms = Tempo mínimo entre dois ataques físicos.
constant-max_dps = Poder máximo por segundo de um golpe: os mais fortes têm recarga maior.
constant-basic_cooldown_ms = Recarga do ataque básico.
constant-chase_mult = O passo de quem persegue, como múltiplo do passo do alvo.
constant-chase_floor_ms = Passo mais curto de quem persegue.
constant-prefer_kiter = Um kiter se aproxima quando está mais longe que isto.
constant-kite_trigger = Um kiter que não está se aproximando recua nesta distância ou menos.
constant-jockey_ms = Tempo entre dois passos em círculo de quem não tem aonde ir.
constant-damage_scale = Multiplica todo golpe, antes do primeiro arredondamento.
constant-sim_damage_scale = Multiplica todo golpe de novo, após o primeiro arredondamento.
constant-roll_min = Mínimo da rolagem de dano, cujo máximo é 1.
constant-type_mult = Multiplica um golpe em fraqueza e divide um resistido. Nunca acumula.
constant-damp_defence = A defesa que pararia todo o dano, se não fosse damp_floor.
constant-damp_floor = Fração mínima de um golpe que passa por uma defesa alta.
constant-melee_basic_bonus = Multiplica um ataque básico físico.
constant-dodge_chance = Chance de um ataque ser esquivado.
constant-block_chance = Chance de um ataque não esquivado ser bloqueado.
constant-crit_chance = Chance de um golpe ser crítico.
constant-crit_mult = Multiplica um golpe crítico.
constant-step_ranged_floor_ms = Passo mais curto de um kiter.
constant-step_melee_floor_ms = Passo mais curto de um corpo a corpo ou híbrido que não está perseguindo.
constant-step_ceil_ms = Passo mais longo de qualquer criatura.
constant-melee_step_mult = Multiplica o passo de um corpo a corpo ou híbrido.
constant-diagonal_mult = Custo de um passo diagonal, em passos.
constant-speed_floor = Velocidade abaixo disto não anda mais devagar.
constant-speed_ceil = Velocidade acima disto não anda mais rápido.
constant-curve_scale = A escala da curva do passo: ritmo = escala × ln(Velocidade / 2 + deslocamento) - desconto.
constant-curve_shift = O deslocamento da curva do passo, somado à metade da Velocidade.
constant-curve_offset = O desconto da curva do passo, tirado do ritmo.
constant-curve_ground = Comprimento de uma casa na curva: um passo dura isto sobre o ritmo, em segundos.
constant-flee_hp = A criatura foge abaixo desta fração dos PS. Com 0, nunca foge.
constant-flee_distance = Quem foge recua enquanto está mais perto que isto.
constant-dash = Se uma perseguição ou um recuo pode cobrir várias casas no tempo de um passo.
constant-dash_tiles = Máximo de casas de uma disparada.
constant-dash_cooldown_ms = Tempo entre duas disparadas.
constant-skirmish = Se um corpo a corpo ou híbrido recua um passo após um ataque físico.
constant-skirmish_ms = Tempo mínimo entre dois desses recuos.
constant-hp_mult = PS máximos por ponto do atributo PS.
constant-kiter_ratio = Atq. Esp. base sobre Atq base a partir do qual a criatura é kiter.
constant-melee_ratio = Atq. Esp. base sobre Atq base até o qual a criatura é corpo a corpo.
constant-brawlers = Ids das espécies que são sempre corpo a corpo, separados por /.
constant-arena_radius = Casas do centro da arena até o muro.
constant-start_gap = Distância entre os lutadores no início.
constant-tick_ms = Duração de um tique. Toda espera dura um número inteiro de tiques.
constant-max_ms = Quando este tempo acaba, vence a maior fração de PS.
constant-level = Nível de um lutador que não indica o seu.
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
constant-turn_ms = Duração de um turno.
constant-max_turns = Após tantos turnos a luta para, e nada se ganha.
constant-no_basic = Com todos os golpes em recarga: o melhor mesmo assim, se ligado; senão, o ataque básico.
constant-area_weight = Multiplica o valor de um golpe em área quando há mais de dois selvagens.
constant-hunt_damage_scale = Multiplica todo golpe.
constant-stab = Multiplica um golpe de um dos tipos de quem o usa.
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
constant-cp_cap = A liga: PC máximo de um lutador que não indica o nível.
constant-shields = Escudos de um lutador que não indica os seus.
constant-shields_a = Os escudos do lado A, se diferentes de shields.
constant-shields_b = Os escudos do lado B, se diferentes de shields.
constant-moveset = Como os golpes são escolhidos: pelas regras do PvPoke, ou jogando todos os conjuntos.
constant-buff_dice = Se um bônus incerto é sorteado. Senão, ele nunca acontece.
constant-bonus = Multiplica todo golpe em uma batalha de treinador.
constant-weak_mult = O efeito sobre cada tipo do defensor que é fraco ao golpe.
constant-resist_mult = O efeito sobre cada tipo que resiste a ele.
constant-immune_mult = O efeito sobre cada tipo que é imune nos jogos principais.
constant-shadow_damage = Multiplica o dano de um sombroso.
constant-shadow_def = Multiplica a Def de um sombroso.
constant-shielded_damage = O dano de um golpe bloqueado por escudo.
constant-max_energy = Energia máxima de uma criatura.
constant-max_stage = Máximo de estágios que um atributo sobe ou desce.
constant-iv_rank = Os IVs padrão têm esta posição por produto de atributos.
constant-iv_floor = Menor IV padrão.
constant-lucky_floor = Menor IV padrão de uma espécie que precisa passar de lucky_level para chegar ao limite.
constant-lucky_level = Uma espécie que precisa de nível maior que este recebe IVs de troca sortuda.
constant-level_cap = Nível máximo de um lutador que não indica o seu.
constant-control = Quem joga pelo lado A, se ele não indicar: o computador ou uma pessoa.
constant-global_ms = A recarga global, antes de tirar 1 ms por ponto de Velocidade.
constant-global_floor_ms = Recarga global mais curta.
constant-pp_ms = A recarga de um golpe é isto sobre os PP dele.
constant-cooldown_floor_ms = Recarga mais curta de um golpe.
constant-cooldown_ceil_ms = Recarga mais longa de um golpe, fora os nocautes de um golpe.
constant-knockout_cooldown_ms = Recarga de um nocaute de um golpe.
constant-high_crit_mult = Multiplica a chance de crítico de um golpe como Slash.
constant-focus_mult = Multiplica a chance de crítico após Focus Energy.
constant-screen_mult = Multiplica o dano que encontra Reflect ou Light Screen.
constant-pulse_share = Fração dos PS máximos que queimadura, veneno, prisão ou semente tiram por turno.
constant-paralysis_chance = Chance de a paralisia desperdiçar um golpe.
constant-paralysis_step_mult = Multiplica o tempo do passo de quem está paralisado.
constant-confusion_chance = Chance de quem está confuso se ferir em vez de agir.
constant-sleep_turns = O sono dura de um turno até este número.
constant-freeze_turns = O congelamento dura tantos turnos, a menos que um golpe de Fogo o desfaça.
constant-screen_turns = Reflect, Light Screen, Mist e Rage duram tantos turnos.
constant-disable_turns = Disable dura tantos turnos.
constant-flinch_ms = Quanto um recuo atrasa a próxima ação do alvo.
constant-push_tiles = Até onde Roar e Whirlwind empurram o oponente.
constant-heal_below = A rotação cura abaixo desta fração dos PS.
constant-buff_stages = A rotação aumenta um atributo até ter tantos estágios.
constant-gold_per_level = Ouro por um oponente derrotado, por nível dele.
constant-pay_day_per_level = Ouro extra por acerto de Pay Day, por nível de quem o usa.
constant-pay_day_cap = Máximo de acertos de Pay Day que rendem, em um alvo.
constant-next_wild_ms = Tempo entre o desmaio de um selvagem e a chegada do próximo.
constant-dv = O DV em todos os atributos.
constant-difficulty = Em 0, a mais fácil, a perícia de ataque de um herói é multiplicada por easiest_mult.
constant-accuracy_base = Multiplica a perícia de ataque por ponto de bônus.
constant-ranged_mult = Multiplica-a para uma arma de longo alcance à distância 1.
constant-most_weapon_factor = O máximo pelo qual as armas a multiplicam.
constant-easiest_mult = Multiplica a de um herói na dificuldade mais fácil.
constant-stone_mult = Multiplica a precisão de uma arma com a Pedra do Equilíbrio.
constant-evasion_base = Multiplica a perícia de defesa por ponto de bônus de evasão.
constant-action_ms = Quanto dura a ação de um lutador.
constant-max_actions = Após tantas ações, vence a maior fração de PS.
constant-attack_on_secondary = Se os bônus de ataque também mudam golpes secundários e são gastos por eles.
constant-defence_spent_by_primary = Se só um golpe primário gasta os bônus de defesa. Eles mudam o dano de qualquer golpe.
constant-symmetric_defence = Se um bônus de defesa divide por attack_buff_mult, em vez de usar defence_buff_mult.
constant-attack_buff_mult = Multiplica o dano causado, por bônus de ataque.
constant-defence_buff_mult = Multiplica o dano recebido, por bônus de defesa.
constant-attack_debuff_mult = Multiplica o dano causado, por redução de ataque.
constant-defence_debuff_mult = Multiplica o dano recebido, por redução de defesa.
constant-poison_per_point = PS que um boneco ativado perde por ponto de veneno.
constant-chain_length = Máximo de ativações de uma cadeia.
constant-max_rounds = Após tantas rodadas, vence a maior fração de PS.
constant-areas_pick_sides = Se um golpe nas casas vizinhas só prejudica inimigos e só ajuda aliados.
constant-ally_chance = Chance de o gerente virar um boneco para um aliado, podendo virá-lo para um inimigo.
constant-activation_ms = Quanto dura uma ativação.
afk-constant-max_ms = Quando este tempo acaba, vence a maior fração de PS. Cada selvagem a mais soma outro tanto.
hunt-constant-turn_ms = Quanto um turno soma ao relógio das recargas.
