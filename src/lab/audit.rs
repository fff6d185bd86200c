//! What a catalogue holds, what is odd in it, and what playing it all shows to be of no use.

use std::{collections::HashSet, iter::zip, ops::AddAssign};

use itertools::chain;
use serde::Serialize;
use serde_json::json;

use super::{
    Batch, Estimate, PlayedUnder, Report, Roster, Subject, Tally,
    estimate::widest,
    order::sorted_by,
    report::{self, Headed, Plot},
};
use crate::{
    data::names,
    sim::{Design, Side, Sides, any::Sightings},
    text::{Result, Warnings, message},
};

/// The largest roster that is paired in full. A larger one plays a sample of about as many pairings.
const MOST_PAIRED_IN_FULL: usize = 1500;
const DEFAULT_DUELS: u64 = 2_000_000;

#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    pub entrants: usize,
    pub moves: usize,
    pub pairings: usize,
    pub seed: u64,
    /// The runs played of each pairing.
    pub runs: u64,
    pub oddities: Vec<Oddity>,
    /// Moves that no entrant has, such as those with no power or above its level.
    pub unknown_moves: Vec<String>,
    /// Moves that somebody has, and nobody picked in any run.
    pub never_picked: Vec<String>,
    /// Entrants that dealt no damage to anyone in any run.
    pub harmless: Vec<Harmless>,
    /// Pairings that ran out of time more often than not, the worst first.
    pub timeouts: Vec<SlowPairing>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Oddity {
    pub kind: &'static str,
    pub names: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Harmless {
    pub name: String,
    pub fighter: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct SlowPairing {
    pub names: Sides<String>,
    pub fighters: Sides<String>,
    pub timeout_rate: f64,
    pub ci95: [f64; 2],
    /// Whether neither side dealt any damage in any run.
    pub stalemate: bool,
}

/// What the runs of one pairing showed.
#[derive(Default)]
struct Seen {
    tally: Tally,
    sightings: Sightings,
}

impl AddAssign for Seen {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        for side in Side::BOTH {
            self.sightings.picks[side] |= other.sightings.picks[side];
            self.sightings.has_hurt[side] |= other.sightings.has_hurt[side];
        }
    }
}

pub fn play(
    design: &Design,
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Audit> {
    let mut members = Roster::members_of_any_size(design, subject, warnings)?;
    let entrants = members.len();
    // A lone entrant plays itself.
    if let [only] = &members[..] {
        members.push(only.clone());
    }
    let roster = Roster::of_enough(members, design)?;
    let (pairs, entries) = (pairs_to_audit(&roster, warnings), &roster.entries);
    let margin = |seen: &[Seen]| widest(seen.iter().map(|seen| seen.tally.timeouts().rate()));
    let batch = roster.once_if_exact(batch);
    let effort = batch.effort_or_duels(DEFAULT_DUELS, pairs.len());
    let seen = batch.play_pairs(effort, &pairs, margin, |pair, runs, seen| {
        let duels = roster.duels(pair, batch.seed)?;
        batch.play(runs, seen, |run, seen| {
            let (score, outcome) = duels.audit(run, &mut seen.sightings)?;
            seen.tally.add(score, &outcome);
            Ok(())
        })
    })?;

    let (mut picks, mut has_hurt) = (vec![0_u64; entries.len()], vec![false; entries.len()]);
    let mut timeouts = Vec::new();
    for (pair, seen) in pairs.iter().zip(&seen) {
        for side in Side::BOTH {
            picks[pair[side]] |= seen.sightings.picks[side];
            has_hurt[pair[side]] |= seen.sightings.has_hurt[side];
        }
        let rate = seen.tally.timeouts().rate();
        timeouts.extend((rate.value > 0.5).then(|| SlowPairing {
            names: pair.map(|place| entries[place].label.clone()),
            fighters: pair.map(|place| entries[place].fighter.clone()),
            timeout_rate: rate.value,
            ci95: rate.ci95,
            stalemate: seen.sightings.has_hurt == [false; 2],
        }));
    }
    let timeouts = sorted_by(timeouts, |slow| -slow.timeout_rate);
    let timeouts = sorted_by(timeouts, |slow| f64::from(!slow.stalemate));

    let (mut known, mut picked) = (HashSet::new(), HashSet::new());
    for (entrant, picks) in picks.into_iter().enumerate() {
        let moves = roster.prepared.moves(entrant);
        for (place, name) in moves.into_iter().map(names::fold).enumerate() {
            picked.extend((picks >> place.min(63) & 1 == 1).then(|| name.clone()));
            known.insert(name);
        }
    }
    // Only a team's first member has its picks recorded, so the others' moves are not judged.
    let teams = roster.entrants.iter();
    let others = teams.flat_map(|team| team.members().into_iter().skip(1));
    let others = Roster::of(others.map(|one| (String::new(), one)).collect(), design);
    for place in 0..others.entries.len() {
        picked.extend(others.prepared.moves(place).into_iter().map(names::fold));
    }
    let moves = design.catalogue.move_names();
    let all = moves.iter().map(|&name| name.to_owned());
    let unpicked = all.filter(|name| !picked.contains(&names::fold(name)));
    let (never_picked, unknown_moves) =
        unpicked.partition(|name| known.contains(&names::fold(name)));

    let harmless = zip(entries, has_hurt).filter(|(_, has_hurt)| !has_hurt);
    let harmless = harmless.map(|(entry, _)| Harmless {
        name: entry.label.clone(),
        fighter: entry.fighter.clone(),
    });
    let oddities = design.oddities().into_iter();
    let oddities = oddities.map(|(kind, names)| Oddity { kind, names });
    Ok(Audit {
        entrants,
        moves: moves.len(),
        pairings: pairs.len(),
        seed: batch.seed,
        runs: seen[0].tally.runs,
        oddities: oddities.filter(|one| !one.names.is_empty()).collect(),
        unknown_moves,
        never_picked,
        harmless: harmless.collect(),
        timeouts,
    })
}

/// Every pairing or, in a large roster, each entrant against some that are spread over the whole of it.
fn pairs_to_audit(roster: &Roster, warnings: &mut Warnings) -> Vec<[usize; 2]> {
    let count = roster.entries.len();
    if count <= MOST_PAIRED_IN_FULL {
        return roster.pairs();
    }
    // Each meets this many of those that come after it, within half of the roster, and as many before it.
    let ahead = (MOST_PAIRED_IN_FULL.pow(2) / 2 / count).max(1);
    warnings.add(message!("lab-audit-sample", count, foes = 2 * ahead));
    let step = (count - 1) / 2 / ahead;
    let row = |a: usize| (1..=ahead).map(move |foe| [a, (a + foe * step) % count]);
    (0..count).flat_map(row).collect()
}

impl Report for Audit {
    fn json(&self, under: &PlayedUnder) -> impl Serialize {
        Headed::new(self, None, under)
    }

    fn csv(&self) -> String {
        let harmless: Vec<String> = self.harmless.iter().map(|one| one.name.clone()).collect();
        let lists = [
            ("unknown_move", &self.unknown_moves),
            ("never_picked", &self.never_picked),
            ("harmless", &harmless),
        ];
        let oddities = self.oddities.iter().map(|one| (one.kind, &one.names));
        let mut rows = Vec::new();
        for (finding, names) in chain(oddities, lists) {
            let row = |name| json!({"finding": finding, "name": name});
            rows.extend(names.iter().map(row));
        }
        for slow in &self.timeouts {
            rows.push(json!({
                "finding": if slow.stalemate { "stalemate" } else { "timeouts" },
                "name": slow.names[0], "against": slow.names[1], "timeout_rate": slow.timeout_rate,
            }));
        }
        report::csv(rows)
    }

    fn plot(&self) -> Plot {
        let row = |slow: &SlowPairing| {
            let rate = Estimate::new(slow.timeout_rate, slow.ci95);
            (slow.names.join(", "), rate)
        };
        Plot::Ranges {
            scale: 100.0,
            title: message!("plot-audit"),
            pivot: 0.0,
            rows: self.timeouts.iter().take(100).map(row).collect(),
        }
    }
}
