//! The words that name what a search aims for.

use itertools::{Itertools, chain};

use super::goal::{Goal, Target};
use crate::{
    data::{names, number},
    lab::{
        Quantity,
        groups::Groups,
        probe::{Finder, Foes, Party, Probe},
    },
    sim::measure::Unit,
    text::{At, Error, Result, bail, message},
};

/// A family with more classes than this has each held against the rest, not against each other.
const MOST_CLASSES_PAIRED: usize = 4;
/// The name of the aim that gives every entrant the same target win rate.
pub const EACH: &str = "each";

/// Parses aims such as `kiter=45%` into goals. With no aims, the goal is to even out the classes of the
/// ruleset's first family, or a pairing's two sides.
pub fn goals(aims: &[String], finder: &Finder) -> Result<Vec<Goal>> {
    let first_family = finder.entries.iter().find_map(|entry| entry.groups.first());
    let default = [match first_family {
        _ if finder.is_pairing => "a".to_owned(),
        Some((family, _)) => family.to_string(),
        None => EACH.to_owned(),
    }];
    let mut goals = Vec::new();
    for aim in if aims.is_empty() { &default } else { aims } {
        goals.extend(parse(aim, finder)?);
    }
    Ok(goals)
}

fn parse(aim: &str, finder: &Finder) -> Result<Vec<Goal>> {
    // The sign in `bst>=500` is not the one before a target.
    let split = aim.rsplit_once('=');
    let split = split.filter(|(word, _)| !word.ends_with(['<', '>', '!']));
    let (word, target) = split.map_or((aim, None), |(word, target)| (word.trim(), Some(target)));
    let wanted = names::fold(word);
    let score = Quantity::Score(finder.design.rules.scoring);
    let versus = |party: Party, foes: Option<Party>| {
        let [a, b] = [0, 1].map(|place| &finder.entries[place].label);
        let called = |party: &Party| match party.family {
            Some(_) => party.key.clone(),
            None => party.label.to_string(),
        };
        let name = match &foes {
            Some(foes) => message!("lab-against", a = called(&party), b = called(foes)),
            None if finder.is_pairing && party.has(0) => message!("lab-against", a, b),
            None if finder.is_pairing => message!("lab-against", a = b, b = a),
            None => message!("lab-against-the-rest", name = called(&party)),
        };
        if party.places.len() == finder.entries.len() {
            bail!("lab-aim-no-opponent", aim = name);
        }
        let target = target.map_or(Ok(0.5), |target| score.parse_value(target));
        let probe = Probe {
            quantity: score.clone(),
            party,
            foes: foes.map_or(Foes::TheRest, Foes::Only),
        };
        Ok(Goal {
            name,
            target: Target::Value(target.at(word)?),
            probe,
        })
    };

    let each_against_the_rest =
        |all: Vec<Party>| all.into_iter().map(|one| versus(one, None)).collect();
    let family = finder.classes(&Groups::chosen(finder.entries, &|(family, _)| {
        family == wanted && !finder.is_pairing
    }));
    match &family[..] {
        [] => {}
        _ if target.is_some() => bail!("lab-aim-takes-no-target", aim = word),
        [only] => bail!("lab-aim-one-class", aim = word, class = &only.key),
        _ if family.len() > MOST_CLASSES_PAIRED => return each_against_the_rest(family),
        _ => {
            let pairs = family.into_iter().tuple_combinations();
            return pairs.map(|(a, b)| versus(a, Some(b))).collect();
        }
    }
    let (party, quantity) = match finder.party(word) {
        Ok(party) if !matches!(&*wanted, "length" | "timeouts") => (Some(party), score.clone()),
        Err(_) if wanted == EACH || word == "*" => {
            return each_against_the_rest(finder.entrants(0..finder.entries.len()));
        }
        Err(error) if word.contains(['=', '<', '>']) && !word.contains('.') => return Err(error),
        _ if word.contains('.') => finder.quantity(word)?,
        _ => finder.quantity(word).map_err(|_| unknown(word, finder))?,
    };
    let party = party.unwrap_or_else(|| finder.everyone());
    if quantity == score {
        return each_against_the_rest(vec![party]);
    }
    let target = match (target, quantity.unit()) {
        (None, _) if quantity == Quantity::Closeness => Ok(None),
        (None, _) => Err(message!("lab-aim-needs-target").into()),
        (Some(target), Unit::Share | Unit::Lead | Unit::Net) => {
            quantity.parse_value(target).map(Some)
        }
        // A miss is measured as a share of the target, so the target cannot be 0.
        (Some(target), _) => quantity
            .parse_value(target)
            .and_then(|target| number::within(target, 0.01..=1e7))
            .map(Some),
    };
    let probe = finder.probe(party, quantity);
    let name = match &*probe.key() {
        "length" => message!("lab-aim-length"),
        "timeouts" => message!("lab-aim-timeouts"),
        _ => probe.label(),
    };
    Ok(vec![Goal {
        name,
        target: target.at(word)?.map_or(Target::Closer, Target::Value),
        probe,
    }])
}

fn unknown(word: &str, finder: &Finder) -> Error {
    let quantities = Quantity::all(finder.design.rules).skip(1);
    let quantities = quantities.map(|one| one.name());
    if finder.is_pairing {
        let known = chain(["a", "b"].map(String::from), quantities);
        return names::unknown("aim for a pairing", word, known);
    }
    let groups = finder.entries.iter().flat_map(|entry| &entry.groups);
    let classes = groups.flat_map(|&(family, class)| [family, class]);
    let entrants = finder.entries.iter().map(|entry| entry.name.as_str());
    let others = chain!(classes, [EACH], entrants).map(String::from);
    names::unknown("aim", word, quantities.chain(others))
}
