rules-custom = Your own game, as tables
custom-source-embedded = Built-in: the sample strategy game
group-opening = The opening
rounding-none = None
rounding-nearest = Nearest
rounding-down = Down
rounding-up = Up
field-items = Items
field-items-help = The names of its items, joined by /.
input-amount = The amount that the ability's row gives.
custom-formula-names = It can also read the dealer's stats, such as hp, the target's, such as target.hp, and kind.NAME.

## The card and the arena

custom-shield = +{ $shield } shield
custom-winding-up = winding up
custom-trigger-start = at the start
custom-trigger-every = whenever it can
custom-trigger-hit = on a hit
custom-trigger-hurt = when hurt
custom-trigger-kill = on a kill
custom-trigger-death = on its death
custom-stats-help = Its stats as they are now. In brackets is what its items and statuses have changed.
custom-float-lost = Lost
custom-overlay-key = Each arrow points at a unit's target. Click a unit to see its ranges.

## Why a line of the log is as it is

custom-why-effect = The chart gives { $kind } { $effect } against this target.
custom-why-plain = The row's amount is a plain number.
custom-why-cast = It winds up for { $windup }, and recovers for { $recovery }.
custom-why-amount = The status is applied with an amount of { $amount }.
custom-why-lost = A status blocked the cast, or its target fell before it left. Its cost and cooldown are spent.
