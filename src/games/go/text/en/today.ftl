### GO as it is played today.

## The log

today-log-switch = { $name } leaves the field for { $next }
today-log-no-shield = { $name } keeps its shield
today-log-form =
    { $form ->
        [hangry] { $name } is Hangry now
       *[busted] { $name } loses its disguise
    }
today-log-line = { $name } finds a line that rates { $rating }, where the rules rate { $by_rules }
today-departure =
    Turn { $turn }: { $call ->
        [hold] hold, and use the fast move
        [shield] shield
        [no_shield] do not shield
       *[throw] throw { $attack }
    }
today-warning-form = { $name } fights in this form throughout, as the rules leave its change of form out
today-warning-return = { $name } cannot have { $attack } within this cp_cap, as purifying raises it to level 25
today-warning-cup-level = the cup { $cup } stops at level { $level }; set level_cap to that
today-card-recommended = Recommended: { $moves }
today-card-not-eligible = This league's ranking leaves it out.
