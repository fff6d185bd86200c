//! The buttons and the menus that add, copy, rename and delete rows and columns.

use bevy_egui::egui::{self, Key, Ui};

use super::Page;
use crate::{
    data::names,
    games::custom::tables::{
        columns::{ABILITIES, Holds, TYPES, UNITS},
        editing::{Recipe, chapters},
        guide,
    },
    text::{self, Language, t},
    window::{
        panels::keys::is_pressed,
        widgets::{self, UiExt, grid::Line},
    },
};

/// Rows and columns go by their places in the table in view.
pub enum Command {
    AddRow,
    AddEffect(usize),
    RenameRow(usize),
    CopyRow(usize),
    DeleteRow(usize),
    AddColumn(String),
    RenameColumn(usize, String),
    CopyColumn(usize),
    DeleteColumn(usize),
    /// Add a recipe, and give it to the unit in this row.
    Cook(&'static Recipe, Option<usize>),
}

impl Page<'_> {
    pub(super) fn carry_out(&mut self, command: Command) {
        let (schema, row) = (self.schema(), self.row());
        let column = match command {
            Command::AddRow => {
                let row = self.editor.add_row(schema);
                return self.ask_name(row);
            }
            Command::CopyRow(row) => {
                let row = self.editor.copy_row(schema, row);
                return self.ask_name(row);
            }
            Command::RenameRow(row) => return self.ask_name(row),
            Command::AddEffect(row) => {
                let row = self.editor.add_effect(row);
                return self.go_to(
                    schema,
                    row,
                    self.editor
                        .table(schema)
                        .and_then(|table| table.column("do")),
                );
            }
            Command::DeleteRow(row) => return self.editor.delete_row(schema, row),
            Command::Cook(recipe, unit) => {
                let first = self.attempt(|editor| editor.add_recipe(recipe, unit));
                return first
                    .filter(|_| unit.is_none())
                    .into_iter()
                    .for_each(|row| self.go_to(&ABILITIES, row, None));
            }
            Command::DeleteColumn(column) => return self.editor.delete_column(schema, column),
            Command::AddColumn(heading) => {
                self.attempt(|editor| editor.add_column(schema, &heading))
            }
            Command::CopyColumn(column) => Some(self.editor.copy_column(schema, column)),
            Command::RenameColumn(column, heading) => self.attempt(|editor| {
                editor
                    .rename_column(schema, column, &heading)
                    .map(|()| column)
            }),
        };
        if column.is_some() {
            self.go_to(schema, row.unwrap_or(0), column);
        }
    }

    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        let (schema, row, mut asked) = (self.schema(), self.row(), None);
        ui.horizontal(|ui| {
            let add = egui::Button::new(format!("+ {}", text::term("custom-add", schema.what)))
                .selected(true);
            if ui.add(add).clicked() {
                asked = Some(Command::AddRow);
            }
            if schema.is(&ABILITIES) {
                ui.menu(t!("custom-cookbook"), &mut |ui| {
                    asked = cookbook(ui, None).or(asked.take())
                });
            }
            if schema.others.is_some() || schema.is(&ABILITIES) {
                let button = ui.button(t!("custom-add-column"));
                widgets::show_popup(widgets::as_menu(widgets::popup(&button)), &mut |ui| {
                    asked = self.new_column_menu(ui, button.clicked())
                });
            }
            ui.separator();
            ui.add_enabled_ui(row.is_some(), |ui| {
                asked = self.row_items(ui, row.unwrap_or(0)).or(asked.take())
            });
        });
        asked
            .into_iter()
            .for_each(|command| self.carry_out(command));
    }

    fn row_items(&self, ui: &mut Ui, row: usize) -> Option<Command> {
        let effect = self
            .schema()
            .is(&ABILITIES)
            .then(|| (t!("custom-add-effect"), Command::AddEffect(row)));
        let items = [
            (t!("custom-rename"), Command::RenameRow(row)),
            (t!("custom-copy"), Command::CopyRow(row)),
            (t!("custom-delete-row"), Command::DeleteRow(row)),
        ];
        first_clicked(ui, effect.into_iter().chain(items))
    }

    /// The menu of a row or of one of the grid's `columns`.
    pub(super) fn line_menu(
        &mut self,
        ui: &mut Ui,
        line: Line,
        columns: &[usize],
    ) -> Option<Command> {
        let command = match line {
            Line::Row(row) => self.row_items(
                ui,
                Some(row).filter(|&row| row < self.editor.names(self.schema()).count())?,
            ),
            Line::Column(0) => {
                ui.close();
                None
            }
            Line::Column(column) => self.column_items(ui, *columns.get(column)?),
        };
        command.inspect(|_| ui.close())
    }

    fn column_items(&mut self, ui: &mut Ui, column: usize) -> Option<Command> {
        let (schema, heading) = (
            self.schema(),
            &self.editor.table(self.schema())?.headings[column],
        );
        let (is_own, mut renamed) = (
            schema
                .column(&self.editor.column_key(schema, heading))
                .is_none(),
            None,
        );
        if is_own {
            ui.note(t!("custom-rename-column"));
            let (field, typed) = widgets::entry(ui, "heading", heading, "", 180.0);
            if ui.memory(|memory| memory.focused().is_none()) && typed.is_none() {
                field.request_focus();
            }
            renamed = typed.map(|heading| Command::RenameColumn(column, heading));
        }
        let copy = schema
            .others
            .map(|_| (t!("custom-copy"), Command::CopyColumn(column)));
        first_clicked(
            ui,
            copy.into_iter()
                .chain([(t!("custom-delete-column"), Command::DeleteColumn(column))]),
        )
        .or(renamed)
    }

    /// A field for a heading of the user's own, above the columns of the rules that are not in view.
    fn new_column_menu(&mut self, ui: &mut Ui, is_new: bool) -> Option<Command> {
        let (schema, mut asked) = (self.schema(), None);
        ui.set_width(430.0);
        if is_new {
            self.state.heading.clear();
        }
        if schema.others.is_some() {
            let hint = if schema.is(&TYPES) {
                t!("custom-new-tag-hint")
            } else {
                t!("custom-new-stat-hint")
            };
            let field = ui.text_field(&mut self.state.heading, &hint, f32::INFINITY);
            if field.lost_focus() && is_pressed(ui, Key::Enter) {
                asked = Some(self.state.heading.clone());
            }
            field.request_focus();
        }
        let sheet = self.sheet();
        let is_hidden =
            |key: &&str| (0..sheet.columns.len()).all(|column| sheet.key(column) != *key);
        let declared = schema.columns[1..]
            .iter()
            .map(|column| column.name)
            .filter(|_| !schema.is(&TYPES));
        let units = self
            .editor
            .table(&UNITS)
            .into_iter()
            .flat_map(|table| &table.headings)
            .map(String::as_str);
        let is_changeable = |stat: &&str| {
            schema.others == Some(Holds::Change)
                && UNITS.column(stat).is_none()
                && self.editor.holds(&UNITS, stat).is_some()
        };
        egui::ScrollArea::vertical()
            .max_height(360.0)
            .show(ui, |ui| {
                for key in units
                    .filter(is_changeable)
                    .chain(declared)
                    .filter(is_hidden)
                {
                    let help = guide(schema, key).help;
                    let brief =
                        widgets::fitted(ui, egui::RichText::new(&help).small().weak(), 310.0);
                    if ui
                        .add(egui::Button::new(key).right_text(brief))
                        .on_hover_text(help)
                        .clicked()
                    {
                        asked = Some(key.to_owned());
                    }
                }
            });
        asked.map(Command::AddColumn).inspect(|_| ui.close())
    }
}

/// A button for each item. Returns the command of the one that was clicked.
fn first_clicked(ui: &mut Ui, items: impl Iterator<Item = (String, Command)>) -> Option<Command> {
    items
        .filter_map(|(label, command)| ui.button(label).clicked().then_some(command))
        .last()
}

/// A menu of each chapter's recipes. The chosen one goes to the unit in the row `unit`.
pub fn cookbook(ui: &mut Ui, unit: Option<usize>) -> Option<Command> {
    let (mut asked, title) = (None, |title: &str| {
        text::term("custom-recipe", &names::slug(title))
    });
    for chapter in chapters() {
        ui.menu(title(chapter.title), &mut |ui| {
            for recipe in &chapter.recipes {
                let mut button = ui.button(title(recipe.title));
                if Language::current() == Language::English {
                    button = button.on_hover_text(&recipe.summary);
                }
                if button.clicked() {
                    asked = Some(Command::Cook(recipe, unit));
                }
            }
        });
    }
    asked
}
