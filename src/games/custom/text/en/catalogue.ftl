error-unknown-ability = unknown ability "{ $name }"
error-unknown-item = unknown item "{ $name }"
error-unknown-pool = unknown pool "{ $name }"
error-unknown-tag = unknown tag "{ $name }"
error-unknown-kind-of-damage = unknown kind of damage "{ $name }"
custom-advice-pools = A column max_{ $name } in units makes { $name } a pool.
custom-error-ambiguous-comma = "{ $text }" could be { $as_decimals } or { $as_values }; part a function's values with semicolons
custom-error-number-in-brackets = ({ $number }) could be { $number }, or -{ $number } as accountants write it; write one of those
custom-error-sign-in-name = a name cannot have "{ $sign }", which parts the names in a list
custom-error-ignored = it would be ignored where "{ $column }" is { $value }; leave it empty
custom-error-no-hp = it is { $hp }, and must be above 0
custom-error-circle = these stats are worked out from each other, in a circle: { $path }
custom-error-needs-a-fight = it is worked out once, before the fight, so it cannot roll or count units
custom-error-moves-from-itself = a { $action } goes by where the user and another unit stand, so it cannot be to self
custom-error-area-without-size = { $word } needs a size in tiles, as in "{ $word } 3"
custom-error-rows-disagree = it is { $value } here and { $earlier } in an earlier row, but an ability has only one
custom-error-names-alike = { $value } and the earlier { $earlier } differ only in signs or accents, which names ignore; spell them alike, or rename one
custom-error-chart-turned = { $kind } is a kind of damage, but stands among the defenders; put the kinds down the side and the tags across the top, or write defender in the corner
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
custom-error-regen-without-pool = the column "{ $name }" would do nothing, as { $pool } is none of the pools { $pools }; a column max_{ $pool } would make it one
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
oddity-unread_knobs = Knobs that nothing reads
custom-warning-chance = a chance of { $chance } is certain, as 1 is; for a percentage, write { $chance }%
custom-warning-map-not-named = the table map is not played on until rules has a row with the key map and the value map
sample-strategy = Start from a strategy game
sample-help-strategy = Armies with costs, armour classes, siege and counters, in tables that you can make your own.
sample-autobattler = Start from an auto-battler
sample-help-autobattler = Heroes with mana, items and synergies, in tables that you can make your own.

custom-help-with-default = { $help } If empty: { $default }.
custom-column-units-name = The unit's name.
custom-column-units-hp = Its hit points. It falls at 0.
custom-column-units-speed = How many tiles it walks in a second. At 0 it stands.
custom-column-units-cost = What it costs. The lab reads this, and a fight does not.
custom-column-units-others = Any other column of numbers or formulas is a stat, which formulas read by its name. max_mana makes mana a pool, and mana_regen refills it. A column of words is a class.
custom-column-units-abilities = Its abilities, joined by /. The first that can be cast is cast.
custom-column-units-tags = Its tags, joined by /, for the types table and for formulas such as target.is.cavalry.
custom-column-units-items = The items that it carries, joined by /.
custom-column-units-target = Whom it attacks: one of the choices, or a formula whose highest value wins.
custom-column-units-kite = While it has nothing to cast, it backs away from a foe that is nearer than this.
custom-column-units-level = Its level, which the formulas of its stats may read.
custom-column-units-hp_regen = The hit points that it gains in a second.
custom-column-units-shield = The shield that it starts with. Damage takes this before hit points.
custom-column-units-look = How it is drawn. If empty, its tags and its range decide.
custom-column-units-sprite = A PNG to draw in place of its look, as a path from these tables.
custom-column-abilities-name = One row is one effect. Rows with the same name are one ability, and act in their order.
custom-column-abilities-on = When it acts: as the unit's choice (cast), in its first tick (start), whenever it can (every), or when its cast damages a foe (hit), a foe's cast damages it (hurt), it kills, or it dies.
custom-column-abilities-at = Whom it is aimed at. An ally may be the user itself. On hit, hurt, kill and death, the target is the other unit of the event.
custom-column-abilities-target = Chooses among those in range, as target does in units. If empty, it is the unit's target, or the ally with the least share of HP.
custom-column-abilities-if = It acts only while this formula is not 0, as in target.hp_share < 50%.
custom-column-abilities-range = How many tiles a cast reaches. A cast also needs sight.
custom-column-abilities-min_range = A cast cannot begin at a target that is nearer than this.
custom-column-abilities-cooldown = Seconds from the start of one use to the next. A cast needs one above 0, or a cost.
custom-column-abilities-first = The second at which it is first ready.
custom-column-abilities-cost = An amount and a pool, such as 100 mana. It is paid at the start.
custom-column-abilities-windup = Seconds before a cast leaves, in which the unit does nothing else.
custom-column-abilities-recovery = Seconds after a cast leaves, in which the unit does nothing else.
custom-column-abilities-projectile = How many tiles a cast flies in a second. At 0 it lands at once.
custom-column-abilities-aim = Whether a projectile follows its target (unit), or lands where the target stood (tile).
custom-column-abilities-tags = Its tags, joined by /, which a status may block.
custom-column-abilities-to = Who receives this row: the target, the user, or those in the area. Others are the allies without the user.
custom-column-abilities-area = 2 is within 2 tiles of the target, and self 2 of the user. There are also line 5, cone 3 and chain 3. If empty, it has no limit.
custom-column-abilities-count = At most so many receive it, the nearest to the area's centre first. If empty, all do.
custom-column-abilities-chance = Rolled for each recipient, as 25% or 0.25. A formula such as target.is.undead is the row's own condition. If empty, it is certain.
custom-column-abilities-do = What the row does. Every row needs one.
custom-column-abilities-what = For damage its kind, if any. For gain a pool, for apply a status, for remove a status or a tag, and for summon a unit.
custom-column-abilities-amount = How much, how far or how many: a number, or a formula such as attack - target.armour.
custom-column-abilities-lasts = Seconds. For apply it replaces the status's own time, and for summon the unit then vanishes.
custom-column-statuses-name = The name of the status or the item. An item is a status that a unit has for the whole fight.
custom-column-statuses-others = A column with a stat's name changes that stat: 10 adds, 20% adds a share, and x1.5 multiplies. Formulas work too, as in x(1 - amount). hp changes the maximum.
custom-column-statuses-abilities = Triggered abilities that the bearer has meanwhile, joined by /. Only an item may have one on start.
custom-column-statuses-blocks = Any of move, cast, target, damage, or a tag of abilities, joined by /. A stun is move/cast.
custom-column-statuses-lasts = Seconds from when a status lands. If empty, it stays for good. An item has none.
custom-column-statuses-stacking = What a second application does. If empty, only the strongest of a status counts, and items stack.
custom-column-statuses-max_stacks = With stack, the most that count. Past that the oldest goes.
custom-column-statuses-tags = Its tags, joined by /, by which remove can find it.
custom-column-statuses-cost = What an item adds to its unit's cost.
custom-column-rules-key = A constant, or knob.NAME for a number of your own that formulas read as NAME.
custom-column-rules-value = Its value. The command constants says what each means. A tuning or a setting goes over it.
custom-column-types-attacker = A kind of damage, as what names it in abilities.
custom-column-types-defender = A tag of units.
custom-column-types-effect = What that kind of damage is multiplied by against that tag, from 0 to 10.
custom-column-types-others = A tag of units. Each cell multiplies its row's kind of damage against that tag, by 0 to 10.
