//! The right panel: the live odds, every constant of the ruleset, and below them the inspector.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    constant_row::{ConstantRow, Field, gold_if, label_of},
    formula_field::FormulaFields,
    inspector::Inspector,
    keys::is_pressed,
    map_painter::MapPainter,
};
use crate::{
    data::names,
    sim::{
        FightClock, Rules, Setting,
        constants::{Constant, Value},
        knobs,
    },
    text::{self, t},
    window::{
        art::theme,
        state::{AppExt, FileJob, Order, Tab, examples::Examples, history::Direction},
        tabs::{
            Lab,
            odds::{self, LiveOdds},
        },
        widgets::{self, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App, rules: Rules) {
    app.under_rules(rules).add(Pass::Right, show);
}

#[derive(Default)]
struct Filter {
    query: String,
    only_changed: bool,
    with_help: bool,
}

fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    (mut filter, mut formulas): (Local<Filter>, Local<FormulaFields>),
    mut live_odds: Local<LiveOdds>,
    (clock, tab): (Res<FightClock>, Res<Tab>),
    (mut painter, mut inspector): (ResMut<MapPainter>, ResMut<Inspector>),
) {
    let (design, defaults) = (&lab.session.design, &lab.session.game.opened.tuning);
    let in_force = if *tab == Tab::ARENA {
        lab.setup.tuning_at(clock.now)
    } else {
        design.tuning.clone()
    };
    let entry = |constant: &'static Constant| ConstantRow {
        constant,
        rules: design.rules,
        acts: design.tuning.acts(constant),
        value: design.tuning.get(constant),
        default: defaults.get(constant),
        in_force: in_force.get(constant),
    };
    let entries = Vec::from_iter(design.tuning.constants().into_iter().map(entry));
    let figures = lab.session.changed_figures();
    let changed = figures.len() + entries.iter().filter(|entry| entry.is_changed()).count();

    let panel = egui::Panel::right("constants")
        .frame(super::edge_frame())
        .resizable(false)
        .exact_size(super::side_width(&screen));
    panel.show(&mut screen, |ui| {
        ui.scope(|ui| {
            if tab.shows_arena() {
                odds::show(ui, &mut lab, &mut live_odds);
                ui.separator();
            }
        });
        if *tab == Tab::ARENA {
            inspector.show(ui);
        }
        header(ui, &mut lab, changed);
        ui.add_space(2.0);
        lab.orders
            .write_batch(filter.edit(ui, changed, &lab.session.examples));
        ui.scroll(|ui| {
            ui.scope(|ui| changed_figures(ui, &figures, &mut lab));
            let set = list(ui, &entries, &filter, &mut |ui, entry| {
                if let Value::Map(map) = &entry.value {
                    lab.orders.write_batch(painter.buttons(ui, map));
                }
                formulas.show(ui, entry, &lab.session, &lab.setup)
            });
            lab.orders.write_batch(set);
        });
    });
}

/// What a constant means, in the user's language.
pub fn constant_help(rules: Rules, constant: &Constant) -> String {
    match knobs::name_in(constant.key) {
        Some(_) => t!("knob-help"),
        None => text::constant_help(text::Language::current(), rules.name, constant.key)
            .unwrap_or_else(|| constant.help.to_owned()),
    }
}

fn header(ui: &mut Ui, lab: &mut Lab, changed: usize) {
    ui.horizontal(|ui| {
        ui.heading(t!("constants"));
        ui.right_to_left(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.menu(t!("tuning"), &mut |ui| {
                for job in [FileJob::OpenTuning, FileJob::SaveTuning] {
                    if ui.button(job.menu_item()).clicked() {
                        lab.prompt.ask(job);
                    }
                }
                for preset in lab.session.design.rules.presets {
                    let name = text::term("preset", preset.name);
                    if ui.button(t!("use-preset", preset = name)).clicked() {
                        lab.orders.write(Order::Set(preset.to_settings()));
                    }
                }
                if ui.action_if(changed > 0, t!("reset-all")) {
                    lab.orders.write(Order::ResetAll);
                }
            });
            let history = &lab.session.history;
            let steps = [
                ("⮫", t!("redo"), "Ctrl+Y", Direction::Redo),
                ("⮪", t!("undo"), "Ctrl+Z", Direction::Undo),
            ];
            for (icon, label, key, direction) in steps {
                let button = ui.add_enabled(history.can(direction), egui::Button::new(icon));
                let help = widgets::with_key(label, key);
                if button.on_hover_text(help).clicked() {
                    lab.orders.write(Order::History(direction));
                }
            }
        });
    });
}

/// The catalogue's figures that have been changed, each with a reset.
fn changed_figures(ui: &mut Ui, figures: &[Setting], lab: &mut Lab) {
    /// A patch changes hundreds, which would push the constants out of sight.
    const MOST_UNFOLDED: usize = 8;
    let mut rows = |ui: &mut Ui| {
        for setting in figures {
            ui.horizontal(|ui| {
                let reset = ui.add(egui::Button::new("⟲").frame(false));
                if reset.on_hover_text(t!("reset-figure")).clicked() {
                    lab.orders.write(Order::Unset(setting.key.clone()));
                }
                ui.one_line(RichText::new(setting.to_string()).color(theme::GOLD));
            });
        }
    };
    if figures.len() <= MOST_UNFOLDED {
        return rows(ui);
    }
    let title = RichText::new(t!("changed-figures", count = figures.len())).color(theme::GOLD);
    let header = egui::CollapsingHeader::new(title).id_salt("changed figures");
    header.show(ui, rows);
}

fn list(ui: &mut Ui, entries: &[ConstantRow], filter: &Filter, field: Field) -> Option<Order> {
    let shown = Vec::from_iter(entries.iter().filter(|entry| filter.admits(entry)));
    if shown.is_empty() {
        ui.weak(if filter.query.contains('=') {
            t!("constants-enter")
        } else {
            t!("constants-none")
        });
    }
    let mut order = None;
    for group in shown.chunk_by(|a, b| a.constant.group == b.constant.group) {
        let title = RichText::new(text::term("group", group[0].constant.group)).size(14.0);
        // A title that was too long would widen the whole panel.
        let title = widgets::fitted(ui, title, ui.available_width() - 26.0);
        let section = egui::CollapsingHeader::new(title)
            .id_salt(group[0].constant.group)
            .default_open(true)
            .open(filter.is_on().then_some(true));
        section.show_unindented(ui, |ui| {
            for entry in group {
                widgets::if_in_view(ui, entry.constant.key, &mut |ui| {
                    order = entry
                        .show(ui, filter.with_help, field)
                        .map(Order::Set)
                        .or(order.take());
                });
            }
        });
    }
    order
}

impl Filter {
    /// The search box also takes a whole setting, which is how a catalogue's figure is changed.
    fn edit(&mut self, ui: &mut Ui, changed: usize, examples: &Examples) -> Option<Order> {
        let field = ui.text_field(&mut self.query, &t!("constants-hint"), f32::INFINITY);
        let field = field.on_hover_text(t!("key-help", figure = &examples.figure));
        let is_entered = field.lost_focus() && is_pressed(ui, egui::Key::Enter);
        ui.horizontal(|ui| {
            let label = RichText::new(t!("only-changed", count = changed));
            ui.checkbox(&mut self.only_changed, label.color(gold_if(changed > 0)));
            ui.checkbox(&mut self.with_help, t!("with-help"));
        });
        ui.separator();
        let Setting { key, value } = self.query.parse().ok().filter(|_| is_entered)?;
        let setting = Setting::new(key, text::typed(&value));
        self.query.clear();
        Some(Order::Set(vec![setting]))
    }

    fn is_on(&self) -> bool {
        self.only_changed || !self.query.trim().is_empty()
    }

    fn admits(&self, entry: &ConstantRow) -> bool {
        let Constant { key, group, .. } = entry.constant;
        let mentions = |word| {
            let words = format!(
                "{key} {} {} {}",
                label_of(entry.constant),
                text::term("group", group),
                entry.help()
            );
            names::fold(&words).contains(&names::fold(word))
        };
        (entry.is_changed() || !self.only_changed) && self.query.split_whitespace().all(mentions)
    }
}
