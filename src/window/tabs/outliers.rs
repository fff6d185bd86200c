//! The outliers tab: win rates against stat totals or costs, with a table of the surpluses.

use bevy_egui::egui::{self, Ui};

use super::{
    BackgroundWork, Lab,
    scatter::{self, Mark},
};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        outliers::{self, Outlier, Outliers},
    },
    text::{self, t},
    window::{
        state::{Session, Tab, lab_options::TabCommand, tab::Needs},
        widgets::{self, FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab {
    needs: Needs::BaseStatsOrCosts,
    ..Tab::new("outliers")
};

const TABLE_WIDTH: f32 = 350.0;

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
        ui.one_line_note(t!(
            "outliers-help",
            is_by_cost = answer
                .as_ref()
                .map_or(lab.session.has_costs(), |found| found.is_by_cost())
        ));
    });
    let Some(found) = answer else { return };
    let search = lab.search();
    let is_admitted = Vec::from_iter(found.rows.iter().map(|one| search.admits_entry(&one.entry)));
    let mut scatter = found.scatter();
    if !lab.query.trim().is_empty() {
        scatter.named = outliers::most_outlying(&found.rows, |place| is_admitted[place]);
    }
    super::result_ui(ui, work.is_outdated()).horizontal_top(|ui| {
        let row_of = |(Mark::Dot(place) | Mark::Arrow([place, _])): Mark| &found.rows[place];
        let describe = |mark| {
            let one = row_of(mark);
            let [score, expected] =
                [one.win_rate, one.expected].map(|rate| found.scoring.text(rate));
            t!(
                "outliers-dot",
                name = &one.entry.label,
                total = text::factor(one.size()),
                score,
                expected,
                is_by_cost = found.is_by_cost()
            )
        };
        let dot = scatter::show(
            ui,
            &scatter,
            ui.available_width() - TABLE_WIDTH,
            &|place| is_admitted[place],
            &describe,
        )
        .map(row_of);
        let rows = found.rows.iter().zip(&is_admitted);
        let rows = Vec::from_iter(rows.filter_map(|(one, is_in)| is_in.then_some(one)));
        ui.add_space(10.0);
        let row = ui.vertical(|ui| surpluses(ui, &found, rows)).inner;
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

fn surpluses<'a>(ui: &mut Ui, found: &Outliers, rows: Vec<&'a Outlier>) -> Option<&'a Outlier> {
    let scoring = found.scoring;
    let score = |one: &Outlier| scoring.text(one.win_rate);
    let surplus = |one: &Outlier| {
        let points = scoring.points(one.surplus);
        let margin = table::margin(scoring, one.estimate());
        table::marked(format!("{points} {margin}"), one.outlier)
    };
    TableView::new(rows)
        .text(t!("column-name"), FILL, |one| &one.entry.label)
        .text(
            if found.is_by_cost() {
                t!("plot-cost")
            } else {
                t!("column-total")
            },
            36.0,
            |one| text::factor(one.size()),
        )
        .text(t!("column-score", score = scoring.key()), 56.0, score)
        .text(t!("column-surplus"), 84.0, surplus)
        .show(ui, "surpluses")
}
