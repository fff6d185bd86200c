//! The rank tab: the tier list, and its breakdown by class.

use bevy_egui::egui::{RichText, Ui};

use super::{
    Lab,
    matrix::{self, Results},
    toolbar::NamedReport,
};
use crate::{
    args::lab::Tool,
    lab::rank::{GroupRank, TierRow, pick_rate_text},
    sim::Scoring,
    text::{self, t},
    window::{
        art::theme,
        state::Tab,
        widgets::{self, FILL, TableView, UiExt, table},
    },
};

pub const TAB: Tab = Tab::new("rank");

#[derive(Default)]
pub struct State {
    by_nash_weight: bool,
    /// A family whose classes are listed in place of the entrants.
    family: Option<&'static str>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    let reports = |all: &Results| {
        let ranking: NamedReport = ("rank", all.ranking.clone());
        let breakdown: NamedReport = ("rank-by-class", all.breakdown.clone());
        match state.family {
            Some(_) => vec![breakdown, ranking],
            None => vec![ranking, breakdown],
        }
    };
    let work = lab.roster_arguments();
    let command = Tool::Rank { by: None, work };
    let Some(matrix::Shown {
        now: results,
        before,
        is_outdated,
    }) = matrix::tournament(ui, lab, command, &reports)
    else {
        return;
    };
    let (groups, scoring) = (&results.breakdown.0, lab.session.design.rules.scoring);
    let families = || groups.chunk_by(|a, b| a.standing.family == b.standing.family);
    ui.horizontal(|ui| {
        ui.selectable_value(&mut state.family, None, t!("rank-everyone"));
        for family in families().map(|groups| groups[0].standing.family) {
            let label = t!("sort-family", family = text::term("family", family));
            ui.selectable_value(&mut state.family, Some(family), label);
        }
        if state.family.is_none() {
            lab.search_box(ui);
            ui.checkbox(&mut state.by_nash_weight, t!("rank-by-nash"))
                .on_hover_text(t!("nash-help"));
        }
        results.show_runs(ui);
    });
    let ui = super::result_ui(ui, is_outdated);
    if let Some(groups) = families().find(|groups| Some(groups[0].standing.family) == state.family)
    {
        if let Some(row) = classes(ui, scoring, groups) {
            *lab.query = text::term(row.standing.family, row.standing.name);
            *state = State::default();
        }
        return;
    }
    let (search, mut rows) = (lab.search(), Vec::from_iter(&results.ranking.0));
    rows.retain(|one| search.admits_entry(&one.entry));
    if state.by_nash_weight {
        let weight = |one: &TierRow| one.nash_weight.unwrap_or(0.0);
        rows.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    }
    ui.note(t!("rank-help"));
    if let Some(row) = entrants(ui, scoring, rows, before.as_deref()) {
        lab.watch([Some(&row.entry.fighter), None]);
    }
}

fn nash(weight: Option<f64>, ci95: Option<[f64; 2]>) -> RichText {
    match pick_rate_text(weight, ci95) {
        Some(words) if weight >= Some(0.0005) => RichText::new(words).color(theme::GOLD),
        words => RichText::new(words.unwrap_or_else(|| "·".to_owned())).weak(),
    }
}

fn entrants<'a>(
    ui: &mut Ui,
    scoring: Scoring,
    rows: Vec<&'a TierRow>,
    before: Option<&Results>,
) -> Option<&'a TierRow> {
    let rank = |one: &TierRow| format!("{}{}", one.rank, if one.tied { "=" } else { "" });
    let tier = |one: &TierRow| RichText::new(one.tier).color(theme::of_win_rate(one.odds.value));
    let odds = |ui: &mut Ui, one: &TierRow| table::rate(ui, scoring, one.odds);
    let pick_rate = |one: &TierRow| nash(one.nash_weight, one.nash_ci95);
    let change = |one: &TierRow| {
        let was = before
            .iter()
            .flat_map(|before| &before.ranking.0)
            .find(|was| was.entry.fighter == one.entry.fighter);
        was.map_or_else(
            || RichText::new(t!("rank-new")).weak(),
            |was| {
                RichText::new(super::change_text(scoring, was.odds, one.odds))
                    .color(super::change_colour(was.odds, one.odds))
            },
        )
    };
    let table = TableView::new(rows)
        .text(t!("column-rank"), 40.0, rank)
        .text(t!("column-tier"), 28.0, tier)
        .text(t!("column-name"), FILL, |one| &one.entry.label)
        .column(String::new(), 150.0, |ui, one| {
            ui.spacing_mut().item_spacing.x = 3.0;
            widgets::class_chips(ui, &one.entry.groups);
        })
        .column(t!("column-mean-score", score = scoring.key()), FILL, odds);
    let table = match before {
        Some(_) => table
            .text(t!("column-since-saved"), 116.0, change)
            .help(t!("since-saved-help")),
        None => table,
    };
    table
        .text(t!("column-nash"), 140.0, pick_rate)
        .help(t!("nash-help"))
        .show(
            ui,
            if before.is_some() {
                "changed rank"
            } else {
                "rank"
            },
        )
}

fn classes<'a>(ui: &mut Ui, scoring: Scoring, groups: &'a [GroupRank]) -> Option<&'a GroupRank> {
    let chip = |ui: &mut Ui, one: &GroupRank| {
        widgets::class_chip(ui, one.standing.family, one.standing.name);
    };
    let members = |one: &GroupRank| one.standing.members.to_string();
    let odds = |ui: &mut Ui, one: &GroupRank| table::rate(ui, scoring, one.standing.odds);
    let pick_rate = |one: &GroupRank| nash(one.nash_weight, one.nash_ci95);
    TableView::new(groups)
        .column(t!("column-class"), 110.0, chip)
        .text(t!("column-members"), 70.0, members)
        .column(t!("column-against-rest", score = scoring.key()), FILL, odds)
        .text(t!("column-nash"), 160.0, pick_rate)
        .help(t!("nash-help"))
        .show(ui, "classes")
}
