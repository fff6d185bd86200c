//! Where to hunt: many wilds in a row at each spot, and what an hour there brings.

mod caveat;
mod table;
mod totals;

use std::path::Path;

use bevy::utils::default;

use self::totals::Totals;
pub use self::{
    caveat::Caveat,
    table::{Column, SpotRate, Spots},
};
use crate::{
    data::{AnyCatalogue, Schema, raw::ReadOptions},
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Spot},
        hunt::{Creature, Hunt},
    },
    lab::{Batch, threads},
    sim::{Design, Entrant, Entrants, Side, Team},
    text::{Result, Warnings, message},
};

const DEFAULT_RUNS: u64 = 200;

/// Another catalogue, to take experience and gold from by species id.
#[derive(Clone)]
pub struct Rewards {
    /// Its name without its folders, since reports show it.
    pub file: String,
    catalogue: AnyCatalogue,
}

impl Rewards {
    pub fn read(path: &Path, options: &ReadOptions, warnings: &mut Warnings) -> Result<Self> {
        // The other options describe the layout of the catalogue in use, and not of this one.
        let options = ReadOptions {
            chance_unit: options.chance_unit,
            ..default()
        };
        let catalogue = Schema::of::<Catalogue>().read(path, &options, &default(), warnings)?;
        let grounds = &catalogue.typed::<Catalogue>().grounds;
        if grounds.experience.is_empty() && grounds.loot.is_empty() {
            return Err(message!("rewards-none").at(path.display()));
        }
        Ok(Self {
            file: crate::data::files::shared_name(path),
            catalogue,
        })
    }
}

impl PartialEq for Rewards {
    fn eq(&self, other: &Self) -> bool {
        self.catalogue.is_clone_of(&other.catalogue)
    }
}

/// Rates every spot, and puts the best first: by experience, or by kills if no spot has any.
pub fn play(
    design: &Design,
    ally: &Team<Fighter>,
    rewards: Option<&Rewards>,
    batch: Batch,
) -> Result<Spots> {
    let (catalogue, tuning) = (design.catalogue.typed::<Catalogue>(), design.tuning.typed());
    let source = rewards.map_or(catalogue, |rewards| rewards.catalogue.typed());
    source.grounds.check_chance_unit()?;
    let spots = catalogue.grounds.spots(catalogue.species());
    let effort = batch.effort_or(DEFAULT_RUNS);
    let ally_level = Creature::new(&ally[0], Side::A, tuning).growth.level;
    batch.expect(effort, spots.len());

    let rate = |spot: &Spot| {
        let species = catalogue
            .by_id(spot.species)
            .expect("a spot's species is in its catalogue");
        let level = spot.level.unwrap_or(ally_level);
        let fighter = format!("{}:level={level}", catalogue.handle(species));
        let spec = design.spec(&fighter, Side::B)?;
        let wild = design.entrant(&spec, &mut Warnings::default())?;
        let wild: &Team<Fighter> = wild.typed();
        let level = wild[0].level.unwrap_or(level);
        let totals = Totals::play([ally, wild], tuning, batch, effort)?;
        let kills = totals.kill_rate.per_hour();
        let rewarded = source.counterpart(species).unwrap_or(species).id;
        let experience = source.grounds.experience.get(&rewarded);
        let timeouts = totals.fights - totals.kills - totals.faints;
        Ok(SpotRate {
            name: species.name.clone(),
            id: species.id,
            fighter: spec.to_string(),
            level,
            region: spot.region.clone(),
            turns_per_kill: (totals.kills > 0).then(|| totals.turns as f64 / totals.kills as f64),
            kills_per_hour: kills.value,
            ci95: kills.ci95,
            experience_per_hour: experience.map(|each| each * kills.value),
            gold_per_hour: source.grounds.gold(rewarded).map(|each| each * kills.value),
            faints_per_hour: totals.faint_rate.per_hour().value,
            timeout_rate: timeouts as f64 / totals.fights as f64,
            runs: totals.fights,
            rewards: rewards.map(|rewards| rewards.file.clone()),
            groups: Hunt::groups(wild, tuning),
        })
    };
    let rates = threads::try_map(spots.len(), |place| rate(&spots[place]))?;
    let mut found = Spots {
        rates,
        hunter: ally.name().to_owned(),
        level: ally_level,
        tuning: tuning.clone(),
        caveats: Vec::new(),
    };
    let has_no_levels = spots.iter().all(|spot| spot.level.is_none());
    found.caveats = Caveat::all_for(&found, catalogue, has_no_levels, rewards);
    found.sort(found.usual_column());
    Ok(found)
}
