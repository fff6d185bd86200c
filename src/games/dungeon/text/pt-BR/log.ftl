dungeon-log-step = { $name } se aproxima
dungeon-log-miss = { $name } erra ({ $odds })
dungeon-log-hit = { $name } { $crit ->
        [true] acerta um crítico e causa
       *[false] causa
    } { $damage }, { $rolled } menos { $absorbed } de armadura ({ $odds }; { $foe } fica com { $hp } PS)
dungeon-log-odds = perícia { $attack } contra { $defence }: { $chance }
dungeon-correction-1 = A masmorra agora segue as regras do próprio jogo para mãos vazias, força, acertos críticos e rolagens de dano.
