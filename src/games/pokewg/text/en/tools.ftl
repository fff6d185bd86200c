usage-faint-rate = expected a number from 0 up, as in 0.5
spots-cannot-sort = this catalogue cannot fill that column
    .command-line = this catalogue cannot fill that column; see --rewards

## Where to hunt

rewards-none = it has no experience and no loot to take
spots-without-regions = this catalogue names no regions
plot-spots = { $name }'s kills per hour
report-spots = Where { $name } hunts at level { $level }
report-spots-none = No spot passes the filters.
report-spots-pace =
    The pace is ours, not the game's: real_turn_ms={ $turn } between_fights_ms={ $between } heal_between={ $heal } faint_cost_ms={ $faint }
    Wilds have wild_hp_boost={ $hp } wild_damage_boost={ $damage }
caveat-no-levels = The catalogue has no hunt levels, so each species is at the ally's level.
caveat-off-the-map = { $count } spots have a hunt level but no place on the file's map.
    .command-line = { $count } spots have no region: the file gives them a hunt level, but no place on its map. --region leaves them out.
caveat-rewards-from = Experience and gold are from { $file }, by species id.
caveat-other-level = At { $count } spots the wild has another level than in that file, so its rewards may differ.
caveat-no-experience = The catalogue gives no experience.
    .command-line = There is no experience column, as the catalogue gives none; see --rewards.
caveat-no-gold = It has no loot with prices, so there is no gold.
    .command-line = There is no gold column, as the catalogue has no loot with prices; see --rewards.
caveat-unrewarded = { $count } spots have an empty cell, as their experience, their loot or an item's price is not given.

## The IVs behind a stat sheet

ivs-six-stats = expected six stats, as HP/Atk/Def/Sp. Atk/Sp. Def/Speed, found { $count }
ivs-sheet = { $name } at level { $level } and quality { $quality }
ivs-none-fits = no IV from 0 to { $most } gives { $faults }; check the level, and that the quality has all its decimals
ivs-fault = { $name } { $stat } ({ $nearest })
ivs-gives = IV { $iv } gives { $stat }
ivs-or = { $first }, or { $next }
ivs-heading = { $name }, level { $level }, quality { $quality }
ivs-several = At this level several IVs give the same stat. The fighter has the middle one.

## The best team

team-creature = creature "{ $name }"
team-empty-box = the box is empty; add a creature to it
    .command-line = the box is empty; add a creature with `duelyard box add FIGHTER`, or in the window
team-small-box = the box holds { $count }, so there is only their order to choose
    .command-line = { team-small-box }; see `duelyard box add`
plot-team = Win rate, %
plot-team-best = The best team
plot-team-by-stats = The highest stat totals
plot-team-head-to-head = The best against those
report-team-spread = a spread of the field
report-team-search =
    { $trials ->
        [1] The only team
       *[other] The best of { $trials } teams
    } tried on seed { $seed }, against { $rivals }
report-team-check =
    Checked with { $runs } battles on seed { $seed }, which the search never saw:
    It wins { $best }.
    The highest stat totals ({ $names }) win { $by_stats }.
    That is { $points } points ({ $interval }). Head to head it wins { $direct }.

## What `check` finds odd in a catalogue

oddity-shared_names = Names that several entries share
oddity-no_moves = Creatures of the catalogue with no move that has power
oddity-varying_moves = Moves whose figures vary between species
oddity-status_with_power = Status moves with power, which fight as physical
oddity-vacant_spots = Places on the map with no creature
oddity-unpriced_loot = Items that can drop and have no price
oddity-filled_ids = Creatures with no id, given one from their name
oddity-filled_special_stats = Creatures with no special stats, given their Atk and Def
oddity-forms = Forms that share a number, given an id from their name
oddity-varying_power = Moves whose power Essentials works out in battle, which are never used here
oddity-filled_cooldowns = Moves with no cooldown, given one by their power
oddity-filled_categories = Moves with no category, given that of their type in Generation 1
oddity-undefined_moves = Moves that are named but have no figures, and are left out
measure-switches = Switches
measure-switches-help = How often its trainer switches in a fight.
measure-hits = Hits
measure-hits-help = How often it hits in a fight.
measure-basic_share = Basic attacks
measure-basic_share-help = The share of its hits that are basic attacks.
