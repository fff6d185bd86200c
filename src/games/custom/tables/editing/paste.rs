//! Pasting cells that were copied in a spreadsheet.

use super::Editor;
use crate::{
    data::{names, raw::document::Document},
    games::custom::tables::columns::{ABILITIES, Schema, TYPES},
    text::{self, Result, bail},
};

impl Editor<'_> {
    /// Pastes rows of cells. If the first has headings, the rest go by those and by their names. Otherwise they
    /// go from `row` down, and into `columns`, which are those in view from the chosen cell on.
    pub fn paste(
        &mut self,
        schema: &Schema,
        row: usize,
        columns: &[usize],
        lines: &[Vec<String>],
    ) -> Result<()> {
        let is_name_heading = |cell: &String| {
            !cell.starts_with('#') && self.column_key(schema, cell) == schema.columns[0].name
        };
        if let [headings, rest @ ..] = lines
            && let Some(name) = headings.iter().position(is_name_heading)
        {
            return self.paste_table(schema, headings, name, rest);
        }
        if let ([line], [column, ..]) = (lines, columns)
            && let [cell] = &line[..]
            && row < self.names(schema).count()
        {
            return self.type_into(schema, [row, *column], &as_pasted(cell));
        }
        let width = lines.iter().map(Vec::len).max().unwrap_or_default();
        if width > columns.len() {
            bail!("custom-error-paste-too-wide", width, room = columns.len());
        }
        for (row, line) in (row..).zip(lines) {
            let table = self.table_mut(schema);
            if row >= table.rows.len() {
                table.add_row("");
            }
            let row = row.min(table.rows.len() - 1);
            for (&column, cell) in columns.iter().zip(line) {
                table.rows[row][column] = as_pasted(cell);
            }
        }
        Ok(())
    }

    /// Puts each line into the row with its name, which is in its cell at the place `name`, or else into a new row.
    fn paste_table(
        &mut self,
        schema: &Schema,
        headings: &[String],
        name: usize,
        lines: &[Vec<String>],
    ) -> Result<()> {
        let mut columns = Vec::new();
        for (place, heading) in headings.iter().map(|heading| heading.trim()).enumerate() {
            let table = self.table_mut(schema);
            let known = table
                .headings
                .iter()
                .position(|own| own == heading)
                .or(table.column(heading));
            let is_empty = || {
                lines
                    .iter()
                    .all(|line| line.get(place).is_none_or(|cell| cell.trim().is_empty()))
            };
            columns.push(match known {
                _ if heading.is_empty() && is_empty() => None,
                Some(column) => Some(column),
                None => Some(self.add_column(schema, heading)?),
            });
        }
        // A row of a list of pairs is known by both.
        let defender = headings
            .iter()
            .position(|heading| schema.is(&TYPES) && names::is_same_key(heading, "defender"));
        let of_row = |(name, row): (&str, usize)| {
            (
                [
                    name,
                    defender.map_or("", |_| self.get(schema, row, "defender")),
                ]
                .map(names::fold),
                row,
            )
        };
        let mut known =
            itertools::Itertools::into_group_map(self.names(schema).zip(0..).map(of_row));
        for line in lines
            .iter()
            .filter(|line| line.iter().any(|cell| !cell.trim().is_empty()))
        {
            // The rows of an ability are matched in their order.
            let own = known
                .get_mut(&[Some(name), defender].map(|place| {
                    place
                        .and_then(|place| line.get(place))
                        .map_or(String::new(), |cell| names::fold(cell))
                }))
                .filter(|rows| !rows.is_empty());
            let row = own.map(|rows| {
                if schema.is(&ABILITIES) {
                    rows.remove(0)
                } else {
                    rows[0]
                }
            });
            let table = self.table_mut(schema);
            let row = row.unwrap_or_else(|| table.add_row(""));
            for (column, cell) in columns.iter().zip(line) {
                column
                    .iter()
                    .for_each(|&column| table.rows[row][column] = as_pasted(cell));
            }
        }
        Ok(())
    }
}

fn as_pasted(cell: &str) -> String {
    Document::typed(&text::typed(cell.trim()))
}
