//! Levels, stats, CP and default IVs.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::Serialize;

use super::{Species, Tuning};

pub const MOST_IV: u32 = 15;
pub const MOST_LEVEL: f64 = 55.0;
/// A supermega may reach this level wherever others may reach [`USUAL_LEVEL_CAP`].
const SUPERMEGA_LEVEL_CAP: u32 = 52;
const USUAL_LEVEL_CAP: u32 = 50;
/// Least HP, and least CP.
const FLOOR: u32 = 10;

#[rustfmt::skip]
const CPM_TO_40: [f64; 40] = [
    0.094, 0.16639787, 0.21573247, 0.25572005, 0.29024988, 0.3210876, 0.34921268, 0.37523559,
    0.39956728, 0.42250001, 0.44310755, 0.46279839, 0.48168495, 0.49985844, 0.51739395, 0.53435433,
    0.55079269, 0.56675452, 0.58227891, 0.59740001, 0.61215729, 0.62656713, 0.64065295, 0.65443563,
    0.667934, 0.68116492, 0.69414365, 0.70688421, 0.71939909, 0.7317, 0.73776948, 0.74378943,
    0.74976104, 0.75568551, 0.76156384, 0.76739717, 0.7731865, 0.77893275, 0.78463697, 0.79030001,
];
const CPM_STEP_ABOVE_40: f64 = 0.005;

/// The CP multiplier of each half level, from level 1.
type Multipliers = [f64; 2 * MOST_LEVEL as usize - 1];

static CPM: LazyLock<Multipliers> = LazyLock::new(|| {
    let whole = |place: usize| {
        CPM_TO_40[place.min(39)] + CPM_STEP_ABOVE_40 * place.saturating_sub(39) as f64
    };
    std::array::from_fn(|half| match (whole(half / 2), whole(half.div_ceil(2))) {
        (only, _) if half % 2 == 0 => only,
        (below, above) => libm::sqrt((below * below + above * above) / 2.0),
    })
});

static CPM_IN_32_BITS: LazyLock<Multipliers> = LazyLock::new(|| CPM.map(in_32_bits));

/// A factor as the game stores it. The rounding tips some CPs and some hits.
pub fn in_32_bits(factor: f64) -> f64 {
    f64::from(factor as f32)
}

/// Which ruleset's formulas give a creature's stats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Era {
    #[default]
    Of2019,
    /// The CP multiplier has 32 bits, Shedinja has 10 HP, and a supermega may reach level 52.
    Current,
}

impl Era {
    #[inline]
    fn multipliers(self) -> &'static Multipliers {
        match self {
            Self::Of2019 => &CPM,
            Self::Current => &CPM_IN_32_BITS,
        }
    }

    /// The highest level that a species gets by default.
    #[inline]
    pub fn level_cap(self, species: &Species, tuning: &Tuning) -> u32 {
        let is_raised = self == Self::Current
            && tuning.level_cap >= USUAL_LEVEL_CAP
            && species.has_tag("supermega");
        tuning
            .level_cap
            .max(if is_raised { SUPERMEGA_LEVEL_CAP } else { 0 })
    }
}

/// Atk, Def and HP.
pub type Ivs = [u32; 3];

/// Every spread with no IV below `floor`.
pub fn spreads(floor: u32) -> impl Iterator<Item = Ivs> {
    let each = move || floor..=MOST_IV;
    each().flat_map(move |atk| each().flat_map(move |def| each().map(move |hp| [atk, def, hp])))
}

/// What a species comes to at a level, with some IVs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Growth {
    pub cp: u32,
    pub level: f64,
    pub ivs: Ivs,
    pub stats: BattleStats,
}

/// A creature's stats at its level, before stages and a shadow's factors.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect, Serialize)]
#[reflect(Component)]
pub struct BattleStats {
    /// Attack.
    pub atk: f64,
    /// Defence.
    pub def: f64,
    /// Gives the creature's `Health` as the battle starts, and has no effect after that.
    pub hp: u32,
}

impl BattleStats {
    #[inline]
    pub(super) fn product(self) -> f64 {
        self.atk * self.def * f64::from(self.hp)
    }
}

#[inline]
fn with_ivs(species: &Species, ivs: Ivs) -> [f64; 3] {
    [
        species.base_atk + ivs[0],
        species.base_def + ivs[1],
        species.base_hp + ivs[2],
    ]
    .map(f64::from)
}

/// CP as a function of the CP multiplier.
#[inline]
fn cp_curve(species: &Species, ivs: Ivs) -> impl Fn(f64) -> u32 {
    let [atk, def, hp] = with_ivs(species, ivs);
    let strength = atk * libm::sqrt(def) * libm::sqrt(hp);
    move |cpm| ((strength * (cpm * cpm) / 10.0) as u32).max(FLOOR)
}

impl Growth {
    /// `level` is a whole or a half one, from 1 to [`MOST_LEVEL`].
    pub fn at(era: Era, species: &Species, ivs: Ivs, level: f64) -> Self {
        let cpm = era.multipliers()[(2.0 * level) as usize - 2];
        let [atk, def, hp] = with_ivs(species, ivs);
        let has_least_hp = era == Era::Current && species.id == "shedinja";
        let stats = BattleStats {
            atk: atk * cpm,
            def: def * cpm,
            hp: if has_least_hp {
                FLOOR
            } else {
                ((hp * cpm) as u32).max(FLOOR)
            },
        };
        Self {
            cp: cp_curve(species, ivs)(cpm),
            level,
            ivs,
            stats,
        }
    }

    /// At the highest level within the league's cap, or else at level 1.
    #[inline]
    pub fn capped(era: Era, species: &Species, ivs: Ivs, tuning: &Tuning) -> Self {
        let cp = cp_curve(species, ivs);
        let within = era.multipliers()[..2 * era.level_cap(species, tuning) as usize - 1]
            .partition_point(|&cpm| cp(cpm) <= tuning.cp_cap);
        Self::at(era, species, ivs, (within.max(1) + 1) as f64 / 2.0)
    }

    /// Its IVs as the key `ivs` takes them.
    pub fn spread(&self) -> String {
        self.ivs.map(|iv| iv.to_string()).join("/")
    }
}

pub fn default_ivs(era: Era, species: &Species, tuning: &Tuning) -> Ivs {
    let best_cp_at = |level: u32| Growth::at(era, species, [MOST_IV; 3], level.into()).cp;
    if best_cp_at(tuning.level_cap) <= tuning.cp_cap {
        return [MOST_IV; 3];
    }
    let is_lucky = best_cp_at(tuning.lucky_level) < tuning.cp_cap;
    let floor = if is_lucky {
        tuning.lucky_floor.max(tuning.iv_floor)
    } else {
        tuning.iv_floor
    };
    let product = |ivs| Growth::capped(era, species, ivs, tuning).stats.product();
    let mut ranked = Vec::from_iter(spreads(floor).map(|ivs| (product(ivs), ivs)));
    // The same place in proportion, in the shorter list of a lucky trade.
    let share = f64::from(tuning.iv_rank) / f64::from((MOST_IV + 1 - tuning.iv_floor).pow(3));
    let rank = ((share * ranked.len() as f64).round() as usize).clamp(1, ranked.len());
    ranked.select_nth_unstable_by(rank - 1, |a, b| b.0.total_cmp(&a.0).then(b.1.cmp(&a.1)));
    ranked[rank - 1].1
}
