//! The index that each name has in a fight.

use std::sync::Arc;

use itertools::Itertools;

use super::blueprint::Kind;
use crate::{
    data::names,
    games::custom::{
        formulas::{Name, Program, Property, Reading, key},
        tables::{Action, BLOCKABLE, Game, columns_of_pool},
    },
    sim::Knobs,
    text::{Result, bail},
};

pub const SPEED: usize = 0;
/// The level comes between the speed and the pools.
pub const HP: Pool = Pool(2);
pub const SHIELD: Pool = Pool(5);

/// A pool, by the slot of its value. The next two slots are its maximum and what it gains a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool(pub usize);

impl Pool {
    #[inline]
    pub fn max(self) -> usize {
        self.0 + 1
    }

    #[inline]
    pub fn regen(self) -> usize {
        self.0 + 2
    }
}

pub struct Lexicon {
    /// The key of the stat or the pool in each slot of a unit's values.
    pub stats: Vec<String>,
    pool_count: usize,
    /// The tags that any unit has.
    pub tags: Vec<String>,
    /// The kinds of damage. The first is empty, for damage of no kind.
    pub damage_kinds: Vec<Arc<str>>,
    /// What any status blocks. Each is the bit at its index in a [`Blocks`](super::Blocks).
    pub blockable: Vec<String>,
    statuses: Vec<String>,
    knobs: Knobs,
}

impl Lexicon {
    pub(super) fn new(kinds: &[Kind], game: &Game, knobs: &Knobs) -> Result<Self> {
        let own = kinds
            .iter()
            .flat_map(|kind| &kind.unit.stats)
            .map(|(stat, _)| stat);
        let changed = game
            .statuses
            .iter()
            .flat_map(|status| &status.changes)
            .map(|change| &change.stat);
        let fixed = ["speed", "level"]
            .map(String::from)
            .into_iter()
            .chain(game.pools.iter().flat_map(|pool| columns_of_pool(pool)));
        let mut stats = Vec::from_iter(fixed);
        for stat in own.chain(changed) {
            stats.extend((!stats.contains(stat)).then(|| stat.clone()));
        }
        let effects = game.abilities.iter().flat_map(|ability| &ability.effects);
        let dealt = effects
            .filter(|effect| effect.action == Action::Damage)
            .map(|effect| key(&effect.what));
        let blocked = game
            .statuses
            .iter()
            .flat_map(|status| status.blocks.iter().map(String::as_str));
        let blockable = BLOCKABLE
            .into_iter()
            .chain(blocked)
            .unique_by(|name| names::fold(name))
            .map(String::from)
            .collect_vec();
        if blockable.len() > u64::BITS as usize {
            bail!(
                "custom-error-too-many-blocks",
                limit = u64::BITS as usize - BLOCKABLE.len()
            );
        }
        Ok(Self {
            stats,
            pool_count: game.pools.len(),
            tags: kinds
                .iter()
                .flat_map(|kind| &kind.unit.tags)
                .unique_by(|tag| names::fold(tag))
                .cloned()
                .collect(),
            damage_kinds: [String::new()]
                .into_iter()
                .chain(dealt)
                .unique_by(|kind| names::fold(kind))
                .map(Arc::from)
                .collect(),
            blockable,
            statuses: game
                .statuses
                .iter()
                .map(|status| status.name.clone())
                .collect(),
            knobs: knobs.clone(),
        })
    }

    /// The slot of the stat or the pool with this key.
    pub fn slot(&self, stat: &str) -> Option<usize> {
        self.stats.iter().position(|known| known == stat)
    }

    #[inline]
    pub fn pools(&self) -> impl Iterator<Item = Pool> + use<> {
        (0..self.pool_count).map(|place| Pool(HP.0 + 3 * place))
    }

    /// Whether a slot has what a pool holds, and not a stat.
    pub fn is_pool(&self, slot: usize) -> bool {
        slot.checked_sub(HP.0)
            .is_some_and(|offset| offset % 3 == 0 && offset / 3 < self.pool_count)
    }

    pub fn pool(&self, name: &str) -> Result<Pool> {
        let found = self.pools().find(|pool| self.stats[pool.0] == key(name));
        found.ok_or_else(|| {
            names::unknown("pool", name, self.pools().map(|pool| &self.stats[pool.0]))
        })
    }

    pub fn status(&self, name: &str) -> Option<usize> {
        place_of(name, &self.statuses)
    }

    pub fn damage_kind(&self, name: &str) -> Option<usize> {
        place_of(name, &self.damage_kinds)
    }

    /// The program that reads a formula's name. Whatever nobody in this fight has is 0.
    pub fn meaning(&self, name: &str) -> Program {
        let tag = |tag: &str| place_of(tag, &self.tags);
        let reading = || {
            Some(match Name::parse(name) {
                Name::Of(whose, Property::Stat(stat)) => Reading::Stat(whose, self.slot(&stat)?),
                Name::Of(whose, Property::HpShare) => Reading::HpShare(whose),
                Name::Of(whose, Property::Is(name)) => Reading::Is(whose, tag(&name)?),
                Name::Of(whose, Property::Has(status)) => {
                    Reading::Has(whose, self.status(&status)?)
                }
                Name::Of(whose, Property::Count(crowd, None)) => Reading::Count(whose, crowd, None),
                Name::Of(whose, Property::Count(crowd, Some(name))) => {
                    Reading::Count(whose, crowd, Some(tag(&name)?))
                }
                Name::Kind(kind) => Reading::Kind(self.damage_kind(&kind)?),
                Name::Distance => Reading::Distance,
                Name::Time => Reading::Time,
                Name::Dealt => Reading::Dealt,
                Name::Place => Reading::Place,
                Name::Amount => Reading::Amount,
                Name::Stacks => Reading::Stacks,
                Name::Effect => Reading::Effect,
            })
        };
        self.knobs
            .get(name)
            .map(Program::Number)
            .or_else(|| reading().map(Program::Read))
            .unwrap_or(Program::Number(0.0))
    }
}

/// The place of a name among `known`, whatever its case and punctuation.
pub(super) fn place_of(name: &str, known: &[impl AsRef<str>]) -> Option<usize> {
    known
        .iter()
        .position(|known| names::is_same_key(known.as_ref(), name))
}
