//! The spots tab: where side A's creature should hunt.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    games::pokewg::{
        Fighter,
        catalogue::species::LEVELS,
        commands::args::{self, Advice},
        hunt::{Creature, Hunt, Tuning},
        tools::spots::{self, Column, Rewards, SpotRate, Spots},
    },
    sim::{AnyEntrant, Ruleset, Setting, Side, Team, constants::Kind},
    text::{self, t},
    window::{
        art::theme,
        state::{
            AppExt, FileJob, Order, Tab, file_jobs::Import, lab_options::TabCommand,
            tab::RosterChoice,
        },
        tabs::{self, BackgroundWork, Lab},
        widgets::{
            self, Bar, Pass, Screen, UiExt,
            table::{self, FILL, Sorted, TableView},
        },
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ChosenRewards>();
    // The page is a system of its own, since it needs a resource that `Lab` does not hold.
    let page = show.run_if(resource_equals(TAB));
    app.under::<Hunt>().add(Pass::Lab, page);
}

pub const TAB: Tab = Tab {
    rules: &[Hunt::NAME],
    keeps_fighter: true,
    roster: RosterChoice::None,
    ..Tab::new("spots")
};

#[derive(Resource, Default)]
struct ChosenRewards(Option<Rewards>);

const OPEN_REWARDS: FileJob = FileJob::Import(Import {
    title: || t!("open-rewards"),
    read: |world, path, warnings| {
        let rewards = Rewards::read(path, &default(), warnings)?;
        world.insert_resource(ChosenRewards(Some(rewards)));
        Ok(())
    },
});

/// Faints per hour that a player may accept.
const RISKS: [Option<f64>; 5] = [None, Some(0.0), Some(1.0), Some(5.0), Some(20.0)];

#[derive(Default)]
struct Filter {
    region: Option<String>,
    most_faints: Option<f64>,
    /// The column to sort by, and whether the order is reversed.
    sort: Option<(Column, bool)>,
}

fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut rewards: ResMut<ChosenRewards>,
    mut work: Local<BackgroundWork<(AnyEntrant, Option<Rewards>), Spots>>,
    mut filter: Local<Filter>,
) {
    let question = lab.question((lab.setup.entrants[Side::A].clone(), rewards.0.clone()));
    work.keep_up(question, |design, (ally, rewards), batch, _, _| {
        spots::play(design, ally.typed(), rewards.as_ref(), batch)
    });
    let ally = lab.session.specs[Side::A].as_ref();
    lab.options.command = ally.filter(|_| rewards.0.is_none()).and_then(|spec| {
        TabCommand::new(&Advice::Spots(args::Spots {
            fighter: spec.to_string(),
            regions: Vec::from_iter(filter.region.clone()),
            max_faints: filter.most_faints,
            how_many: lab.options.how_many(),
            ..default()
        }))
    });

    tabs::page(&mut screen, &mut |ui| {
        let answer = lab.toolbar(ui, &mut work, "spots");
        ui.horizontal(|ui| {
            lab.choose_side(ui, Side::A);
            hunter(ui, &mut lab, &mut rewards);
        });
        let Some(spots) = answer else { return };
        let rates = ui.horizontal(|ui| filter.edit(ui, &spots, &mut lab)).inner;
        notes(ui, &spots);
        let ui = tabs::result_ui(ui, work.is_outdated());
        if let Some(rate) = list(ui, &spots, rates, &mut filter.sort) {
            lab.watch([None, Some(&rate.fighter)]);
        }
    });
}

/// Draws the hunter's level, and the button that chooses where rewards come from.
fn hunter(ui: &mut Ui, lab: &mut Lab, rewards: &mut ChosenRewards) {
    let tuning: &Tuning = lab.session.design.tuning.typed();
    let hunter: &Team<Fighter> = lab.setup.entrants[Side::A].typed();
    let level = Creature::new(&hunter[0], Side::A, tuning).growth.level;
    ui.weak(t!("spots-level"))
        .on_hover_text(t!("spots-level-help"));
    let typed = widgets::number(ui, level.into(), &Kind::Whole(LEVELS), 0.5, "");
    lab.orders
        .write_batch(typed.map(|level| Order::Set(vec![Setting::new("trainer_level", level)])));
    if rewards.0.is_none() {
        lab.file_button(ui, OPEN_REWARDS);
    } else if ui.button(t!("spots-own-rewards")).clicked() {
        rewards.0 = None;
    }
}

impl Filter {
    /// Draws the filter's fields, and returns the spots that pass it.
    fn edit<'a>(&mut self, ui: &mut Ui, spots: &'a Spots, lab: &mut Lab) -> Vec<&'a SpotRate> {
        lab.search_box(ui);
        let regions = spots.regions();
        self.region
            .take_if(|region| !regions.contains(&region.as_str()));
        if !regions.is_empty() {
            let name = |region: &Option<String>| region.clone().unwrap_or(t!("spots-anywhere"));
            let regions = regions.into_iter().map(|region| Some(region.to_owned()));
            let menu = egui::ComboBox::from_id_salt("region");
            let regions = [None].into_iter().chain(regions);
            widgets::select(ui, menu, &mut self.region, regions, name);
        }
        let name = |risk: &Option<f64>| match risk {
            Some(faints) => t!("spots-risk", faints),
            None => t!("spots-any-risk"),
        };
        let menu = egui::ComboBox::from_id_salt("risk");
        widgets::select(ui, menu, &mut self.most_faints, RISKS, name);
        let search = lab.search();
        let passes = |rate: &&SpotRate| {
            self.most_faints
                .is_none_or(|most| rate.faints_per_hour <= most)
                && (self.region.is_none() || rate.region == self.region)
                && search.admits(&rate.name, rate.id.into(), &rate.groups)
        };
        let rates: Vec<_> = spots.rates.iter().filter(passes).collect();
        let (shown, all) = (rates.len(), spots.rates.len());
        ui.one_line_note(t!("spots-count", shown, all));
        rates
    }
}

fn notes(ui: &mut Ui, spots: &Spots) {
    let (tuning, caveats) = (&spots.tuning, &spots.caveats);
    let pace = t!(
        "spots-pace",
        turn = text::seconds(tuning.real_turn_ms),
        between = text::seconds(tuning.between_fights_ms),
        heal = text::percent(tuning.heal_between),
        faint = text::seconds(tuning.faint_cost_ms),
        hp = tuning.wild_hp_boost,
        damage = tuning.wild_damage_boost
    );
    let caveats = caveats.iter().map(|caveat| caveat.message().to_string());
    ui.note(Vec::from_iter([pace].into_iter().chain(caveats)).join(" "));
}

/// Returns the spot that was clicked.
fn list<'a>(
    ui: &mut Ui,
    spots: &Spots,
    mut rates: Vec<&'a SpotRate>,
    sort: &mut Option<(Column, bool)>,
) -> Option<&'a SpotRate> {
    let mut columns = vec![
        (Column::Name, t!("column-spot"), FILL),
        (Column::Region, t!("column-region"), 58.0),
        (Column::Level, t!("growth-level"), 44.0),
        (Column::Turns, t!("column-turns"), 66.0),
        (Column::Kills, t!("column-kills"), FILL),
        (Column::Experience, t!("column-experience"), FILL),
        (Column::Gold, t!("column-gold"), FILL),
        (Column::Faints, t!("column-faints"), 62.0),
    ];
    columns.retain(|(column, ..)| spots.has(*column));
    let place_of = |wanted| columns.iter().position(|(column, ..)| *column == wanted);
    let chosen = sort.filter(|&(column, _)| place_of(column).is_some());
    let (by, is_reversed) = chosen.unwrap_or((spots.usual_column(), false));
    rates.sort_by(|a, b| match is_reversed {
        true => b.order(a, by),
        false => a.order(b, by),
    });

    let mut table = TableView::new(rates.iter().copied());
    for (column, title, width) in columns.iter().cloned() {
        let figures = rates.iter().filter_map(|rate| rate.figure(column));
        let most = figures.fold(1.0, f64::max);
        table = table.column(title, width, move |ui, rate| cell(ui, rate, column, most));
    }
    let was = Sorted {
        column: place_of(by)?,
        is_reversed,
    };
    let mut sorted = was;
    let clicked = table.sortable(&mut sorted).show(ui, "spots");
    if sorted != was {
        *sort = Some((columns[sorted.column].0, sorted.is_reversed));
    }
    clicked
}

/// A bar is full at `most`, the largest figure in its column.
fn cell(ui: &mut Ui, rate: &SpotRate, column: Column, most: f64) {
    let words: RichText = match (column, rate.figure(column)) {
        (Column::Name, _) => rate.name.as_str().into(),
        (Column::Region, _) => rate.region.as_deref().unwrap_or_default().into(),
        (_, None) => return,
        (Column::Level, _) => rate.level.to_string().into(),
        (Column::Faints, Some(0.0)) => RichText::new("0").weak(),
        (Column::Faints, Some(faints)) => {
            RichText::new(text::fixed(faints, 1)).color(theme::side(Side::B))
        }
        (Column::Turns, Some(turns)) => text::fixed(turns, 1).into(),
        (_, Some(figure)) => {
            let (share, colour) = ((figure / most) as f32, theme::side(Side::A));
            return drop(Bar::new("", text::grouped(figure), share, colour).show_bright(ui));
        }
    };
    table::words(ui, words);
}
