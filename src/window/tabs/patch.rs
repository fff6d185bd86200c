//! The patch tab: bring a roster into a band of win rates, and take the result into the panel.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use super::{
    Lab,
    found::Found,
    toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::Tool,
    lab::{
        Estimate, Subject,
        patch::{self, Patch, Patched, Request},
    },
    sim::Scoring,
    text::{self, t},
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand},
        widgets::{
            Screen, UiExt,
            search::NameSearch,
            table::{self, REST, Table},
        },
    },
};

pub(super) const TAB: Tab = Tab::new("patch");

/// As typed.
#[derive(Clone, PartialEq)]
pub struct Form {
    band: [String; 2],
    budget: String,
    keeps_total: bool,
}

impl Form {
    fn new(scoring: Scoring) -> Self {
        let band = if scoring.is_win_rate() {
            ["45%", "55%"]
        } else {
            ["450", "550"]
        };
        Self {
            band: band.map(String::from),
            budget: format!("{}%", 100.0 * patch::DEFAULT_BUDGET),
            keeps_total: false,
        }
    }

    fn band(&self) -> String {
        self.band.each_ref().map(|end| text::typed(end)).join("..")
    }

    fn edit(&mut self, ui: &mut Ui) {
        for (label, end) in [t!("patch-band"), t!("sweep-to")]
            .into_iter()
            .zip(&mut self.band)
        {
            ui.label(label);
            ui.text_field(end, "", 48.0);
        }
        ui.separator();
        ui.label(t!("patch-budget"));
        ui.text_field(&mut self.budget, "", 48.0);
        ui.checkbox(&mut self.keeps_total, t!("patch-keep-total"))
            .on_hover_text(t!("patch-keep-total-help"));
    }
}

type About = (Form, Subject);

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<About, Patch>>,
    (mut form, mut query): (Local<Option<Form>>, Local<String>),
    mut kept: Local<Option<Found>>,
) {
    let tool: ToolFn<About, Patch> = |design, (form, subject), batch, warnings, show| {
        let request = Request::parse(
            &form.band(),
            Some(&text::typed(&form.budget)),
            form.keeps_total,
            design.rules.scoring,
        )?;
        patch::play(design, subject, &request, batch, warnings, show)
    };
    let form = form.get_or_insert_with(|| Form::new(lab.session.design.rules.scoring));
    super::page(&mut screen, |ui| {
        ui.horizontal(|ui| form.edit(ui));
        let mut question = lab.question((form.clone(), lab.roster()));
        lab.options.command = TabCommand::new(&Tool::Patch {
            band: form.band(),
            budget: Some(text::typed(&form.budget)),
            keep_total: form.keeps_total,
            out: None,
            notes: None,
            work: lab.options.arguments(&question.about.1).1,
        });
        let answer = work
            .answer()
            .map(|answer| (&answer.question.design, answer.value.settings()));
        Found::keep(&mut kept, answer);
        kept.iter().for_each(|kept| kept.hold(&mut question));
        let found = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("patch"));
        let Some(((found, kept), answer)) = found.zip(kept.as_ref()).zip(work.answer()) else {
            ui.weak(t!("patch-help"));
            return;
        };
        ui.horizontal(|ui| {
            kept.buttons(ui, &mut lab, "patch.json");
            let (patch, design) = (found.clone(), answer.question.design.clone());
            lab.notes_button(ui, move |under| patch::notes(&patch, &design, under));
            super::search_box(ui, &mut query, &lab.session);
        });
        let ui = super::result_ui(ui, work.is_outdated(&question));
        let colour = match found.met {
            _ if !found.checked => theme::TEXT,
            true => theme::GOOD,
            false => theme::GOLD,
        };
        ui.label(RichText::new(found.verdict()).size(15.0).color(colour));
        ui.note(found.method());
        let (search, mut rows) = (NameSearch::new(&query, &lab.session), found.in_order());
        rows.retain(|one| search.admits_entry(&one.entry));
        if let Some(one) = entrants(ui, found.scoring, rows) {
            lab.watch([Some(&one.entry.fighter), None]);
        }
    });
}

fn entrants<'a>(ui: &mut Ui, scoring: Scoring, rows: Vec<&'a Patched>) -> Option<&'a Patched> {
    let name = |one: &Patched| table::marked(&one.entry.label, !one.met);
    Table::new(rows)
        .text(t!("column-name"), 150.0, name)
        .column(t!("column-before"), 130.0, |ui, one| {
            table::rate(ui, scoring, Estimate::exactly(one.before))
        })
        .column(t!("column-after"), 130.0, |ui, one| {
            table::rate(ui, scoring, Estimate::new(one.after, one.ci95))
        })
        .column(t!("column-changes"), REST, |ui, one| match &one.obstacle {
            Some(obstacle) => {
                let words = RichText::new(format!("⚠ {}", obstacle.sentence())).color(theme::GOLD);
                ui.one_line(words).on_hover_text(one.summary());
            }
            None => table::words(ui, one.summary().into()),
        })
        .show(ui, "patch")
}
