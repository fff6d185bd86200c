//! What every tool's result can be: JSON, a table, and a picture.

use std::sync::Arc;

use bevy::math::{Rect, Vec2};
use serde::Serialize;
use serde_json::{Value, json};

use super::{Estimate, PlayedUnder, Quantity, page, picture};
use crate::{
    data::{
        Row, cells,
        files::{self, Destination, Kind, PICTURE, csv::Dialect},
    },
    sim::{Scoring, Side, map::Layout},
    text::{At, Error, Message, Result, message},
};

pub trait Report: Serialize {
    /// The main table, as CSV.
    fn csv(&self) -> String;

    fn plot(&self) -> Plot;

    /// Says which of its figures are decided by [timeouts](super::timeouts), if any is.
    fn timeouts(&self) -> Option<Message> {
        None
    }

    /// The lines that begin the report's text, plot, page and notes: any timeout notice, then the rules.
    fn preface(&self, under: &PlayedUnder) -> Vec<String> {
        let notice = self.timeouts().map(|notice| notice.to_string());
        notice.into_iter().chain([under.line()]).collect()
    }

    /// The report as JSON, with what it was played under. An array has that in each of its rows.
    fn json(&self, under: &PlayedUnder) -> impl Serialize {
        headed_json(json!(self), &|| self.timeouts(), under)
    }

    /// Saves the form that the file's name asks for.
    fn export(&self, to: &Destination, how: &Exporting, under: &PlayedUnder) -> Result<()> {
        let text = match to.extension().as_str() {
            "json" => serde_json::to_string_pretty(&self.json(under)).map_err(Error::new)? + "\n",
            "csv" => files::csv::marked(&how.dialect.restyle(self.csv())),
            "png" | "svg" => return self.plot().save(to, &self.preface(under)),
            "html" | "htm" => {
                let (preface, command) = (self.preface(under), how.command.as_deref());
                return page::save(to, &preface, &self.plot(), &self.csv(), command);
            }
            _ => return check_export_name(to),
        };
        to.write(Kind::Unmarked, text.as_bytes())
    }
}

fn headed_json(
    mut whole: Value,
    timeouts: &dyn Fn() -> Option<Message>,
    under: &PlayedUnder,
) -> Value {
    let added = match whole {
        Value::Array(_) => flatten(under),
        _ => flatten(&Headed::new((), timeouts(), under)),
    };
    let records = match &mut whole {
        Value::Array(rows) => &mut rows[..],
        object => std::slice::from_mut(object),
    };
    for record in records.iter_mut().filter_map(Value::as_object_mut) {
        record.extend(added.clone());
    }
    whole
}

/// The JSON of a report that is an object. It is written as it is made, so a large one is not held twice.
#[derive(Serialize)]
pub struct Headed<'a, T> {
    #[serde(flatten)]
    under: &'a PlayedUnder,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    decided_by_timeouts: bool,
    #[serde(flatten)]
    report: T,
}

impl<'a, T> Headed<'a, T> {
    pub fn new(report: T, timeouts: Option<Message>, under: &'a PlayedUnder) -> Self {
        Self {
            under,
            decided_by_timeouts: timeouts.is_some(),
            report,
        }
    }
}

/// What an export needs beside the result.
pub struct Exporting {
    pub dialect: Dialect,
    /// The command that gives the result, if one does.
    pub command: Option<String>,
}

/// Refuses a name that asks for none of the forms that [`Report::export`] saves.
pub fn check_export_name(to: &Destination) -> Result<()> {
    match to.extension().as_str() {
        "json" | "csv" | "png" | "svg" | "html" | "htm" => Ok(()),
        _ => Err(message!("lab-export-name").at(to.path.display())),
    }
}

/// Refuses a path at which a result could not be saved as a picture or a page.
pub fn check_plot_destination(to: &Destination) -> Result<()> {
    match to.extension().as_str() {
        "png" | "svg" => to.check(PICTURE),
        "html" | "htm" => to.check(page::KIND),
        _ => Err(message!("lab-plot-name").at(to.path.display())),
    }
}

/// A picture, as data.
#[derive(Clone)]
pub enum Plot {
    /// Charts one above another, on one x axis.
    Lines {
        x_label: String,
        charts: Vec<Chart>,
    },
    /// Named values, each with its interval, either side of `pivot`.
    Ranges {
        title: Message,
        /// The factor from a value to what is written, such as 100 for percent.
        scale: f64,
        pivot: f64,
        rows: Vec<(String, Estimate)>,
    },
    /// Stacked counts, in bars `width` wide from 0.
    Bars {
        title: Message,
        x_label: Message,
        width: f64,
        stacks: Vec<(String, Vec<u64>)>,
    },
    Heat(HeatPlot),
    Ground(GroundPlot),
    Grids(Grids),
    Scatter(Scatter),
    /// Bars one above another, each split into parts.
    Stacks {
        title: Message,
        stacks: Vec<Stack>,
    },
}

/// A bar whose parts fill all of its width or less.
#[derive(Clone)]
pub struct Stack {
    pub label: String,
    pub parts: Vec<StackPart>,
}

#[derive(Clone)]
pub struct StackPart {
    pub words: String,
    /// Its place among the [line colours](line_colour).
    pub colour: usize,
    pub share: f64,
}

impl Stack {
    /// Each part, with where it begins and ends as shares of the width.
    pub fn spans(&self) -> impl Iterator<Item = (&StackPart, [f64; 2])> {
        self.parts.iter().scan(0.0, |end, part| {
            Some((part, [std::mem::replace(end, *end + part.share), *end]))
        })
    }
}

impl StackPart {
    /// Its words, cut short to fit this width. They are left out where too few would be left.
    pub fn words_within(&self, width: f32, width_of: &dyn Fn(&str) -> f32) -> String {
        const LEAST_LETTERS: usize = 7;
        let cuts = self
            .words
            .char_indices()
            .skip(LEAST_LETTERS)
            .map(|(at, _)| format!("{}…", &self.words[..at]));
        let mut forms = cuts
            .chain([self.words.clone()])
            .collect::<Vec<_>>()
            .into_iter();
        forms
            .rfind(|words| width_of(words) <= width)
            .unwrap_or_default()
    }
}

/// Rows against columns, as coloured cells.
#[derive(Clone)]
pub struct HeatPlot {
    /// The sentence that says what the colours mean.
    pub key: String,
    pub labels: Vec<String>,
    /// Each cell's place on the scale of [`heat_colour`], row after row.
    pub shades: Vec<f32>,
    /// What to write in each cell, if the cells are large enough. Empty if nothing.
    pub figures: Vec<String>,
}

/// A scatter plot: clouds of dots, each with its fitted curve.
#[derive(Clone)]
pub struct Scatter {
    /// The titles of the x and y axes.
    pub titles: [String; 2],
    pub clouds: Vec<Cloud>,
    /// The places of the dots to name, in order, as long as there is room.
    pub named: Vec<usize>,
    /// The places of the dots that each arrow goes from and to.
    pub arrows: Vec<[usize; 2]>,
}

#[derive(Clone)]
pub struct Cloud {
    /// The cloud's name in the legend. Empty if it is the only cloud.
    pub name: String,
    pub dots: Vec<Dot>,
    pub curve: Vec<[f64; 2]>,
}

#[derive(Clone)]
pub struct Dot {
    pub at: [f64; 2],
    /// The interval of its height, if it has one to draw.
    pub range: Option<[f64; 2]>,
    pub name: String,
    pub is_above_curve: bool,
    /// The dot's index among the dots of all the clouds.
    pub place: usize,
}

impl Scatter {
    pub fn dots(&self) -> impl Iterator<Item = &Dot> {
        self.clouds.iter().flat_map(|cloud| &cloud.dots)
    }

    fn dot_at(&self, place: usize) -> Option<&Dot> {
        self.dots().find(|dot| dot.place == place)
    }

    /// Each arrow's places, and its line in pixels: from its tail to its tip, and on around its head. It bows to one
    /// side, since the dots lie near a straight line, along which straight arrows would hide each other.
    pub fn place_arrows(
        &self,
        pixel_of: &dyn Fn([f64; 2]) -> Vec2,
    ) -> Vec<([usize; 2], Vec<Vec2>)> {
        const GAP: f32 = 7.0;
        const HEAD: Vec2 = Vec2::new(-10.0, 3.5);
        const BOW: f32 = 0.3;
        const SEGMENTS: u8 = 24;
        let arrow = |&places: &[usize; 2]| {
            let [from, to] = places.map(|place| self.dot_at(place).map(|dot| pixel_of(dot.at)));
            let (from, to) = from
                .zip(to)
                .filter(|(from, to)| from.distance(*to) > 3.0 * GAP)?;
            let bend = from.midpoint(to) + BOW * (to - from).perp();
            let [tail, tip] = [from, to].map(|end| end.move_towards(bend, GAP));
            let along = |step| f32::from(step) / f32::from(SEGMENTS);
            let curve = (0..=SEGMENTS)
                .map(along)
                .map(|share| tail.lerp(bend, share).lerp(bend.lerp(tip, share), share));
            let [left, right] = [HEAD, HEAD.with_y(-HEAD.y)]
                .map(|barb| tip + (tip - bend).normalize().rotate(barb));
            Some((places, curve.chain([left, right, tip]).collect()))
        };
        self.arrows.iter().filter_map(arrow).collect()
    }

    /// Where each name goes, in pixels from the top left. It takes the first
    /// side of its dot that is within `frame` and clear of the names before it, or is left out.
    pub fn place_names(
        &self,
        frame: Rect,
        pixel_of: &dyn Fn([f64; 2]) -> Vec2,
        size_of: &dyn Fn(&str) -> Vec2,
    ) -> Vec<(&str, Rect)> {
        const GAP: f32 = 6.0;
        let dots = Vec::from_iter(self.named.iter().filter_map(|&place| self.dot_at(place)));
        let around = |dot: &&Dot| Rect::from_center_size(pixel_of(dot.at), Vec2::splat(GAP - 1.0));
        let (mut taken, mut placed) = (Vec::from_iter(dots.iter().map(around)), Vec::new());
        for dot in dots {
            let (at, size) = (pixel_of(dot.at), size_of(&dot.name));
            // The curve rises, so there is more room left of it above, and right of it below.
            let outward = if dot.is_above_curve {
                Vec2::NEG_X
            } else {
                Vec2::X
            };
            let rooms = [outward, Vec2::NEG_Y, Vec2::Y, -outward]
                .map(|side| Rect::from_center_size(at + side * (size / 2.0 + GAP), size));
            let is_free = |room: &Rect| {
                let is_clear_of = |other: &Rect| other.inflate(2.0).intersect(*room).is_empty();
                room.union(frame) == frame && taken.iter().all(is_clear_of)
            };
            if let Some(room) = rooms.into_iter().find(is_free) {
                taken.push(room);
                placed.push((dot.name.as_str(), room));
            }
        }
        placed
    }
}

/// Heat maps over the values of two keys.
#[derive(Clone)]
pub struct Grids {
    /// The keys on the x and y axes.
    pub keys: [String; 2],
    pub values: [Vec<f64>; 2],
    /// Each heat map's title, and its cells' figures and colours, column after column.
    pub panels: Vec<(String, Vec<GridCell>)>,
}

pub type GridCell = (String, [u8; 3]);

/// Several shaded copies of one map, two to a row.
#[derive(Clone)]
pub struct GroundPlot {
    pub layout: Arc<Layout>,
    /// Each panel's title, the side whose colour it uses, and each tile's shade from 0 to 1.
    pub panels: Vec<(String, Side, Vec<f64>)>,
}

#[derive(Clone, Debug)]
pub struct Chart {
    pub quantity: Quantity,
    /// Each line's name and points, on the quantity's own scale.
    pub lines: Vec<(String, Vec<(f64, Estimate)>)>,
}

impl Plot {
    /// A bar chart of mean scores, drawn to either side of an even score.
    pub fn scores(
        title: Message,
        scoring: Scoring,
        rows: impl IntoIterator<Item = (String, Estimate)>,
    ) -> Self {
        Self::Ranges {
            title,
            scale: scoring.scale(),
            pivot: 0.5,
            rows: rows.into_iter().collect(),
        }
    }

    fn save(&self, to: &Destination, preface: &[String]) -> Result<()> {
        let bytes = if to.extension() == "svg" {
            picture::small(self, preface, picture::Form::Svg, picture::MOST_BYTES)
        } else {
            picture::png(self, preface)
        };
        to.write(PICTURE, &bytes.map_err(Error::new).at(to.path.display())?)
    }
}

/// A class of entrants as a plot names it, in the user's language.
pub(super) fn class_label(family: &str, class: &str) -> String {
    crate::text::term(family, class).to_lowercase()
}

/// Okabe and Ito's colours, which stay apart under each kind of colour blindness.
pub const LINE_COLOURS: [[u8; 3]; 6] = [
    [0x56, 0xB4, 0xE9],
    [0xE6, 0x9F, 0x00],
    [0xCC, 0x79, 0xA7],
    [0x00, 0x9E, 0x73],
    [0xD5, 0x5E, 0x00],
    [0x00, 0x72, 0xB2],
];

/// The colour of a chart's nth line: [`LINE_COLOURS`], then hues a golden angle apart, by turns dark,
/// light and dull. Each shows on white and on black.
pub fn line_colour(place: usize) -> [u8; 3] {
    LINE_COLOURS.get(place).copied().unwrap_or_else(|| {
        let (saturation, lightness) = [(0.75, 0.42), (0.9, 0.68), (0.3, 0.52)][place % 3];
        let hue = (65.0 + 137.5 * place as f32) % 360.0;
        let [red, green, blue, _] =
            csscolorparser::Color::from_hsla(hue, saturation, lightness, 1.0).to_rgba8();
        [red, green, blue]
    })
}

/// A win rate's colour in a heat map: orange for a loss, pale at a half, blue for a win.
pub fn heat_colour(rate: f32) -> [u8; 3] {
    const EVEN: [f32; 3] = [238.0, 236.0, 230.0];
    let end = if rate < 0.5 {
        [205.0, 96.0, 16.0]
    } else {
        [24.0, 98.0, 178.0]
    };
    let reach = (2.0 * rate - 1.0).abs();
    [0, 1, 2].map(|channel| (EVEN[channel] + (end[channel] - EVEN[channel]) * reach) as u8)
}

/// Whether text on this colour is better white than black.
pub fn is_dark([red, green, blue]: [u8; 3]) -> bool {
    3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1350
}

/// A record as one row. Nested fields become columns such as `stats.hp` and `ci95.low`.
pub fn flatten(record: &impl Serialize) -> Row {
    fn add(row: &mut Row, path: &str, value: Value) {
        let mut add_field = |name: &str, value| match path {
            "" => add(row, name, value),
            _ => add(row, &format!("{path}.{name}"), value),
        };
        match value {
            Value::Object(fields) => {
                for (name, field) in fields {
                    add_field(&name, field);
                }
            }
            Value::Array(ends) if path.ends_with("ci95") => {
                for (name, end) in ["low", "high"].into_iter().zip(ends) {
                    add_field(name, end);
                }
            }
            Value::Array(items) if !items.iter().all(Value::is_string) => {
                for (place, item) in items.into_iter().enumerate() {
                    add_field(&place.to_string(), item);
                }
            }
            plain => drop(row.insert(path.to_owned(), plain)),
        }
    }
    let mut row = Row::new();
    add(&mut row, "", json!(record));
    row
}

/// Records as CSV, a row each, under a header.
pub fn csv<T: Serialize>(records: impl IntoIterator<Item = T>) -> String {
    // A long log's rows would fill the memory, so each is made twice and none is kept.
    fn write(count: usize, row: &dyn Fn(usize) -> Row) -> String {
        let all = Row::from_iter((0..count).flat_map(row));
        let columns = Vec::from_iter(all.keys().map(String::as_str));
        let header = (count > 0).then(|| columns.iter().map(|column| json!(column)).collect());
        let line = |place| cells(&row(place), &columns).cloned().collect();
        Dialect::Commas.write(header.into_iter().chain((0..count).map(line)))
    }
    let records = Vec::from_iter(records);
    write(records.len(), &|place| flatten(&records[place]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_eighteen_types_gets_a_line_colour_that_is_well_apart_from_the_others() {
        for (one, other) in (0..18).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let channels = line_colour(one).into_iter().zip(line_colour(other));
            let distance: u32 = channels.map(|(a, b)| u32::from(a.abs_diff(b))).sum();
            assert!(distance >= 60, "{one} and {other}: {distance}");
        }
    }
}
