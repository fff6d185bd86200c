
## Gasto igual

usage-spend = esperava um custo acima de 0, como 2000
spend-no-armies = as regras { $rules } não têm exércitos para comprar; custom e brawl têm
spend-no-cost = { $name } não tem custo, então nenhum gasto o compra
spend-no-costs = menos de duas destas unidades têm custo; dê à tabela uma coluna chamada cost
spend-too-large = um gasto de { $spend } compra mais de { $name } do que os { $most } que cabem em um lado; o maior que funciona é { $largest }
    .command-line = { spend-too-large }. Veja --spend, --solo e --only
spend-too-small = um gasto de { $spend } não compra nem um { $name }; o menor que funciona é { $least }
    .command-line = { spend-too-small }. Veja --spend, --solo e --only
spend-not-solo = isto depende do custo das unidades, então não pode ser jogado um contra um
played-under-spend = Cada lado gasta { $spend }.{ $count ->
        [0] { "" }
        [1] { " " }{ $names } não tem custo, e fica de fora.
       *[other] { " " }Estas não têm custo, e ficam de fora: { $names }.
    }
played-under-solo =
    { $count ->
        [1] Um contra um, e não com gasto igual, porque { $names } não tem custo.
       *[other] Um contra um, e não com gasto igual, porque estas não têm custo: { $names }.
    }

## Medidas

measure-margin = Margem
measure-margin-help = Sua parcela de PS no fim, menos a do adversário: de −1, numa derrota esmagadora, a 1, numa vitória esmagadora.
measure-trade = Troca
measure-trade-help = O custo que destruiu, menos o custo que perdeu. Uma unidade conta pela parcela de PS que perdeu.
measure-survivors = Sobreviventes
measure-survivors-help = Quantas de suas unidades estão de pé no fim.
measure-hits_to_kill = Golpes para matar
measure-hits_to_kill-help = Quantos golpes um adversário levou, entre os que caem.
measure-hits_needed = Golpes necessários
measure-hits_needed-help = Quantos golpes um adversário levou para cair ou, se ainda está de pé, levaria no ritmo até ali.
measure-time_to_kill = Tempo para matar
measure-time_to_kill-help = O tempo do primeiro ao último golpe em um adversário, entre os que caem.
measure-overkill_share = Dano em excesso
measure-overkill_share-help = A parcela de seu dano que passa dos últimos PS de um adversário.
measure-idle_share = Tempo ocioso
measure-idle_share-help = A parcela do tempo com um ataque pronto e ninguém ao alcance.
measure-healing = Cura
measure-healing-help = Quantos PS suas curas devolvem em uma luta.
measure-of-status = Tempo com { $name }
report-damage-by-unit = Dano por unidade
report-uptime = Tempo com um estado
error-unknown-unit = unidade desconhecida "{ $name }"
error-unknown-status = estado desconhecido "{ $name }"
report-measure-table = { $measure }, de cada linha contra cada coluna.{ $is_projected ->
        [true] { " " }Um ~ marca um adversário que nunca caiu: levaria esse tanto no ritmo até ali.
       *[false] { "" }
    }
report-duels = { $duels } lutas, semente { $seed }.
plot-measure-table = { $measure }, da linha contra a coluna: azul é alto

## Preços

price-no-even-match = não há duas destas unidades que se equilibrem em número algum, então não há como lhes dar preço
price-unfair =
    { $is_cheap ->
        [true] { $name } é a mais barata para o que vale: custa { $cost }, e vale { $fair }.
       *[false] { $name } é a mais cara para o que vale: custa { $cost }, e vale { $fair }.
    }
price-all-fair = Nenhum custo está claramente a mais de { $share }% do custo justo.
price-method = Os preços explicam { $explained } das diferenças entre os pares, e as vantagens diretas, o resto. { $finished ->
        [true] Foram { $fights } lutas na semente { $seed }.
       *[false] Esta é a estimativa até agora, após { $fights } lutas na semente { $seed }.
    }
price-counters = Vantagens diretas, cada uma com o fator pelo qual supera os custos justos
price-in-mix = pelo que soma a um exército misto
price-none = sem equilíbrio
price-any-numbers = em qualquer número
plot-cost = Custo
plot-fair-cost = Custo justo. Uma seta aponta para a unidade vencida
patch-not-a-row = { $fighter } é uma equipe ou tem chaves, então não tem uma linha própria para mudar

## O melhor exército

army-not-a-unit = { $fighter } é uma equipe, e um exército é comprado de unidades avulsas
army-buys-nothing = um gasto de { $spend } não compra nenhuma destas unidades
army-advice-spend = Diga quanto a resposta pode custar, com um gasto.
    .command-line = Diga quanto a resposta pode custar, com --spend.
army-best-reply =
    { $wins ->
        [true] O melhor exército contra { $foe }, por { $spend }, é { $army }. Ele vence { $rate }.
       *[false] Não se achou exército que vença { $foe } por { $spend }. O melhor é { $army }, que vence { $rate }.
    }
army-checked = Cada taxa de vitória vem da semente { $seed }, que a busca nunca viu. Foram { $fights } lutas ao todo.
army-mix = Bons jogadores gastam mais em { $most }. { $count ->
        [0] Toda unidade é comprada.
       *[other] Ninguém compra { $names }.
    }
army-mix-armies = Exércitos na mistura
army-mix-reply = A melhor resposta achada é { $army }, que vence { $rate } ({ $interval }) contra a mistura.{ $is_rough ->
        [true] { " " }A busca acabou antes de esgotar as boas respostas, então a mistura provavelmente pode ser vencida, e suas parcelas são aproximadas.
       *[false] { "" }
    }
plot-replies = Taxa de vitória contra { $foe }, %
plot-mix = O que bons jogadores montam, e com que frequência
plot-all-spent = Todo o gasto

## Valor

worth-label =
    { $kind ->
        [stat] 10% a mais de { $name } em { $unit }
        [item] { $name } em { $unit }
       *[ability] { $name } de { $unit }
    }
worth-place =
    { $kind ->
        [stat] com 10% a mais de { $name } em { $unit }
        [item] com o item { $name } em { $unit }
       *[ability] com { $name } tirada de { $unit }
    }
worth-verdict = { $finished ->
        [true] { "" }
       *[false] Até agora, com { $count } de { $all } testados.{ " " }
    }O que mais rende é { $what }, que soma { $margin } à margem.{ $idle ->
        [0] { "" }
       *[other] { " " }{ $idle } de { $count } não fazem diferença que estas rodadas possam notar.
    }
worth-nothing = Nenhuma das { $count } coisas testadas traz um ganho que estas rodadas possam notar.
worth-method = Cada valor é com a coisa, menos sem ela: uma habilidade como está, um item somado de graça, ou um atributo 10% maior.{ $has_costs ->
        [true] { " " }A mudança no custo justo de um item é seu preço justo naquela unidade.
       *[false] { "" }
    }
plot-worth = Margem com a coisa, menos margem sem ela

## Buscas

spend-moves = estes valores são para um gasto de { $old }. Com os novos custos o gasto usual é { $new }, e nele podem ser outros
    .command-line = { spend-moves }; use --spend { $old } para mantê-lo
sweep-count =
    { $is_least ->
        [true] Mesmo { $count } no lado { $side } vencem metade das lutas ou mais contra { $foe }.
       *[false] São precisos { $count } no lado { $side } para vencer metade das lutas contra { $foe }{ $is_sure ->
            [true] .
           *[false] { " " }(intervalo de 95%: { $low } a { $high }).
        }
    }
sweep-count-none = Nem { $count } no lado { $side } vencem metade das lutas contra { $foe }.
sweep-count-scaled = { $foe }, o único lado ajustado para custar { $spend }
balance-jump = O valor salta por cima do alvo: é { $figure } com { $key } em { $value }, e { $other } em { $next }.
balance-rules-verdict =
    { $met ->
        [true] Todas as regras valem.
       *[false] Não se acharam valores com que todas as regras valham. Estes chegam mais perto.
    }
balance-key-of-tests = { $file } define { $key } por conta própria, e desfaria qualquer mudança nele
test-two-parties = esperava duas classes ou unidades, como ["cavalry", "archer"]
test-between-same = os dois nomeiam os mesmos participantes, então a vitória de um é a derrota do outro
patch-no-total = um ajuste de custos ou de colunas nomeadas não mantém total algum
    .command-line = --keep-total é para atributos base, e não para um ajuste de custos ou das colunas que --vary nomeia
patch-cost-solo = um custo não muda nada numa luta de um contra um; jogue com gasto igual, ou nomeie outras colunas para mudar
    .command-line = um custo não muda nada numa luta de um contra um; dê um --spend, ou nomeie outras colunas com --vary, como --vary hp
report-outliers-by-cost = As taxas médias de vitória de { $count } unidades, contra o que seus custos preveem. O excedente é em pontos.

## Na janela

tab-prices = Preços
tab-army = Exército
tab-worth = Valor
spend-label = Cada lado gasta
spend-as-written = como está
spend-solo = Um contra um
spend-help = Cada lado é ajustado a este custo, com suas contagens como proporções. Se vazio, um elenco gasta dez da sua unidade mais cara, ou no máximo 64 da mais barata, e dois lados lutam como estão.
matrix-measure = Mostrar
prices-help = Descobre quanto cada unidade deveria custar, pelo número dela que equilibra cada outra.
prices-dot = { $name } custa { $cost }, e vale { $fair } ({ $interval }). Clique para assistir com gasto igual.
prices-arrow = { $name } vence { $foe }: { $by }. Clique para assistir com gasto igual.
column-fair-cost = Custo justo
column-interval = Intervalo de 95%
column-change = Mudança
column-counter = Vantagem
column-beats = Vence
column-by = Por
column-army = Exército
column-share = Parcela do gasto
column-win-points = Vitórias, pontos
army-scope-mix = O que bons jogadores montam
army-scope-against = O melhor contra { $foe }
army-kinds = Máximo de tipos por exército
army-mix-help = Rodar procura a mistura de exércitos que nenhum outro vence. Isso mostra quais unidades são compradas, e quais ninguém compra. Pode levar minutos, e mostra o melhor até agora.
army-against-help = Rodar procura os melhores exércitos contra o lado B da arena, pelo mesmo custo ou pelo gasto acima.
army-mix-click = Clique em um exército para vê-lo contra essa resposta.
army-unbought = ninguém compra
worth-help = Rodar joga os mesmos dados com e sem cada habilidade, item e atributo: do lado A, ou de cada unidade do elenco.
worth-search = Achar unidade ou nome
balance-tests = Fazer meus testes passarem
balance-tests-help = Toma como metas as regras do arquivo de testes aberto. Uma regra não custa nada dentro de seus limites.
balance-tests-none = Antes, abra um arquivo de testes na aba Testes.
patch-vary = Colunas
patch-vary-help = As colunas de cada unidade a mudar, separadas por vírgulas, como hp, attack.
patch-columns-help = A busca procura as menores mudanças nestas colunas que levem toda unidade a esta faixa.
