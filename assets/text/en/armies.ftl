
## Equal spend

usage-spend = expected a cost above 0, as in 2000
spend-no-armies = the { $rules } rules have no armies to buy; custom and brawl have
spend-no-cost = { $name } has no cost, so no spend can buy it
spend-no-costs = fewer than two of these units have a cost; give the table a column called cost
spend-too-large = a spend of { $spend } buys more of { $name } than the { $most } that a side can hold; the largest that works is { $largest }
    .command-line = { spend-too-large }. See --spend, --solo and --only
spend-too-small = a spend of { $spend } does not buy one { $name }; the least that works is { $least }
    .command-line = { spend-too-small }. See --spend, --solo and --only
spend-not-solo = this goes by what units cost, so it cannot be played one against one
played-under-spend = Each side spends { $spend }.{ $count ->
        [0] { "" }
        [1] { " " }{ $names } has no cost, and is left out.
       *[other] { " " }These have no cost, and are left out: { $names }.
    }
played-under-solo =
    { $count ->
        [1] One against one, and not at equal spend, since { $names } has no cost.
       *[other] One against one, and not at equal spend, since these have no cost: { $names }.
    }

## Measures

measure-margin = Margin
measure-margin-help = Its share of HP at the end, less its foe's: from −1 for a rout against it to 1 for a rout in its favour.
measure-trade = Trade
measure-trade-help = The cost that it destroyed, less the cost that it lost. A unit counts by the share of HP that it lost.
measure-survivors = Survivors
measure-survivors-help = How many of its own units stand at the end.
measure-hits_to_kill = Hits to kill
measure-hits_to_kill-help = How many hits a foe took, over the foes that fall.
measure-hits_needed = Hits needed
measure-hits_needed-help = How many hits a foe took to fall or, if it still stands, would take at the pace so far.
measure-time_to_kill = Time to kill
measure-time_to_kill-help = The time from the first hit on a foe to the last, over the foes that fall.
measure-overkill_share = Overkill
measure-overkill_share-help = The share of its damage that is beyond a foe's last HP.
measure-idle_share = Time idle
measure-idle_share-help = The share of the time with an attack ready and nobody in reach.
measure-healing = Healing
measure-healing-help = How much HP its heals give back in a fight.
measure-of-status = Time with { $name }
report-damage-by-unit = Damage by unit
report-uptime = Time with a status
error-unknown-unit = unknown unit "{ $name }"
error-unknown-status = unknown status "{ $name }"
report-measure-table = { $measure }, for each row against each column.{ $is_projected ->
        [true] { " " }A ~ marks a foe that never fell: it would take so many at the pace so far.
       *[false] { "" }
    }
report-duels = { $duels } fights, seed { $seed }.
plot-measure-table = { $measure }, for the row against the column: blue is high

## Prices

price-no-even-match = no two of these units have an even match at any numbers, so there is nothing to price them by
price-unfair =
    { $is_cheap ->
        [true] { $name } is the most underpriced: it costs { $cost }, and is worth { $fair }.
       *[false] { $name } is the most overpriced: it costs { $cost }, and is worth { $fair }.
    }
price-all-fair = No unit's cost is clearly more than { $share }% from its fair cost.
price-method = Prices explain { $explained } of how the pairs differ, and counters the rest. { $finished ->
        [true] It took { $fights } fights on seed { $seed }.
       *[false] This is the estimate so far, after { $fights } fights on seed { $seed }.
    }
price-counters = Counters, each by the factor that it beats the fair costs by
price-in-mix = by what it adds to a mixed army
price-none = no even match
price-any-numbers = at any numbers
plot-cost = Cost
plot-fair-cost = Fair cost. An arrow points at the unit that is beaten
patch-not-a-row = { $fighter } is a team or has keys, so it has no row of its own to change

## The best army

army-not-a-unit = { $fighter } is a team, and an army is bought from single units
army-buys-nothing = a spend of { $spend } buys none of these units
army-advice-spend = Say what the reply may cost, with a spend.
    .command-line = Say what the reply may cost, with --spend.
army-best-reply =
    { $wins ->
        [true] The best army against { $foe }, for { $spend }, is { $army }. It wins { $rate }.
       *[false] No army was found that beats { $foe } for { $spend }. The best is { $army }, which wins { $rate }.
    }
army-checked = Each win rate is from seed { $seed }, which the search never saw. It took { $fights } fights in all.
army-mix = Good players spend the most on { $most }. { $count ->
        [0] Every unit is bought.
       *[other] Nobody buys { $names }.
    }
army-mix-armies = Armies in the mix
army-mix-reply = The best reply that was found is { $army }, which wins { $rate } ({ $interval }) against the mix.{ $is_rough ->
        [true] { " " }The search ended before it ran out of good replies, so the mix can probably be beaten, and its shares are rough.
       *[false] { "" }
    }
plot-replies = Win rate against { $foe }, %
plot-mix = What good players build, and how often
plot-all-spent = All that is spent

## Worth

worth-label =
    { $kind ->
        [stat] 10% more { $name } on { $unit }
        [item] { $name } on { $unit }
       *[ability] { $unit }'s { $name }
    }
worth-place =
    { $kind ->
        [stat] with 10% more { $name } on { $unit }
        [item] with the item { $name } on { $unit }
       *[ability] with { $name } taken from { $unit }
    }
worth-verdict = { $finished ->
        [true] { "" }
       *[false] So far, with { $count } of { $all } tried.{ " " }
    }The most comes from { $what }, which adds { $margin } to the margin.{ $idle ->
        [0] { "" }
       *[other] { " " }{ $idle } of { $count } make no difference that these runs can tell.
    }
worth-nothing = None of the { $count } things that were tried brings a gain that these runs can tell.
worth-method = Each figure is with it, less without it: an ability as it is, an item added for nothing, or a stat raised by 10%.{ $has_costs ->
        [true] { " " }An item's change in fair cost is its fair price on that unit.
       *[false] { "" }
    }
plot-worth = Margin with it, less margin without it

## Searches

spend-moves = these figures are for a spend of { $old }. Under the new costs the usual spend is { $new }, at which they may differ
    .command-line = { spend-moves }; add --spend { $old } to keep it
sweep-count =
    { $is_least ->
        [true] Even { $count } on side { $side } win half of their fights or more against { $foe }.
       *[false] It takes { $count } on side { $side } to win half of the fights against { $foe }{ $is_sure ->
            [true] .
           *[false] { " " }(95% interval: { $low } to { $high }).
        }
    }
sweep-count-none = Not even { $count } on side { $side } win half of their fights against { $foe }.
sweep-count-scaled = { $foe }, which alone is scaled to cost { $spend }
balance-jump = The figure jumps over the target: it is { $figure } with { $key } at { $value }, and { $other } at { $next }.
balance-rules-verdict =
    { $met ->
        [true] Every rule holds.
       *[false] No values were found under which every rule holds. These come closest.
    }
balance-key-of-tests = { $file } sets { $key } itself, and so would undo any change to it
test-two-parties = expected two classes or units, as in ["cavalry", "archer"]
test-between-same = both name the same fighters, so one's win is the other's loss
patch-no-total = a patch of costs or of named columns keeps no total
    .command-line = --keep-total is for base stats, and not for a patch of costs or of the columns that --vary names
patch-cost-solo = a cost changes nothing in a fight of one against one; play at equal spend, or name other columns to change
    .command-line = a cost changes nothing in a fight of one against one; give a --spend, or name other columns with --vary, as in --vary hp
report-outliers-by-cost = The mean win rates of { $count } units, against what their costs predict. A surplus is in points.

## In the window

tab-prices = Prices
tab-army = Army
tab-worth = Worth
spend-label = Each side spends
spend-as-written = as written
spend-solo = One against one
spend-help = Each side is scaled to this cost, with its counts as proportions. Left empty, a roster spends ten of its dearest unit, or at most 64 of its cheapest, and two sides fight as they are.
matrix-measure = Show
prices-help = Finds what each unit should cost, from how many of it match each other unit.
prices-dot = { $name } costs { $cost }, and is worth { $fair } ({ $interval }). Click to watch it at equal spend.
prices-arrow = { $name } beats { $foe }: { $by }. Click to watch them at equal spend.
column-fair-cost = Fair cost
column-interval = 95% interval
column-change = Change
column-counter = Counter
column-beats = Beats
column-by = By
column-army = Army
column-share = Share of the spend
column-win-points = Win rate, points
army-scope-mix = What good players build
army-scope-against = The best against { $foe }
army-kinds = Most kinds in an army
army-mix-help = Run searches for the mix of armies that no other army beats. That shows which units get bought, and which nobody buys. It can take minutes, and shows its best so far.
army-against-help = Run searches for the best armies against side B of the arena, for the same cost or for the spend above.
army-mix-click = Click an army to watch it against that reply.
army-unbought = nobody buys it
worth-help = Run plays the same dice with and without each ability, item and stat: of side A, or of every unit in the roster.
worth-search = Find a unit or a name
balance-tests = Make my tests pass
balance-tests-help = Takes the rules of the open test file as the aims. A rule costs nothing inside its bounds.
balance-tests-none = Open a test file in the Tests tab first.
patch-vary = Columns
patch-vary-help = The columns of each unit to change, joined by commas, as in hp, attack.
patch-columns-help = The search looks for the least changes to these columns that bring every unit into this band.
