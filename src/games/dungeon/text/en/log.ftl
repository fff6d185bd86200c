dungeon-log-step = { $name } steps closer
dungeon-log-miss = { $name } misses ({ $odds })
dungeon-log-hit = { $name } hits for { $damage }, { $rolled } less { $absorbed } armour ({ $odds }; { $foe } has { $hp } HP)
dungeon-log-odds = skill { $attack } against { $defence }: { $chance }
