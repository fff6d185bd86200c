//! The right panel: every constant of the ruleset, built from its declaration.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText, Ui},
};

use super::{Pass, Screen, widgets};
use crate::{
    battle::{
        Constants, Setting, Setup,
        arena::{self, Clock},
        constants::{Acts, Constant, Declared, Kind, Origin, Unit, Value},
    },
    dex::{names, number::to_decimals},
    window::{
        desk::Desk,
        orders::Order,
        text::{self, t},
        theme,
        views::View,
    },
};

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show::<V>.run_if(arena::under::<V>).in_set(Pass::Right),
    );
}

#[derive(Default)]
struct Filter {
    query: String,
    only_changed: bool,
    with_help: bool,
}

/// One constant, as the panel shows it.
struct Entry {
    constant: &'static Constant,
    help: String,
    value: Value,
    default: Value,
    /// The value at the playhead, which is older while the fight is wound back past a change.
    in_force: Value,
}

fn show<V: View>(
    mut screen: ResMut<Screen>,
    mut orders: MessageWriter<Order>,
    mut filter: Local<Filter>,
    desk: Res<Desk<V>>,
    setup: Res<Setup<V>>,
    clock: Res<Clock>,
) {
    let (tuning, defaults, in_force) = (
        &desk.design.tuning,
        V::Tuning::default(),
        setup.tuning_at(clock.now),
    );
    let entry = |constant: &'static Constant| Entry {
        constant,
        help: text::find(&format!("{}-constant-{}", V::NAME, constant.key), None)
            .unwrap_or_else(|| constant.help.to_owned()),
        value: tuning.get(constant),
        default: defaults.get(constant),
        in_force: in_force.get(constant),
    };
    let entries: Vec<Entry> = V::Tuning::DECLARED.iter().map(entry).collect();

    let panel = egui::Panel::right("constants")
        .frame(super::edge_frame())
        .resizable(false);
    panel
        .exact_size(super::side_width(&screen))
        .show(&mut screen, |ui| {
            orders.write_batch(header(
                ui,
                &mut filter,
                entries.iter().filter(|entry| entry.is_changed()).count(),
            ));
            let shown: Vec<&Entry> = entries
                .iter()
                .filter(|entry| filter.admits(entry))
                .collect();
            if shown.is_empty() {
                ui.weak(t!("constants-none"));
            }
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    for group in shown.chunk_by(|a, b| a.constant.group == b.constant.group) {
                        let title =
                            RichText::new(text::term("group", group[0].constant.group)).size(14.0);
                        let section = egui::CollapsingHeader::new(title)
                            .id_salt(group[0].constant.group)
                            .default_open(true);
                        section
                            .open(filter.is_on().then_some(true))
                            .show_unindented(ui, |ui| {
                                for entry in group {
                                    let value = ui
                                        .push_id(entry.constant.key, |ui| {
                                            entry.show(ui, filter.with_help)
                                        })
                                        .inner;
                                    orders.write_batch(value.map(|value| {
                                        Order::Set(Setting {
                                            key: entry.constant.key.into(),
                                            value,
                                        })
                                    }));
                                }
                            });
                    }
                });
        });
}

fn header(ui: &mut Ui, filter: &mut Filter, changed: usize) -> Option<Order> {
    let reset = ui.horizontal(|ui| {
        ui.heading(t!("constants"));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_enabled(changed > 0, egui::Button::new(t!("reset-all")))
                .clicked()
        })
    });
    ui.add(
        egui::TextEdit::singleline(&mut filter.query)
            .hint_text(t!("constants-hint"))
            .desired_width(f32::INFINITY),
    );
    ui.horizontal(|ui| {
        let colour = if changed > 0 {
            theme::GOLD
        } else {
            theme::TEXT
        };
        ui.checkbox(
            &mut filter.only_changed,
            RichText::new(t!("only-changed", count = changed)).color(colour),
        );
        ui.checkbox(&mut filter.with_help, t!("with-help"));
    });
    ui.separator();
    reset.inner.inner.then_some(Order::ResetConstants)
}

impl Filter {
    fn is_on(&self) -> bool {
        self.only_changed || !self.query.trim().is_empty()
    }

    fn admits(&self, entry: &Entry) -> bool {
        let Constant { key, group, .. } = entry.constant;
        let mentions = |word| {
            names::fold(&format!(
                "{key} {} {}",
                text::term("group", group),
                entry.help
            ))
            .contains(&names::fold(word))
        };
        (entry.is_changed() || !self.only_changed) && self.query.split_whitespace().all(mentions)
    }
}

impl Entry {
    fn is_changed(&self) -> bool {
        self.value != self.default
    }

    /// Returns the new value, as text.
    fn show(&self, ui: &mut Ui, with_help: bool) -> Option<String> {
        let fill = if self.is_changed() {
            theme::CARD.lerp_to_gamma(theme::GOLD, 0.12)
        } else {
            theme::CARD
        };
        let frame = egui::Frame::new()
            .fill(fill)
            .corner_radius(4)
            .inner_margin(egui::Margin::symmetric(6, 3));
        let shown = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 1.0);
            ui.spacing_mut().button_padding = egui::vec2(5.0, 1.0);
            ui.spacing_mut().interact_size.y = 18.0;
            let typed = ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.line(ui))
                    .inner
            });
            let slid = self.slider(ui);
            if with_help {
                ui.label(RichText::new(&self.help).small().weak());
            }
            if self.in_force != self.value {
                ui.label(
                    RichText::new(t!("constant-not-yet", value = self.in_force.to_string()))
                        .small()
                        .weak(),
                );
            }
            typed.inner.or(slid)
        });
        shown.inner
    }

    /// From the right: the value, a reset if it is changed, and the key.
    fn line(&self, ui: &mut Ui) -> Option<String> {
        let mut edit = match self.value {
            Value::Switch(mut on) => ui
                .add(egui::Checkbox::without_text(&mut on))
                .changed()
                .then(|| on.to_string()),
            Value::Ids(_) => widgets::entry(ui, "ids", &self.value.to_string(), 90.0).1,
            Value::Whole(_) | Value::Real(_) => {
                let speed = self.default.number()?.max(1.0) / 200.0;
                widgets::number(
                    ui,
                    self.value.number()?,
                    &self.constant.kind,
                    speed,
                    &suffix(self.constant.unit),
                )
            }
        };
        let reset = ui.add_visible(self.is_changed(), egui::Button::new("⟲").frame(false));
        if reset
            .on_hover_text(t!("reset-to", value = self.default.to_string()))
            .clicked()
        {
            edit = Some(self.default.to_string());
        }
        let (room, label) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
        let colour = if self.is_changed() {
            theme::GOLD
        } else {
            theme::TEXT
        };
        widgets::line(
            ui,
            room,
            RichText::new(self.constant.key).size(12.5).color(colour),
        );
        label.on_hover_ui(|ui| self.describe(ui));
        edit
    }

    fn slider(&self, ui: &mut Ui) -> Option<String> {
        let (range, default, mut value) = (
            self.constant.kind.range()?,
            self.default.number()?,
            self.value.number()?,
        );
        ui.spacing_mut().slider_width = ui.available_width();
        ui.spacing_mut().interact_size.y = 12.0;
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
        // Most ranges reach far above the default, where a linear slider would have no room left.
        let is_wide = *range.end() > 1.0 && *range.end() > 8.0 * default;
        let slider = egui::Slider::new(&mut value, range)
            .show_value(false)
            .clamping(egui::SliderClamping::Edits);
        let slider = if matches!(self.constant.kind, Kind::Whole(_)) {
            slider.integer()
        } else {
            slider
        };
        let slider = slider
            .logarithmic(is_wide)
            .smallest_positive(default.max(0.2) / 20.0);
        ui.add(slider)
            .changed()
            .then(|| to_decimals(value, 3).to_string())
    }

    fn describe(&self, ui: &mut Ui) {
        let Constant {
            key,
            kind,
            unit,
            origin,
            acts,
            ..
        } = self.constant;
        ui.strong(*key);
        ui.label(&self.help);
        let default = format!("{}{}", self.default, suffix(*unit));
        ui.weak(match origin {
            Origin::Game => t!("constant-game", value = default),
            Origin::Ours => t!("constant-ours", value = default),
        });
        if let Some(range) = kind.range() {
            ui.weak(t!(
                "constant-range",
                low = *range.start(),
                high = *range.end()
            ));
        }
        ui.weak(match acts {
            Acts::Live => t!("constant-live"),
            Acts::Restart => t!("constant-restart"),
        });
    }
}

fn suffix(unit: Unit) -> String {
    match unit {
        Unit::Plain => String::new(),
        Unit::Ms => t!("unit-ms"),
        Unit::Tiles => t!("unit-tiles"),
        Unit::Times => t!("unit-times"),
        Unit::Share => t!("unit-share"),
        Unit::Points => t!("unit-points"),
        Unit::PerSecond => t!("unit-per-second"),
    }
}
