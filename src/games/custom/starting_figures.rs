//! A unit's figures as it enters a fight, with what its items add.

use std::sync::Arc;

use itertools::{Itertools, chain};

use super::{
    Army, Custom, Tuning,
    armies::cost_of,
    army::Recruit,
    battle::{Battle, Detail},
    tables::{BaseStats, Game, Unit},
};
use crate::sim::{BatchLoop, Seed, Side, armies::COST};

pub struct StartingFigures {
    /// Its stats before its items. They are empty if they cannot be worked out.
    pub bare: BaseStats,
    pub equipped: BaseStats,
    /// The keys of the stats to show: those in its row, and then those that only its items give.
    /// The cost is not among them.
    pub keys: Vec<String>,
    /// Its own cost with that of its items, if any of them has one.
    pub cost: Option<f64>,
}

impl StartingFigures {
    /// A `level` replaces the unit's own, as a summoner's does.
    pub fn of(unit: &Arc<Unit>, level: Option<f64>, game: &Arc<Game>, tuning: &Tuning) -> Self {
        let bare = unit.stats_under(&tuning.knobs, level).unwrap_or_default();
        let items = Vec::from_iter(
            unit.items
                .iter()
                .filter_map(|item| game.statuses.called(item)),
        );

        let changed = items
            .iter()
            .flat_map(|item| &item.changes)
            .map(|change| &change.stat);
        let own = unit
            .stats
            .iter()
            .map(|(stat, _)| stat)
            .filter(|stat| *stat != COST);
        // With no column of its own, the most HP is the `hp`.
        let keys = chain(own, changed.filter(|stat| *stat != "max_hp"))
            .unique()
            .cloned()
            .collect();
        let mut equipped = bare.clone();
        if !items.is_empty() {
            equipped.extend(on_entering(unit, level, game, tuning).unwrap_or_default());
        }
        Self {
            cost: cost_of(unit, &bare, game, &tuning.knobs),
            bare,
            equipped,
            keys,
        }
    }
}

/// A unit's stats before the first tick of a fight with itself. The rules thus work out what its items do.
fn on_entering(
    unit: &Arc<Unit>,
    level: Option<f64>,
    game: &Arc<Game>,
    tuning: &Tuning,
) -> Option<BaseStats> {
    let mut cells = unit.cells.clone();
    cells
        .row
        .extend(level.map(|level| ("level".to_owned(), level.into())));
    let army = Army::of(vec![Recruit(Unit::new(cells).ok()?.into())], game);
    let derived = Custom::derive(tuning);
    let prepared = Custom::prepare(&derived, &army);
    let plan = Custom::pairing(&derived, [&prepared; 2]).ok()?;
    let battle = Battle::open(&plan, Seed::single(0).run_seed([0; 2]), Detail::Nothing);
    let me = battle.members[Side::A][0];
    let stats = plan.lexicon.stats.iter().enumerate();
    Some(
        stats
            .map(|(slot, stat)| (stat.clone(), battle.stat(me, slot)))
            .collect(),
    )
}
