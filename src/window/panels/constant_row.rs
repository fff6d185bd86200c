//! One constant in the right panel: its value, its slider, its reset and its help.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    sim::{
        Rules, Setting,
        constants::{Acts, Constant, Kind, Origin, Unit, Value},
        knobs,
    },
    text::{self, t, to_decimals},
    window::{
        art::theme,
        widgets::{self, UiExt},
    },
};

/// Draws a constant's field of its own, if it has one, and returns the settings that it makes.
pub type Field<'a> = &'a mut dyn FnMut(&mut Ui, &ConstantRow) -> Option<Vec<Setting>>;

/// One constant, as the panel shows it.
pub struct ConstantRow {
    pub constant: &'static Constant,
    pub rules: Rules,
    pub acts: Acts,
    pub value: Value,
    pub default: Value,
    /// The value at the playhead, which is older while the fight is wound back past a change.
    pub in_force: Value,
}

impl ConstantRow {
    pub fn help(&self) -> String {
        super::constant_help(self.rules, self.constant)
    }

    pub fn is_changed(&self) -> bool {
        self.value != self.default
    }

    /// Returns the settings to make. `field` draws what goes below its first line.
    pub fn show(&self, ui: &mut Ui, with_help: bool, field: Field) -> Option<Vec<Setting>> {
        let mut fill = theme::CARD;
        if self.is_changed() {
            fill = fill.lerp_to_gamma(theme::GOLD, 0.12);
        }
        let frame = egui::Frame::new()
            .fill(fill)
            .corner_radius(4)
            .inner_margin(egui::Margin::symmetric(6, 3));
        let shown = frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 1.0);
            ui.spacing_mut().button_padding = egui::vec2(5.0, 1.0);
            ui.spacing_mut().interact_size.y = 18.0;
            let typed = ui.row_from_right(|ui| self.line(ui));
            let slid = match self.default {
                Value::Absent => self.knob_slider(ui, typed.is_some()),
                _ => self.slider(ui),
            };
            let made = field(ui, self);
            if with_help {
                ui.note(self.help());
            }
            if self.in_force != self.value {
                ui.note(t!("constant-not-yet", value = text::local(&self.in_force)));
            }
            let setting = |value| vec![Setting::new(self.constant.key, value)];
            made.or(typed.or(slid).map(setting))
        });
        shown.inner
    }

    /// From the right: the value, a reset if it is changed, and the label.
    fn line(&self, ui: &mut Ui) -> Option<String> {
        let mut edit = match self.value {
            Value::Switch(mut on) => {
                let checkbox = ui.add(egui::Checkbox::without_text(&mut on));
                checkbox.changed().then(|| on.to_string())
            }
            Value::Ids(_) => widgets::entry(ui, "ids", &self.value.to_string(), "", 90.0).1,
            Value::Map(ref map) => super::map_painter::menu(ui, map),
            Value::Formula(_) | Value::Absent => None,
            Value::Choice(name) => match self.constant.kind {
                Kind::Choice(names) => {
                    widgets::choice(ui, self.constant.key, name, names).map(String::from)
                }
                _ => None,
            },
            Value::Real(share) if self.constant.unit == Unit::Share => {
                let percent =
                    widgets::number(ui, 100.0 * share, &Kind::Real(0.0..=100.0), 0.3, "%");
                percent.map(|percent| format!("{}%", percent.trim_end_matches('%')))
            }
            Value::Whole(_) | Value::Real(_) => {
                let usual = self.default.number().map(|default| default.max(1.0));
                let speed = usual.unwrap_or(self.value.number()?.abs().max(0.01)) / 200.0;
                let (value, suffix) = (
                    self.value.number()?,
                    suffix(self.constant.unit, &self.value),
                );
                widgets::number(ui, value, &self.constant.kind, speed, &suffix)
            }
        };
        let (icon, help) = match &self.default {
            Value::Absent => ("🗙", t!("knob-remove")),
            default if default.is_blank() => ("⟲", t!("formula-reset")),
            default => ("⟲", t!("reset-to", value = text::local(default))),
        };
        let reset = ui.add_visible(self.is_changed(), egui::Button::new(icon).frame(false));
        if reset.on_hover_text(help).clicked() {
            edit = Some(self.default.to_string());
        }
        let (room, label) = ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
        let key = RichText::new(label_of(self.constant)).size(12.5);
        widgets::line(ui, room, key.color(gold_if(self.is_changed())));
        widgets::tooltip(label, &mut |ui| self.describe(ui));
        edit
    }

    fn slider(&self, ui: &mut Ui) -> Option<String> {
        let range = self.constant.kind.range()?;
        let default = self.default.number()?;
        let mut value = self.value.number()?;
        make_thin(ui);
        // Most ranges reach far above the default, where a linear slider would have no room left.
        let is_wide = *range.end() > 1.0 && *range.end() > 8.0 * default;
        let mut slider = egui::Slider::new(&mut value, range)
            .show_value(false)
            .clamping(egui::SliderClamping::Edits);
        if matches!(self.constant.kind, Kind::Whole(_)) {
            slider = slider.integer();
        }
        let least = default.max(0.2) / 20.0;
        let slid = ui.add(slider.logarithmic(is_wide).smallest_positive(least));
        slid.changed().then(|| to_decimals(value, 3).to_string())
    }

    /// A knob has no range, so its slider reaches four times the value that was last typed.
    fn knob_slider(&self, ui: &mut Ui, is_typed: bool) -> Option<String> {
        let (mut value, id) = (self.value.number()?, ui.id().with("range"));
        let kept = ui.data(|data| data.get_temp::<RangeInclusive<f64>>(id));
        let range = match kept {
            Some(range) if range.contains(&value) => range,
            _ if value == 0.0 => 0.0..=10.0,
            _ => (4.0 * value).min(0.0)..=4.0 * value.abs(),
        };
        ui.data_mut(|data| match is_typed {
            true => data.remove::<RangeInclusive<f64>>(id),
            false => _ = data.insert_temp(id, range.clone()),
        });
        let mut is_slid = false;
        ui.scope(|ui| {
            make_thin(ui);
            let slider = egui::Slider::new(&mut value, range).show_value(false);
            is_slid = ui.add(slider).changed();
        });
        is_slid.then(|| to_decimals(value, 6).to_string())
    }

    fn describe(&self, ui: &mut Ui) {
        let constant = self.constant;
        ui.strong(label_of(constant));
        ui.monospace(constant.key);
        ui.label(self.help());
        if !self.default.is_blank() {
            let default = text::local(&self.default) + &suffix(constant.unit, &self.default);
            ui.weak(match constant.origin {
                Origin::Game => t!("constant-game", value = default),
                Origin::Ours => t!("constant-ours", value = default),
            });
            if let Some(range) = constant.kind.range() {
                let (low, high) = range.into_inner();
                ui.weak(t!("constant-range", low, high));
            }
        }
        ui.weak(match self.acts {
            Acts::Live => t!("constant-live"),
            Acts::Restart => t!("constant-restart"),
        });
    }
}

/// What the panel calls a constant. A knob has only the name that its author gave it.
pub fn label_of(constant: &Constant) -> String {
    knobs::name_in(constant.key).map_or_else(|| text::term("label", constant.key), String::from)
}

/// The colour of a text that turns gold when what it names has been changed.
pub fn gold_if(is_changed: bool) -> egui::Color32 {
    if is_changed { theme::GOLD } else { theme::TEXT }
}

fn make_thin(ui: &mut Ui) {
    ui.spacing_mut().slider_width = ui.available_width();
    ui.spacing_mut().interact_size.y = 12.0;
    ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
}

fn suffix(unit: Unit, value: &Value) -> String {
    match unit {
        Unit::Plain | Unit::Share => String::new(),
        Unit::Ms => t!("unit-ms"),
        Unit::Tiles if value.number() == Some(1.0) => t!("unit-tile"),
        Unit::Tiles => t!("unit-tiles"),
        Unit::Times => t!("unit-times"),
        Unit::Points => t!("unit-points"),
        Unit::PerSecond => t!("unit-per-second"),
    }
}
