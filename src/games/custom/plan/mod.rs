//! Two armies' tables, compiled once for all their fights. Names become indices, a unit's stats become a
//! small array, and each formula becomes a [`Calculation`].

mod ability;
mod blueprint;
mod calculation;
mod formation;
mod lexicon;
mod status;

use std::sync::Arc;

use itertools::Itertools;

pub use self::{
    ability::{AbilityPlan, Deed, EffectPlan},
    blueprint::{Blueprint, Muster},
    calculation::Calculation,
    lexicon::{HP, Lexicon, Pool, SHIELD, SPEED},
    status::{Blocks, StatusPlan},
};
use self::{blueprint::Kind, calculation::Compiler};
use super::{
    Tuning,
    ground::{Ground, Grounds},
    tables::{Action, Game},
};
use crate::{
    sim::{Side, Sides, Tile, map::ChosenStarts},
    text::{At, Result, bail},
};

/// The most kinds of unit in one fight, where a summon counts once for each level that it may have.
const MOST_BLUEPRINTS: usize = 4096;

/// Who can change a unit's stats, which decides how much of a formula is known before the fight.
#[derive(Clone, Copy, PartialEq)]
pub enum Writers {
    /// Only the rules. A stat that no status of this fight changes is then a constant.
    Rules,
    /// A host app too, which may also cast any of the game's abilities.
    Anyone,
}

pub struct Plan {
    pub tuning: Tuning,
    pub lexicon: Lexicon,
    pub blueprints: Vec<Blueprint>,
    /// With [`Writers::Anyone`] the first are the game's own, in its order, for any unit to use.
    pub abilities: Vec<AbilityPlan>,
    pub statuses: Vec<StatusPlan>,
    /// A bit for each `on` that an ability of any status has.
    pub triggers_of_statuses: u8,
    /// The slots of the stats that a status changes.
    pub changeable: Vec<usize>,
    /// The pools that regenerate in any unit.
    pub regenerating: Vec<Pool>,
    /// The blueprint of each member of each army.
    pub armies: Sides<Vec<usize>>,
    pub ground: Arc<Ground>,
    /// Where each member stands before it is scattered, for each side as the tie winner.
    pub places: Sides<Sides<Vec<Tile>>>,
    /// A member that has a chosen starting tile is not scattered.
    pub chosen_starts: ChosenStarts,
}

impl Plan {
    /// `game` must hold all that both armies need. Fails if a summon's stats cannot be worked out, or if the
    /// map has no room.
    pub fn new(
        musters: Sides<&Muster>,
        game: &Game,
        tuning: &Tuning,
        grounds: &Grounds,
        writers: Writers,
    ) -> Result<Self> {
        let mut kinds = Vec::<Kind>::new();
        let armies = musters.map(|muster| {
            let places = Vec::from_iter(muster.kinds.iter().map(|kind| {
                kinds
                    .iter()
                    .position(|known| known.unit == kind.unit)
                    .unwrap_or_else(|| {
                        kinds.push(kind.clone());
                        kinds.len() - 1
                    })
            }));
            Vec::from_iter(muster.members.iter().map(|&kind| places[kind]))
        });
        let summons = add_summons(&mut kinds, game, tuning)?;
        let lexicon = Lexicon::new(&kinds, game, &tuning.knobs)?;
        let changed = game.statuses.iter().flat_map(|status| &status.changes);
        let changeable = changed
            .filter_map(|change| lexicon.slot(&change.stat))
            .unique()
            .collect_vec();
        let mut compiler = Compiler::new(game, &lexicon, &kinds, &changeable, writers);
        if writers == Writers::Anyone {
            game.abilities
                .iter()
                .try_for_each(|ability| compiler.ability(ability, None, 0).map(drop))?;
        }
        let statuses: Vec<StatusPlan> = game
            .statuses
            .iter()
            .map(|status| compiler.status(status))
            .try_collect()?;
        let blueprints: Vec<Blueprint> = summons
            .into_iter()
            .enumerate()
            .map(|(kind, summons)| compiler.blueprint(kind, summons, tuning))
            .try_collect()?;
        let may_regenerate = |pool: &Pool| {
            let has_rate = |blueprint: &Blueprint| blueprint.values[pool.regen()] != 0.0;
            writers == Writers::Anyone
                || changeable.contains(&pool.regen())
                || blueprints.iter().any(has_rate)
        };
        let reaches = Side::each(|side| {
            armies[side]
                .iter()
                .map(|&kind| blueprints[kind].shortest_range)
                .collect()
        });
        let chosen_starts = musters.map(|muster| muster.starts.clone());
        let (ground, places) = formation::lay_out(&reaches, &chosen_starts, tuning, grounds)?;
        Ok(Self {
            tuning: tuning.clone(),
            regenerating: lexicon.pools().filter(may_regenerate).collect(),
            triggers_of_statuses: statuses
                .iter()
                .fold(0, |bits, status| bits | status.triggers),
            abilities: compiler.abilities,
            lexicon,
            blueprints,
            statuses,
            changeable,
            armies,
            ground,
            places,
            chosen_starts,
        })
    }
}

/// The names of the units that a game's abilities summon, each once.
fn summonable(game: &Game) -> impl Iterator<Item = &String> {
    let effects = game.abilities.iter().flat_map(|ability| &ability.effects);
    let summons = effects.filter(|effect| effect.action == Action::Summon);
    summons
        .map(|effect| &effect.what)
        .unique_by(|name| game.units.place(name))
}

/// Adds each unit that can be summoned, at each level that a member has. Returns for each kind the kinds
/// that it summons, in the order of [`summonable`].
fn add_summons(kinds: &mut Vec<Kind>, game: &Game, tuning: &Tuning) -> Result<Vec<Vec<usize>>> {
    let units: Vec<_> = summonable(game)
        .map(|name| game.units.find(name))
        .try_collect()?;
    let levels = kinds
        .iter()
        .map(Kind::level)
        .unique_by(|level| level.to_bits())
        .collect_vec();
    let first = kinds.len();
    if first + levels.len() * units.len() > MOST_BLUEPRINTS {
        bail!("custom-error-too-many-kinds", limit = MOST_BLUEPRINTS);
    }
    for (&level, &unit) in levels.iter().cartesian_product(&units) {
        let stats = unit
            .stats_under(&tuning.knobs, Some(level))
            .at(&unit.name)?
            .into();
        kinds.push(Kind {
            unit: unit.clone(),
            stats,
        });
    }
    let summons = |kind: &Kind| {
        let start = first
            + units.len()
                * levels
                    .iter()
                    .position(|&level| level == kind.level())
                    .unwrap_or_default();
        Vec::from_iter(start..start + units.len())
    };
    Ok(kinds.iter().map(summons).collect())
}
