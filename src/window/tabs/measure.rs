//! The measure tab: how the fights go, for the two in the arena or for each class.

use bevy_egui::egui::{self, Grid, RichText, Ui, vec2};

use super::{BackgroundWork, Lab, Scope};
use crate::{
    args::lab::Tool,
    lab::{
        Quantity, Subject,
        measure::{self, Measurement, PartyFigures},
    },
    sim::{Side, measure::Unit},
    text::{self, t},
    window::{
        art::theme,
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, Bar, UiExt},
    },
};

pub(super) const TAB: Tab = Tab::new("measure");

/// The most moves, units or statuses that have a bar for each party.
const MOST_SHOWN: usize = 6;
const LABEL_WIDTH: f32 = 140.0;
const LEAST_COLUMN: f32 = 150.0;

#[derive(Default)]
pub struct State {
    work: BackgroundWork<(Subject, Option<&'static str>), Measurement>,
    scope: Option<Scope>,
    /// The family of a roster's classes, if not the first.
    family: Option<&'static str>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    let about = ui.horizontal(|ui| {
        let subject = lab.choose_scope(ui, state.scope.get_or_insert(Scope::Pairing));
        let is_roster = subject.pairing().is_none();
        if is_roster {
            choose_family(ui, &lab.session, &mut state.family);
        }
        (subject, state.family.filter(|_| is_roster))
    });
    let (subject, family) = about.inner;
    let ((pair, work), by) = (lab.options.arguments(&subject), family.map(String::from));
    lab.options.command = TabCommand::new(&Tool::Measure { pair, by, work });
    let (question, work) = (lab.question((subject, family)), &mut state.work);
    work.keep_up(question, |design, (subject, family), batch, warnings, _| {
        measure::play(design, subject, *family, batch, warnings)
    });
    if let Some(found) = lab.toolbar(ui, work, "measure") {
        let ui = super::result_ui(ui, work.is_outdated());
        let area = egui::ScrollArea::both().auto_shrink(false);
        area.show(ui, |ui| report(ui, &found));
    }
}

fn choose_family(ui: &mut Ui, session: &Session, chosen: &mut Option<&'static str>) {
    let first = session.roster.iter().take(1);
    let groups = first.flat_map(|(_, one)| session.design.groups(one));
    let mut families = Vec::from_iter(groups.map(|(family, _)| family));
    families.dedup();
    for (place, &family) in families.iter().enumerate().filter(|_| families.len() > 1) {
        let label = t!("sort-family", family = text::term("family", family));
        ui.selectable_value(chosen, (place > 0).then_some(family), label);
    }
}

fn label(ui: &mut Ui, quantity: &Quantity) {
    let label = ui.label(quantity.label().to_string());
    widgets::with_help(label, "measure", &quantity.name());
}

fn report(ui: &mut Ui, found: &Measurement) {
    let parties = &found.parties;
    // More than three would not fit a small window.
    for line in found.overall.chunks(3) {
        ui.horizontal(|ui| {
            for (quantity, estimate) in line {
                label(ui, quantity);
                ui.headline(quantity.with_margin(*estimate), 16.0, theme::GOLD);
                ui.add_space(14.0);
            }
        });
    }
    let pairing = found.names.is_some();
    ui.note(t!("measure-note", runs = found.runs, pairing));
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
            ui.allocate_ui(vec2(width, 20.0), |ui| ui.one_line(name));
        }
        ui.end_row();
        for (row, (quantity, _)) in parties[0].figures.iter().enumerate() {
            label(ui, quantity);
            let estimates = || parties.iter().map(|one| one.figures[row].1);
            // A share fills its bar at 100%, and anything else at the highest of its row.
            let full = match quantity.unit() {
                Unit::Share | Unit::Lead => 1.0,
                _ => estimates().fold(f64::MIN_POSITIVE, |most, found| most.max(found.value)),
            };
            for (place, found) in estimates().enumerate() {
                let margin = (found.margin() > 0.0)
                    .then(|| t!("margin", margin = quantity.text(found.margin())));
                let words = [quantity.text(found.value), margin.unwrap_or_default()];
                bar(ui, place, words, found.value.max(0.0) / full);
            }
            ui.end_row();
        }
        for (title, shares) in found.splits() {
            ui.end_row();
            let most = shares.iter().map(|own| own.len()).max();
            for row in 0..most.unwrap_or_default().min(MOST_SHOWN) {
                ui.label(String::from_iter((row == 0).then(|| title.to_string())));
                for (place, own) in shares.iter().enumerate() {
                    match own.get(row) {
                        Some((name, share)) => {
                            bar(ui, place, [name.clone(), text::percent(*share)], *share)
                        }
                        None => _ = ui.label(""),
                    }
                }
                ui.end_row();
            }
        }
    });
}
