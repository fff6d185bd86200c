dungeon-log-step = { $name } se aproxima
dungeon-log-miss = { $name } erra ({ $odds })
dungeon-log-hit = { $name } causa { $damage }, { $rolled } menos { $absorbed } de armadura ({ $odds }; { $foe } fica com { $hp } PS)
dungeon-log-odds = perícia { $attack } contra { $defence }: { $chance }
