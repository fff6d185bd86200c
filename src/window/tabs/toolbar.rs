//! The strip at the top of every tab: effort and roster, progress, and export.

use std::sync::Arc;

use bevy::utils::default;
use bevy_egui::egui::{self, RichText, Ui};
use itertools::Itertools;

use super::{
    Lab,
    work::{AnyWork, BackgroundWork, Status},
};
use crate::{
    data::files::Destination,
    lab::{Effort, PlayedUnder, Report, report::Exporting},
    sim::Setting,
    text::{self, Message, Result, t},
    window::{
        art::theme,
        state::{
            FileJob, Order,
            file_jobs::Export,
            lab_options::{LabOptions, TabCommand},
            tab::RosterChoice,
        },
        widgets::{self, UiExt},
    },
};

const EFFORTS: [Option<Effort>; 9] = [
    None,
    Some(Effort::Runs(10)),
    Some(Effort::Runs(100)),
    Some(Effort::Runs(1000)),
    Some(Effort::Runs(10_000)),
    Some(Effort::Error(0.05)),
    Some(Effort::Error(0.02)),
    Some(Effort::Error(0.01)),
    Some(Effort::Error(0.005)),
];

/// A report, with the stem of its exported files' names.
pub type NamedReport = (&'static str, Arc<dyn AnyReport>);

/// A [`Report`] without its type.
pub trait AnyReport: Send + Sync {
    fn save(&self, to: &Destination, how: &Exporting, under: &PlayedUnder) -> Result<()>;

    fn timeouts_notice(&self) -> Option<Message>;
}

impl<T: Report + Send + Sync> AnyReport for T {
    fn save(&self, to: &Destination, how: &Exporting, under: &PlayedUnder) -> Result<()> {
        self.export(to, how, under)
    }

    fn timeouts_notice(&self) -> Option<Message> {
        self.timeouts()
    }
}

impl Lab<'_, '_> {
    /// Draws the strip for one tool's work, and obeys its buttons. `name` is the stem of the exported
    /// files' names. Returns the latest answer, which may be outdated.
    pub fn toolbar<P: PartialEq + Send + Sync + 'static, T: AnyReport + 'static>(
        &mut self,
        ui: &mut Ui,
        work: &mut BackgroundWork<P, T>,
        name: &'static str,
    ) -> Option<Arc<T>> {
        let report: Option<NamedReport> = work.value().map(|value| (name, value as _));
        self.toolbar_for_reports(ui, work, report.as_slice());
        work.value()
    }

    /// Draws the strip for work whose answer holds several `reports`. The first is the one in view.
    pub fn toolbar_for_reports(
        &mut self,
        ui: &mut Ui,
        work: &mut AnyWork,
        reports: &[NamedReport],
    ) {
        self.follow_cup();
        let is_current = matches!(work.status(), Status::Current);
        ui.row_from_right(|ui| {
            // The command describes the current design, so it goes only with a result that is current.
            let command = self.options.command.clone().filter(|_| is_current);
            self.export_menu(ui, reports, command);
            let usual_runs = work.answer.as_ref().map_or(0, |answer| answer.usual_runs);
            effort(ui, &mut self.options, usual_runs);
            if self.tab.roster != RosterChoice::None {
                self.roster_fields(ui);
            }
            ui.left_to_right(|ui| {
                let is_running = work.is_running();
                let label = if is_running {
                    t!("file-cancel")
                } else {
                    t!("work-run")
                };
                let button = egui::Button::new(label).min_size(egui::vec2(58.0, 0.0));
                let is_due = !is_running && !is_current;
                match ui.add(button.selected(is_due)).clicked() {
                    true if is_running => work.cancel(),
                    true => work.start(),
                    false => {}
                }
                self.status(ui, work);
            });
        });
        self.spend_row(ui);
        if let Some((answer, (name, report))) = work.answer.as_mut().zip(reports.first()) {
            answer.notice.take_if(|(known, _)| known != name);
            let find = || (*name, report.timeouts_notice());
            if let (_, Some(notice)) = answer.notice.get_or_insert_with(find) {
                ui.headline(format!("⚠ {notice}"), 15.0, theme::GOLD);
            }
        }
        if let Status::Failed(error) = work.status() {
            ui.colored_label(theme::BAD, error.to_string());
        }
        for warning in work.answer.iter().flat_map(|answer| &answer.warnings) {
            ui.colored_label(theme::GOLD, warning);
        }
        if let Some(date) = self.session.design.catalogue.date() {
            ui.note(t!("played-under-date", date));
        }
        ui.separator();
    }

    /// Draws the button for the box and the roster's two fields, `where` and `only`, from right to left.
    fn roster_fields(&mut self, ui: &mut Ui) {
        let (session, options) = (&*self.session, &mut *self.options);
        let offers_box = self.tab.roster == RosterChoice::TypedOrBox && session.owned.len() > 1;
        if offers_box && ui.action("★", t!("only-box")) {
            options.only = session.owned.iter().map(|(one, _)| &one.fighter).join(",");
        }
        let hint = t!("where-hint");
        widgets::edit(ui, "where", &mut options.conditions, &hint, 105.0)
            .on_hover_text(t!("where-help", condition = session.view.condition));
        let hint = t!("only-hint");
        widgets::edit(ui, "only", &mut options.only, &hint, 100.0)
            .on_hover_text(t!("only-help", condition = session.view.condition));
    }

    /// Applies the constants of the roster's cup to the design, so that the arena plays as the tabs do.
    /// When the cup is dropped, the design gets its earlier constants back.
    fn follow_cup(&mut self) {
        let (roster, design) = (self.roster(), &self.session.design);
        let (cup, last) = (roster.cup(design.rules), self.options.cup.as_ref());
        if cup == last.map(|(name, _)| name.as_str()) || !design.rules.has_cups {
            return;
        }
        let (_, mut settings) = self.options.cup.take().unwrap_or_default();
        let plain = design.with(&settings, &mut default());
        let plain = plain.as_ref().unwrap_or(design);
        // An unknown cup has its error in the tab.
        let own = roster
            .cup_settings(plain, &mut default())
            .unwrap_or_default();
        let back = |one: &Setting| {
            let dial = plain.dial(&one.key, None).ok()?;
            Some(Setting::new(&one.key, dial.value))
        };
        self.options.cup = cup.map(|name| (name.to_owned(), own.iter().filter_map(back).collect()));
        settings.extend(own);
        self.orders
            .write_batch((!settings.is_empty()).then_some(Order::Set(settings)));
    }

    fn status(&mut self, ui: &mut Ui, work: &AnyWork) {
        let is_outdated = work.is_outdated();
        let (words, colour) = match work.status() {
            Status::Running(share, left) => {
                self.awake.check_back();
                let share_done = t!("percent", percent = (100.0 * share) as u32);
                let label = if is_outdated {
                    t!("work-outdated-running")
                } else {
                    t!("work-running")
                };
                let value = left.map_or(share_done.clone(), |left| {
                    let seconds = left.as_secs() + 1;
                    t!("work-left", share = share_done, seconds)
                });
                widgets::Bar::new(label, value, share, theme::GOLD).show(ui);
                return;
            }
            Status::Current => (t!("work-current"), theme::GOOD),
            Status::Outdated => (t!("work-outdated"), theme::GOLD),
            Status::Cancelled if is_outdated => (t!("work-outdated"), theme::GOLD),
            Status::Cancelled => (t!("work-cancelled"), theme::GOLD),
            Status::NotStarted => (t!("work-not-started"), theme::MUTED),
            Status::Failed(_) => (t!("work-failed"), theme::BAD),
        };
        ui.one_line(RichText::new(words).color(colour));
    }

    /// Asks where to save something, and suggests `file`.
    pub fn export(&mut self, file: &str, export: Export) {
        self.commands.insert_resource(export);
        self.prompt.suggest(FileJob::Export, file.to_owned());
    }

    /// Draws the Export menu for `reports`. `command` reproduces them, and is shown on the HTML page.
    pub fn export_menu(
        &mut self,
        ui: &mut Ui,
        reports: &[NamedReport],
        command: Option<TabCommand>,
    ) {
        const FORMS: [&str; 5] = ["html", "csv", "json", "png", "svg"];
        let mut items = |ui: &mut Ui| {
            for ((name, report), form) in reports.iter().cartesian_product(FORMS) {
                let file = format!("{name}.{form}");
                if widgets::with_help(ui.button(&file), "export", form).clicked() {
                    let (report, under) = (report.clone(), self.played_under());
                    let export = Export::new(move |to, how| report.save(to, how, &under));
                    self.export(&file, export.of_report(command.clone()));
                }
            }
        };
        ui.add_enabled_ui(!reports.is_empty(), |ui| ui.menu(t!("export"), &mut items));
    }
}

/// Draws the seed field and the effort menu, from right to left.
fn effort(ui: &mut Ui, options: &mut LabOptions, usual_runs: u64) {
    let (field, seed) = widgets::entry(ui, "lab seed", &options.seed.to_string(), "", 40.0);
    field.on_hover_text(t!("lab-seed-help"));
    let seed = seed.and_then(|seed| seed.trim().parse().ok());
    options.seed = seed.unwrap_or(options.seed);
    ui.weak(t!("seed"));

    let name = |effort: &Option<Effort>| match *effort {
        None => t!("effort-usual", runs = usual_runs),
        Some(Effort::Runs(runs)) => t!("effort-runs", runs),
        Some(Effort::Error(margin)) => t!("effort-error", margin = text::percent(margin)),
    };
    let menu = egui::ComboBox::from_id_salt("effort").width(112.0);
    widgets::select(ui, menu.height(400.0), &mut options.effort, EFFORTS, name)
        .on_hover_text(t!("effort-help"));
}
