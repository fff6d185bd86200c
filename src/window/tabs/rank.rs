//! The rank tab: the tier list, and its breakdown by class.

use super::{
    Lab,
    matrix::{Results, Tournament},
    toolbar::Part,
};
use crate::{
    args::lab::Tool,
    lab::{
        Report,
        rank::{GroupRank, TierRow},
    },
    window::{
        prelude::*,
        widgets::{search::NameSearch, table},
    },
};

pub(super) fn plugin<V: SceneView>(app: &mut App) {
    super::add_page::<V, _>(app, TAB, show::<V>);
}

pub(super) const TAB: Tab = Tab::new("rank");

#[derive(Default)]
pub struct State {
    query: String,
    by_nash_weight: bool,
    /// A family whose classes are listed in place of the entrants.
    family: Option<&'static str>,
}

fn show<V: SceneView>(
    mut screen: ResMut<Screen>,
    mut lab: Lab<V>,
    mut tournament: ResMut<Tournament<V>>,
    mut state: Local<State>,
) {
    let parts: [Part<Results>; 2] = [
        ("rank", |results, path, dialect| {
            results.ranking.export(path, dialect)
        }),
        ("rank-by-class", |results, path, dialect| {
            results.breakdown.export(path, dialect)
        }),
    ];
    let command = |work| Tool::Rank { by: None, work };
    super::page(&mut screen, |ui| {
        let Some((results, is_outdated)) = tournament.run(ui, &mut lab, command, &parts) else {
            return;
        };
        let families = || {
            results
                .breakdown
                .0
                .chunk_by(|a, b| a.standing.family == b.standing.family)
        };
        ui.horizontal(|ui| {
            ui.selectable_value(&mut state.family, None, t!("rank-everyone"));
            for family in families().map(|groups| groups[0].standing.family) {
                ui.selectable_value(
                    &mut state.family,
                    Some(family),
                    t!("sort-family", family = text::term("family", family)),
                );
            }
            if state.family.is_none() {
                super::search_box(ui, &mut state.query, t!("search-hint"));
                ui.checkbox(&mut state.by_nash_weight, t!("rank-by-nash"))
                    .on_hover_text(t!("nash-help"));
            }
            results.show_runs(ui);
        });
        let ui = super::result_ui(ui, is_outdated);
        if let Some(groups) =
            families().find(|groups| Some(groups[0].standing.family) == state.family)
        {
            if let Some(row) = classes(ui, V::SCORING, groups) {
                let class = &groups[row].standing;
                *state = State {
                    query: text::term(class.family, class.name),
                    ..default()
                };
            }
            return;
        }
        let search = NameSearch::new(&state.query);
        let mut rows: Vec<&TierRow> = results
            .ranking
            .0
            .iter()
            .filter(|one| search.admits_entry(&one.entry))
            .collect();
        if state.by_nash_weight {
            rows.sort_by(|a, b| {
                b.nash_weight
                    .unwrap_or(0.0)
                    .total_cmp(&a.nash_weight.unwrap_or(0.0))
            });
        }
        ui.note(t!("rank-help"));
        if let Some(row) = entrants(ui, V::SCORING, &rows) {
            lab.watch([Some(&rows[row].entry.fighter), None]);
        }
    });
}

fn nash(ui: &mut Ui, weight: Option<f64>) {
    match weight {
        Some(weight @ 0.0005..) => {
            table::words(ui, RichText::new(text::percent(weight)).color(theme::GOLD))
        }
        _ => table::words(ui, RichText::new("·").weak()),
    }
}

fn entrants(ui: &mut Ui, scoring: Scoring, rows: &[&TierRow]) -> Option<usize> {
    let headings = [
        (t!("column-rank"), Some(40.0)),
        (t!("column-tier"), Some(28.0)),
        (t!("column-name"), None),
        (String::new(), Some(200.0)),
        (t!("column-mean-score", score = scoring.key()), None),
        (t!("column-nash"), Some(76.0)),
    ];
    table::show(ui, "rank", &headings, rows.len(), |ui, row, column| {
        let one = rows[row];
        match column {
            0 => table::words(
                ui,
                format!("{}{}", one.rank, if one.tied { "=" } else { "" }),
            ),
            1 => table::words(
                ui,
                RichText::new(one.tier).color(theme::of_win_rate(one.odds.value)),
            ),
            2 => table::words(ui, &one.entry.label),
            3 => table::classes(ui, &one.entry),
            4 => table::rate(ui, scoring, one.odds),
            _ => nash(ui, one.nash_weight),
        }
    })
}

fn classes(ui: &mut Ui, scoring: Scoring, groups: &[GroupRank]) -> Option<usize> {
    let headings = [
        (t!("column-class"), Some(110.0)),
        (t!("column-members"), Some(70.0)),
        (t!("column-against-rest", score = scoring.key()), None),
        (t!("column-nash"), Some(76.0)),
    ];
    table::show(ui, "classes", &headings, groups.len(), |ui, row, column| {
        let GroupRank {
            standing: one,
            nash_weight,
            ..
        } = &groups[row];
        match column {
            0 => drop(widgets::class_chip(ui, one.family, one.name)),
            1 => table::words(ui, one.members.to_string()),
            2 => table::rate(ui, scoring, one.odds),
            _ => nash(ui, *nash_weight),
        }
    })
}
