//! Rows in the shape of PvPoke's game master. Any other row is read by its columns.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Move, Species, catalogue::FormChange, cup::Cup, current::Form, default_ivs::DefaultIvs,
};
use crate::{
    data::{RawTables, Record, Type, Word, files::csv::cell, number, raw::TableRow, table::Table},
    text::{At, Result, message},
};

/// The game master gives a move's length in ms, at this many to a turn.
const GAME_MASTER_TURN_MS: f64 = 500.0;

/// The game master nests the base stats, and marks a shadow with a tag. `too_strong` is its list of
/// those that the Great League leaves out.
pub fn read_species(row: &TableRow, too_strong: &[String]) -> Result<Species> {
    let Some(base) = row.inner(&["baseStats"]) else {
        return Species::from_row(row);
    };
    let stat = |name| json!(base.get(&[name]));
    let id = row.text(&["speciesId"])?.unwrap_or_default();
    let mut tags = row.words(&["tags"])?;
    let is_shadow = tags.iter().any(|tag| tag == "shadow");
    tags.retain(|tag| tag != "shadow");
    if too_strong.contains(&id) {
        tags.push(Species::TOO_STRONG.to_owned());
    }
    // Cramorant's extra moves are its missiles.
    let mut third_moves = row.words(&["extraChargedMoves"])?;
    third_moves.retain(|_| tags.iter().any(|tag| tag == "mega"));
    let is_released = row.field(&["released"], |value, _| TableRow::as_switch(value))?;
    // One that cannot learn a second charged move has `false`.
    let cost = row
        .get(&["thirdMoveCost"])
        .filter(|cost| !cost.is_boolean());
    let types = row.words(&["types"])?.into_iter();
    let given = [
        ("base_atk", stat("atk")),
        ("base_def", stat("def")),
        ("base_hp", stat("hp")),
        ("shadow", is_shadow.into()),
        ("tags", json!([])),
        ("default_ivs", json!([])),
        ("unreleased", (is_released == Some(false)).into()),
        ("evolution_stage", evolution_stage(row).into()),
        ("third_move_cost", cost.cloned().unwrap_or("none".into())),
        ("form_change", form_change(&id, row).into()),
        ("types", types.map(|name| respelt(name, row)).collect()),
    ];
    let default_ivs = match row.inner(&["defaultIVs"]) {
        Some(leagues) => DefaultIvs::of_game_master(&leagues).at("defaultIVs")?,
        None => Vec::new(),
    };
    Ok(Species {
        tags,
        third_moves,
        default_ivs,
        ..Species::from_row_with(row, &given)?
    })
}

fn evolution_stage(row: &TableRow) -> u32 {
    let family = row.get(&["family"]).unwrap_or(&Value::Null);
    let (parent, next) = (&family["parent"], &family["evolutions"][0]);
    match (parent.is_string(), next.is_string()) {
        (false, false) => 0,
        (false, true) => 1,
        (true, true) => 2,
        (true, false) => 3,
    }
}

/// Marks a change of form that the rules do not know by the species' id.
fn form_change(id: &str, row: &TableRow) -> &'static str {
    let is_unknown = row.has(&["formChange"]) && Form::of_id(id).is_none();
    if is_unknown {
        FormChange::Other.name()
    } else {
        "none"
    }
}

/// The game master has had a misspelt type, which is not the user's to mend.
fn respelt(name: String, row: &TableRow) -> String {
    let may_be_typo = Type::built_in(&name).is_none();
    let is_meant = |kind: &Type| may_be_typo && strsim::osa_distance(&name, kind.name()) == 1;
    let Some(kind) = Type::ALL.into_iter().find(is_meant) else {
        return name;
    };
    let kind = kind.name();
    row.warn(message!("go-warning-misspelt-type", name, kind));
    kind.to_owned()
}

/// The game master gives a cooldown for the turns, and buffs as `[Atk, Def]` with a target.
pub fn read_move(row: &TableRow) -> Result<Move> {
    let turns = row.field(&["cooldown"], |ms, marks| {
        let turns = TableRow::as_number(ms, marks)? / GAME_MASTER_TURN_MS;
        number::whole(turns, 1..=100).at(message!("go-place-in-turns", ms = GAME_MASTER_TURN_MS))
    })?;
    let Some(turns) = turns else {
        return Move::from_row(row);
    };
    // A charged move takes one turn, whatever its cooldown.
    let is_charged = row
        .real(&["energy"], 0.0..=f64::MAX)?
        .is_some_and(|cost| cost > 0.0);
    let turns = if is_charged { 1 } else { turns };
    let target = row.text(&["buffTarget"])?;
    let buffs = |whose: &str, own_field: &str| {
        let (own, shared) = (row.get(&[own_field]), row.get(&["buffs"]));
        let is_target = target.as_deref() == Some(whose);
        own.or(shared.filter(|_| is_target)).unwrap_or(&Value::Null)
    };
    let own = buffs("self", "buffsSelf");
    let foe = buffs("opponent", "buffsOpponent");
    let given = [
        ("turns", turns.into()),
        ("self_atk", own[0].clone()),
        ("self_def", own[1].clone()),
        ("foe_atk", foe[0].clone()),
        ("foe_def", foe[1].clone()),
    ];
    Move::from_row_with(row, &given)
}

/// The game master lists the caps that its cups are played at apart, as `formats`.
pub fn read_cups(tables: &RawTables) -> Result<Table<Cup>> {
    let top = tables.top();
    let formats = top.and_then(|top| top.get(&["formats"])?.as_array().cloned());
    let cap_of_cup = |format: &Value| (cell(&format["cup"]), format["cp"].clone());
    let caps = formats.iter().flatten().map(cap_of_cup);
    let caps = caps.filter(|(_, cap)| !cap.is_null()).into_group_map();
    let (mut rows, mut seen) = (tables.table(Cup::TABLE)?, HashSet::new());
    // It has listed a cup twice, which is not the user's to mend.
    rows.retain(|row| !row.has(&["title"]) || seen.insert(row.get(&["name"]).map(cell)));
    let read = |row: &TableRow| {
        let own = row.get(&["name"]).and_then(|name| caps.get(&cell(name)));
        Cup::from_row_with(row, &[("cp_caps", json!(own))])
    };
    Table::read_with(&rows, read, |_| Ok(()))
}

/// The game master's `timestamp`, without the time that follows a date in figures.
pub fn date(tables: &RawTables) -> Result<Option<String>> {
    let timestamp = tables
        .top()
        .map_or(Ok(None), |top| top.text(&["timestamp"]))?;
    let day = |stamp: String| match stamp.split_once([' ', 'T']) {
        Some((day, time))
            if time.starts_with(|first: char| first.is_ascii_digit()) && day.len() > 7 =>
        {
            day.to_owned()
        }
        _ => stamp,
    };
    Ok(timestamp.map(day))
}
