## Errors and warnings

lab-cancelled = cancelled
lab-over-limit = this would play { $duels } duels or more, and the limit is { $limit }: ask for fewer
    .command-line = { lab-over-limit }, or add --no-limit
lab-too-many = { $count } fighters are too many to pair up: the most is { $most }
    .command-line = { lab-too-many }; see --first and --only
lab-audit-sample = each of the { $count } fighters meets only { $foes } of the others, so pairings that time out may be missing from the list
lab-too-few = there must be at least two different fighters
lab-no-base-stats = { $name } has no base stats to go by under the { $rules } rules; a search for balance can vary any of its figures
lab-no-peers = no two of these fighters have the same { $column }
lab-without-peers =
    { $count ->
        [1] 1 fighter has no peer by { $column }, and is left out
       *[other] { $count } fighters have no peer by { $column }, and are left out
    }
lab-advice-stage = for stages, the table needs a column such as stage, evolvesToId or evolvesFrom
lab-nobody-meets = nobody here meets { $condition }
error-unknown-measure = unknown measure "{ $name }"
error-unknown-side = unknown side "{ $name }"
error-unknown-entrant-or-class = nobody here is called "{ $name }", and no class is
lab-entrant-list = the list of fighters
lab-list-faults = it has { $count } faults; is it meant for another catalogue?
lab-no-cups = the rules { $rules } have no cups; GO has them with --rules go
lab-not-in-cup = the cup { $cup } leaves out { $count } of the { $listed } that are listed
lab-listed-twice = { $fighter } is listed twice, and enters once
lab-side-key = a key such as a.level needs two fighters; for the roster, set the constant, as in level=50
lab-idle-change = the change touches no constant and none of these fighters
lab-idle-key = { $key } touches none of these fighters
lab-after-change = after the change
lab-few-shared-ids = the two catalogues share fewer than two ids or names
lab-bad-span = expected KEY=FROM..TO, found "{ $text }"
lab-key-twice = { $key } is named twice
lab-no-keys = there is no key to vary among these fighters
lab-too-many-keys = { $count } keys are too many to search: the most is { $most }. A patch changes every creature at once
    .command-line = { $count } keys are too many to search: the most is { $most }; narrow the roster with --only, or use `duelyard patch`
report-at-limit = { $value } (the end of its range)
report-unchecked = This is the best so far, on the search's own seed. It has not been checked on another.
lab-factor-of-constant = { $key }: only a figure of the catalogue can be multiplied, as in species.*.base_hp=x0.5..x2
lab-too-many-points = { $count } pairs of values are too many: the most is { $most }
lab-no-values = no values in these ranges can hold together
lab-needs-range = { $key } is { $value }, which gives no hint of its scale: give it a range, as in { $key }=0..10
lab-advice-factor = A formula can be varied by a factor, as in { $key }=x0.5..x2.
lab-place-run = { $a } against { $b }, seed { $seed }, run { $run }
lab-place-values = with { $settings }
lab-refused-values = the search passed over values that the game refuses, such as { $settings }: { $error }
lab-aim-needs-target = it needs a target, as in length=20000 or timeouts=0.01
lab-aim-takes-no-target = { $aim } takes no target: its classes are made even
lab-aim-no-opponent = { $aim }: there is nobody to play against
lab-aim-one-class = { $aim }: everyone here is of one class, { $class }
lab-export-name = the name must end in .json, .csv, .html, .png or .svg
lab-plot-name = a plot's name must end in .png or .svg, or for a page in .html
page-made-by = Made with Duelyard { $version }{ $has_command ->
        [true] , by this command:
       *[false] .
    }
page-plot = The result as a plot. The table has its figures.
page-sorting = Click a heading to sort by it. A rate is a share from 0 to 1, and ci95 is its 95% interval.
page-cut = To keep the page small, the table leaves out some figures: it has the first { $rows } of { $all_rows } rows, and the first { $columns } of { $all_columns } columns. The result as CSV has them all.

## What is measured. JSON and CSV name an aim with the English of these.

lab-against = { $a } against { $b }
lab-against-the-rest = { $name } against the rest
lab-everyone = Everyone
lab-aim-length = mean length
lab-aim-timeouts = timeouts
lab-score =
    { $score ->
        [rating] rating
       *[rate] win rate
    }

## Plots

plot-score =
    { $score ->
        [rating] rating
       *[rate] win rate, %
    }
plot-length = Length, s
plot-fights = Fights
plot-wins = { $name } wins
plot-draws = Draws
plot-before = { $aim }, before
plot-after = after
plot-odds = { $a } against { $b }, { plot-score }: { $figure }
plot-matrix-key = The row's { lab-score } against the column: blue wins, pale is even, orange loses
plot-rank = Mean { plot-score }
plot-classes = Against the rest: { plot-score }
plot-counters = { $name }'s { plot-score }
plot-change = Change in { lab-score }, points
plot-balance = Before and after: { plot-score }
plot-audit = Timeouts of the slowest pairings, %
plot-patch = After the patch: { plot-score }
plot-was = { $name } (was { $before })
plot-stat-total = Total of base stats
plot-measures = How the fights go, %
plot-thinned = To keep the file small, the picture shows only 1 in { $every } of { $part ->
        [entrants] the fighters, from the strongest to the weakest
        [rows] its rows
        [lines] its lines
       *[panels] its heat maps
    }. A PNG file has them all.

## Findings, for the terminal and the window

report-lengths =
    Mean length: { $before } before, { $after } { $real ->
        [true] after
       *[false] after (noise)
    }. Timeouts: { $was } before, { $is } after.
report-real-change = The change is real, and helps { $name }.
report-no-change = The change makes no difference.
report-noisy-change = The difference is noise: these runs cannot tell it from none.
report-movers =
    { $real ->
        [0] Every fighter's difference is noise
       *[other] { $real } of { $count } fighters really gain or lose
    }, beyond what luck would give among so many.
report-scores =
    { $score ->
        [rating] { $name } is rated { $figure }
       *[rate] { $name } wins { $figure }
    }
report-range = { $low } to { $high }
report-noise = noise
patch-bad-band = expected LOW..HIGH with the lower first, as in 45%..55%, found "{ $text }"
patch-band-without-half = one side's gain is the other's loss, so a roster's mean { lab-score } is about a half: not everyone can be in this band
patch-not-a-species = { $fighter }: a patch changes species, so each fighter must be one creature, with its own base stats, and no species may enter twice
patch-verdict = { $inside } of { $count } are within { $low } to { $high }, and { $before } were before. { $changed } change, and the mean change of a stat is { $mean }.
patch-checked = Checked with { report-runs } of each pairing on seed { $seed }, which the search never saw. It took { $duels } duels in all.
patch-reason =
    { $reason ->
        [no_moves] it has no moves, and only its basic attack
        [immunities] { $weak ->
            [true] immunities: it cannot hurt { $count } of its foes
           *[false] immunities: { $count } of its foes cannot hurt it
        }
        [budget] it needs a larger change than the budget allows
        [shape] no more points can move between its stats, within the budget and its shape
        [no_gain] the search found no further change that brings it nearer
       *[unsettled] it is close, but single points or the luck of the dice keep it out
    }
report-added = New in the roster
report-removed = No longer in the roster
report-untouched = Pairings that the change does not touch had { report-runs }, so the win rates are rougher than their differences.
report-damage-by-move = Damage by move
report-no-damage = none
report-all-met = Every aim is met, within { $points } points.
report-unchanged = unchanged
report-never-picked = Moves that are known and never picked
report-harmless = Fighters that hurt nobody
report-length = A fight lasts { $mean } on average, and { $timeouts } time out
played-under-rules = Rules: { $rules }.
played-under-tuning = Tuning: { $file }.
played-under-to-tuning = Tuning after the change: { $file }.
played-under-date = Figures of { $date }.
played-under-cup = Cup: { $name }.
timeouts-of-one = Timeouts decide much of this result: { $share } of the fights run out of time.
timeouts-of-many = Timeouts decide much of { $decided } of these { $count } figures. Their fights that run out of time: { $worst }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
report-side-a = The two sides have different roles, so each figure is that of a fighter on side A.
heat-stands = Where side { $side } stands
heat-falls = Where side { $side } falls
heat-heading =
    { $a } against { $b }, { $runs } runs on seed { $seed }. Side A wins { $odds }.
    Side A is in a corner for { $cornered_a } of its time, and side B for { $cornered_b }.
    In each map below, 9 marks the most.

## Measures. A game names its own in the same way.

measure-win_rate = Win rate
measure-win_rate-help = The share of fights won. A draw counts as half.
measure-rating = Rating
measure-damage = Damage dealt
measure-damage-help = How much damage it deals in a fight.
measure-of-move = Damage by { $name }
measure-length = Length
measure-length-help = How long a fight lasts on average.
measure-timeouts = Timeouts
measure-timeouts-help = The share of fights that run out of time.
measure-close = Closeness
measure-close-help = 100% if every pairing is even, and 0% if every one is a foregone conclusion.
measure-catch_ms = Time to catch
measure-catch_ms-help = When two foes are first side by side, over the fights in which that happens.
measure-adjacent_share = Time adjacent
measure-adjacent_share-help = The share of the time in which two foes are side by side.
measure-cornered_share = Time cornered
measure-cornered_share-help = The share of the time on a tile with at most three walkable neighbours.
measure-out_of_reach_share = Time out of reach
measure-out_of_reach_share-help = The share of the time in which every foe is too far for its best attack.
measure-tiles_walked = Tiles walked
measure-tiles_walked-help = How many tiles it walks in a fight.
measure-first_blow_rate = First blow
measure-first_blow_rate-help = The share of fights in which it is the first to deal damage.
measure-hp_left_share = HP left
measure-hp_left_share-help = Its share of HP at the end of a fight, won or lost.

## Patch notes, in Markdown

notes-title = Patch notes
notes-rules = Rules
notes-creatures = Creatures
notes-others = Moves and types
notes-scores =
    { $score ->
        [rating] Ratings
       *[rate] Win rates
    }
notes-columns = | Creature | Before | After | Change |
notes-new = new
notes-gone = removed
notes-change =
    { $way ->
        [up] { $what } up from { $old } to { $new }
        [down] { $what } down from { $old } to { $new }
       *[other] { $what } changed from { $old } to { $new }
    }
notes-side-key = Side { $side }'s { $what } is now { $value }.
notes-learns = learns { $moves }
notes-forgets = no longer learns { $moves }
notes-of-roster = Each creature against the others, in { $runs } simulated fights of each pairing.
notes-of-pairing = Against { $foe }, in { $runs } simulated fights.
notes-figure-base_hp = HP
notes-figure-base_atk = Attack
notes-figure-base_def = Defence
notes-figure-base_sp_atk = Special Attack
notes-figure-base_sp_def = Special Defence
notes-figure-base_speed = Speed
notes-figure-hp = HP
notes-figure-power = power
notes-figure-cooldown_ms = cooldown in ms
notes-figure-learn_level = learning level
notes-figure-types = types
notes-figure-type = type
notes-figure-category = category

## A test file

test-not-toml = this is not TOML: { $cause }
test-expects-nothing = it has no [[expect]], so there is nothing to test
test-former-name = it has no version = { $version }, so it means by { $named } what is now called { $rules }, and is tested under that. For the newest rules, add that line at its top
test-expect-is-a-list = write each rule under a line of its own that says [[expect]]
test-no-bounds = it needs a measure with its bounds, as in win_rate = [0.4, 0.6]
test-not-bounds = expected a measure with its two bounds, as in win_rate = [0.4, 0.6], or one of { $keys }
test-bounds-order = the lower bound goes first
test-two-fighters = expected two fighters, as in ["machamp", "snorlax"]
test-one-subject = a rule is about one thing: a fight, two classes, each of a class, or a group
test-not-one-value = expected a text or a number
test-always-half = a whole roster's win rate is always a half; say whose it is, with fight, each or group
test-verdict =
    { $holds ->
        [true] holds
       *[false] BROKEN
    }{ $settled ->
        [true] { "" }
       *[false] , but too close to be sure
    }
test-outside = { $name }: { $count } are outside the bounds: { $names }
test-summary =
    { $broken ->
        [0] Every rule holds: { $count } of { $count }
       *[other] Rules that are broken: { $broken } of { $count }
    }
