//! Draws a [`Plot`] as PNG or SVG, with no renderer and no system font.

mod grids;
mod scatter;
mod stacks;
mod thinning;

use std::{error::Error, io::Cursor, ops::Range, sync::Once};

use plotters::{
    chart::{MeshStyle, SeriesLabelPosition as Corner},
    coord::{Shift, types::RangedCoordf64},
    prelude::*,
    style::{
        register_font,
        text_anchor::{HPos, Pos, VPos},
    },
};

pub use self::thinning::{Form, MOST_BYTES, small};
use super::{
    Estimate, Quantity,
    report::{self, Chart, GroundPlot, HeatPlot, LINE_COLOURS, Plot, heat_colour},
};
use crate::{
    sim::map::{Layout, Terrain},
    text::{Message, t},
};

type Drawn<T = ()> = Result<T, Box<dyn Error>>;
type Area<B> = DrawingArea<B, Shift>;
type Axes<'a, B> = ChartContext<'a, B, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Mesh<'a, 'b, B> = MeshStyle<'a, 'b, RangedCoordf64, RangedCoordf64, B>;

/// A bitmap or an SVG to draw on.
trait Backend: DrawingBackend<ErrorType: 'static> {}

impl<B: DrawingBackend<ErrorType: 'static>> Backend for B {}

const FONT: &str = "sans-serif";
const WIDTH: u32 = 1000;
const ROW: u32 = 20;
const GRID: RGBColor = RGBColor(225, 225, 225);
/// The pixels left for names, to the left of a heat map and above it.
const NAMES: u32 = 190;
/// The most lines in a chart's own legend. With more, the legend goes beside the charts.
const MOST_IN_KEY: usize = 4;

/// Draws `plot` as a PNG, with `preface` written above it.
pub fn png(plot: &Plot, preface: &[String]) -> Drawn<Vec<u8>> {
    let (lines, (width, height)) = lay_out(plot, preface);
    let mut picture = image::RgbImage::new(width, height);
    let backend = BitMapBackend::with_buffer(&mut picture, (width, height));
    draw(plot, &lines, &backend.into_drawing_area())?;
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(png.into_inner())
}

fn svg(plot: &Plot, preface: &[String]) -> Drawn<Vec<u8>> {
    let (lines, size) = lay_out(plot, preface);
    let mut svg = String::new();
    let backend = SVGBackend::with_string(&mut svg, size);
    draw(plot, &lines, &backend.into_drawing_area())?;
    Ok(crate::data::names::for_xml(&svg).into_bytes())
}

/// The preface broken into lines that fit, and the size of the whole picture.
fn lay_out(plot: &Plot, preface: &[String]) -> (Vec<String>, (u32, u32)) {
    /// The width allowed for a letter, in pixels. Most letters are narrower.
    const LETTER: u32 = 8;
    let ((width, height), mut lines) = (size(plot), Vec::new());
    for sentence in preface {
        let mut line = String::new();
        for word in sentence.split_inclusive(' ') {
            if !line.is_empty()
                && (line.chars().count() + word.chars().count()) as u32 > width / LETTER - 4
            {
                lines.push(std::mem::take(&mut line));
            }
            line += word;
        }
        lines.push(line);
    }
    let height = height + preface_height(&lines);
    (lines, (width, height))
}

fn preface_height(lines: &[String]) -> u32 {
    if lines.is_empty() {
        0
    } else {
        10 + ROW * lines.len() as u32
    }
}

fn size(plot: &Plot) -> (u32, u32) {
    match plot {
        Plot::Lines { charts, .. } => (WIDTH, 200 + 240 * charts.len() as u32),
        Plot::Ranges { rows, .. } => (WIDTH, 110 + ROW * rows.len() as u32),
        Plot::Ground(GroundPlot { layout, panels }) => {
            let height = TITLE_ROOM + ground_cell(layout) * layout.size()[1] as i32;
            (WIDTH, 16 + height as u32 * panels.len().div_ceil(2) as u32)
        }
        Plot::Bars { .. } => (WIDTH, 520),
        Plot::Scatter(_) => (WIDTH, 700),
        Plot::Stacks { stacks, .. } => stacks::size(stacks),
        Plot::Grids(plot) => grids::size(plot),
        Plot::Heat(plot) => {
            let side = NAMES + 20 + heat_cell(plot) * plot.labels.len() as u32;
            (side.max(760), side + 40)
        }
    }
}

/// The side of a heat map's cell that has room for a figure.
const FIGURE_CELL: u32 = 52;

fn heat_cell(plot: &HeatPlot) -> u32 {
    let most = if plot.figures.is_empty() {
        26
    } else {
        FIGURE_CELL
    };
    (1500 / plot.labels.len() as u32).clamp(1, most)
}

fn rgb([red, green, blue]: [u8; 3]) -> RGBColor {
    RGBColor(red, green, blue)
}

/// The style of words in the middle of a patch of this colour.
fn centred_on(colour: [u8; 3]) -> TextStyle<'static> {
    let ink = if report::is_dark(colour) {
        &WHITE
    } else {
        &BLACK
    };
    TextStyle::from((FONT, 15))
        .color(ink)
        .pos(Pos::new(HPos::Center, VPos::Center))
}

fn line_colour(place: usize) -> RGBColor {
    rgb(report::line_colour(place))
}

/// A range that holds all of `values`, with a little room.
fn span(values: impl Iterator<Item = f64>) -> Range<f64> {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| {
        (low.min(value), high.max(value))
    });
    let room = if high > low { 0.04 * (high - low) } else { 1.0 };
    low.min(high) - room..high + room
}

fn number(value: &f64) -> String {
    crate::text::local(crate::text::to_decimals(*value, 4) + 0.0)
}

fn draw(plot: &Plot, preface: &[String], whole: &Area<impl Backend>) -> Drawn {
    static FONT_IS_SET: Once = Once::new();
    // Should the font not load, drawing the first word gives the error.
    let font = epaint_default_fonts::UBUNTU_LIGHT;
    FONT_IS_SET.call_once(|| drop(register_font(FONT, FontStyle::Normal, font)));
    whole.fill(&WHITE)?;
    for (line, place) in preface.iter().zip(0..) {
        whole.draw_text(line, &(FONT, 17).into(), (14, 10 + place * ROW as i32))?;
    }
    let area = &whole.margin(preface_height(preface), 0, 0, 0);
    match plot {
        Plot::Lines { x_label, charts } => {
            let crowded = charts.iter().find(|chart| chart.lines.len() > MOST_IN_KEY);
            let (area, margin) = area.split_horizontally(WIDTH - crowded.map_or(0, |_| NAMES));
            if let Some(chart) = crowded {
                long_key(&margin, chart)?;
            }
            let (top, rest) = area.split_vertically(440);
            let areas = std::iter::once(top).chain(rest.split_evenly((charts.len().max(2) - 1, 1)));
            for (chart, area) in charts.iter().zip(areas) {
                lines(&area, chart, x_label)?;
            }
        }
        Plot::Ranges {
            title,
            scale,
            pivot,
            rows,
        } => ranges(area, &title.to_string(), *scale, *pivot, rows)?,
        Plot::Bars {
            title,
            x_label,
            width,
            stacks,
        } => bars(area, title, x_label, *width, stacks)?,
        Plot::Heat(plot) => heat(area, plot)?,
        Plot::Ground(plot) => ground(area, plot)?,
        Plot::Scatter(plot) => scatter::draw(area, plot)?,
        Plot::Stacks { title, stacks } => stacks::draw(area, &title.to_string(), stacks)?,
        Plot::Grids(plot) => grids::draw(area, plot)?,
    }
    Ok(area.present()?)
}

fn frame<'a, 'b, B: DrawingBackend>(area: &'a Area<B>, y_room: u32) -> ChartBuilder<'a, 'b, B> {
    let mut builder = ChartBuilder::on(area);
    builder
        .margin(14)
        .margin_right(30)
        .x_label_area_size(46)
        .y_label_area_size(y_room);
    builder
}

/// A light grid, with figures along the x axis.
fn mesh<'a, 'b, B: Backend>(chart: &'b mut Axes<'a, B>) -> Mesh<'a, 'b, B> {
    let mut mesh = chart.configure_mesh();
    mesh.x_label_formatter(&number).label_style((FONT, 17));
    mesh.max_light_lines(0).bold_line_style(GRID);
    mesh
}

/// A light grid, with figures and a title along each axis.
fn titled_mesh<'a, 'b, B: Backend>(
    chart: &'b mut Axes<'a, B>,
    [x, y]: [&str; 2],
) -> Mesh<'a, 'b, B> {
    let mut mesh = mesh(chart);
    mesh.x_desc(x).y_desc(y).y_label_formatter(&number);
    mesh
}

/// Draws the mark that stands for a series in a chart's key.
fn key_mark(colour: RGBColor) -> impl Fn((i32, i32)) -> Circle<(i32, i32), i32> {
    move |(x, y)| Circle::new((x + 8, y), 5, colour.filled())
}

fn key<'a>(chart: &mut Axes<'a, impl Backend + 'a>, corner: Corner, border: RGBAColor) -> Drawn {
    let mut key = chart.configure_series_labels();
    key.position(corner).label_font((FONT, 18));
    key.background_style(WHITE.mix(0.85)).border_style(border);
    Ok(key.draw()?)
}

fn lines(area: &Area<impl Backend>, Chart { quantity, lines }: &Chart, x_label: &str) -> Drawn {
    let points = || lines.iter().flat_map(|(_, points)| points);
    let always = if matches!(quantity, Quantity::Score(_)) {
        quantity.scale() / 2.0
    } else {
        0.0
    };
    let has_key = lines.len() <= MOST_IN_KEY && lines.iter().any(|(name, _)| !name.is_empty());
    let xs = span(points().map(|(x, _)| *x));
    let ys = span(points().flat_map(|(_, y)| y.ci95).chain([always]));
    // Room at the top for the key.
    let headroom = if has_key {
        0.1 * lines.len() as f64 * (ys.end - ys.start)
    } else {
        0.0
    };
    let mut chart = frame(area, 70).build_cartesian_2d(xs, ys.start..ys.end + headroom)?;
    let titles = [x_label, &quantity.axis_title()];
    titled_mesh(&mut chart, titles).y_labels(6).draw()?;
    for (place, (name, points)) in lines.iter().enumerate() {
        let colour = line_colour(place);
        let edge = |end: usize| points.iter().map(move |(x, y)| (*x, y.ci95[end]));
        let band = Vec::from_iter(edge(0).chain(edge(1).rev()));
        chart.draw_series([Polygon::new(band, colour.mix(0.25))])?;
        let middle = points.iter().map(|(x, y)| (*x, y.value));
        let line = LineSeries::new(middle, colour.filled().stroke_width(2)).point_size(3);
        let series = chart.draw_series(line)?;
        series.label(name).legend(key_mark(colour));
    }
    if has_key {
        key(&mut chart, Corner::UpperRight, GRID.into())?;
    }
    Ok(())
}

fn long_key(area: &Area<impl Backend>, chart: &Chart) -> Drawn {
    for (place, (name, _)) in chart.lines.iter().enumerate() {
        let y = (ROW as usize * (place + 1)) as i32;
        area.draw(&Circle::new((8, y + 8), 6, line_colour(place).filled()))?;
        area.draw_text(name, &(FONT, 17).into(), (22, y))?;
    }
    Ok(())
}

fn ranges(
    area: &Area<impl Backend>,
    title: &str,
    scale: f64,
    pivot: f64,
    rows: &[(String, Estimate)],
) -> Drawn {
    let ends = rows.iter().flat_map(|(_, row)| row.ci95);
    let xs = span(ends.chain([pivot]).map(|x| scale * x));
    let bottom = -(rows.len() as f64) - 0.5;
    let name_style = TextStyle::from((FONT, 16)).pos(Pos::new(HPos::Right, VPos::Center));
    let widths = rows
        .iter()
        .filter_map(|(name, _)| Some(area.estimate_text_size(name, &name_style).ok()?.0));
    let mut chart = frame(
        area,
        widths.max().unwrap_or_default().clamp(250, WIDTH * 3 / 5),
    )
    .caption(title, (FONT, 22))
    .build_cartesian_2d(xs.clone(), bottom..-0.4)?;
    mesh(&mut chart).disable_y_mesh().disable_y_axis().draw()?;
    let axis = [(scale * pivot, bottom), (scale * pivot, 0.0)];
    chart.draw_series([PathElement::new(axis, BLACK)])?;
    for (place, (name, row)) in rows.iter().enumerate() {
        let y = -1.0 - place as f64;
        let colour = line_colour(usize::from(row.value < pivot));
        let corners = [(scale * pivot, y - 0.35), (scale * row.value, y + 0.35)];
        chart.draw_series([Rectangle::new(corners, colour.filled())])?;
        let whisker = row.ci95.map(|x| (scale * x, y));
        chart.draw_series([PathElement::new(whisker, BLACK.stroke_width(2))])?;
        let (x, y) = chart.backend_coord(&(xs.start, y));
        area.draw_text(name, &name_style, (x - 6, y - area.get_base_pixel().1))?;
    }
    Ok(())
}

fn bars(
    area: &Area<impl Backend>,
    title: &Message,
    x_label: &Message,
    width: f64,
    stacks: &[(String, Vec<u64>)],
) -> Drawn {
    let count = stacks.first().map_or(0, |(_, counts)| counts.len());
    let height = |bar: usize, layers: usize| {
        let below = stacks[..layers].iter();
        below.map(|(_, counts)| counts[bar] as f64).sum::<f64>()
    };
    let top = (0..count)
        .map(|bar| height(bar, stacks.len()))
        .fold(1.0, f64::max);
    let mut chart = frame(area, 80)
        .caption(title.to_string(), (FONT, 22))
        .build_cartesian_2d(0.0..width * count as f64, 0.0..1.05 * top)?;
    titled_mesh(&mut chart, [&x_label.to_string(), &t!("plot-fights")]).draw()?;
    for (layer, (name, _)) in stacks.iter().enumerate() {
        let colour = line_colour(layer);
        let corner = |bar: usize, along: f64, layers: usize| {
            ((bar as f64 + along) * width, height(bar, layers))
        };
        let bars = (0..count).filter(|&bar| stacks[layer].1[bar] > 0);
        let bars = bars.map(|bar| {
            let corners = [corner(bar, 0.05, layer), corner(bar, 0.95, layer + 1)];
            Rectangle::new(corners, colour.filled())
        });
        let series = chart.draw_series(bars)?;
        series.label(name).legend(key_mark(colour));
    }
    key(&mut chart, Corner::UpperRight, TRANSPARENT)
}

fn heat(area: &Area<impl Backend>, plot: &HeatPlot) -> Drawn {
    let (labels, cell, corner) = (&plot.labels, heat_cell(plot) as i32, NAMES as i32);
    for (place, &rate) in plot.shades.iter().enumerate() {
        let [x, y] =
            [place % labels.len(), place / labels.len()].map(|place| corner + cell * place as i32);
        let fill = rgb(heat_colour(rate)).filled();
        area.draw(&Rectangle::new([(x, y), (x + cell, y + cell)], fill))?;
        if let Some(figure) = plot
            .figures
            .get(place)
            .filter(|_| cell == FIGURE_CELL as i32)
        {
            area.draw_text(
                figure,
                &centred_on(heat_colour(rate)),
                (x + cell / 2, y + cell / 2),
            )?;
        }
    }
    // Where the names would overlap, only every nth is written.
    let across = TextStyle::from((FONT, 15)).pos(Pos::new(HPos::Right, VPos::Center));
    let upward = TextStyle::from((FONT, 15).into_font().transform(FontTransform::Rotate270));
    let every = 15_usize.div_ceil(cell as usize);
    for (place, label) in labels.iter().enumerate().step_by(every) {
        let middle = corner + cell * place as i32 + cell / 2;
        area.draw_text(label, &across, (corner - 6, middle))?;
        area.draw_text(label, &upward, (middle - 7, corner - 6))?;
    }

    let y = corner + cell * labels.len() as i32 + 20;
    Ok(area.draw_text(&plot.key, &TextStyle::from((FONT, 18)), (20, y))?)
}

/// The pixels left for the title above each panel of a [`GroundPlot`].
const TITLE_ROOM: i32 = 44;

fn ground_cell(layout: &Layout) -> i32 {
    let [width, height] = layout.size();
    ((WIDTH as usize / 2 - 32) / width.max(height)).min(48) as i32
}

fn ground(area: &Area<impl Backend>, GroundPlot { layout, panels }: &GroundPlot) -> Drawn {
    let cell = ground_cell(layout);
    let [width, height] = layout.size().map(|length| length as i32);
    for ((title, side, shades), place) in panels.iter().zip(0..) {
        let left = 16 + place % 2 * WIDTH as i32 / 2;
        let top = TITLE_ROOM + place / 2 * (TITLE_ROOM + cell * height);
        area.draw_text(title, &(FONT, 20).into(), (left, top - 28))?;
        for ((tile, shade), index) in layout.tiles().zip(shades).zip(0..) {
            let corner = (left + index % width * cell, top + index / width * cell);
            let corners = [corner, (corner.0 + cell - 1, corner.1 + cell - 1)];
            let terrain = match layout.at(tile) {
                Terrain::Wall => [0x55, 0x55, 0x5c],
                Terrain::Water => [0x9d, 0xcf, 0xc8],
                Terrain::Mud => [0xdd, 0xd0, 0xbe],
                _ => [0xf2; 3],
            };
            area.draw(&Rectangle::new(corners, rgb(terrain).filled()))?;
            let colour = rgb([LINE_COLOURS[5], LINE_COLOURS[4]][*side]);
            area.draw(&Rectangle::new(corners, colour.mix(shade.sqrt()).filled()))?;
        }
    }
    Ok(())
}
