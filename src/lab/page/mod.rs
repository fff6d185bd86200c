//! A result as one HTML page that needs nothing else: its plot, a table to sort, and its command.

use std::fmt::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use quick_xml::escape::escape;
use serde_json::Value;

use super::{
    picture::{self, Form},
    report::Plot,
};
use crate::{
    data::files::{Destination, Kind, csv},
    text::{self, At, Error, Language, Result, t},
};

/// The content security policy: the page may load nothing, and send nothing.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The plot's size limit. As Base64 it takes a third more, and the table has the rest of the room.
const MOST_PICTURE_BYTES: usize = 3_500_000;
/// A table that does not fit keeps this many columns, so that it has room for about as many rows.
const MOST_COLUMNS: usize = 300;

pub const KIND: Kind = Kind::Sealed("page");

/// Saves a result as an HTML page. `table` is CSV, and `command` reproduces the result, if one can.
pub fn save(
    to: &Destination,
    preface: &[String],
    plot: &Plot,
    table: &str,
    command: Option<&str>,
) -> Result<()> {
    // A matrix has too many cells for an SVG. As an image, neither form can run anything.
    let (form, media_type) = match plot {
        Plot::Heat { .. } => (Form::Png, "png"),
        _ => (Form::Svg, "svg+xml"),
    };
    let drawn = picture::small(plot, &[], form, MOST_PICTURE_BYTES);
    let picture = STANDARD.encode(drawn.map_err(Error::new).at(to.path.display())?);
    let title = to.path.file_stem().unwrap_or_default().to_string_lossy();
    let has_command = command.is_some();
    let command = String::from_iter(command.map(|line| format!("<pre>{}</pre>", escape(line))));
    let preface = String::from_iter(preface.iter().map(|line| bold_paragraph(line)));
    let room = picture::MOST_BYTES.saturating_sub(picture.len() + command.len());
    let version = env!("CARGO_PKG_VERSION");
    let made_by = escape(t!("page-made-by", version, has_command));
    let [sorting, plot] = [t!("page-sorting"), t!("page-plot")].map(escape);
    let page = format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
{preface}<p>{made_by}</p>
{command}
<div><img alt="{plot}" src="data:image/{media_type};base64,{picture}"></div>
<p>{sorting}</p>
{table}
<script>{script}</script>
</html>
"#,
        language = Language::current().name(),
        title = escape(title),
        style = include_str!("style.css"),
        table = table_within(table, room),
        script = include_str!("sort.js"),
    );
    to.write(KIND, page.as_bytes())
}

fn bold_paragraph(text: &str) -> String {
    format!("<p><b>{}</b></p>\n", escape(text))
}

/// The whole table if it fits in `room` bytes. Otherwise its first rows and columns, below a line that says so.
fn table_within(table: &str, room: usize) -> String {
    let mut lines = csv::values(table);
    let all_columns = lines.next().map_or(0, |headings| headings.len());
    let all_rows = lines.count();
    let (html, rows) = html_table(table, all_columns, room);
    if rows == all_rows {
        return format!("<div>{html}</div>");
    }
    let columns = all_columns.min(MOST_COLUMNS);
    let (html, rows) = html_table(table, columns, room);
    let cut = t!("page-cut", rows, all_rows, columns, all_columns);
    format!("{}<div>{html}</div>", bold_paragraph(&cut))
}

/// The first `columns` of as many rows as fill `room` bytes, and how many rows that is.
fn html_table(table: &str, columns: usize, room: usize) -> (String, usize) {
    let (mut html, mut lines) = (String::from("<table><thead><tr>"), csv::values(table));
    // Writing to a string cannot fail.
    for heading in lines.next().unwrap_or_default().into_iter().take(columns) {
        let heading = csv::cell(&heading);
        let _ = write!(html, "<th><button>{}</button></th>", escape(heading));
    }
    html += "</tr></thead><tbody>\n";
    let mut rows = 0;
    for line in lines {
        if html.len() > room {
            break;
        }
        rows += 1;
        html += "<tr>";
        for cell in line.into_iter().take(columns) {
            let _ = match &cell {
                Value::Number(exact) => {
                    let fraction = exact.as_f64().filter(|_| exact.is_f64());
                    let shown = fraction.map_or(exact.to_string(), |value| text::fixed(value, 3));
                    write!(html, r#"<td data-n="{exact}">{shown}</td>"#)
                }
                text => write!(html, "<td>{}</td>", escape(csv::cell(text))),
            };
        }
        html += "</tr>\n";
    }
    (html + "</tbody></table>", rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_does_not_fit_is_cut_and_says_so() {
        let table = (["1"; 400].join(",") + "\n").repeat(11);
        assert!(!table_within(&table, 1_000_000).contains("leaves out"));
        // A heading takes 27 bytes, and a cell 21. So the third row is the last that begins within the room.
        let cut = table_within(&table, 25_000);
        assert!(cut.contains("first 3 of 10 rows") && cut.contains("first 300 of 400 columns"));
    }
}
