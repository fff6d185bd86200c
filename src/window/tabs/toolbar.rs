//! The strip at the top of every tab: effort and roster, progress, and export.

use std::sync::Arc;

use bevy::utils::default;
use bevy_egui::egui::{self, RichText, Ui};

use super::{
    Lab,
    work::{BackgroundWork, Question, Status, ToolFn},
};
use crate::{
    data::files::Destination,
    lab::{Effort, PlayedUnder, Report, report::Exporting},
    sim::Setting,
    text::{self, Message, Result, t},
    window::{
        art::theme,
        state::{
            FileJob, Order, Session,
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

/// One report within a result: the stem of its exported files' names, and a function that picks it out.
pub type Part<T> = (&'static str, fn(&T) -> &dyn AnyReport);

/// A [`Report`] without its type.
pub trait AnyReport {
    fn save(&self, to: &Destination, how: &Exporting, under: &PlayedUnder) -> Result<()>;

    fn timeouts_notice(&self) -> Option<Message>;
}

impl<T: Report> AnyReport for T {
    fn save(&self, to: &Destination, how: &Exporting, under: &PlayedUnder) -> Result<()> {
        self.export(to, how, under)
    }

    fn timeouts_notice(&self) -> Option<Message> {
        self.timeouts()
    }
}

pub fn whole<T: Report + 'static>(name: &'static str) -> [Part<T>; 1] {
    [(name, |all| all)]
}

impl Lab<'_, '_> {
    /// Draws the strip for one tool's work, and obeys its buttons.
    /// Returns the latest answer, which may be outdated. The first of its `parts` is the one in view.
    pub fn toolbar<P, T>(
        &mut self,
        ui: &mut Ui,
        work: &mut BackgroundWork<P, T>,
        question: &Question<P>,
        tool: ToolFn<P, T>,
        parts: &[Part<T>],
    ) -> Option<Arc<T>>
    where
        P: Clone + PartialEq + Send + Sync + 'static,
        T: Send + Sync + 'static,
    {
        work.poll();
        self.follow_cup();
        let value = work.answer().map(|answer| answer.value.clone());
        // The command describes the current design, so it goes only with a result that is current.
        let command = self
            .options
            .command
            .clone()
            .filter(|_| matches!(work.status(question), Status::Current));
        ui.row_from_right(|ui| {
            self.export_menu(ui, &value, parts, command);
            let usual_runs = work.answer().map_or(0, |answer| answer.usual_runs);
            effort(ui, &mut self.options, usual_runs);
            if self.tab.roster != RosterChoice::None {
                let owned = self.session.owned.iter();
                let pool = Vec::from_iter(owned.map(|(one, _)| one.fighter.as_str()));
                if pool.len() > 1
                    && self.tab.roster == RosterChoice::TypedOrBox
                    && ui.action("★", t!("only-box"))
                {
                    self.options.only = pool.join(",");
                }
                only(ui, &mut self.options, &self.session);
            }
            ui.left_to_right(|ui| {
                let is_running = matches!(work.status(question), Status::Running(..));
                let label = if is_running {
                    t!("file-cancel")
                } else {
                    t!("work-run")
                };
                let is_due = !is_running && !matches!(work.status(question), Status::Current);
                let button = egui::Button::new(label).min_size(egui::vec2(58.0, 0.0));
                match ui.add(button.selected(is_due)).clicked() {
                    true if is_running => work.cancel(),
                    true => work.start(question.clone(), tool),
                    false => {}
                }
                self.status(ui, &work.status(question), work.is_outdated(question));
            });
        });
        if let Some(&(name, part)) = parts.first()
            && let Some(notice) = work.notice(name, |all| part(all).timeouts_notice())
        {
            ui.label(
                RichText::new(format!("⚠ {notice}"))
                    .size(15.0)
                    .color(theme::GOLD),
            );
        }
        if let Status::Failed(error) = work.status(question) {
            ui.colored_label(theme::BAD, error.to_string());
        }
        for warning in work.answer().iter().flat_map(|answer| &answer.warnings) {
            ui.colored_label(theme::GOLD, warning);
        }
        if let Some(date) = self.session.design.catalogue.date() {
            ui.note(t!("played-under-date", date));
        }
        ui.separator();
        value
    }

    /// Applies the constants of the roster's cup to the design, so that the arena plays as the tabs do.
    /// When the cup is dropped, the design gets its earlier constants back.
    fn follow_cup(&mut self) {
        let (roster, design) = (self.roster(), &self.session.design);
        let (cup, last) = (roster.cup(design.rules), self.options.cup.as_ref());
        if cup == last.map(|(name, _)| name.as_str()) || !design.rules.has_cups {
            return;
        }
        let mut settings = self
            .options
            .cup
            .take()
            .map(|(_, back)| back)
            .unwrap_or_default();
        let plain = design
            .with(&settings, &mut default())
            .unwrap_or_else(|_| design.clone());
        // An unknown cup has its error in the tab.
        let own = roster
            .cup_settings(&plain, &mut default())
            .unwrap_or_default();
        let back = |one: &Setting| {
            Some(Setting::new(
                &one.key,
                plain.dial(&one.key, None).ok()?.value,
            ))
        };
        self.options.cup = cup.map(|name| (name.to_owned(), own.iter().filter_map(back).collect()));
        settings.extend(own);
        self.orders
            .write_batch((!settings.is_empty()).then_some(Order::Set(settings)));
    }

    fn status(&mut self, ui: &mut Ui, status: &Status, is_outdated: bool) {
        let (words, colour) = match *status {
            Status::Running(share, left) => {
                self.awake.check_back();
                let share_done = t!("percent", percent = (100.0 * share) as u32);
                let label = if is_outdated {
                    t!("work-outdated-running")
                } else {
                    t!("work-running")
                };
                let value = left.map_or(share_done.clone(), |left| {
                    t!(
                        "work-left",
                        share = share_done,
                        seconds = left.as_secs() + 1
                    )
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

    /// The ruleset, tuning and cup to name in an export.
    pub fn played_under(&self) -> PlayedUnder {
        self.roster().played_under(&self.session.design)
    }

    /// Asks where to save something, and suggests `file`.
    pub fn export(&mut self, file: &str, export: Export) {
        self.commands.insert_resource(export);
        self.prompt.suggest(FileJob::Export, file.to_owned());
    }

    /// Draws the Export menu for `value`. `command` reproduces it, and is shown on the HTML page.
    pub fn export_menu<T: Send + Sync + 'static>(
        &mut self,
        ui: &mut Ui,
        value: &Option<Arc<T>>,
        parts: &[Part<T>],
        command: Option<TabCommand>,
    ) {
        const FORMS: [&str; 5] = ["html", "csv", "json", "png", "svg"];
        let mut items = |ui: &mut Ui| {
            for (&(name, part), form) in
                parts.iter().flat_map(|part| FORMS.map(|form| (part, form)))
            {
                let file = format!("{name}.{form}");
                let button = widgets::with_help(ui.button(&file), "export", form);
                if let Some(value) = value.clone().filter(|_| button.clicked()) {
                    let under = self.played_under();
                    let export = Export::new(move |to, how| part(&value).save(to, how, &under));
                    self.export(&file, export.of_report(command.clone()));
                }
            }
        };
        ui.add_enabled_ui(value.is_some(), |ui| ui.menu(t!("export"), &mut items));
    }
}

/// Draws the seed field and the effort menu, from right to left.
fn effort(ui: &mut Ui, options: &mut LabOptions, usual_runs: u64) {
    let (field, seed) = widgets::entry(ui, "lab seed", &options.seed.to_string(), "", 40.0);
    field.on_hover_text(t!("lab-seed-help"));
    options.seed = seed
        .and_then(|seed| seed.trim().parse().ok())
        .unwrap_or(options.seed);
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

/// Draws the roster's two fields, `where` and `only`, from right to left.
fn only(ui: &mut Ui, options: &mut LabOptions, session: &Session) {
    let hint = t!("where-hint");
    let (field, conditions) = widgets::entry(ui, "where", &options.conditions, &hint, 105.0);
    field.on_hover_text(t!("where-help", condition = session.view.condition));
    if let Some(conditions) = conditions {
        options.conditions = conditions;
    }

    let (field, only) = widgets::entry(
        ui,
        "only",
        &options.only,
        &t!("only-hint", class = &session.examples.class),
        100.0,
    );
    field.on_hover_text(t!("only-help", condition = session.view.condition));
    if let Some(only) = only {
        options.only = only;
    }
}
