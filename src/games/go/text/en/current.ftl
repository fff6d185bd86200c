### The ruleset go.

## The log

go-log-switch = { $name } leaves the field for { $next }
go-correction-1 = It was saved under the rules of May 2026. Now charged moves land before fast ones and are followed by a pause, the decisions differ, and more species change form.
go-log-hold = { $name } holds: { $why }
go-hold-timing = one more fast move fits before the foe's lands
go-hold-saving = it is saving for the move that it has picked
go-hold-storing = a throw would weaken it or set off a missile, so it stores up energy first
go-hold-threat = with its better move in reach, the foe cannot tell which to shield
go-hold-fast_moves = fast moves alone are the quickest knockout
go-hold-no_plan = it has found no quickest way to a knockout
go-hold-exposed = a throw would weaken it, so it first takes the one that the foe has ready
go-hold-meteor = it saves its energy until Minior has turned Core
go-hold-stance = a throw would turn it Blade, so it fills up its energy first
go-hold-search = the search found that better than a throw
go-log-no-shield = { $name } keeps its shield
go-log-form = { $name } changes form: { $form }
go-log-enter-in-form = { $entrance }. Form: { $form }
go-log-line = { $name } finds a line that rates { $rating }, where the rules rate { $by_rules }
go-other-order = They have equal Atk, so side A throws first. With the sides swapped: { $a } { $rating_a }, { $b } { $rating_b }.
go-departure =
    Turn { $turn }: { $call ->
        [hold] hold, and use the fast move
        [shield] shield
        [no_shield] do not shield
       *[throw] throw { $attack }
    }
go-warning-form = { $name } changes form in a way that these rules or this catalogue do not have, so it fights in this form throughout
go-warning-form-not-ranked = { $name } is left out, as it changes form in a way that these rules or this catalogue do not have
go-warning-return = { $name } cannot have { $attack } within this cp_cap, as purifying raises it to level 25
go-error-cup-caps = the cup { $cup } is played with cp_cap={ $cp_cap } and level_cap={ $level_cap }; set those, or leave the cup out
go-cups-are = This catalogue's cups: { $names }
go-warning-cup-cap = the cup { $cup } is played with { $key }={ $own }, in place of the { $set } that was set
go-card-recommended = Recommended: { $moves }
go-card-not-eligible = This league's ranking leaves it out.

## Reports

go-empty-pool = the pool has nobody in it
go-ranking-heading = { $count } creatures, up to { $cp_cap } CP and level { $level_cap }
go-ranking-note = Each score is out of 100, by PvPoke's recipe and without its editors' scores.
go-plot-ranking = Overall score
go-plot-ivs = { $name }'s rating, less that of the default spread
go-plot-team = Mean rating against the pool
go-ivs-title = { $name } with IVs { $ivs }, by stat product among the spreads with no IV below the floor
go-ivs-default = it gives no IVs, so it has the default ones; add them as in 0/15/15
go-ivs-usual = default
go-ivs-wins = Wins against the pool of { $count }, by shields
go-ivs-gained = Better results than the default spread
go-ivs-lost = Worse results than the default spread
go-team-title = The best team from { $candidates } against a pool of { $opponents }, the lead first
go-team-together = The best answer of the three
go-team-verdict = Their best answer to a foe rates { $coverage } on average. They win { $wins } of { $battles } battles with teams drawn from the pool.
go-team-threats = Those that beat them all
go-team-fixes = Who would fix that
go-team-nobody = there is nobody to choose from; add creatures to your box, with box import for example
go-team-unknown = creatures that are left out, as this catalogue cannot make them: { $count } ({ $names })
go-team-left-out = creatures that are left out, as they are over the cap or not in the cup: { $count }

## The window

rules-go = Pokémon GO
group-teams = Teams
tab-my-ivs = My IVs
tab-my-ivs-help = How good are the IVs of mine?
tab-three = Team
tab-three-help = Which three make the best team?
field-play = Play
play-auto = PvPoke's rules
play-auto-help = It throws and shields as PvPoke's simulator does.
play-best = The best line
play-best-help = It searches its throws, holds and shields against a foe that keeps to PvPoke's rules.
go-form-plain = Plain
go-form-shield = Shield
go-form-blade = Blade
go-form-no_prey = No prey
go-form-gulping = Gulping
go-form-gorging = Gorging
go-form-disguised = Disguised
go-form-busted = Busted
go-form-meteor = Meteor
go-form-core = Core
go-form-full_belly = Full Belly
go-form-hangry = Hangry
go-reason-charging = A fast move: it cannot afford a charged one.
go-reason-timing = Held: { go-hold-timing }.
go-reason-saving = Held: { go-hold-saving }.
go-reason-storing = Held: { go-hold-storing }.
go-reason-threat = Held: { go-hold-threat }.
go-reason-fast_moves = Held: { go-hold-fast_moves }.
go-reason-no_plan = Held: { go-hold-no_plan }.
go-reason-exposed = Held: { go-hold-exposed }.
go-reason-meteor = Held: { go-hold-meteor }.
go-reason-stance = Held: { go-hold-stance }.
go-reason-last_chance = Last chance: it may faint before another fast move, so it throws its strongest.
go-reason-disguise = Its cheapest move, to break the foe's disguise.
go-reason-knockout = It knocks the foe out, and the fast move would not.
go-reason-prey = Dive or Surf, to catch prey.
go-reason-missile = Cramorant spits its prey when a charged move hits it. That takes a share of the foe's max HP, and no shield stops it.
go-reason-main = The main move: the fight is long, and this one yields most for its energy.
go-reason-bait = A bait: the foe would shield the other move, so this one draws the shield.
go-reason-safer = The other move would lower its own stats, and this one does not.
go-reason-plan = The first throw of the quickest knockout.
go-reason-buff = Fast moves would do, so the energy goes on a change of stats.
go-reason-unshielded = Its better move, which it does not expect the foe to shield.
go-reason-strongest = Its most damaging move, as nothing is gained by another.
go-reason-yield = It deals more for its energy than the move that was planned.
go-reason-search = The search found this better than what the rules would do.
go-reason-by_hand = Played by hand.
go-shield-usual = A creature that has a shield uses it, unless it has a reason to keep it.
go-shield-frightening = It had a reason to keep the shield, but the foe could do too much damage.
go-shield-setup = The move is mostly for its change of stats, and does not frighten it.
go-shield-saved = The move does not frighten it, and it will need the shield once it has lowered its own Def.
go-shield-ignored = With Aegislash or Cramorant on the field, a move this weak is not worth a shield.
go-shield-search = The search found this better than what the rules would do.
go-shield-by_hand = Played by hand.
go-why-counter = The best counter. Played out against this foe, these would rate:
go-prospect = { $name }: { $rating }
go-why-line = The line keeps to the rules, but for these turns:
go-why-switch = It keeps its HP and its energy, and loses its stages. The switch takes this side's turn, and starts its timer.
go-why-meter = A chancy buff fills a meter by its chance at each use, and applies when that is full, unless buff_dice is on.
go-why-form-plain = It never changes form.
go-why-form-shield = Aegislash has a high Def, and a fast move that deals 1. It turns Blade just before each charged move.
go-why-form-blade = Aegislash has a high Atk and a low Def. It turns Shield again when it uses a shield or leaves the field.
go-why-form-no_prey = Cramorant catches prey with its next Dive or Surf.
go-why-form-gulping = Cramorant spits an Arrokuda at the next charged move that hits it, which lowers the foe's Def.
go-why-form-gorging = Cramorant spits a Pikachu at the next charged move that hits it, which lowers the foe's Atk.
go-why-form-disguised = The disguise takes the first charged move that is not shielded.
go-why-form-busted = The disguise has taken a charged move, at the cost of a stage of Def.
go-why-form-meteor = Minior has a high Def until it falls below half its HP.
go-why-form-core = Below half its HP, Minior has a high Atk and a low Def for the rest of the battle.
go-why-form-full_belly = Morpeko's Aura Wheel is Electric. It turns Hangry after its next charged move.
go-why-form-hangry = Morpeko's Aura Wheel is Dark. It turns Full Belly after its next charged move.
go-why-faint = Charged moves land first, the higher Atk's before the other's, and a faint stops what comes later. Fast moves that land together both count.
go-clock = Battle clock { $time }
go-switch-in = Switch in { $seconds } s
go-ask-shield = A charged move is coming.
go-ask-replacement = Click who comes in, or press Space for the best counter.
go-shield = Shield
go-no-shield = Take the hit
go-shield-help = Shields the foe's next charged move. If the shield is not raised by then, the battle waits and asks.
go-throw-help = Throws it as soon as it can. Press again to take that back.
go-send-help = Send it in.
go-open-pool = Open a pool
go-save-pool = Save as PvPoke's text export
go-pool-menu = Pool ⏷
go-whole-league = The whole league
go-own-league = Up to { $cap } CP
go-no-cup = No cup
go-cup = Cup: { $name }
go-rank-help = PvPoke's recipe, without its editors' scores. Point at a name for its matchups, click a row to watch it, or click a heading to sort.
go-column-score = Score
go-scenario-leads = Leads
go-scenario-closers = Closers
go-scenario-switches = Switches
go-scenario-chargers = Chargers
go-scenario-attackers = Attackers
go-best-matchups = Best matchups among the top 50, with a shield each
go-worst-matchups = Worst
go-column-iv-rank = Rank
go-floor = Floor
go-floor-help = The least IV of the spreads that it is ranked among: 10 for a raid or an egg, 12 for a lucky trade. Leave it empty for the species' own.
go-column-share = Share of the best
go-column-default = Default
go-does-not-fit = over the cap
go-below-floor = below the floor
go-rank-of = { $rank } of { $spreads }
go-ivs-summary = With 0, 1 and 2 shields each, it beats { $own } of the pool of { $count }. The default spread, { $ivs }, beats { $usual }.
go-ivs-no-change = No matchup has another result than with the default spread. Type your IVs above, or pick a creature from your box.
go-ivs-help = The matchups whose result differs. Click one to watch it.
go-ivs-better = Better
go-ivs-worse = Worse
go-from-box = The best of my box ({ $count })
go-from-arena = Side A of the arena
go-play-it = Play it by hand
go-column-beats = Beats
go-column-threats-beaten = Threats that it beats
go-column-replaces = In place of
go-column-threats-after = Threats then
