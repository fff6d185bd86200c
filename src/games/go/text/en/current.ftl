### GO as it is played today.

## The log

today-log-switch = { $name } leaves the field for { $next }
today-log-hold = { $name } holds: { $why }
today-hold-timing = one more fast move fits before the foe's lands
today-hold-saving = it is saving for the move that it has picked
today-hold-storing = the move lowers its own stats, so it stores up energy first
today-hold-threat = with its better move in reach, the foe cannot tell which to shield
today-hold-fast_moves = fast moves alone are the quickest knockout
today-hold-no_plan = it has found no quickest way to a knockout
today-hold-search = the search found that better than a throw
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

## Reports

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
today-team-title = The best team from { $candidates } against a pool of { $opponents }, the lead first
today-team-together = The best answer of the three
today-team-verdict = Their best answer to a foe rates { $coverage } on average. They win { $wins } of { $battles } battles with teams drawn from the pool.
today-team-threats = Those that beat them all
today-team-fixes = Who would fix that
today-team-nobody = there is nobody to choose from; add creatures to your box, with box import for example
today-team-unknown = creatures that are left out, as this catalogue cannot make them: { $count } ({ $names })
today-team-left-out = creatures that are left out, as they are over the cap or not in the cup: { $count }

## The window

rules-go-today = Pokémon GO: today
group-teams = Teams
tab-my-ivs = My IVs
tab-three = Team
field-play = Play
play-auto = PvPoke's rules
play-auto-help = It throws and shields as PvPoke's simulator does.
play-best = The best line
play-best-help = It searches its throws, holds and shields against a foe that keeps to PvPoke's rules.
today-form-hangry = Hangry!
today-form-busted = Busted!
today-reason-charging = A fast move: it cannot afford a charged one.
today-reason-timing = Held: { today-hold-timing }.
today-reason-saving = Held: { today-hold-saving }.
today-reason-storing = Held: { today-hold-storing }.
today-reason-threat = Held: { today-hold-threat }.
today-reason-fast_moves = Held: { today-hold-fast_moves }.
today-reason-no_plan = Held: { today-hold-no_plan }.
today-reason-last_chance = Last chance: it may faint before another fast move, so it throws its strongest.
today-reason-disguise = Its cheapest move, to break the foe's disguise.
today-reason-main = The main move: the fight is long, and this one yields most for its energy.
today-reason-bait = A bait: the foe would shield the other move, so this one draws the shield.
today-reason-safer = The other move would lower its own stats, and this one does not.
today-reason-plan = The first throw of the quickest knockout.
today-reason-buff = Fast moves would do, so the energy goes on a change of stats.
today-reason-unshielded = Its better move, which it does not expect the foe to shield.
today-reason-strongest = Its most damaging move, as nothing is gained by another.
today-reason-yield = It deals more for its energy than the move that was planned.
today-reason-search = The search found this better than what the rules would do.
today-reason-by_hand = Played by hand.
today-shield-usual = A creature that has a shield uses it, unless it has a reason to keep it.
today-shield-frightening = It had a reason to keep the shield, but the foe could do too much damage.
today-shield-setup = The move is mostly for its change of stats, and does not frighten it.
today-shield-saved = The move does not frighten it, and it will need the shield once it has lowered its own Def.
today-shield-search = The search found this better than what the rules would do.
today-shield-by_hand = Played by hand.
today-why-counter = The best counter. Played out against this foe, these would rate:
today-prospect = { $name }: { $rating }
today-why-line = The line keeps to the rules, but for these turns:
today-why-switch = It keeps its HP and its energy, and loses its stages. The switch takes this side's turn, and starts its timer.
today-why-meter = A chancy buff fills a meter by its chance at each use, and applies when that is full, unless buff_dice is on.
today-why-form-hangry = After its first charged move, Morpeko's Aura Wheel is Dark.
today-why-form-busted = The disguise takes the first charged move that is not shielded, at the cost of a stage of Def.
today-why-faint = Fast moves that land together both count, but one that has fainted does not throw.
today-clock = Battle clock { $time }
today-switch-in = Switch in { $seconds } s
today-ask-shield = A charged move is coming.
today-ask-replacement = Click who comes in, or press Space for the best counter.
today-shield = Shield
today-no-shield = Take the hit
today-shield-help = Shields the foe's next charged move. If the shield is not raised by then, the battle waits and asks.
today-throw-help = Throws it as soon as it can. Press again to take that back.
today-send-help = Send it in.
today-open-pool = Open a pool
today-save-pool = Save as PvPoke's text export
today-pool-menu = Pool ⏷
today-whole-league = The whole league
today-own-league = Up to { $cap } CP
today-no-cup = No cup
today-cup = Cup: { $name }
today-rank-help = PvPoke's recipe, without its editors' scores. Point at a name for its matchups, click a row to watch it, or click a heading to sort.
today-column-score = Score
today-scenario-leads = Leads
today-scenario-closers = Closers
today-scenario-switches = Switches
today-scenario-chargers = Chargers
today-scenario-attackers = Attackers
today-best-matchups = Best matchups among the top 50, with a shield each
today-worst-matchups = Worst
today-column-iv-rank = Rank of 4,096
today-column-share = Share of the best
today-column-default = Default
today-does-not-fit = over the cap
today-ivs-summary = With 0, 1 and 2 shields each, it beats { $own } of the pool of { $count }. The default spread, { $ivs }, beats { $usual }.
today-ivs-no-change = No matchup has another result than with the default spread. Type your IVs above, or pick a creature from your box.
today-ivs-help = The matchups whose result differs. Click one to watch it.
today-ivs-better = Better
today-ivs-worse = Worse
today-from-box = The best of my box ({ $count })
today-from-arena = Side A of the arena
today-play-it = Play it by hand
today-column-beats = Beats
today-column-threats-beaten = Threats that it beats
today-column-replaces = In place of
today-column-threats-after = Threats then
