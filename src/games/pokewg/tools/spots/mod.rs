//! Where to hunt: a string of wilds at each spot, and what an hour there brings.

use std::{path::Path, sync::Arc};

use rayon::prelude::*;
use serde::Serialize;

use crate::{
    data::{GameData, names},
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Spot},
        hunt::{Creature, Hunt, Outing, Tuning},
    },
    lab::{
        Batch, Effort, Estimate, Report,
        estimate::Z95,
        report::{self, Plot},
    },
    sim::{BatchLoop, Design, Entrant, Entrants, Outcome, Seed, Side, Silence, Team},
    text::{At, Result, Warnings, bail},
};

const DEFAULT_RUNS: u64 = 200;
const HOUR_MS: f64 = 3_600_000.0;
/// Fights between two looks at the progress.
const CHUNK: u64 = 4096;

/// Another catalogue, to take experience and gold from by species id.
#[derive(Clone)]
pub struct Rewards {
    pub file: String,
    catalogue: Arc<Catalogue>,
}

impl Rewards {
    pub fn read(path: &Path) -> Result<Self> {
        let catalogue = Catalogue::read(path, &Default::default(), &mut Default::default())?;
        if catalogue.grounds.experience.is_empty() && catalogue.grounds.loot.is_empty() {
            bail!(
                "{}: it has no experience and no loot to take",
                path.display()
            );
        }
        Ok(Self {
            file: path.display().to_string(),
            catalogue: Arc::new(catalogue),
        })
    }
}

impl PartialEq for Rewards {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.catalogue, &other.catalogue)
    }
}

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Spots {
    pub rates: Vec<SpotRate>,
    #[serde(skip)]
    pub hunter: String,
    #[serde(skip)]
    pub level: u32,
    #[serde(skip)]
    pub tuning: Tuning,
    /// What the reader should know of the figures, and why any are missing.
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// Every species is at the ally's level.
    NoLevels,
    /// This many have a hunt level, and no place on a map that others have.
    OffTheMap(usize),
    RewardsFrom(String),
    /// This many are at another level than the one that their rewards are for.
    RewardsOfOtherLevel(usize),
    NoExperience,
    NoGold,
    /// This many lack a figure that others have.
    SomeUnrewarded(usize),
}

#[derive(Clone, Debug, Serialize)]
pub struct SpotRate {
    pub name: String,
    pub id: u32,
    /// The wild, for `fight --rules hunt`.
    pub fighter: String,
    pub level: u32,
    pub region: Option<String>,
    /// `None` with no kill.
    pub turns_per_kill: Option<f64>,
    pub kills_per_hour: f64,
    /// Of the kills. Experience and gold are in proportion.
    pub ci95: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experience_per_hour: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold_per_hour: Option<f64>,
    pub faints_per_hour: f64,
    pub timeout_rate: f64,
    pub runs: u64,
    /// The file of `--rewards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rewards: Option<String>,
    #[serde(skip)]
    pub groups: Vec<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Name,
    Region,
    Level,
    #[value(alias = "turns_per_kill")]
    Turns,
    #[value(alias = "kills_per_hour")]
    Kills,
    #[value(alias = "xp", alias = "experience_per_hour")]
    Experience,
    #[value(alias = "gold_per_hour")]
    Gold,
    #[value(alias = "faints_per_hour")]
    Faints,
}

/// Sums over one string of wilds.
#[derive(Default)]
struct Haul {
    fights: u64,
    kills: u64,
    faints: u64,
    turns: u64,
    ms: f64,
    ms_squared: f64,
    /// Of the fights that were kills.
    kill_ms: f64,
}

impl Haul {
    fn add(&mut self, outcome: &Outcome, turns: u32, tuning: &Tuning) {
        let [is_kill, is_faint] = Side::BOTH.map(|side| outcome.winner == Some(side));
        let penalty = if is_faint { tuning.faint_cost_ms.0 } else { 0 };
        let ms = f64::from(turns) * f64::from(tuning.real_turn_ms.0)
            + f64::from(tuning.between_fights_ms.0 + penalty);
        self.fights += 1;
        self.kills += u64::from(is_kill);
        self.faints += u64::from(is_faint);
        self.turns += u64::from(turns);
        self.ms += ms;
        self.ms_squared += ms * ms;
        self.kill_ms += if is_kill { ms } else { 0.0 };
    }

    /// With the delta method's interval for a ratio.
    fn kills_per_hour(&self) -> Estimate {
        let rate = self.kills as f64 / self.ms;
        let squares = self.kills as f64 - 2.0 * rate * self.kill_ms + rate * rate * self.ms_squared;
        let margin = Z95 * libm::sqrt(squares.max(0.0)) / self.ms;
        Estimate {
            value: HOUR_MS * self.kills as f64 / self.ms,
            ci95: [rate - margin, rate + margin].map(|end| HOUR_MS * end.max(0.0)),
        }
    }

    /// Under [`Effort::Error`] the margin is a share of the rate.
    fn of(
        sides: [&Team<Fighter>; 2],
        tuning: &Tuning,
        batch: Batch,
        effort: Effort,
    ) -> Result<Self> {
        let contenders = sides.map(|team| Hunt::prepare(tuning, team));
        let pairing = Hunt::pairing(tuning, contenders.each_ref());
        let (mut outing, mut haul) = (Outing::new(&pairing), Self::default());
        let margin =
            |haul: &Self| haul.kills_per_hour().margin() / haul.kills_per_hour().value.max(1.0);
        while let Some(runs) = effort.next(haul.fights, || margin(&haul)) {
            for start in runs.clone().step_by(CHUNK as usize) {
                for run in start..runs.end.min(start + CHUNK) {
                    let run_seed = Seed {
                        seed: batch.seed,
                        run: Some(run),
                    }
                    .run_seed(sides.map(Entrant::id));
                    let (outcome, turns) = outing.fight(&pairing, run_seed, &mut Silence);
                    haul.add(&outcome, turns, tuning);
                }
                batch.progress.advance(haul.fights - start)?;
            }
        }
        Ok(haul)
    }
}

/// Best first: by experience, or where there is none by kills.
pub fn play(
    design: &Design<Hunt>,
    ally: &Team<Fighter>,
    rewards: Option<&Rewards>,
    batch: Batch,
) -> Result<Spots> {
    let (catalogue, tuning) = (&*design.catalogue, &design.tuning);
    let source = rewards.map_or(catalogue, |rewards| &rewards.catalogue);
    let (spots, effort) = (
        catalogue.grounds.spots(catalogue.species()),
        batch.effort_or(DEFAULT_RUNS),
    );
    let ally_level = Creature::new(&ally[0], Side::A, tuning).growth.level;
    batch
        .progress
        .expect(effort.least_runs().saturating_mul(spots.len() as u64));

    let rate = |spot: &Spot| {
        let (species, level) = (
            catalogue
                .by_id(spot.species)
                .expect("a spot's species is in its catalogue"),
            spot.level.unwrap_or(ally_level),
        );
        let fighter = format!("{}:level={level}", catalogue.handle(species));
        let spec = design.spec(&fighter, Side::B)?;
        let wild = design.entrant(&spec, &mut Warnings::default())?;
        let level = wild[0].level.unwrap_or(level);
        let haul = Haul::of([ally, &wild], tuning, batch, effort)?;
        let kills = haul.kills_per_hour();
        Ok(SpotRate {
            name: species.name.clone(),
            id: species.id,
            fighter: spec.to_string(),
            level,
            region: spot.region.clone(),
            turns_per_kill: (haul.kills > 0).then(|| haul.turns as f64 / haul.kills as f64),
            kills_per_hour: kills.value,
            ci95: kills.ci95,
            experience_per_hour: source
                .grounds
                .experience
                .get(&species.id)
                .map(|each| each * kills.value),
            gold_per_hour: source
                .grounds
                .gold(species.id)
                .map(|each| each * kills.value),
            faints_per_hour: HOUR_MS * haul.faints as f64 / haul.ms,
            timeout_rate: (haul.fights - haul.kills - haul.faints) as f64 / haul.fights as f64,
            runs: haul.fights,
            rewards: rewards.map(|rewards| rewards.file.clone()),
            groups: Hunt::groups(&wild, tuning),
        })
    };
    let rates = spots.par_iter().map(rate).collect::<Result<_>>()?;
    let mut found = Spots {
        rates,
        hunter: ally.name().to_owned(),
        level: ally_level,
        tuning: tuning.clone(),
        caveats: Vec::new(),
    };
    found.caveats = found.caveats(spots.iter().all(|spot| spot.level.is_none()), rewards);
    found.sort(found.usual_column());
    Ok(found)
}

impl Spots {
    fn caveats(&self, has_no_levels: bool, rewards: Option<&Rewards>) -> Vec<Caveat> {
        let count = |is_one: &dyn Fn(&SpotRate) -> bool| {
            Some(self.rates.iter().filter(|rate| is_one(rate)).count()).filter(|&count| count > 0)
        };
        let [has_experience, has_gold] =
            [Column::Experience, Column::Gold].map(|column| self.has(column));
        let is_at_other_level = |rate: &SpotRate| {
            rewards
                .and_then(|rewards| rewards.catalogue.by_id(rate.id)?.hunt_level)
                .is_some_and(|level| level != rate.level)
        };
        [
            has_no_levels.then_some(Caveat::NoLevels),
            count(&|rate| rate.region.is_none())
                .filter(|_| self.has(Column::Region))
                .map(Caveat::OffTheMap),
            rewards.map(|rewards| Caveat::RewardsFrom(rewards.file.clone())),
            count(&is_at_other_level).map(Caveat::RewardsOfOtherLevel),
            (!has_experience).then_some(Caveat::NoExperience),
            (!has_gold).then_some(Caveat::NoGold),
            count(&|rate| {
                has_experience != rate.experience_per_hour.is_some()
                    || has_gold != rate.gold_per_hour.is_some()
            })
            .map(Caveat::SomeUnrewarded),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// Whether any row fills this column.
    pub fn has(&self, column: Column) -> bool {
        match column {
            Column::Region => self.rates.iter().any(|rate| rate.region.is_some()),
            Column::Experience | Column::Gold => {
                self.rates.iter().any(|rate| rate.figure(column).is_some())
            }
            _ => true,
        }
    }

    pub fn usual_column(&self) -> Column {
        if self.has(Column::Experience) {
            Column::Experience
        } else {
            Column::Kills
        }
    }

    /// Best first. Rows that tie keep their order.
    pub fn sort(&mut self, column: Column) {
        self.rates.sort_by(|a, b| a.order(b, column));
    }

    pub fn regions(&self) -> Vec<&str> {
        let regions: std::collections::BTreeSet<_> = self
            .rates
            .iter()
            .filter_map(|rate| rate.region.as_deref())
            .collect();
        regions.into_iter().collect()
    }

    /// Keeps the spots of these regions.
    pub fn keep_regions(&mut self, wanted: &[String]) -> Result<()> {
        let known = self.regions();
        if known.is_empty() {
            bail!("--region: this catalogue names no regions");
        }
        let wanted = wanted
            .iter()
            .map(|name| Ok(known[names::choose("region", name, &known)?].to_owned()));
        let wanted: Vec<String> = wanted.collect::<Result<_>>().at_option("region")?;
        self.rates.retain(|rate| {
            rate.region
                .as_ref()
                .is_some_and(|region| wanted.contains(region))
        });
        self.caveats
            .retain(|caveat| !matches!(caveat, Caveat::OffTheMap(_)));
        Ok(())
    }
}

impl SpotRate {
    pub fn figure(&self, column: Column) -> Option<f64> {
        match column {
            Column::Name | Column::Region => None,
            Column::Level => Some(self.level.into()),
            Column::Turns => self.turns_per_kill,
            Column::Kills => Some(self.kills_per_hour),
            Column::Experience => self.experience_per_hour,
            Column::Gold => self.gold_per_hour,
            Column::Faints => Some(self.faints_per_hour),
        }
    }

    /// The better first, and a row that lacks the figure last.
    pub fn order(&self, other: &Self, column: Column) -> std::cmp::Ordering {
        let sign = if matches!(column, Column::Kills | Column::Experience | Column::Gold) {
            -1.0
        } else {
            1.0
        };
        let key = |rate: &Self| {
            rate.figure(column)
                .map_or(f64::INFINITY, |figure| sign * figure)
        };
        match column {
            Column::Name => self.name.cmp(&other.name),
            Column::Region => {
                (self.region.is_none(), &self.region).cmp(&(other.region.is_none(), &other.region))
            }
            _ => key(self).total_cmp(&key(other)),
        }
    }
}

impl Report for Spots {
    fn csv(&self) -> String {
        report::csv(&self.rates)
    }

    fn plot(&self) -> Plot {
        const DRAWN: usize = 40;

        let row = |rate: &SpotRate| {
            (
                format!("{} {}", rate.name, rate.level),
                Estimate {
                    value: rate.kills_per_hour,
                    ci95: rate.ci95,
                },
            )
        };
        Plot::Ranges {
            title: format!("{}'s kills per hour", self.hunter),
            scale: 1.0,
            pivot: 0.0,
            rows: self.rates.iter().take(DRAWN).map(row).collect(),
        }
    }
}
