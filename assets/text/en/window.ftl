### The window's text, in English.
###
### A constant's help comes from its declaration. Another language overrides it with a message
### named like `constant-attack_chance`, or for one ruleset `go-constant-max_ms`.

## Units

speed = { $speed }×
unit-ms = { " " }ms
unit-tile = { " " }tile
unit-tiles = { " " }tiles
unit-times = ×
unit-points = { " " }pts
unit-per-second = /s
ready = ready
with-key = { $action } ({ $key })

## Menu and files

menu-file = File
menu-keys = Keys
menu-quit = Quit
menu-welcome = Ways to begin
welcome = An arena and a balance lab for creature combat. Make a game as tables, watch its armies fight, drag a number, and see at once who gains.
welcome-watch = Watch a duel
welcome-watch-help = Two built-in creatures fight. Drag a constant on the right, and see the odds move.
welcome-open = Open my own file
welcome-open-help = Your creatures, from a spreadsheet, a CSV table or a game's JSON. It reloads each time you save it.
welcome-again = The File menu brings this back.
sample-opened = This is your own copy of the game, in { $folder }. Change a number on a card or in Design, and the odds follow.
menu-item-dialog = { $title }…
open-box = Open a box
import-box = Import into my box
save-tuning = Save the tuning
save-replay = Save a replay
save-view = Save the view as a PNG
save-film = Save the fight as a GIF
save-film-help = The whole fight in the arena, in less than 10 MB. A fight of more than 23 seconds is speeded up.
film-progress =
    { $is_saving ->
        [true] Packing the film…
       *[false] Filming the fight…
    }
file-path = The file's path
file-folder = A short path starts from { $folder }
file-exists = That exists already.
file-open = Open
file-save = Save
file-replace = Replace it
file-cancel = Cancel
source-embedded = Built-in: { $count } fighters, not the game's live figures
source-embedded-of = Built-in, of { $date }: { $count } fighters
source-file =
    { $file }, { $count ->
        [one] one fighter
       *[other] { $count } fighters
    }
source-replay = Replay of { $file }
tuning-loaded = Loaded { $file }. It reloads when it is saved, and Undo brings back what you had.
file-saved = Saved { $file }
replay-differs = { $file } no longer plays as it was saved. This is the fight under today's rules.
replay-rule-changed = A rule has changed since { $file } was saved, and this is the fight under today's rules. { $changes }
dismiss = Dismiss

## Fighters

swap = Swap
swap-sides = Swap the sides
pick-side = Pick side { $side }
picker-hint = A name, a class, or { $fighter }
picker-nobody = Nobody matches.
picker-string = Press Enter to use this fighter string.
clear-keys = Back to the plain fighter
fighter-menu = More for this fighter
team-add = Add a member
squad-size = How many of it the army has. Drag or type another number.
team-summoned = Summoned in this fight
team-earlier = Move it earlier
team-later = Move it later
team-remove = Take it out of the team
team-member-help = { $name }. Click to keep its card in view, and again to follow the fight.
growth-from-replay = This fighter came with a replay. Pick one from the catalogue to edit it.
stat-hp = HP
stat-atk = Atk
stat-def = Def
stat-sp-atk = SpA
stat-sp-def = SpD
stat-speed = Spe
box-add = Add it to my box
box-added = Added to your box as { $name }.
box-removed = Took out { $fighter }
type-normal = Normal
type-fire = Fire
type-water = Water
type-electric = Electric
type-grass = Grass
type-ice = Ice
type-fighting = Fighting
type-poison = Poison
type-ground = Ground
type-flying = Flying
type-psychic = Psychic
type-bug = Bug
type-rock = Rock
type-ghost = Ghost
type-dragon = Dragon
type-dark = Dark
type-steel = Steel
type-fairy = Fairy
type-neutral = Neutral

## Constants

constants = Constants
constants-hint = Search, or type KEY=VALUE
constants-enter = Press Enter to set it.
key-help = A key is a constant, a key of the fighters on one side, which starts with a. or b., or a figure of the catalogue, such as { $figure }.
tuning = Tuning
undo = Undo
redo = Redo
reset-figure = Back to the catalogue's figure
changed-figures = { $count } changed figures
constants-none = No constant matches.
only-changed = Changed ({ $count })
with-help = Show help
use-preset = Use the preset: { $preset }
reset-all = Reset all
reset-to = Reset to { $value }
constant-game = The game's value is { $value }.
constant-ours = The default, { $value }, is ours: the game leaves it open.
constant-range = From { $low } to { $high }.
constant-live = A change acts from the next tick.
constant-restart = A change restarts the fight on the same seed.
constant-not-yet = Still { $value } at this point of the fight.
group-chasing = Chasing and kiting
group-damage = Damage
group-walking = Walking
group-fighters = Fighters
group-arena = Arena and time
group-formulas = Formulas
group-knobs = Your knobs
formula-enter = Enter applies it, and Esc drops it.
formula-close =
    { $has_plot ->
        [true] Hide the plot
       *[false] Close
    }
formula-reset = Back to the game's rule
formula-across = from { $least } to { $most }, as in the roster
formula-plot-key = Dashed: the game's rule. At the roster's median: { $others }.
formula-make-knobs =
    Make { $names } { $count ->
        [one] a knob
       *[other] knobs
    }
knob-help = A constant of your own, which formulas use by its name.
knob-remove = Remove this knob

## Playing

play-or-pause = Play or pause
restart = Restart
tick-on = One tick on
tick-back = One tick back
one-tick = One tick back or on
start-or-end = To the start or the end
larger-or-smaller = Larger or smaller panels
faster-or-slower = Faster or slower
seed = Seed
run = Run
run-help = Which fight of the lab's batch this is. Drag or type another.
seed-help = The same fighters, constants and seed always give the same fight.
bad-seed = "{ $text }" is not a whole number from 0 up.
new-seed = New seed
new-seed-short = New
new-seed-help = The same fight, with other luck
overlay = Overlay
camera-release = Reset the view
camera-release-help = Undo your zoom and drag, and let the camera frame the fight again
open-map = Open a map
save-map = Save the map
map-none-to-save = there is no map to save
map-none = Open floor
map-pillars = Pillars
map-corridor = Corridor
map-moat = Moat
map-ruins = Ruins
map-painted = Painted
map-paint = Paint
map-paint-help = Paint the map with the left button, and rub out with the right. The odds follow each stroke.
map-mirror = Mirror
map-mirror-help = Paints both halves alike, which keeps the map fair.
map-size = Size
map-done = Done
terrain-floor = Floor
terrain-wall = Wall
terrain-wall-help = Stops walking and shots.
terrain-water = Water
terrain-water-help = Stops walking, and not shots.
terrain-mud = Mud
terrain-mud-help = A step onto it takes mud_mult times as long.
terrain-start_a = Start A
terrain-start_b = Start B
overlay-help = Reach, preferred distance and trail
time-of = { $now } / { $length }
key-space = Space
key-left = Left arrow
key-right = Right arrow
key-arrows = Left / Right
key-ends = Home / End
float-immune = Immune
float-crit = Crit { $damage }!
result-win = { $name } wins
result-draw = A draw
result-failed = An error stopped the fight
heat-map-off = No heat map
heat-map-stands = Where they stand
heat-map-falls = Where they fall
heat-map-stands-help = Over many runs: side A in the upper left of each tile, and side B in the lower right.
heat-map-falls-help = Over many runs: side A in the upper left of each tile, and side B in the lower right.
result-rated = after { $time }, rated { $rating } to { $other }
result-opening = with the opening strike, before any reply
result-knockout = after { $time }, with { $left } of its HP
result-timeout = Time is up at { $time }: it has more HP left, { $left }
result-level = Time is up at { $time }, with equal shares of HP left
result-unfinished = Time is up at { $time }, and nothing is earned
result-stalemate = Neither could hurt the other in { $time }
stalemate-ahead = Neither will hurt the other, so this runs out the clock. Press End to skip.

## The log

log-minor = Full log
log-minor-help = List every event, and not only those that matter most
why-set = The change acts from this tick on, and a replay keeps it.

## The lab

tab-arena = Arena
tab-matrix = Matrix
tab-rank = Rank
tab-counters = Counters
tab-compare = Compare
tab-sweep = Sweep
tab-balance = Balance
tab-audit = Audit
tab-measure = Measure
tab-outliers = Outliers
tab-patch = Patch
tab-tests = Tests
tab-elsewhere = { $tab } goes by another ruleset: { $rules }. Your changes here stay as they are, for when you come back.
tab-go-there = Go to { $rules }
counted = { $words }: { $count }
margin = ±{ $margin }
scope-roster = The roster
search-hint = Search…
click-to-watch = Click to watch it.
watch-it = Watch it
export = Export
export-html-help = One page to share, with the plot, a table to sort, and the command that made it.
family-archetype = archetype
family-type = type
only-hint = Everyone
only-help = Who takes part, joined by commas: fighters, ids, classes, and those who meet a condition such as { $condition }. Left empty, the whole catalogue does.
where-hint = No condition
where-help = Conditions that narrow the roster, such as { $condition }, joined by commas. Only those who meet them all take part.
lab-seed-help = The seed of the lab's batches: a whole number.
effort-usual =
    { $runs ->
        [0] Default runs
       *[other] Default: { $runs } runs
    }
effort-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
effort-error = Within ±{ $margin }
effort-help = A run is one fight. This is how many each pairing gets, or how narrow the 95% interval must become. More runs take longer, and give surer figures.
work-run = Run
work-running = Working
work-outdated-running = Outdated
work-left = { $share }, { $seconds } s left
work-current = Up to date
work-outdated = Outdated
work-cancelled = Stopped before the end
work-not-started = Not run yet
work-failed = It could not be run
column-rank = Rank
column-tier = Tier
column-name = Name
column-class = Class
column-members = Members
column-mean-score =
    { $score ->
        [rating] Mean rating
       *[rate] Mean win rate
    }
column-against-rest =
    { $score ->
        [rating] Rating against the rest
       *[rate] Win rate against the rest
    }
column-nash = Pick rate in best play
column-opponent = Opponent
column-score =
    { $score ->
        [rating] Rating
       *[rate] Win rate
    }
column-length = Length
column-before = Before
column-after = After
column-points = Points
column-key = Key
column-target = Target
column-pairing = Pairing
column-timeouts = Timeouts
column-total = Total
column-surplus = Surplus
column-changes = Changes
column-rule = Rule
column-measure = Measure
column-value = Value
column-bounds = Bounds
odds =
    { $score ->
        [rating] Rating
       *[rate] Odds
    }
odds-outdated = outdated
odds-automatic = With the computer playing your side
odds-automatic-help = The odds come from many fights in which the computer plays both sides. They take no account of what you play by hand, so you may do better or worse.
odds-interval =
    { $score ->
        [rating] 95%: rated { $low } to { $high } for side { $name }
       *[rate] 95%: { $low } to { $high } for side { $name }
    }
odds-exact = Exact: no dice are thrown.
odds-timeouts = ⚠ Timeouts decide { $share } of these fights
odds-lengths = 0 to { $end } s · mean { $mean } s · timeouts { $timeouts }
odds-bar = From { $from } to { $to } s: A wins { $a }, B wins { $b }, { $draws } drawn. Click to watch one.
sort-strength = Strongest first
sort-catalogue = Catalogue order
sort-name = By name
sort-family = By { $family }
matrix-rows = Filter rows
matrix-columns = Filter columns
matrix-duels = { effort-runs } a pairing
matrix-fit = Fit
matrix-zoom-help = The wheel zooms too, and a drag moves the map.
matrix-key-loses = The row loses
matrix-key-wins = The row wins
matrix-cell = { $verdict } ({ $low } to { $high }) of { report-runs }.
rank-everyone = Everyone
rank-by-nash = Sort by pick rate
rank-help = An = marks a tie: the runs cannot tell those apart. Click a row to put it in the arena.
nash-help = How often a player who knows every matchup would bring each one, against another who does too. In brackets is where it falls on 95% of other seeds; more runs narrow that. Weak or duplicate fighters cannot inflate it. Game theory calls it the Nash weight.
counters-help = The figures are its own. Click a row to watch it.
counters-loses = Loses to { $count }, and is even with { $even }
counters-wins = Beats { $count }
counters-even = { $name } (even)
compare-pin = Pin as before
compare-pin-help = Compare later changes with things as they are now, another catalogue included.
compare-unpin = Unpin
compare-before = Before: { $settings }
compare-after = After: { $settings }
compare-as-opened = the game as it was last saved
compare-other-catalogue = another catalogue: { $settings }
compare-nothing = Nothing has changed yet. Drag a constant on the right, type a setting such as { $figure }=60 into its search box, or pin this and open another catalogue.
compare-exactly = { $points } points, exactly: no dice are thrown.
compare-difference = { $points } points (95% interval { $low } to { $high }), over { report-runs } on shared dice.
compare-winners = Winners: { $count }
compare-losers = Losers: { $count }
compare-classes = Classes
sweep-choose = Constant ⏷
sweep-from = from
sweep-to = to
sweep-steps = { " " }steps
sweep-help = Across: { $key }, now at the gold line. Bands are 95% intervals. Click a value to set it and watch.
sweep-and = and a second key
sweep-grid-help = Across: { $across }. Up: { $up }. Click a cell to set both values and watch.
measures-menu = Measure ⏷
measures-help = Joined by commas, each of everyone, as in { $measure }, or of someone, as in { $class }.hp_left_share or a.hp_left_share.
balance-vary = Vary ⏷
balance-vary-help = Keys joined by commas, each with an optional range, as in { $figure }=50..90. A * in place of a name means everyone. With no range a key stays between a third of its value and three times it.
balance-no-keys = Name at least one key to vary.
balance-aim = Aim
balance-aim-menu = Aim ⏷
best-so-far = The best so far
balance-aim-roster = The classes near 50% against each other
balance-aim-pairing = Side A wins half of the fights
balance-aim-help = Joined by commas: each, close, a family of classes, { $class }=45%, length=20s, timeouts=1%, or a measure from the menu. For a pairing: a=60%.
balance-help = The search looks for the least change to these keys that meets the aim.
balance-checked = The best of { $trials } trials, checked with { report-runs } of each pairing on seed { $seed }, which the search never saw.
found-apply = Apply in the panel
found-applied = The panel has these values
measure-note =
    { $pairing ->
        [true] Over { $runs } runs.
       *[false] Each in its fights with the rest, over { $runs } runs of each pairing.
    } Point at a measure to see what it means.
outliers-everyone = Against everyone
outliers-peers = Among the same { $column }
outliers-help = The curve is what { $is_by_cost ->
        [true] a cost
       *[false] a stat total
    } predicts. Click a dot or a row to watch it.
outliers-dot = { $name }: { $score }, where a { $is_by_cost ->
        [true] cost
       *[false] total
    } of { $total } predicts { $expected }
patch-band = Bring everyone to between
patch-budget = Most change to a stat
patch-keep-total = Keep each total
patch-keep-total-help = Only move points between a creature's stats.
patch-help = The search looks for the least changes to base stats that bring the roster into this band. Each creature keeps its class and the order of its stats.
open-tests = Open a test file
tests-reload = Read again
tests-reload-help = Read the rules again from their file, and keep the design in the panel.
tests-source = The rules of { $file }, tested on the design in the panel
tests-help = A test file holds the rules that your game must keep. It is TOML, as in this example:
tests-example =
    { "[[expect]]" }
    name = "No { $class } dominates"
    each = "{ $class }"
    win_rate = [0.0, 0.8]
save-catalogue-copy = Save a copy of the catalogue with my changes
audit-scope = { $entrants } fighters and { $moves } moves, audited over { report-pairings } of { report-runs }.
audit-unknown-moves = Moves that no fighter knows
audit-timeouts = Pairings that mostly time out
audit-stalemate = no damage

## Words that several games use

why-hit = The target has { $hp } HP left.
sum-base = Base
sum-base-from = (2·{ $level }/5 + 2) · { $power } · { $attack }/{ $defence } / 50 + 2
sum-type = Type effect
sum-roll = Roll
sum-crit = Crit
sum-bonus = Bonus
sum-damage = Damage
sum-stab = Same type
sum-rounded = rounded

## Files and sharing

open-any = Open
open-any-help = A catalogue (JSON, CSV, .xlsx, .ods or a folder of tables), a tuning, a map, a replay or a box. You can also drop it on the window.
export-catalogue = Export the catalogue
export-catalogue-help = A name that ends in .xlsx, .ods or .json makes that file. Any other makes a folder of CSV tables.
columns = Columns
columns-title = Columns of { $file }
columns-none = (none)
columns-other-script = (another script)
columns-automatic = Automatic
columns-sheet = Sheet
columns-skip = Leave out bad rows
columns-own-types = Own types
columns-own-types-help = Accept types that are not among the eighteen. They are neutral to every type.
columns-chance = Loot chance
columns-out-of = Out of { $certain }
columns-good = It can be opened this way.
columns-remembered = The choice is remembered for this file. File, Columns changes it.
use-embedded = Use the built-in catalogue
file-browse = Browse…
file-browse-folder = Folder…
catalogue-loaded = Loaded { $file }. It reloads when it is saved.
catalogue-kept = The last good data stays
semicolons = CSV with semicolons and decimal commas
language-en = English
language-pt-BR = Português (Brasil), traduzido por um modelo de IA
copy-command = Copy as command
copy-command-help = The line that gives what is on screen.
command-copied = Copied: { $command }
command-impossible = No single command gives what this tab shows now.
settings-unreadable = The window's settings could not be read, and were set aside as { $file }. { $error }
place-saved-set-up = a set-up that the window remembers
last-set-up-gone = The last set-up could not be brought back. { $error }
earlier-changes-back =
    { $count ->
        [1] Your earlier change to this game is back.
       *[other] Your { $count } earlier changes to this game are back.
    } Tuning, Reset all shows the game as its files have it.
earlier-work-by-undo = This fight leaves out what you had set up in this game before. Undo (Ctrl+Z) brings that back.
take-over = Take over
take-over-help = Go on from this moment, without the changes and plays that were to follow.
hand-play-dropped = What you played by hand is no longer in this fight. Undo (Ctrl+Z) brings it back.
what-if = Edit its figures, as a what-if
what-if-help = A change here reaches the lab too, and Undo takes it back. A change to something that others have too is for them all.
only-box = Only the fighters in my box

## Cards

nothing = None
float-miss = Miss
field-level = Level
field-control = Played by
control-auto = The computer
control-manual = Me

## The inspector

inspector = Inspector
inspector-help = A fighter's components, as they change. Click a fighter in the arena to see its own
inspector-items =
    { $count ->
        [one] 1 item
       *[other] { $count } items
    }
inspector-never = never

## Errors

window-nobody-to-fight = the catalogue has nobody to fight
window-no-display = there is no display to open a window on
    .command-line = there is no display to open a window on; `duelyard fight A B` plays a duel without one
window-cannot-open = cannot open a window ({ $cause })
    .command-line = cannot open a window ({ $cause }); `duelyard fight A B` plays a duel without one
window-display-silent = the display does not answer, or a library for X11 or Wayland is missing
window-no-driver = no driver for Vulkan, DirectX 12, Metal or OpenGL was found; install or update the graphics card's driver
window-closed-early = the window closed before the screenshot was taken
window-closed-on-error = the window closed on an error
screenshot-bad-name = a screenshot is a PNG or a GIF, so its name must end in .png or .gif
screenshot-failed = the screenshot could not be made: { $cause }
sprites-unreadable-folder = cannot be read as a folder: { $cause }
sprite-replaced = A built-in figure stands in for a picture. { $error }
sprites-none = it holds no PNG files
sprites-unreadable = not a readable PNG: { $cause }
work-no-thread = the work could not be started: { $cause }

## A game's own files

game-new = New game
game-new-from = Start from
game-new-help = A name that ends in .xlsx or .ods makes a workbook. One with no ending makes a folder of CSV tables.
game-new-name = My game
game-create = Create
game-made = Your game is { $path }. Edit its tables here, and the fight below follows.
game-recent = Open recent
game-recent-unsaved = { $file } (unsaved changes)
game-save = Save
game-save-as = Save as
game-revert = Drop the unsaved changes
game-saved = Saved { $file }. The version before this save is in { $backup }
game-unchanged = { $file } has all of your changes already.
game-saved-as = You are now working in { $file }, which is saved at { $path }
game-edits-kept = Nothing was written, and your changes are still here in the window.
game-has-fault = The tables have a mistake, which must be mended before they are saved. Your edits are kept meanwhile, even if you quit.
game-save-first = The tables have edits that are in no file yet, so save the game first.
game-changed-on-disk = Another program has changed { $file }. It is not read while you have unsaved edits here; Save asks what to keep.
game-changed-title = { $file } has changed on disk
game-changed-help = Another program has saved it since you opened it, and you have changes here too.
game-keep-both = Keep both, and save
game-keep-both-help = Your changes are made in the file as it is now. Where both changed one cell, yours counts.
game-keep-theirs = Drop mine, and read the file
game-own-scenarios = the table { $table } is your own, so the scenarios cannot be saved in it. Rename that table.
game-tuning-of-other-rules = it is the game's tuning for another ruleset, so these constants have no place. Use Save the tuning for them, and then reset them here.
earlier-edits-back = Your unsaved edits of this game are back.
name-taken = "{ $name }" is taken. Choose another name.
scenario-numbered = Scenario { $number }
game-keep-theirs-help = Your changes in the window go. Undo brings them back.
game-save-as-help = The file stays as it is, and your version becomes another game.
welcome-new = Make a new game
welcome-new-help = Units and abilities of your own, saved as a workbook that Excel opens too.
design-built-in = The rules of "{ $rules }" are built in. Its numbers can be changed on the right, and on the cards in Watch. To design units and abilities of your own, make a new game.

## The groups of tabs, and the question that each tab answers

tabs-watch = Watch
tabs-design = Design
tabs-study = Study
tabs-balance = Balance
tabs-play = For players
tab-design = Design
tab-arena-help = How does this fight go, and why?
tab-design-help = What is in my game?
tab-matrix-help = Who beats whom?
tab-rank-help = Who is strongest over all?
tab-counters-help = What beats this one, and what does it beat?
tab-measure-help = How do the fights go, apart from who wins?
tab-outliers-help = Who is too strong or too weak for its stats or cost?
tab-army-help = Which army is the best buy?
tab-worth-help = What is each ability, item and stat worth?
tab-audit-help = What is never used, or never ends?
tab-compare-help = Who has gained and lost by my changes?
tab-sweep-help = What happens across a number's whole range?
tab-balance-help = Which values would give the result that I want?
tab-prices-help = What should each unit cost?
tab-patch-help = Which least changes to base stats even out the roster?
tab-tests-help = Does the game still keep the rules that I set for it?

## Armies in the arena

army-side = Side { $side }
army-add = + Unit
army-remove = Take them all out of the army
army-needs-one = An army needs at least one unit.
army-full = An army has at most { $most } units.
army-cost-each = Each costs { $cost }.
place-armies = Place armies
place-for = Place for
place-other = Find a unit ⏷
place-fight = ▶ Fight
place-help = Choose a unit, and click or drag on the ground. Drag a unit to move it, and right-click to remove it. The wheel zooms, and Shift with a drag moves the view.
scenario-none = No scenario
scenario-help = A scenario is two armies and their places, saved with the game under a name.
scenario-add = Keep these armies as a new scenario
scenario-rename = The name of this one:
scenario-delete = Delete this scenario
listing-kinds = By kind
listing-units = By unit
listing-log = Log
score-left = Left
score-dealt = Dealt
score-taken = Taken
score-healed = Healed
score-kills = Kills
score-help = So far in this fight. Damage counts what shields took and what was beyond the last HP. A kill goes to the foe that hurt the fallen one last.
timeline-standing = { $count } of { $size }
timeline-crowd-help = Standing: { $a } against { $b }. The shade is who stands, a tick is a fall, and the lines are each side's HP. Click a unit to see its own HP in gold, and its attacks.
army-size =
    { $count ->
        [one] 1 unit
       *[other] { $count } units
    }{ $has_cost ->
        [true] , cost { $cost }
       *[false] { "" }
    }

## Before and after

since-saved = Since it was saved: { $change }
odds-since-saved = Side A, before → after: { $change }
since-saved-help = Before is the game as it was last saved, and after is the game with your changes. A grey change is no more than luck could make. Compare, in Balance, tells small ones apart.
column-since-saved = Before → after
rank-new = new
matrix-change = Colour the change
matrix-key-weaker = The row has lost
matrix-key-stronger = The row has gained
search-help = A name, a class such as { $class }, or a condition such as { $condition }.
compare-edited-tables = your edits of the tables
members-dropped = Side { $side } has lost { $count } of its members, such as { $name }, which the game no longer has.
tests-own = Open the game's own, { $file }
