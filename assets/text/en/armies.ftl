
## Equal spend

usage-spend = expected a cost above 0, as in 2000
spend-no-armies = the { $rules } rules have no armies to buy; custom and brawl have
spend-no-cost = { $name } has no cost, so no spend can buy it
spend-no-costs = fewer than two of these units have a cost; give the table a column called cost
spend-too-large = a spend of { $spend } buys more of { $name } than the { $most } that a side can hold; the largest that works is { $largest }
    .command-line = { spend-too-large }. See --spend, --solo and --only
spend-too-small = a spend of { $spend } does not buy one { $name }; the least that works is { $least }
    .command-line = { spend-too-small }. See --spend, --solo and --only
spend-not-solo = this goes by what units cost, so it cannot be played one against one
played-under-spend = Each side spends { $spend }.{ $count ->
        [0] { "" }
        [1] { " " }{ $names } has no cost, and is left out.
       *[other] { " " }These have no cost, and are left out: { $names }.
    }
played-under-solo =
    { $count ->
        [1] One against one, and not at equal spend, since { $names } has no cost.
       *[other] One against one, and not at equal spend, since these have no cost: { $names }.
    }
