//! The field of a cell that is open, with the words that could go in it.

use std::sync::{Arc, OnceLock};

use bevy_egui::egui::{
    self, Id, Key, Rect, Ui,
    text::{CCursor, CCursorRange},
    text_edit::TextEditState,
};

use super::{CellPlace, Completion, GridSource, Suggestions, keys::OWN_KEYS};
use crate::{text, window::art::theme};

const MOST_LISTED: usize = 16;

/// What is being typed into a cell.
pub(super) struct Draft {
    text: String,
    /// How many characters stand before the text cursor.
    caret: usize,
    /// The characters to select when the field is next drawn.
    selection: Option<[usize; 2]>,
    /// Whether the text is still the cell's own.
    is_untouched: bool,
    /// The suggestion that the arrows have moved to.
    highlighted: Option<usize>,
    suggestions: OnceLock<Arc<Suggestions>>,
}

impl Draft {
    /// A draft whose `text` is selected, so that typing replaces it.
    pub fn replacing(text: &str) -> Self {
        let draft = Self::continuing(text::local(text));
        Self {
            selection: Some([0, draft.caret]),
            is_untouched: true,
            ..draft
        }
    }

    /// A draft in which typing goes on after `text`.
    pub fn continuing(text: String) -> Self {
        let caret = text.chars().count();
        Self {
            text,
            caret,
            selection: Some([caret; 2]),
            is_untouched: false,
            highlighted: None,
            suggestions: OnceLock::new(),
        }
    }

    /// The words for this draft's cell. They are gathered once, as a large game has thousands.
    pub fn suggestions(&self, source: &dyn GridSource, at: CellPlace) -> Arc<Suggestions> {
        self.suggestions
            .get_or_init(|| source.suggestions(at).into())
            .clone()
    }

    /// The text before the caret, and the text after it.
    fn halves(&self) -> (&str, &str) {
        self.text.split_at(
            self.text
                .char_indices()
                .nth(self.caret)
                .map_or(self.text.len(), |(at, _)| at),
        )
    }

    /// The words on offer, and the place of the one that Enter or Tab would take.
    fn offer<'a>(&self, suggestions: &'a Suggestions) -> (Vec<&'a str>, Option<usize>) {
        let (mut words, is_sure) = suggestions.matching(self.halves().0, self.is_untouched);
        words.truncate(MOST_LISTED);
        let taken = self
            .highlighted
            .or(is_sure.then_some(0))
            .filter(|&place| place < words.len());
        (words, taken)
    }

    fn take(&mut self, word: &str, completion: Completion) {
        let (before, after) = self.halves();
        let (start, end) = completion.completed([before, after], word, self.is_untouched);
        let end = end.to_owned();
        *self = Self::continuing(start);
        self.text += &end;
    }

    /// Obeys Enter, Tab or an arrow. Returns the text if the cell is to be closed with it.
    pub fn obey(&mut self, key: Key, suggestions: &Suggestions) -> Option<String> {
        let (words, taken) = self.offer(suggestions);
        match (key, taken) {
            (Key::ArrowDown | Key::ArrowUp, _) if !words.is_empty() => {
                let step = if key == Key::ArrowDown {
                    1
                } else {
                    words.len() - 1
                };
                self.highlighted = Some(taken.map_or(0, |place| (place + step) % words.len()));
                return None;
            }
            (_, Some(place)) => {
                self.take(words[place], suggestions.completion);
                if key == Key::Tab && suggestions.completion != Completion::Whole {
                    return None;
                }
            }
            _ => {}
        }
        Some(self.text.clone())
    }

    /// Draws the field over its `cell`. Returns the text if a click has closed it.
    pub fn show(
        &mut self,
        ui: &Ui,
        id: Id,
        cell: Rect,
        suggestions: &Suggestions,
    ) -> Option<String> {
        if let Some([start, end]) = self.selection.take() {
            let mut state = TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(start),
                CCursor::new(end),
            )));
            state.store(ui.ctx(), id);
        }
        let width = super::width_of(&self.text).clamp(cell.width().min(520.0) - 8.0, 520.0);
        let area = |name: &str, corner| {
            egui::Area::new(id.with(name))
                .order(egui::Order::Foreground)
                .fixed_pos(corner)
                .fade_in(false)
        };
        // An area is hidden in its first frame, when a field in it would drop what is typed. So this is a layer.
        let layer =
            egui::UiBuilder::new().layer_id(egui::LayerId::new(egui::Order::Foreground, id));
        let room = cell.with_max_x(cell.left() + width + 8.0);
        let room = room.translate(egui::vec2(
            (ui.ctx().content_rect().right() - room.right()).min(0.0),
            0.0,
        ));
        let mut over = Ui::new(ui.ctx().clone(), id.with("layer"), layer.max_rect(room));
        let field = egui::TextEdit::singleline(&mut self.text)
            .id(id)
            .desired_width(f32::INFINITY)
            .event_filter(OWN_KEYS);
        let field = field
            .min_size(room.size())
            .vertical_align(egui::Align::Center)
            .show(&mut over);
        if field.response.changed() {
            (self.is_untouched, self.highlighted) = (false, None);
        }
        self.caret = field
            .state
            .cursor
            .char_range()
            .map_or(self.caret, |range| range.primary.index.into());

        let ((words, taken), mut clicked, mut list) =
            (self.offer(suggestions), None, Rect::NOTHING);
        if !words.is_empty() {
            let items: &mut dyn FnMut(&mut Ui) = &mut |ui| {
                egui::Frame::popup(ui.style())
                    .fill(theme::WELL)
                    .show(ui, |ui| {
                        ui.spacing_mut().item_spacing.y = 0.0;
                        for (place, &word) in words.iter().enumerate() {
                            let item = egui::Button::selectable(taken == Some(place), word)
                                .wrap_mode(egui::TextWrapMode::Extend);
                            if ui.add(item.min_size(egui::vec2(90.0, 0.0))).clicked() {
                                clicked = Some(word);
                            }
                        }
                    });
            };
            list = area("list", room.left_bottom())
                .show(ui.ctx(), items)
                .response
                .rect;
        }
        clicked
            .into_iter()
            .for_each(|word| self.take(word, suggestions.completion));
        let pressed = ui.input(|input| {
            input
                .pointer
                .interact_pos()
                .filter(|_| input.pointer.any_pressed())
        });
        let is_left = pressed.is_some_and(|at| !room.contains(at) && !list.contains(at));
        (is_left || (clicked.is_some() && suggestions.completion == Completion::Whole))
            .then(|| self.text.clone())
    }
}
