//! The farm tab: the best moves for side A's creature against side B, and what an hour brings.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};

use crate::{
    data::Word,
    games::afk::{
        Afk,
        farm::{self, Farm, Goal, MoveSet, command::Command},
    },
    sim::{Rules, Ruleset, Side, Sides},
    text::{self, t},
    window::{
        art::theme,
        state::{Order, Tab, lab_options::TabCommand, tab::RosterChoice},
        tabs::{self, BackgroundWork, Lab},
        widgets::{self, Bar, FILL, TableView, UiExt},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Afk>(), TAB, show);
}

pub const TAB: Tab = Tab {
    rules: &[Afk::NAME],
    roster: RosterChoice::None,
    ..Tab::new("farm")
};

#[derive(Default)]
struct State {
    work: BackgroundWork<(Sides<String>, Goal), Farm>,
    chosen: Option<Goal>,
}

fn show(ui: &mut Ui, lab: &mut Lab, State { work, chosen }: &mut State) {
    let Some([a, b]) = lab.session.pairing() else {
        return drop(ui.label(t!("growth-from-replay")));
    };
    let goal = chosen.unwrap_or(Goal::usual(lab.setup.entrants[Side::B].size()));
    let question = lab.question(([a.clone(), b.clone()], goal));
    work.keep_up(question, |design, ([a, b], goal), batch, warnings, _| {
        farm::play(design, [a, b], Some(*goal), batch, warnings)
    });
    lab.options.command = TabCommand::new(&Command::Farm {
        a,
        b: b.clone(),
        goal: *chosen,
        how_many: lab.options.how_many(),
    });

    let answer = lab.toolbar(ui, work, "farm");
    ui.horizontal(|ui| {
        lab.choose_side(ui, Side::A);
        let name = widgets::choice(ui, "farm-goal", goal.name(), Goal::NAMES);
        *chosen = name.and_then(|name| Goal::parse(name).ok()).or(*chosen);
        ui.weak(t!("farm-against"));
        let (field, typed) = widgets::entry(ui, "area", &b, "", ui.available_width() - 12.0);
        field.on_hover_text(t!("farm-against-help"));
        lab.orders
            .write_batch(typed.map(|text| Order::Pick(Side::B, text)));
    });
    let Some(farm) = answer else { return };
    let help = t!("farm-help");
    ui.note(format!("{} {} {help}", farm.heading, farm.pace));
    if let Some(set) = list(tabs::result_ui(ui, work.is_outdated()), &farm) {
        lab.watch([Some(&set.fighter), None]);
    }
}

fn list<'a>(ui: &mut Ui, farm: &'a Farm) -> Option<&'a MoveSet> {
    let moves = |set: &MoveSet| match set.moves.join(", ") {
        moves if set.current => RichText::new(t!("farm-current", moves)).color(theme::GOLD),
        moves => RichText::new(moves),
    };
    let mut table = TableView::new(&farm.sets).text(t!("farm-moves"), FILL, moves);
    for goal in [Goal::Wins, Goal::Experience, Goal::Gold] {
        let figures = farm.sets.iter().map(|set| set.figure(goal));
        let most = figures.fold(1.0, f64::max);
        let colour = if goal == farm.goal {
            theme::side(Side::A)
        } else {
            theme::MUTED
        };
        let title = text::term("farm-goal", goal.name());
        table = table.column(title, 100.0, move |ui, set| {
            let figure = set.figure(goal);
            let words = match goal {
                Goal::Wins => text::percent(figure),
                _ => text::grouped(figure),
            };
            Bar::new("", words, (figure / most) as f32, colour).show_bright(ui);
        });
    }
    let kills = |set: &MoveSet| text::grouped(set.kills_per_hour);
    let faints = |set: &MoveSet| text::fixed(set.faints_per_hour, 1);
    table
        .text(t!("farm-kills"), 50.0, kills)
        .text(t!("farm-faints"), 62.0, faints)
        .show(ui, "farm")
}
