error-no-window = this build has no window; `duelyard fight A B` plays a duel in the terminal

## Errors and warnings

cli-error = error: { $error }
cli-warning = warning: { $warning }
cli-cannot-write = cannot write the output: { $cause }
cli-empty-pool = it names no fighter of this game
cli-show-side-b = `show` has only side a: give the key as in a.level=50, or as in NAME:level=50
cli-not-a-number = { $column } is not a number, so only = and != apply
cli-one-class = these fighters are all of one class, so no class has anyone to play
cli-no-such-list = under the { $rules } rules there is no list of { $table }

## Bad usage

usage =
    error: { $cause }

    Usage: { $usage }

    For more information, try '--help'.
usage-window-options = --screenshot, --at, --size and --sprites belong to `watch`
usage-beside-replay = a replay has its own constants and seed: leave out --set, --tuning, --preset and --seed
usage-roster-or-pair = --only, --where, --cup, --pool and --first choose a roster: leave out A and B
usage-apply = `apply` takes one tuning and your own file: apply TUNING --catalogue FILE --out FILE
usage-new = `new` writes a sample as it is, so it takes no catalogue, ruleset or setting; `export` writes a game with those
cli-new-written = Your game is in { $path }, and its tests are in { $tests }. Edit it, and try:
error-unknown-sample = unknown sample "{ $name }"
usage-own-rules = `{ $command }` goes by the { $rules } rules: use --rules { $rules }
usage-run-beyond-runs = --run counts from 0, so it must be below --runs
usage-save-many = --save writes one fight: add --run I, or leave out --runs
usage-plot-one = --plot draws the lengths of many fights: add --runs N
usage-margin = expected a share from 0.00001 to 0.5, as in 0.01 or 1%
usage-size = expected a width and a height from 1 to 8192, as in 1280x800

## Notes

cli-nothing-matches = nothing matches
cli-time-left = about { $time } left (Ctrl+C cancels)
cli-best-so-far = The best so far, which Ctrl+C keeps: { $best }
report-outside = Outside the band
report-patched = Changed, the most first
cli-valid-tuning = A valid tuning for { $rules }. Settings that differ from the default: { $count }
cli-valid-map =
    A valid map of { $width } by { $height } tiles. Starts: { $a } for side A and { $b } for side B. { $is_mirrored ->
        [true] It is its own mirror image, and so fair.
       *[false] It is not its own mirror image, so the lab plays each pairing from both sides.
    }
cli-box-added = Added to { $path }. Write box:{ $name } wherever a fighter goes.
cli-box-removed = Took out { $name }, which was { $fighter }
cli-box-empty = The box is empty. Add a creature with `duelyard box add FIGHTER`.
cli-box-of-other-game = The box has no creature of this game. Try --rules { $rules }.
cli-box-unknown-game = { $name }: unknown game "{ $game }"

## A fight and a replay

cli-fight-heading = { $a } against { $b }: { $rules }, { $dice }
cli-fighter = { $name } ({ $hp } HP)
cli-seed = seed { $seed }
cli-seed-and-run = seed { $seed }, run { $run }
cli-hp-left = { $hp } of { $most } HP
cli-wins = { $name } wins at { $time }, with { $hp }.
cli-wins-on-timeout = { $name } wins on the timeout at { $time }, with { $hp } against { $other }.
cli-draw = A draw at { $time }, with { $hp } and { $other }.
cli-draw-on-timeout = A draw on the timeout at { $time }, with { $hp } and { $other }.
cli-replay-verified = Verified: all { $count } events match the saved log.
cli-replay-differs = the replay does not verify. Saved: { $saved }. Played now: { $played }
cli-replay-rule-changed = a rule has changed since this replay was saved, so it plays otherwise now. { $changes } Saved: { $saved }. Played now: { $played }
cli-replay-event = at { $time }, { $line }
cli-replay-end = the end of the fight

## The lab's reports

report-pairings =
    { $pairings ->
        [1] 1 pairing
       *[other] { $pairings } pairings
    }
report-runs =
    { $runs ->
        [1] 1 run
       *[other] { $runs } runs
    }
report-exact = exact
report-with-interval = { $figure } (95% interval { $interval })
report-without-dice = { $figure } (exact: no dice are thrown)
report-points = { $points } points
report-more = and { $count } more
report-pair = { $a } and { $b }
report-odds = { $a } against { $b }: { $rules }, { report-runs }, seed { $seed }
report-draws =
    { $count ->
        [true] { $verdict }, with { $draws } drawn and counted as halves
       *[false] { $verdict }, with { $draws } that nobody won
    }
report-matrix =
    { $score ->
        [rating] Each row's rating against each column: { $duels } duels, seed { $seed }
       *[rate] Each row's win rate in % against each column: { $duels } duels, seed { $seed }
    }
report-counters = { $name } against { $count } others. The { lab-score }s are its own.
report-loses-to = { $name } loses to
report-beats = { $name } beats
report-too-close = Too close to call
report-compare-pairing = { $a } against { $b }: { report-runs } on shared dice, seed { $seed }
report-compare-roster = { $count } fighters, { report-runs } of each pairing on shared dice, seed { $seed }
report-shift = { report-scores } before and { $after } after: { $points }.
report-real = real
report-winners = Winners
report-losers = Losers
report-groups = Groups, against the rest
report-outliers = { $count } fighters, each with its { lab-score } and the one that its stat total predicts
report-outliers-among-peers = { report-outliers }, among those with the same { $column }
report-outlier = outlier
report-too-strong = Stronger than predicted
report-too-weak = Weaker than predicted
report-measure-roster = Each class in its fights with the rest: { report-runs } of each pairing, seed { $seed }
report-sweep-pairing = { $a }'s { lab-score } against { $b }, with its 95% interval: seed { $seed }
report-sweep-roster = Each group's { lab-score } against the rest, with its 95% interval: seed { $seed }
report-sweep-grid = { $across } across and { $down } down: { report-runs } of each pairing, seed { $seed }
report-search = The best of { $trials } trials on seed { $seed }
report-check = Checked on seed { $seed }, which the search never saw, with { report-runs } of each pairing
report-met = met
report-missed = missed
report-not-all-met = The search found no values of these keys that meet every aim within { $points } points.
report-audit = A catalogue with { $moves } moves. { $entrants } fighters audited over { report-pairings }, { report-runs } each, seed { $seed }.
report-trials = What those left in doubt was tried again, in pairings of small armies: { $count }.
report-unknown-moves = Moves that no fighter knows (such as TMs, or those not equipped)
report-stalemates = Pairings in which neither hurts the other
report-timeouts = Pairings that mostly time out, those included
