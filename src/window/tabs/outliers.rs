//! The outliers tab: win rates against stat totals, with a table of the surpluses.

use bevy::math::Vec2;
use bevy_egui::egui::{self, FontId, Pos2, Rect, Ui, pos2};
use egui_plot::{Legend, Line, Plot, PlotPoint, Points};

use super::{BackgroundWork, Lab};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        outliers::{self, Outlier, Outliers},
        report::{Dot, Scatter},
    },
    sim::Scoring,
    text::{self, t},
    window::{
        art::theme,
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab {
    needs_base_stats: true,
    ..Tab::new("outliers")
};

const TABLE_WIDTH: f32 = 350.0;
/// How near the pointer must be to a dot to be on it, in points.
const NEAR: f32 = 12.0;

#[derive(Default)]
pub struct State {
    work: BackgroundWork<(Subject, Option<String>), Outliers>,
    /// The column that makes peers.
    peers: Option<String>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, peers }: &mut State) {
    let question = lab.question((lab.roster(), peers.clone()));
    work.keep_up(question, |design, (subject, peers), batch, warnings, _| {
        outliers::play(design, subject, peers.as_deref(), batch, warnings)
    });
    lab.options.command = TabCommand::new(&Tool::Outliers {
        peers: peers.clone(),
        work: lab.roster_arguments(),
    });

    let answer = lab.toolbar(ui, work, "outliers");
    ui.horizontal(|ui| {
        choose_peers(ui, &lab.session, peers);
        lab.search_box(ui);
        ui.one_line_note(t!("outliers-help"));
    });
    let Some(found) = answer else { return };
    let search = lab.search();
    let is_admitted = Vec::from_iter(found.rows.iter().map(|one| search.admits_entry(&one.entry)));
    let mut scatter = found.scatter();
    if !lab.query.trim().is_empty() {
        scatter.named = outliers::most_outlying(&found.rows, |place| is_admitted[place]);
    }
    super::result_ui(ui, work.is_outdated()).horizontal_top(|ui| {
        let dot = plot(ui, &found, &scatter, &is_admitted).map(|place| &found.rows[place]);
        let rows = found.rows.iter().zip(&is_admitted);
        let rows = Vec::from_iter(rows.filter_map(|(one, is_in)| is_in.then_some(one)));
        ui.add_space(10.0);
        let row = ui.vertical(|ui| surpluses(ui, found.scoring, rows)).inner;
        if let Some(one) = row.or(dot) {
            lab.watch([Some(&one.entry.fighter), None]);
        }
    });
}

fn choose_peers(ui: &mut Ui, session: &Session, peers: &mut Option<String>) {
    let name = |column: &Option<String>| match column {
        Some(column) => t!("outliers-peers", column),
        None => t!("outliers-everyone"),
    };
    // The columns are worked out only while the menu is open.
    let columns = std::iter::once_with(|| session.facts().columns_for_peers());
    let columns = [None].into_iter().chain(columns.flatten().map(Some));
    let menu = egui::ComboBox::from_id_salt("peers").width(190.0);
    widgets::select(ui, menu.height(420.0), peers, columns, name);
}

/// Returns the place of a dot that was clicked.
fn plot(ui: &mut Ui, found: &Outliers, scatter: &Scatter, is_admitted: &[bool]) -> Option<usize> {
    let mut plot = Plot::new("outliers")
        .width(ui.available_width() - TABLE_WIDTH)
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
                let dots = cloud.dots.iter();
                let dots = dots.filter(|dot| is_admitted[dot.place] == is_in);
                let dots = Points::new("", Vec::from_iter(dots.map(|dot| dot.at)));
                plot.points(dots.color(colour.gamma_multiply(opacity)).radius(2.5));
            }
            let curve = Line::new(&cloud.name, cloud.curve.clone());
            plot.line(curve.color(colour).width(2.0));
        }
    });
    let frame = *shown.transform.frame();
    let painter = ui.painter_at(frame);
    let pixel_of = |at: [f64; 2]| shown.transform.position_from_point(&PlotPoint::from(at));
    let galley = |name: &str| {
        painter.layout_no_wrap(name.to_owned(), FontId::proportional(12.0), theme::TEXT)
    };
    let vector = |at: Pos2| Vec2::new(at.x, at.y);
    let inside = bevy::math::Rect::from_corners(vector(frame.min), vector(frame.max));
    let size_of = |name: &str| vector(galley(name).size().to_pos2());
    for (name, room) in scatter.place_names(inside, &|at| vector(pixel_of(at)), &size_of) {
        let room = Rect::from_min_max(pos2(room.min.x, room.min.y), pos2(room.max.x, room.max.y));
        painter.rect_filled(room, 2, theme::WELL.gamma_multiply(0.85));
        painter.galley(room.min, galley(name), theme::TEXT);
    }
    let is_named = |dot: &&Dot| scatter.named.contains(&dot.place);
    for dot in scatter.dots().filter(is_named) {
        painter.circle_stroke(pixel_of(dot.at), 3.5, (1.0, theme::TEXT));
    }

    let pointer = shown.response.hover_pos()?;
    let distance = |dot: &Dot| pixel_of(dot.at).distance(pointer);
    let near = scatter.dots().filter(|dot| distance(dot) < NEAR);
    let dot = near.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    painter.circle_stroke(pixel_of(dot.at), 5.0, (2.0, theme::GOLD));
    let (one, scoring) = (&found.rows[dot.place], found.scoring);
    let [score, expected] = [one.win_rate, one.expected].map(|rate| scoring.text(rate));
    let (name, total) = (&dot.name, one.size());
    let words = t!("outliers-dot", name, total, score, expected);
    let response = shown.response.on_hover_text_at_pointer(words);
    response.clicked().then_some(dot.place)
}

fn surpluses<'a>(ui: &mut Ui, scoring: Scoring, rows: Vec<&'a Outlier>) -> Option<&'a Outlier> {
    let score = |one: &Outlier| scoring.text(one.win_rate);
    let surplus = |one: &Outlier| {
        let points = scoring.points(one.surplus);
        let margin = table::margin(scoring, one.estimate());
        table::marked(format!("{points} {margin}"), one.outlier)
    };
    TableView::new(rows)
        .text(t!("column-name"), FILL, |one| &one.entry.label)
        .text(t!("column-total"), 36.0, |one| text::factor(one.size()))
        .text(t!("column-score", score = scoring.key()), 56.0, score)
        .text(t!("column-surplus"), 84.0, surplus)
        .show(ui, "surpluses")
}
