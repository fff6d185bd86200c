## Errors and warnings

lab-cancelled = cancelado
lab-over-limit = isto simularia { $duels } duelos ou mais, e o limite é { $limit }: peça menos
    .command-line = { lab-over-limit }, ou acrescente --no-limit
lab-too-many = { $count } participantes são demais para enfrentar todos contra todos: o máximo é { $most }
    .command-line = { lab-too-many }; veja --first e --only
lab-audit-sample = cada um dos { $count } participantes enfrenta só { $foes } dos outros, então podem faltar na lista confrontos que esgotam o tempo
lab-too-few = são necessários ao menos dois participantes diferentes
lab-no-base-stats = { $name } não tem atributos base nas regras { $rules }; uma busca de equilíbrio pode variar qualquer número dele
lab-no-peers = não há dois participantes com o mesmo valor em { $column }
lab-without-peers =
    { $count ->
        [1] 1 participante não tem nenhum igual em { $column }, e fica de fora
       *[other] { $count } participantes não têm nenhum igual em { $column }, e ficam de fora
    }
lab-advice-stage = para os estágios, a tabela precisa de uma coluna como stage, evolvesToId ou evoluiDe
lab-nobody-meets = ninguém aqui cumpre { $condition }
error-unknown-measure = medida desconhecida "{ $name }"
error-unknown-side = lado desconhecido "{ $name }"
error-unknown-entrant-or-class = nenhum participante ou classe aqui se chama "{ $name }"
lab-entrant-list = a lista de participantes
lab-list-faults = são { $count } problemas; a lista é de outro catálogo?
lab-no-cups = as regras { $rules } não têm copas; o GO as tem com --rules go
lab-not-in-cup = a copa { $cup } deixa de fora { $count } dos { $listed } listados
lab-listed-twice = { $fighter } aparece duas vezes na lista, e participa uma só
lab-side-key = uma chave como a.level precisa de dois lutadores; para o elenco, defina a constante, como em level=50
lab-idle-change = a mudança não afeta nenhuma constante e nenhum destes participantes
lab-idle-key = { $key } não afeta nenhum destes participantes
lab-after-change = depois da mudança
lab-few-shared-ids = os dois catálogos têm menos de dois ids ou nomes em comum
lab-bad-span = esperava CHAVE=DE..ATÉ, mas veio "{ $text }"
lab-key-twice = { $key } aparece duas vezes
lab-no-keys = não há chave para variar entre estes participantes
lab-too-many-keys = { $count } chaves são demais para a busca: o máximo é { $most }. Um patch muda todas as criaturas de uma vez
    .command-line = { $count } chaves são demais para a busca: o máximo é { $most }; reduza o elenco com --only, ou use `duelyard patch`
report-at-limit = { $value } (o fim da sua faixa)
report-unchecked = Este é o melhor até agora, na semente da própria busca. Não foi conferido em outra.
lab-factor-of-constant = { $key }: só um número do catálogo pode ser multiplicado, como em species.*.base_hp=x0.5..x2
lab-too-many-points = { $count } pares de valores são demais: o máximo é { $most }
lab-no-values = não há valores compatíveis entre si nestas faixas
lab-needs-range = { $key } é { $value }, o que não indica sua escala: dê um intervalo, como em { $key }=0..10
lab-advice-factor = Uma fórmula pode variar por um fator, como em { $key }=x0.5..x2.
lab-place-run = { $a } contra { $b }, semente { $seed }, luta { $run }
lab-place-values = com { $settings }
lab-refused-values = a busca deixou de lado valores que o jogo recusa, como { $settings }: { $error }
lab-aim-needs-target = falta o valor da meta, como em length=20000 ou timeouts=0.01
lab-aim-takes-no-target = { $aim } não aceita um valor: suas classes são equilibradas entre si
lab-aim-no-opponent = { $aim }: não há contra quem jogar
lab-aim-one-class = { $aim }: todos aqui são da mesma classe, { $class }
lab-export-name = o nome deve terminar em .json, .csv, .html, .png ou .svg
lab-plot-name = o nome de um gráfico deve terminar em .png ou .svg, ou em .html para uma página
page-made-by = Feito com o Duelyard { $version }{ $has_command ->
        [true] , por este comando:
       *[false] .
    }
page-plot = O resultado em gráfico. A tabela traz os números.
page-sorting = Clique em um título para ordenar por ele. Uma taxa é uma fração de 0 a 1, e ci95 é o seu intervalo de 95%.
page-cut = Para a página ficar pequena, a tabela deixa números de fora: traz as primeiras { $rows } de { $all_rows } linhas e as primeiras { $columns } de { $all_columns } colunas. O resultado em CSV traz tudo.

## What is measured. JSON and CSV name an aim with the English of these.

lab-against = { $a } contra { $b }
lab-against-the-rest = { $name } contra os demais
lab-everyone = Todos
lab-aim-length = duração média
lab-aim-timeouts = tempo esgotado
lab-score =
    { $score ->
        [rating] nota
       *[rate] taxa de vitórias
    }

## Plots

plot-score =
    { $score ->
        [rating] nota
       *[rate] taxa de vitórias, %
    }
plot-length = Duração, s
plot-fights = Lutas
plot-wins = { $name } vence
plot-draws = Empates
plot-before = { $aim }, antes
plot-after = depois
plot-odds = { $a } contra { $b }, { plot-score }: { $figure }
plot-matrix-key = A { lab-score } da linha contra a coluna: azul vence, claro é parelho, laranja perde
plot-rank = Média da { plot-score }
plot-classes = Contra os demais: { plot-score }
plot-counters = { $name }: { plot-score }
plot-change = Mudança na { lab-score }, em pontos
plot-balance = Antes e depois: { plot-score }
plot-audit = Tempo esgotado nos confrontos mais lentos, %
plot-patch = Depois do patch: { plot-score }
plot-was = { $name } (era { $before })
plot-stat-total = Total dos atributos base
plot-measures = Como as lutas correm, %
plot-thinned = Para o arquivo ficar pequeno, a imagem mostra só 1 em cada { $every } { $part ->
        [entrants] participantes, do mais forte ao mais fraco
        [rows] fileiras
        [lines] linhas
       *[panels] mapas de calor
    }. Um arquivo PNG traz tudo.

## Findings, for the terminal and the window

report-lengths =
    Duração média: { $before } antes, { $after } { $real ->
        [true] depois
       *[false] depois (ruído)
    }. Tempo esgotado: { $was } antes, { $is } depois.
report-real-change = A mudança é real e ajuda { $name }.
report-no-change = A mudança não faz diferença.
report-noisy-change = A diferença é ruído: estas lutas não a distinguem de zero.
report-movers =
    { $real ->
        [0] A diferença de todos os participantes é ruído
       *[other] { $real } de { $count } participantes ganham ou perdem de fato
    }, além do que a sorte daria entre tantos.
report-scores =
    { $score ->
        [rating] { $name } tem nota { $figure }
       *[rate] { $name } vence { $figure }
    }
report-range = { $low } a { $high }
report-noise = ruído
patch-bad-band = esperava MÍNIMO..MÁXIMO, com o menor primeiro, como em 45%..55%, mas veio "{ $text }"
patch-band-without-half = o ganho de um lado é a perda do outro, então a { lab-score } média de um elenco fica perto da metade: nem todos cabem nesta faixa
patch-not-a-species = { $fighter }: um patch muda espécies, então cada participante deve ser uma criatura só, com seus próprios atributos base, e nenhuma espécie pode entrar duas vezes
patch-verdict = { $inside } de { $count } estão entre { $low } e { $high }, e antes eram { $before }. { $changed } mudam, e a mudança média de um atributo é de { $mean }.
patch-checked = Conferido com { report-runs } por confronto na semente { $seed }, que a busca nunca viu. Foram { $duels } duelos ao todo.
patch-reason =
    { $reason ->
        [no_moves] não tem golpes, só o ataque básico
        [immunities] { $weak ->
            [true] imunidades: não consegue ferir { $count } dos seus oponentes
           *[false] imunidades: { $count } dos seus oponentes não conseguem feri-lo
        }
        [budget] precisa de uma mudança maior do que o limite permite
        [shape] não dá para mover mais pontos entre seus atributos, dentro do limite e do seu perfil
        [no_gain] a busca não achou outra mudança que o aproxime da faixa
       *[unsettled] está perto, mas pontos isolados ou a sorte o deixam de fora
    }
report-added = Novos no elenco
report-removed = Fora do elenco
report-untouched = Os confrontos que a mudança não afeta tiveram { report-runs }, então as taxas são menos precisas que suas diferenças.
report-damage-by-move = Dano por golpe
report-no-damage = nenhum
report-all-met = Todas as metas foram atingidas, com margem de { $points } pontos.
report-unchanged = sem mudança
report-never-picked = Golpes conhecidos e nunca escolhidos
report-harmless = Participantes que não ferem ninguém
report-length = Uma luta dura { $mean } em média, e { $timeouts } esgotam o tempo
played-under-rules = Regras: { $rules }.
played-under-tuning = Ajuste: { $file }.
played-under-to-tuning = Ajuste depois da mudança: { $file }.
played-under-date = Dados de { $date }.
played-under-cup = Copa: { $name }.
timeouts-of-one = O limite de tempo decide boa parte deste resultado: { $share } das lutas esgotam o tempo.
timeouts-of-many = O limite de tempo decide boa parte de { $decided } destes { $count } números. As lutas deles que esgotam o tempo: { $worst }{ $more ->
        [0] .
       *[other] , e mais { $more }.
    }
report-side-a = Os dois lados têm papéis diferentes, então cada número é o do participante no lado A.
heat-stands = Onde o lado { $side } fica
heat-falls = Onde o lado { $side } cai
heat-heading =
    { $a } contra { $b }, { $runs } lutas com a semente { $seed }. O lado A vence { $odds }.
    O lado A passa { $cornered_a } do tempo num canto, e o lado B { $cornered_b }.
    Em cada mapa abaixo, 9 marca o máximo.

## Measures. A game names its own in the same way.

measure-win_rate = Taxa de vitórias
measure-win_rate-help = A parcela de lutas vencidas. Um empate vale metade.
measure-rating = Nota
measure-damage = Dano causado
measure-damage-help = Quanto dano causa em uma luta.
measure-of-move = Dano de { $name }
measure-length = Duração
measure-length-help = Quanto uma luta dura, em média.
measure-timeouts = Tempo esgotado
measure-timeouts-help = A parcela de lutas que esgotam o tempo.
measure-close = Equilíbrio dos confrontos
measure-close-help = 100% se todo confronto é parelho, e 0% se todos têm vencedor certo.
measure-catch_ms = Tempo para alcançar
measure-catch_ms-help = Quando dois inimigos ficam lado a lado pela primeira vez, nas lutas em que isso acontece.
measure-adjacent_share = Tempo lado a lado
measure-adjacent_share-help = A parcela do tempo em que dois inimigos estão lado a lado.
measure-cornered_share = Tempo encurralado
measure-cornered_share-help = A parcela do tempo em uma casa com no máximo três vizinhas livres.
measure-out_of_reach_share = Tempo fora de alcance
measure-out_of_reach_share-help = A parcela do tempo em que todo inimigo está longe demais para seu melhor ataque.
measure-tiles_walked = Casas andadas
measure-tiles_walked-help = Quantas casas anda em uma luta.
measure-first_blow_rate = Primeiro golpe
measure-first_blow_rate-help = A parcela de lutas em que causa dano primeiro.
measure-hp_left_share = PS restantes
measure-hp_left_share-help = Sua parcela de PS ao fim de uma luta, vencida ou perdida.

## Patch notes, in Markdown

notes-title = Notas de atualização
notes-rules = Regras
notes-creatures = Criaturas
notes-others = Golpes e tipos
notes-scores =
    { $score ->
        [rating] Notas
       *[rate] Taxas de vitórias
    }
notes-columns = | Criatura | Antes | Depois | Mudança |
notes-new = nova
notes-gone = removida
notes-change =
    { $way ->
        [up] { $what } sobe de { $old } para { $new }
        [down] { $what } cai de { $old } para { $new }
       *[other] { $what } muda de { $old } para { $new }
    }
notes-side-key = Lado { $side }: { $what } agora é { $value }.
notes-learns = aprende { $moves }
notes-forgets = deixa de aprender { $moves }
notes-of-roster = Cada criatura contra as demais, em { $runs } lutas simuladas por confronto.
notes-of-pairing = Contra { $foe }, em { $runs } lutas simuladas.
notes-figure-base_hp = PS
notes-figure-base_atk = Ataque
notes-figure-base_def = Defesa
notes-figure-base_sp_atk = Ataque Especial
notes-figure-base_sp_def = Defesa Especial
notes-figure-base_speed = Velocidade
notes-figure-hp = PS
notes-figure-power = poder
notes-figure-cooldown_ms = recarga em ms
notes-figure-learn_level = nível de aprendizado
notes-figure-types = tipos
notes-figure-type = tipo
notes-figure-category = categoria

## A test file

test-not-toml = isto não é TOML: { $cause }
test-expects-nothing = não tem nenhum [[expect]], então não há o que testar
test-former-name = não tem version = { $version }, então chama de { $named } o que agora é { $rules }, e é testado assim. Para as regras mais novas, ponha essa linha no topo
test-expect-is-a-list = escreva cada regra sob uma linha própria com [[expect]]
test-no-bounds = falta uma medida com seus limites, como em win_rate = [0.4, 0.6]
test-not-bounds = esperava uma medida com seus dois limites, como em win_rate = [0.4, 0.6], ou uma destas chaves: { $keys }
test-bounds-order = o limite menor vem primeiro
test-two-fighters = esperava dois lutadores, como em ["machamp", "snorlax"]
test-one-subject = uma regra trata de uma só coisa: uma luta, duas classes, cada um de uma classe, ou um grupo
test-not-one-value = esperava um texto ou um número
test-always-half = a taxa de vitórias de um elenco inteiro é sempre a metade; diga de quem ela é, com fight, each ou group
test-verdict =
    { $holds ->
        [true] vale
       *[false] QUEBRADA
    }{ $settled ->
        [true] { "" }
       *[false] , mas perto demais para ter certeza
    }
test-outside = { $name }: { $count } estão fora dos limites: { $names }
test-summary =
    { $broken ->
        [0] Todas as regras valem: { $count } de { $count }
       *[other] Regras quebradas: { $broken } de { $count }
    }
