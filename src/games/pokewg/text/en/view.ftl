### PokeWG in the window.

## Menu and files

open-rewards = Take rewards from another catalogue

## Fighters

rules-pvp = PokeWG: PvP duel
rules-gym = PokeWG: gym, six against six
rules-hunt = PokeWG: hunt
rules-brawl = Brawl: teams on a map
growth-level = Level
growth-iv = IV
growth-iv-help = Type one IV for all stats, or six joined by /.
growth-quality = Quality
stats-help = Base stats: { $base } (total { $total }). Drag a stat to change its base, and a move to change its power.
sheet-button = IVs
sheet-help = Find its IVs from the stats that the game shows
sheet-title = { $name }'s stat sheet
sheet-stat = Stat
sheet-use = Use these IVs
box-title = My box: { $count }
box-file = Kept in { $file }
box-help = Add each of your creatures, then click IVs and copy in its stat sheet. Every picker lists them first.
box-add-button = Add a creature ⏷
box-remove = Take it out of the box
archetype-melee = Melee
archetype-melee-help = Closes in, and fights from the next tile.
archetype-hybrid = Hybrid
archetype-hybrid-help = Its two attack stats are alike. It closes in as a melee does.
archetype-kiter = Kiter
archetype-kiter-help = Keeps its distance, and fights with special moves.

## Constants

preset-poke-idle-world = Poke Idle World
group-attacking = Attacking
group-optional = Optional behaviours
group-basic = The basic attack
group-gym = Trainers and switching
group-hunt = Turns and choices
group-wilds = Wilds
group-pace = The pace of an hour's hunting
group-brawl = The map and the teams

## Playing

float-dodge = Dodge!
float-block = Block!

## The log

why-faint = Its HP has reached 0. A fainted creature does not strike back.

## The lab

tab-spots = Spots
tab-spots-help = Where should I hunt?
tab-team = Team
tab-team-help = Which of my creatures make the best team?
column-spot = Spot
column-region = Region
column-turns = Turns/kill
column-kills = Kills/h
column-experience = Experience/h
column-gold = Gold/h
column-faints = Faints/h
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
        [chase] It is not next to its target. By the game's rule it borrows the target's pace to catch it.
        [approach] It is farther away than prefer_kiter.
        [kite] Its foe has come within kite_trigger.
        [flee] Its HP is below flee_hp, and its foe is within flee_distance.
        [skirmish] It has just made a physical attack.
        [knockback] A move knocked it back.
       *[jockey] With nowhere to go, it circles once every jockey_ms.
    } It may step again in { $ms } ms.
pvp-why-hesitate = A move goes off { $chance } of the time, and this roll failed. No cooldown is spent.
pvp-why-dodge = { $chance } of attacks are dodged. The cooldown is spent all the same.
pvp-why-block = { $chance } of attacks not dodged are blocked. The cooldown is spent all the same.
pvp-sum-damp = Damping
pvp-sum-damp-from =
    by { $stats ->
        [special] Sp. Def
       *[physical] Def
    } { $defence }
pvp-sum-scale = Scale
pvp-sum-hit = Hit
pvp-sum-bonus-from = for a physical basic attack
pvp-choice = Its moves, by power · attack/defence · type effect:
pvp-choice-by-formula = Its moves, by what the damage formula gives:
pvp-sum-formula = Formula
input-base = The species' base stat.
input-iv = Its IV in that stat.
input-level = Its level.
input-quality = Its quality.
input-power = The move's power.
input-a = Its Atk, or its Sp. Atk for a special move.
input-d = The foe's Def, or its Sp. Def for a special move. At least 1.
input-effect = The chart's effect, multiplied over the foe's types.
input-stab = 1 if the move has one of its user's types, or else 0.
input-basic = 1 for the basic attack, or else 0.
input-special = 1 for a special move, or else 0.
input-hp = Its HP stat, before hp_mult.
input-foe_hp = The foe's HP stat, before hp_mult.
input-kiter = 1 for a kiter, or else 0.
input-cooldown_ms = The move's cooldown in the catalogue.
field-target = Target
field-chase = Chases at
field-kiting = Kiting
target-nearest = Nearest
target-nearest-help = The nearest foe. On a map, one that closes in goes by the length of the walk.
target-weakest = Weakest
target-weakest-help = The foe with the least HP.
target-best = Best
target-best-help = The foe from which its strongest attack takes the largest share of the HP left.
chase-borrowed = Target's pace
chase-borrowed-help = The game's rule: a chaser borrows its target's pace, and so always catches it.
chase-own = Own pace
chase-own-help = A chaser walks at the pace of its own Speed.
kiting-game = Straight back
kiting-game-help = The game's rule: a kiter backs straight away, even into a corner.
kiting-smart = Smart
kiting-smart-help = A kiter looks ahead, and keeps to open ground.
move-effect-slow = Slow
move-effect-slow-help = Its steps take longer.
move-effect-root = Root
move-effect-root-help = It cannot step.
move-effect-stun = Stun
move-effect-stun-help = It can neither step nor attack.
move-effect-knockback = Knockback
move-effect-burn = Burn
move-effect-burn-help = A burn takes a share of max HP each second.
move-effect-heal = Heal
move-effect-heal-help = A heal goes to the most hurt friend in range, once that is under heal_below.
brawl-why-splash = It was within the move's radius of the target.
brawl-reach = range { $tiles }
brawl-move-ranged = Power { $power }, range { $tiles }, cooldown { $cooldown }.
brawl-move-area = It also reaches those within { $tiles } of its target.
brawl-overlay-key = Arrow: its target, dashed if out of sight. Dots: its way there. Click a creature to see what it sees.
brawl-dose =
    { $effect ->
        [slow] Steps take { $share } longer for { $time }
        [root] No steps for { $time }
        [stun] No steps and no attacks for { $time }
        [knockback] A push of up to { $tiles }
        [burn] A burn of { $share } of max HP a second, for { $time }
       *[heal] A heal of { $share } of max HP
    }, { $chance } of the time.
pvp-move-damage-by-formula = Deals { $low } to { $high } to this foe, from { $formula }.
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
