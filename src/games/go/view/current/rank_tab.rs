//! The rank tab under `go`: PvPoke's scores.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Sense, Ui};

use super::pool;
use crate::{
    args::lab::Tool,
    games::go::current::{
        Go,
        tools::ranking::{self, Matchup, RankedCreature, Ranking, SCENARIOS},
    },
    lab::Subject,
    sim::Rules,
    text::{self, t},
    window::{
        art::theme,
        state::lab_options::TabCommand,
        tabs::{self, BackgroundWork, Lab},
        widgets::{
            self, Bar, UiExt,
            table::{self, FILL, Sorted, TableView},
        },
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Go>(), tabs::rank::TAB, show);
}

/// The column of the names.
const NAME: usize = 1;
/// The column of the overall score. The scenarios' follow it.
const OVERALL: usize = 3;

#[derive(Default)]
struct State {
    work: BackgroundWork<Subject, Ranking>,
    sorted: Option<Sorted>,
}

fn show(ui: &mut Ui, lab: &mut Lab, State { work, sorted }: &mut State) {
    let question = lab.question(lab.roster());
    work.keep_up(question, |design, subject, batch, warnings, _| {
        ranking::play(design, subject, batch, warnings)
    });
    lab.options.command = TabCommand::new(&Tool::Rank {
        by: None,
        work: lab.roster_arguments(),
    });
    let found = lab.toolbar(ui, work, "rank");
    ui.horizontal(|ui| {
        pool::choose(ui, lab);
        lab.search_box(ui);
    });
    let Some(found) = found else { return };
    let (ui, search) = (tabs::result_ui(ui, work.is_outdated()), lab.search());
    ui.note(t!("go-rank-help"));
    let rows = Vec::from_iter(found.0.iter().filter(|one| search.admits_entry(&one.entry)));
    let sorted = sorted.get_or_insert(Sorted {
        column: OVERALL,
        is_reversed: false,
    });
    if let Some(row) = standings(ui, rows, sorted) {
        lab.watch([Some(&row.entry.fighter), None]);
    }
}

/// Returns a row that was clicked.
fn standings<'a>(
    ui: &mut Ui,
    mut rows: Vec<&'a RankedCreature>,
    sorted: &mut Sorted,
) -> Option<&'a RankedCreature> {
    let scenario = sorted.column.checked_sub(OVERALL + 1);
    rows.sort_by(
        |a, b| match scenario.filter(|&place| place < SCENARIOS.len()) {
            Some(place) => b.scores.to_array()[place].total_cmp(&a.scores.to_array()[place]),
            None if sorted.column == NAME => a.entry.label.cmp(&b.entry.label),
            None => Ordering::Equal,
        },
    );
    if sorted.is_reversed {
        rows.reverse();
    }
    let colour = |score: f64| theme::of_win_rate((score - 60.0) / 40.0);
    let mut table = TableView::new(rows)
        .text(t!("column-rank"), 40.0, |one| one.rank.to_string())
        .column(t!("column-name"), FILL, |ui, one| {
            table::words(ui, RichText::new(&one.entry.label));
            let cell = ui.interact(ui.max_rect(), ui.id().with(one.rank), Sense::hover());
            widgets::tooltip(cell, &mut |ui| details(ui, one));
        })
        .text(t!("field-moveset"), FILL, |one| {
            RichText::new(one.moveset.to_string()).small().weak()
        })
        .column(t!("go-column-score"), 80.0, |ui, one| {
            let (figure, share) = (text::fixed(one.score, 1), one.score as f32 / 100.0);
            Bar::new(figure, "", share, colour(one.score)).show_bright(ui);
        });
    for (place, (scenario, ..)) in SCENARIOS.into_iter().enumerate() {
        table = table.text(text::term("go-scenario", scenario), 58.0, move |one| {
            let score = one.scores.to_array()[place];
            RichText::new(text::fixed(score, 1)).color(colour(score))
        });
    }
    table.sortable(sorted).show(ui, "go rank")
}

fn details(ui: &mut Ui, one: &RankedCreature) {
    ui.strong(&one.entry.label);
    ui.label(one.moveset.to_string());
    for (title, matchups) in [
        (t!("go-best-matchups"), &one.matchups),
        (t!("go-worst-matchups"), &one.counters),
    ] {
        ui.note(title);
        for Matchup { opponent, rating } in matchups {
            ui.label(t!("go-prospect", name = opponent, rating = *rating));
        }
    }
}
