//! Sides whose counts need not be whole, ready to be paired.
//!
//! Scaling only chooses which two whole armies a run plays. The run is then the one that `fight` plays for
//! those two, so it can be watched and saved like any other.

use std::sync::{Arc, OnceLock};

use bevy::utils::default;

use super::duels::{Lineup, Lineups};
use crate::{
    sim::{AnyEntrant, Design, Force, Seed, Side, any::PreparedRoster, force},
    text::Result,
};

/// A side, with each whole army that a run may round it to.
#[derive(Clone, PartialEq)]
pub struct Troops {
    pub force: Force,
    id: u64,
    roundings: Arc<[Rounding]>,
}

#[derive(PartialEq)]
struct Rounding {
    least_roll: f64,
    fighter: String,
    entrant: AnyEntrant,
}

impl Troops {
    pub fn new(force: Force, design: &Design) -> Result<Self> {
        let rounding = |(least_roll, spec)| {
            let entrant = design.entrant(&spec, &mut default())?;
            Ok(Rounding {
                least_roll,
                fighter: format!("{spec:#}"),
                entrant,
            })
        };
        let roundings = force
            .roundings()
            .into_iter()
            .map(rounding)
            .collect::<Result<_>>()?;
        Ok(Self {
            id: force.id(),
            force,
            roundings,
        })
    }
}

/// Some sides under one set of constants. Each is known by its index in `sides`.
pub struct Scaled {
    pub sides: Vec<Troops>,
    /// The index in `prepared` of each side's first rounding.
    starts: Vec<usize>,
    prepared: Box<dyn PreparedRoster>,
}

impl Scaled {
    /// Prepares `sides` under the same constants as `others`.
    pub fn new(sides: Vec<Troops>, others: &dyn PreparedRoster) -> Self {
        let (mut starts, mut entrants) = (Vec::new(), Vec::new());
        for side in &sides {
            starts.push(entrants.len());
            entrants.extend(side.roundings.iter().map(|one| one.entrant.clone()));
        }
        Self {
            sides,
            starts,
            prepared: others.prepare_others(&entrants),
        }
    }

    pub(super) fn lineups(&self, pair: [usize; 2]) -> Lineups<'_> {
        let [a, b] = pair.map(|side| self.sides[side].roundings.len());
        Lineups::Rounded(self, pair, (0..a * b).map(|_| OnceLock::new()).collect())
    }

    /// The two whole armies of one run. `made` keeps the lineups of this pair.
    pub(super) fn lineup<'a, 'm>(
        &'a self,
        pair: [usize; 2],
        seed: Seed,
        made: &'m [OnceLock<Result<Lineup<'a>>>],
    ) -> Result<&'m Lineup<'a>> {
        let sides = pair.map(|side| &self.sides[side]);
        let rolls = force::rolls(sides.map(|side| side.id), seed);
        let chosen = Side::each(|side| {
            sides[side]
                .roundings
                .partition_point(|one| one.least_roll <= rolls[side])
                - 1
        });
        let make = || {
            let armies = Side::each(|side| &sides[side].roundings[chosen[side]]);
            Ok(Lineup {
                pairing: self
                    .prepared
                    .pairing(Side::each(|side| self.starts[pair[side]] + chosen[side]))?,
                fighters: armies.map(|army| army.fighter.as_str()),
                ids: armies.map(|army| army.entrant.id()),
            })
        };
        let place = chosen[Side::A] * sides[Side::B].roundings.len() + chosen[Side::B];
        made[place].get_or_init(make).as_ref().map_err(Clone::clone)
    }
}
