//! The measure tab: how the fights go, for the two in the arena or for each class.

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, RichText, Ui, vec2};

use super::{
    Lab, Scope, toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::Tool,
    lab::{
        Estimate, Quantity, Subject,
        measure::{self, Measurement, PartyFigures},
    },
    sim::{Side, measure::Unit},
    text::{self, t},
    window::{
        art::theme,
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, Bar, Screen, UiExt},
    },
};

pub(super) const TAB: Tab = Tab::new("measure");

/// Of each party's moves, so many have a bar.
const MOVES_SHOWN: usize = 6;
const LABEL_WIDTH: f32 = 140.0;
const LEAST_COLUMN: f32 = 150.0;

/// Whom it is about, and for a roster the family of its classes, if not the first.
type About = (Subject, Option<&'static str>);

pub struct State {
    scope: Scope,
    family: Option<&'static str>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            scope: Scope::Pairing,
            family: None,
        }
    }
}

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<About, Measurement>>,
    mut state: Local<State>,
) {
    let tool: ToolFn<About, Measurement> = |design, (subject, family), batch, warnings, _| {
        measure::play(design, subject, *family, batch, warnings)
    };
    super::page(&mut screen, |ui| {
        let about = ui.horizontal(|ui| {
            let subject = lab.choose_scope(ui, &mut state.scope);
            let is_roster = subject.pairing().is_none();
            if is_roster {
                choose_family(ui, &lab.session, &mut state.family);
            }
            (subject, state.family.filter(|_| is_roster))
        });
        let question = lab.question(about.inner);
        let (pair, arguments) = lab.options.arguments(&question.about.0);
        lab.options.command = TabCommand::new(&Tool::Measure {
            pair,
            by: question.about.1.map(String::from),
            work: arguments,
        });
        work.keep_up(&question, tool);
        if let Some(found) = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("measure"))
        {
            let ui = super::result_ui(ui, work.is_outdated(&question));
            egui::ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| report(ui, &found));
        }
    });
}

fn choose_family(ui: &mut Ui, session: &Session, chosen: &mut Option<&'static str>) {
    let mut families = Vec::from_iter(
        session
            .roster
            .iter()
            .take(1)
            .flat_map(|(_, one)| session.design.groups(one))
            .map(|(family, _)| family),
    );
    families.dedup();
    for (place, &family) in families.iter().enumerate().filter(|_| families.len() > 1) {
        let label = t!("sort-family", family = text::term("family", family));
        ui.selectable_value(chosen, (place > 0).then_some(family), label);
    }
}

fn label(ui: &mut Ui, quantity: &Quantity) {
    widgets::with_help(
        ui.label(quantity.label().to_string()),
        "measure",
        &quantity.name(),
    );
}

fn report(ui: &mut Ui, found: &Measurement) {
    let parties = &found.parties;
    // More than three would not fit a small window.
    for line in found.overall.chunks(3) {
        ui.horizontal(|ui| {
            for (quantity, estimate) in line {
                label(ui, quantity);
                ui.label(
                    RichText::new(quantity.with_margin(*estimate))
                        .size(16.0)
                        .color(theme::GOLD),
                );
                ui.add_space(14.0);
            }
        });
    }
    ui.note(t!(
        "measure-note",
        runs = found.runs,
        pairing = found.names.is_some()
    ));
    let width =
        ((ui.available_width() - LABEL_WIDTH) / parties.len() as f32 - 14.0).max(LEAST_COLUMN);
    let colour = |place: usize| match found.names {
        Some(_) => theme::side(Side::BOTH[place]),
        None => theme::of_line(place),
    };
    let bar = |ui: &mut Ui, place: usize, [label, value]: [String; 2], share: f64| {
        let bar = Bar::new(label, value, share as f32, colour(place));
        ui.allocate_ui(vec2(width, 20.0), |ui| bar.show_bright(ui));
    };
    Grid::new("measures").spacing([12.0, 4.0]).show(ui, |ui| {
        ui.allocate_space(vec2(LABEL_WIDTH - 12.0, 0.0));
        for (place, PartyFigures { party, .. }) in parties.iter().enumerate() {
            let name = match &found.names {
                Some(names) => names[Side::BOTH[place]].to_string(),
                None => party.label.to_string(),
            };
            let name = RichText::new(name).size(15.0).color(colour(place));
            ui.allocate_ui(vec2(width, 20.0), |ui| {
                ui.add(egui::Label::new(name).truncate())
            });
        }
        ui.end_row();
        for (row, (quantity, _)) in parties[0].figures.iter().enumerate() {
            label(ui, quantity);
            let estimates =
                Vec::<Estimate>::from_iter(parties.iter().map(|one| one.figures[row].1));
            // A share fills its bar at 100%, and anything else at the highest of its row.
            let highest = estimates
                .iter()
                .map(|found| found.value)
                .fold(f64::MIN_POSITIVE, f64::max);
            let full = if quantity.unit() == Unit::Share {
                1.0
            } else {
                highest
            };
            for (place, found) in estimates.iter().enumerate() {
                let margin = (found.margin() > 0.0)
                    .then(|| t!("margin", margin = quantity.text(found.margin())));
                bar(
                    ui,
                    place,
                    [quantity.text(found.value), margin.unwrap_or_default()],
                    found.value.max(0.0) / full,
                );
            }
            ui.end_row();
        }
        ui.end_row();
        let most_moves = parties.iter().map(|one| one.damage_by_move.len()).max();
        for row in 0..most_moves.unwrap_or_default().min(MOVES_SHOWN) {
            ui.label(if row == 0 {
                t!("report-damage-by-move")
            } else {
                String::new()
            });
            for (place, one) in parties.iter().enumerate() {
                match one.damage_by_move.get(row) {
                    Some((name, share)) => {
                        bar(ui, place, [name.clone(), text::percent(*share)], *share)
                    }
                    None => _ = ui.label(""),
                }
            }
            ui.end_row();
        }
    });
}
