//! The keyboard in a grid, with the clipboard.

use bevy_egui::egui::{Event, EventFilter, FocusDirection, Id, Key, Modifiers, Ui};

use super::{CellPlace, Grid, GridEdit, GridSource, cell_field::Draft};
use crate::text;

/// The keys that would otherwise move egui's focus.
pub(super) const OWN_KEYS: EventFilter = EventFilter {
    tab: true,
    horizontal_arrows: true,
    vertical_arrows: true,
    escape: true,
};
const PAGE: isize = 10;

/// The cells of text that a spreadsheet has put on the clipboard. Text with no tab or line end is only typed.
fn cells_in(text: &str) -> Option<Vec<Vec<String>>> {
    if !text.contains(['\t', '\n']) {
        return None;
    }
    // The reader passes over an empty line, which here is an empty cell.
    let text = Vec::from_iter(
        text.lines()
            .map(|line| if line.is_empty() { " " } else { line }),
    )
    .join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    Some(
        reader
            .records()
            .flatten()
            .map(|line| line.iter().map(String::from).collect())
            .collect(),
    )
}

/// Whether an event does more to an open cell than to edit its text.
fn ends_typing(event: &Event) -> bool {
    match event {
        Event::Key {
            key, pressed: true, ..
        } => matches!(
            key,
            Key::Enter | Key::Tab | Key::Escape | Key::ArrowUp | Key::ArrowDown
        ),
        Event::Text(text) | Event::Paste(text) => text.contains(['\t', '\n']),
        _ => false,
    }
}

impl Grid {
    /// Obeys the keys in their order, up to one that edits the table. Those that only edit the text of an open
    /// cell are left for its field. `last` is the table's last cell.
    pub(super) fn obey_keys(
        &mut self,
        ui: &Ui,
        id: Id,
        source: &dyn GridSource,
        last: Option<CellPlace>,
    ) -> Option<GridEdit> {
        if !self.has_keyboard || self.menu.is_some() {
            self.waiting.clear();
            return None;
        } else if ui.ctx().current_pass_index() > 0 {
            return None;
        }
        let is_of_keyboard = |event: &mut Event| {
            matches!(
                event,
                Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Copy | Event::Cut
            )
        };
        ui.input_mut(|input| {
            self.waiting
                .extend(input.events.extract_if(.., is_of_keyboard))
        });
        let mut edit = None;
        while edit.is_none() && !self.waiting.is_empty() {
            let typed = self
                .waiting
                .iter()
                .take_while(|event| self.draft.is_some() && !ends_typing(event))
                .count();
            if typed > 0 {
                ui.input_mut(|input| input.events.extend(self.waiting.drain(..typed)));
                break;
            }
            let event = self.waiting.remove(0);
            edit = self.obey(ui, event, source, last);
        }
        if !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
        let focused = if self.draft.is_some() {
            id.with("field")
        } else {
            id
        };
        ui.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            if !memory.has_focus(focused) {
                memory.request_focus(focused);
            }
            memory.set_focus_lock_filter(focused, OWN_KEYS);
        });
        edit
    }

    fn obey(
        &mut self,
        ui: &Ui,
        event: Event,
        source: &dyn GridSource,
        last: Option<CellPlace>,
    ) -> Option<GridEdit> {
        if let Event::Text(text) | Event::Paste(text) = &event
            && let Some(lines) = cells_in(text)
        {
            self.draft = None;
            let corner = self.cursor.map_or([source.rows(), 0], |cursor| {
                self.chosen(cursor).map(|range| *range.start())
            });
            return Some(GridEdit::Pasted(corner, lines));
        }
        let (last, cursor) = (last?, self.cursor?);
        let at = [0, 1].map(|axis| cursor[axis].min(last[axis]));
        match event {
            Event::Text(text) | Event::Paste(text) => {
                self.choose(at);
                self.draft = Some(Draft::continuing(text));
            }
            Event::Copy | Event::Cut => {
                let [rows, columns] = self.chosen(at);
                let line = |row| {
                    Vec::from_iter(
                        columns
                            .clone()
                            .map(|column| text::local(source.text([row, column]))),
                    )
                    .join("\t")
                        + "\n"
                };
                ui.ctx().copy_text(rows.map(line).collect());
                return (event == Event::Cut).then(|| GridEdit::Cleared(self.chosen(at)));
            }
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => return self.obey_key(key, modifiers, [at, last], source),
            _ => {}
        }
        None
    }

    fn obey_key(
        &mut self,
        key: Key,
        modifiers: Modifiers,
        [at, last]: [CellPlace; 2],
        source: &dyn GridSource,
    ) -> Option<GridEdit> {
        let mut edit = None;
        if let Some(draft) = &mut self.draft {
            if key == Key::Escape {
                self.draft = None;
                return None;
            }
            let typed = draft.obey(key, &draft.suggestions(source, at))?;
            edit = self.hand_in(at, typed, source);
        } else if matches!(key, Key::Enter | Key::F2) {
            self.open(at, source.text(at));
            return None;
        }
        let step = match key {
            Key::Delete | Key::Backspace => return Some(GridEdit::Cleared(self.chosen(at))),
            Key::Tab if modifiers.shift => [0, -1],
            Key::ArrowLeft => [0, -1],
            Key::Tab | Key::ArrowRight => [0, 1],
            Key::ArrowUp => [-1, 0],
            Key::ArrowDown => [1, 0],
            Key::PageUp => [-PAGE, 0],
            Key::PageDown => [PAGE, 0],
            Key::Home => [0, isize::MIN],
            Key::End => [0, isize::MAX],
            // Enter stays in its cell, so that the sentence below shows what the edit did.
            _ => return edit,
        };
        let anchor = Some(self.anchor).filter(|_| modifiers.shift && key != Key::Tab);
        self.choose([0, 1].map(|axis| at[axis].saturating_add_signed(step[axis]).min(last[axis])));
        self.anchor = anchor.unwrap_or(self.anchor);
        edit
    }
}

#[cfg(test)]
#[test]
fn a_spreadsheets_clipboard_keeps_its_empty_and_its_quoted_cells() {
    assert_eq!(cells_in("60"), None);
    assert_eq!(
        cells_in("a\t\"b \"\"c\"\"\"\r\n\r\n\t3\r\n").unwrap(),
        [&["a", "b \"c\""][..], &[" "], &["", "3"]]
    );
}
