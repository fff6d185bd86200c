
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
