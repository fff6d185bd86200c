//! Who takes part in a piece of lab work, ready to be paired.

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;
use serde::Serialize;

use super::{
    Batch, Effort, Subject, Tally,
    duels::{Duels, Lineup, Lineups},
    pairings::Pairings,
    scaled::{Scaled, Troops},
    tally::Flip,
};
use crate::{
    data::names,
    sim::{
        AnyEntrant, AnyTuning, Design, Force, Member, Members, Millis, Scoring, Side, SideName,
        Sides, Spec, Spend, any::PreparedRoster,
    },
    text::{Result, Warnings, bail, message},
};

/// The largest roster. A matrix grows with the square of this, at about a hundred bytes a pairing.
const MOST_ENTRANTS: usize = 2000;

/// A fight with up to this many on a side counts as one duel in a default effort. A larger one counts by the
/// square of its size, as its time to play does.
const SMALL_SIDE: f64 = 3.0;
/// The size of side that a default effort allows for, when a sweep or a search changes the sizes.
const CHANGING_SIDE: f64 = 15.0;
/// However large the armies, a default effort has about this many fights, and this many runs of a pairing.
const LEAST_FIGHTS: u64 = 1200;
const LEAST_RUNS: RangeInclusive<u64> = 20..=400;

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
    /// At equal spend, the armies that fight in the entrants' place.
    scaled: Option<Scaled>,
    /// How many duels one of its fights counts as in a default effort.
    pub weight: u64,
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
        let design = &subject.settle_spend(design);
        let members = Self::members(design, subject, warnings)?;
        match (subject.pairing(), design.spend) {
            (Some(texts), Spend::Of(_)) => {
                Self::of(members, design).scaled_to(design.forces(texts)?.into())
            }
            _ => Self::of_enough(members, design),
        }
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
                let mut members = filter.members(design, warnings)?;
                if design.spend.amount().is_some() && !filter.is_fixed && members.len() > 1 {
                    members.retain(|(_, entrant)| design.cost(entrant).is_some());
                    if members.len() < 2 {
                        bail!("spend-no-costs");
                    }
                }
                for (_, entrant) in &members {
                    design.check_entrant(entrant)?;
                }
                Ok(members)
            }
        }
    }

    /// A roster of at least two, at the design's spend if it has one.
    pub fn of_enough(members: Members, design: &Design) -> Result<Self> {
        if members.len() < 2 {
            bail!("lab-too-few");
        }
        let roster = Self::of(members, design);
        let Spend::Of(spend) = design.spend else {
            return Ok(roster);
        };
        let sides = roster.fighters().zip(&roster.entrants);
        let sides = sides.map(|(text, entrant)| {
            Ok((
                design.box_file.expand(text.parse()?, design.rules.game())?,
                entrant,
            ))
        });
        let forces = design.scaled_to(spend, &sides.collect::<Result<Vec<_>>>()?)?;
        roster.scaled_to(forces)
    }

    fn scaled_to(mut self, forces: Vec<Force>) -> Result<Self> {
        self.weight = weight_of(forces.iter().map(Force::size).sum::<f64>() / forces.len() as f64);
        let sides = forces
            .into_iter()
            .map(|force| Troops::new(force, &self.design));
        self.scaled = Some(Scaled::new(sides.collect::<Result<_>>()?, &*self.prepared));
        Ok(self)
    }

    /// Allows for larger fights than the present ones, if one of these keys sets the size of a side.
    pub fn varying<'a>(mut self, mut keys: impl Iterator<Item = &'a String>) -> Self {
        if keys.any(|key| self.design.sets_size(key)) {
            self.weight = self.weight.max(weight_of(CHANGING_SIDE));
        }
        self
    }

    /// What fights for each entrant at equal spend. It is empty if they fight as written.
    pub fn troops(&self) -> &[Troops] {
        self.scaled.as_ref().map_or(&[], |scaled| &scaled.sides)
    }

    /// What fights for each entrant, whether it is scaled or as written.
    pub fn armies(&self) -> Result<Vec<Troops>> {
        match self.troops() {
            [] => self
                .fighters()
                .map(|text| Troops::new(Force::of(&text.parse()?), &self.design))
                .collect(),
            troops => Ok(troops.to_vec()),
        }
    }

    /// Whether the entrant at `place` fights just as the one at `other_place` of `other` does, under one tuning.
    pub fn has_same(&self, place: usize, other: &Self, other_place: usize) -> bool {
        let [own, others] = [(self, place), (other, other_place)]
            .map(|(roster, place)| roster.troops().get(place).map(|troops| &troops.force));
        own == others && self.entrants[place] == other.entrants[other_place]
    }

    /// A roster whose entrants fight as written.
    pub fn of(members: Members, design: &Design) -> Self {
        let ids = members.iter().map(|(_, one)| (one.name(), one.id()));
        let namesakes = ids.into_group_map();
        let entry = |(fighter, entrant): &(String, AnyEntrant)| {
            let (name, id) = (entrant.name(), entrant.id());
            let label = match fighter.split_once(':') {
                _ if fighter.contains('@')
                    && let Ok(mut army) = fighter.parse::<Spec>()
                    && army.starts().iter().any(Option::is_some) =>
                {
                    army.members = army.members.iter().map(Member::unplaced).collect();
                    format!("{army:#}")
                }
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
        let size = entrants
            .iter()
            .filter(|_| design.rules.has_armies)
            .map(|one| one.size() as f64)
            .sum::<f64>();
        Self {
            scaled: None,
            weight: weight_of(size / entrants.len() as f64),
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

    /// The chosen effort, or else runs of each of so many `pairs` that come to about as much work as `duels`.
    pub fn effort_or_duels(&self, batch: Batch, duels: u64, pairs: usize) -> Effort {
        let pairs = pairs.max(1) as u64;
        let runs = (duels / pairs).clamp(2, 10_000);
        let least = (LEAST_FIGHTS / pairs).clamp(*LEAST_RUNS.start(), *LEAST_RUNS.end());
        batch.effort_or(
            (runs / self.weight)
                .max(least.min(runs))
                .next_multiple_of(2),
        )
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
        let is_exact = self.scaled.is_none() && ids.all_unique() && self.prepared.mirrors_exactly();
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
        let lineups = match &self.scaled {
            Some(scaled) => scaled.lineups(pair),
            None => Lineups::AsWritten(Lineup {
                pairing: self.prepared.pairing(pair)?,
                fighters: pair.map(|place| self.entries[place].fighter.as_str()),
                ids: pair.map(|place| self.entries[place].id),
            }),
        };
        Ok(self.duels_of(lineups, seed))
    }

    pub(super) fn duels_of<'a>(&self, lineups: Lineups<'a>, seed: u64) -> Duels<'a> {
        Duels {
            lineups,
            seed,
            has_dice: self.has_dice,
            last_turn: self.last_turn,
        }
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

/// The [`Roster::weight`] of fights with this many on a side.
fn weight_of(size: f64) -> u64 {
    ((size / SMALL_SIDE).powi(2) as u64).max(1)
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
