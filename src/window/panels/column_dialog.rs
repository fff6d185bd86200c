//! The dialog that shows a table's first rows, and asks which column holds each field.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, ComboBox, Key, RichText, Ui},
};
use clap::ValueEnum;

use super::{dialog, keys::is_pressed};
use crate::{
    data::raw::{ChanceUnit, Preview, ReadOptions},
    text::t,
    window::{
        art::theme,
        state::{FilePrompt, Order, session::file_name},
        widgets::{self, Pass, Screen, UiExt},
    },
};

const FIELD_WIDTH: f32 = 130.0;
/// The most characters that a cell shows.
const LONGEST_CELL: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(screen: Res<Screen>, mut prompt: ResMut<FilePrompt>, mut orders: MessageWriter<Order>) {
    let Some(shown) = &prompt.columns else { return };
    let (path, options, preview) = (&shown.path, &shown.options, &shown.preview);
    let mut chosen = options.clone();
    let is_closed = dialog(&screen, "columns", &mut |ui| {
        ui.set_width((ui.ctx().content_rect().width() - 80.0).clamp(200.0, 900.0));
        ui.one_line(RichText::new(t!("columns-title", file = file_name(path))).heading());
        first_rows(ui, preview);
        ui.separator();
        fields(ui, preview, &mut chosen);
        ui.separator();
        ui.horizontal_wrapped(|ui| other_options(ui, preview, &mut chosen));
        ui.separator();
        verdict(ui, preview);
        ui.row_from_right(|ui| {
            let reads = preview.verdict.is_ok();
            let is_entered =
                ui.memory(|memory| memory.focused().is_none()) && is_pressed(ui, Key::Enter);
            if ui.action_if(reads, t!("file-open")) || (reads && is_entered) {
                orders.write(Order::OpenCatalogue(path.clone(), options.clone()));
                ui.close();
            }
            if ui.button(t!("file-cancel")).clicked() {
                ui.close();
            }
            ui.left_to_right(|ui| ui.one_line_note(t!("columns-remembered")));
        });
    });
    if is_closed {
        prompt.columns = None;
    } else if chosen != *options {
        orders.write(Order::ShowColumns(path.clone(), chosen));
    }
}

fn first_rows(ui: &mut Ui, preview: &Preview) {
    let cells = |ui: &mut Ui| {
        for heading in &preview.headings {
            let mut sources = preview.fields.iter().flat_map(|field| &field.source);
            let is_read = sources.any(|source| source == heading);
            let colour = if is_read { theme::GOLD } else { theme::MUTED };
            ui.colored_label(colour, shortened(heading));
        }
        ui.end_row();
        for row in &preview.rows {
            row.iter().for_each(|cell| _ = ui.label(shortened(cell)));
            ui.end_row();
        }
    };
    let area = egui::ScrollArea::horizontal().auto_shrink([false, true]);
    area.show(ui, |ui| {
        let grid = egui::Grid::new("first-rows").striped(true);
        grid.spacing([16.0, 2.0])
            .min_col_width(24.0)
            .show(ui, cells);
        // Room for the scroll bar.
        ui.add_space(8.0);
    });
}

fn shortened(text: &str) -> String {
    // The window's font has Latin, Greek and Cyrillic letters, and would draw others as boxes.
    if text.contains(|letter: char| {
        letter.is_alphabetic() && letter > '\u{52F}' && !('\u{1E00}'..='\u{1FFF}').contains(&letter)
    }) {
        return t!("columns-other-script");
    }
    let text = text.replace(char::is_control, " ");
    let more = (text.chars().count() > LONGEST_CELL).then_some('…');
    text.chars().take(LONGEST_CELL).chain(more).collect()
}

fn fields(ui: &mut Ui, preview: &Preview, chosen: &mut ReadOptions) {
    let across = (ui.available_width() / (FIELD_WIDTH + 90.0)).max(1.0) as usize;
    let grid = egui::Grid::new("fields").spacing([10.0, 4.0]);
    grid.show(ui, |ui| {
        for row in preview.fields.chunks(across) {
            for field in row {
                let is_lacking = field.is_needed && field.source.is_none();
                let colour = if is_lacking { theme::BAD } else { theme::TEXT };
                ui.colored_label(colour, field.name);
                let mut source = field.source.clone();
                ui.scope(|ui| {
                    ui.set_width(FIELD_WIDTH);
                    let menu = ComboBox::from_id_salt(field.name).width(FIELD_WIDTH);
                    let (menu, name) = (menu.truncate(), name_or(t!("columns-none")));
                    widgets::select(ui, menu, &mut source, or_none(&preview.headings), name);
                });
                if source != field.source {
                    let column = vec![format!("{}={}", field.name, source.unwrap_or_default())];
                    *chosen = ReadOptions {
                        column,
                        ..default()
                    }
                    .over(chosen);
                }
            }
            ui.end_row();
        }
    });
}

fn other_options(ui: &mut Ui, preview: &Preview, chosen: &mut ReadOptions) {
    if preview.tables.len() > 1 {
        ui.label(t!("columns-sheet"));
        let (menu, before) = (ComboBox::from_id_salt("sheet"), chosen.sheet.clone());
        let name = name_or(t!("columns-automatic"));
        widgets::select(ui, menu, &mut chosen.sheet, or_none(&preview.tables), name);
        if chosen.sheet != before {
            chosen.column.clear();
        }
    }
    ui.checkbox(&mut chosen.skip_bad_rows, t!("columns-skip"));
    // The rest is for a game whose creatures have types, and drop loot.
    if !preview.fields.iter().any(|field| field.name == "type1") {
        return;
    }
    ui.checkbox(&mut chosen.own_types, t!("columns-own-types"))
        .on_hover_text(t!("columns-own-types-help"));
    ui.label(t!("columns-chance"));
    let menu = ComboBox::from_id_salt("chance");
    let units = or_none(ChanceUnit::value_variants());
    widgets::select(
        ui,
        menu,
        &mut chosen.chance_unit,
        units,
        |unit| match unit {
            Some(unit) => t!("columns-out-of", certain = unit.certain()),
            None => t!("columns-automatic"),
        },
    );
}

/// A menu's entries: `None`, and then each of `items`.
fn or_none<T: Clone>(items: &[T]) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(items.iter().cloned().map(Some))
}

/// Labels the entries of a menu of headings or sheets. The entry for `None` reads `none`.
fn name_or(none: String) -> impl Fn(&Option<String>) -> String {
    move |entry| entry.as_deref().map_or_else(|| none.clone(), shortened)
}

/// Says whether the file can be read. Its height is fixed, so that the controls stay where they are.
fn verdict(ui: &mut Ui, preview: &Preview) {
    const HEIGHT: f32 = 96.0;
    let area = egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(HEIGHT)
        .max_height(HEIGHT);
    area.show(ui, |ui| match &preview.verdict {
        Ok(warnings) => {
            ui.colored_label(theme::GOOD, t!("columns-good"));
            warnings
                .iter()
                .for_each(|warning| _ = ui.colored_label(theme::GOLD, warning.to_string()));
        }
        Err(error) => _ = ui.colored_label(theme::BAD, error.to_string()),
    });
}
