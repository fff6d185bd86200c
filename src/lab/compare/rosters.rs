//! Who takes part in a comparison: those on both sides of the change, those that it removes, and
//! those that it adds.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use bevy::utils::default;

use crate::{
    data::names,
    lab::{Batch, Filter, Roster, Subject, tally::PairedTally},
    sim::{AnyEntrant, Design, Members, Side},
    text::{At, Result, Warnings, bail, message},
};

/// Two rosters with the same entrants in the same order: the kept, the removed, then the added. One
/// that is in only one design has that design's figures in both, and plays under that design alone.
pub struct Rosters {
    pub before: Roster,
    pub after: Roster,
    pub kept: Range<usize>,
    pub removed: Range<usize>,
    pub added: Range<usize>,
    /// Whether the change can alter each entrant's fights.
    pub is_touched: Vec<bool>,
}

impl Rosters {
    pub fn new(designs: [&Design; 2], subject: &Subject, warnings: &mut Warnings) -> Result<Self> {
        let [old, new, removed, added] = match subject {
            Subject::Roster(filter) if !designs[0].has_source_of(designs[1]) => {
                of_two_catalogues(designs, filter, warnings)?
            }
            _ => {
                let old = Roster::members(designs[0], subject, warnings)?;
                let same = subject.fixed_to(designs[0], old.iter().map(|(fighter, _)| fighter));
                let new = Roster::members(designs[1], &same, warnings)
                    .at(message!("lab-after-change"))?;
                [old, new, Vec::new(), Vec::new()]
            }
        };
        let kept = 0..old.len();
        let gone = kept.end..kept.end + removed.len();
        let size = gone.end + added.len();
        let roster = |mut members: Members, design: &Design| {
            if subject.pairing().is_some() {
                return Roster::new(design, subject, &mut default());
            }
            members.extend(removed.iter().chain(&added).cloned());
            Roster::of_enough(members, design)
        };
        let before = roster(old, designs[0])?.also_under(&designs[1].tuning);
        let after = roster(new, designs[1])?;
        let has_new_rules = designs[0].tuning != designs[1].tuning;
        let is_touched =
            |place| has_new_rules || place >= kept.end || !before.has_same(place, &after, place);
        Ok(Self {
            is_touched: (0..size).map(is_touched).collect(),
            before,
            after,
            kept,
            added: gone.end..size,
            removed: gone,
        })
    }

    /// Whether a pairing exists before the change, and whether it does after.
    pub fn meet(&self, pair: [usize; 2]) -> [bool; 2] {
        [&self.added, &self.removed].map(|absent| !pair.iter().any(|place| absent.contains(place)))
    }

    /// Adds some runs of a pairing. One that exists on only one side of the change is played once.
    pub fn play(
        &self,
        pair: [usize; 2],
        batch: Batch,
        runs: Range<u64>,
        sum: &mut PairedTally,
    ) -> Result<()> {
        let [was, is] = self.meet(pair);
        let first = if was { &self.before } else { &self.after }.duels(pair, batch.seed)?;
        let second = (was && is)
            .then(|| self.after.duels(pair, batch.seed))
            .transpose()?;
        batch.play(runs, sum, |run, sum| {
            let first = first.play(run)?;
            let second = second.as_ref().map_or(Ok(first), |second| {
                second.play(run).at(message!("lab-after-change"))
            })?;
            sum.add([first, second]);
            Ok(())
        })
    }
}

/// Matches two catalogues' entrants, as (kept before, kept after, removed, added). The filter chooses
/// the kept as they were before, so a change cannot take one out of it.
fn of_two_catalogues(
    [before, after]: [&Design; 2],
    filter: &Filter,
    warnings: &mut Warnings,
) -> Result<[Members; 4]> {
    let knows = |design: &Design, text: &str| {
        let spec = design.roster_spec(text, Side::A);
        spec.is_ok_and(|spec| design.entrant(&spec, &mut default()).is_ok())
            || design.class(text).is_some()
    };
    // A fighter that is listed need be in only one of the two.
    let mut members = |design: &Design, other: &Design| {
        let mut own = filter.clone();
        own.only
            .retain(|text| knows(design, text) || !knows(other, text));
        if own.only.is_empty() && !filter.only.is_empty() {
            bail!("lab-few-shared-ids");
        }
        Roster::members(design, &Subject::Roster(own), warnings)
    };
    let chosen = members(before, after)?;
    let mut added = members(after, before).at(message!("lab-after-change"))?;

    let counterparts = counterparts(before.roster(), after.roster());
    let taken = HashSet::<u64>::from_iter(counterparts.values().map(|(_, entrant)| entrant.id()));
    added.retain(|(text, entrant)| {
        !(taken.contains(&entrant.id()) || (has_keys(text) && knows(before, text)))
    });
    let (mut old, mut new, mut removed) = (Vec::new(), Vec::new(), Vec::new());
    for (text, entrant) in chosen {
        let counterpart = if has_keys(&text) {
            let spec = after.roster_spec(&text, Side::A);
            let made = spec.and_then(|spec| after.entrant(&spec, warnings));
            made.ok().map(|entrant| (text.clone(), entrant))
        } else {
            counterparts.get(&entrant.id()).cloned()
        };
        match counterpart {
            Some(counterpart) => {
                after.check_entrant(&counterpart.1)?;
                old.push((text, entrant));
                new.push(counterpart);
            }
            None => removed.push((text, entrant)),
        }
    }
    if old.len() < 2 {
        bail!("lab-few-shared-ids");
    }
    Ok([old, new, removed, added])
}

/// Whether a fighter string is more than a species.
fn has_keys(fighter: &str) -> bool {
    fighter.contains([':', '+', '*'])
}

/// For each id in `old`, the member of `new` with that id. Those left over are paired by name,
/// since only one of the two files may have ids.
fn counterparts(old: Members, new: Members) -> HashMap<u64, (String, AnyEntrant)> {
    let old_ids = HashSet::<u64>::from_iter(old.iter().map(|(_, entrant)| entrant.id()));
    let (mut by_id, mut by_name) = (HashMap::new(), HashMap::new());
    for member in new {
        match member.1.id() {
            id if old_ids.contains(&id) => by_id.insert(id, member),
            _ => by_name.insert(names::fold(member.1.name()), member),
        };
    }
    let pair = |(_, entrant): (String, AnyEntrant)| {
        let by_name = || by_name.remove(&names::fold(entrant.name()));
        Some((entrant.id(), by_id.remove(&entrant.id()).or_else(by_name)?))
    };
    old.into_iter().filter_map(pair).collect()
}
