//! Who takes part in a piece of lab work, ready to be paired.

use std::ops::Range;

use itertools::Itertools;
use serde::Serialize;

use super::{Batch, Subject, Tally, pairings::Pairings, tally::Flip};
use crate::{
    data::names,
    sim::{
        AnyEntrant, AnyTuning, Design, Luck, Members, Millis, Outcome, RunSeed, Score, Scoring,
        Seed, Side, SideName, Sides,
        any::{DynPairing, PreparedRoster, Sightings},
        measure::MeasuredFight,
    },
    text::{Error, Result, Warnings, bail, message},
};

/// The largest roster. A matrix grows with the square of this, at about a hundred bytes a pairing.
const MOST_ENTRANTS: usize = 2000;

/// What reports say of an entrant.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub name: String,
    /// The name, with whatever tells it from a namesake in the same roster.
    #[serde(skip)]
    pub label: String,
    /// The fighter string that gives this entrant.
    pub fighter: String,
    #[serde(skip)]
    pub id: u64,
    /// The entrant's classes, each as (family, class), such as `("archetype", "kiter")`.
    #[serde(skip)]
    pub groups: Vec<(&'static str, &'static str)>,
}

/// The entrants of some lab work under one design. Each is known by its place in `entries`.
pub struct Roster {
    pub design: Design,
    pub entries: Vec<Entry>,
    pub entrants: Vec<AnyEntrant>,
    pub prepared: Box<dyn PreparedRoster>,
    /// Whether a fight counts for both of its entrants. Otherwise each is judged on side A.
    pub is_symmetric: bool,
    /// Whether one side has the better ground, so that each entrant is judged on both.
    pub is_lopsided: bool,
    pub pairings: Pairings,
    pub has_dice: bool,
    last_turn: Millis,
}

impl Roster {
    pub fn new(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Self> {
        Self::of_enough(Self::members(design, subject, warnings)?, design)
    }

    pub fn members(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Members> {
        let members = Self::members_of_any_size(design, subject, warnings)?;
        match members.len() {
            0..=MOST_ENTRANTS => Ok(members),
            count => bail!("lab-too-many", count, most = MOST_ENTRANTS),
        }
    }

    /// Like [`Self::members`] with no limit on size, for work that does not pair everyone with everyone.
    pub fn members_of_any_size(
        design: &Design,
        subject: &Subject,
        warnings: &mut Warnings,
    ) -> Result<Members> {
        match subject {
            Subject::Pairing(texts) => {
                let entrants = design.entrants(texts.each_ref().map(String::as_str), warnings)?;
                Ok(texts.iter().cloned().zip(entrants).collect())
            }
            Subject::Roster(_) if design.side_keys.iter().any(|keys| !keys.is_empty()) => {
                Err(message!("lab-side-key")
                    .worded_for(design.rules.name)
                    .into())
            }
            Subject::Roster(filter) => {
                let members = filter.members(design, warnings)?;
                for (_, entrant) in &members {
                    design.check_entrant(entrant)?;
                }
                Ok(members)
            }
        }
    }

    pub fn of_enough(members: Members, design: &Design) -> Result<Self> {
        if members.len() < 2 {
            bail!("lab-too-few");
        }
        Ok(Self::of(members, design))
    }

    pub fn of(members: Members, design: &Design) -> Self {
        let ids = members.iter().map(|(_, one)| (one.name(), one.id()));
        let namesakes = ids.into_group_map();
        let entry = |(fighter, entrant): &(String, AnyEntrant)| {
            let (name, id) = (entrant.name(), entrant.id());
            let label = match fighter.split_once(':') {
                _ if fighter.contains(['+', '*']) => fighter.clone(),
                _ if design.rules.has_short_labels
                    && namesakes[name].iter().filter(|&&other| other == id).count() == 1 =>
                {
                    let handle = fighter.split(':').next().unwrap_or_default();
                    if namesakes[name].len() == 1 || names::fold(handle) == names::fold(name) {
                        name.to_owned()
                    } else {
                        format!("{name} ({handle})")
                    }
                }
                Some((_, keys)) => format!("{name}:{keys}"),
                None if namesakes[name].iter().any(|&other| other != id) => format!("{name} #{id}"),
                None => name.to_owned(),
            };
            Entry {
                name: name.to_owned(),
                label,
                fighter: fighter.clone(),
                id,
                groups: design.groups(entrant),
            }
        };
        let mut entries = Vec::from_iter(members.iter().map(entry));
        let (plain_loop, tuning) = (design.rules.batch_loop(), &design.tuning);
        tell_apart(&mut entries);
        let entrants: Vec<_> = members.into_iter().map(|(_, entrant)| entrant).collect();
        Self {
            entries,
            design: design.clone(),
            prepared: plain_loop.prepare(&entrants, tuning),
            entrants,
            is_symmetric: true,
            is_lopsided: false,
            pairings: Pairings::OneOrder,
            has_dice: plain_loop.has_dice(tuning),
            last_turn: plain_loop.last_turn(tuning),
        }
        .also_under(tuning)
    }

    /// Adds any pairings that `tuning` needs too, for work that plays the same ones under two tunings.
    pub fn also_under(mut self, tuning: &AnyTuning) -> Self {
        let rules = self.design.rules;
        if !rules.batch_loop().is_symmetric(tuning) {
            (self.is_symmetric, self.is_lopsided, self.pairings) = match rules.sides_are_roles {
                true => (false, false, Pairings::All),
                false => (true, true, Pairings::BothOrders),
            };
        }
        self
    }

    /// How the ruleset scores a fight: by win rate or by rating.
    pub fn scoring(&self) -> Scoring {
        self.design.rules.scoring
    }

    /// How many of its [`Self::pairs`] count for each entrant.
    pub fn pairings_of_each(&self) -> usize {
        (self.entries.len() - usize::from(self.is_symmetric)) * (1 + usize::from(self.is_lopsided))
    }

    /// Cuts `batch` to one run per pairing if there are no dice, since every run would be the same.
    pub fn once_if_exact<'a>(&self, batch: Batch<'a>) -> Batch<'a> {
        match self.has_dice {
            true => batch,
            false => batch.with_runs(1),
        }
    }

    /// The display names of a pairing's sides A and B.
    pub fn side_names(&self) -> Sides<SideName> {
        SideName::of_both([0, 1].map(|place| &self.entrants[place]))
    }

    /// Adds the pairings that make each cell of a matrix match its own `fight`. Unless swapping the
    /// sides is known to swap the result of every run, each pairing is then played in both orders.
    pub fn for_every_cell(mut self) -> Self {
        let mut ids = self.entries.iter().map(|entry| entry.id);
        // Between two entrants with one id, side A wins the first run's ties, whichever of them it is.
        let is_exact = ids.all_unique() && self.prepared.mirrors_exactly();
        self.pairings = match self.pairings {
            Pairings::OneOrder if is_exact => Pairings::OneOrder,
            Pairings::OneOrder => Pairings::BothOrders,
            _ => Pairings::All,
        };
        self
    }

    pub fn fighters(&self) -> impl Iterator<Item = &String> {
        self.entries.iter().map(|entry| &entry.fighter)
    }

    /// Every pairing that needs playing, row by row.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        self.pairings.list(self.entries.len())
    }

    /// The pairings to play: all of a roster's, or of a pairing only side A against side B.
    pub fn pairs_of(&self, is_pairing: bool) -> Vec<[usize; 2]> {
        if is_pairing {
            vec![[0, 1]]
        } else {
            self.pairs()
        }
    }

    pub fn duels(&self, pair: [usize; 2], seed: u64) -> Result<Duels<'_>> {
        Ok(Duels {
            pairing: self.prepared.pairing(pair)?,
            entries: pair.map(|place| &self.entries[place]),
            ids: pair.map(|place| self.entries[place].id),
            seed,
            has_dice: self.has_dice,
            last_turn: self.last_turn,
        })
    }

    /// Adds some runs of one pairing to its tally.
    pub fn tally(
        &self,
        pair: [usize; 2],
        batch: Batch,
        runs: Range<u64>,
        tally: &mut Tally,
    ) -> Result<()> {
        let duels = self.duels(pair, batch.seed)?;
        batch.play(runs, tally, |run, tally| duels.tally(run, tally))
    }
}

/// Makes every label unique. Namesakes get their fighter strings, and those who are still alike get
/// their sides' letters if they are the only two, or else their places.
fn tell_apart(entries: &mut [Entry]) {
    let labels = entries.iter().map(|entry| entry.label.clone()).counts();
    let fighters = entries.iter().map(|entry| entry.fighter.clone()).counts();
    let is_pair = entries.len() == 2;
    for (place, entry) in entries.iter_mut().enumerate() {
        entry.label += &match (labels[&entry.label], fighters[&entry.fighter]) {
            (1, _) => continue,
            (_, 1) => format!(" ({})", entry.fighter),
            _ if is_pair => format!(" {}", Side::BOTH[place].letter()),
            _ => format!(" ({})", place + 1),
        };
    }
}

/// The runs of one pairing. Each outcome's duration is the fight's whole length, with its last turn.
pub struct Duels<'a> {
    pairing: Box<dyn DynPairing + 'a>,
    entries: Sides<&'a Entry>,
    ids: Sides<u64>,
    seed: u64,
    has_dice: bool,
    last_turn: Millis,
}

impl Duels<'_> {
    fn run_seed(&self, run: u64) -> RunSeed {
        Seed::of_run(self.seed, run).run_seed(self.ids)
    }

    /// Adds the last turn to a fight's length, and marks a score that no dice decided.
    #[inline]
    fn finish(&self, (mut score, mut outcome): (Score, Outcome)) -> (Score, Outcome) {
        outcome.duration = outcome.duration + self.last_turn;
        if !self.has_dice {
            score.luck = Luck::None;
        }
        (score, outcome)
    }

    /// Adds to the error of a run all that `fight` needs to play that run again.
    #[cold]
    fn locate(&self, error: Error, run: u64) -> Error {
        let [a, b] = self.entries.map(|entry| &entry.fighter);
        let (seed, run) = (self.seed.to_string(), run.to_string());
        error.within(message!("lab-place-run", a, b, seed, run))
    }

    #[inline]
    pub fn play(&self, run: u64) -> Result<(Score, Outcome)> {
        match self.pairing.play(self.run_seed(run)) {
            Ok(played) => Ok(self.finish(played)),
            Err(error) => Err(self.locate(error, run)),
        }
    }

    #[inline]
    pub fn tally(&self, run: u64, tally: &mut Tally) -> Result<()> {
        let (score, outcome) = self.play(run)?;
        tally.add(score, &outcome);
        Ok(())
    }

    /// Plays a run, and adds to what an audit has `seen`.
    pub fn audit(&self, run: u64, seen: &mut Sightings) -> Result<(Score, Outcome)> {
        let played = self.pairing.audit(self.run_seed(run), seen);
        Ok(self.finish(played.map_err(|error| self.locate(error, run))?))
    }

    /// Plays a run with its events, and hands what can be read from them to `see`.
    pub fn measure(&self, run: u64, mut see: impl FnMut(&MeasuredFight)) -> Result<()> {
        let played = self.pairing.measure(self.run_seed(run), &mut |mut fight| {
            (fight.score, fight.outcome) = self.finish((fight.score, fight.outcome));
            see(&fight);
        });
        played.map_err(|error| self.locate(error, run))
    }
}

/// Each pairing from the point of view of each side that it speaks for: (who, against whom, sum).
pub fn views<'a, T: Flip>(
    pairs: &'a [[usize; 2]],
    sums: &'a [T],
    is_symmetric: bool,
) -> impl Iterator<Item = (usize, usize, T)> + 'a {
    pairs.iter().zip(sums).flat_map(move |(&[a, b], &sum)| {
        std::iter::once((a, b, sum)).chain(is_symmetric.then(|| (b, a, sum.flipped())))
    })
}
