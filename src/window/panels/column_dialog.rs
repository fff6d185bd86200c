//! The dialog that shows a table's first rows, and asks which column holds each field.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Key, RichText, Ui},
};
use clap::ValueEnum;

use crate::{
    data::raw::{ChanceUnit, Preview, ReadOptions},
    text::t,
    window::{
        art::theme,
        state::{FilePrompt, Order, catalogues::ColumnChoice, session::file_name},
        widgets::{self, Pass, Screen, UiExt},
    },
};

const FIELD_WIDTH: f32 = 130.0;
/// In characters.
const LONGEST_CELL: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(screen: Res<Screen>, mut prompt: ResMut<FilePrompt>, mut orders: MessageWriter<Order>) {
    let Some(ColumnChoice {
        path,
        options,
        preview,
    }) = &prompt.columns
    else {
        return;
    };
    let mut chosen = options.clone();
    let modal = egui::Modal::new("columns".into()).show(screen.ctx(), |ui| {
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
            let is_entered = ui.memory(|memory| memory.focused().is_none())
                && ui.input(|input| input.key_pressed(Key::Enter));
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
    if modal.should_close() {
        prompt.columns = None;
    } else if chosen != *options {
        orders.write(Order::ShowColumns(path.clone(), chosen));
    }
}

fn first_rows(ui: &mut Ui, preview: &Preview) {
    let is_read = |heading: &String| {
        preview
            .fields
            .iter()
            .any(|field| field.source.as_ref() == Some(heading))
    };
    egui::ScrollArea::horizontal()
        .auto_shrink([false, true])
        .show(ui, |ui| {
            egui::Grid::new("first-rows")
                .striped(true)
                .spacing([16.0, 2.0])
                .min_col_width(24.0)
                .show(ui, |ui| {
                    for heading in &preview.headings {
                        ui.colored_label(
                            if is_read(heading) {
                                theme::GOLD
                            } else {
                                theme::MUTED
                            },
                            shortened(heading),
                        );
                    }
                    ui.end_row();
                    for row in &preview.rows {
                        row.iter().for_each(|cell| _ = ui.label(shortened(cell)));
                        ui.end_row();
                    }
                });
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
    let letters = text
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter });
    let more = (text.chars().count() > LONGEST_CELL).then_some('…');
    letters.take(LONGEST_CELL).chain(more).collect()
}

fn fields(ui: &mut Ui, preview: &Preview, chosen: &mut ReadOptions) {
    let across = (ui.available_width() / (FIELD_WIDTH + 90.0)).max(1.0) as usize;
    egui::Grid::new("fields")
        .spacing([10.0, 4.0])
        .show(ui, |ui| {
            for row in preview.fields.chunks(across) {
                for field in row {
                    let is_lacking = field.is_needed && field.source.is_none();
                    ui.colored_label(
                        if is_lacking { theme::BAD } else { theme::TEXT },
                        field.name,
                    );
                    let mut source = field.source.clone();
                    let sources =
                        std::iter::once(None).chain(preview.headings.iter().cloned().map(Some));
                    let name = |source: &Option<String>| {
                        source.as_deref().map_or(t!("columns-none"), shortened)
                    };
                    ui.scope(|ui| {
                        ui.set_width(FIELD_WIDTH);
                        let menu = egui::ComboBox::from_id_salt(field.name)
                            .width(FIELD_WIDTH)
                            .truncate();
                        widgets::select(ui, menu, &mut source, sources, name);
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
        let sheets = std::iter::once(None).chain(preview.tables.iter().cloned().map(Some));
        let name =
            |sheet: &Option<String>| sheet.as_deref().map_or(t!("columns-automatic"), shortened);
        let before = chosen.sheet.clone();
        widgets::select(
            ui,
            egui::ComboBox::from_id_salt("sheet"),
            &mut chosen.sheet,
            sheets,
            name,
        );
        if chosen.sheet != before {
            chosen.column.clear();
        }
    }
    ui.checkbox(&mut chosen.skip_bad_rows, t!("columns-skip"));
    ui.checkbox(&mut chosen.own_types, t!("columns-own-types"))
        .on_hover_text(t!("columns-own-types-help"));
    ui.label(t!("columns-chance"));
    let units = std::iter::once(None).chain(ChanceUnit::value_variants().iter().copied().map(Some));
    let name = |unit: &Option<ChanceUnit>| {
        unit.map_or(t!("columns-automatic"), |unit| {
            t!("columns-out-of", certain = unit.certain())
        })
    };
    widgets::select(
        ui,
        egui::ComboBox::from_id_salt("chance"),
        &mut chosen.chance_unit,
        units,
        name,
    );
}

/// Of one height whatever it says, so that the controls stay where they are.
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
