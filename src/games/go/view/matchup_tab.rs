//! GO's matchup tab: the pairing in the arena in every shield scenario, and side A's breakpoints.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, Ui};

use super::coloured_rating;
use crate::{
    games::go::{
        Engine, Go2019,
        commands::{Command, Matchup},
        current::Go,
        tools::{
            breakpoints::{self, Breakpoints, Spread},
            shields,
        },
    },
    sim::{Rules, Ruleset, Setting, Side, Sides},
    text::{self, t},
    window::{
        GameView,
        art::theme,
        state::{Order, Tab, lab_options::TabCommand, tab::RosterChoice},
        tabs::{self, BackgroundWork, Lab, toolbar::NamedReport},
        widgets::{UiExt, table},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Go2019>(), TAB, show::<Go2019>);
    tabs::add_page(app, Rules::of::<Go>(), TAB, show::<Go>);
}

pub const TAB: Tab = Tab {
    rules: &[Go::NAME, Go2019::NAME],
    roster: RosterChoice::None,
    ..Tab::new("matchup")
};

type Found = (Arc<shields::Grid>, Arc<Breakpoints>);

fn show<R: Engine + GameView>(
    ui: &mut Ui,
    lab: &mut Lab,
    work: &mut BackgroundWork<Sides<R::Entrant>, Found>,
) {
    let question = lab.question(lab.setup.typed::<R>().entrants);
    work.keep_up(question, |design, fighters, batch, _, _| {
        let (tuning, seed) = (design.tuning.typed(), batch.seed);
        let grid = shields::play::<R>(fighters, tuning, seed);
        let points = breakpoints::find::<R>(fighters, tuning, seed);
        Ok((grid.into(), points.into()))
    });
    let are_alone = lab.setup.entrants.iter().all(|entrant| entrant.size() == 1);
    let pairing = lab.session.pairing().filter(|_| are_alone);
    lab.options.command =
        pairing.and_then(|[a, b]| TabCommand::new(&Command::Shields(Matchup { a, b, plot: None })));
    let found = work.value();
    let Some((grid, points)) = found.as_deref() else {
        return lab.toolbar_for_reports(ui, work, &[]);
    };
    let reports: [NamedReport; 2] = [("shields", grid.clone()), ("breakpoints", points.clone())];
    lab.toolbar_for_reports(ui, work, &reports);
    let ui = tabs::result_ui(ui, work.is_outdated());
    egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        ui.heading(t!("lab-against", a = &grid.names[0], b = &grid.names[1]));
        if let Some(shields) = shield_grid(ui, grid) {
            // As constants, which the matrix follows too, and as keys for a fighter that has its own.
            let mut settings = Vec::new();
            for (side, letter) in Side::BOTH.into_iter().zip(["a", "b"]) {
                settings.push(Setting::new(format!("shields_{letter}"), shields[side]));
                if R::lead(lab.setup.entrants[side].typed()).shields.is_some() {
                    settings.push(Setting::new(format!("{letter}.shields"), shields[side]));
                }
            }
            lab.orders.write(Order::Set(settings));
            lab.watch([None, None]);
        }
        ui.separator();
        if let Some(Spread { growth, .. }) = show_breakpoints(ui, points) {
            lab.orders.write(Order::Set(vec![
                Setting::new("a.ivs", growth.spread()),
                Setting::new("a.level", growth.level),
            ]));
        }
    });
}

/// Returns the shields of a cell that was clicked.
fn shield_grid(ui: &mut Ui, grid: &shields::Grid) -> Option<Sides<u32>> {
    let mut clicked = None;
    ui.note(t!("matchup-grid-help"));
    Grid::new("shields").spacing([4.0, 4.0]).show(ui, |ui| {
        ui.label("");
        let label = |left: u32| t!("go-shields-left", left);
        (0..3).for_each(|left| _ = ui.colored_label(theme::side(Side::B), label(left)));
        for row in grid.scenarios.chunks(3) {
            ui.end_row();
            ui.colored_label(theme::side(Side::A), label(row[0].shields[0]));
            for one in row {
                let verdict = t!(
                    "matchup-cell",
                    rating = one.rating[0],
                    winner = one.winner.map_or("draw", Side::letter),
                    toss = if one.toss_up { "*" } else { "" }
                );
                let colour = one.winner.map_or(theme::MUTED, theme::side);
                let strength = 0.25 + (one.rating[0].abs_diff(500) as f32 / 1400.0);
                let button = egui::Button::new(verdict).min_size(egui::vec2(120.0, 30.0));
                let cell = ui.add(button.fill(theme::WELL.lerp_to_gamma(colour, strength)));
                let [a, b] =
                    Side::each(|side| format!("{}: {}", grid.names[side], one.movesets[side]));
                if cell.on_hover_text(format!("{a}\n{b}")).clicked() {
                    clicked = Some(one.shields);
                }
            }
        }
    });
    clicked
}

/// Returns a spread that was clicked.
fn show_breakpoints(ui: &mut Ui, points: &Breakpoints) -> Option<Spread> {
    let mut clicked = None;
    let mut spread = |ui: &mut Ui, one: &Spread| {
        let (growth, stats) = (one.growth, one.growth.stats);
        if ui.action(growth.spread(), t!("matchup-use")) {
            clicked = Some(*one);
        }
        for cell in [
            growth.level.to_string(),
            text::fixed(stats.atk, 2),
            text::fixed(stats.def, 2),
            stats.hp.to_string(),
            one.deals.to_string(),
            one.takes.to_string(),
        ] {
            ui.label(cell);
        }
        ui.label(coloured_rating(one.rating));
    };
    let [own, other] = &points.fast_moves;
    ui.note(t!("matchup-spreads-help", own, other));
    let grid = Grid::new("spreads").striped(true).spacing([14.0, 3.0]);
    grid.min_col_width(20.0).show(ui, |ui| {
        let titles = [
            String::new(),
            t!("matchup-count"),
            t!("field-ivs"),
            t!("field-level"),
            t!("stat-atk"),
            t!("stat-def"),
            t!("stat-hp"),
            t!("matchup-deals"),
            t!("matchup-takes"),
            t!("column-score", score = "rating"),
        ];
        titles.into_iter().for_each(|title| _ = ui.note(title));
        for (label, one) in [
            (t!("matchup-yours"), &points.yours),
            (t!("matchup-best-product"), &points.best_product),
            (t!("matchup-best-rating"), &points.best_rating),
        ] {
            ui.end_row();
            ui.label(label);
            ui.label("");
            spread(ui, one);
        }
        for (stat, steps) in [("atk", &points.attack), ("def", &points.defence)] {
            for step in steps {
                ui.end_row();
                let (damage, least) = (step.damage, text::fixed(step.least, 2));
                let words = t!("matchup-step", stat, damage, least);
                ui.label(table::marked(words, step.is_yours));
                ui.label(step.ivs.len().to_string());
                step.best.iter().for_each(|best| spread(ui, best));
            }
        }
    });
    clicked
}
