//! Plays pairings and keeps only what some probes ask of them, so that memory does not grow with
//! the roster. The work is cut and added up in a fixed order, whatever the threads.

use std::{collections::BTreeMap, ops::Range};

use bevy::utils::default;

use super::{
    Batch, Effort, Estimate, Quantity, Roster,
    estimate::widest,
    finding::{Finding, Sample},
    probe::Probe,
};
use crate::{
    data::names,
    lab::threads,
    sim::{
        Outcome, Rules, Score, Side, Sides,
        measure::{MeasuredFight, Reading, Unit},
    },
    text::Result,
};

/// How many duels a thread takes at a time. It is even, as each side must win ties equally often.
const PIECE: u64 = 512;
/// How many pieces are played before their findings are added up.
const WAVE: usize = 128;

/// Some runs of one pairing, under one design or two.
struct Block {
    /// The samples, ordered by run, then by quantity, then by side.
    samples: Vec<Sample>,
    damage_by_move: Sides<BTreeMap<String, u64>>,
}

type PlayBlock<'a> = &'a (dyn Fn([usize; 2], Range<u64>, &mut Block) -> Result<()> + Sync);

pub struct Survey<'a> {
    probes: &'a [Probe],
    /// The quantities that the probes ask for, without repeats.
    quantities: Vec<&'a Quantity>,
    /// For each entrant, the probes whose party it is in, each with the place of its quantity.
    by_entrant: Vec<Vec<(usize, usize)>>,
    /// The sides whose view of a fight counts. Where the sides are roles, a roster's entrants
    /// are judged on side A, as in the matrix.
    sides: &'static [Side],
    /// The pairings that any probe counts.
    pub pairs: Vec<[usize; 2]>,
}

impl<'a> Survey<'a> {
    pub fn new(probes: &'a [Probe], roster: &Roster, is_pairing: bool) -> Self {
        let (mut quantities, mut by_entrant) = (Vec::new(), vec![Vec::new(); roster.entries.len()]);
        for (
            place,
            Probe {
                quantity, party, ..
            },
        ) in probes.iter().enumerate()
        {
            if !quantities.contains(&quantity) {
                quantities.push(quantity);
            }
            let own = quantities
                .iter()
                .take_while(|other| **other != quantity)
                .count();
            party
                .places
                .iter()
                .for_each(|&entrant| by_entrant[entrant].push((place, own)));
        }
        let sides = if is_pairing || roster.is_symmetric {
            &Side::BOTH[..]
        } else {
            &[Side::A]
        };
        let mut pairs = if is_pairing {
            vec![[0, 1]]
        } else {
            roster.pairs()
        };
        pairs.retain(|pair| {
            sides.iter().any(|&side| {
                by_entrant[pair[side]]
                    .iter()
                    .any(|&(probe, _)| probes[probe].counts(pair[side.other()]))
            })
        });
        Self {
            probes,
            quantities,
            by_entrant,
            sides,
            pairs,
        }
    }

    /// Each probe's value under the first design.
    pub fn estimates(&self, findings: &[Finding]) -> Vec<Estimate> {
        let all = self.probes.iter().zip(findings);
        Vec::from_iter(all.map(|(probe, finding)| finding.estimate(&probe.quantity)))
    }

    /// Plays until the effort is spent, and returns the findings and the runs of each pairing.
    /// `Effort::Error` applies to the widest margin among the quantities that are shares.
    pub fn play_out(
        &self,
        rosters: &[&Roster],
        batch: Batch,
        effort: Effort,
    ) -> Result<(Vec<Finding>, u64)> {
        let (mut findings, mut played) = (vec![Finding::default(); self.probes.len()], 0);
        let margin = |findings: &[Finding]| {
            let all = self
                .probes
                .iter()
                .map(|probe| &probe.quantity)
                .zip(findings);
            let shares = all.filter(|(quantity, _)| quantity.unit() == Unit::Share);
            widest(shares.map(|(quantity, finding)| finding.estimate(quantity)))
        };
        while let Some(runs) = effort.next(played, || margin(&findings)) {
            played = runs.end;
            add(
                &mut findings,
                &self.play(rosters, &self.pairs, runs, batch)?,
            );
        }
        Ok((findings, played))
    }

    /// Each probe's finding from these runs of `pairs`. Two rosters are the same entrants under two
    /// designs, and meet the same dice.
    pub fn play(
        &self,
        rosters: &[&Roster],
        pairs: &[[usize; 2]],
        mut runs: Range<u64>,
        batch: Batch,
    ) -> Result<Vec<Finding>> {
        let has_luck = rosters.iter().any(|roster| roster.has_dice);
        if has_luck && self.quantities.contains(&&Quantity::Closeness) {
            runs.end += (runs.end - runs.start) % 2;
        }
        let needs_events = self.quantities.iter().any(|one| one.needs_events());
        let splits_damage = self.quantities.contains(&&Quantity::Damage);
        self.share(pairs, runs, has_luck, batch, &|pair, runs, block| {
            for (design, roster) in rosters.iter().enumerate() {
                let duels = roster.duels(pair, batch.seed)?;
                for (run, samples) in runs
                    .clone()
                    .zip(block.samples.chunks_mut(2 * self.quantities.len()))
                {
                    let mut note = |played: (Score, Outcome), logged: Option<&MeasuredFight>| {
                        for (quantity, samples) in self.quantities.iter().zip(samples.chunks_mut(2))
                        {
                            for side in Side::BOTH {
                                let Reading { amount, out_of } =
                                    read(quantity, side, played, logged, roster.design.rules);
                                samples[side as usize][2 * design..][..2]
                                    .copy_from_slice(&[amount as f64, out_of as f64]);
                            }
                        }
                    };
                    if !needs_events {
                        note(duels.play(run), None);
                        continue;
                    }
                    duels.measure(run, |fight| {
                        note((fight.score, fight.outcome), Some(fight));
                        for (side, name, damage) in fight.damage_by_move().filter(|_| splits_damage)
                        {
                            *block.damage_by_move[side]
                                .entry(name.to_owned())
                                .or_default() += damage;
                        }
                    });
                }
            }
            Ok(())
        })
    }

    fn share(
        &self,
        pairs: &[[usize; 2]],
        runs: Range<u64>,
        has_luck: bool,
        batch: Batch,
        play: PlayBlock,
    ) -> Result<Vec<Finding>> {
        let count = runs.end - runs.start;
        batch
            .progress
            .expect(count.saturating_mul(pairs.len() as u64));
        let piece = |(pairs, runs): (&[[usize; 2]], Range<u64>)| {
            let mut findings = vec![Finding::default(); self.probes.len()];
            let count = runs.end - runs.start;
            let samples = vec![[0.0; 4]; 2 * self.quantities.len() * count as usize];
            let mut block = Block {
                samples,
                damage_by_move: default(),
            };
            for &pair in pairs {
                play(pair, runs.clone(), &mut block)?;
                self.add_block(pair, &mut block, has_luck, &mut findings);
            }
            batch
                .progress
                .advance(count * pairs.len() as u64)
                .map(|()| findings)
        };
        let mut pieces = pairs
            .chunks((PIECE / count.max(1)).max(1) as usize)
            .flat_map(|pairs| {
                let starts = runs.clone().step_by(PIECE as usize);
                starts.map(move |start| (pairs, start..runs.end.min(start + PIECE)))
            });
        let mut findings = vec![Finding::default(); self.probes.len()];
        loop {
            let wave = Vec::from_iter(pieces.by_ref().take(WAVE));
            if wave.is_empty() {
                return Ok(findings);
            }
            for more in threads::try_map(wave.len(), |place| piece(wave[place].clone()))? {
                add(&mut findings, &more);
            }
        }
    }

    fn add_block(
        &self,
        pair: [usize; 2],
        block: &mut Block,
        has_luck: bool,
        findings: &mut [Finding],
    ) {
        for &side in self.sides {
            let (me, foe) = (pair[side], pair[side.other()]);
            for &(place, own) in &self.by_entrant[me] {
                let probe = &self.probes[place];
                if !probe.counts(foe) {
                    continue;
                }
                let samples = block.samples[2 * own + side as usize..]
                    .iter()
                    .step_by(2 * self.quantities.len());
                let mut found = Finding::of(samples.copied(), has_luck);
                match probe.quantity {
                    Quantity::Closeness => found = found.closeness(),
                    Quantity::Damage => {
                        found.damage_by_move.clone_from(&block.damage_by_move[side])
                    }
                    _ => {}
                }
                if self.sides.len() == 2 && probe.party.has(foe) && probe.counts(me) {
                    found = found.counted_twice();
                }
                findings[place] += &found;
            }
        }
        block.damage_by_move = default();
    }
}

fn add(findings: &mut [Finding], more: &[Finding]) {
    findings
        .iter_mut()
        .zip(more)
        .for_each(|(finding, more)| *finding += more);
}

/// What one fight gives for a quantity. `logged` is needed only for a quantity that is read from events.
fn read(
    quantity: &Quantity,
    side: Side,
    (score, outcome): (Score, Outcome),
    logged: Option<&MeasuredFight>,
    rules: Rules,
) -> Reading {
    let damage = |is_counted: &dyn Fn(&str) -> bool| {
        let hits = logged.into_iter().flat_map(MeasuredFight::damage_by_move);
        hits.filter(|&(own, name, _)| own == side && is_counted(name))
            .map(|(.., damage)| damage)
            .sum()
    };
    let (amount, out_of) = match quantity {
        Quantity::Score(_) | Quantity::Closeness => (score.points[side].into(), Score::FULL.into()),
        Quantity::Length => (outcome.duration.0.into(), 1),
        Quantity::Timeouts => (outcome.timeout.into(), 1),
        Quantity::Damage => (damage(&|_| true), rules.hp_grain.into()),
        Quantity::ShareOfMove(own) => (
            damage(&|name| names::is_same_key(name, own)),
            damage(&|_| true),
        ),
        Quantity::Measure(_, place) => {
            return logged.map_or_else(default, |fight| fight.readings.get(*place, side));
        }
    };
    Reading { amount, out_of }
}
