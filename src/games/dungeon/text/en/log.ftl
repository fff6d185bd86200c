dungeon-log-step = { $name } steps closer
dungeon-log-miss = { $name } misses ({ $odds })
dungeon-log-hit = { $name } { $crit ->
        [true] lands a critical hit
       *[false] hits
    } for { $damage }, { $rolled } less { $absorbed } armour ({ $odds }; { $foe } has { $hp } HP)
dungeon-log-odds = skill { $attack } against { $defence }: { $chance }
dungeon-correction-1 = The dungeon now has the game's own rules for empty hands, strength, critical hits and damage rolls.
