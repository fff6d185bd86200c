//! The counters tab: who beats side A's fighter, and whom it beats.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    Lab, toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        counters::{self, Advantage, Counters, Matchup},
    },
    sim::{AnyEntrant, Scoring, Side},
    text::{self, t},
    window::{
        art::Portraits,
        state::{Tab, lab_options::TabCommand},
        widgets::{
            Picker, Screen, UiExt,
            search::NameSearch,
            table::{self, REST, Table},
        },
    },
};

pub(super) const TAB: Tab = Tab::new("counters");

/// The fighter with its string, and the roster.
type About = ((String, AnyEntrant), Subject);

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut portraits: ResMut<Portraits>,
    mut work: Local<BackgroundWork<About, Counters>>,
    (mut picker, mut query): (Local<Picker>, Local<String>),
) {
    let tool: ToolFn<About, Counters> = |design, (fighter, roster), batch, warnings, _| {
        counters::play(design, fighter.clone(), roster, batch, warnings)
    };
    let entrant = lab.setup.entrants[Side::A].clone();
    let text = lab.session.fighter(Side::A).unwrap_or_default();
    let question = lab.question(((text, entrant), lab.roster()));
    work.keep_up(&question, tool);
    let ((text, _), roster) = &question.about;
    let command = Tool::Counters {
        fighter: text.clone(),
        work: lab.options.arguments(roster).1,
    };
    lab.options.command = TabCommand::new(&command).filter(|_| !text.is_empty());

    super::page(&mut screen, |ui| {
        let answer = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("counters"));
        ui.horizontal(|ui| {
            lab.choose_side(ui, Side::A, &mut picker, &mut portraits);
            super::search_box(ui, &mut query, &lab.session);
            ui.one_line_note(t!("counters-help"));
        });
        let Some(counters) = answer else {
            return;
        };
        let search = NameSearch::new(&query, &lab.session);
        let [mut losses, even, wins] =
            [Advantage::Loses, Advantage::Even, Advantage::Wins].map(|verdict| {
                let mut matchups = counters.with_advantage(verdict);
                matchups.retain(|one| search.admits_entry(&one.entry));
                matchups
            });
        let titles = [
            t!("counters-loses", count = losses.len(), even = even.len()),
            t!("counters-wins", count = wins.len()),
        ];
        losses.extend(even);
        super::result_ui(ui, work.is_outdated(&question)).columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, title), (id, rows)) in columns
                .iter_mut()
                .zip(titles)
                .zip([("losses", &losses), ("wins", &wins)])
            {
                ui.label(RichText::new(title).size(14.0));
                if let Some(row) = list(ui, id, lab.session.design.rules.scoring, rows) {
                    lab.watch([None, Some(&row.entry.fighter)]);
                }
            }
        });
    });
}

fn list<'a>(ui: &mut Ui, id: &str, scoring: Scoring, rows: &[&'a Matchup]) -> Option<&'a Matchup> {
    let name = |one: &Matchup| match one.verdict {
        Advantage::Even => RichText::new(t!("counters-even", name = &one.entry.label)).weak(),
        _ => RichText::new(&one.entry.label),
    };
    let odds = |ui: &mut Ui, one: &Matchup| table::rate(ui, scoring, one.odds);
    let length = |one: &Matchup| text::mean_seconds(one.mean_duration_ms);
    Table::new(rows.iter().copied())
        .text(t!("column-opponent"), REST, name)
        .column(t!("column-score", score = scoring.key()), REST, odds)
        .text(t!("column-length"), 50.0, length)
        .show(ui, id)
}
