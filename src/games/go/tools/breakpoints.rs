//! Where side A's Atk makes its fast move deal one more, and its Def makes the foe's deal one less.

use std::{cmp::max_by_key, collections::BTreeMap};

use serde::Serialize;
use serde_json::json;

use super::Trials;
use crate::{
    games::go::{
        Engine, Growth,
        stats::{self, Ivs},
    },
    lab::{
        Estimate, Report,
        report::{self, Plot},
        threads,
    },
    sim::{Scoring, Side, SideName, Sides, Silence},
    text::{message, t},
};

#[derive(Clone, Debug, Serialize)]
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
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Spread {
    #[serde(flatten)]
    pub growth: Growth,
    pub deals: u32,
    pub takes: u32,
    pub rating: u32,
}

#[derive(Clone, Debug, Serialize)]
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
    let (tuning, (_, leads)) = (
        R::constants(&trials.tuning),
        trials.play(trials.fighters(), &mut Silence),
    );
    let ([me, foe], chosen) = (
        leads.each_ref().map(|lead| &lead.0),
        leads.each_ref().map(|lead| lead.1),
    );
    let play = |growth: Growth| {
        let fighters = [
            me.pinned(growth, chosen[Side::A]),
            foe.pinned(foe.growth, chosen[Side::B]),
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
    let growths = Vec::from_iter(
        stats::spreads(R::iv_floor(me))
            .map(|ivs| Growth::capped(me.fighter.era, &me.fighter.species, ivs, tuning)),
    );
    let mut all = threads::map(growths.len(), |place| play(growths[place]));
    let product = |one: &Spread| one.growth.stats.product();
    all.sort_by(|a, b| product(b).total_cmp(&product(a)));

    let fast = [
        me.fast_move(chosen[Side::A].fast),
        foe.fast_move(chosen[Side::B].fast),
    ];
    let [dealt, taken] = [(me, fast[0], foe), (foe, fast[1], me)].map(|(user, one, target)| {
        user.factors(one, target, Default::default(), tuning)
            .unrounded()
    });
    let own = me.growth.stats;
    // Damage is floor(x) + 1, where x goes with Atk and against Def.
    let least_atk = |damage: u32| (100.0 * own.atk * f64::from(damage - 1) / dealt).ceil() / 100.0;
    let least_def =
        |damage: u32| ((100.0 * own.def * taken / f64::from(damage)).floor() + 1.0) / 100.0;
    let mut defence = steps(&all, &yours, |one| one.takes, -1, least_def);
    defence.reverse();
    let better = |best, &next| max_by_key(next, best, |one: &Spread| one.rating);
    Breakpoints {
        names: trials.names(),
        fast_moves: fast.map(|one| one.name.clone()),
        attack: steps(&all, &yours, |one| one.deals, 1, least_atk),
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
    damage: impl Fn(&Spread) -> u32,
    better: i32,
    least: impl Fn(u32) -> f64,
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
        by_damage
            .entry(reached.saturating_add_signed(better).max(1))
            .or_default();
    }
    let steps = by_damage.into_iter().map(|(step, spreads)| Step {
        damage: step,
        least: if step == 1 && better > 0 {
            0.0
        } else {
            least(step)
        },
        is_yours: step == damage(yours),
        best: spreads.first().copied().copied(),
        ivs: spreads.iter().map(|one| one.growth.ivs).collect(),
    });
    // No Atk makes more of a move with no power.
    steps.filter(|step| step.least.is_finite()).collect()
}

impl Report for Breakpoints {
    /// A row for each spread at each step.
    fn csv(&self) -> String {
        let steps = [("atk", &self.attack), ("def", &self.defence)]
            .into_iter()
            .flat_map(|(stat, steps)| steps.iter().map(move |step| (stat, step)));
        report::csv(steps.flat_map(|(stat, step)| {
            let ivs = step
                .ivs
                .iter()
                .map(Some)
                .chain(step.ivs.is_empty().then_some(None));
            ivs.map(move |ivs| {
                let [atk, def, hp] = [0, 1, 2].map(|stat| ivs.map(|ivs| ivs[stat]));
                json!({
                    "stat": stat, "damage": step.damage, "least": step.least,
                    "atk_iv": atk, "def_iv": def, "hp_iv": hp,
                })
            })
        }))
    }

    fn plot(&self) -> Plot {
        let rows = [("deals", &self.attack), ("takes", &self.defence)]
            .into_iter()
            .flat_map(|(verb, steps)| {
                steps.iter().filter_map(move |step| {
                    let rating = Estimate::exactly(f64::from(step.best?.rating) / 1000.0);
                    Some((t!("plot-breakpoint", verb, damage = step.damage), rating))
                })
            });
        let title = message!("plot-breakpoints", name = &self.names[0]);
        Plot::scores(title, Scoring::Rating, rows)
    }
}
