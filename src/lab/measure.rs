//! How the fights go: every measure of a pairing, or of a roster's classes.

use std::iter::zip;

use itertools::{chain, iproduct, izip};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{
    Batch, Estimate, Quantity, Report, Roster, Subject,
    groups::Groups,
    order::sorted_by,
    probe::{Finder, Party},
    report::{self, Plot},
    survey::Survey,
    timeouts,
};
use crate::{
    data::{Row, row},
    sim::{
        Design, SideName, Sides,
        measure::{Parts, Split, Unit},
    },
    text::{At, Message, Result, Warnings, message},
};

/// The name of a move, a unit or a status, with its share.
pub type Share = (String, f64);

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
    /// For each way to split the party's damage or time, each name's share, the largest first.
    pub shares: Vec<(Split, Vec<Share>)>,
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
        let all = Quantity::all(design.rules).chain([Quantity::Damage]);
        all.filter(|one| *one != Quantity::Closeness)
    };
    let shared = Vec::from_iter(all().filter(|one| !one.is_of_side()));
    let own = Vec::from_iter(all().filter(|one| one.is_of_side() || !is_pairing));
    let everyone = [finder.everyone()];
    let asked = chain(iproduct!(&everyone, &shared), iproduct!(&parties, &own));
    let probes = Vec::from_iter(asked.map(|(party, one)| finder.probe(party.clone(), one.clone())));

    let survey = Survey::new(&probes, &roster, is_pairing);
    let batch = roster.once_if_exact(batch);
    let effort = roster.effort_or_duels(batch, DEFAULT_DUELS, survey.pairs.len());
    let (findings, runs) = survey.play_out(&[&roster], batch, effort)?;
    let quantities = probes.iter().map(|probe| probe.quantity.clone());
    let mut overall = Vec::from_iter(quantities.zip(survey.estimates(&findings)));
    let figures = overall.split_off(shared.len());
    let findings = findings[shared.len()..].chunks(own.len());
    let parties = izip!(parties, figures.chunks(own.len()), findings);
    let parties = parties.map(|(party, figures, findings)| PartyFigures {
        name: match party.family {
            Some(_) => party.key.clone(),
            None => entries[party.places[0]].name.clone(),
        },
        party,
        figures: figures.to_vec(),
        shares: zip(
            Quantity::splits(design.rules).iter().copied(),
            findings.iter().flat_map(|one| &one.parts).map(shares_of),
        )
        .collect(),
    });
    Ok(Measurement {
        rules: design.rules.name,
        seed: batch.seed,
        runs,
        names: is_pairing.then(|| roster.side_names()),
        overall,
        parties: parties.collect(),
    })
}

fn shares_of(parts: &Parts) -> Vec<Share> {
    let shares = parts
        .amounts
        .iter()
        .map(|(name, amount)| (name.clone(), amount / parts.whole));
    sorted_by(shares, |(_, share)| -share)
}

/// Each figure under its name, and their intervals under `ci95`.
fn fields(figures: &[(Quantity, Estimate)]) -> Row {
    let name = |quantity: &Quantity| match quantity {
        Quantity::Length => "mean_duration_ms".to_owned(),
        other => other.name(),
    };
    let (mut row, mut ci95) = (Row::new(), Row::new());
    for (quantity, found) in figures {
        row.insert(name(quantity), json!(found.value));
        ci95.insert(name(quantity), json!(found.ci95));
    }
    row.extend(row! { "ci95": ci95 });
    row
}

impl PartyFigures {
    fn row(&self) -> Row {
        let mut row = row! { "name": self.name };
        if let Some(family) = self.party.family {
            row.extend(row! { "family": family, "members": self.party.places.len() });
        }
        row.extend(fields(&self.figures));
        for (split, shares) in &self.shares {
            let shares = shares
                .iter()
                .map(|(name, share)| (name.clone(), json!(share)));
            row.insert(split.name().to_owned(), Row::from_iter(shares).into());
        }
        row
    }
}

impl Measurement {
    /// The title of each split that has anything to show, with each party's shares.
    pub fn splits(&self) -> Vec<(Message, Vec<&[Share]>)> {
        let mut shown = Vec::new();
        for (place, (split, _)) in self.parties[0].shares.iter().enumerate() {
            let shares = Vec::from_iter(self.parties.iter().map(|one| &one.shares[place].1[..]));
            let (title, least) = match split {
                Split::Move => (message!("report-damage-by-move").worded_for(self.rules), 0),
                Split::Unit => (message!("report-damage-by-unit"), 2),
                Split::Status => (message!("report-uptime"), 1),
            };
            if shares.iter().any(|own| own.len() >= least) {
                shown.push((title, shares));
            }
        }
        shown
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
            let (_, rate) = figures.iter().find(|one| one.0 == Quantity::Timeouts)?;
            Some(rate.value)
        };
        let classes = self.parties.iter().filter(|_| self.names.is_none());
        let rates = classes.filter_map(|one| Some((&one.party.label, rate(&one.figures)?)));
        timeouts::of_many(rates, Message::to_string)
            .or_else(|| timeouts::of_one(rate(&self.overall)?))
    }

    /// A row for each figure, since each party has moves of its own.
    fn csv(&self) -> String {
        let line = |name: &str, (quantity, found): &(Quantity, Estimate)| {
            let measure = quantity.name();
            json!({"name": name, "measure": measure, "value": found.value, "ci95": found.ci95})
        };
        let mut lines = Vec::from_iter(self.overall.iter().map(|figure| line("", figure)));
        for one in &self.parties {
            let first = lines.len();
            lines.extend(one.figures.iter().map(|figure| line(&one.name, figure)));
            for (split, shares) in &one.shares {
                lines.extend(shares.iter().map(|(name, share)| {
                    let measure = Quantity::Part(*split, name.clone()).name();
                    json!({"name": one.name, "measure": measure, "value": share})
                }));
            }
            // The two sides may have one name.
            for line in lines[first..].iter_mut().filter(|_| self.names.is_some()) {
                line["side"] = json!(one.party.key);
            }
        }
        report::csv(lines)
    }

    fn plot(&self) -> Plot {
        let mut rows = Vec::new();
        let parties = self.parties.iter();
        let parties = parties.map(|one| (format!("{}: ", one.party.label), &one.figures));
        for (whose, figures) in chain([(String::new(), &self.overall)], parties) {
            for (quantity, found) in figures {
                if quantity.unit() == Unit::Share && !found.value.is_nan() {
                    rows.push((format!("{whose}{}", quantity.label()), *found));
                }
            }
        }
        Plot::Ranges {
            title: message!("plot-measures"),
            scale: 100.0,
            pivot: 0.0,
            rows,
        }
    }
}

/// The runs for measures that are asked for beside win rates that had `runs` of each pairing: as
/// many if the user chose the effort, and otherwise no more than `measure` would play.
pub fn runs_beside(roster: &Roster, batch: Batch, runs: u64, pairs: usize) -> u64 {
    match batch.effort {
        Some(_) => runs,
        None => runs.min(
            roster
                .effort_or_duels(batch, DEFAULT_DUELS, pairs)
                .least_runs(),
        ),
    }
}
