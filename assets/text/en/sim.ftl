seconds = { $seconds } s
percent = { $percent }%
log-set = { $key } is set to { $value }
team-name = Team { $lead }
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
error-no-filled-figure = none of these rows has a value for { $figure }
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
warning-of-many = { $cause } ({ $count } of this kind)
warning-log-cut-short = the log holds only the first { $count } events, up to { $time }; the result is that of the whole fight
place-formula = character { $column }, "{ $rest }"
place-formula-end = at its end
error-formula-value = expected a number, a name or a bracket
error-formula-operator = expected one of + - * / ^
error-formula-unclosed = a bracket is not closed
error-formula-unopened = this bracket closes none
error-formula-comma = a decimal is written with a point, and a comma only parts the values of a function
error-formula-arguments =
    { $name } takes { $several ->
        [true] two values or more, as in { $name }(1, 2)
       *[false] one value, as in { $name }(2)
    }
error-formula-signature = { $name } is written as { $signature }
error-formula-chained = a comparison has two sides; join two with "and", as in 1 < a and a < 3
error-formula-too-long = it has { $length } characters, and the limit is { $limit }
error-formula-too-deep = character { $column }: brackets may be at most { $limit } deep
error-formula-no-number =
    { $formula } gives no finite number{ $count ->
        [0] { "" }
       *[other] { " " }when { $values }
    }
error-unknown-function = unknown function "{ $name }"
error-unknown-name = unknown name "{ $name }"
error-unknown-knob = unknown knob "{ $name }"
advice-formula-names = Its inputs are { $inputs }. For a constant of your own, set knob.{ $name } to a number.
error-no-knobs = these rules have no formulas, and so no knobs
error-too-many-knobs = there are too many knobs: the limit is { $limit }
error-knob-name = a knob's name starts with a letter, and has at most { $limit } letters, digits and _
error-knob-name-taken = { $name } has a meaning in formulas already, so the knob needs another name
warning-unused-knob = no formula uses the knob { $name }
advice-faults-of-rules = Only { $rules } reads these columns. Mend them, start their headings with # if they are notes, or choose "Leave out bad rows" in the Columns dialog to do without them.
    .command-line = Only { $rules } reads these columns. Mend them, start their headings with # if they are notes, or do without them by --skip-bad-rows or --rules pvp.
error-no-scenarios = this game has no scenarios. They are the rows of a table called scenarios, with the columns name, a and b.
error-unknown-scenario = unknown scenario "{ $name }"
scenario-column-name = What the scenario is called.
scenario-column-a = Side A, as a fighter string. Each @X,Y after a unit puts one on that tile.
scenario-column-b = Side B, as a fighter string. Each @X,Y after a unit puts one on that tile.
scenario-column-map = The map that it is played on. Left empty, it is the game's own.
