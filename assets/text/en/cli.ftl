error-no-window = this build has no window; `duelyard fight A B` plays a duel in the terminal

## Errors and warnings

cli-error = error: { $error }
cli-warning = warning: { $warning }
cli-cannot-write = cannot write the output: { $cause }
cli-empty-pool = it names no fighter of this game
cli-output-is-catalogue = this is the catalogue in use, or its folder; choose another name
cli-show-side-b = `show` has only side a, so keys for side b do nothing
cli-not-a-number = { $column } is not a number, so only = and != apply
cli-one-class = these entrants are all of one class, so no class has anyone to play

## Bad usage

usage =
    error: { $cause }

    Usage: { $usage }

    For more information, try '--help'.
usage-window-options = --screenshot, --at, --size and --sprites belong to `watch`
usage-beside-replay = a replay has its own constants and seed: leave out --set, --tuning, --preset and --seed
usage-roster-or-pair = --only, --pool and --first choose a roster: leave out A and B
usage-own-rules = `{ $command }` goes by the { $rules } rules: leave out --rules
usage-run-beyond-runs = --run counts from 0, so it must be below --runs
usage-save-many = --save writes one fight: add --run I, or leave out --runs
usage-plot-one = --plot draws the lengths of many fights: add --runs N
usage-margin = expected a share from 0.00001 to 0.5, as in 0.01 or 1%
usage-size = expected a width and a height from 1 to 8192, as in 1280x800

## Notes

cli-nothing-matches = nothing matches
cli-time-left = about { $time } left (Ctrl+C cancels)
cli-valid-tuning = A valid tuning for { $rules }. Settings that differ from the default: { $count }
cli-box-added = Added to { $path }. Write @{ $name } wherever a fighter goes.
cli-box-removed = Took out { $name }, which was { $fighter }
cli-box-empty = The box is empty. Add a creature with `duelyard box add FIGHTER`.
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
cli-replay-event = at { $time }, { $line }
cli-replay-end = the end of the fight
