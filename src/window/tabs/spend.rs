//! The spend at which a page plays: its controls, and the armies that a click on a result opens.

use bevy_egui::egui::Ui;

use super::Lab;
use crate::{
    lab::{PlayedUnder, Subject},
    sim::{Design, Seed, Side, Sides, Spend},
    text::{self, t},
    window::{
        state::{Order, tab::Needs},
        widgets::{self, UiExt},
    },
};

/// What one page knows of its spend.
#[derive(Default)]
pub struct PageSpend {
    /// Whether the page is asking about the two sides in the arena, and not the roster.
    pub is_of_pairing: bool,
    /// What the page was last found to play under, with the design and the subject that gave it.
    known: Option<(Design, Subject, PlayedUnder)>,
}

impl Lab<'_, '_> {
    /// The session's design, at any spend that the user has chosen for the lab.
    pub fn design(&self) -> Design {
        let design = &self.session.design;
        design.at(self.options.spend_in(&self.tab, design))
    }

    /// The ruleset, tuning, cup and spend to name in an export.
    pub fn played_under(&mut self) -> PlayedUnder {
        let (design, pairing) = (
            self.design(),
            self.session.pairing().filter(|_| self.spend.is_of_pairing),
        );
        let subject = pairing
            .filter(|_| design.rules.has_armies)
            .map_or_else(|| self.roster(), Subject::Pairing);
        self.spend
            .known
            .take_if(|(old, about, _)| *old != design || *about != subject);
        let find = || {
            let is_about_costs = matches!(self.tab.needs, Needs::Armies | Needs::Costs)
                && subject.pairing().is_none();
            let played = match subject.at_equal_spend(&design) {
                _ if !self.tab.has_spend => design.at(Spend::Solo),
                Ok(at_spend) if is_about_costs => at_spend,
                _ => design.clone(),
            };
            (
                design.clone(),
                subject.clone(),
                subject.played_under(&played),
            )
        };
        let found = self.spend.known.take().unwrap_or_else(find);
        self.spend.known.insert(found).2.clone()
    }

    /// Draws the spend's field, in a game that has costs.
    pub(super) fn spend_row(&mut self, ui: &mut Ui) {
        if !(self.tab.has_spend && self.session.has_costs()) {
            return;
        }
        let (under, spend) = (self.played_under(), self.design().spend);
        ui.horizontal(|ui| {
            ui.label(t!("spend-label"));
            let hint = under
                .spend
                .map_or_else(|| t!("spend-as-written"), text::local);
            let (field, typed) = widgets::entry(
                ui,
                "spend",
                &spend.amount().map(text::local).unwrap_or_default(),
                &hint,
                72.0,
            );
            field.on_hover_text(t!("spend-help"));
            match typed.as_deref().map(str::trim) {
                Some("") => self.options.spend = Some(Spend::Usual),
                Some(typed) => {
                    self.options.spend = text::typed(typed).parse().ok().or(self.options.spend)
                }
                None => {}
            }
            let mut is_solo = spend == Spend::Solo;
            let may_be_solo = is_solo || !matches!(self.tab.needs, Needs::Armies | Needs::Costs);
            if may_be_solo
                && !self.spend.is_of_pairing
                && ui.checkbox(&mut is_solo, t!("spend-solo")).changed()
            {
                self.options.spend = Some(if is_solo { Spend::Solo } else { Spend::Usual });
            }
            if !under.without_cost.is_empty() {
                ui.one_line_note(under.spend_line().unwrap_or_default());
            }
        });
    }

    /// Opens the first run of a pairing in the arena, at the page's spend. A side with no fighter string keeps its units.
    pub fn watch(&mut self, fighters: Sides<Option<&str>>) {
        let spend = self.played_under().spend;
        self.watch_under(
            &self.session.design.at(spend.map_or(Spend::Solo, Spend::Of)),
            fighters,
        );
    }

    /// Like [`Self::watch`], with the sides scaled as `design` scales them.
    pub fn watch_under(&mut self, design: &Design, fighters: Sides<Option<&str>>) {
        let texts = Side::each(|side| {
            fighters[side]
                .map(String::from)
                .or_else(|| self.session.fighter(side))
        });
        let scaled = match (&texts, design.spend) {
            ([Some(a), Some(b)], Spend::Of(_)) => {
                design.whole_armies([a, b], Some(self.first_run())).ok()
            }
            _ => None,
        };
        let fighters = scaled.map_or(
            fighters.map(|fighter| fighter.map(String::from)),
            |armies| armies.map(Some),
        );
        self.orders.write(Order::Watch(fighters, self.first_run()));
    }

    /// Opens a run of two armies in the arena, just as they are written.
    pub fn watch_as_written(&mut self, armies: Sides<&String>, seed: u64) {
        self.orders.write(Order::Watch(
            armies.map(|army| Some(army.clone())),
            Seed::of_run(seed, 0),
        ));
    }

    fn first_run(&self) -> Seed {
        Seed::of_run(self.options.seed, 0)
    }
}
