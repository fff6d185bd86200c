//! The compare tab: a pinned design against the one in the panel.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    Lab, Scope, toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::{Pair, Tool, Work},
    lab::{
        Subject,
        compare::{self, Comparison, MeasureShift, Mover, PairingComparison, RosterComparison},
    },
    sim::{Design, Scoring, Setting, Side},
    text::{self, t},
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand},
        widgets::{
            Bar, Screen, UiExt,
            table::{self, REST, Table},
        },
    },
};

pub(super) const TAB: Tab = Tab::new("compare");

/// The design before the change, whom it is about, and what else to measure.
type About = (Design, Subject, Vec<String>);

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<About, Comparison>>,
    mut pinned: Local<Option<Design>>,
    (mut scope, mut measures): (Local<Scope>, Local<String>),
) {
    let tool: ToolFn<About, Comparison> =
        |after, (before, subject, measures), batch, warnings, _| {
            compare::play([before, after], subject, measures, batch, warnings)
        };
    let (after, opened) = (lab.session.design.clone(), lab.session.opened.clone());
    super::page(&mut screen, |ui| {
        let subject = ui.horizontal(|ui| {
            let subject = lab.choose_scope(ui, &mut scope);
            ui.separator();
            if ui.action(t!("compare-pin"), t!("compare-pin-help")) {
                *pinned = Some(after.clone());
            }
            if ui.action_if(pinned.is_some(), t!("compare-unpin")) {
                *pinned = None;
            }
            ui.separator();
            super::choose_measures(ui, &mut measures, &lab.session);
            subject
        });
        let before = pinned.clone().unwrap_or_else(|| opened.clone());
        let after_words = if before.has_source_of(&after) {
            summary(&after, &opened)
        } else {
            t!(
                "compare-other-catalogue",
                settings = summary(&after, &opened)
            )
        };
        for line in [
            t!("compare-before", settings = summary(&before, &opened)),
            t!("compare-after", settings = after_words),
        ] {
            ui.one_line(RichText::new(line).weak());
        }
        if before == after {
            ui.separator();
            ui.label(t!("compare-nothing", figure = &lab.session.examples.figure));
            lab.options.command = None;
            return;
        }
        let measures = super::items(&measures);
        lab.options.command = command(
            [&opened, &before, &after],
            &measures,
            lab.options.arguments(&subject.inner),
        );
        let question = lab.question((before, subject.inner, measures));
        work.keep_up(&question, tool);
        if let Some(found) = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("compare"))
        {
            lab.notes_button(ui, move |under| Ok(found.notes(under)));
        }
        let ui = super::result_ui(ui, work.is_outdated(&question));
        match work.answer().map(|answer| &*answer.value) {
            Some(Comparison::Pairing(pairing)) => {
                of_pairing(ui, pairing);
                if ui.button(t!("watch-it")).clicked() {
                    lab.watch([None, None]);
                }
            }
            Some(Comparison::Roster(roster)) => {
                if let Some(fighter) = of_roster(ui, roster) {
                    lab.watch([Some(fighter), None]);
                }
            }
            None => {}
        }
    });
}

fn summary(design: &Design, opened: &Design) -> String {
    match Vec::from_iter(design.settings_over(opened).iter().map(Setting::to_string)) {
        settings if settings.is_empty() => t!("compare-as-opened"),
        settings => settings.join(", "),
    }
}

fn verdict(ui: &mut Ui, is_real: bool, words: String) {
    ui.label(RichText::new(words).size(17.0).color(if is_real {
        theme::GOLD
    } else {
        theme::TEXT
    }));
}

fn of_pairing(ui: &mut Ui, found: &PairingComparison) {
    let (shift, scoring, runs) = (found.shift, found.scoring, found.runs);
    verdict(ui, shift.significant, found.verdict());
    for (label, rate) in [
        (t!("column-before"), shift.before),
        (t!("column-after"), shift.after),
    ] {
        let (name, figure) = (&found.names[Side::A], scoring.text(rate));
        let value = t!("report-scores", name, score = scoring.key(), figure);
        Bar::new(label, value, rate as f32, theme::side(Side::A)).show_tall(ui);
    }
    let ([low, high], points) = (
        shift.ci95.map(|end| scoring.points(end)),
        scoring.points(shift.difference),
    );
    ui.label(if shift.estimate().is_exact() {
        t!("compare-exactly", points)
    } else {
        t!("compare-difference", points, low, high, runs)
    });
    ui.label(found.duration_ms.lengths(found.timeout_rate));
    measure_shifts(ui, &found.measures);
}

fn measure_shifts(ui: &mut Ui, shifts: &[MeasureShift]) {
    egui::Grid::new("measures")
        .min_col_width(80.0)
        .show(ui, |ui| {
            if !shifts.is_empty() {
                ui.column_titles([
                    t!("column-measure"),
                    t!("column-before"),
                    t!("column-after"),
                ]);
            }
            for one in shifts {
                let [before, after, change] = one.figures();
                for words in [one.label.to_string(), before, after] {
                    ui.label(words);
                }
                match one.shift.significant {
                    true => ui.colored_label(theme::GOLD, change),
                    false => ui.weak(t!("report-noise")),
                };
                ui.end_row();
            }
        });
}

/// Returns the fighter string of a row that was clicked.
fn of_roster<'a>(ui: &mut Ui, roster: &'a RosterComparison) -> Option<&'a str> {
    let [winners, losers] = roster.winners_and_losers();
    verdict(ui, roster.significant, roster.verdict());
    ui.label(roster.duration_ms.lengths(roster.timeout_rate));
    if let Some(caveat) = roster.caveat() {
        ui.note(caveat);
    }
    for (title, all) in [
        (t!("report-added"), &roster.added),
        (t!("report-removed"), &roster.removed),
    ] {
        let each = all.iter().map(|one| {
            format!(
                "{} {}",
                one.entry.label,
                roster.scoring.text(one.odds.value)
            )
        });
        if !all.is_empty() {
            ui.one_line(format!("{title}: {}", Vec::from_iter(each).join(", ")));
        }
    }
    measure_shifts(ui, &roster.measures);
    let titles = [
        t!("compare-winners", count = winners.len()),
        t!("compare-losers", count = losers.len()),
        t!("compare-classes"),
    ];
    ui.columns_const(|columns: &mut [Ui; 3]| {
        let lists =
            columns
                .iter_mut()
                .zip(titles)
                .zip([winners, losers, roster.groups.iter().collect()]);
        let clicked = lists
            .enumerate()
            .filter_map(|(place, ((ui, title), rows))| {
                ui.label(RichText::new(title).size(14.0));
                let clicked = movers(ui, &place.to_string(), roster.scoring, &rows)?;
                clicked.fighter.as_deref()
            });
        clicked.fold(None, |_, fighter| Some(fighter))
    })
}

fn movers<'a>(ui: &mut Ui, id: &str, scoring: Scoring, rows: &[&'a Mover]) -> Option<&'a Mover> {
    let name = |one: &Mover| match one.family {
        Some(family) => text::term(family, &one.label),
        None => one.label.clone(),
    };
    let after = |one: &Mover| scoring.text(one.shift.after);
    let change = |Mover { shift, .. }: &Mover| {
        if !shift.significant {
            return RichText::new(t!("report-noise")).weak();
        }
        let margin = table::margin(scoring, shift.estimate());
        let change = format!("{} {margin}", scoring.points(shift.difference));
        RichText::new(change).color(theme::of_win_rate(0.5 + shift.difference))
    };
    Table::new(rows.iter().copied())
        .text(t!("column-name"), REST, name)
        .text(t!("column-after"), 42.0, after)
        .text(t!("column-points"), 72.0, change)
        .show(ui, id)
}

/// A command can change a constant back, but neither a figure nor the catalogue's file.
fn command(
    [opened, before, after]: [&Design; 3],
    measures: &[String],
    (pair, work): (Pair, Work),
) -> Option<TabCommand> {
    let to = Vec::from_iter(after.settings_over(before).iter().map(Setting::to_string));
    if to.is_empty() || !before.has_source_of(after) || !after.covers_figures_of(before) {
        return None;
    }
    Some(TabCommand {
        set: Some(
            before
                .settings_over(opened)
                .iter()
                .map(ToString::to_string)
                .collect(),
        ),
        ..TabCommand::new(&Tool::Compare {
            pair,
            to,
            to_catalogue: None,
            to_tuning: None,
            notes: None,
            measures: measures.to_vec(),
            work,
        })?
    })
}
