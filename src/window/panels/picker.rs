//! The searchable list that drops from a fighter's name.

use bevy_egui::egui::{
    self, Align, Key, Layout, Modifiers, PopupCloseBehavior, Response, RichText, Sense, Ui,
    UiBuilder, vec2,
};

use super::widgets;
use crate::{
    battle::{Entrant, Side},
    window::{desk::Desk, portraits::Portraits, search::Search, text::t, theme, views::View},
};

const WIDTH: f32 = 350.0;
const ROW_HEIGHT: f32 = 34.0;
const ROWS: f32 = 9.5;

#[derive(Default)]
pub struct Picker {
    query: String,
    /// The rows of the roster that match, best first.
    matches: Vec<usize>,
    /// Which of the matches Enter would pick.
    highlighted: usize,
}

impl Picker {
    /// Opens on a click of `button`. Returns the fighter string that the user chose.
    pub fn show<V: View>(
        &mut self,
        button: &Response,
        side: Side,
        desk: &Desk<V>,
        portraits: &mut Portraits,
    ) -> Option<String> {
        if button.clicked() {
            self.query.clear();
        }
        let popup = egui::Popup::from_toggle_button_response(button)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let shown = popup.width(WIDTH).show(|ui| {
            ui.set_width(WIDTH);
            let picked = self.contents(ui, button.clicked(), desk, portraits);
            if picked.is_some() {
                ui.close();
            }
            picked
        });
        shown?.inner.map(|text| with_lasting_keys(text, side, desk))
    }

    fn contents<V: View>(
        &mut self,
        ui: &mut Ui,
        is_new: bool,
        desk: &Desk<V>,
        portraits: &mut Portraits,
    ) -> Option<String> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = ui.add(
            egui::TextEdit::singleline(&mut self.query)
                .hint_text(t!("picker-hint"))
                .desired_width(f32::INFINITY),
        );
        field.request_focus();
        let has_changed = is_new || field.changed();
        if has_changed {
            self.search(desk);
        }
        let last = self.matches.len().saturating_sub(1);
        self.highlighted = (self.highlighted + usize::from(down))
            .saturating_sub(usize::from(up))
            .min(last);

        let handle = |place: usize| {
            self.matches
                .get(place)
                .map(|&row| desk.roster[row].0.clone())
        };
        let mut picked =
            enter.then(|| handle(self.highlighted).unwrap_or_else(|| self.query.clone()));
        ui.set_min_height(ROW_HEIGHT * ROWS);
        if self.matches.is_empty() {
            ui.weak(if self.query.contains(':') {
                t!("picker-string")
            } else {
                t!("picker-nobody")
            });
            return picked;
        }

        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = egui::ScrollArea::vertical()
            .auto_shrink(false)
            .max_height(ROW_HEIGHT * ROWS);
        if up || down || has_changed {
            list = list.vertical_scroll_offset(
                (ROW_HEIGHT * (self.highlighted as f32 - ROWS / 2.0)).max(0.0),
            );
        }
        list.show_rows(ui, ROW_HEIGHT, self.matches.len(), |ui, places| {
            for place in places {
                let (_, entrant) = &desk.roster[self.matches[place]];
                if row::<V>(
                    ui,
                    entrant,
                    &desk.design.tuning,
                    place == self.highlighted,
                    portraits,
                )
                .clicked()
                {
                    picked = handle(place);
                }
            }
        });
        picked
    }

    /// With no match, the names most like the query.
    fn search<V: View>(&mut self, desk: &Desk<V>) {
        const LEAST_LIKENESS: f64 = 0.8;
        let search = Search::new(&self.query);
        let entrant = |row: usize| &desk.roster[row].1;
        let rows = (0..desk.roster.len()).filter(|_| !self.query.contains(':'));
        let is_admitted = |&row: &usize| {
            search.admits(
                entrant(row).name(),
                entrant(row).id(),
                &V::groups(entrant(row), &desk.design.tuning),
            )
        };
        let likeness = |row: usize| {
            Some(search.likeness(entrant(row).name()))
                .filter(|&likeness| likeness >= LEAST_LIKENESS)
        };
        self.matches = rows.clone().filter(is_admitted).collect();
        if self.matches.is_empty() {
            self.matches = rows.filter(|&row| likeness(row).is_some()).collect();
        }
        self.matches
            .sort_by_cached_key(|&row| std::cmp::Reverse(likeness(row).map(f64::to_bits)));
        self.highlighted = 0;
    }
}

fn row<V: View>(
    ui: &mut Ui,
    entrant: &V::Entrant,
    tuning: &V::Tuning,
    is_highlighted: bool,
    portraits: &mut Portraits,
) -> Response {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    if is_highlighted || ui.rect_contains_pointer(rect) {
        ui.painter().rect_filled(
            rect,
            4,
            if is_highlighted {
                theme::SELECTED
            } else {
                theme::CONTROL
            },
        );
    }
    let portrait = egui::Rect::from_min_size(rect.min + vec2(3.0, 1.0), vec2(32.0, 32.0));
    portraits.paint(&V::likeness(entrant, tuning), ui, portrait);

    let layout = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(6.0, 0.0)))
        .layout(Layout::right_to_left(Align::Center));
    let mut chips = ui.new_child(layout);
    chips.spacing_mut().item_spacing.x = 3.0;
    for (family, class) in V::groups(entrant, tuning).into_iter().rev() {
        widgets::class_chip(&mut chips, family, class);
    }
    let room = rect
        .with_min_x(portrait.right() + 6.0)
        .with_max_x(chips.min_rect().left() - 4.0)
        .shrink2(vec2(0.0, 2.0));
    let (name, id) = room.split_top_bottom_at_fraction(0.58);
    widgets::line(ui, name, RichText::new(entrant.name()));
    widgets::line(
        ui,
        id,
        RichText::new(format!("#{}", entrant.id()))
            .size(10.5)
            .weak(),
    );
    ui.interact(rect, ui.id().with(entrant.id()), Sense::click())
}

/// A plain name takes over the level and the like of the fighter that it replaces.
fn with_lasting_keys<V: View>(text: String, side: Side, desk: &Desk<V>) -> String {
    let old = desk.specs[side]
        .iter()
        .flat_map(|spec| spec.members.first())
        .flat_map(|member| &member.keys);
    let kept: Vec<_> = old
        .filter(|(key, _)| V::LASTING_KEYS.contains(&&**key))
        .map(|(key, value)| format!("{key}={value}"))
        .collect();
    if text.contains(':') || kept.is_empty() {
        text
    } else {
        format!("{text}:{}", kept.join(","))
    }
}
