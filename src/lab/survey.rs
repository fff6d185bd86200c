//! Plays pairings and keeps only what some probes ask of them, so that memory does not grow with
//! the roster. The work is cut and added up in a fixed order, whatever the threads.

use std::{iter::zip, ops::Range};

use bevy::utils::default;

use super::{
    Batch, Effort, Estimate, Quantity, Roster,
    duels::Duels,
    estimate::widest,
    finding::{Finding, Sample},
    probe::Probe,
};
use crate::{
    lab::threads,
    sim::{
        Outcome, Rules, Score, Side, Sides,
        measure::{MeasuredFight, Parts, Reading, Unit},
    },
    text::Result,
};

/// How many duels a thread takes at a time. It is even, as each side must win ties equally often.
const PIECE: u64 = 512;
/// The fewest fights in a piece, where the armies are large.
const LEAST_PIECE: u64 = 20;
/// How many pieces are played before their findings are added up.
const WAVE: usize = 128;

/// Some runs of one pairing, under one design or two.
struct Block {
    /// The samples, ordered by run, then by quantity, then by side.
    samples: Vec<Sample>,
    /// Each side's totals of each of [`Quantity::splits`], if the damage is asked for.
    parts: Sides<Vec<Parts>>,
}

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
        for (place, probe) in probes.iter().enumerate() {
            if !quantities.contains(&&probe.quantity) {
                quantities.push(&probe.quantity);
            }
            let before = quantities.iter().take_while(|one| ***one != probe.quantity);
            let own = before.count();
            for &entrant in &probe.party.places {
                by_entrant[entrant].push((place, own));
            }
        }
        let sides = if is_pairing || roster.is_symmetric {
            &Side::BOTH[..]
        } else {
            &[Side::A]
        };
        let counts = |me: usize, foe| by_entrant[me].iter().any(|own| probes[own.0].counts(foe));
        let mut pairs = roster.pairs_of(is_pairing);
        pairs.retain(|pair| {
            sides
                .iter()
                .any(|&side| counts(pair[side], pair[side.other()]))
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
            let all = zip(self.probes, self.estimates(findings));
            let shares = all.filter(|(probe, _)| probe.quantity.unit() == Unit::Share);
            widest(shares.map(|(_, estimate)| estimate))
        };
        while let Some(runs) = effort.next(played, || margin(&findings)) {
            played = runs.end;
            let more = self.play(rosters, &self.pairs, runs, batch)?;
            add(&mut findings, &more);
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
        let count = runs.end - runs.start;
        batch.expect(Effort::Runs(count), pairs.len());
        let piece = |(pairs, runs): (&[[usize; 2]], Range<u64>)| {
            let mut findings = vec![Finding::default(); self.probes.len()];
            let count = runs.end - runs.start;
            let mut block = self.block(count);
            for &pair in pairs {
                for (design, roster) in rosters.iter().enumerate() {
                    let (duels, rules) = (roster.duels(pair, batch.seed)?, roster.design.rules);
                    self.fill(&mut block, design, &duels, runs.clone(), rules, batch)?;
                }
                self.add_block(pair, &mut block, has_luck, &mut findings);
            }
            batch.progress.advance(count * pairs.len() as u64)?;
            Ok(findings)
        };
        let length = (PIECE / rosters[0].weight)
            .max(LEAST_PIECE)
            .next_multiple_of(2);
        let groups = pairs.chunks((length / count.max(1)).max(1) as usize);
        let mut pieces = groups.flat_map(|pairs| {
            let starts = runs.clone().step_by(length as usize);
            starts.map(move |start| (pairs, start..runs.end.min(start + length)))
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

    /// Room for this many runs.
    fn block(&self, runs: u64) -> Block {
        Block {
            samples: vec![[0.0; 4]; 2 * self.quantities.len() * runs as usize],
            parts: default(),
        }
    }

    /// What a block shows of one side, for the quantity at this place.
    fn finding(&self, block: &Block, place: usize, side: Side, has_luck: bool) -> Finding {
        let samples = block.samples[2 * place + side as usize..]
            .iter()
            .step_by(2 * self.quantities.len());
        let mut found = Finding::of(samples.copied(), has_luck);
        match self.quantities[place] {
            Quantity::Closeness => found = found.closeness(),
            Quantity::Damage => found.parts.clone_from(&block.parts[side]),
            _ => {}
        }
        found
    }

    /// Plays some runs of a pairing under design 0 or 1, and writes that half of each sample.
    fn fill(
        &self,
        block: &mut Block,
        design: usize,
        duels: &Duels,
        runs: Range<u64>,
        rules: Rules,
        batch: Batch,
    ) -> Result<()> {
        let needs_events = self.quantities.iter().any(|one| one.needs_events());
        let splits_damage = self.quantities.contains(&&Quantity::Damage);
        for (run, samples) in zip(runs, block.samples.chunks_mut(2 * self.quantities.len())) {
            // A piece of fights between large armies takes many seconds.
            batch.progress.check_not_cancelled()?;
            let mut note = |played: (Score, Outcome), logged: Option<&MeasuredFight>| {
                for (quantity, samples) in zip(&self.quantities, samples.chunks_mut(2)) {
                    for (side, sample) in zip(Side::BOTH, samples) {
                        let reading = read(quantity, side, played, logged, rules);
                        sample[2 * design..][..2].copy_from_slice(&reading);
                    }
                }
            };
            if !needs_events {
                note(duels.play(run)?, None);
                continue;
            }
            duels.measure(run, |fight| {
                note((fight.score, fight.outcome), Some(fight));
                for side in Side::BOTH.into_iter().filter(|_| splits_damage) {
                    let splits = Quantity::splits(rules);
                    block.parts[side].resize_with(splits.len(), default);
                    zip(&mut block.parts[side], splits)
                        .for_each(|(sum, &split)| *sum += &fight.parts(split, side));
                }
            })?;
        }
        Ok(())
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
                let mut found = self.finding(block, own, side, has_luck);
                if self.sides.len() == 2 && probe.party.has(foe) && probe.counts(me) {
                    found.count_twice();
                }
                findings[place] += &found;
            }
        }
        block.parts = default();
    }
}

/// Adds some runs of one pairing to each side's finding of each of `quantities`.
pub fn add_pairing(
    roster: &Roster,
    pair: [usize; 2],
    quantities: &[Quantity],
    runs: Range<u64>,
    batch: Batch,
    findings: &mut Sides<Vec<Finding>>,
) -> Result<()> {
    let survey = Survey {
        probes: &[],
        quantities: quantities.iter().collect(),
        by_entrant: Vec::new(),
        sides: &Side::BOTH,
        pairs: Vec::new(),
    };
    let duels = roster.duels(pair, batch.seed)?;
    for start in runs.clone().step_by(PIECE as usize) {
        let count = PIECE.min(runs.end - start);
        let mut block = survey.block(count);
        survey.fill(
            &mut block,
            0,
            &duels,
            start..start + count,
            roster.design.rules,
            batch,
        )?;
        for side in Side::BOTH {
            for (place, finding) in findings[side].iter_mut().enumerate() {
                *finding += &survey.finding(&block, place, side, roster.has_dice);
            }
        }
        batch.progress.advance(count)?;
    }
    Ok(())
}

fn add(findings: &mut [Finding], more: &[Finding]) {
    zip(findings, more).for_each(|(finding, more)| *finding += more);
}

/// What one fight gives for a quantity: an amount, and what it is out of. `logged` is needed only for a
/// quantity that is read from events.
fn read(
    quantity: &Quantity,
    side: Side,
    (score, outcome): (Score, Outcome),
    logged: Option<&MeasuredFight>,
    rules: Rules,
) -> [f64; 2] {
    match quantity {
        Quantity::Score(_) | Quantity::Closeness => [score.points[side].into(), Score::FULL.into()],
        Quantity::Length => [outcome.duration.0.into(), 1.0],
        Quantity::Timeouts => [outcome.timeout.into(), 1.0],
        Quantity::Margin => [outcome.margin(side), 1.0],
        Quantity::Damage => [
            logged.map_or(0.0, |fight| fight.damage(side)),
            rules.hp_grain.into(),
        ],
        Quantity::Part(split, name) => {
            let parts = logged.map_or_else(default, |fight| fight.parts(*split, side));
            [parts.amount_of(name), parts.whole]
        }
        Quantity::Measure(_, place) => {
            let Reading { amount, out_of } =
                logged.map_or_else(default, |fight| fight.readings.get(*place, side));
            [amount, out_of]
        }
    }
}
