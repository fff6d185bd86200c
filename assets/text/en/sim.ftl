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
error-no-plugin = this app has no ArenaPlugin
error-empty-team = a team needs at least one member
place-member = member { $number }
error-team-size =
    in { $rules } { $side ->
        [any] a side
       *[other] side { $side }
    } { $most ->
        [one] is one fighter
       *[other] has at most { $most } fighters
    }, and this is a team of { $members }
error-not-live = { $key } cannot change during a fight
error-input-order = inputs must be in order of time
error-constant-not-number = { $key } is not a number
error-constant-order = { $floor } ({ $low }) must not be above { $ceiling } ({ $high })
warning-log-cut-short = the log holds only the first { $count } events, up to { $time }; the result is that of the whole fight
