//! Edits of a game's tables, each checked by the cells that it leaves and by reading the game again.

use std::sync::Arc;

use super::{Editor, SCHEMAS, chapters, write_settings};
use crate::{
    data::raw::document::{Document, TextTable},
    games::custom::{
        Custom,
        tables::{
            Catalogue,
            columns::{ABILITIES, ITEMS, RULES, STATUSES, Schema, UNITS},
            samples,
        },
    },
    sim::{Design, Rules, Setting},
    text,
};

const GAME: [(&str, &str); 5] = [
    (
        "units",
        "name|hp|attack|max_mana|mana_regen|role|abilities|items\nMage|40|5|30|2|attack|Bolt/Call|Ring\nWolf|20|attack_2|||tank|Bite|",
    ),
    (
        "abilities",
        "name|if|cooldown|cost|to|do|what|amount|chance (%)\n\
         Bolt|not target.has.Burnt|1|10 mana||damage||max(1, Attack - target.attack) * edge|\n\
         Bolt|||||apply|Burnt||50\n\
         Call||9||self|summon|wolf||\n\
         Bite||1|||gain|mana|-mana|",
    ),
    ("statuses", "name|lasts|attack\nBurnt|2|x(attack / 10)"),
    ("items", "name|attack\nRing|20%"),
    (
        "rules",
        "key|value\nknob.edge|2\nknob.attack_2|4\ndamage_formula|amount + attack * edge",
    ),
];

fn plain() -> Design {
    Design::embedded(Rules::of::<Custom>())
}

fn design_of(document: &Document) -> Design {
    plain()
        .with_tables(document, &mut Default::default())
        .unwrap_or_else(|error| panic!("{error}"))
}

fn game() -> (Document, Design) {
    let mut document = Document::default();
    for (title, text) in GAME {
        let mut lines = text.lines().map(|line| Vec::from_iter(line.split('|')));
        let mut table = TextTable::new(title, &lines.next().unwrap());
        table.rows = lines
            .map(|line| line.into_iter().map(String::from).collect())
            .collect();
        document.tables.push(Arc::new(table));
    }
    let design = design_of(&document);
    (document, design)
}

/// Each heading and cell that an edit changes, as `old > new`. The edited game must be sound.
fn changes(edit: impl FnOnce(&mut Editor)) -> Vec<String> {
    let (document, design) = game();
    let mut editor = Editor::new(document.clone(), &design);
    edit(&mut editor);
    design_of(&editor.document);
    let cells = |document: &Document| {
        Vec::from_iter(
            document
                .tables
                .iter()
                .flat_map(|table| [table.headings.clone(), table.rows.concat()].concat()),
        )
    };
    let pairs = cells(&document).into_iter().zip(cells(&editor.document));
    pairs
        .filter(|(old, new)| old != new)
        .map(|(old, new)| format!("{old} > {new}"))
        .collect()
}

fn renaming(schema: &Schema, row: usize, name: &str) -> Vec<String> {
    changes(|editor| editor.type_into(schema, [row, 0], name).unwrap())
}

#[test]
fn a_stat_is_renamed_in_every_table_and_formula_but_not_in_a_class_or_a_longer_name() {
    assert_eq!(
        changes(|editor| editor.rename_column(&UNITS, 2, "Raw power").unwrap()),
        [
            "attack > Raw power",
            "max(1, Attack - target.attack) * edge > max(1, raw_power - target.raw_power) * edge",
            "attack > raw_power",
            "x(attack / 10) > x(raw_power / 10)",
            "attack > raw_power",
            "amount + attack * edge > amount + raw_power * edge",
        ]
    );
}

#[test]
fn a_pool_takes_its_columns_costs_and_gains_with_it() {
    assert_eq!(
        changes(|editor| editor.rename_column(&UNITS, 3, "max_rage").unwrap()),
        [
            "max_mana > max_rage",
            "mana_regen > rage_regen",
            "10 mana > 10 rage",
            "mana > rage",
            "-mana > -rage"
        ]
    );
}

#[test]
fn a_record_is_renamed_wherever_it_is_named() {
    assert_eq!(
        renaming(&UNITS, 1, "Dire wolf"),
        ["Wolf > Dire wolf", "wolf > Dire wolf"]
    );
    assert_eq!(
        renaming(&ABILITIES, 1, "Ray"),
        ["Bolt/Call > Ray/Call", "Bolt > Ray", "Bolt > Ray"]
    );
    assert_eq!(renaming(&ITEMS, 0, "Band"), ["Ring > Band", "Ring > Band"]);
    assert_eq!(
        renaming(&STATUSES, 0, "On fire"),
        [
            "not target.has.Burnt > not target.has.on_fire",
            "Burnt > On fire",
            "Burnt > On fire"
        ]
    );
    assert_eq!(
        renaming(&RULES, 1, "knob.bite"),
        ["attack_2 > bite", "knob.attack_2 > knob.bite"]
    );
}

#[test]
fn a_name_that_is_taken_or_unusable_is_refused() {
    let (document, design) = game();
    let editor = Editor::new(document, &design);
    for (schema, name) in [
        (&UNITS, "WOLF"),
        (&UNITS, " "),
        (&STATUSES, "Ring"),
        (&ABILITIES, "Cut/Slash"),
    ] {
        assert!(
            editor.clone().type_into(schema, [0, 0], name).is_err(),
            "{name}"
        );
    }
    for heading in ["speed", "max_mana", "distance", "2nd", ""] {
        assert!(
            editor.clone().rename_column(&UNITS, 2, heading).is_err(),
            "{heading}"
        );
    }
}

#[test]
fn a_deleted_ability_is_taken_from_its_units_with_its_last_row() {
    let (document, design) = game();
    let mut editor = Editor::new(document, &design);
    let lists = [1, 0].map(|row| {
        editor.delete_row(&ABILITIES, row);
        editor.get(&UNITS, 0, "abilities").to_owned()
    });
    assert_eq!(lists, ["Bolt/Call", "Call"]);
}

#[test]
fn a_setting_is_written_into_its_own_cell_in_that_cells_form() {
    let settings = [
        "unit.mage.hp=55",
        "ability.bolt.2.chance=0.25",
        "item.ring.attack=30",
        "knob.edge=3",
    ]
    .map(|text| text.parse::<Setting>().unwrap());
    let written = changes(|editor| {
        let set = game().1.with(&settings, &mut Default::default()).unwrap();
        write_settings(&mut editor.document, &set, &set.settings());
    });
    assert_eq!(written, ["40 > 55", "50 > 25%", "20% > 30%", "2 > 3"]);
}

#[test]
fn a_knob_gets_its_row_and_loses_it() {
    let (mut document, design) = game();
    let with_knob = design
        .with(&[Setting::new("knob.luck", 3)], &mut Default::default())
        .unwrap();
    write_settings(&mut document, &with_knob, &with_knob.settings());
    let read = design_of(&document);
    assert_eq!(read.dial("knob.luck", None).unwrap().value, 3.0);
    write_settings(&mut document, &design, &design.settings_over(&read));
    assert_eq!(document, game().0);
}

#[test]
fn settings_with_no_cell_get_one() {
    let (mut document, design) = game();
    let settings = [
        "unit.wolf.speed=2",
        "start_gap=4",
        "map=moat",
        "diagonals=false",
    ]
    .map(|text| text.parse::<Setting>().unwrap());
    let set = design.with(&settings, &mut Default::default()).unwrap();
    write_settings(&mut document, &set, &set.settings());
    let read = design_of(&document);
    assert!(read.tuning == set.tuning);
    assert_eq!(read.dial("unit.wolf.speed", None).unwrap().value, 2.0);
}

#[test]
fn pasted_rows_go_by_their_headings_and_names_or_else_by_their_place() {
    let (document, design) = game();
    let mut editor = Editor::new(document, &design);
    let lines = |lines: &[&str]| {
        Vec::from_iter(
            lines
                .iter()
                .map(|line| line.split('|').map(String::from).collect::<Vec<_>>()),
        )
    };
    editor
        .paste(
            &UNITS,
            0,
            &[1],
            &lines(&["Armour|Name|HP", "3|Bear|90", "1|WOLF|22"]),
        )
        .unwrap();
    editor.paste(&UNITS, 0, &[2, 3], &lines(&["7|35"])).unwrap();
    let cells = |column| [0, 1, 2].map(|row| editor.get(&UNITS, row, column));
    assert_eq!(
        [cells("hp"), cells("armour"), cells("attack")],
        [["40", "22", "90"], ["", "1", "3"], ["7", "attack_2", ""]]
    );
    assert!(editor.paste(&UNITS, 0, &[7], &lines(&["1|2"])).is_err());
}

#[test]
fn pasted_pairs_of_types_go_by_both_their_names() {
    let (document, design) = game();
    let (mut editor, types) = (Editor::new(document, &design), SCHEMAS[5]);
    for rows in [
        ["fire", "undead", "2"],
        ["fire", "plant", "3"],
        ["fire", "undead", "4"],
    ] {
        editor
            .paste(
                types,
                0,
                &[],
                &[["attacker", "defender", "effect"], rows]
                    .map(|line| line.map(String::from).into()),
            )
            .unwrap();
    }
    assert_eq!(
        editor.table(types).unwrap().rows,
        [["fire", "undead", "4"], ["fire", "plant", "3"]]
    );
}

/// The tables of each sample, with its design.
fn of_samples() -> impl Iterator<Item = (Document, Design)> {
    samples::ALL.iter().map(|sample| {
        let document =
            Document::of_catalogue(&plain().rules.schema.parse(sample.catalogue).unwrap()).unwrap();
        let design = design_of(&document);
        (document, design)
    })
}

#[test]
fn a_new_or_copied_row_of_any_table_leaves_each_sample_sound() {
    for (document, design) in of_samples() {
        for schema in SCHEMAS {
            let mut editor = Editor::new(document.clone(), &design);
            let rows = editor.names(schema).count();
            let new = editor.add_row(schema);
            editor.copy_row(schema, new);
            assert_eq!(editor.names(schema).count(), rows + 2);
            design_of(&editor.document);
        }
    }
}

#[test]
fn each_recipe_can_be_given_to_a_unit_of_each_sample_twice() {
    let recipes = Vec::from_iter(chapters().iter().flat_map(|chapter| &chapter.recipes));
    assert_eq!(recipes.len(), 32);
    for ((document, design), recipe) in itertools::iproduct!(Vec::from_iter(of_samples()), recipes)
    {
        assert!(
            text::find(&format!(
                "custom-recipe-{}",
                crate::data::names::slug(recipe.title)
            ))
            .is_some()
        );
        let mut editor = Editor::new(document, &design);
        let row = editor.add_recipe(recipe, Some(0)).unwrap();
        let made = plain()
            .with_tables(&editor.document, &mut Default::default())
            .unwrap_or_else(|error| panic!("{}: {error}", recipe.title));
        let (unit, name) = (
            &made.catalogue.typed::<Catalogue>().game.units[0],
            editor.get(&ABILITIES, row, "name"),
        );
        assert!(
            unit.abilities.iter().any(|own| own == name),
            "{}",
            recipe.title
        );
        editor.add_recipe(recipe, None).unwrap();
        design_of(&editor.document);
    }
}

#[test]
fn a_recipe_leaves_the_games_own_ability_of_that_name_alone() {
    let (document, design) = game();
    let mut editor = Editor::new(document, &design);
    editor.type_into(&ABILITIES, [3, 0], "Venom").unwrap();
    let poison = chapters()
        .iter()
        .flat_map(|chapter| &chapter.recipes)
        .find(|one| one.title == "Poison")
        .unwrap();
    for _ in 0..2 {
        editor.add_recipe(poison, Some(0)).unwrap();
    }
    assert_eq!(
        [0, 1].map(|unit| editor.get(&UNITS, unit, "abilities")),
        ["Venom 2/Bolt/Call", "Venom"]
    );
}
