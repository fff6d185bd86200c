basic-attack = Basic Attack
pvp-log-step =
    { $name } { $motive ->
        [chase] chases
        [approach] approaches
        [kite] backs away
        [flee] flees
        [skirmish] hits and runs
        [knockback] is pushed
       *[jockey] circles
    }{ $dash ->
        [true] , dashing
       *[false] { "" }
    } to { $tile }
pvp-log-hesitate = { $name } hesitates over { $attack }
pvp-log-dodge = { $name } uses { $attack }: Dodge!
pvp-log-block = { $name } uses { $attack }: Block!
gym-log-switch = { $name } is called back for { $next }
gym-log-refuse =
    { $reason ->
        [fainted] { $name } cannot come in: it has fainted
        [on_field] { $name } is on the field already
       *[too_soon] { $name } cannot come in: it is too soon to switch again
    }
hunt-log-turn = Turn { $turn }: { $line }
brawl-log-cast = { $name } uses { $attack } on { $target }
brawl-log-effect =
    { $target } { $effect ->
        [slow] is slowed for { $time }
        [root] is rooted for { $time }
        [stun] is stunned for { $time }
        [burn] burns for { $time }
       *[knockback] is knocked back
    }
brawl-log-burn = { $target } loses { $damage } to its burn, and has { $hp } HP
brawl-log-heal = { $name } heals { $healed } with { $attack } ({ $target } has { $hp } HP)
brawl-correction-1 = Slows and burns now keep their own times, and the strongest that is still running counts. A creature that cannot get to its target now attacks a foe in reach.
