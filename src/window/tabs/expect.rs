//! The tests tab: a designer's rules, held against the design in the panel as it changes.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    Lab, toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    lab::{
        Batch,
        expect::{self, RuleResult, TestFile, TestResults},
    },
    text::t,
    window::{
        art::theme,
        state::{
            FileJob, Order, Tab,
            test_file::{self, OpenTests},
        },
        widgets::{
            Screen, UiExt,
            table::{REST, Table},
        },
    },
};

pub(super) const TAB: Tab = test_file::TAB;

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<TestFile, TestResults>>,
    tests: Option<Res<OpenTests>>,
) {
    let tool: ToolFn<TestFile, TestResults> = |design, file, batch, warnings, _| {
        expect::play(
            file,
            design,
            Batch {
                seed: file.seed.unwrap_or(batch.seed),
                ..batch
            },
            warnings,
        )
    };
    lab.options.command = None;
    super::page(&mut screen, |ui| {
        ui.horizontal(|ui| {
            if ui.button(FileJob::OpenTests.menu_item()).clicked() {
                lab.prompt.ask(FileJob::OpenTests);
            }
            let Some(tests) = &tests else { return };
            if ui.action(t!("tests-reload"), t!("tests-reload-help")) {
                lab.orders
                    .write(Order::File(FileJob::ReloadTests, tests.0.path.clone()));
            }
            ui.one_line_note(t!("tests-source", file = tests.0.path.display()));
        });
        let Some(tests) = &tests else {
            ui.weak(t!("tests-help"));
            ui.monospace(t!("tests-example"));
            return;
        };
        let question = lab.question(tests.0.clone());
        work.keep_up(&question, tool);
        if let Some(verdicts) =
            lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("tests"))
        {
            report(super::result_ui(ui, work.is_outdated(&question)), &verdicts);
        }
    });
}

fn report(ui: &mut Ui, verdicts: &TestResults) {
    let colour = |holds: bool| if holds { theme::GOOD } else { theme::BAD };
    ui.label(
        RichText::new(verdicts.summary().to_string())
            .size(17.0)
            .color(colour(verdicts.broken() == 0)),
    );
    for line in verdicts.0.iter().filter_map(RuleResult::others_outside) {
        ui.one_line(RichText::new(line).weak());
    }
    let verdict = |one: &RuleResult| match one.settled {
        true => RichText::new(one.word()).color(colour(one.holds)),
        false => RichText::new(one.word()).color(theme::GOLD),
    };
    Table::new(&verdicts.0)
        .text(t!("column-rule"), REST, |one| &one.name)
        .text(t!("column-measure"), 140.0, |one| &one.measure)
        .text(t!("column-value"), 200.0, |one| one.figures()[0].clone())
        .text(t!("column-bounds"), 120.0, |one| one.figures()[1].clone())
        .text(String::new(), 190.0, verdict)
        .show(ui, "tests");
}
