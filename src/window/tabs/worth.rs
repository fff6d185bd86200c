//! The worth tab: what each ability, item and stat brings, as bars.

use bevy_egui::egui::{Rect, Sense, Ui, pos2};

use super::{BackgroundWork, Lab, Scope};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        worth::{self, Worth, Worths},
    },
    text::t,
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand, tab::Needs},
        widgets::{FILL, TableView, UiExt},
    },
};

pub(super) const TAB: Tab = Tab {
    needs: Needs::Armies,
    ..Tab::new("worth")
};

#[derive(Default)]
pub struct State {
    work: BackgroundWork<Subject, Worths>,
    scope: Option<Scope>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, scope }: &mut State) {
    let subject = ui
        .horizontal(|ui| lab.choose_scope(ui, scope.get_or_insert(Scope::Pairing)))
        .inner;
    let (pair, arguments) = lab.options.arguments(&subject);
    lab.options.command = TabCommand::new(&Tool::Worth {
        pair,
        work: arguments,
    });
    work.ask(lab.question(subject), worth::play);
    let Some(found) = lab.toolbar(ui, work, "worth") else {
        ui.weak(t!("worth-help"));
        return;
    };
    ui.horizontal(|ui| {
        ui.text_field(&mut lab.query, &t!("worth-search"), 160.0);
        ui.one_line_note(t!("worth-method", has_costs = found.has_costs()));
    });

    let ui = super::result_ui(ui, work.is_outdated());
    ui.headline(found.verdict(), 15.0, theme::TEXT);
    let wanted = lab.query.trim().to_lowercase();
    let ends = found.rows.iter().flat_map(|one| one.margin.ci95);
    let range = ends.fold([0.0, f64::MIN_POSITIVE], |[low, high], end| {
        [end.min(low), end.max(high)]
    });
    let figure = |place: usize| move |one: &Worth| one.figures()[place].clone();
    let mut table = TableView::new(
        found
            .rows
            .iter()
            .filter(|one| one.label().to_lowercase().contains(&wanted)),
    )
    .text(t!("column-name"), 230.0, Worth::label)
    .column(t!("plot-worth"), FILL, |ui, one| bar(ui, one, range))
    .text(String::new(), 96.0, figure(0))
    .text(t!("column-win-points"), 110.0, figure(1));
    if found.has_costs() {
        table = table.text(t!("column-fair-cost"), 100.0, figure(2));
    }
    if let (Some(one), Some(asked)) = (table.show(ui, "worth"), work.answered()) {
        lab.watch_as_written(one.fighters.each_ref(), asked.seed);
    }
}

/// Draws a difference in margin as a bar from 0, with its interval. The cell's width stands for `low` to `high`.
fn bar(ui: &mut Ui, one: &Worth, [low, high]: [f64; 2]) {
    let (room, _) = ui.strip(13.0, Sense::hover());
    let x_of = |value: f64| room.left() + room.width() * ((value - low) / (high - low)) as f32;
    let (value, painter) = (one.margin.difference, ui.painter());
    let bar = Rect::from_two_pos(
        pos2(x_of(0.0), room.top()),
        pos2(x_of(value), room.bottom()),
    );
    painter.rect_filled(bar, 1, theme::of_line(usize::from(value < 0.0)));
    painter.vline(x_of(0.0), room.y_range().expand(4.0), (1.0, theme::MUTED));
    painter.line_segment(
        one.margin.ci95.map(|end| pos2(x_of(end), room.center().y)),
        (1.5, theme::TEXT),
    );
}
