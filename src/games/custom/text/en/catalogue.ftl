error-unknown-unit = unknown unit "{ $name }"
error-unknown-ability = unknown ability "{ $name }"
error-unknown-status = unknown status "{ $name }"
error-unknown-item = unknown item "{ $name }"
error-unknown-pool = unknown pool "{ $name }"
error-unknown-tag = unknown tag "{ $name }"
error-unknown-kind-of-damage = unknown kind of damage "{ $name }"
custom-advice-pools = A column max_{ $name } in units makes { $name } a pool.
custom-error-ambiguous-comma = "{ $text }" could be { $as_decimals } or { $as_values }; part a function's values with semicolons
custom-error-sign-in-name = a name cannot have "{ $sign }", which parts the names in a list
custom-error-ignored = it would be ignored where "{ $column }" is { $value }; leave it empty
custom-error-no-hp = it is { $hp }, and must be above 0
custom-error-circle = these stats are worked out from each other, in a circle: { $path }
custom-error-needs-a-fight = it is worked out once, before the fight, so it cannot roll or count units
custom-error-moves-from-itself = a { $action } goes by where the user and another unit stand, so it cannot be to self
custom-error-area-without-size = { $word } needs a size in tiles, as in "{ $word } 3"
custom-error-rows-disagree = it is { $value } here and { $earlier } in an earlier row, but an ability has only one
custom-error-ranges = { $least } is above the range, { $most }, so nobody would ever be in range
custom-error-free-cast = a cast needs a cooldown above 0, or a cost
custom-error-cost = "{ $text }" is not an amount and a pool, such as "100 mana"
custom-error-item-lasts = an item lasts for the whole fight; leave it empty, or make this a status
custom-error-name-misplaced = { $name } means nothing here: { $group ->
        [stat] a stat is worked out before the fight, from the level, knobs, tags and other stats
        [dealt] dealt and kind are for hit and hurt, and dealt also for an ability's later rows
        [n] n is for a row's amount, chance and lasts
        [amount] amount and stacks are for a status and its abilities
        [effect] effect is for damage_formula
       *[target] a status's cells are worked out on its bearer, with no target
    }
custom-error-not-a-stat = the column { $name } is no stat, because of this cell:
custom-error-listed-twice = { $name } is listed twice
custom-error-changes-pool = a status cannot change what a pool holds; change max_{ $pool } or { $pool }_regen, or give it with a gain
custom-error-cannot-change = a status cannot change this column; let its formula in units read has.STATUS, or a stat that the status changes
custom-error-too-many-stats = a game may have at most { $limit } stats
custom-error-reserved-column = the column "{ $name }" holds numbers, but formulas mean something else by that name; rename it
custom-error-regen-without-pool = the column "{ $name }" would do nothing, as { $pool } is no pool; add a column max_{ $pool }
custom-error-rule-twice = an earlier row sets { $key } too
custom-error-not-of-a-status = { $ability } reads { $name }, which only the abilities of a status or an item have
custom-error-never-in-a-status = { $ability } is on { $on }, so it would never act here; a status has triggered abilities, and only an item has one on start
custom-error-knob-is-a-stat = the knob { $name } has a name that formulas already use for a stat or a value of the fight
custom-error-knob-in-use = the knob { $name } cannot be removed, as a table reads it
custom-error-no-such-row = the ability has no row { $row }; it has { $count }
custom-error-too-many-kinds = one fight may have at most { $limit } kinds of unit, where a summon counts once for each level in the armies
custom-error-too-many-blocks = the statuses of one fight may block at most { $limit } tags
custom-error-too-many-effects = the tick at { $time } has over { $limit } effects, the last from { $ability }; do abilities set each other off without end?
custom-error-too-many-summons = by { $time } the fight has had over { $limit } summons
custom-error-stat-overflow = at { $time }, the statuses of { $unit } make its { $stat } too large to be a number
custom-place-moment = at { $time }, for { $unit }{ $has_target ->
        [true] {" "}against { $target }
       *[false] {""}
    }
custom-warning-no-such-tag = a formula asks about the tag { $tag }, which no unit has
custom-warning-no-such-kind = a formula asks about damage of the kind { $kind }, which no ability deals
oddity-unread_stats = Stats that nothing reads
