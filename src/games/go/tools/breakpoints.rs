//! Where side A's Atk makes its fast move deal one more, and its Def makes the foe's deal one less.

use std::{cmp::max_by_key, collections::BTreeMap};

use bevy::utils::default;
use serde::Serialize;
use serde_json::json;

use super::{Trials, plot_ratings};
use crate::{
    games::go::{
        Engine, Growth,
        stats::{self, Ivs},
    },
    lab::{
        Report,
        report::{self, Plot},
        threads,
    },
    sim::{Side, SideName, Sides, Silence},
    text::{message, t},
};

#[derive(Serialize)]
pub struct Breakpoints {
    pub names: Sides<SideName>,
    pub fast_moves: Sides<String>,
    pub yours: Spread,
    pub best_product: Spread,
    pub best_rating: Spread,
    /// From what the weakest spread deals, to one more than any does.
    pub attack: Vec<Step>,
    /// From what the frailest spread takes, to one less than any does.
    pub defence: Vec<Step>,
}

/// Side A with some IVs, and how its battle goes with the same moves.
#[derive(Clone, Copy, Serialize)]
pub struct Spread {
    #[serde(flatten)]
    pub growth: Growth,
    pub deals: u32,
    pub takes: u32,
    pub rating: u32,
}

#[derive(Serialize)]
pub struct Step {
    pub damage: u32,
    /// The least Atk that deals this much, or the least Def that takes no more; up to a hundredth.
    pub least: f64,
    pub is_yours: bool,
    /// The one of the best stat product, among the spreads at just this damage.
    pub best: Option<Spread>,
    /// Every spread at just this damage, by stat product.
    pub ivs: Vec<Ivs>,
}

/// Each spread that side A can have is at its highest level within the league, and plays the battle.
pub fn find<R: Engine>(entrants: &Sides<R::Entrant>, tuning: &R::Tuning, seed: u64) -> Breakpoints {
    let trials = Trials::<R>::new(entrants, tuning, seed);
    let tuning = R::constants(&trials.tuning);
    let leads = entrants.each_ref().map(|one| R::lead(one).clone());
    let (_, [(ref me, own_moves), (ref foe, foes_moves)]) = trials.play(leads, &mut Silence);
    let play = |growth: Growth| {
        let fighters = [
            me.pinned(growth, own_moves),
            foe.pinned(foe.growth, foes_moves),
        ];
        let (outcome, leads) = trials.play(fighters, &mut Silence);
        let [deals, takes] = leads.map(|(_, moveset)| moveset.fast.damage);
        Spread {
            growth,
            deals,
            takes,
            rating: R::score(&outcome).points[Side::A],
        }
    };
    let yours = play(me.growth);
    let spreads = Vec::from_iter(stats::spreads(R::iv_floor(me)));
    let capped = |ivs| Growth::capped(me.fighter.era, &me.fighter.species, ivs, tuning);
    let mut all = threads::map(spreads.len(), |place| play(capped(spreads[place])));
    let product = |one: &Spread| one.growth.stats.product();
    all.sort_by(|a, b| product(b).total_cmp(&product(a)));

    let fast = [me.fast_move(own_moves.fast), foe.fast_move(foes_moves.fast)];
    let dealt = me.factors(fast[0], foe, default(), tuning).unrounded();
    let taken = foe.factors(fast[1], me, default(), tuning).unrounded();
    let own = me.growth.stats;
    // Damage is floor(x) + 1, where x goes with Atk and against Def.
    let least_atk = |damage: u32| match damage {
        1 => 0.0,
        _ => (100.0 * own.atk * f64::from(damage - 1) / dealt).ceil() / 100.0,
    };
    let least_def =
        |damage: u32| ((100.0 * own.def * taken / f64::from(damage)).floor() + 1.0) / 100.0;
    let mut defence = steps(&all, &yours, |one| one.takes, -1, &least_def);
    defence.reverse();
    let better = |best, &next| max_by_key(next, best, |one: &Spread| one.rating);
    Breakpoints {
        names: trials.names(),
        fast_moves: fast.map(|one| one.name.clone()),
        attack: steps(&all, &yours, |one| one.deals, 1, &least_atk),
        defence,
        yours,
        best_product: all[0],
        best_rating: all.iter().fold(all[0], better),
    }
}

/// By damage, with the next step in the `better` direction from the best and from `yours`.
fn steps(
    all: &[Spread],
    yours: &Spread,
    damage: fn(&Spread) -> u32,
    better: i32,
    least: &dyn Fn(u32) -> f64,
) -> Vec<Step> {
    let mut by_damage: BTreeMap<u32, Vec<&Spread>> = BTreeMap::from([(damage(yours), Vec::new())]);
    all.iter()
        .for_each(|one| by_damage.entry(damage(one)).or_default().push(one));
    let best = if better > 0 {
        by_damage.keys().max()
    } else {
        by_damage.keys().min()
    };
    for reached in [damage(yours)].into_iter().chain(best.copied()) {
        let next = reached.saturating_add_signed(better).max(1);
        by_damage.entry(next).or_default();
    }
    let steps = by_damage.into_iter().map(|(step, spreads)| Step {
        damage: step,
        least: least(step),
        is_yours: step == damage(yours),
        best: spreads.first().copied().copied(),
        ivs: spreads.iter().map(|one| one.growth.ivs).collect(),
    });
    // No Atk makes more of a move with no power.
    steps.filter(|step| step.least.is_finite()).collect()
}

impl Report for Breakpoints {
    /// A row for each spread at each step, and one for a step that no spread is at.
    fn csv(&self) -> String {
        let mut rows = Vec::new();
        for (stat, steps) in [("atk", &self.attack), ("def", &self.defence)] {
            for step in steps {
                let spreads = step.ivs.iter().map(|ivs| ivs.map(Some));
                for [atk, def, hp] in spreads.chain(step.ivs.is_empty().then_some([None; 3])) {
                    rows.push(json!({
                        "stat": stat, "damage": step.damage, "least": step.least,
                        "atk_iv": atk, "def_iv": def, "hp_iv": hp,
                    }));
                }
            }
        }
        report::csv(rows)
    }

    fn plot(&self) -> Plot {
        let row = |verb: &str, step: &Step| {
            let label = t!("plot-breakpoint", verb, damage = step.damage);
            Some((label, step.best?.rating))
        };
        let deals = self.attack.iter().filter_map(|step| row("deals", step));
        let takes = self.defence.iter().filter_map(|step| row("takes", step));
        let title = message!("plot-breakpoints", name = &self.names[0]);
        plot_ratings(title, deals.chain(takes))
    }
}
