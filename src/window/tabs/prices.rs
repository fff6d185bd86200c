//! The prices tab: cost against fair cost, with the counters that no price explains.

use bevy_egui::egui::{Ui, vec2};

use super::{
    BackgroundWork, Lab,
    found::Found,
    scatter::{self, Mark},
};
use crate::{
    args::lab::Tool,
    lab::{
        Subject,
        price::{self, Counter, Priced, Prices},
    },
    text::t,
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand, tab::Needs},
        widgets::{FILL, TableView, UiExt, table},
    },
};

pub(super) const TAB: Tab = Tab {
    needs: Needs::Costs,
    ..Tab::new("prices")
};

const TABLES_WIDTH: f32 = 420.0;

#[derive(Default)]
pub struct State {
    work: BackgroundWork<Subject, Prices>,
    kept: Option<Found>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, kept }: &mut State) {
    lab.options.command = TabCommand::new(&Tool::Price {
        out: None,
        work: lab.roster_arguments(),
    });
    let mut question = lab.question(lab.roster());
    Found::keep(kept, work, Prices::settings, &mut question);
    work.keep_up(question, price::play);
    let (Some(found), Some(kept)) = (lab.toolbar(ui, work, "prices"), kept) else {
        ui.weak(t!("prices-help"));
        return;
    };
    ui.horizontal(|ui| {
        kept.buttons(ui, lab, "prices.json");
        ui.one_line_note(found.method());
    });

    let ui = super::result_ui(ui, work.is_outdated());
    ui.headline(found.verdict(), 15.0, theme::TEXT);
    ui.horizontal_top(|ui| {
        let counter = |places: [usize; 2]| {
            let fighters = places.map(|place| &found.units[place].entry.fighter);
            found
                .counters
                .iter()
                .find(|one| one.fighters.each_ref() == fighters)
        };
        let describe = |mark| match mark {
            Mark::Dot(place) => {
                let (one, [fair, interval, _]) =
                    (&found.units[place], found.units[place].figures());
                t!(
                    "prices-dot",
                    name = &one.entry.label,
                    cost = price::figure(one.cost),
                    fair,
                    interval
                )
            }
            Mark::Arrow(places) => String::from_iter(counter(places).map(|one| {
                t!(
                    "prices-arrow",
                    name = &one.name,
                    foe = &one.beats,
                    by = one.figures()
                )
            })),
        };
        let (mut unit, mut pair) = (None, None);
        match scatter::show(
            ui,
            &found.scatter(),
            ui.available_width() - TABLES_WIDTH,
            &|_| true,
            &describe,
        ) {
            Some(Mark::Dot(place)) => unit = Some(&found.units[place]),
            Some(Mark::Arrow(places)) => pair = counter(places),
            None => {}
        }
        ui.add_space(10.0);
        ui.vertical(|ui| {
            let room = vec2(ui.available_width(), 0.6 * ui.available_height());
            unit = ui.allocate_ui(room, |ui| units(ui, &found)).inner.or(unit);
            ui.add_space(6.0);
            pair = counters(ui, &found).or(pair);
        });
        let fighters = unit
            .map(|one| [&one.entry.fighter, &one.foe])
            .or(pair.map(|one| one.fighters.each_ref()));
        if let Some(fighters) = fighters {
            lab.watch(fighters.map(|fighter| Some(fighter.as_str())));
        }
    });
}

fn units<'a>(ui: &mut Ui, found: &'a Prices) -> Option<&'a Priced> {
    let name = |one: &Priced| match one.in_mixed_army {
        true => format!("{} ({})", one.entry.label, t!("price-in-mix")),
        false => one.entry.label.clone(),
    };
    let figure = |place: usize| {
        move |one: &Priced| table::marked(&one.figures()[place], one.is_unfair() && place != 1)
    };
    TableView::new(&found.units)
        .text(t!("column-name"), FILL, name)
        .text(t!("plot-cost"), 44.0, |one| price::figure(one.cost))
        .text(t!("column-fair-cost"), 62.0, figure(0))
        .text(t!("column-interval"), 96.0, figure(1))
        .text(t!("column-change"), 52.0, figure(2))
        .show(ui, "prices")
}

fn counters<'a>(ui: &mut Ui, found: &'a Prices) -> Option<&'a Counter> {
    TableView::new(&found.counters)
        .text(t!("column-counter"), FILL, |one| &one.name)
        .text(t!("column-beats"), FILL, |one| &one.beats)
        .text(t!("column-by"), 140.0, Counter::figures)
        .help(t!("price-counters"))
        .show(ui, "counters")
}
