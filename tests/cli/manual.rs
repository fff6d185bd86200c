//! The manual's tables of constants and of columns are made from their declarations.

use std::fs;

use itertools::Itertools;
use serde_json::Value;

use crate::rig::*;

const HEADER: &str = "| constant | default | unit | range | origin | a change | meaning |\n|---|---|---|---|---|---|---|\n";

fn row(constant: &Value) -> String {
    let cell = |field: &str| match &constant[field] {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap().to_string(),
        other => other.to_string(),
    };
    let range = if constant["min"].is_null() {
        String::new()
    } else {
        format!("{} to {}", cell("min"), cell("max"))
    };
    let cells = [
        format!("`{}`", cell("name")),
        cell("default"),
        cell("unit"),
        range,
        cell("origin"),
        cell("change"),
        cell("help"),
    ];
    format!("| {} |\n", cells.join(" | "))
}

/// The table ends each ruleset's page, and leaves out what the page that it builds on says alike. With
/// `UPDATE_MANUAL=1` this rewrites it.
#[test]
fn the_manuals_tables_of_constants_are_current() {
    let rows = |rules| {
        // The built-in game of tables has defaults of its own, and the starter has the declared ones.
        let game = if rules == "custom" {
            "--catalogue data/custom/starter.json"
        } else {
            ""
        };
        Vec::from_iter(
            json(&format!("constants --rules {rules} {game}"))
                .as_array()
                .unwrap()
                .iter()
                .map(row),
        )
    };
    for (rules, base) in [
        ("pvp", None),
        ("gym", Some("pvp")),
        ("hunt", Some("pvp")),
        ("brawl", Some("pvp")),
        ("go", None),
        ("go-2019", Some("go")),
        ("afk", Some("pvp")),
        ("dungeon", None),
        ("chain", None),
        ("custom", None),
    ] {
        let (path, shared) = (
            format!("docs/games/{rules}.md"),
            base.map(rows).unwrap_or_default(),
        );
        let page = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let (prose, table) = page.split_once(HEADER).unwrap();
        let current: String = rows(rules)
            .into_iter()
            .filter(|row| !shared.contains(row))
            .collect();
        if std::env::var_os("UPDATE_MANUAL").is_some() {
            fs::write(path, [prose, HEADER, &current].concat()).unwrap();
        } else {
            assert_eq!(table, current, "run this test with UPDATE_MANUAL=1");
        }
    }
}

/// The page has the tables that `new` writes into a folder, in their order. With `UPDATE_MANUAL=1` this
/// rewrites them.
#[test]
fn the_manuals_tables_of_columns_are_current() {
    const PAGE: &str = "docs/reference/custom-tables.md";
    let is_table = |paragraph: &&str| paragraph.starts_with("| column | meaning | choices |");
    let scratch = Scratch::new();
    stdout(&format!("new {}", scratch.path("game")));
    let written = String::from_utf8(scratch.bytes("game/columns.md")).unwrap();
    // Statuses and items share one.
    let mut tables = written.trim_end().split("\n\n").filter(is_table).dedup();

    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let renewed = |paragraph| {
        if is_table(&paragraph) {
            tables.next().unwrap()
        } else {
            paragraph
        }
    };
    let current = page.split("\n\n").map(renewed).join("\n\n");
    assert_eq!(tables.next(), None);
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        fs::write(PAGE, current).unwrap();
    } else {
        assert_eq!(page, current, "run this test with UPDATE_MANUAL=1");
    }
}
