custom-log-enter = { $unit } começa em { $tile }
custom-log-step =
    { $motive ->
        [kite] { $unit } recua para { $tile }
       *[approach] { $unit } anda para { $tile }
    }
custom-log-cast =
    { $is_own ->
        [true] { $unit } começa { $ability }
       *[false] { $unit } começa { $ability } em { $target }
    }
custom-log-lost = { $unit } perde { $ability }
custom-log-shot = { $ability } de { $unit } voa até { $target } por { $time }
custom-log-area = { $ability } de { $unit } cobre uma área em { $tile }
custom-log-hit =
    { $is_shielded ->
        [true] { $ability } de { $unit } causa { $damage } a { $target }, { $shield } no escudo (restam { $hp } HP)
       *[false] { $ability } de { $unit } causa { $damage } a { $target } (restam { $hp } HP)
    }
custom-log-harmless = { $ability } de { $unit } não causa dano a { $target }
custom-log-heal = { $ability } de { $unit } cura { $healed } de { $target } ({ $hp } HP)
custom-log-gain =
    { $is_drain ->
        [true] { $ability } de { $unit } drena { $amount } de { $pool } de { $target } (restam { $left })
       *[false] { $ability } de { $unit } dá { $amount } de { $pool } a { $target } (agora { $left })
    }
custom-log-apply =
    { $is_timed ->
        [true] { $ability } de { $unit } aplica { $status } em { $target } por { $time }
       *[false] { $ability } de { $unit } aplica { $status } em { $target }
    }
custom-log-remove = { $ability } de { $unit } remove { $status } de { $target }
custom-log-expire = { $status } de { $unit } acaba
custom-log-push = { $ability } de { $unit } move { $target } para { $tile }
custom-log-leap = { $unit } salta para { $tile } com { $ability }
custom-log-summon = { $ability } de { $unit } invoca { $target }
custom-log-faint = { $unit } cai
custom-log-vanish = { $unit } desaparece
custom-log-end = O lado { $side } termina com { $standing } de { $count } em pé
