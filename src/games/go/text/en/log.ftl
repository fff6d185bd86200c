go-log-enter =
    { $name } enters with CP { $cp }, HP { $hp }, energy { $energy }, shields { $shields }: { $moves }{ $search ->
        [agrees] { " " }(the search agrees with the automatic choice)
        [differs] { " " }(searched; the automatic choice is { $automatic })
       *[none] { "" }
    }
go-log-shield = { $name } shields, and has { $left } left
go-log-stages = { $name } is at Atk { $atk }, Def { $def }
go-log-same-turn =
    Two charged moves in one turn: in a real battle { $decides ->
        [true] either could win
       *[false] the loser's might not land
    }
go-log-hit =
    { $name } hits with { $attack } for { $damage }{ $reason ->
        [knockout] , to knock out
        [bait] , to draw a shield
        [last_chance] , before it faints
        [search] , as the search found
       *[main] { "" }
    } ({ $foe } has { $hp } HP; energy { $energy })
go-warning-cp = { $name } has CP { $cp }, above the league's cp_cap of { $cap }
go-warning-hp = { $name } has at most { $hp } HP, and starts with that
go-warning-energy = { $name } holds at most { $energy } energy, and starts with that
