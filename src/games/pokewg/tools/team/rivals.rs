//! Whom a team is tried against: one team, or a spread of the roster.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    games::pokewg::{
        Growth,
        gym::{DerivedConstants, Gym, Lineup, MOST_MEMBERS, Tuning},
        pvp::Creature,
    },
    lab::{Roster, Subject},
    sim::{BatchLoop, Design, Entrant, Outcome, Seed, Side, Silence, Spec},
    text::{Result, Warnings},
};

/// Teams in a spread. Run i is against team i of them, and round again.
const SPREAD: u64 = 1000;

type PreparedTeam = <Gym as BatchLoop>::Prepared;

pub struct Rivals {
    teams: Vec<(u64, PreparedTeam)>,
    /// The fighter string of the first team.
    pub sample: String,
}

impl Rivals {
    pub fn one(
        design: &Design,
        derived: &DerivedConstants,
        team: &str,
        warnings: &mut Warnings,
    ) -> Result<Self> {
        let spec = design.spec(team, Side::B)?;
        let lineup = design.entrant(&spec, warnings)?;
        Ok(Self {
            teams: vec![(lineup.id(), Gym::prepare(derived, lineup.typed()))],
            sample: spec.to_string(),
        })
    }

    /// Random sixes from the fighters listed or, since nobody brings weaklings to a gym, from the
    /// half of the catalogue with the higher base stats. They are grown like `peers`.
    pub fn spread(
        design: &Design,
        derived: &DerivedConstants,
        roster: &Subject,
        peers: &Lineup,
        seed: u64,
        warnings: &mut Warnings,
    ) -> Result<Self> {
        let mut plain = design.clone();
        plain.side_keys = Default::default();
        let mut members = Roster::members(&plain, roster, warnings)?;
        if matches!(roster, Subject::Roster(filter) if !filter.is_choosy()) {
            members.sort_by_key(|(_, one)| {
                std::cmp::Reverse(one.typed::<Lineup>().members[0].species.stat_total())
            });
            members.truncate(members.len().div_ceil(2).max(MOST_MEMBERS));
        }
        let (growth, mut pool) = (median_growth(peers, design), Vec::new());
        for (text, _) in members {
            for mut member in text.parse::<Spec>()?.members {
                let unset = growth
                    .iter()
                    .filter(|(key, _)| member.keys.iter().all(|(own, _)| !own.starts_with(key)));
                member.keys.splice(..0, Vec::from_iter(unset.cloned()));
                let spec = design.spec(&Spec::from(member).to_string(), Side::B)?;
                pool.push((spec.to_string(), design.entrant(&spec, warnings)?));
            }
        }

        let mut die = Seed::single(seed).run_seed([0, 0]).dice().attack;
        let size = pool.len().min(MOST_MEMBERS);
        let (mut teams, mut sample) = (Vec::new(), String::new());
        for _ in 0..SPREAD {
            for place in 0..size {
                let ([roll, ..], left) = (die.throw().rolls(), pool.len() - place);
                pool.swap(place, place + (roll * left as f64) as usize);
            }
            let picked = || pool[..size].iter();
            let lineup = Lineup::joining(picked().map(|(_, one)| one.typed()));
            if teams.is_empty() {
                sample = picked().map(|(text, _)| text).join("+");
            }
            teams.push((lineup.id(), Gym::prepare(derived, &lineup)));
        }
        Ok(Self { teams, sample })
    }

    /// Refuses a formula that gives no number between a rival and one of `creatures`.
    pub fn check(&self, derived: &DerivedConstants, creatures: &PreparedTeam) -> Result<()> {
        let mut rivals = self.teams.iter();
        rivals.try_for_each(|(_, rival)| creatures.check_against(rival, &derived.tuning))
    }

    /// A run's dice depend on the rival alone, so every team that is tried meets the same.
    pub fn play(
        &self,
        derived: &DerivedConstants,
        team: &PreparedTeam,
        seed: u64,
        runs: Range<u64>,
    ) -> Vec<Outcome> {
        let against = |rival| Gym::pairing(derived, [team, rival]);
        let only = (self.teams.len() == 1).then(|| against(&self.teams[0].1));
        let play = |run: u64| {
            let (id, rival) = &self.teams[run as usize % self.teams.len()];
            let run_seed = Seed::of_run(seed, run).run_seed([0, *id]);
            match &only {
                Some(pairing) => Gym::play(pairing, run_seed, &mut Silence),
                None => Gym::play(&against(rival), run_seed, &mut Silence),
            }
        };
        runs.map(play).collect()
    }
}

/// The median level, IV and quality of a team, as a fighter's keys.
fn median_growth(peers: &Lineup, design: &Design) -> [(String, String); 3] {
    let growth = |fighter| Creature::new(fighter, &design.tuning.typed::<Tuning>().duel).growth;
    let growths = Vec::from_iter(peers.members.iter().map(growth));
    let median = |key: &str, figure: fn(&Growth) -> f64| {
        let mut figures: Vec<f64> = growths.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        (key.to_owned(), figures[figures.len() / 2].to_string())
    };
    [
        median("level", |one| one.level.into()),
        median("iv", |one| (one.ivs.total() / 6).into()),
        median("quality", |one| one.quality),
    ]
}
