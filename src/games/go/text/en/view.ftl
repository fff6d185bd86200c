### GO in the window.

## The arena, the cards and the log

rules-go-2019 = Pokémon GO: rules of 2019
tab-matchup = Matchup
tab-matchup-help = How does this matchup go with each number of shields?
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
moveset-auto-help = The recommended moves, if it has any in this league. Otherwise they are chosen for this foe by damage per energy, and damage over a cycle.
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
go-charged-help = A charged move, with its damage to this foe. Click to set another.
go-automatic = The automatic choice: { $moves }
go-float-shield = Shield!
go-2019-reason-charging = A fast move, as no charged one was called for.
go-2019-reason-main = The main move, as it had the energy.
go-2019-reason-knockout = The secondary, as it knocks the foe out.
go-2019-reason-bait = The secondary, as the foe has a shield.
go-2019-reason-last_chance = The secondary, as the foe's next action would be fatal.
go-why-hit = Turn { $turn }. Energy from { $before } to { $after }. The target has { $hp } HP left.
go-why-cut-short = The foe's charged move made it land early.
go-why-shield = A charged move is always shielded while shields last.
go-why-stages = Each stage up adds a quarter to the stat, and each stage down a quarter to its divisor.
go-why-together = Both actions of a turn are carried out, even if one makes the other's user faint.
go-sum-power = Power
go-sum-stats = Atk / Def
go-sum-missile = { $power }% of the target's max HP, rounded down, plus 1: { $damage }
go-sum-mega = Mega move
go-sum-rounded = { $exact } rounded down, plus 1
go-sum-shielded = shielded
go-sum-disguise = taken by the disguise
matchup-grid-help = Side A's rating. Click a cell to watch it; the matrix then has those shields too. A * ends on two charged moves in one turn.
matchup-cell =
    { $rating } { $winner ->
        [A] win
        [B] loss
       *[draw] draw
    }{ $toss }
matchup-spreads-help = Side A's breakpoints: what { $own } deals, and what it takes from { $other }. Each step shows its best stat product; Export lists them all.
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
