//! Patch notes: what a change does, as Markdown for a game's players.

use std::collections::HashSet;

use bevy::utils::default;
use itertools::Itertools;

use crate::{
    data::{
        Figures,
        files::{Destination, Kind},
        names,
    },
    sim::{Design, Scoring, Setting, Side, Spec},
    text::{self, Language, Result, message, t},
};

/// What differs between two designs, each thing as a line of the notes.
#[derive(Clone, Debug, Default)]
pub struct Edits {
    /// The name of the ruleset, whose own words the notes use.
    ruleset: &'static str,
    rules: Vec<String>,
    creatures: Vec<String>,
    /// The changes to moves, types, weapons and the like.
    others: Vec<String>,
}

/// A row of the notes' table: a name, and its scores before and after. An added entrant has no score
/// before, and a removed one none after.
pub type ScoreLine<'a> = (&'a String, [Option<f64>; 2]);

impl Edits {
    /// Lists what differs between two designs. `fighters` are the changed ones, as each design names them.
    pub fn between<'a>(
        [before, after]: [&Design; 2],
        fighters: impl Iterator<Item = [&'a str; 2]>,
    ) -> Self {
        let mut edits = Self {
            ruleset: after.rules.name,
            rules: rule_changes(before, after),
            ..default()
        };
        let mut seen = HashSet::new();
        let names = |text: &str| text.parse::<Spec>().map_or(Vec::new(), |spec| spec.members);
        let roster = after.roster();
        let namesakes = roster.iter().counts_by(|(_, entrant)| entrant.name());
        for (old, new) in fighters.flat_map(|[old, new]| names(old).into_iter().zip(names(new))) {
            let [old, new] = [(before, old), (after, new)]
                .map(|(design, member)| design.catalogue.figures(&member.name).unwrap_or_default());
            // The first record is the creature's own, and the rest are of what it fights with, such as moves.
            for (place, figures) in new.iter().enumerate() {
                let is_own = place == 0;
                let (was, list) = if is_own {
                    (old.first(), &mut edits.creatures)
                } else {
                    let was = old.iter().find(|was| was.prefix == figures.prefix);
                    (was, &mut edits.others)
                };
                let changes =
                    was.map_or(Vec::new(), |was| figure_changes(was, figures, [&old, &new]));
                if changes.is_empty() || !seen.insert(figures.prefix.clone()) {
                    continue;
                }
                let has_namesake = is_own && namesakes.get(&*figures.title) > Some(&1);
                let title = match figures.prefix.split_once('.') {
                    Some((_, handle)) if has_namesake => format!("{} ({handle})", figures.title),
                    _ => figures.title.clone(),
                };
                list.push(format!("**{}**: {}.", escaped(&title), changes.join("; ")));
            }
        }
        edits
    }

    /// Writes the notes as Markdown. `preface` is the report's, and `method` says where the scores come from.
    pub fn notes(
        &self,
        preface: &[String],
        scoring: Scoring,
        table: &[ScoreLine],
        method: &str,
    ) -> String {
        let mut text = format!("# {}\n", t!("notes-title"));
        text.extend(preface.iter().map(|line| format!("\n{}\n", escaped(line))));
        for (title, lines) in [
            (t!("notes-rules"), &self.rules),
            (
                message!("notes-creatures")
                    .worded_for(self.ruleset)
                    .to_string(),
                &self.creatures,
            ),
            (
                message!("notes-others")
                    .worded_for(self.ruleset)
                    .to_string(),
                &self.others,
            ),
        ] {
            if !lines.is_empty() {
                text += &format!("\n## {title}\n\n");
                text.extend(lines.iter().map(|line| format!("- {line}\n")));
            }
        }
        let title = t!("notes-scores", score = scoring.key());
        text += &format!("\n## {title}\n\n{}\n\n", escaped(method));
        text += &format!(
            "{}\n|---|--:|--:|--:|\n",
            message!("notes-columns").worded_for(self.ruleset)
        );
        text.extend(table.iter().map(|&(name, scores)| {
            let change = match scores {
                [Some(before), Some(after)] => scoring.points(after - before),
                [None, _] => t!("notes-new"),
                [_, None] => t!("notes-gone"),
            };
            let [before, after] =
                scores.map(|score| score.map_or("–".to_owned(), |score| scoring.text(score)));
            format!("| {} | {before} | {after} | {change} |\n", escaped(name))
        }));
        text
    }
}

fn rule_changes(before: &Design, after: &Design) -> Vec<String> {
    let mut lines = Vec::new();
    for (constant, value) in after.tuning.changes_from(&before.tuning) {
        let help = text::constant_help(Language::current(), after.rules.name, constant.key)
            .unwrap_or_else(|| constant.help.to_owned());
        let old = before.tuning.get(constant).for_sharing();
        let change = change(&constant.key.replace('_', " "), &old, &value.for_sharing());
        lines.push(format!("{change}. {}", escaped(&help)));
    }
    for side in Side::BOTH {
        let keys = after.side_keys[side].iter();
        for Setting { key, value } in keys.filter(|key| !before.side_keys[side].contains(key)) {
            let (what, value) = (escaped(key), escaped(value));
            lines.push(t!("notes-side-key", side = side.letter(), what, value));
        }
    }
    lines
}

/// Words each figure that differs. `all` is the creature's records before and after, for its moves' names.
fn figure_changes(was: &Figures, is: &Figures, all: [&[Figures]; 2]) -> Vec<String> {
    let mut changes = Vec::new();
    for (figure, new) in &is.values {
        let old = was.values.iter().find(|(own, _)| own == figure);
        let Some((_, old)) = old.filter(|(_, old)| old != new) else {
            continue;
        };
        if !figure.ends_with("moves") {
            let what = text::find(&format!("notes-figure-{figure}"))
                .unwrap_or_else(|| figure.replace('_', " "));
            changes.push(change(&what, old, new));
            continue;
        }
        let only_in = |own: &str, other: &str, figures: &[Figures]| {
            let title = |name: &str| {
                let found = figures
                    .iter()
                    .find(|one| names::is_same_key(&one.title, name));
                escaped(found.map_or(name, |one| &one.title))
            };
            let is_new = |name: &&str| !name.is_empty() && !other.split('/').contains(name);
            Some(own.split('/').filter(is_new).map(title).join(", "))
                .filter(|names| !names.is_empty())
        };
        changes.extend(only_in(new, old, all[1]).map(|moves| t!("notes-learns", moves)));
        changes.extend(only_in(old, new, all[0]).map(|moves| t!("notes-forgets", moves)));
    }
    changes
}

fn change(what: &str, old: &str, new: &str) -> String {
    let way = match (old.parse::<f64>(), new.parse::<f64>()) {
        (Ok(old), Ok(new)) if new > old => "up",
        (Ok(_), Ok(_)) => "down",
        _ => "other",
    };
    let [what, old, new] = [what, old, new].map(|text| match text {
        "" => "–".to_owned(),
        _ => escaped(&text::local(text)),
    });
    t!("notes-change", what, way, old, new)
}

/// Escapes Markdown, so that a user's text makes no emphasis, link, tag or table cell.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        escaped.extend("\\`*_[]<>|#&~".contains(letter).then_some('\\'));
        escaped.push(if letter.is_control() { ' ' } else { letter });
    }
    escaped
}

pub const KIND: Kind = Kind::Sealed("notes");

pub fn save(notes: &str, to: &Destination) -> Result<()> {
    to.write(KIND, notes.as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_makes_no_markup() {
        assert_eq!(escaped("<b>|[x](y)*"), r"\<b\>\|\[x\](y)\*");
    }
}
