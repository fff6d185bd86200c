//! A scatter plot whose dots and arrows can be pointed at and clicked.

use bevy::math::{Vec2, primitives::Segment2d};
use bevy_egui::egui::{FontId, Pos2, Rect, Ui, pos2};
use egui_plot::{Legend, Line, Plot, PlotPoint, Points};

use crate::{
    lab::report::{Dot, Scatter},
    window::art::theme,
};

/// How near the pointer must be to a dot, and to an arrow, to be on it, in points.
const NEAR_DOT: f32 = 12.0;
const NEAR_ARROW: f32 = 6.0;

/// What the pointer is on, by the places of its dots.
#[derive(Clone, Copy)]
pub enum Mark {
    Dot(usize),
    Arrow([usize; 2]),
}

/// Draws the plot this wide, and returns the mark that was clicked. A dot that is not admitted is faint.
pub fn show(
    ui: &mut Ui,
    scatter: &Scatter,
    width: f32,
    is_admitted: &dyn Fn(usize) -> bool,
    describe: &dyn Fn(Mark) -> String,
) -> Option<Mark> {
    let mut plot = Plot::new(&scatter.titles[1])
        .width(width)
        .x_axis_label(&scatter.titles[0])
        .y_axis_label(&scatter.titles[1])
        .y_axis_min_width(40.0)
        .grid_color(theme::LINE)
        .show_x(false)
        .show_y(false);
    if scatter.clouds.len() > 1 {
        plot = plot.legend(Legend::default().position(egui_plot::Corner::LeftTop));
    }
    let shown = plot.show(ui, |plot| {
        for (place, cloud) in scatter.clouds.iter().enumerate() {
            let colour = theme::of_line(place);
            for (is_in, opacity) in [(false, 0.15), (true, 0.8)] {
                let dots = cloud
                    .dots
                    .iter()
                    .filter(|dot| is_admitted(dot.place) == is_in);
                let dots = Points::new("", Vec::from_iter(dots.map(|dot| dot.at)));
                plot.points(dots.color(colour.gamma_multiply(opacity)).radius(2.5));
            }
            let curve = Line::new(&cloud.name, cloud.curve.clone());
            plot.line(curve.color(colour).width(2.0));
        }
    });

    let frame = *shown.transform.frame();
    let painter = ui.painter_at(frame);
    let (vector, point) = (
        |at: Pos2| Vec2::new(at.x, at.y),
        |at: Vec2| pos2(at.x, at.y),
    );
    let pixel_of = |at: [f64; 2]| vector(shown.transform.position_from_point(&PlotPoint::from(at)));
    let arrows = scatter.place_arrows(&pixel_of);
    for (_, line) in &arrows {
        painter.line(
            line.iter().copied().map(point).collect(),
            (1.2, theme::of_line(1).gamma_multiply(0.8)),
        );
    }
    for dot in scatter
        .dots()
        .filter(|dot| scatter.named.contains(&dot.place))
    {
        painter.circle_stroke(point(pixel_of(dot.at)), 3.5, (1.0, theme::TEXT));
        if let Some(range) = dot.range {
            painter.line_segment(
                range.map(|y| point(pixel_of([dot.at[0], y]))),
                (1.0, theme::TEXT),
            );
        }
    }
    // The names come last, so that no line crosses them.
    let galley = |name: &str| {
        painter.layout_no_wrap(name.to_owned(), FontId::proportional(12.0), theme::TEXT)
    };
    let inside = bevy::math::Rect::from_corners(vector(frame.min), vector(frame.max));
    let size_of = |name: &str| vector(galley(name).size().to_pos2());
    for (name, room) in scatter.place_names(inside, &pixel_of, &size_of) {
        let room = Rect::from_min_max(point(room.min), point(room.max));
        painter.rect_filled(room, 2, theme::WELL.gamma_multiply(0.85));
        painter.galley(room.min, galley(name), theme::TEXT);
    }

    let pointer = vector(shown.response.hover_pos()?);
    let distance = |dot: &Dot| pixel_of(dot.at).distance(pointer);
    let near = scatter.dots().filter(|dot| distance(dot) < NEAR_DOT);
    let mark = match near.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        Some(dot) => {
            painter.circle_stroke(point(pixel_of(dot.at)), 5.0, (2.0, theme::GOLD));
            Mark::Dot(dot.place)
        }
        None => {
            let distance = |line: &[Vec2]| {
                let nearest = |ends: &[Vec2]| {
                    Segment2d::new(ends[0], ends[1])
                        .closest_point(pointer)
                        .distance(pointer)
                };
                line.windows(2).map(nearest).fold(f32::MAX, f32::min)
            };
            let near = arrows
                .iter()
                .filter(|(_, line)| distance(line) < NEAR_ARROW);
            let (places, line) = near.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))?;
            painter.line(
                line.iter().copied().map(point).collect(),
                (2.0, theme::GOLD),
            );
            Mark::Arrow(*places)
        }
    };
    let response = shown.response.on_hover_text_at_pointer(describe(mark));
    response.clicked().then_some(mark)
}
