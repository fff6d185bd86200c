//! Draws dots about their curves, with names on those that stand out.

use bevy::math::{IVec2, Rect, UVec2, Vec2};
use plotters::prelude::*;

use super::{Area, Drawn, FONT, GRID, frame, line_colour, number, span};
use crate::lab::report::Scatter;

pub fn draw<B: DrawingBackend<ErrorType: 'static>>(area: &Area<B>, plot: &Scatter) -> Drawn {
    let [xs, ys] = [0, 1].map(|axis| span(plot.dots().map(|dot| dot.at[axis])));
    let mut chart = frame(area, 70).build_cartesian_2d(xs.clone(), ys.clone())?;
    chart
        .configure_mesh()
        .x_desc(&plot.titles[0])
        .y_desc(&plot.titles[1])
        .x_label_formatter(&number)
        .y_label_formatter(&number)
        .label_style((FONT, 17))
        .max_light_lines(0)
        .bold_line_style(GRID)
        .draw()?;
    for (place, cloud) in plot.clouds.iter().enumerate() {
        let colour = line_colour(place);
        let dots = cloud.dots.iter().map(|dot| {
            let is_named = plot.named.contains(&dot.place);
            Circle::new(
                dot.at.into(),
                if is_named { 4 } else { 3 },
                colour.mix(if is_named { 1.0 } else { 0.55 }).filled(),
            )
        });
        chart.draw_series(dots)?;
        let curve = LineSeries::new(
            cloud.curve.iter().map(|&at| at.into()),
            colour.stroke_width(2),
        );
        chart
            .draw_series(curve)?
            .label(&cloud.name)
            .legend(move |(x, y)| Circle::new((x + 8, y), 5, colour.filled()));
    }
    let style = TextStyle::from((FONT, 16));
    let pixel_of = |at: [f64; 2]| {
        (IVec2::from(chart.backend_coord(&at.into())) - IVec2::from(area.get_base_pixel()))
            .as_vec2()
    };
    let size_of = |name: &str| {
        area.estimate_text_size(name, &style)
            .map_or(Vec2::ZERO, |size| UVec2::from(size).as_vec2())
    };
    let inside = Rect::from_corners(pixel_of([xs.start, ys.start]), pixel_of([xs.end, ys.end]));
    for (name, room) in plot.place_names(inside, pixel_of, size_of) {
        let corners = [room.min, room.max].map(|corner| corner.as_ivec2().into());
        area.draw(&Rectangle::new(corners, WHITE.mix(0.8).filled()))?;
        area.draw_text(name, &style, corners[0])?;
    }
    if plot.clouds.len() > 1 {
        chart
            .configure_series_labels()
            .position(SeriesLabelPosition::UpperLeft)
            .label_font((FONT, 18))
            .background_style(WHITE.mix(0.85))
            .border_style(GRID)
            .draw()?;
    }
    Ok(())
}
