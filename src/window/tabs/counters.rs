//! The counters tab: who beats side A's fighter, and whom it beats.

use bevy_egui::egui::{RichText, Ui};

use super::{BackgroundWork, Lab};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        counters::{self, Advantage, Counters, Matchup},
    },
    sim::{AnyEntrant, Scoring, Side},
    text::{self, t},
    window::{
        state::{Tab, lab_options::TabCommand},
        widgets::{FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab::new("counters");

/// The fighter with its string, and the roster.
type About = ((String, AnyEntrant), Subject);

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, work: &mut BackgroundWork<About, Counters>) {
    let fighter = lab.session.fighter(Side::A).unwrap_or_default();
    let command = Tool::Counters {
        fighter: fighter.clone(),
        work: lab.roster_arguments(),
    };
    lab.options.command = TabCommand::new(&command).filter(|_| !fighter.is_empty());
    let question = lab.question(((fighter, lab.setup.entrants[Side::A].clone()), lab.roster()));
    work.keep_up(question, |design, (fighter, roster), batch, warnings, _| {
        counters::play(design, fighter.clone(), roster, batch, warnings)
    });

    let answer = lab.toolbar(ui, work, "counters");
    ui.horizontal(|ui| {
        lab.choose_side(ui, Side::A);
        lab.search_box(ui);
        ui.one_line_note(t!("counters-help"));
    });
    let Some(counters) = answer else { return };
    let search = lab.search();
    let [losses, even, wins] =
        [Advantage::Loses, Advantage::Even, Advantage::Wins].map(|verdict| {
            let mut matchups = counters.with_advantage(verdict);
            matchups.retain(|one| search.admits_entry(&one.entry));
            matchups
        });
    let mut column = |ui: &mut Ui, id, title: String, rows| {
        ui.label(RichText::new(title).size(14.0));
        if let Some(row) = list(ui, id, counters.scoring, rows) {
            lab.watch([None, Some(&row.entry.fighter)]);
        }
    };
    super::result_ui(ui, work.is_outdated()).columns_const(|[left, right]| {
        let title = t!("counters-loses", count = losses.len(), even = even.len());
        column(left, "losses", title, [losses, even].concat());
        column(right, "wins", t!("counters-wins", count = wins.len()), wins);
    });
}

fn list<'a>(
    ui: &mut Ui,
    id: &str,
    scoring: Scoring,
    rows: Vec<&'a Matchup>,
) -> Option<&'a Matchup> {
    let name = |one: &Matchup| match one.verdict {
        Advantage::Even => RichText::new(t!("counters-even", name = &one.entry.label)).weak(),
        _ => RichText::new(&one.entry.label),
    };
    let odds = |ui: &mut Ui, one: &Matchup| table::rate(ui, scoring, one.odds);
    let length = |one: &Matchup| text::mean_seconds(one.mean_duration_ms);
    TableView::new(rows)
        .text(t!("column-opponent"), FILL, name)
        .column(t!("column-score", score = scoring.key()), FILL, odds)
        .text(t!("column-length"), 50.0, length)
        .show(ui, id)
}
