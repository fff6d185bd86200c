//! The tests tab: a designer's rules, held against the design in the panel as it changes.

use bevy_egui::egui::{RichText, Ui};

use super::{BackgroundWork, Lab};
use crate::{
    data::{SampleGame, files},
    lab::{
        Batch,
        expect::{self, RuleResult, TestFile, TestResults},
    },
    text::t,
    window::{
        art::theme,
        state::{FileJob, Order, Tab, test_file},
        widgets::{FILL, TableView, UiExt},
    },
};

pub(super) const TAB: Tab = test_file::TAB;

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, work: &mut BackgroundWork<TestFile, TestResults>) {
    lab.options.command = None;
    let file = lab.tests.as_ref().map(|tests| tests.0.clone());
    ui.horizontal(|ui| {
        lab.file_button(ui, FileJob::OpenTests);
        let own = lab
            .session
            .game
            .catalogue_path
            .as_deref()
            .map(SampleGame::tests_beside)
            .filter(|own| file.is_none() && files::is_file(own));
        if let Some(own) = own
            && ui
                .button(t!("tests-own", file = files::shared_name(&own)))
                .clicked()
        {
            lab.orders.write(Order::File(FileJob::OpenTests, own));
        }
        let Some(file) = &file else { return };
        if ui.action(t!("tests-reload"), t!("tests-reload-help")) {
            lab.orders
                .write(Order::File(FileJob::ReloadTests, file.path.clone()));
        }
        ui.one_line_note(t!("tests-source", file = file.path.display()));
    });
    let Some(file) = file else {
        ui.weak(t!("tests-help"));
        ui.monospace(t!("tests-example", class = &lab.session.examples.class));
        return;
    };
    work.keep_up(lab.question(file), |design, file, batch, warnings, _| {
        let seed = file.seed.unwrap_or(batch.seed);
        expect::play(
            file,
            &file.at_own_spend(design)?,
            Batch { seed, ..batch },
            warnings,
        )
    });
    if let Some(verdicts) = lab.toolbar(ui, work, "tests") {
        report(super::result_ui(ui, work.is_outdated()), &verdicts);
    }
}

fn report(ui: &mut Ui, verdicts: &TestResults) {
    let colour = |holds: bool| if holds { theme::GOOD } else { theme::BAD };
    let summary = verdicts.summary().to_string();
    ui.headline(summary, 17.0, colour(verdicts.broken() == 0));
    for line in verdicts.0.iter().filter_map(RuleResult::others_outside) {
        ui.one_line(RichText::new(line).weak());
    }
    let verdict = |one: &RuleResult| match one.settled {
        true => RichText::new(one.word()).color(colour(one.holds)),
        false => RichText::new(one.word()).color(theme::GOLD),
    };
    TableView::new(&verdicts.0)
        .text(t!("column-rule"), FILL, |one| &one.name)
        .text(t!("column-measure"), 140.0, |one| &one.measure)
        .text(t!("column-value"), 200.0, |one| one.figures()[0].clone())
        .text(t!("column-bounds"), 120.0, |one| one.figures()[1].clone())
        .text(String::new(), 190.0, verdict)
        .show(ui, "tests");
}
