//! What a search aims for: the words that name an aim, and how each is measured.

use crate::{
    lab::{Entry, Estimate, Tally, estimate::Mean, groups::Groups, roster::views},
    sim::prelude::*,
};

/// A family with more classes than this has each held against the rest, not against each other.
const MOST_CLASSES_PAIRED: usize = 4;

pub struct Goal {
    pub name: Message,
    pub target: f64,
    quantity: Quantity,
}

enum Quantity {
    /// Whether each entrant is one of us, and whether it is one of them.
    WinRate {
        us: Vec<bool>,
        them: Vec<bool>,
    },
    Length,
    Timeouts,
}

/// The goals that some aims come to. With none, the ruleset's first family is to be even, or a
/// pairing's two sides.
pub fn goals(aims: &[String], entries: &[Entry], is_pairing: bool) -> Result<Vec<Goal>> {
    let first_family = entries
        .iter()
        .find_map(|entry| entry.groups.first())
        .map(|(family, _)| *family);
    let default = [first_family
        .filter(|_| !is_pairing)
        .unwrap_or("a")
        .to_owned()];
    let mut goals = Vec::new();
    for aim in if aims.is_empty() { &default } else { aims } {
        goals.extend(parse(aim, entries, is_pairing)?);
    }
    Ok(goals)
}

fn parse(aim: &str, entries: &[Entry], is_pairing: bool) -> Result<Vec<Goal>> {
    let (word, target) = aim
        .split_once('=')
        .map_or((aim, None), |(word, target)| (word, Some(target)));
    let number = |range, default: Option<f64>| match (target, default) {
        (Some(target), _) => number::within(number::parse(target)?, range),
        (None, Some(default)) => Ok(default),
        (None, None) => bail!("lab-aim-needs-target"),
    };
    let (wanted, groups) = (names::fold(word), Groups::of(entries));
    let members = |group: usize| {
        Vec::from_iter((0..entries.len()).map(|entrant| groups.holds(group, entrant)))
    };
    let versus = |name: Message, us: Vec<bool>, them: Option<Vec<bool>>| {
        let them = them.unwrap_or_else(|| us.iter().map(|is_ours| !is_ours).collect());
        if !us.contains(&true) || !them.contains(&true) {
            bail!("lab-aim-no-opponent", aim = name);
        }
        Ok(Goal {
            name,
            target: number(0.0..=1.0, Some(0.5)).at(word)?,
            quantity: Quantity::WinRate { us, them },
        })
    };
    let against_the_rest = |group: usize| {
        let name = message!("lab-against-the-rest", name = groups.all[group].1);
        versus(name, members(group), None)
    };

    let family: Vec<usize> = (0..groups.all.len())
        .filter(|&group| groups.all[group].0 == wanted)
        .collect();
    let named = Vec::from_iter(entries.iter().map(|entry| {
        [&entry.name, &entry.fighter]
            .iter()
            .any(|name| names::fold(name) == wanted)
    }));
    // `type.melee` tells a type from the archetype.
    let class = groups.all.iter().position(|(family, class)| {
        [names::fold(class), names::fold(&format!("{family}{class}"))].contains(&wanted)
    });
    let goal = match &*wanted {
        "length" => Goal {
            name: message!("lab-aim-length"),
            target: number(1.0..=1e7, None).at(word)?,
            quantity: Quantity::Length,
        },
        "timeouts" => Goal {
            name: message!("lab-aim-timeouts"),
            target: number(0.0..=1.0, None).at(word)?,
            quantity: Quantity::Timeouts,
        },
        "a" if is_pairing => versus(
            message!("lab-against", a = &entries[0].label, b = &entries[1].label),
            vec![true, false],
            None,
        )?,
        _ if is_pairing => {
            let known = ["a", "length", "timeouts"];
            return Err(names::unknown("aim for a pairing", word, known));
        }
        _ if !family.is_empty() && target.is_some() => {
            bail!("lab-aim-takes-no-target", aim = word)
        }
        _ if family.len() == 1 => bail!(
            "lab-aim-one-class",
            aim = word,
            class = groups.all[family[0]].1
        ),
        _ if family.len() > MOST_CLASSES_PAIRED => {
            return family.into_iter().map(against_the_rest).collect();
        }
        _ if !family.is_empty() => {
            let pairs = family
                .iter()
                .enumerate()
                .flat_map(|(place, &a)| family[place + 1..].iter().map(move |&b| (a, b)));
            let name = |a: usize, b: usize| {
                message!("lab-against", a = groups.all[a].1, b = groups.all[b].1)
            };
            return pairs
                .map(|(a, b)| versus(name(a, b), members(a), Some(members(b))))
                .collect();
        }
        _ => match (class, named.iter().position(|&is| is)) {
            (Some(group), _) => against_the_rest(group)?,
            (None, Some(first)) => versus(
                message!("lab-against-the-rest", name = &entries[first].name),
                named,
                None,
            )?,
            (None, None) => {
                let classes = groups
                    .all
                    .iter()
                    .flat_map(|&(family, class)| [family, class]);
                let known = ["length", "timeouts"]
                    .into_iter()
                    .chain(classes)
                    .chain(entries.iter().map(|entry| entry.name.as_str()));
                return Err(names::unknown("aim", word, known));
            }
        },
    };
    Ok(vec![goal])
}

impl Goal {
    pub fn is_length(&self) -> bool {
        matches!(self.quantity, Quantity::Length)
    }

    /// Whether this pairing's fights count toward it.
    pub fn needs(&self, [a, b]: [usize; 2], is_symmetric: bool) -> bool {
        match &self.quantity {
            Quantity::WinRate { us, them } => {
                (us[a] && them[b]) || (is_symmetric && us[b] && them[a])
            }
            Quantity::Length | Quantity::Timeouts => true,
        }
    }

    pub fn measure(&self, pairs: &[[usize; 2]], tallies: &[Tally], is_symmetric: bool) -> Estimate {
        match &self.quantity {
            Quantity::WinRate { us, them } => {
                let views = views(pairs, tallies, is_symmetric);
                views
                    .filter(|&(me, foe, _)| us[me] && them[foe])
                    .map(|(.., tally)| tally.score())
                    .sum::<Mean>()
                    .rate()
            }
            Quantity::Length => tallies.iter().map(Tally::duration).sum::<Mean>().quantity(),
            Quantity::Timeouts => tallies.iter().map(Tally::timeouts).sum::<Mean>().rate(),
        }
    }

    /// How far a measure is from the target, in points: of a share, or of the target length.
    pub fn miss(&self, measured: f64) -> f64 {
        100.0 * (measured - self.target) / if self.is_length() { self.target } else { 1.0 }
    }
}
