//! The fields on a card that set a fighter's keys.

use bevy_egui::egui::{self, Response, RichText, Sense, Ui};

use crate::{
    data::names,
    sim::{Setting, constants::Kind},
    text::{self, t},
    window::widgets::{self, UiExt},
};

/// The most width for a name, which leaves room for a switch beside it in the narrowest card.
const NAME_WIDTH: f32 = 92.0;

/// Collects what the user changed. A key's label is the message `field-KEY`.
pub struct CardForm {
    pub is_editable: bool,
    /// Of the fighter's own keys.
    pub edits: Vec<Setting>,
    /// Of the catalogue's figures, which are for everyone who has them.
    pub figures: Vec<Setting>,
}

impl CardForm {
    pub fn new(is_editable: bool) -> Self {
        Self {
            is_editable,
            edits: Vec::new(),
            figures: Vec::new(),
        }
    }

    /// A tight row of fields.
    pub fn row(&mut self, ui: &mut Ui, fields: impl FnOnce(&mut Self, &mut Ui)) {
        let row = ui.add_enabled_ui(self.is_editable, |ui| {
            let spacing = ui.spacing_mut();
            spacing.interact_size = egui::vec2(26.0, 18.0);
            (spacing.item_spacing.x, spacing.button_padding) = (4.0, egui::vec2(4.0, 1.0));
            ui.horizontal(|ui| fields(self, ui));
        });
        row.response
            .on_disabled_hover_text(t!("growth-from-replay"));
    }

    pub fn set(&mut self, key: &str, value: Option<impl ToString>) {
        self.edits
            .extend(value.map(|value| Setting::new(key, value)));
    }

    fn label(ui: &mut Ui, key: &str) {
        widgets::with_help(ui.note(text::term("field", key)), "field", key);
    }

    pub fn number(&mut self, ui: &mut Ui, key: &str, value: impl Into<f64>, kind: &Kind) {
        Self::label(ui, key);
        self.set(key, widgets::number(ui, value.into(), kind, 0.1, ""));
    }

    /// A number that is rounded to steps of `step`.
    pub fn stepped(&mut self, ui: &mut Ui, key: &str, value: f64, kind: &Kind, step: f64) {
        Self::label(ui, key);
        let stepped = |text: String| {
            text.parse().map_or(text, |number: f64| {
                ((number / step).round() * step).to_string()
            })
        };
        let new = widgets::number(ui, value, kind, 0.1, "").map(stepped);
        self.set(key, new.filter(|new| *new != value.to_string()));
    }

    pub fn text(&mut self, ui: &mut Ui, key: &str, value: &str, width: f32) {
        Self::label(ui, key);
        self.set(key, widgets::entry(ui, key, value, "", width).1);
    }

    pub fn switch(&mut self, ui: &mut Ui, key: &str, mut is_on: bool) {
        let response = ui.checkbox(&mut is_on, RichText::new(text::term("field", key)).small());
        let is_toggled = widgets::with_help(response, "field", key).changed();
        self.set(key, is_toggled.then_some(is_on));
    }

    /// One of a family of terms, whose name is the key.
    pub fn term(&mut self, ui: &mut Ui, key: &str, now: &str, names: &[&str]) {
        Self::label(ui, key);
        self.set(key, widgets::choice(ui, key, now, names));
    }

    /// One of a catalogue's names, or none.
    pub fn name(&mut self, ui: &mut Ui, key: &str, now: Option<&str>, names: &[&str]) {
        Self::label(ui, key);
        // In Portuguese the word agrees with its field.
        let nothing = text::find(&format!("field-{key}-none")).unwrap_or(t!("nothing"));
        let name = widgets::fitted(ui, now.unwrap_or(&nothing).into(), NAME_WIDTH);
        let button = ui.add(egui::Button::new(name).right_text("⏷"));
        let items = names.iter().map(|&name| (names::slug(name), name.into()));
        let items = || [("none".to_owned(), nothing)].into_iter().chain(items);
        self.set(key, self.menu(&button, items));
    }

    /// Lets a drag across `row` change a whole number. `grab` gives its key and its value, from how far along the
    /// row the drag starts. Returns the setting to make, while the number changes.
    pub fn drag(
        &self,
        row: &Response,
        grab: impl FnOnce(f32) -> Option<(String, u32)>,
    ) -> Option<Setting> {
        const POINTS_A_STEP: f32 = 2.0;
        let row = self.is_editable.then(|| {
            row.interact(Sense::drag())
                .on_hover_cursor(egui::CursorIcon::ResizeHorizontal)
        })?;
        let (start, pointer) = (
            row.ctx.input(|input| input.pointer.press_origin())?,
            row.interact_pointer_pos()?,
        );
        if row.drag_started() {
            let grabbed = grab((start.x - row.rect.left()) / row.rect.width());
            row.ctx.data_mut(|data| data.insert_temp(row.id, grabbed));
        }
        let (key, value) = row
            .ctx
            .data(|data| data.get_temp::<Option<(String, u32)>>(row.id))??;
        let steps = ((pointer.x - start.x) / POINTS_A_STEP) as i32;
        (row.drag_delta().x != 0.0)
            .then(|| Setting::new(key, value.saturating_add_signed(steps).max(1)))
    }

    /// A menu that opens on a click of `opener`. Each item is its value and its label.
    pub fn menu<I: IntoIterator<Item = (String, String)>>(
        &self,
        opener: &Response,
        items: impl FnOnce() -> I,
    ) -> Option<String> {
        if !self.is_editable {
            return None;
        }
        let opener = opener
            .interact(Sense::click())
            .on_hover_cursor(egui::CursorIcon::PointingHand);
        // The items are made only while the menu is open.
        let (mut items, mut chosen) = (std::iter::once_with(items).flatten(), None);
        widgets::show_popup(egui::Popup::menu(&opener), &mut |ui| {
            let area = egui::ScrollArea::vertical().max_height(300.0);
            area.show(ui, |ui| {
                for (value, label) in &mut items {
                    if ui.button(label).clicked() {
                        chosen = Some(value);
                    }
                }
            });
        });
        chosen
    }
}
