//! The patch tab: bring a roster into a band of win rates, and take the result into the panel.

use bevy_egui::egui::{RichText, Ui};

use super::{BackgroundWork, Lab, found::Found, items};
use crate::{
    args::lab::Tool,
    lab::{
        Estimate, Subject,
        patch::{self, Patch, Patched, Request},
    },
    sim::{Scoring, armies::COST},
    text::{self, t},
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand, tab::Needs},
        widgets::{FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab {
    needs: Needs::BaseStatsOrArmies,
    ..Tab::new("patch")
};

/// The patch that is asked for, as typed.
#[derive(Clone, PartialEq)]
pub struct Form {
    band: [String; 2],
    budget: String,
    keeps_total: bool,
    /// The columns to change, joined by commas.
    vary: String,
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
            vary: String::new(),
        }
    }

    fn band(&self) -> String {
        self.band.each_ref().map(|end| text::typed(end)).join("..")
    }

    /// `of_columns` says whether the patch is of costs or other columns, and not of base stats.
    fn edit(&mut self, ui: &mut Ui, of_columns: bool) {
        let labels = [t!("patch-band"), t!("sweep-to")];
        for (label, end) in labels.into_iter().zip(&mut self.band) {
            ui.label(label);
            ui.text_field(end, "", 48.0);
        }
        ui.separator();
        ui.label(t!("patch-budget"));
        ui.text_field(&mut self.budget, "", 48.0);
        if of_columns {
            self.keeps_total = false;
            ui.label(t!("patch-vary"));
            ui.text_field(&mut self.vary, COST, 140.0)
                .on_hover_text(t!("patch-vary-help"));
            return;
        }
        self.vary.clear();
        ui.checkbox(&mut self.keeps_total, t!("patch-keep-total"))
            .on_hover_text(t!("patch-keep-total-help"));
    }
}

#[derive(Default)]
pub struct State {
    work: BackgroundWork<(Form, Subject), Patch>,
    form: Option<Form>,
    kept: Option<Found>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, form, kept }: &mut State) {
    let form = form.get_or_insert_with(|| Form::new(lab.session.design.rules.scoring));
    let lacks_stats = lab
        .session
        .roster
        .first()
        .is_some_and(|(_, one)| one.base_stats().is_empty());
    let of_columns = lacks_stats || lab.played_under().spend.is_some();
    ui.horizontal(|ui| form.edit(ui, of_columns));
    lab.options.command = TabCommand::new(&Tool::Patch {
        band: form.band(),
        budget: Some(text::typed(&form.budget)),
        keep_total: form.keeps_total,
        vary: items(&form.vary),
        out: None,
        notes: None,
        work: lab.roster_arguments(),
    });
    let mut question = lab.question((form.clone(), lab.roster()));
    Found::keep(kept, work, Patch::settings, &mut question);
    work.ask(question, |design, (form, roster), batch, warnings, show| {
        let (budget, scoring) = (text::typed(&form.budget), design.rules.scoring);
        let request = Request::parse(
            &form.band(),
            Some(&budget),
            form.keeps_total,
            &items(&form.vary),
            scoring,
        )?;
        patch::play(design, roster, &request, batch, warnings, show)
    });
    let found = lab.toolbar(ui, work, "patch");
    let (Some(found), Some(kept), Some(answered)) = (found, kept, work.answered()) else {
        ui.weak(if of_columns {
            t!("patch-columns-help")
        } else {
            t!("patch-help")
        });
        return;
    };
    ui.horizontal(|ui| {
        kept.buttons(ui, lab, "patch.json");
        let (patch, design) = (found.clone(), answered.design.clone());
        lab.notes_button(ui, move |under| patch::notes(&patch, &design, under));
        lab.search_box(ui);
    });
    let ui = super::result_ui(ui, work.is_outdated());
    let colour = match found.met {
        _ if !found.checked => theme::TEXT,
        true => theme::GOOD,
        false => theme::GOLD,
    };
    ui.headline(found.verdict(), 15.0, colour);
    ui.note(found.method());
    let (search, mut rows) = (lab.search(), found.in_order());
    rows.retain(|one| search.admits_entry(&one.entry));
    if let Some(one) = entrants(ui, found.scoring, rows) {
        lab.watch([Some(&one.entry.fighter), None]);
    }
}

fn entrants<'a>(ui: &mut Ui, scoring: Scoring, rows: Vec<&'a Patched>) -> Option<&'a Patched> {
    let name = |one: &Patched| table::marked(&one.entry.label, !one.met);
    TableView::new(rows)
        .text(t!("column-name"), 150.0, name)
        .column(t!("column-before"), 130.0, |ui, one| {
            table::rate(ui, scoring, Estimate::exactly(one.before))
        })
        .column(t!("column-after"), 130.0, |ui, one| {
            table::rate(ui, scoring, Estimate::new(one.after, one.ci95))
        })
        .column(t!("column-changes"), FILL, |ui, one| match &one.obstacle {
            Some(obstacle) => {
                let words = RichText::new(format!("⚠ {}", obstacle.sentence())).color(theme::GOLD);
                ui.one_line(words).on_hover_text(one.summary());
            }
            None => table::words(ui, one.summary().into()),
        })
        .show(ui, "patch")
}
