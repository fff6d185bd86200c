//! The small pieces that panels and cards are made of.

use std::cell::RefCell;

use bevy_egui::egui::{
    self, Align2, Color32, DragValue, FontId, Painter, Pos2, Rect, Response, RichText, Sense,
    TextWrapMode, Ui, vec2,
};

use crate::{
    data::Type,
    sim::{Health, Millis, Side, constants::Kind},
    text::{self, t},
    window::theme,
};

/// A bar as wide as there is room, with a label at its left and a value at its right.
pub struct Bar {
    pub share: f32,
    pub colour: Color32,
    pub label: String,
    pub value: String,
}

impl Bar {
    const PADDING: f32 = 6.0;
    /// Room kept for the value, left of which a note ends.
    const VALUE_WIDTH: f32 = 44.0;

    pub fn show(self, ui: &mut Ui) -> Response {
        self.show_with_note(ui, String::new())
    }

    /// With a second, quieter value.
    pub fn show_with_note(self, ui: &mut Ui, note: String) -> Response {
        let strength = if self.share >= 1.0 { 0.36 } else { 0.2 };
        self.paint(ui, 16.0, theme::small(), strength, note)
    }

    pub fn show_bright(self, ui: &mut Ui) -> Response {
        self.paint(ui, 16.0, theme::small(), 0.5, String::new())
    }

    pub fn show_tall(self, ui: &mut Ui) -> Response {
        self.paint(ui, 20.0, FontId::proportional(13.0), 0.6, String::new())
    }

    fn paint(
        self,
        ui: &mut Ui,
        height: f32,
        font: FontId,
        strength: f32,
        note: String,
    ) -> Response {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let painter = ui.painter_at(rect);
        let filled = rect.with_max_x(rect.left() + rect.width() * self.share.clamp(0.0, 1.0));
        painter.rect_filled(rect, 3, theme::WELL);
        ui.painter_at(filled).rect_filled(
            rect,
            3,
            theme::WELL.lerp_to_gamma(self.colour, strength),
        );
        ui.painter_at(rect.with_max_x(rect.left() + 3.0))
            .rect_filled(rect, 3, self.colour);

        let end = rect.right_center() - vec2(Self::PADDING, 0.0);
        let mut taken = painter.text(
            end,
            Align2::RIGHT_CENTER,
            self.value,
            font.clone(),
            theme::TEXT,
        );
        if !note.is_empty() {
            let end = Pos2::new(
                taken.left().min(end.x - Self::VALUE_WIDTH + Self::PADDING) - Self::PADDING,
                end.y,
            );
            taken = painter.text(
                end,
                Align2::RIGHT_CENTER,
                note,
                font.clone(),
                theme::TEXT.gamma_multiply(0.9),
            );
        }
        let room = rect
            .with_min_x(rect.left() + Self::PADDING + 2.0)
            .with_max_x(taken.left() - Self::PADDING);
        line(ui, room, RichText::new(self.label).font(font));
        response
    }
}

/// One line of text, cut short if it is wider than `width`.
pub fn fitted(ui: &Ui, text: RichText, width: f32) -> std::sync::Arc<egui::Galley> {
    egui::WidgetText::from(text).into_galley(
        ui,
        Some(TextWrapMode::Truncate),
        width,
        egui::TextStyle::Body,
    )
}

/// Paints one line of text at the left of `room`, cut short if it must be.
pub fn line(ui: &Ui, room: Rect, text: RichText) {
    let galley = fitted(ui, text, room.width());
    ui.painter().galley(
        room.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        theme::TEXT,
    );
}

/// A row of figures, each under its label.
pub fn figures(ui: &mut Ui, cells: &[(String, String)]) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 29.0), Sense::hover());
    let width = rect.width() / cells.len() as f32;
    for (place, (label, value)) in cells.iter().enumerate() {
        let x = rect.left() + width * (place as f32 + 0.5);
        let size = if value.chars().count() > 5 { 9.0 } else { 13.0 };
        ui.painter().text(
            Pos2::new(x, rect.top()),
            Align2::CENTER_TOP,
            label,
            FontId::proportional(10.5),
            theme::MUTED,
        );
        ui.painter().text(
            Pos2::new(x, rect.bottom() - 1.0),
            Align2::CENTER_BOTTOM,
            value,
            FontId::proportional(size),
            theme::TEXT,
        );
    }
    response
}

const CHIP_PADDING: egui::Vec2 = vec2(9.0, 3.0);

pub fn chip_width(ui: &Ui, family: &str, class: &str) -> f32 {
    ui.painter()
        .layout_no_wrap(text::term(family, class), theme::small(), theme::TEXT)
        .size()
        .x
        + CHIP_PADDING.x
}

/// A class that an entrant belongs to. A type has its colour.
pub fn class_chip(ui: &mut Ui, family: &str, class: &str) -> Response {
    let (fill, ink) = match class.parse::<Type>() {
        Ok(kind) if family == "type" => (theme::of_type(kind), Color32::BLACK),
        _ => (theme::LINE, theme::TEXT),
    };
    let galley = ui
        .painter()
        .layout_no_wrap(text::term(family, class), theme::small(), ink);
    let (rect, response) = ui.allocate_exact_size(galley.size() + CHIP_PADDING, Sense::hover());
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter()
        .galley(rect.center() - galley.size() / 2.0, galley, ink);
    with_help(response, family, class)
}

/// A number to drag or to type over. Returns the new value as text. What is typed comes back
/// unread, so that a bad value gets the same error as anywhere else instead of a silent clamp.
pub fn number(ui: &mut Ui, value: f64, kind: &Kind, speed: f64, suffix: &str) -> Option<String> {
    let (mut dragged, typed) = (value, RefCell::new(None));
    let shown = |value: f64| crate::text::to_decimals(value, 6).to_string();
    let field = DragValue::new(&mut dragged)
        .range(kind.range()?)
        .clamp_existing_to_range(false)
        .speed(speed)
        .suffix(suffix)
        .update_while_editing(false)
        .custom_formatter(|value, _| text::factor(value))
        .custom_parser(|text| {
            typed.replace(Some(text.to_owned()));
            None
        });
    ui.add(field);
    if matches!(kind, Kind::Whole(_)) && dragged != value {
        dragged = dragged.round();
    }
    let typed = typed
        .into_inner()
        .filter(|typed| *typed != text::factor(value));
    typed.or((dragged != value).then(|| shown(dragged)))
}

/// A line of text that is handed in on Enter or on leaving it, and otherwise shows `value`.
pub fn entry(
    ui: &mut Ui,
    id_salt: &str,
    value: &str,
    hint: &str,
    width: f32,
) -> (Response, Option<String>) {
    let id = ui.id().with(id_salt);
    let mut text = ui
        .data(|data| data.get_temp(id))
        .unwrap_or_else(|| value.to_owned());
    let mut shown = egui::TextEdit::singleline(&mut text)
        .id(id)
        .hint_text(hint)
        .desired_width(width)
        .show(ui);
    let response = shown.response.response.clone();
    if response.gained_focus() {
        // Typing replaces the value, as it does in a number's field.
        shown
            .state
            .cursor
            .set_char_range(Some(egui::text::CCursorRange::select_all(&shown.galley)));
        shown.state.store(ui.ctx(), id);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let is_done = response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    (response, (is_done && text != value).then_some(text))
}

/// A line of small text on a dark plate, over the arena.
pub fn plaque(painter: &Painter, at: Pos2, anchor: Align2, text: String) {
    let galley = painter.layout(
        text,
        theme::small(),
        theme::TEXT,
        painter.clip_rect().width() - 28.0,
    );
    let rect = anchor.anchor_size(at, galley.size() + vec2(16.0, 6.0));
    painter.rect_filled(rect, 5, theme::WELL.gamma_multiply(0.88));
    painter.galley(rect.center() - galley.size() / 2.0, galley, theme::TEXT);
}

/// A menu of a family's terms. Returns another that was chosen.
pub fn choice<'a>(ui: &mut Ui, family: &str, now: &str, names: &[&'a str]) -> Option<&'a str> {
    let menu = egui::ComboBox::from_id_salt(family)
        .width(0.0)
        .selected_text(text::term(family, now));
    let shown = menu.show_ui(ui, |ui| {
        let clicked = names.iter().filter(|&&name| {
            let item = ui.selectable_label(name == now, text::term(family, name));
            with_help(item, family, name).clicked()
        });
        clicked.fold(None, |_, &name| Some(name))
    });
    with_help(shown.response, family, now);
    shown.inner.flatten().filter(|&name| name != now)
}

pub fn with_help(response: Response, family: &str, name: &str) -> Response {
    match text::find(&format!("{family}-{name}-help")) {
        Some(help) => response.on_hover_text(help),
        None => response,
    }
}

impl Bar {
    pub fn of_health(Health { hp, max_hp }: Health, side: Side) -> Self {
        Self {
            share: hp as f32 / max_hp as f32,
            colour: theme::side(side),
            label: t!("stat-hp"),
            value: format!("{hp} / {max_hp}"),
        }
    }

    /// It fills as a wait of `length` runs out.
    pub fn of_wait(label: String, left: Millis, length: Millis, colour: Color32) -> Self {
        let value = if left == Millis::ZERO {
            t!("ready")
        } else {
            text::mean_seconds(left.0.into())
        };
        Self {
            share: 1.0 - left.0 as f32 / length.0.max(1) as f32,
            colour,
            label,
            value,
        }
    }
}

/// A hit's factors, each with its value and where it comes from, down to the damage.
pub fn arithmetic(
    ui: &mut Ui,
    rows: impl IntoIterator<Item = (String, String, String)>,
    damage: impl std::fmt::Display,
    rounding: String,
) {
    tight_grid("arithmetic").show(ui, |ui| {
        for (label, value, source) in rows {
            ui.label(label);
            ui.monospace(value);
            ui.label(RichText::new(source).small().weak());
            ui.end_row();
        }
        ui.colored_label(theme::GOLD, t!("sum-damage"));
        ui.label(
            RichText::new(format!("= {damage}"))
                .monospace()
                .color(theme::GOLD),
        );
        ui.label(RichText::new(rounding).small().weak());
    });
}

/// What was weighed for a choice: each name, its score, a remark, and their colour.
pub fn scores(
    ui: &mut Ui,
    title: String,
    rows: impl IntoIterator<Item = (String, String, String, Color32)>,
) {
    ui.label(RichText::new(title).small().weak());
    tight_grid("scores").show(ui, |ui| {
        for (name, score, remark, colour) in rows {
            ui.label(RichText::new(name).small().color(colour));
            ui.label(
                RichText::new(format!("{score:>6}"))
                    .monospace()
                    .color(colour),
            );
            ui.label(RichText::new(remark).small().color(colour));
            ui.end_row();
        }
    });
}

pub fn tight_grid(id: &str) -> egui::Grid {
    egui::Grid::new(id).spacing([12.0, 1.0]).min_row_height(0.0)
}
