custom-log-enter = { $unit } starts on { $tile }
custom-log-step =
    { $motive ->
        [kite] { $unit } backs away to { $tile }
       *[approach] { $unit } steps to { $tile }
    }
custom-log-cast =
    { $is_own ->
        [true] { $unit } begins { $ability }
       *[false] { $unit } begins { $ability } at { $target }
    }
custom-log-lost = { $unit } loses its { $ability }
custom-log-shot = { $unit }'s { $ability } flies at { $target } for { $time }
custom-log-area = { $unit }'s { $ability } covers an area at { $tile }
custom-log-hit =
    { $is_shielded ->
        [true] { $unit }'s { $ability } deals { $damage } to { $target }, { $shield } of it to the shield ({ $hp } HP left)
       *[false] { $unit }'s { $ability } deals { $damage } to { $target } ({ $hp } HP left)
    }
custom-log-harmless = { $unit }'s { $ability } does no damage to { $target }
custom-log-heal = { $unit }'s { $ability } heals { $target } by { $healed } ({ $hp } HP)
custom-log-gain =
    { $is_drain ->
        [true] { $unit }'s { $ability } drains { $amount } { $pool } from { $target } ({ $left } left)
       *[false] { $unit }'s { $ability } gives { $target } { $amount } { $pool } (now { $left })
    }
custom-log-apply =
    { $is_timed ->
        [true] { $unit }'s { $ability } gives { $target } { $status } for { $time }
       *[false] { $unit }'s { $ability } gives { $target } { $status }
    }
custom-log-remove = { $unit }'s { $ability } removes { $status } from { $target }
custom-log-expire = { $unit }'s { $status } runs out
custom-log-push = { $unit }'s { $ability } moves { $target } to { $tile }
custom-log-leap = { $unit } leaps to { $tile } with { $ability }
custom-log-summon = { $unit }'s { $ability } summons { $target }
custom-log-faint = { $unit } falls
custom-log-vanish = { $unit } vanishes
custom-log-end = Side { $side } ends with { $standing } of { $count } standing
