//! Draws the heat maps of a sweep over two keys, two to a row.

use plotters::{
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

use super::{Area, Backend, Drawn, FONT, WIDTH, frame, number, rgb};
use crate::lab::report::{Grids, is_dark};

const PANEL_HEIGHT: u32 = 430;
/// With more values than this along a key, the cells have no room for figures.
const MOST_WRITTEN: usize = 11;

pub fn size(plot: &Grids) -> (u32, u32) {
    let rows = plot.panels.len().div_ceil(2) as u32;
    (WIDTH + 200, PANEL_HEIGHT * rows)
}

pub fn draw(area: &Area<impl Backend>, plot: &Grids) -> Drawn {
    let [across, up] = plot.values.each_ref().map(Vec::len);
    let areas = area.split_evenly((plot.panels.len().div_ceil(2), 2));
    for ((title, cells), area) in plot.panels.iter().zip(areas) {
        // A cell is centred on the whole number that is its place.
        let mut chart = frame(&area, 76)
            .caption(title, (FONT, 22))
            .build_cartesian_2d(-0.5..across as f64 - 0.5, -0.5..up as f64 - 0.5)?;
        let label = |key: usize| {
            move |place: &f64| {
                let value = plot.values[key].get(*place as usize);
                let value = value.filter(|_| place.fract() == 0.0);
                value.map(number).unwrap_or_default()
            }
        };
        chart
            .configure_mesh()
            .disable_mesh()
            .x_desc(&plot.keys[0])
            .y_desc(&plot.keys[1])
            .x_labels(across.min(MOST_WRITTEN))
            .y_labels(up.min(MOST_WRITTEN))
            .x_label_formatter(&label(0))
            .y_label_formatter(&label(1))
            .label_style((FONT, 15))
            .draw()?;
        for (place, (figure, colour)) in cells.iter().enumerate() {
            let (x, y) = ((place / up) as f64, (place % up) as f64);
            let corners = [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
            chart.draw_series([Rectangle::new(corners, rgb(*colour).filled())])?;
            let ink = if is_dark(*colour) { &WHITE } else { &BLACK };
            let style = TextStyle::from((FONT, 15))
                .color(ink)
                .pos(Pos::new(HPos::Center, VPos::Center));
            let text = Text::new(figure.clone(), (x, y), style);
            chart.draw_series((across.max(up) <= MOST_WRITTEN).then_some(text))?;
        }
    }
    Ok(())
}
