### GO as it is played today.

## The log

today-log-switch = { $name } leaves the field for { $next }
today-log-no-shield = { $name } keeps its shield
today-log-form =
    { $form ->
        [hangry] { $name } is Hangry now
       *[busted] { $name } loses its disguise
    }
today-log-line = { $name } finds a line that rates { $rating }, where the rules rate { $by_rules }
today-departure =
    Turn { $turn }: { $call ->
        [hold] hold, and use the fast move
        [shield] shield
        [no_shield] do not shield
       *[throw] throw { $attack }
    }
today-warning-form = { $name } fights in this form throughout, as the rules leave its change of form out
today-warning-return = { $name } cannot have { $attack } within this cp_cap, as purifying raises it to level 25
today-warning-cup-level = the cup { $cup } stops at level { $level }; set level_cap to that
today-card-recommended = Recommended: { $moves }
today-card-not-eligible = This league's ranking leaves it out.
today-empty-pool = the pool has nobody in it
today-ranking-note = Each score is out of 100, by PvPoke's recipe and without its editors' scores.
today-plot-ranking = Overall score
today-plot-ivs = { $name }'s rating, less that of the default spread
today-plot-team = Mean rating against the pool
today-ivs-title = { $name } with IVs { $ivs }, by stat product among 4,096 spreads
today-ivs-default = it gives no IVs, so it has the default ones; add them as in 0/15/15
today-ivs-usual = default
today-ivs-wins = Wins against the pool of { $count }, by shields
today-ivs-gained = Better results than the default spread
today-ivs-lost = Worse results than the default spread
today-team-title = The best three of { $candidates } against a pool of { $opponents }, the lead first
today-team-together = The best answer of the three
today-team-verdict = Their best answer to a foe rates { $coverage } on average. They win { $wins } of { $battles } battles with teams drawn from the pool.
today-team-threats = Those that beat them all
today-team-fixes = Who would fix that
today-team-nobody = there is nobody to choose from; add creatures to your box, with box import for example
today-team-unknown = creatures that are left out, as this catalogue cannot make them: { $count } ({ $names })
today-team-left-out = creatures that are left out, as they are over the cap or not in the cup: { $count }
