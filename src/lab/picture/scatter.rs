//! Draws dots about their curves, with names on those that stand out.

use bevy::math::{IVec2, Rect, UVec2, Vec2};
use plotters::prelude::*;

use super::{
    Area, Backend, Corner, Drawn, FONT, GRID, frame, key, key_mark, line_colour, span, titled_mesh,
};
use crate::lab::report::{Dot, Scatter};

pub fn draw(area: &Area<impl Backend>, plot: &Scatter) -> Drawn {
    let xs = span(plot.dots().map(|dot| dot.at[0]));
    let ys = span(
        plot.dots()
            .flat_map(|dot| dot.range.unwrap_or([dot.at[1]; 2])),
    );
    let mut chart = frame(area, 70).build_cartesian_2d(xs.clone(), ys.clone())?;
    titled_mesh(&mut chart, [&plot.titles[0], &plot.titles[1]]).draw()?;
    for (place, cloud) in plot.clouds.iter().enumerate() {
        let colour = line_colour(place);
        let dots = cloud.dots.iter().map(|dot| {
            let is_named = plot.named.contains(&dot.place);
            let (radius, opacity) = if is_named { (4, 1.0) } else { (3, 0.55) };
            Circle::new(dot.at.into(), radius, colour.mix(opacity).filled())
        });
        chart.draw_series(dots)?;
        let whisker = |dot: &Dot| Some(PathElement::new(dot.range?.map(|y| (dot.at[0], y)), BLACK));
        chart.draw_series(cloud.dots.iter().filter_map(whisker))?;
        let curve = cloud.curve.iter().map(|&at| at.into());
        let series = chart.draw_series(LineSeries::new(curve, colour.stroke_width(2)))?;
        series.label(&cloud.name).legend(key_mark(colour));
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
    for (_, line) in plot.place_arrows(&pixel_of) {
        area.draw(&PathElement::new(
            Vec::from_iter(line.iter().map(|at| at.as_ivec2().into())),
            line_colour(1),
        ))?;
    }
    let inside = Rect::from_corners(pixel_of([xs.start, ys.start]), pixel_of([xs.end, ys.end]));
    for (name, room) in plot.place_names(inside, &pixel_of, &size_of) {
        let corners = [room.min, room.max].map(|corner| corner.as_ivec2().into());
        area.draw(&Rectangle::new(corners, WHITE.mix(0.8).filled()))?;
        area.draw_text(name, &style, corners[0])?;
    }
    if plot.clouds.len() > 1 {
        key(&mut chart, Corner::UpperLeft, GRID.into())?;
    }
    Ok(())
}
