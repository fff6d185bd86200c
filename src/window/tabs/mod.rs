//! The lab's tabs, and the live odds beside the arena. Each hands its tool to a background
//! [`work::BackgroundWork`], and draws whatever has come back.

mod audit;
mod balance;
mod compare;
mod counters;
mod elsewhere;
mod expect;
mod found;
mod grids;
mod heat_map;
pub mod line_chart;
mod matrix;
mod measure;
pub mod odds;
mod outliers;
mod patch;
pub mod rank;
mod sweep;

pub mod toolbar;
pub mod work;

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::egui::{self, StrokeKind, Ui};

use self::work::Question;
use crate::{
    lab::{Filter, Quantity, Subject},
    sim::{AnySetup, Rules, Seed, Side, Sides},
    text::t,
    window::{
        View,
        art::{Portraits, theme},
        state::{AppExt, FilePrompt, Order, Session, Tab, idle::Awake, lab_options::LabOptions},
        widgets::{self, Pass, Picker, Screen, UiExt, search::NameSearch},
    },
};

/// Gives a ruleset its own copy of each page, with its own form and result.
pub(super) fn ruleset_plugin(app: &mut App, view: View) {
    let rules = view.rules;
    app.init_resource::<matrix::Tournaments>();
    add_page(app, rules, matrix::TAB, matrix::show);
    add_page(app, rules, counters::TAB, counters::show);
    add_page(app, rules, measure::TAB, measure::show);
    add_page(app, rules, outliers::TAB, outliers::show);
    add_page(app, rules, compare::TAB, compare::show);
    add_page(app, rules, sweep::TAB, sweep::show);
    add_page(app, rules, balance::TAB, balance::show);
    add_page(app, rules, patch::TAB, patch::show);
    add_page(app, rules, expect::TAB, expect::show);
    add_page(app, rules, audit::TAB, audit::show);
    if !view.has_own_rank {
        add_page(app, rules, rank::TAB, rank::show);
    }
    elsewhere::plugin(app, rules);
}

/// The tabs that every ruleset has.
pub(super) const COMMON: [Tab; 12] = [
    Tab::ARENA,
    matrix::TAB,
    rank::TAB,
    counters::TAB,
    measure::TAB,
    outliers::TAB,
    compare::TAB,
    sweep::TAB,
    balance::TAB,
    patch::TAB,
    expect::TAB,
    audit::TAB,
];

/// Has `system` fill the page while `tab` is in view, under `rules`.
pub fn add_page<M>(
    app: &mut App,
    rules: Rules,
    tab: Tab,
    system: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    let system = system.run_if(resource_equals(tab));
    app.under_rules(rules).add(Pass::Lab, system);
}

/// The resources that every tab uses.
#[derive(SystemParam)]
pub struct Lab<'w, 's> {
    pub session: Res<'w, Session>,
    pub setup: Res<'w, AnySetup>,
    pub orders: MessageWriter<'w, Order>,
    pub prompt: ResMut<'w, FilePrompt>,
    tab: Res<'w, Tab>,
    pub options: ResMut<'w, LabOptions>,
    awake: ResMut<'w, Awake>,
    commands: Commands<'w, 's>,
}

/// Whom a tool is asked about.
#[derive(Clone, Copy, Default, PartialEq)]
enum Scope {
    #[default]
    Roster,
    /// The two fighters in the arena.
    Pairing,
}

impl Scope {
    /// The scope that suits a key. A fighter's key, such as `a.level`, needs a pairing.
    fn for_key(key: &str) -> Self {
        if key.starts_with("a.") {
            Self::Pairing
        } else {
            Self::Roster
        }
    }
}

impl Lab<'_, '_> {
    /// A question about the design as it stands.
    pub fn question<P>(&self, about: P) -> Question<P> {
        Question {
            design: self.session.design.clone(),
            effort: self.options.effort,
            seed: self.options.seed,
            about,
        }
    }

    pub fn roster(&self) -> Subject {
        Subject::Roster(Filter {
            conditions: items(&self.options.conditions),
            ..Filter::of_list(&self.options.only)
        })
    }

    /// Draws the choice between the roster and the arena's pairing, and returns the chosen subject.
    fn choose_scope(&self, ui: &mut Ui, scope: &mut Scope) -> Subject {
        let ([a, b], pairing) = (self.setup.names(), self.session.pairing());
        ui.radio_value(scope, Scope::Roster, t!("scope-roster"));
        ui.add_enabled_ui(pairing.is_some(), |ui| {
            ui.radio_value(scope, Scope::Pairing, t!("lab-against", a, b))
        });
        pairing
            .filter(|_| *scope == Scope::Pairing)
            .map_or_else(|| self.roster(), Subject::Pairing)
    }

    /// Draws a side's portrait, and its name on a button that opens the picker.
    pub fn choose_side(
        &mut self,
        ui: &mut Ui,
        side: Side,
        picker: &mut Picker,
        portraits: &mut Portraits,
    ) {
        let entrant = &self.setup.entrants[side];
        let (rect, _) = ui.square(32.0);
        portraits.paint(
            &(self.session.view.portrait)(entrant, &self.session.design.tuning),
            ui,
            rect,
        );
        let name = egui::RichText::new(&self.setup.names()[side])
            .heading()
            .color(theme::side(side));
        let name = widgets::fitted(ui, name, 220.0);
        let button = ui.add(
            egui::Button::new(name)
                .right_text("⏷")
                .min_size(egui::vec2(170.0, 0.0)),
        );
        let alone = self.session.specs[side]
            .as_ref()
            .filter(|spec| spec.members.len() == 1);
        let picked = picker
            .show(&button, &self.session, portraits)
            .map(|picked| picked.put(self.session.view, side, 0, alone));
        self.orders
            .write_batch(picked.map(|text| Order::Pick(side, text)));
    }

    /// Opens the first run of a pairing in the arena. A side with no fighter string stays.
    pub fn watch(&mut self, fighters: Sides<Option<&str>>) {
        let seed = Seed::of_run(self.options.seed, 0);
        self.orders.write(Order::Watch(
            fighters.map(|fighter| fighter.map(String::from)),
            seed,
        ));
    }
}

/// Draws a tab's page in the space that the other panels have left.
pub fn page(screen: &mut Screen, contents: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new()
        .fill(theme::PANEL)
        .inner_margin(egui::Margin::symmetric(12, 8));
    egui::CentralPanel::default()
        .frame(frame)
        .show(screen, contents);
}

/// Returns `ui` for drawing a result, dimmed if the result is out of date.
pub fn result_ui(ui: &mut Ui, is_outdated: bool) -> &mut Ui {
    ui.multiply_opacity(if is_outdated { 0.55 } else { 1.0 });
    ui
}

pub fn search_box(ui: &mut Ui, query: &mut String, session: &Session) {
    titled_search_box(
        ui,
        query,
        t!("search-hint", condition = session.view.condition),
        session,
    );
}

/// Draws a search box. A condition that cannot be read matches nobody, so the box shows the error.
fn titled_search_box(ui: &mut Ui, query: &mut String, hint: String, session: &Session) {
    let field = ui.text_field(query, &hint, 160.0);
    if let Some(error) = NameSearch::new(query, session).error {
        ui.painter()
            .rect_stroke(field.rect, 3, (1.5, theme::BAD), StrokeKind::Outside);
        if field.has_focus() || field.hovered() {
            field.show_tooltip_text(error.to_string());
        }
    }
}

/// The items of a list that was typed with commas.
pub fn items(list: &str) -> Vec<String> {
    let items = list
        .split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty());
    items.map(String::from).collect()
}

/// Adds an item at the end of a comma-separated list, or moves it there.
fn append(list: &mut String, item: &str) {
    let mut all = items(list);
    all.retain(|old| old != item);
    all.push(item.to_owned());
    *list = all.join(", ");
}

/// A menu of quantities, each with its help. Returns the one chosen.
fn quantity_menu(ui: &mut Ui, title: String, quantities: &[Quantity]) -> Option<Quantity> {
    let mut chosen = None;
    ui.menu(title, &mut |ui| {
        for quantity in quantities {
            let button = ui.button(quantity.label().to_string());
            if widgets::with_help(button, "measure", &quantity.name()).clicked() {
                chosen = Some(quantity.clone());
            }
        }
    });
    chosen
}

/// A list of measures as `--measure` takes them, with a menu that adds to it.
fn choose_measures(ui: &mut Ui, list: &mut String, session: &Session) {
    let offered =
        Vec::from_iter(Quantity::measures(session.design.rules).chain([Quantity::Closeness]));
    if let Some(quantity) = quantity_menu(ui, t!("measures-menu"), &offered) {
        append(list, &quantity.name());
    }
    let (field, typed) = widgets::entry(ui, "measures", list, "", 190.0);
    field.on_hover_text(t!(
        "measures-help",
        measure = &session.examples.measure,
        class = &session.examples.class
    ));
    if let Some(typed) = typed {
        *list = typed;
    }
}
