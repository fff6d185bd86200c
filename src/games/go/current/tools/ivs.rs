//! What a spread of IVs is worth: its place by stat product in each league, and the matchups that it changes.

use std::cmp::Ordering;

use itertools::iproduct;
use serde::Serialize;

use super::contenders;
pub use crate::games::go::current::iv_ranks::Place;
use crate::{
    games::go::{
        Engine, Growth,
        current::{Go, Teammate, Tuning, iv_ranks},
    },
    lab::{
        Batch, Estimate, Report, Roster, Subject,
        report::{self, Plot},
        threads,
    },
    sim::{
        BatchLoop, Design, Entrant, Ruleset, Score, Scored, Seed, Side, Silence, Team,
        constants::Preset,
    },
    text::{Result, Warnings, message},
};

#[derive(Serialize)]
pub struct Appraisal {
    pub name: String,
    pub leagues: Vec<Place>,
    /// In the league that is played, as are the matchups.
    pub yours: Growth,
    pub default: Growth,
    /// The size of the pool.
    pub opponents: usize,
    /// With 0, 1 and 2 shields each.
    pub wins: [usize; 3],
    pub default_wins: [usize; 3],
    /// Where it has a better result than the default spread, and where a worse one.
    pub gained: Vec<Flip>,
    pub lost: Vec<Flip>,
}

#[derive(Serialize)]
pub struct Flip {
    pub opponent: String,
    pub fighter: String,
    pub shields: u32,
    pub rating: u32,
    pub default_rating: u32,
}

/// A fighter with no IVs of its own has the default ones, and so changes nothing. A `floor` takes the
/// place of the species' own least IV.
pub fn appraise(
    design: &Design,
    me: &Team<Teammate>,
    floor: Option<u32>,
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Appraisal> {
    let (tuning, fighter) = (&design.tuning.typed::<Tuning>().rounded(), Go::lead(me));
    let mut usual = fighter.clone();
    (usual.ivs, usual.level) = (None, None);
    let spreads = [fighter.clone(), usual].map(|one| Go::prepare(tuning, &Go::alone(me, one)));
    let [yours, default] = spreads.each_ref().map(|team| team[0].creature.growth);

    let pool = Roster::of(super::pool(design, subject, warnings)?, design);
    let battles = Vec::from_iter(iproduct!(0..3, 0..pool.entries.len()));
    batch.progress.expect(2 * battles.len() as u64);
    let played = threads::try_map(battles.len(), |place| {
        let (shields, foe) = battles[place];
        let run_seed = Seed::of_run(batch.seed, 0).run_seed([me.id(), pool.entries[foe].id]);
        let scores = spreads.each_ref().map(|own| {
            let mut pairing = Go::pairing(tuning, [own, &contenders(&pool)[foe]]);
            for one in &mut pairing.leads {
                one.shields.0 = shields;
            }
            Go::score(&Go::play(&pairing, run_seed, &mut Silence)).points
        });
        batch.progress.advance(2).map(|()| scores)
    })?;

    let (mut wins, mut default_wins, mut gained, mut lost) = ([0; 3], [0; 3], vec![], vec![]);
    for ((shields, foe), scores) in battles.into_iter().zip(played) {
        let [own, usual] = scores.map(|[own, foes]| own.cmp(&foes));
        wins[shields as usize] += usize::from(own.is_gt());
        default_wins[shields as usize] += usize::from(usual.is_gt());
        let flips = match own.cmp(&usual) {
            Ordering::Greater => &mut gained,
            Ordering::Less => &mut lost,
            Ordering::Equal => continue,
        };
        flips.push(Flip {
            opponent: pool.entries[foe].label.clone(),
            fighter: pool.entries[foe].fighter.clone(),
            shields,
            rating: scores[0][Side::A],
            default_rating: scores[1][Side::A],
        });
    }

    let place = |league: &Preset| {
        let design = design.with(&league.to_settings(), &mut Warnings::default())?;
        let tuning = &design.tuning.typed::<Tuning>().base;
        let fighter = me[0].equipped(tuning);
        let floor = floor.unwrap_or_else(|| iv_ranks::floor(&fighter));
        Ok(Place::of(&fighter, yours.ivs, floor, league.name, tuning))
    };
    Ok(Appraisal {
        name: fighter.name().to_owned(),
        leagues: Go::PRESETS.iter().map(place).collect::<Result<_>>()?,
        yours,
        default,
        opponents: pool.entries.len(),
        wins,
        default_wins,
        gained,
        lost,
    })
}

impl Report for Appraisal {
    /// A row for each league, and then one for each matchup that changes.
    fn csv(&self) -> String {
        let leagues = self.leagues.iter().map(report::flatten);
        report::csv(leagues.chain(self.gained.iter().chain(&self.lost).map(report::flatten)))
    }

    fn plot(&self) -> Plot {
        let row = |one: &Flip| {
            let change = f64::from(one.rating) - f64::from(one.default_rating);
            let label = format!("{0} {1}-{1}", one.opponent, one.shields);
            (label, Estimate::exactly(change / f64::from(Score::FULL)))
        };
        Plot::Ranges {
            title: message!("go-plot-ivs", name = &self.name),
            scale: Score::FULL.into(),
            pivot: 0.0,
            rows: self.gained.iter().chain(&self.lost).map(row).collect(),
        }
    }
}
