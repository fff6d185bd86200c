//! The words that are offered while a cell is typed into.

use itertools::{Itertools, chain};

use super::sheet::Sheet;
use crate::{
    data::Word,
    games::custom::{
        formulas::{CELL_INPUTS, Name, key},
        tables::{
            Action, BLOCKABLE, Catalogue, Rule, Shape,
            columns::{ABILITIES, Holds, ITEMS, RULES, STATUSES, TYPES, UNITS},
        },
    },
    sim::{
        constants::{Constant, Kind},
        formula::Function,
        map,
    },
    window::{
        state::Session,
        widgets::grid::{CellPlace, Completion, Suggestions},
    },
};

fn owned<T: ToString>(words: impl IntoIterator<Item = T>) -> Vec<String> {
    words
        .into_iter()
        .map(|word| word.to_string())
        .filter(|word| !word.is_empty())
        .unique()
        .collect()
}

pub fn of(sheet: &Sheet, at @ [row, column]: CellPlace, session: &Session) -> Suggestions {
    use Completion::*;
    let (editor, schema) = (sheet.editor, sheet.schema);
    let (catalogue, known) = (editor.catalogue(), editor.catalogue().vocabulary());
    let closed = |completion, words| Suggestions {
        words,
        completion,
        is_open: false,
    };
    let open = |completion, words| Suggestions {
        words,
        completion,
        is_open: true,
    };
    let formula = |others: &[&str]| {
        closed(
            InFormula,
            owned(chain(owned(others), in_formulas(catalogue))),
        )
    };
    match (sheet.key(column), sheet.holds(column), sheet.constant(at)) {
        (
            _,
            _,
            Some(Constant {
                kind: Kind::Formula(_),
                ..
            }),
        ) => formula(&[]),
        (_, _, Some(constant)) => open(Whole, owned(choices_of(constant))),
        _ if schema.is(&RULES) && column == 0 => {
            let constants = session
                .design
                .tuning
                .constants()
                .into_iter()
                .map(|constant| constant.key);
            open(
                Whole,
                owned(constants.filter(|key| !editor.names(&RULES).contains(key))),
            )
        }
        _ if schema.is(&TYPES) && column == 0 => open(Whole, owned(known.damage_kinds.iter())),
        ("defender", ..) if schema.is(&TYPES) => open(Whole, owned(known.unit_tags.iter())),
        (_, Some(Holds::Word(words)), _) => closed(Whole, owned(words)),
        ("abilities", ..) => closed(InList, owned(editor.names(&ABILITIES))),
        ("items", ..) => closed(InList, owned(editor.names(&ITEMS))),
        ("blocks", ..) => closed(
            InList,
            owned(chain(owned(BLOCKABLE), owned(known.ability_tags.iter()))),
        ),
        ("tags", ..) if schema.is(&UNITS) => open(InList, owned(known.unit_tags.iter())),
        ("tags", ..) if schema.is(&ABILITIES) => open(InList, owned(known.ability_tags.iter())),
        ("tags", ..) => open(InList, owned(known.status_tags.iter())),
        ("what", Some(Holds::Text), _) => match Action::parse(editor.get(schema, row, "do")) {
            Ok(Action::Gain) => closed(Whole, owned(&known.pools)),
            Ok(Action::Apply) => open(Whole, owned(editor.names(&STATUSES))),
            Ok(Action::Remove) => open(
                Whole,
                owned(chain(
                    owned(editor.names(&STATUSES)),
                    owned(known.status_tags.iter()),
                )),
            ),
            Ok(Action::Summon) => open(Whole, owned(editor.names(&UNITS))),
            _ => open(Whole, owned(known.damage_kinds.iter())),
        },
        (_, Some(Holds::Rule), _) => formula(&Rule::WORDS),
        (_, Some(Holds::Area), _) => formula(Shape::WORDS),
        (_, None | Some(Holds::Text | Holds::List), _) => Suggestions::default(),
        _ => formula(&[]),
    }
}

/// The values of a constant that is one of a few.
pub fn choices_of(constant: &Constant) -> Vec<&'static str> {
    match constant.kind {
        Kind::Choice(names) => names.to_vec(),
        Kind::Switch => vec!["true", "false"],
        Kind::Map => chain([map::NONE], map::BUILT_IN.map(|(name, _)| name)).collect(),
        _ => Vec::new(),
    }
}

/// Every name that a formula of this game can have, the game's own first.
fn in_formulas(catalogue: &Catalogue) -> impl Iterator<Item = String> {
    let known = catalogue.vocabulary();
    let of_a_unit = Vec::from_iter(chain!(
        known.stats.iter().cloned(),
        owned(["hp_share", "allies", "foes"]),
        known
            .unit_tags
            .iter()
            .flat_map(|tag| ["is", "allies", "foes"].map(|word| format!("{word}.{}", key(tag)))),
        chain(known.statuses.iter(), known.items.iter())
            .map(|status| format!("has.{}", key(status))),
    ));
    let functions = CELL_INPUTS
        .iter()
        .filter_map(|input| input.split('(').next())
        .chain(Function::NAMES.iter().copied());
    chain!(
        of_a_unit.clone(),
        owned(catalogue.rules.tuning.knobs.names()),
        owned(Name::RESERVED),
        of_a_unit.into_iter().map(|name| format!("target.{name}")),
        known
            .damage_kinds
            .iter()
            .map(|kind| format!("kind.{}", key(kind))),
        functions.map(|name| format!("{name}(")),
    )
}
