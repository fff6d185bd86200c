//! The Design tab: the game's tables as grids, above the fight that they give.

mod details;
mod menus;
mod sheet;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use self::sheet::Sheet;
use crate::{
    data::raw::document::Spot,
    games::custom::{
        Custom,
        tables::{
            columns::Schema,
            editing::{Editor, SCHEMAS},
        },
    },
    text::{self, Result, t},
    window::{
        art::{Portraits, theme},
        panels,
        state::{
            AppExt, FilePrompt, Order, Session, Tab,
            notices::{Notices, Tone},
        },
        widgets::{
            Pass, Screen, UiExt,
            grid::{Grid, GridEdit, GridSource},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Custom>()
        .add(Pass::Bottom, show.run_if(resource_equals(Tab::DESIGN)));
}

/// What the tab keeps from frame to frame.
#[derive(Default)]
struct State {
    /// The place in [`SCHEMAS`] of the table in view.
    table: usize,
    grids: [Grid; SCHEMAS.len()],
    /// The table and the key of each empty column that the user has asked to see.
    revealed: std::collections::BTreeSet<(usize, String)>,
    /// The heading that is being typed in a menu.
    heading: String,
}

/// The tab, for the length of one frame.
struct Page<'a> {
    state: &'a mut State,
    editor: Editor<'a>,
    session: &'a Session,
    /// Each fault of the tables that is in one row, with its cause.
    faults: Vec<(Spot, String)>,
    orders: Vec<Order>,
    /// Why an edit was refused, if one was.
    refusal: Option<text::Error>,
}

fn show(
    mut screen: ResMut<Screen>,
    (session, prompt): (Res<Session>, Res<FilePrompt>),
    (mut notices, mut portraits): (ResMut<Notices>, ResMut<Portraits>),
    mut orders: MessageWriter<Order>,
    mut state: Local<State>,
) {
    let Some((document, tables)) = session.document().zip(session.game.tables.as_ref()) else {
        return;
    };
    let faults = tables
        .fault
        .iter()
        .flat_map(|fault| tables.current.faults(fault));
    let mut page = Page {
        state: &mut state,
        editor: Editor::new(document.clone(), &session.design),
        session: &session,
        faults: faults
            .map(|(spot, fault)| (spot, fault.to_string()))
            .collect(),
        orders: Vec::new(),
        refusal: None,
    };
    let room = screen.available_size();
    let top = egui::Panel::top("tables")
        .frame(panels::edge_frame())
        .resizable(true);
    top.default_size(0.56 * room.y)
        .size_range(0.3 * room.y..=0.8 * room.y)
        .show(&mut screen, |ui| {
            page.choose_table(ui);
            page.toolbar(ui);
            egui::Panel::bottom("cell help")
                .frame(egui::Frame::new())
                .show_separator_line(false)
                .exact_size(34.0)
                .show(ui, |ui| page.explain(ui));
            ui.push_id(page.state.table, |ui| page.grid(ui, prompt.is_open()));
        });
    let left = egui::Panel::left("record")
        .frame(panels::edge_frame())
        .resizable(false);
    left.exact_size(0.42 * room.x)
        .show(&mut screen, |ui| page.details(ui, &mut portraits));
    if page.editor.document != document {
        orders.write(Order::EditTables(page.editor.document, page.editor.renamed));
    }
    orders.write_batch(page.orders);
    if let Some(refusal) = page.refusal {
        notices.0 = vec![(Tone::Error, refusal.to_string())];
    }
}

impl<'a> Page<'a> {
    fn schema(&self) -> &'static Schema {
        SCHEMAS[self.state.table]
    }

    fn sheet(&self) -> Sheet<'_> {
        let revealed = self
            .state
            .revealed
            .iter()
            .filter(|(table, _)| *table == self.state.table);
        Sheet::new(
            &self.editor,
            self.schema(),
            &Vec::from_iter(revealed.map(|(_, key)| key.as_str())),
            self.session,
            &self.faults,
        )
    }

    /// The row of the chosen cell.
    fn row(&self) -> Option<usize> {
        let [row, _] = self.state.grids[self.state.table].cursor?;
        (row < self.editor.names(self.schema()).count()).then_some(row)
    }

    /// Makes an edit, unless it fails.
    fn attempt<T>(&mut self, edit: impl FnOnce(&mut Editor<'a>) -> Result<T>) -> Option<T> {
        let mut trial = self.editor.clone();
        let made = edit(&mut trial)
            .map_err(|refusal| self.refusal = Some(refusal))
            .ok()?;
        self.editor = trial;
        Some(made)
    }

    /// Shows a table, and chooses the cell in this row and in this column of the document, or else the row's name.
    fn go_to(&mut self, schema: &Schema, row: usize, column: Option<usize>) {
        self.state.table = SCHEMAS
            .iter()
            .position(|own| own.is(schema))
            .unwrap_or_default();
        let heading = self
            .editor
            .table(schema)
            .zip(column)
            .map(|(table, column)| &table.headings[column]);
        self.state.revealed.extend(
            heading.map(|heading| (self.state.table, self.editor.column_key(schema, heading))),
        );
        let column = self
            .sheet()
            .columns
            .iter()
            .position(|&own| Some(own) == column);
        self.state.grids[self.state.table].choose([row, column.unwrap_or(0)]);
    }

    /// Opens the name of a new row of the table in view, so that typing names it.
    fn ask_name(&mut self, row: usize) {
        let name = self
            .editor
            .names(self.schema())
            .nth(row)
            .unwrap_or_default();
        self.state.grids[self.state.table].open([row, 0], name);
    }

    fn choose_table(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (place, schema) in SCHEMAS.into_iter().enumerate() {
                let is_faulty = self
                    .faults
                    .iter()
                    .any(|(spot, _)| Some(spot.table) == self.editor.place(schema));
                let title = text::term("custom-table", schema.what);
                let title = if is_faulty {
                    RichText::new(format!("⚠ {title}")).color(theme::BAD)
                } else {
                    title.into()
                };
                ui.selectable_value(&mut self.state.table, place, title.size(14.0));
            }
            ui.add_space(8.0);
            ui.one_line_note(text::term("custom-table-help", self.schema().what));
        });
    }

    fn grid(&mut self, ui: &mut Ui, is_covered: bool) {
        // The grid is taken out while it reads the rest of the page.
        let (schema, mut grid) = (
            self.schema(),
            std::mem::take(&mut self.state.grids[self.state.table]),
        );
        let sheet = self.sheet();
        let edit = grid.show(ui, &sheet, is_covered);
        // A column that is emptied stays in view, or the next key would go to its neighbour.
        let in_view = Vec::from_iter(
            (0..sheet.columns.len())
                .filter(|_| edit.is_some())
                .map(|column| (self.state.table, sheet.key(column).to_owned())),
        );
        let columns = sheet.columns;
        self.state.revealed.extend(in_view);
        let mut asked = None;
        grid.show_menu(ui, &mut |ui, line| {
            asked = self.line_menu(ui, line, &columns)
        });
        self.state.grids[self.state.table] = grid;
        asked
            .into_iter()
            .for_each(|command| self.carry_out(command));
        self.attempt(|editor| match edit {
            None => Ok(()),
            Some(GridEdit::Typed([row, column], text)) => {
                editor.type_into(schema, [row, columns[column]], &text)
            }
            Some(GridEdit::Pasted([row, column], lines)) => editor.paste(
                schema,
                row,
                columns.get(column..).unwrap_or_default(),
                &lines,
            ),
            // A row keeps its name, by which others know it.
            Some(GridEdit::Cleared([rows, chosen])) => {
                itertools::iproduct!(rows, chosen.filter(|&column| column > 0)).try_for_each(
                    |(row, column)| editor.type_into(schema, [row, columns[column]], ""),
                )
            }
        });
    }

    /// Under the grid: what is wrong with the tables, or else what the chosen column holds.
    fn explain(&mut self, ui: &mut Ui) {
        let (cursor, sheet) = (self.state.grids[self.state.table].cursor, self.sheet());
        let cursor = cursor.filter(|at| at[0] < sheet.rows() && at[1] < sheet.columns.len());
        ui.add_space(3.0);
        let Some(fault) = self.session.game.fault() else {
            let help = cursor.map_or_else(
                || t!("custom-grid-help"),
                |at| format!("{}: {}", sheet.headings()[at[1]], sheet.cell_help(at)),
            );
            return two_lines(ui, help, theme::MUTED);
        };
        let first = self.faults.first().cloned();
        let cause = cursor
            .and_then(|at| sheet.look(at).fault)
            .or(first.clone().map(|(_, cause)| cause));
        ui.row_from_right(|ui| {
            if let Some((spot, _)) = first
                && let Some(schema) = SCHEMAS
                    .into_iter()
                    .find(|schema| self.editor.place(schema) == Some(spot.table))
                && ui.button(t!("custom-show-fault")).clicked()
            {
                self.go_to(schema, spot.row, spot.column);
            }
            ui.vertical(|ui| {
                two_lines(
                    ui,
                    format!("⚠ {}", cause.unwrap_or_else(|| fault.to_string())),
                    theme::BAD,
                )
            });
        });
    }
}

/// Small text that is cut after two lines, and is whole in its tooltip.
fn two_lines(ui: &mut Ui, text: String, colour: egui::Color32) {
    let mut job = egui::text::LayoutJob::simple(text, theme::small(), colour, ui.available_width());
    job.wrap.max_rows = 2;
    ui.label(ui.painter().layout_job(job));
}
