//! Fighter strings and catalogues with random damage, under every ruleset. Each is refused, or plays
//! to its end.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};

use super::registry;
use crate::{
    data::{GameData, export, files::csv::Dialect},
    sim::{
        Design, Entrant, FullRuleset, Rules, Seed, Setup, Silence, Timed,
        testing::{self, play_into, seeded},
    },
    text::{Language, Warnings},
};

const KEYS: &str = "level iv ivs quality moves tms types base_hp base_def base_speed target chase kiting trainer fast charged shields moveset hp energy shadow control \
    weapon second wears ring blessed buffs bonus base_skill main_accuracy easiest defence min_damage at facing offensive secondary";
const VALUES: &str = "|0|1|2|-1|15|255|9999|10000|0.5|1e308|-1e308|NaN|4294967296|50%|none|auto|true|search|smart|weakest|*3|1/2|3/0|0/0/0|/|fire|ghost/ghost|\
    tackle|counter|metronome/transform|bubble|ice-beam|bow|blessed|slash|blast|e|♀|\u{1b}|:|=|1,5";

fn odd_text() -> impl Strategy<Value = String> + Clone {
    prop_oneof![9 => select(Vec::from_iter(VALUES.split('|'))).prop_map(String::from), 1 => ".{0,8}"]
}

fn play<R: FullRuleset>(entrants: [R::Entrant; 2]) {
    entrants.iter().for_each(|entrant| {
        entrant
            .check()
            .expect("what was accepted can be kept in a replay")
    });
    let outcome = play_into(
        &Setup::<R>::new(entrants, R::Tuning::default(), Seed::single(0)),
        &mut Silence,
    );
    assert!(
        R::score(&outcome)
            .points
            .iter()
            .all(|&points| points <= 1000)
    );
}

fn fuzz_fighters<R: FullRuleset>() {
    let design = Design::embedded(Rules::of::<R>());
    let names = Vec::from_iter(design.roster().into_iter().map(|(name, _)| name));
    let key = (select(Vec::from_iter(KEYS.split_whitespace())), odd_text())
        .prop_map(|(key, value)| format!("{key}={value}"));
    let member = (
        prop_oneof![9 => select(names), 1 => odd_text()],
        prop::collection::vec(key, 0..3),
    )
        .prop_map(|(name, keys)| format!("{name}:{}", keys.join(",")));
    proptest!(seeded(1500), |(first in member.clone(), second in prop::option::weighted(0.2, member))| {
        let text = first + &second.map(|second| format!("+{second}")).unwrap_or_default();
        match design.typed_entrants([R::OPENING[0], &text], &mut Warnings::default()) {
            Ok(entrants) => play::<R>(entrants),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    });
}

/// Replaces whatever a walk down the file ends at.
fn damage(value: &mut Value, walk: &[Index], with: Value) {
    let mut inner: Vec<&mut Value> = match value {
        Value::Array(items) if !items.is_empty() && !walk.is_empty() => items.iter_mut().collect(),
        Value::Object(fields) if !fields.is_empty() && !walk.is_empty() => {
            fields.values_mut().collect()
        }
        _ => return *value = with,
    };
    damage(
        inner.swap_remove(walk[0].index(inner.len())),
        &walk[1..],
        with,
    );
}

fn read_and_play<R: FullRuleset>(text: &str) {
    if let Ok(catalogue) = R::Catalogue::parse(text) {
        let roster = R::roster(&catalogue);
        catalogue.oddities();
        roster
            .iter()
            .zip(roster.iter().rev())
            .for_each(|((_, a), (_, b))| play::<R>([a.clone(), b.clone()]));
    }
}

/// On the first three fighters, so that damage often meets what is played.
fn fuzz_catalogues<R: FullRuleset>() {
    let mut file: Value = serde_json::from_str(R::EMBEDDED).unwrap();
    let fighters = file
        .as_object_mut()
        .unwrap()
        .values_mut()
        .find_map(Value::as_array_mut)
        .unwrap();
    fighters.truncate(3);
    let named = json!(fighters).to_string();
    file.as_object_mut()
        .unwrap()
        .retain(|_, table| table.is_array());
    if let Some(moves) = file.get_mut("moves").and_then(Value::as_array_mut) {
        moves.retain(|one| named.contains(&one.get("id").unwrap_or(&one["name"]).to_string()));
    }
    let export::Table { columns, rows, .. } = R::Catalogue::parse(&file.to_string())
        .unwrap()
        .tables()
        .remove(0);
    let table = Dialect::Commas
        .write(std::iter::once(columns.into_iter().map(Value::from).collect()).chain(rows));
    let odd_value = prop_oneof![3 => odd_text().prop_map(Value::from), 1 => select(vec![json!(null), json!([]), json!({}), json!([[]]), json!(true), json!(-0.5)])];
    proptest!(seeded(400), |(walk in prop::collection::vec(any::<Index>(), 1..6), with in odd_value, cut: Index, text in odd_text())| {
        let mut file = file.clone();
        damage(&mut file, &walk, with);
        read_and_play::<R>(&file.to_string());
        let (before, after) = table.split_at(table.floor_char_boundary(cut.index(table.len())));
        for damaged in [before.to_owned(), format!("{before}{text}{after}"), format!("{before}\"{after}")] {
            read_and_play::<R>(&damaged);
        }
    });
}

/// The opening fight's events have the `kind` that their JSON has, and a line in each language.
fn check_events<R: FullRuleset>() {
    let setup = testing::setup::<R>(testing::embedded::<R>(), R::OPENING, "");
    let events = testing::play_plainly(&setup)
        .events
        .into_iter()
        .map(Timed::erased);
    for (timed, line) in setup.erased().lines(&Vec::from_iter(events)) {
        assert_eq!(json!(timed)["kind"], timed.event.kind());
        let [english, portuguese] =
            [Language::English, Language::Portuguese].map(|language| line.in_language(language));
        // Fluent writes a value that it was not given in braces.
        assert!(
            !english.contains('{') && !portuguese.contains('{') && english.contains(' '),
            "{english} / {portuguese}"
        );
    }
}

/// One ruleset's share of these tests.
pub struct Fuzzers {
    fighters: fn(),
    catalogues: fn(),
    events: fn(),
}

impl Fuzzers {
    pub fn of<R: FullRuleset>() -> Self {
        Self {
            fighters: fuzz_fighters::<R>,
            catalogues: fuzz_catalogues::<R>,
            events: check_events::<R>,
        }
    }
}

#[test]
fn no_fighter_string_causes_a_panic() {
    registry().fuzzers.iter().for_each(|one| (one.fighters)());
}

#[test]
fn no_damage_to_a_catalogue_causes_a_panic() {
    registry().fuzzers.iter().for_each(|one| (one.catalogues)());
}

#[test]
fn an_event_has_its_kind_and_its_line() {
    registry().fuzzers.iter().for_each(|one| (one.events)());
}
