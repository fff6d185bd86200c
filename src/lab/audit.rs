//! What a catalogue holds, what is odd in it, and what playing it all shows to be of no use.

use std::{collections::HashSet, iter::zip, ops::AddAssign};

use itertools::{Itertools, chain};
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
    sim::{Design, Side, Sides, Spend, any::Sightings, measure::MakeTrials},
    text::{Result, Warnings, message},
};

/// The runs of a trial, which is played only while something is still in doubt.
const TRIAL_RUNS: u64 = 4;

#[derive(Clone, Debug, Serialize)]
pub struct Audit {
    #[serde(skip)]
    pub rules: &'static str,
    pub entrants: usize,
    pub moves: usize,
    pub pairings: usize,
    pub seed: u64,
    /// The runs played of each pairing.
    pub runs: u64,
    /// How many pairings of armies were played besides, in a game that has such trials.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trials: Option<usize>,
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
        self.sightings.used.extend(other.sightings.used);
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
    // Any unit may do harm or stall, whatever it costs.
    let design = &design.at(Spend::Solo);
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
    let effort = roster.effort_or_duels(batch, design.rules.auditing.duels, pairs.len());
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

    let mut findings = Findings {
        known: HashSet::new(),
        picked: HashSet::new(),
        has_hurt,
    };
    seen.iter()
        .for_each(|seen| findings.note_uses(&seen.sightings));
    for (entrant, picks) in picks.into_iter().enumerate() {
        let moves = roster.prepared.moves(entrant);
        for (place, name) in moves.into_iter().map(names::fold).enumerate() {
            findings
                .picked
                .extend((picks >> place.min(63) & 1 == 1).then(|| name.clone()));
            findings.known.insert(name);
        }
    }
    let trials = match design.rules.auditing.trials {
        Some(make) => Some(findings.play_trials(&roster, make, batch)?),
        None => {
            findings.excuse_later_members(&roster);
            None
        }
    };
    let Findings {
        known,
        picked,
        has_hurt,
    } = findings;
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
        rules: design.rules.name,
        trials,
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

/// What the runs have shown so far. Moves go by their folded names.
struct Findings {
    /// The moves that somebody has.
    known: HashSet<String>,
    picked: HashSet<String>,
    /// Whether each entrant has dealt damage.
    has_hurt: Vec<bool>,
}

impl Findings {
    fn note_uses(&mut self, sightings: &Sightings) {
        self.picked
            .extend(sightings.used.iter().map(|name| names::fold(name)));
    }

    /// Only a team's first member has its picks recorded, so the others' moves are not judged.
    fn excuse_later_members(&mut self, roster: &Roster) {
        let others = roster
            .entrants
            .iter()
            .flat_map(|team| team.members().into_iter().skip(1));
        let others = Roster::of(
            others.map(|one| (String::new(), one)).collect(),
            &roster.design,
        );
        for place in 0..others.entries.len() {
            self.picked
                .extend(others.prepared.moves(place).into_iter().map(names::fold));
        }
    }

    /// Plays each of the game's trials that could show a move in use, or an entrant doing harm, for the
    /// first time. Returns how many it played.
    fn play_trials(&mut self, roster: &Roster, make: MakeTrials, batch: Batch) -> Result<usize> {
        let (design, mut played) = (&roster.design, 0);
        let all = zip(roster.fighters().map(String::as_str), &roster.entrants);
        let lone = Vec::from_iter(all.filter(|(_, entrant)| entrant.size() == 1));
        for fighters in make(&lone) {
            batch.progress.advance(0)?;
            let member = |text: String| {
                let entrant = design
                    .entrant(&text.parse().ok()?, &mut Warnings::default())
                    .ok()?;
                Some((text, entrant))
            };
            let Some(members) = fighters.into_iter().map(member).collect() else {
                continue;
            };
            let trial = Roster::of(members, design);
            let moves = Vec::from_iter(trial.prepared.moves(0).into_iter().map(names::fold));
            // Harm is known only by side, so it counts for an entrant if that side is all copies of it.
            let kind = trial.entrants[0]
                .members()
                .into_iter()
                .all_equal_value()
                .ok();
            let harmless = (0..self.has_hurt.len()).filter(|&place| {
                !self.has_hurt[place] && Some(&roster.entrants[place]) == kind.as_ref()
            });
            let harmless = Vec::from_iter(harmless);
            if harmless.is_empty() && moves.iter().all(|name| self.picked.contains(name)) {
                continue;
            }
            // A map may have no room for these armies.
            let Ok(duels) = trial.duels([0, 1], batch.seed) else {
                continue;
            };
            let mut seen = Sightings::default();
            (0..TRIAL_RUNS).try_for_each(|run| duels.audit(run, &mut seen).map(drop))?;
            self.known.extend(moves);
            self.note_uses(&seen);
            harmless
                .into_iter()
                .for_each(|place| self.has_hurt[place] = seen.has_hurt[Side::A]);
            played += 1;
        }
        Ok(played)
    }
}

/// Every pairing or, in a large roster, each entrant against some that are spread over the whole of it.
fn pairs_to_audit(roster: &Roster, warnings: &mut Warnings) -> Vec<[usize; 2]> {
    // The largest roster that is paired in full is one that has about two duels for each pairing.
    let most_in_full = (roster.design.rules.auditing.duels as usize * 9 / 8).isqrt();
    let count = roster.entries.len();
    if count <= most_in_full {
        return roster.pairs();
    }
    // Each meets this many of those that come after it, within half of the roster, and as many before it.
    let ahead = (most_in_full.pow(2) / 2 / count).max(1);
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
