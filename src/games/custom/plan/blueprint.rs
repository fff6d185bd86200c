//! One kind of unit, compiled: all that its copies in a fight share.

use std::sync::Arc;

use itertools::Itertools;

use super::{AbilityPlan, Calculation, SHIELD, calculation::Compiler};
use crate::{
    games::custom::{
        Army, Tuning,
        armies::cost_of,
        formulas::{DAMAGE_INPUTS, Program, Reading},
        tables::{At, BaseStats, Game, On, Rule, Unit},
        tuning::USUAL_DAMAGE,
    },
    sim::{Formula, Tile},
    text::{self, Result},
};

/// A unit's row, with its stats worked out at one level.
#[derive(Clone)]
pub struct Kind {
    pub unit: Arc<Unit>,
    pub stats: Arc<BaseStats>,
}

impl Kind {
    pub fn level(&self) -> f64 {
        self.stats["level"]
    }
}

/// What the constants fix about an army, whoever its foe is.
pub struct Muster {
    /// The part of its game that it needs.
    pub game: Game,
    pub(super) kinds: Vec<Kind>,
    /// Each member's place in `kinds`.
    pub(super) members: Vec<usize>,
    /// Each member's chosen starting tile.
    pub(super) starts: Vec<Option<Tile>>,
}

impl Muster {
    /// Fails if a member's stats cannot be worked out under these constants.
    pub fn new(army: &Army, tuning: &Tuning) -> Result<Self> {
        let (game, mut kinds, mut members) = (army.needs()?, Vec::new(), Vec::new());
        for (count, member) in army.members.iter().dedup_with_count() {
            let stats =
                text::At::at(game.checked_stats(member, &tuning.knobs), &member.name)?.into();
            members.extend(std::iter::repeat_n(kinds.len(), count));
            kinds.push(Kind {
                unit: member.0.clone(),
                stats,
            });
        }
        Ok(Self {
            game,
            kinds,
            members,
            starts: army.starts.clone(),
        })
    }
}

pub struct Blueprint {
    pub unit: Arc<Unit>,
    /// A new unit's values: each slot now, each slot before any status, and then each ability's ready time.
    pub values: Vec<f64>,
    /// Whether it has each of the lexicon's tags.
    pub tags: Vec<bool>,
    /// The chart's effect on it for each kind of damage.
    pub effects: Vec<f64>,
    /// The indices of its abilities in the plan's, in its own order.
    pub abilities: Vec<usize>,
    /// Those of `abilities` that are casts, and those of them that are at a foe.
    pub casts: Vec<usize>,
    pub attacks: Vec<usize>,
    /// A bit for each [`On`] that one of its own abilities has.
    pub triggers: u8,
    /// The indices of its items in the plan's statuses.
    pub items: Vec<usize>,
    /// The blueprint of each unit that it could summon.
    pub summons: Vec<usize>,
    /// Its `target`, as a formula whose highest value wins. It is `None` if the nearest foe always wins.
    pub rule: Option<Calculation>,
    pub kite: Calculation,
    /// Whether it could ever back away from a foe.
    pub may_back_away: bool,
    /// The game's `damage_formula`, for the damage that it deals.
    pub damage: Calculation,
    pub caps_shield: bool,
    /// What one costs, with its items.
    pub cost: Option<f64>,
    /// Its shortest range at another unit, by which it takes its rank.
    pub shortest_range: f64,
    /// For a unit whose choices depend only on where the foes stand, the distance beyond which they do not matter.
    pub horizon: Option<f64>,
}

impl Compiler<'_> {
    pub fn blueprint(
        &mut self,
        kind: usize,
        summons: Vec<usize>,
        tuning: &Tuning,
    ) -> Result<Blueprint> {
        let Kind { unit, stats } = &self.kinds[kind];
        let (user, name) = (Some(kind), Arc::from(unit.name.as_str()));
        let abilities = text::At::at(self.listed_abilities(&unit.abilities, user), &unit.name)?;
        let those = |test: &dyn Fn(&AbilityPlan) -> bool| {
            Vec::from_iter(
                abilities
                    .iter()
                    .copied()
                    .filter(|&one| test(&self.abilities[one])),
            )
        };
        let casts = those(&|one| one.on == On::Cast);
        let attacks = those(&|one| one.on == On::Cast && one.at == At::Foe);
        let by_distance = Program::Negated(Program::Read(Reading::Distance).into());
        let rule = Some(self.calculation(&unit.target.formula(), user, (&name, "target")));
        let rule = rule.filter(|rule| {
            rule.programs()
                .iter()
                .any(|program| *program != by_distance)
        });
        let kite = self.calculation(&unit.kite, user, (&name, "kite"));
        let is_above_0 =
            |distance: &Calculation| distance.largest().is_none_or(|largest| largest > 0.0);
        let damage = match tuning.damage_formula.is_empty() {
            true => &Formula::parse(USUAL_DAMAGE, DAMAGE_INPUTS)?,
            false => &tuning.damage_formula,
        };
        let aimed = casts
            .iter()
            .map(|&cast| &self.abilities[cast])
            .filter(|cast| cast.at != At::User);
        let ranges = aimed.map(|cast| {
            unit.value_of(&cast.range.formula, &tuning.knobs, stats)
                .unwrap_or(1.0)
        });
        Ok(Blueprint {
            unit: unit.clone(),
            values: [
                &self.base[kind][..],
                &self.base[kind],
                &vec![0.0; abilities.len()],
            ]
            .concat(),
            tags: self.tags[kind].clone(),
            effects: self
                .lexicon
                .damage_kinds
                .iter()
                .map(|damage| self.game.effect(damage, &unit.tags))
                .collect(),
            triggers: self.triggers(&abilities),
            items: unit
                .items
                .iter()
                .map(|item| self.game.statuses.place_of(item))
                .try_collect()?,
            may_back_away: is_above_0(&kite)
                || attacks
                    .iter()
                    .any(|&one| is_above_0(&self.abilities[one].min_range)),
            damage: self.calculation(damage, user, (&name, "damage_formula")),
            caps_shield: stats.contains_key(&self.lexicon.stats[SHIELD.max()]),
            cost: cost_of(unit, stats, self.game, &tuning.knobs),
            shortest_range: ranges.fold(f64::INFINITY, f64::min),
            horizon: self
                .horizon(&casts, &kite)
                .filter(|_| rule.is_none() && unit.target != Rule::Farthest),
            rule,
            kite,
            abilities,
            casts,
            attacks,
            summons,
        })
    }

    /// The largest distance in a unit's `kite` and its casts, if nothing but a target's kind and distance
    /// decides whether each can be cast.
    fn horizon(&self, casts: &[usize], kite: &Calculation) -> Option<f64> {
        casts.iter().map(|&cast| &self.abilities[cast]).try_fold(
            kite.largest()?,
            |horizon, cast| {
                cast.condition
                    .largest()
                    .filter(|_| cast.rule.is_none() && cast.cost.is_none())?;
                Some(
                    horizon
                        .max(cast.range.largest()?)
                        .max(cast.min_range.largest()?),
                )
            },
        )
    }
}
