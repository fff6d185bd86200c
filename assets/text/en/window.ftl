### The window's text, in English.
###
### A constant's help comes from its declaration. Another language overrides it with a message
### named like `constant-attack_chance`, or for one ruleset `go-constant-max_ms`.

## Units

speed = { $speed }×
unit-ms = { " " }ms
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
menu-item-dialog = { $title }…
open-box = Open a box
open-rewards = Take rewards from another catalogue
save-tuning = Save the tuning
save-replay = Save a replay
file-path = The file's path
file-folder = A short path starts from { $folder }
file-exists = That exists already.
file-open = Open
file-save = Save
file-replace = Replace it
file-cancel = Cancel
source-embedded = Built-in: { $count } fighters, not the game's live figures
source-file =
    { $file }, { $count ->
        [one] one fighter
       *[other] { $count } fighters
    }
source-replay = Replay of { $file }
tuning-loaded = Loaded { $file }. It reloads when it is saved, and Undo brings back what you had.
file-saved = Saved { $file }
replay-differs = { $file } no longer plays as it was saved. This is the fight under today's rules; "duelyard replay" shows the difference.
dismiss = Dismiss

## Fighters

rules-pvp = PokeWG: PvP duel
rules-gym = PokeWG: gym, six against six
rules-hunt = PokeWG: hunt
swap = Swap
swap-sides = Swap the sides
pick-side = Pick side { $side }
picker-hint = A name, a type, "fire kiter", or machamp:level=80
picker-nobody = Nobody matches.
picker-string = Press Enter to use this fighter string.
clear-keys = Back to the plain creature
fighter-menu = More for this fighter
team-add = Add a member
team-earlier = Move it earlier
team-later = Move it later
team-remove = Take it out of the team
team-member-help = { $name }. Click to keep its card in view, and again to follow the fight.
growth-level = Level
growth-iv = IV
growth-iv-help = IVs: { $ivs }. Type one for all, or six joined by /.
growth-from-replay = This fighter came with a replay. Pick one from the catalogue to edit it.
growth-quality = Quality
stat-hp = HP
stat-atk = Atk
stat-def = Def
stat-sp-atk = SpA
stat-sp-def = SpD
stat-speed = Spe
stats-help = Base stats: { $base } (total { $total })
sheet-button = IVs
sheet-help = Find its IVs from the stats that the game shows
sheet-title = { $name }'s stat sheet
sheet-stat = Stat
sheet-use = Use these IVs

box-title = My box: { $count }
box-file = Kept in { $file }
box-help = Add each of your creatures, then click IVs and copy in its stat sheet. Every picker lists them first.
box-add = Add it to my box
box-add-button = Add a creature ⏷
box-added = Added to your box as { $name }.
box-remove = Take it out of the box
box-removed = Took out { $fighter }

archetype-melee = Melee
archetype-melee-help = Closes in, and fights from the next tile.
archetype-hybrid = Hybrid
archetype-hybrid-help = Its two attack stats are alike. It closes in as a melee does.
archetype-kiter = Kiter
archetype-kiter-help = Keeps its distance, and fights with special moves.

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
key-help = A key is a constant, a fighter's key (a.level), or a figure of the catalogue (species.alakazam.base_speed, move.psychic.power).
tuning = Tuning
undo = Undo
redo = Redo
reset-figure = Back to the catalogue's figure
constants-none = No constant matches.
only-changed = Changed ({ $count })
with-help = Show help
use-preset = Use the preset: { $preset }
preset-poke-idle-world = Poke Idle World
reset-all = Reset all
reset-to = Reset to { $value }
constant-game = The game's value is { $value }.
constant-ours = The default, { $value }, is ours: the game leaves it open.
constant-range = From { $low } to { $high }.
constant-live = A change acts from the next tick.
constant-restart = A change restarts the fight on the same seed.
constant-not-yet = Still { $value } at this point of the fight.

group-attacking = Attacking
group-chasing = Chasing and kiting
group-damage = Damage
group-walking = Walking
group-optional = Optional behaviours
group-fighters = Fighters
group-basic = The basic attack
group-gym = Trainers and switching
group-hunt = Turns and choices
group-wilds = Wilds
group-pace = The pace of an hour's hunting
group-arena = Arena and time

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
new-seed-help = The same duel with other dice
overlay = Overlay
overlay-help = Reach, preferred distance and trail
time-of = { $now } / { $length }
key-space = Space
key-left = Left arrow
key-right = Right arrow
key-arrows = Left / Right
key-ends = Home / End

float-dodge = Dodge!
float-block = Block!
float-immune = Immune
float-crit = Crit { $damage }!

result-win = { $name } wins
result-draw = A draw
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
log-minor-help = Also list the small things: steps, failed rolls, fast moves
why-set = The change acts from this tick on, and a replay keeps it.
why-faint = Its HP has reached 0. A fainted creature does not strike back.

## The lab

tab-arena = Arena
tab-matrix = Matrix
tab-rank = Rank
tab-counters = Counters
tab-compare = Compare
tab-sweep = Sweep
tab-balance = Balance
tab-audit = Audit
tab-spots = Spots
tab-team = Team

versus = { $a } against { $b }
counted = { $words }: { $count }
margin = ±{ $margin }
scope-roster = The roster
search-hint = Name, type, class
click-to-watch = Click to watch it.
watch-it = Watch it
export = Export
family-archetype = archetype
family-type = type
only-hint = Only: a, b, c
only-help = Fighters to take part, joined by commas. Left empty, the whole catalogue does.
lab-seed-help = The seed of the lab's batches: a whole number.
effort-usual = Usual effort
effort-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
effort-error = Within ±{ $margin }
effort-help = How many fights each pairing gets, or how narrow the 95% interval must become.

work-run = Run
work-running = Working
work-outdated-running = Outdated
work-left = { $share }, { $seconds } s left
work-current = Up to date
work-outdated = Outdated: things have changed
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
column-nash = Nash weight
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
column-spot = Spot
column-region = Region
column-turns = Turns/kill
column-kills = Kills/h
column-experience = Experience/h
column-gold = Gold/h
column-faints = Faints/h

odds =
    { $score ->
        [rating] Rating
       *[rate] Odds
    }
odds-outdated = outdated
odds-interval =
    { $score ->
        [rating] 95%: { $name } is rated { $low } to { $high }
       *[rate] 95%: { $name } wins { $low } to { $high }
    }
odds-exact = Exact: no dice are thrown.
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
matrix-cell = { $verdict } ({ $low } to { $high }) of { $runs } runs.
matrix-cell-length = A fight lasts { $mean }, and { $timeouts } time out.

rank-everyone = Everyone
rank-by-nash = Nash weight first
rank-help = An = marks a tie: the runs cannot tell those apart. Click a row to put it in the arena.
nash-help = How often the best-prepared player would bring each one. Weak or duplicate creatures cannot inflate it.

counters-help = The figures are its own. Click a row to watch it.
counters-loses = Loses to { $count }, and is even with { $even }
counters-wins = Beats { $count }
counters-even = { $name } (even)

compare-pin = Pin as before
compare-pin-help = Compare later changes with things as they are now, another catalogue included.
compare-unpin = Unpin
compare-before = Before: { $settings }
compare-after = After: { $settings }
compare-defaults = the defaults
compare-other-catalogue = another catalogue, with { $settings }
compare-nothing = Nothing has changed yet. Drag a constant on the right, type a setting such as move.psychic.power=60 into its search box, or pin this and open another catalogue.
compare-real = The change is real, and helps { $name }.
compare-noise = The difference is noise: these runs cannot tell it from none.
compare-is-noise = noise
compare-wins =
    { $score ->
        [rating] { $name } is rated { $rate }
       *[rate] { $name } wins { $rate }
    }
compare-exactly = { $points } points, exactly: no dice are thrown.
compare-same = The change makes no difference.
compare-difference = { $points } points (95% interval { $low } to { $high }), over { $runs } runs on shared dice.
compare-lengths =
    Mean length: { $before } before, { $after } after{ $real ->
        [true] { "" }
       *[false] { " " }(noise)
    }. Timeouts: { $was } before, { $is } after.
compare-roster =
    { $real ->
        [0] Every difference is noise
       *[other] { $real } of { $count } really gain or lose
    }, allowing for { $count } tests.
compare-winners = Winners: { $count }
compare-losers = Losers: { $count }
compare-classes = Classes

sweep-choose = Constant ⏷
sweep-from = from
sweep-to = to
sweep-steps = { " " }steps
sweep-help = Across: { $key }, now at the gold line. Bands are 95% intervals. Click a value to set it and watch.
sweep-score =
    { $score ->
        [rating] Rating
       *[rate] Win rate, %
    }
sweep-length = Length, s
sweep-timeouts = Timeouts, %

balance-vary = Vary ⏷
balance-vary-help = Keys joined by commas, each with an optional range: chase_mult, attack_lock_ms=100..800
balance-no-keys = Name at least one key to vary.
balance-aim = Aim
balance-aim-roster = The classes near 50% against each other
balance-aim-pairing = Side A wins half of the fights
balance-aim-help = Joined by commas: archetype, type, kiter=45%, alakazam=50%, length=20000 (ms), timeouts=1%. For a pairing: a=60%.
balance-help = The search looks for the least change to these keys that meets the aim.
balance-applied = The constants have these values
balance-apply = Apply to the constants
balance-met = Every aim is met, within 2 points.
balance-missed = No values were found that meet every aim within 2 points. These come closest.
balance-unchanged = unchanged
balance-checked = The best of { $trials } trials, checked with { $runs } runs of each pairing on seed { $seed }, which the search never saw.

audit-scope = { $entrants } entrants and { $moves } moves, audited over { $pairings } pairings of { $runs } runs.
audit-never-picked = Moves known and never picked
audit-unknown-moves = Moves that no entrant knows
audit-harmless = Entrants that hurt nobody
audit-timeouts = Pairings that mostly time out
audit-stalemate = no damage
oddity-shared_names = Shared names
oddity-no_moves = Creatures with no move
oddity-varying_moves = Moves whose figures vary
oddity-status_with_power = Status moves with power
oddity-vacant_spots = Places with no creature
oddity-unpriced_loot = Loot with no price
oddity-filled_ids = No id: numbered in order
oddity-filled_cooldowns = No cooldown: given one by power
oddity-filled_categories = No category: given one by type
oddity-undefined_moves = Moves with no figures: left out
oddity-no_energy = Species that gain no energy

spots-level = Trainer level
spots-level-help = The ally fights at its trainer's level. This sets trainer_level.
spots-own-rewards = Use this catalogue's rewards
spots-anywhere = Any region
spots-any-risk = Any risk
spots-risk =
    { $faints ->
        [0] Never faints
        [one] Up to 1 faint an hour
       *[other] Up to { $faints } faints an hour
    }
spots-count = { $shown } of { $all }. Click one to watch it.
spots-pace = The pace is ours: { $turn } a turn, { $between } and { $heal } healing between wilds, { $faint } a faint. Wilds have ×{ $hp } HP and ×{ $damage } damage.
spots-no-levels = The catalogue has no hunt levels, so each species is at the ally's level.
spots-off-the-map = { $count } spots have a hunt level but no place on the file's map.
spots-rewards-from = Experience and gold are from { $file }.
spots-other-level = At { $count } spots the wild has another level than in that file, so its rewards may differ.
spots-no-experience = The catalogue gives no experience.
spots-no-gold = It has no loot with prices, so there is no gold.
spots-unrewarded = { $count } spots lack their experience, their loot or an item's price.

team-title = The best six
team-against-field = Against a spread of the field
team-against-field-help = Random teams from the stronger half of the catalogue, grown like your best creatures. The Only field chooses others.
team-against-one = Against one team
team-against-one-help = It starts as side B of the arena.
team-help = Press Run to search your box for the best six and their order.
team-best = The best found
team-by-stats = The highest stat totals
team-gain = The best found gains { $points } points ({ $low } to { $high }), and wins { $direct } head to head.
team-checked = The best of { $trials } teams, checked with { $runs } battles on seed { $seed }, which the search never saw.

## The pvp duel

pvp-step-clock = Step
pvp-attack-clock = Attack
pvp-step-help = The step clock. A step takes { $ms } ms and a diagonal one longer; an attack holds the clock.
pvp-step-help-chaser = The step clock. A step takes { $ms } ms, or { $chase } ms in a chase; an attack holds the clock.
pvp-think-help = The attack clock. Every { $ms } ms it picks its best usable move, which goes off { $chance } of the time.
pvp-reach-far = far
pvp-reach-near = near
pvp-move-special = Special: it reaches any distance. Power { $power }, cooldown { $cooldown }.
pvp-move-physical = Physical: it needs the next tile. Power { $power }, cooldown { $cooldown }.
pvp-move-damage = Deals { $low } to { $high } to this foe (type effect ×{ $effect }).
pvp-move-score = Scores { $score } against this foe. The moves are listed best first.
pvp-basic-help = Used when no move is ready and in reach. It needs no roll.
pvp-overlay-key = Shaded: reach · Solid: distance kept · Dashed: backs away · Dots: trail

pvp-why-step =
    { $motive ->
        [chase] It is not next to its target, and borrows the target's pace to catch it.
        [approach] It is farther away than prefer_kiter.
        [kite] Its foe has come within kite_trigger.
        [flee] Its HP is below flee_hp, and its foe is within flee_distance.
        [skirmish] It has just made a physical attack.
       *[jockey] With nowhere to go, it circles once every jockey_ms.
    } It may step again in { $ms } ms.
pvp-why-hesitate = A move goes off { $chance } of the time, and this roll failed. No cooldown is spent.
pvp-why-dodge = { $chance } of attacks are dodged. The cooldown is spent all the same.
pvp-why-block = { $chance } of attacks not dodged are blocked. The cooldown is spent all the same.
pvp-why-hit = The target has { $hp } HP left.

pvp-sum-base = Base
pvp-sum-base-from = (2·{ $level }/5 + 2) · { $power } · { $attack }/{ $defence } / 50 + 2
pvp-sum-type = Type effect
pvp-sum-damp = Damping
pvp-sum-damp-from =
    by { $stats ->
        [special] Sp. Def
       *[physical] Def
    } { $defence }
pvp-sum-roll = Roll
pvp-sum-crit = Crit
pvp-sum-scale = Scale
pvp-sum-hit = Hit
pvp-sum-bonus = Bonus
pvp-sum-bonus-from = for a physical basic attack
sum-damage = Damage
sum-stab = Same type
pvp-sum-rounded = rounded

pvp-choice = Its moves, by power · attack/defence · type effect:
pvp-choice-basic = No move was ready and in reach, so it used the basic attack.
pvp-state-chosen = chosen
pvp-state-cooling = cooling down
pvp-state-out-of-reach = out of reach
pvp-state-too-soon = too soon after the last physical attack

## The gym

gym-trainer = Trainer
trainer-order = In order
trainer-order-help = Never switches, and sends the next in line.
trainer-counter = Counter
trainer-counter-help = Switches when a benched creature has a clearly better matchup.
trainer-manual = Me
trainer-manual-help = You switch, by clicking a seat on the bench or pressing its key.
gym-switch = Switch
gym-switch-help = A side may switch once every switch_cooldown_ms. Replacing a fainted creature is free.
gym-seat = { $name }: { $hp } of { $max } HP. The small bars are its moves' cooldowns.
gym-hint-switch = Click a seat, or press its key, to switch.
gym-hint-replace = Who comes in? Click a seat, press its key, or play on for the next in line.
gym-refused-fainted = Fainted
gym-refused-on-field = Already in
gym-refused-too-soon = Too soon
gym-why-switch = For { $ms } ms this side is neither hit nor hits. The creature keeps its HP and its cooldowns.
gym-why-enter = It thinks at once, and that think skips the roll.
gym-edges = Each one's edge: how long it would last, over how long the foe would.

## The hunt

hunt-turn = Turn { $turn } of at most { $most }
hunt-turns =
    { $turns ->
        [one] 1 turn
       *[other] { $turns } turns
    }
hunt-at-trainer-level = Its level is its trainer's: see trainer_level.
hunt-area-note = { $power } · area
hunt-area-help = It hits every wild, and its score counts ×{ $weight } when more than two stand.
hunt-move =
    { $category ->
        [special] Special
       *[physical] Physical
    }. Power { $power }, cooldown { $cooldown }.
hunt-sum-chart = the chart's { $chart }, amplified
hunt-why-hit = Turn { $turn }. The target has { $hp } HP left.
hunt-choice = Its moves, by power · attack/defence · same type · chart:
hunt-choice-basic = No move was ready, so it used the basic attack.
hunt-state-anyway = chosen, as all are cooling
hunt-state-area = { $state }, ×{ $weight } for the area

## Files and sharing

open-any = Open
open-any-help = A catalogue (JSON, CSV or a folder of tables), a tuning, a replay or a box. You can also drop it on the window.
export-catalogue = Export the catalogue as tables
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
last-set-up-gone = The last set-up could not be brought back. { $error }
take-over = Take over
take-over-help = Go on from this moment, without the changes and plays that were to follow.
what-if = Edit its stats and moves, as a what-if
what-if-help = A change here reaches the lab too, and Undo takes it back. A move's is for everyone who has it.
only-box = Only the creatures in my box

## Cards

nothing = None
hp-left = It has { $hp } HP left.
float-miss = Miss
field-level = Level
field-control = Played by
control-auto = The computer
control-manual = Me

## GO

rules-go = Pokémon GO: trainer battle
tab-matchup = Matchup
group-league = League and shields
group-time = Time
family-form = form
form-shadow = Shadow
preset-little = Little Cup, 500 CP
preset-great = Great League, 1500 CP
preset-ultra = Ultra League, 2500 CP
preset-master = Master League
shields_a-same = Same
shields_b-same = Same
moveset-auto = Automatic
moveset-auto-help = Chosen for this foe by damage per energy, and damage over a cycle.
moveset-search = Search
moveset-search-help = Plays every legal moveset, and takes the best rating.
field-ivs = IVs
field-ivs-help = Atk/Def/HP, or auto.
field-shields = Shields
field-hp = Starting HP
field-energy = energy
field-moveset = Moveset
go-cp = CP
go-energy = Energy
go-shields-left =
    { $left ->
        [0] No shield
        [one] 1 shield
       *[other] { $left } shields
    }
go-fast-note = +{ $energy } in { $turns }
go-fast-help = The fast move: its energy, its turns, and its damage to this foe. Click to set another.
go-charged-note = costs { $energy }
go-charged-help = A charged move, with its damage to this foe. The one with more damage per energy is the main one. Click to set another.
go-automatic = The automatic choice: { $moves }
go-float-shield = Shield!
go-reason-charging = A fast move, as no charged one was called for.
go-reason-main = The main move, as it had the energy.
go-reason-knockout = The secondary, as it knocks the foe out.
go-reason-bait = The secondary, as the foe has a shield.
go-reason-last_chance = The secondary, as the foe's next action would be fatal.
go-why-hit = Turn { $turn }. Energy from { $before } to { $after }. The target has { $hp } HP left.
go-why-cut-short = The foe's charged move made it land at once.
go-why-shield = A charged move is always shielded while shields last.
go-why-stages = Each stage up adds a quarter to the stat, and each stage down a quarter to its divisor.
go-why-together = Both actions of a turn are carried out, even if one makes the other's user faint.
go-sum-power = Power
go-sum-stats = Atk / Def
go-sum-rounded = { $exact } rounded down, plus 1
go-sum-shielded = shielded
matchup-grid-help = Side A's rating. Click a cell to watch it; the matrix then has those shields too. A * ends on two charged moves in one turn.
matchup-cell =
    { $rating } { $winner ->
        [A] win
        [B] loss
       *[draw] draw
    }{ $toss }
matchup-spreads-help = Side A's breakpoints: what { $own } deals, and what it takes from { $other }. Each step shows its best stat product among 4,096 spreads; Export lists them all.
matchup-count = Spreads
matchup-deals = Deals
matchup-takes = Takes
matchup-yours = Yours
matchup-best-product = Best stat product
matchup-best-rating = Best rating
matchup-step =
    { $stat ->
        [atk] Deals { $damage } from Atk { $least }
       *[def] Takes { $damage } from Def { $least }
    }
matchup-use = Give side A these IVs and this level.

## PokeAFK

rules-afk = PokeAFK: real-time combat
group-clocks = Clocks
group-conditions = Conditions
group-farm = The farm
afk-gold = Gold: { $gold }
afk-hint = Press 1 to 4 to take over. A second person has 7 to 0.
afk-global = Global cooldown
afk-global-help = Any move starts it, on all of its user's moves. Speed shortens it.
afk-equip-help = Click to equip another move.
afk-doll = Doll
afk-doll-help = It takes hits, and blocks conditions and drops.
afk-busy-help = It casts nothing else until this move is done.
afk-stage-help = Stages run from -6 to +6, and last for the fight.
afk-move =
    Accuracy { $accuracy }%, cooldown { $cooldown }.{ $contact ->
        [true] { " " }It needs the next tile.
       *[false] { "" }
    }
afk-float-paralysed = Paralysed!
afk-float-fails = It fails
afk-float-gold = +{ $gold } gold
afk-sum-screen = Screen
afk-wind-up-open = Winds up for a turn.
afk-wind-up-hidden = Is out of reach for a turn first.
afk-does-power = Hits with power { $power }.
afk-does-fixed = Deals { $damage }.
afk-does-hits =
    { $spread ->
        [0] { $least } times.
       *[other] { $least } to { $most } times.
    }
afk-does-crit = Crits often.
afk-does-hit = Never misses.
afk-does-drain = Heals { $share }% of the damage.
afk-does-recoil = Costs { $share }% of the damage.
afk-does-heal = Heals { $share }% of max HP.
afk-does-condition =
    { $condition }{ $chance ->
        [100] { "" }
       *[other] , { $chance }% of the time
    }. { $help }
afk-does-stages =
    { $own ->
        [true] Own { $stat }
       *[false] The foe's { $stat }
    } { $by }{ $odds }.
afk-special-level_damage = Deals its user's level.
afk-special-psywave = Deals up to 1.5 times its user's level.
afk-special-half_hp = Takes half of the foe's HP.
afk-special-knockout = Knocks out a foe of no higher level.
afk-special-counter = Returns double a physical hit of the last turn.
afk-special-explode = Meets half the defence, and its user faints.
afk-special-rampage = Repeats for 3 or 4 turns, then confuses its user.
afk-special-crash = Costs 1 HP if it fails.
afk-special-dream_eater = Needs the foe asleep.
afk-special-dash = Dashes up to the foe from anywhere.
afk-special-pay_day = Earns extra gold.
afk-special-bide = Stores damage for two turns, and returns it doubled.
afk-special-substitute = Spends a quarter of max HP on a doll.
afk-special-rest = Heals fully, and sleeps for two turns.
afk-special-disable = Locks the foe's last move.
afk-special-haze = Everybody's stages are reset.
afk-special-transform = Copies the foe's types, stats, stages and moves.
afk-special-mimic = Becomes the foe's last move.
afk-special-mirror_move = Casts the foe's last move.
afk-special-metronome = Casts any other move, at random.
afk-special-conversion = Takes the foe's types.
afk-special-push = Drives the foe back.
afk-special-teleport = Jumps to a far corner.
afk-special-hop = Hops a tile away.
afk-why-cast =
    { $reason ->
        [heal] The rotation's first rule: heal when below heal_below.
        [open] The second rule: open on a new target with a debuff or a condition.
        [buff] The third rule: keep buffs up.
        [strongest] The last rule: the most expected damage, among the moves that are ready and in reach.
        [copied] Metronome or Mirror Move called it.
        [release] It was begun earlier.
       *[hand] A person cast it.
    }
afk-why-faint = Pay Day gave { $gold } of that.

## The dungeon

rules-dungeon = Remixed Dungeon: to hit
group-skill = The attack skill
family-kind = kind
kind-hero = Hero
kind-monster = Monster
field-ring = Ring
field-ring-help = The level of its Ring of Accuracy, which is added to its bonus.
field-blessed = Blessed
field-weapon = Weapon
field-stone = Stone
field-stone-help = A Stone of Balance has imbued this weapon with accuracy.
field-second = Second weapon
field-second-help = The less accurate of two weapons counts.
field-wears = Armour
dungeon-base = Base
dungeon-buffs = Buffs
dungeon-ranged = Ranged
dungeon-difficulty = Difficulty
dungeon-reach = Reach
dungeon-defence = Defence
dungeon-factors-help = The factors of its attack skill, at this distance. Its ring and buffs come to a bonus of { $bonus }.
dungeon-chance = Skill { $attack } against { $defence }
dungeon-chance-help = The exact chance that a draw below its attack skill beats one below the foe's defence skill.
dungeon-why-draws = It drew { $own } below its skill of { $attack }, and the foe { $other } below { $defence }.
dungeon-why-damage = It rolled { $rolled }, and armour took { $absorbed }. The target has { $hp } HP left.

## Chain battles

rules-chain = bate-bate: chain battle
group-questions = The designer's open questions
group-stacks = Buffs and poison
group-board = The board
family-support = support
support-heal = Healer
support-attack_buff = Inciter
support-defence_buff = Guard
effect-damage = Damage
effect-heal = Heal
effect-attack_buff = Attack buff
effect-attack_debuff = Attack debuff
effect-defence_buff = Defence buff
effect-defence_debuff = Defence debuff
effect-poison = Poison
area-contact = the doll in contact
area-own = its own cell
area-adjacent = all adjacent cells
trigger-offensive = to an enemy
trigger-support = to an ally
trigger-activated = when activated
trigger-ally_contact = on an ally's contact
trigger-enemy_contact = on an enemy's contact
trigger-receive_primary = on any move taken
trigger-receive_offensive = when attacked
trigger-receive_support = when supported
trigger-make_primary = after its move
chain-move = { $effect } { $magnitude } on { $area }, { $when }.
chain-attack-help = These change its next primary move that deals damage, which spends them all.
chain-defence-help = These change the next damage that it takes from a move, which spends them all.
chain-poison-help = When activated it loses HP for each point, and then sheds one. No defence lessens that.
chain-link = Round { $round }: side { $side }'s chain, link { $link }
chain-hint = Drag a doll to move it, and click to turn it.
chain-start = Start the round
chain-why-primary = A primary move, made on contact.
chain-why-trigger = A secondary move, which fires { $when }.
