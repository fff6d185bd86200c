//! How the fights go: every measure of a pairing, or of a roster's classes.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{
    Batch, Estimate, Quantity, Report, Roster, Subject,
    finding::Finding,
    groups::Groups,
    order::sorted_by,
    probe::{Finder, Party, Probe},
    report::{self, Plot},
    survey::Survey,
    timeouts,
};
use crate::{
    data::{Row, row},
    sim::{Design, SideName, Sides, measure::Unit},
    text::{At, Message, Result, Warnings, message},
};

/// The default duels in all. A fight with its events takes several times as long as one without.
const DEFAULT_DUELS: u64 = 100_000;

pub struct Measurement {
    pub rules: &'static str,
    pub seed: u64,
    /// The runs of each pairing.
    pub runs: u64,
    /// The display names of sides A and B. `None` for a roster.
    pub names: Option<Sides<SideName>>,
    /// The figures that are the same for both sides, such as length, over all the fights.
    pub overall: Vec<(Quantity, Estimate)>,
    /// The figures of each side of a pairing, or of each class of a roster.
    pub parties: Vec<PartyFigures>,
}

pub struct PartyFigures {
    pub party: Party,
    /// The party's name in JSON and CSV.
    name: String,
    pub figures: Vec<(Quantity, Estimate)>,
    /// Each move's share of the party's damage, the largest first.
    pub damage_by_move: Vec<(String, f64)>,
}

/// Takes every measure of `subject`. A roster is split into the classes of `family`, or of its first family.
pub fn play(
    design: &Design,
    subject: &Subject,
    family: Option<&str>,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Measurement> {
    let roster = Roster::new(design, subject, warnings)?;
    let (entries, is_pairing) = (&roster.entries, subject.pairing().is_some());
    let finder = Finder::new(design, entries, subject);
    let parties = match family.filter(|_| !is_pairing) {
        Some(family) => finder.classes(&Groups::of_family(entries, family).at_option("by")?),
        None => finder.usual_parties(),
    };
    let all = || {
        [
            Quantity::Score(design.rules.scoring),
            Quantity::Length,
            Quantity::Timeouts,
        ]
        .into_iter()
        .chain(Quantity::measures(design.rules))
        .chain([Quantity::Damage])
    };
    let shared = Vec::from_iter(all().filter(|one| !one.is_of_side()));
    let own = Vec::from_iter(all().filter(|one| one.is_of_side() || !is_pairing));
    let asked = shared.iter().map(|one| (finder.everyone(), one));
    let asked = asked.chain(
        parties
            .iter()
            .flat_map(|party| own.iter().map(|one| (party.clone(), one))),
    );
    let probes =
        Vec::from_iter(asked.map(|(party, quantity)| finder.probe(party, quantity.clone())));

    let survey = Survey::new(&probes, &roster, is_pairing);
    let effort = roster
        .once_if_exact(batch)
        .effort_or_duels(DEFAULT_DUELS, survey.pairs.len());
    let (findings, runs) = survey.play_out(&[&roster], batch, effort)?;
    let found = Vec::from_iter(probes.iter().zip(&findings));
    let (overall, of_parties) = found.split_at(shared.len());
    let figures =
        |found: &[(&Probe, &Finding)]| {
            Vec::from_iter(found.iter().map(|(probe, finding)| {
                (probe.quantity.clone(), finding.estimate(&probe.quantity))
            }))
        };
    let of_party = |(party, found): (Party, &[(&Probe, &Finding)])| PartyFigures {
        name: party
            .family
            .map_or(&entries[party.places[0]].name, |_| &party.key)
            .clone(),
        party,
        figures: figures(found),
        damage_by_move: found
            .iter()
            .flat_map(|(_, finding)| shares_of_damage(finding))
            .collect(),
    };
    Ok(Measurement {
        rules: design.rules.name,
        seed: batch.seed,
        runs,
        names: is_pairing.then(|| roster.side_names()),
        overall: figures(overall),
        parties: parties
            .into_iter()
            .zip(of_parties.chunks(own.len()))
            .map(of_party)
            .collect(),
    })
}

fn shares_of_damage(finding: &Finding) -> Vec<(String, f64)> {
    let total = finding.damage_by_move.values().sum::<u64>() as f64;
    let moves = finding.damage_by_move.iter();
    let shares = moves.map(|(name, &damage)| (name.clone(), damage as f64 / total));
    sorted_by(shares, |(_, share)| -share)
}

/// Each figure under its name, and their intervals under `ci95`.
fn fields(figures: &[(Quantity, Estimate)]) -> Row {
    let name = |quantity: &Quantity| match quantity {
        Quantity::Length => "mean_duration_ms".to_owned(),
        other => other.name(),
    };
    let each = |field: fn(&Estimate) -> Value| {
        Row::from_iter(
            figures
                .iter()
                .map(|(quantity, found)| (name(quantity), field(found))),
        )
    };
    let mut row = each(|found| json!(found.value));
    row.extend(row! { "ci95": each(|found| json!(found.ci95)) });
    row
}

impl PartyFigures {
    fn row(&self) -> Row {
        let mut row = row! { "name": self.name };
        if let Some(family) = self.party.family {
            row.extend(row! { "family": family, "members": self.party.places.len() });
        }
        row.extend(fields(&self.figures));
        let moves = self
            .damage_by_move
            .iter()
            .map(|(name, share)| (name.clone(), json!(share)));
        row.extend(row! { "damage_by_move": Row::from_iter(moves) });
        row
    }
}

impl Serialize for Measurement {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = row! { "rules": self.rules, "seed": self.seed, "runs": self.runs };
        row.extend(fields(&self.overall));
        let parties = Vec::from_iter(self.parties.iter().map(PartyFigures::row));
        row.extend(match &self.names {
            Some(names) => row! { "names": names, "sides": parties },
            None => row! { "groups": parties },
        });
        row.serialize(serializer)
    }
}

impl Report for Measurement {
    fn timeouts(&self) -> Option<Message> {
        let rate = |figures: &[(Quantity, Estimate)]| {
            let found = figures
                .iter()
                .find(|(quantity, _)| *quantity == Quantity::Timeouts);
            found.map(|(_, rate)| rate.value)
        };
        if self.names.is_some() {
            return timeouts::of_one(rate(&self.overall)?);
        }
        let rates = self
            .parties
            .iter()
            .filter_map(|one| Some((&one.party.label, rate(&one.figures)?)));
        timeouts::of_many(rates, Message::to_string)
            .or_else(|| timeouts::of_one(rate(&self.overall)?))
    }

    /// A row for each figure, since each party has moves of its own.
    fn csv(&self) -> String {
        let line = |name: &str, quantity: &Quantity, found: Estimate| json!({"name": name, "measure": quantity.name(), "value": found.value, "ci95": found.ci95});
        let mut lines = Vec::from_iter(
            self.overall
                .iter()
                .map(|(quantity, found)| line("", quantity, *found)),
        );
        for PartyFigures {
            party,
            name,
            figures,
            damage_by_move,
        } in &self.parties
        {
            let first = lines.len();
            lines.extend(
                figures
                    .iter()
                    .map(|(quantity, found)| line(name, quantity, *found)),
            );
            lines.extend(damage_by_move.iter().map(|(attack, share)| {
                json!({"name": name, "measure": Quantity::ShareOfMove(attack.clone()).name(), "value": share})
            }));
            // The two sides may have one name.
            for line in lines[first..].iter_mut().filter(|_| self.names.is_some()) {
                line["side"] = json!(party.key);
            }
        }
        report::csv(lines)
    }

    fn plot(&self) -> Plot {
        let overall = self
            .overall
            .iter()
            .map(|(quantity, found)| (quantity.label().to_string(), quantity, found));
        let of_parties = self
            .parties
            .iter()
            .flat_map(|PartyFigures { party, figures, .. }| {
                figures.iter().map(|(quantity, found)| {
                    (
                        format!("{}: {}", party.label, quantity.label()),
                        quantity,
                        found,
                    )
                })
            });
        let shares = overall
            .chain(of_parties)
            .filter(|(_, quantity, found)| quantity.unit() == Unit::Share && !found.value.is_nan());
        Plot::Ranges {
            title: message!("plot-measures"),
            scale: 100.0,
            pivot: 0.0,
            rows: shares.map(|(label, _, found)| (label, *found)).collect(),
        }
    }
}

/// The runs for measures that are asked for beside win rates that had `runs` of each pairing: as
/// many if the user chose the effort, and otherwise no more than `measure` would play.
pub fn runs_beside(batch: Batch, runs: u64, pairs: usize) -> u64 {
    match batch.effort {
        Some(_) => runs,
        None => runs.min(batch.effort_or_duels(DEFAULT_DUELS, pairs).least_runs()),
    }
}
