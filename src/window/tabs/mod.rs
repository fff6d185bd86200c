//! The lab's tabs, and the live odds beside the arena. Each hands its tool to a background
//! [`BackgroundWork`], and draws whatever has come back.

mod army;
mod audit;
mod balance;
mod compare;
mod counters;
mod expect;
mod found;
mod grids;
mod heat_map;
pub mod line_chart;
mod matrix;
mod measure;
mod measure_table;
pub mod odds;
mod outliers;
mod patch;
mod prices;
pub mod rank;
mod scatter;
mod spend;
mod sweep;

pub mod toolbar;
pub mod work;
mod worth;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, StrokeKind, Ui};

pub use self::work::BackgroundWork;
use self::work::Question;
use crate::{
    args::lab::Work,
    lab::{Estimate, Filter, Quantity, Subject},
    sim::{AnySetup, Rules, Scoring, Side, Sides},
    text::{self, t},
    window::{
        View,
        art::{Portraits, theme},
        state::{
            AppExt, FileJob, FilePrompt, Order, Session, Tab,
            idle::Awake,
            lab_options::LabOptions,
            my_box::MyBox,
            tab::{TabGroup, Tabs},
            test_file::OpenTests,
        },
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
    if rules.has_armies {
        add_page(app, rules, prices::TAB, prices::show);
        add_page(app, rules, army::TAB, army::show);
        add_page(app, rules, worth::TAB, worth::show);
    }
    add_page(app, rules, compare::TAB, compare::show);
    add_page(app, rules, sweep::TAB, sweep::show);
    add_page(app, rules, balance::TAB, balance::show);
    add_page(app, rules, patch::TAB, patch::show);
    add_page(app, rules, expect::TAB, expect::show);
    add_page(app, rules, audit::TAB, audit::show);
    if !view.has_own_rank {
        add_page(app, rules, rank::TAB, rank::show);
    }
    let is_elsewhere = move |tab: Res<Tab>| tab.rules_in_place_of(rules.name).is_some();
    let elsewhere = page_system(Box::new(offer_other_rules)).run_if(is_elsewhere);
    app.under_rules(rules).add(Pass::Lab, elsewhere);
}

/// The top bar's groups, of which the last has the games' `own` tabs. A tab is offered where the game has what it needs.
pub(super) fn groups(own: &[Tab]) -> Tabs {
    let study = [
        matrix::TAB,
        rank::TAB,
        counters::TAB,
        measure::TAB,
        outliers::TAB,
        army::TAB,
        worth::TAB,
        audit::TAB,
    ];
    let balance = [
        compare::TAB,
        sweep::TAB,
        balance::TAB,
        prices::TAB,
        patch::TAB,
        expect::TAB,
    ];
    let groups = [
        ("watch", &[Tab::ARENA][..]),
        ("design", &[Tab::DESIGN]),
        ("study", &study),
        ("balance", &balance),
        ("play", own),
    ];
    Tabs(
        groups
            .map(|(id, tabs)| TabGroup {
                id,
                tabs: tabs.to_vec(),
            })
            .into(),
    )
}

/// Has `show` fill the page while `tab` is in view, under `rules`. Its last argument is the page's own
/// state, such as a form and its result.
pub fn add_page<S: Default + Send + Sync + 'static>(
    app: &mut App,
    rules: Rules,
    tab: Tab,
    show: fn(&mut Ui, &mut Lab, &mut S),
) {
    let mut state = S::default();
    let system = page_system(Box::new(move |ui, lab| show(ui, lab, &mut state)));
    let system = system.run_if(resource_equals(tab));
    app.under_rules(rules).add(Pass::Lab, system);
}

type ShowPage = dyn FnMut(&mut Ui, &mut Lab) + Send + Sync;

/// Every page's system is of this one type, so that Bevy's code for it is compiled once.
fn page_system(mut show: Box<ShowPage>) -> impl FnMut(ResMut<Screen>, Lab) {
    move |mut screen, mut lab| page(&mut screen, &mut |ui| show(ui, &mut lab))
}

/// The page of a tab that goes by another ruleset than the one in use. The user says whether to go there.
fn offer_other_rules(ui: &mut Ui, lab: &mut Lab) {
    let rules = text::term("rules", lab.tab.rules.first().unwrap_or(&""));
    ui.add_space(8.0);
    ui.label(t!("tab-elsewhere", tab = lab.tab.label(), rules = &rules));
    ui.add_space(4.0);
    if ui.button(t!("tab-go-there", rules)).clicked() {
        lab.orders.write(Order::GoToRulesOfTab);
    }
}

/// The resources that the pages use, and the state of the controls that they have in common.
#[derive(SystemParam)]
pub struct Lab<'w, 's> {
    pub session: Res<'w, Session>,
    pub setup: Res<'w, AnySetup>,
    pub orders: MessageWriter<'w, Order>,
    pub prompt: ResMut<'w, FilePrompt>,
    tab: Res<'w, Tab>,
    pub options: ResMut<'w, LabOptions>,
    pub portraits: ResMut<'w, Portraits>,
    pub my_box: Res<'w, MyBox>,
    tests: Option<Res<'w, OpenTests>>,
    tournaments: ResMut<'w, matrix::Tournaments>,
    awake: ResMut<'w, Awake>,
    commands: Commands<'w, 's>,
    /// What is typed in this page's search box.
    query: Local<'s, String>,
    spend: Local<'s, spend::PageSpend>,
    /// The lists that drop from the sides' names on this page.
    pub pickers: Local<'s, Sides<Picker>>,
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
    /// The scope that suits a key. A fighter's key, such as `a.level`, needs a pairing, and one unit's figure shows best in one.
    fn for_key(key: &str) -> Self {
        if ["a.", "b.", "unit."]
            .iter()
            .any(|prefix| key.starts_with(prefix))
        {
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
            design: self.design(),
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

    /// The roster and the effort, as the arguments of a command.
    pub fn roster_arguments(&self) -> Work {
        self.options.arguments(&self.roster()).1
    }

    /// Draws the choice between the roster and the arena's pairing, and returns the chosen subject.
    fn choose_scope(&mut self, ui: &mut Ui, scope: &mut Scope) -> Subject {
        let ([a, b], pairing) = (self.setup.names(), self.session.pairing());
        ui.radio_value(scope, Scope::Roster, t!("scope-roster"));
        ui.add_enabled_ui(pairing.is_some(), |ui| {
            ui.radio_value(scope, Scope::Pairing, t!("lab-against", a, b))
        });
        let pairing = pairing.filter(|_| *scope == Scope::Pairing);
        self.spend.is_of_pairing = pairing.is_some();
        pairing.map_or_else(|| self.roster(), Subject::Pairing)
    }

    /// Draws a side's portrait, and its name on a button that opens the picker.
    pub fn choose_side(&mut self, ui: &mut Ui, side: Side) {
        let session = &*self.session;
        let portrait = (session.view.portrait)(&self.setup.entrants[side], &session.design.tuning);
        let (rect, _) = ui.square(32.0);
        self.portraits.paint(&portrait, ui, rect);
        let name = egui::RichText::new(&self.setup.names()[side])
            .heading()
            .color(theme::side(side));
        let button = egui::Button::new(widgets::fitted(ui, name, 220.0)).right_text("⏷");
        let button = ui.add(button.min_size(egui::vec2(170.0, 0.0)));
        if let Some(picked) = self.pickers[side].show(&button, session, &mut self.portraits) {
            let spec = session.specs[side].as_ref();
            let alone = spec.filter(|spec| spec.members.len() == 1);
            let text = picked.put(session.view, side, &[0], alone);
            self.orders.write(Order::Pick(side, text));
        }
    }

    pub fn search_box(&mut self, ui: &mut Ui) {
        let hint = t!("search-hint");
        titled_search_box(ui, &mut self.query, hint, &self.session);
    }

    /// Whom the page's search box admits.
    pub fn search(&self) -> NameSearch {
        NameSearch::new(&self.query, &self.session)
    }

    /// Draws a button that asks for a file.
    pub fn file_button(&mut self, ui: &mut Ui, job: FileJob) {
        if ui.button(job.menu_item()).clicked() {
            self.prompt.ask(job);
        }
    }
}

/// Draws a page in the space that the other panels have left.
pub fn page(screen: &mut Screen, contents: &mut dyn FnMut(&mut Ui)) {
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

/// A score as it was when the game was saved, and as it is.
fn change_text(scoring: Scoring, was: Estimate, is: Estimate) -> String {
    format!("{} → {}", scoring.text(was.value), scoring.text(is.value))
}

/// Gold for a change that is larger than luck would make, and grey for any other.
fn change_colour(was: Estimate, is: Estimate) -> egui::Color32 {
    let is_real = (is.value - was.value).abs() > was.margin().hypot(is.margin()) + 1e-9;
    if is_real { theme::GOLD } else { theme::MUTED }
}

/// Draws a search box. A condition that cannot be read matches nobody, so the box shows the error.
fn titled_search_box(ui: &mut Ui, query: &mut String, hint: String, session: &Session) {
    let field = ui.text_field(query, &hint, 130.0).on_hover_text(t!(
        "search-help",
        class = &session.examples.class,
        condition = session.view.condition
    ));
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
    let items = list.split(',').map(|item| item.trim().to_owned());
    items.filter(|item| !item.is_empty()).collect()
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
    let (measure, class) = (&session.examples.measure, &session.examples.class);
    let field = widgets::edit(ui, "measures", list, "", 190.0);
    field.on_hover_text(t!("measures-help", measure, class));
}
