//! Moves that a pool or an export names and the catalogue lacks, as after one has been renamed.

use std::{collections::BTreeMap, sync::Arc};

use itertools::Itertools;

use crate::{
    data::{Record, names},
    games::go::{Catalogue, Move, Species, Tuning},
    sim::{Member, Spec},
    text::{Error, Message, Warnings, message},
};

/// A warning names this many moves, and this many creatures for each.
const MOST_NAMED: usize = 30;

/// For each stale move, who had it and what that one has now.
type Replaced = BTreeMap<String, Vec<Message>>;

/// Gives each fighter a default move in place of any that the catalogue lacks. One warning names them.
pub fn replace_stale_moves(
    mut fighters: Vec<String>,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Vec<String> {
    let mut replaced = Replaced::new();
    for text in &mut fighters {
        if let Ok(mut spec) = text.parse::<Spec>() {
            let mend = |member| mend(member, catalogue, &mut replaced);
            if spec.members.iter_mut().map(mend).sum::<usize>() > 0 {
                *text = spec.to_string();
            }
        }
    }
    if !replaced.is_empty() {
        let note = |(name, mut cases): (String, Vec<Message>)| {
            let count = cases.len();
            cases.dedup();
            let cases = Message::join(cases.into_iter().take(MOST_NAMED), "; ");
            let unknown = names::unknown(Move::WHAT, &name, catalogue.moves.names());
            Error::from(message!("go-stale-move", unknown, count, cases))
        };
        let heading = Error::from(message!("go-stale-moves", count = replaced.len()));
        warnings.add(heading.with_notes(replaced.into_iter().take(MOST_NAMED).map(note)));
    }
    fighters
}

/// Returns how many of the member's moves were stale.
fn mend(member: &mut Member, catalogue: &Catalogue, replaced: &mut Replaced) -> usize {
    let Some(species) = catalogue.species.called(&member.name) else {
        return 0;
    };
    let is_stale = |name: &&str| {
        !matches!(&*names::fold(name), "" | "none" | "auto")
            && catalogue.moves.called(name).is_none()
    };
    let mut count = 0;
    for (key, value) in &mut member.keys {
        if !matches!(key.as_str(), "fast" | "charged") {
            continue;
        }
        let given = value.clone();
        let (stale, kept): (Vec<_>, Vec<_>) = given.split('/').partition(is_stale);
        let called = |name| catalogue.moves.called(name).cloned();
        let mut kept = Vec::from_iter(kept.into_iter().filter_map(called));
        let is_open = kept.is_empty();
        for name in &stale {
            let needs_one = !is_open && key == "charged";
            let new = default_beside(&kept, species, catalogue).filter(|_| needs_one);
            let species = &species.name;
            let case = match &new {
                Some(new) => message!("go-stale-gets", species, attack = &new.name),
                None => message!("go-stale-gets-default", species),
            };
            replaced.entry(name.to_string()).or_default().push(case);
            kept.extend(new);
        }
        if !stale.is_empty() {
            let handles = kept.iter().map(|one| catalogue.moves.handle(one)).join("/");
            *value = if is_open { "auto".to_owned() } else { handles };
        }
        count += stale.len();
    }
    count
}

/// The charged move that goes beside those that a creature keeps: a recommended one, or else the one
/// with the most power for its energy.
fn default_beside(
    kept: &[Arc<Move>],
    species: &Species,
    catalogue: &Catalogue,
) -> Option<Arc<Move>> {
    let others = |names: &[String]| {
        let moves = catalogue.moves.find_all(names).into_iter().flatten();
        moves.filter(|one| one.energy > 0 && !kept.contains(one))
    };
    if kept.len() >= 2 {
        return others(&species.third_moves).next();
    }
    let worth = |one: &Arc<Move>| {
        let stab = if species.types.contains(&one.kind) {
            Tuning::default().stab
        } else {
            1.0
        };
        stab * f64::from(one.power) / f64::from(one.energy)
    };
    let strongest = || others(&species.charged_moves).max_by(|a, b| worth(a).total_cmp(&worth(b)));
    others(&species.recommended).next().or_else(strongest)
}
