basic-attack = Ataque Básico
pvp-log-step =
    { $name } { $motive ->
        [chase] persegue
        [approach] se aproxima
        [kite] recua
        [flee] foge
        [skirmish] bate e corre
        [knockback] recua com o empurrão
       *[jockey] circula
    }{ $dash ->
        [true] , em disparada,
       *[false] { "" }
    } até { $tile }
pvp-log-hesitate = { $name } hesita em usar { $attack }
pvp-log-dodge = { $name } usa { $attack }: Esquiva!
pvp-log-block = { $name } usa { $attack }: Bloqueio!
gym-log-switch = { $name } sai para a entrada de { $next }
gym-log-refuse =
    { $reason ->
        [fainted] { $name } não pode entrar: desmaiou
        [on_field] { $name } já está em campo
       *[too_soon] { $name } não pode entrar: é cedo para outra troca
    }
hunt-log-turn = Turno { $turn }: { $line }
brawl-log-cast = { $name } usa { $attack } em { $target }
brawl-log-effect =
    { $target } { $effect ->
        [slow] sofre lentidão por { $time }
        [root] fica sem andar por { $time }
        [stun] sofre atordoamento por { $time }
        [burn] queima por { $time }
       *[knockback] leva um empurrão
    }
brawl-log-burn = { $target } perde { $damage } com a queimadura, e fica com { $hp } PS
brawl-log-heal = { $name } cura { $healed } com { $attack } ({ $target } fica com { $hp } PS)
brawl-correction-1 = Lentidões e queimaduras agora têm cada uma o seu tempo, e vale a mais forte que ainda dura. Uma criatura que não consegue chegar ao seu alvo agora ataca um adversário ao alcance.
