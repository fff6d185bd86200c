go-log-enter =
    { $name } entra com PC { $cp }, PS { $hp }, energia { $energy }, escudos { $shields }: { $moves }{ $search ->
        [agrees] { " " }(a busca concorda com a escolha automática)
        [differs] { " " }(por busca; a escolha automática é { $automatic })
       *[none] { "" }
    }
go-log-shield = { $name } usa um escudo e fica com { $left }
go-log-stages = { $name } fica com Atq { $atk }, Def { $def }
go-log-same-turn =
    Dois carregados no mesmo turno: em uma batalha real { $decides ->
        [true] qualquer um venceria
       *[false] o do perdedor poderia não sair
    }
go-log-hit =
    { $name } acerta { $attack } e causa { $damage }{ $reason ->
        [knockout] , para nocautear
        [bait] , para tirar um escudo
        [last_chance] , antes de desmaiar
        [search] , como a busca indicou
       *[main] { "" }
    } ({ $foe } fica com { $hp } PS; energia { $energy })
go-warning-cp = { $name } tem PC { $cp }, acima do cp_cap da liga, de { $cap }
go-warning-hp = { $name } tem no máximo { $hp } PS, e começa com isso
go-warning-energy = { $name } guarda no máximo { $energy } de energia, e começa com isso
