//! The compare tab: a pinned design against the one in the panel.

use bevy_egui::egui::{self, RichText, Ui};
use itertools::Itertools;

use super::{BackgroundWork, Lab, Scope};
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
        widgets::{Bar, FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab::new("compare");

/// The design before the change, whom it is about, and what else to measure.
type About = (Design, Subject, Vec<String>);

#[derive(Default)]
pub struct State {
    work: BackgroundWork<About, Comparison>,
    pinned: Option<Design>,
    scope: Scope,
    measures: String,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    let (after, opened) = (lab.session.design.clone(), lab.session.game.saved.clone());
    let subject = ui.horizontal(|ui| {
        let subject = lab.choose_scope(ui, &mut state.scope);
        ui.separator();
        if ui.action(t!("compare-pin"), t!("compare-pin-help")) {
            state.pinned = Some(after.clone());
        }
        if ui.action_if(state.pinned.is_some(), t!("compare-unpin")) {
            state.pinned = None;
        }
        ui.separator();
        super::choose_measures(ui, &mut state.measures, &lab.session);
        subject
    });
    let before = state.pinned.as_ref().unwrap_or(&opened).clone();
    let settings = summary(&before, &opened);
    ui.one_line(RichText::new(t!("compare-before", settings)).weak());
    let mut settings = summary(&after, &opened);
    if lab.session.game.edited().is_some() {
        settings = [t!("compare-edited-tables")]
            .into_iter()
            .chain(changes(&after, &opened))
            .collect::<Vec<_>>()
            .join(", ");
    } else if !before.has_source_of(&after) {
        settings = t!("compare-other-catalogue", settings);
    }
    ui.one_line(RichText::new(t!("compare-after", settings)).weak());
    if before == after {
        ui.separator();
        ui.label(t!("compare-nothing", figure = &lab.session.examples.figure));
        lab.options.command = None;
        return;
    }
    let (measures, work) = (super::items(&state.measures), &mut state.work);
    let arguments = lab.options.arguments(&subject.inner);
    lab.options.command = command([&opened, &before, &after], &measures, arguments);
    let question = lab.question((before, subject.inner, measures));
    work.keep_up(question, |after, about, batch, warnings, _| {
        let (before, subject, measures) = about;
        compare::play([before, after], subject, measures, batch, warnings)
    });
    let Some(found) = lab.toolbar(ui, work, "compare") else {
        return;
    };
    let for_notes = found.clone();
    lab.notes_button(ui, move |under| Ok(for_notes.notes(under)));
    let ui = super::result_ui(ui, work.is_outdated());
    match &*found {
        Comparison::Pairing(pairing) => {
            of_pairing(ui, pairing);
            if ui.button(t!("watch-it")).clicked() {
                lab.watch([None, None]);
            }
        }
        Comparison::Roster(roster) => {
            if let Some(fighter) = of_roster(ui, roster) {
                lab.watch([Some(fighter), None]);
            }
        }
    }
}

/// What `design` changes of `base`, as `--set` takes it.
fn changes(design: &Design, base: &Design) -> Vec<String> {
    Vec::from_iter(design.settings_over(base).iter().map(Setting::to_string))
}

fn summary(design: &Design, opened: &Design) -> String {
    match changes(design, opened) {
        settings if settings.is_empty() => t!("compare-as-opened"),
        settings => settings.join(", "),
    }
}

fn of_pairing(ui: &mut Ui, found: &PairingComparison) {
    let (shift, scoring, runs) = (found.shift, found.scoring, found.runs);
    ui.label(table::marked(found.verdict(), shift.significant).size(17.0));
    for (label, rate) in [
        (t!("column-before"), shift.before),
        (t!("column-after"), shift.after),
    ] {
        let (name, figure) = (&found.names[Side::A], scoring.text(rate));
        let value = t!("report-scores", name, score = scoring.key(), figure);
        Bar::new(label, value, rate as f32, theme::side(Side::A)).show_tall(ui);
    }
    let [low, high] = shift.ci95.map(|end| scoring.points(end));
    let points = scoring.points(shift.difference);
    ui.label(if shift.estimate().is_exact() {
        t!("compare-exactly", points)
    } else {
        t!("compare-difference", points, low, high, runs)
    });
    ui.label(found.duration_ms.lengths(found.timeout_rate));
    measure_shifts(ui, &found.measures);
}

fn measure_shifts(ui: &mut Ui, shifts: &[MeasureShift]) {
    let grid = egui::Grid::new("measures").min_col_width(80.0);
    grid.show(ui, |ui| {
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
    ui.label(table::marked(roster.verdict(), roster.significant).size(17.0));
    ui.label(roster.duration_ms.lengths(roster.timeout_rate));
    if let Some(caveat) = roster.caveat() {
        ui.note(caveat);
    }
    for (title, all) in [
        (t!("report-added"), &roster.added),
        (t!("report-removed"), &roster.removed),
    ] {
        let mut each = all.iter().map(|one| {
            let score = roster.scoring.text(one.odds.value);
            format!("{} {score}", one.entry.label)
        });
        if !all.is_empty() {
            ui.one_line(format!("{title}: {}", each.join(", ")));
        }
    }
    measure_shifts(ui, &roster.measures);
    let lists = [
        (t!("compare-winners", count = winners.len()), winners),
        (t!("compare-losers", count = losers.len()), losers),
        (t!("compare-classes"), Vec::from_iter(&roster.groups)),
    ];
    let mut clicked = None;
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (place, (ui, (title, rows))) in columns.iter_mut().zip(lists).enumerate() {
            ui.label(RichText::new(title).size(14.0));
            clicked = movers(ui, &place.to_string(), roster.scoring, rows).or(clicked);
        }
    });
    clicked?.fighter.as_deref()
}

fn movers<'a>(ui: &mut Ui, id: &str, scoring: Scoring, rows: Vec<&'a Mover>) -> Option<&'a Mover> {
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
    TableView::new(rows)
        .text(t!("column-name"), FILL, name)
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
    let to = changes(after, before);
    if to.is_empty() || !before.has_source_of(after) || !after.covers_figures_of(before) {
        return None;
    }
    Some(TabCommand {
        set: Some(changes(before, opened)),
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
