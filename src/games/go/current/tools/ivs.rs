//! What a spread of IVs is worth: its place by stat product in each league, and the matchups that it changes.

use serde::Serialize;

use super::contenders;
pub use crate::games::go::current::iv_ranks::Place;
use crate::{
    games::go::{
        Engine, Fighter, Growth,
        current::{Go, Pairing, Teammate, Tuning, iv_ranks},
    },
    lab::{
        Batch, Estimate, Report, Roster, Subject,
        report::{self, Plot},
        threads,
    },
    sim::{BatchLoop, Design, Entrant, Ruleset, Score, Scored, Seed, Side, Silence, Team},
    text::{Result, Warnings, message},
};

#[derive(Clone, Debug, Serialize)]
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

#[derive(Clone, Debug, Serialize)]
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
    let spreads = [
        fighter.clone(),
        Fighter {
            ivs: None,
            level: None,
            ..fighter.clone()
        },
    ];
    let spreads = spreads.map(|fighter| Go::prepare(tuning, &Go::alone(me, fighter)));
    let [yours, default] = spreads.each_ref().map(|team| team[0].creature.growth);

    let pool = Roster::of(super::pool(design, subject, warnings)?, design);
    let battles = Vec::from_iter(
        (0..3).flat_map(|shields| (0..pool.entries.len()).map(move |foe| (shields, foe))),
    );
    batch.progress.expect(2 * battles.len() as u64);
    let play = |&(shields, foe): &(u32, usize)| {
        let (entry, run_seed) = (
            &pool.entries[foe],
            Seed::of_run(batch.seed, 0).run_seed([me.id(), pool.entries[foe].id]),
        );
        let scores = spreads.each_ref().map(|own| {
            let mut pairing = Pairing::new(tuning, [own, &contenders(&pool)[foe]]);
            pairing
                .leads
                .iter_mut()
                .for_each(|one| one.shields.0 = shields);
            Go::score(&pairing.play(run_seed, &mut Silence).0).points
        });
        let [rating, default_rating] = scores.map(|points| points[Side::A]);
        let flip = Flip {
            opponent: entry.label.clone(),
            fighter: entry.fighter.clone(),
            shields,
            rating,
            default_rating,
        };
        batch
            .progress
            .advance(2)
            .map(|()| (flip, scores.map(|[own, foes]| own.cmp(&foes))))
    };
    let played = threads::try_map(battles.len(), |place| play(&battles[place]))?;
    let wins = |spread: usize| {
        [0, 1, 2].map(|shields| {
            played
                .iter()
                .filter(|(flip, results)| flip.shields == shields && results[spread].is_gt())
                .count()
        })
    };
    let flips = |way| {
        played
            .iter()
            .filter(|(_, [own, usual])| own.cmp(usual) == way)
            .map(|(flip, _)| flip.clone())
            .collect()
    };

    let place = |league: &crate::sim::constants::Preset| {
        let tuning = design
            .with(&league.to_settings(), &mut Warnings::default())?
            .tuning;
        let tuning: &Tuning = tuning.typed();
        let fighter = me[0].equipped(&tuning.base);
        let floor = floor.unwrap_or_else(|| iv_ranks::floor(&fighter));
        Ok(Place::of(
            &fighter,
            yours.ivs,
            floor,
            league.name,
            &tuning.base,
        ))
    };
    Ok(Appraisal {
        name: fighter.name().to_owned(),
        leagues: Go::PRESETS.iter().map(place).collect::<Result<_>>()?,
        yours,
        default,
        opponents: pool.entries.len(),
        wins: wins(0),
        default_wins: wins(1),
        gained: flips(std::cmp::Ordering::Greater),
        lost: flips(std::cmp::Ordering::Less),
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
            let change =
                (f64::from(one.rating) - f64::from(one.default_rating)) / f64::from(Score::FULL);
            (
                format!("{0} {1}-{1}", one.opponent, one.shields),
                Estimate::exactly(change),
            )
        };
        Plot::Ranges {
            title: message!("go-plot-ivs", name = &self.name),
            scale: Score::FULL.into(),
            pivot: 0.0,
            rows: self.gained.iter().chain(&self.lost).map(row).collect(),
        }
    }
}
