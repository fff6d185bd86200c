## A unit's card

custom-card-cost =
    { $count ->
        [1] Cost: { $cost }
       *[other] Cost: { $cost } each, { $total } in all
    }
custom-card-before-items = ({ $value } before items)
custom-card-abilities = Abilities
custom-card-items = Items
custom-card-statuses = Statuses that it applies
custom-card-summons = Summons
custom-card-damage-formula = All damage then goes through the game's formula: { $formula }

## The clauses that describe an ability, in their order

custom-says-on =
    { $on ->
        [start] At the start
        [every] In every tick
        [hit] When its cast damages a foe
        [hurt] When a foe's cast damages it
        [kill] When it kills a foe
        [death] When it falls
       *[cast] { $at ->
            [ally] Cast at an ally
            [self] Cast on itself
           *[foe] Cast at a foe
        }
    }
custom-says-beat = Every { $time } s
custom-says-range = within { $most }
custom-says-ranges = from { $least } to { $most } away
custom-says-aimed =
    { $at ->
        [ally] aimed at an ally
       *[foe] aimed at a foe
    }
custom-says-choosing = choosing { $rule }
custom-says-cooldown =
    { $is_cast ->
        [true] every { $time } s
       *[false] at most every { $time } s
    }
custom-says-first = first after { $time } s
custom-says-cost = for { $amount } { $pool }
custom-says-if = if { $condition }
custom-says-windup = Winds up for { $time } s.
custom-says-recovery = Recovers for { $time } s.
custom-says-projectile =
    { $follows ->
        [true] Flies at { $tiles } a second.
       *[false] Flies at { $tiles } a second, to the tile where the target stood.
    }
custom-says-damage =
    { $has_kind ->
        [true] Deals { $amount } { $what } damage to { $whom }
       *[false] Deals { $amount } damage to { $whom }
    }
custom-says-heal = Restores { $amount } HP to { $whom }
custom-says-gain =
    { $is_negative ->
        [true] Drains { $amount } { $what } from { $whom }
       *[false] Gives { $amount } { $what } to { $whom }
    }
custom-says-apply =
    { $has_amount ->
        [true] Applies { $what } (amount { $amount }) to { $whom }
       *[false] Applies { $what } to { $whom }
    }
custom-says-remove =
    { $is_tag ->
        [true] Removes every { $what } status from { $whom }
       *[false] Removes { $what } from { $whom }
    }
custom-says-push =
    { $is_negative ->
        [true] Pulls { $whom } closer, by up to { $tiles }
       *[false] Pushes { $whom } away, by up to { $tiles }
    }
custom-says-leap =
    { $is_negative ->
        [true] Leaps up to { $tiles } away from { $whom }
       *[false] Leaps up to { $tiles } toward { $whom }
    }
custom-says-summon = Summons { $amount } × { $what } beside { $whom }
custom-says-whom =
    { $to ->
        [self] itself
        [foes] each foe
        [allies] itself and each ally
        [others] each other ally
        [all] everyone
       *[target] the target
    }
custom-says-area =
    { $shape ->
        [self] within { $tiles }
        [line] on a line of { $tiles } toward the target
        [cone] in a cone of { $tiles } toward the target
        [chain] along a chain from the target, in jumps of up to { $tiles }
       *[target] within { $tiles } of the target
    }
custom-says-count = (at most { $count })
custom-says-for = for { $time } s
custom-says-chance =
    { $is_known ->
        [true] with a chance of { $chance }%
       *[false] with a chance of { $chance }
    }

## The sentences that describe a status, an item or a unit

custom-says-changes = Gives { $list }.
custom-says-add = { $sign }{ $amount } { $stat }
custom-says-percentage = { $sign }{ $amount }% { $stat }
custom-says-factor = { $stat } × { $amount }
custom-says-blocks = Blocks { $list }.
custom-says-blocked =
    { $what ->
        [move] its steps
        [cast] its casts
        [target] foes from choosing it
        [damage] damage to it
       *[other] its { $what } abilities
    }
custom-says-has = Has { $list }.
custom-says-lasts = Lasts { $time } s.
custom-says-stacks-up-to = Stacks up to { $count } times.
custom-says-stacking =
    { $stacking ->
        [stack] Stacks without limit.
        [replace] A new one replaces the old.
        [ignore] A second one is ignored.
       *[strongest] Only the strongest counts.
    }
custom-says-price = Costs { $cost }.
custom-says-mark = Does nothing by itself.
custom-says-targets = Of its foes it targets { $rule }.
custom-says-kites = Backs away from a foe that is nearer than { $tiles }, while it has nothing to cast.
custom-says-rule =
    { $rule ->
        [nearest] the nearest
        [weakest] the one with the least HP
        [neediest] the one with the least share of HP
        [farthest] the farthest
       *[highest] the one with the highest { $formula }
    }
custom-says-tiles =
    { $count ->
        [1] 1 tile
       *[other] { $count } tiles
    }
custom-says-and = { $others } and { $last }

## The lab. A message custom-ID stands in for the message ID that other games have.

custom-army-name = { $lead }'s army of { $count }
custom-error-two-games = the two armies are not of one game: each has its own { $name }
custom-report-damage-by-move = Damage by ability
custom-report-audit = Abilities: { $moves }. Units: { $entrants }, audited over { report-pairings }, { report-runs } each, seed { $seed }.
custom-audit-scope = Abilities: { $moves }. Units: { $entrants }, audited over { report-pairings } of { report-runs }, and in small armies.
custom-report-unknown-moves = Abilities that none of these units can have
custom-audit-unknown-moves = { custom-report-unknown-moves }
custom-report-never-picked = Abilities that never fire
custom-report-harmless = Units that hurt nobody
custom-lab-no-base-stats = outliers go by what units cost, so give the table of units a column called cost
custom-lab-side-key = a key such as a.level needs two fighters; for the roster, set every unit's cell, as in unit.*.level=2
custom-lab-factor-of-constant = { $key }: only a cell of the tables can be multiplied, as in unit.*.hp=x0.5..x2
custom-lab-too-many-keys = { $count } keys are too many to search: the most is { $most }; name fewer, or scale them together, as in unit.*.hp=x0.5..x2
custom-notes-creatures = Units
custom-notes-others = Abilities, statuses, items and summons
custom-notes-columns = | Unit | Before | After | Change |
custom-notes-of-roster = Each unit against the others, in { $runs } simulated fights of each pairing.
