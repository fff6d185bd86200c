//! The chance tab: how side A's chance to hit side B goes with its level, ring, strength or weapon.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    data::{Word, files::csv::cell, names},
    games::dungeon::{
        Dungeon,
        chance::{By, Chances, Point, command::Command},
    },
    lab::report::Chart,
    sim::{AnyEntrant, Rules, Ruleset, Setting, Side},
    text::{self, t},
    window::{
        art::theme,
        state::{Order, Tab, lab_options::TabCommand, tab::RosterChoice},
        tabs::{self, Lab, line_chart},
        widgets::{Bar, FILL, TableView, UiExt, table},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Dungeon>(), TAB, show);
}

pub const TAB: Tab = Tab {
    rules: &[Dungeon::NAME],
    roster: RosterChoice::None,
    ..Tab::new("chance")
};

fn show(ui: &mut Ui, lab: &mut Lab, by: &mut By) {
    let entrants = lab.setup.entrants.each_ref().map(AnyEntrant::typed);
    let chances = Arc::new(Chances::of(&lab.session.design, entrants, *by));
    lab.options.command = lab.session.pairing().and_then(|[a, b]| {
        let (by, plot) = (*by, None);
        TabCommand::new(&Command::Chance { a, b, by, plot })
    });

    ui.horizontal(|ui| {
        for side in Side::BOTH {
            lab.choose_side(ui, side);
        }
        let command = lab.options.command.clone();
        ui.right_to_left(|ui| lab.export_menu(ui, &[("chance", chances.clone())], command));
    });
    ui.horizontal(|ui| {
        for &key in By::ALL {
            ui.selectable_value(by, key, text::term("field", key.name()));
        }
        ui.one_line_note(t!("chance-help"));
    });
    if let Some(note) = chances.note() {
        ui.note(note);
    }
    ui.separator();
    let clicked = match chances.chart() {
        Some(chart) => lines(ui, &chances, &chart),
        None => list(ui, &chances),
    };
    if let Some(Point { value, .. }) = clicked {
        let value = value.as_str().map_or(value.to_string(), names::slug);
        let key = format!("a.{}", chances.by.name());
        lab.orders.write(Order::Set(vec![Setting::new(key, value)]));
    }
}

/// Returns the point that is nearest to a click.
fn lines<'a>(ui: &mut Ui, chances: &'a Chances, chart: &Chart) -> Option<&'a Point> {
    let x = |point: &Point| point.value.as_f64().unwrap_or_default();
    ui.horizontal_wrapped(|ui| line_chart::key(ui, chart));
    let now = chances.points.iter().find(|point| point.current).map(x);
    let click = line_chart::show(ui, chart, ui.available_height(), now)?;
    let away = |point: &&Point| (x(point) - click).abs();
    let points = chances.points.iter();
    points.min_by(|a, b| away(a).total_cmp(&away(b)))
}

fn list<'a>(ui: &mut Ui, chances: &'a Chances) -> Option<&'a Point> {
    let name = |point: &Point| table::marked(cell(&point.value), point.current);
    let bar = |ui: &mut Ui, chance: f64| {
        let colour = theme::side(Side::A);
        Bar::new("", text::percent(chance), chance as f32, colour).show_bright(ui);
    };
    let [a, b] = &chances.names;
    TableView::new(&chances.points)
        .text(t!("field-weapon"), 130.0, name)
        .text(t!("chance-skill"), 70.0, |one| one.attack_skill.to_string())
        .text(t!("field-strength"), 50.0, |one| one.strength.to_string())
        .text(t!("sum-damage"), 50.0, Point::damage_text)
        .column(t!("chance-hits", a, b), FILL, |ui, one| bar(ui, one.chance))
        .column(t!("chance-adjacent-column"), FILL, |ui, one| {
            bar(ui, one.chance_adjacent)
        })
        .column(t!("dungeon-crit"), FILL, |ui, one| bar(ui, one.crit_chance))
        .show(ui, "chance")
}
