//! A spread's place by stat product among those that a player can get.

use serde::Serialize;

use super::teammate::RETURN;
use crate::{
    games::go::{
        Fighter, Growth, Tuning,
        stats::{self, Ivs},
        tuning::LITTLE_CAP,
    },
    text::{t, to_decimals},
};

/// A spread at its highest level within one league.
#[derive(Serialize)]
pub struct Place {
    pub league: &'static str,
    pub cp_cap: u32,
    #[serde(flatten)]
    pub growth: Growth,
    pub stat_product: f64,
    /// The least IV of the spreads that are counted, and how many of those fit the league.
    pub floor: u32,
    pub spreads: usize,
    /// Among those. Equal products share a rank. `None` if it is not one of them.
    pub rank: Option<usize>,
    /// Of the best product, from 0 to 1.
    pub share: Option<f64>,
    pub best: Option<Growth>,
}

/// The least IV that a fighter can have, by how its species is obtained.
pub fn floor(fighter: &Fighter) -> u32 {
    let species = &fighter.species;
    // One that still chooses among its moves need not have been purified.
    let is_purified =
        fighter.charged.len() <= 2 && fighter.charged.iter().any(|one| one.id == RETURN);
    let is_of_raids = species.has_tag("legendary") || species.has_tag("ultrabeast");
    match () {
        () if is_purified => 2,
        () if species.has_tag("untradeable") => 10,
        () if is_of_raids && species.shadow => 6,
        () if is_of_raids && !species.has_tag("wildlegendary") => 1,
        () => 0,
    }
}

impl Place {
    pub fn of(
        fighter: &Fighter,
        ivs: Ivs,
        floor: u32,
        league: &'static str,
        tuning: &Tuning,
    ) -> Self {
        let Fighter { species, era, .. } = fighter;
        let capped = |ivs| Growth::capped(*era, species, ivs, tuning);
        let least_level = species
            .level_floor
            .filter(|_| tuning.cp_cap > LITTLE_CAP)
            .unwrap_or(1);
        let fits =
            |&ivs: &Ivs| Growth::at(*era, species, ivs, least_level.into()).cp <= tuning.cp_cap;
        let growth = capped(ivs);
        let all = Vec::from_iter(stats::spreads(floor).filter(fits).map(capped));
        // Whole, so that spreads which differ only in rounding are equal.
        let product = |one: &Growth| one.stats.product().round();
        let best = all.iter().max_by(|a, b| product(a).total_cmp(&product(b)));
        let is_counted = all.contains(&growth);
        let better = all.iter().filter(|one| product(one) > product(&growth));
        Self {
            league,
            cp_cap: tuning.cp_cap,
            growth,
            stat_product: product(&growth),
            floor,
            spreads: all.len(),
            rank: is_counted.then(|| 1 + better.count()),
            share: best
                .filter(|_| is_counted)
                .map(|best| to_decimals(product(&growth) / product(best), 4)),
            best: best.copied(),
        }
    }

    /// Its rank, or why it has none.
    pub fn rank_in_words(&self) -> String {
        let spreads = self.spreads.to_string();
        match self.rank {
            Some(rank) => t!("go-rank-of", rank = rank.to_string(), spreads),
            None if self.growth.ivs.iter().any(|&iv| iv < self.floor) => t!("go-below-floor"),
            None => t!("go-does-not-fit"),
        }
    }
}
