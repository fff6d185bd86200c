error-also = { $first }. Also { $next }
error-and-more = { $errors }. And more
seconds = { $seconds } s
percent = { $percent }%
log-set = { $key } is set to { $value }
log-faint = { $name } faints
log-hit =
    { $name } hits with { $attack } for { $damage }{ $crit ->
        [true] , critical
       *[false] { "" }
    }{ $effect ->
        [super] , super effective
        [resisted] , resisted
       *[plain] { "" }
    } ({ $foe } has { $hp } HP)
log-immune = { $name } uses { $attack }, but { $foe } is immune
log-fall = { $name } falls

error-no-numeric-key = a fighter has no numeric key "{ $key }"
log-enter = { $name } comes in with { $hp } HP
