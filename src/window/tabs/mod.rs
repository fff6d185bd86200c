//! The lab's tabs, and the live odds beside the arena. Each hands its tool to a background
//! [`work::Work`], and draws whatever has come back.

mod audit;
mod balance;
mod compare;
mod counters;
mod heat_map;
mod matrix;
pub mod odds;
mod rank;
mod sweep;
pub mod table;
pub mod toolbar;
pub mod work;

use std::path::Path;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui},
};

use self::work::Ask;
use super::{
    idle::Awake,
    orders::Order,
    panels::{FilePrompt, Pass, Picker, Screen},
    portraits::Portraits,
    session::Session,
    theme,
    view::View,
};
use crate::{
    data::files::csv::Dialect,
    games::{
        go::{Go, view::matchup_tab},
        pokewg::{
            gym::Gym,
            hunt::Hunt,
            view::{spots_tab, team_tab},
        },
    },
    lab::{Effort, Subject},
    sim::{Entrant, Ruleset, Seed, Setup, Side, Sides, Spec, arena},
    text::{Result, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bench>().add_plugins((
        matchup_tab::plugin,
        spots_tab::plugin,
        team_tab::plugin,
    ));
}

pub(super) fn ruleset_plugin<V: View>(app: &mut App) {
    app.init_resource::<matrix::Tournament<V>>();
    let on = resource_equals::<Tab>;
    let tabs = (
        matrix::show::<V>.run_if(on(Tab::Matrix)),
        rank::show::<V>.run_if(on(Tab::Rank)),
        counters::show::<V>.run_if(on(Tab::Counters)),
        compare::show::<V>.run_if(on(Tab::Compare)),
        sweep::show::<V>.run_if(on(Tab::Sweep)),
        balance::show::<V>.run_if(on(Tab::Balance)),
        audit::show::<V>.run_if(on(Tab::Audit)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        tabs.run_if(arena::under::<V>).in_set(Pass::Lab),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Arena,
    Matrix,
    Rank,
    Counters,
    Compare,
    Sweep,
    Balance,
    Audit,
    Spots,
    Team,
    Matchup,
}

impl Tab {
    /// Those of every ruleset.
    pub const COMMON: [Self; 8] = [
        Self::Arena,
        Self::Matrix,
        Self::Rank,
        Self::Counters,
        Self::Compare,
        Self::Sweep,
        Self::Balance,
        Self::Audit,
    ];

    /// The ruleset that it works under, if only one.
    pub fn rules(self) -> Option<&'static str> {
        match self {
            Self::Spots => Some(Hunt::NAME),
            Self::Team => Some(Gym::NAME),
            Self::Matchup => Some(Go::NAME),
            _ => None,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Arena => t!("tab-arena"),
            Self::Matrix => t!("tab-matrix"),
            Self::Rank => t!("tab-rank"),
            Self::Counters => t!("tab-counters"),
            Self::Compare => t!("tab-compare"),
            Self::Sweep => t!("tab-sweep"),
            Self::Balance => t!("tab-balance"),
            Self::Audit => t!("tab-audit"),
            Self::Spots => t!("tab-spots"),
            Self::Team => t!("tab-team"),
            Self::Matchup => t!("tab-matchup"),
        }
    }
}

/// What all the tabs share.
#[derive(Resource, Default)]
pub struct Bench {
    /// `None` leaves it to each tool.
    effort: Option<Effort>,
    seed: u64,
    /// As `--only` takes it. Empty for the whole catalogue.
    only: String,
    /// What the tab in view is asking, if one command can ask it.
    pub question: Option<Question>,
}

/// A tab's question as a command.
#[derive(Clone)]
pub struct Question {
    pub words: Vec<String>,
    /// The settings to ask it under, if not the desk's.
    pub set: Option<Vec<String>>,
}

impl From<Vec<String>> for Question {
    fn from(words: Vec<String>) -> Self {
        Self { words, set: None }
    }
}

impl Question {
    /// `words` go between the command and the subject.
    pub fn about(
        subject: &Subject,
        command: &str,
        words: impl IntoIterator<Item = String>,
    ) -> Self {
        let subject = match subject {
            Subject::Pairing(pair) => pair.to_vec(),
            Subject::Roster { only, .. } => {
                Vec::from_iter((!only.is_empty()).then(|| format!("--only={}", only.join(","))))
            }
        };
        [command.to_owned()]
            .into_iter()
            .chain(words)
            .chain(subject)
            .collect::<Vec<_>>()
            .into()
    }
}

impl Bench {
    /// The effort and the seed, as options.
    pub fn options(&self, tab: Tab) -> impl Iterator<Item = String> {
        let effort = self
            .effort
            .filter(|_| tab != Tab::Matchup)
            .map(|effort| match effort {
                Effort::Runs(runs) => format!("--runs={runs}"),
                Effort::Error(margin) => format!("--error={margin}"),
            });
        effort
            .into_iter()
            .chain((self.seed != 0).then(|| format!("--seed={}", self.seed)))
    }
}

/// Saves the result that the user asked to export, in the form that the path asks for.
#[derive(Resource)]
pub struct Export(pub Box<Save>);

type Save = dyn Fn(&Path, Dialect) -> Result<()> + Send + Sync;

/// What a tab has to hand.
#[derive(SystemParam)]
pub struct Lab<'w, 's, V: View> {
    pub session: Res<'w, Session<V>>,
    pub setup: Res<'w, Setup<V>>,
    pub orders: MessageWriter<'w, Order>,
    pub prompt: ResMut<'w, FilePrompt>,
    tab: Res<'w, Tab>,
    pub bench: ResMut<'w, Bench>,
    awake: ResMut<'w, Awake>,
    commands: Commands<'w, 's>,
}

/// Whom a tool is asked about.
#[derive(Clone, Copy, Default, PartialEq)]
enum Scope {
    #[default]
    Roster,
    /// The two in the arena.
    Pairing,
}

impl Scope {
    /// A fighter's key needs two fighters.
    fn for_key(key: &str) -> Self {
        if key.starts_with("a.") {
            Self::Pairing
        } else {
            Self::Roster
        }
    }
}

impl<V: View> Lab<'_, '_, V> {
    /// A question about the design as it stands.
    pub fn ask<P>(&self, about: P) -> Ask<V, P> {
        Ask {
            design: self.session.design.clone(),
            effort: self.bench.effort,
            seed: self.bench.seed,
            about,
        }
    }

    pub fn roster(&self) -> Subject {
        Subject::Roster {
            only: Subject::split(&self.bench.only),
            first: None,
        }
    }

    /// A fighter from a replay has no fighter string, so the catalogue cannot be asked for it.
    pub fn pairing(&self) -> Option<Sides<String>> {
        let [a, b] = self
            .session
            .specs
            .each_ref()
            .map(|spec| spec.as_ref().map(Spec::to_string));
        a.zip(b).map(Into::into)
    }

    /// Lets the user choose the scope, and gives the subject that it comes to.
    fn choose_scope(&self, ui: &mut Ui, scope: &mut Scope) -> Subject {
        let ([a, b], pairing) = (
            self.setup.entrants.each_ref().map(Entrant::name),
            self.pairing(),
        );
        ui.radio_value(scope, Scope::Roster, t!("scope-roster"));
        ui.add_enabled_ui(pairing.is_some(), |ui| {
            ui.radio_value(scope, Scope::Pairing, t!("versus", a = a, b = b))
        });
        pairing
            .filter(|_| *scope == Scope::Pairing)
            .map_or_else(|| self.roster(), Subject::Pairing)
    }

    /// Side A's portrait, and its name with a picker.
    pub fn choose_subject(&mut self, ui: &mut Ui, picker: &mut Picker, portraits: &mut Portraits) {
        let entrant = &self.setup.entrants[Side::A];
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(32.0), egui::Sense::hover());
        portraits.paint(&V::likeness(entrant, &self.session.design.tuning), ui, rect);
        let name = egui::RichText::new(entrant.name())
            .heading()
            .color(theme::side(Side::A));
        let button = ui.add(
            egui::Button::new(name)
                .right_text("⏷")
                .min_size(egui::vec2(170.0, 0.0)),
        );
        let alone = self.session.specs[Side::A]
            .as_ref()
            .filter(|spec| spec.members.len() == 1);
        let picked = picker
            .show(&button, &self.session, portraits)
            .map(|picked| picked.put::<V>(Side::A, 0, alone));
        self.orders
            .write_batch(picked.map(|text| Order::Pick(Side::A, text)));
    }

    /// Opens the first run of a pairing in the arena. A side with no fighter string stays.
    pub fn watch(&mut self, fighters: Sides<Option<&str>>) {
        let seed = Seed {
            seed: self.bench.seed,
            run: Some(0),
        };
        self.orders.write(Order::Watch(
            fighters.map(|fighter| fighter.map(String::from)),
            seed,
        ));
    }
}

/// Fills all that the other panels have left.
pub fn page(screen: &mut Screen, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new()
        .fill(theme::PANEL)
        .inner_margin(egui::Margin::symmetric(12, 8));
    egui::CentralPanel::default()
        .frame(frame)
        .show(screen, contents);
}

/// A result, dimmed if it is out of date.
pub fn result_ui(ui: &mut Ui, is_outdated: bool) -> &mut Ui {
    ui.multiply_opacity(if is_outdated { 0.55 } else { 1.0 });
    ui
}

pub fn search_box(ui: &mut Ui, query: &mut String, hint: String) {
    ui.add(
        egui::TextEdit::singleline(query)
            .hint_text(hint)
            .desired_width(150.0),
    );
}
