//! A result as one HTML page that needs nothing else: its plot, a table to sort, and its command.

use std::fmt::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use quick_xml::escape::escape;
use serde_json::Value;

use super::{picture, report::Plot};
use crate::{
    data::files::{Destination, Kind, csv},
    sim::prelude::*,
};

/// The page may load nothing, and send nothing.
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub const KIND: Kind = Kind::Sealed("page");

/// `table` is CSV. `command` is `None` if no single one gives the result.
pub fn save(to: &Destination, plot: &Plot, table: &str, command: Option<&str>) -> Result<()> {
    // A matrix has too many cells for an SVG. As an image, neither form can run anything.
    let (form, drawn) = match plot {
        Plot::Heat { .. } => ("png", picture::png(plot)),
        _ => ("svg+xml", picture::svg(plot)),
    };
    let picture = STANDARD.encode(drawn.map_err(Error::new).at(to.path.display())?);
    let title = to.path.file_stem().unwrap_or_default().to_string_lossy();
    let command = match command {
        Some(command) => format!("<pre>{}</pre>", escape(command)),
        None => String::new(),
    };
    let [made_by, sorting, plot] = [
        t!(
            "page-made-by",
            version = env!("CARGO_PKG_VERSION"),
            has_command = !command.is_empty()
        ),
        t!("page-sorting"),
        t!("page-plot"),
    ]
    .map(escape);
    let page = format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
<p>{made_by}</p>
{command}
<div><img alt="{plot}" src="data:image/{form};base64,{picture}"></div>
<p>{sorting}</p>
<div>{table}</div>
<script>{script}</script>
</html>
"#,
        language = Language::current().name(),
        title = escape(title),
        style = include_str!("style.css"),
        table = html_table(table),
        script = include_str!("sort.js"),
    );
    to.write(KIND, page.as_bytes())
}

fn html_table(table: &str) -> String {
    let (mut html, mut lines) = (String::from("<table><thead><tr>"), csv::values(table));
    // Writing to a string cannot fail.
    for heading in lines.next().unwrap_or_default() {
        let _ = write!(
            html,
            "<th><button>{}</button></th>",
            escape(csv::cell(&heading))
        );
    }
    html += "</tr></thead><tbody>\n";
    for line in lines {
        html += "<tr>";
        for cell in line {
            let _ = match &cell {
                Value::Number(exact) => {
                    let shown = exact
                        .as_f64()
                        .filter(|_| exact.is_f64())
                        .map_or(exact.to_string(), |value| text::fixed(value, 3));
                    write!(html, r#"<td data-n="{exact}">{shown}</td>"#)
                }
                text => write!(html, "<td>{}</td>", escape(csv::cell(text))),
            };
        }
        html += "</tr>\n";
    }
    html + "</tbody></table>"
}
