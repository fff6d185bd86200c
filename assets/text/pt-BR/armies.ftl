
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
