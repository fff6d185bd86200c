//! The team tab: the player's box, and the best six in it.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, RichText, Ui, vec2};

use super::box_list;
use crate::{
    games::pokewg::{
        commands::args::Advice,
        gym::Gym,
        tools::team::{self, BestTeam, Rated, Request},
    },
    sim::{Rules, Ruleset, Scored, Seed, Side},
    text::{self, t},
    window::{
        GameView,
        art::theme,
        state::{Order, Tab, lab_options::TabCommand, tab::RosterChoice},
        tabs::{self, BackgroundWork, Lab},
        widgets::{self, UiExt, table},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Gym>(), TAB, show);
}

pub const TAB: Tab = Tab {
    rules: &[Gym::NAME],
    roster: RosterChoice::Typed,
    ..Tab::new("team")
};

#[derive(Default)]
struct State {
    /// The path is that of the box's file.
    work: BackgroundWork<(Request, PathBuf), BestTeam>,
    /// The rival team, or `None` for a spread of the roster.
    against: Option<String>,
}

fn show(ui: &mut Ui, lab: &mut Lab, State { work, against }: &mut State) {
    let path = lab.my_box.file().unwrap_or_default();
    let request = Request {
        owned: Vec::from_iter(lab.session.owned.iter().map(|(one, _)| one.clone())),
        against: against.clone(),
        roster: lab.roster(),
    };
    let question = lab.question((request, path.clone()));
    work.ask(question, |design, (request, path), batch, warnings, _| {
        team::play(design, path, request, batch, warnings)
    });

    let mut arguments = lab.roster_arguments();
    if against.is_some() {
        arguments.who = default();
    }
    lab.options.command = TabCommand::new(&Advice::Team {
        from: Some(path.clone()),
        against: against.clone(),
        work: arguments,
    });
    let found = lab.toolbar(ui, work, "team");
    ui.columns_const(|[left, right]| {
        box_list::show(left, lab, &path.display().to_string());
        let area = egui::ScrollArea::vertical().id_salt("team");
        area.auto_shrink(false).show(right, |ui| {
            rivals(ui, against, lab);
            ui.separator();
            match found {
                Some(found) => result(tabs::result_ui(ui, work.is_outdated()), &found, lab),
                None => drop(ui.weak(t!("team-help"))),
            }
        });
    });
}

fn rivals(ui: &mut Ui, against: &mut Option<String>, lab: &Lab) {
    let in_arena = lab.session.fighter(Side::B).unwrap_or_default();
    ui.heading(t!("team-title"));
    let field = ui.radio(against.is_none(), t!("team-against-field"));
    if field.on_hover_text(t!("team-against-field-help")).clicked() {
        *against = None;
    }
    let one = ui.radio(against.is_some(), t!("team-against-one"));
    if one.on_hover_text(t!("team-against-one-help")).clicked() {
        *against = Some(in_arena);
    }
    if let Some(team) = against {
        let example = "gengar+snorlax:level=120";
        widgets::edit(ui, "against", team, example, ui.available_width());
    }
}

fn result(ui: &mut Ui, found: &BestTeam, lab: &mut Lab) {
    for (title, rated) in [
        (t!("team-best"), &found.best),
        (t!("team-by-stats"), &found.by_stats),
    ] {
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).size(14.0));
            if ui.button(t!("watch-it")).clicked() {
                let fighters = [&rated.fighter, &found.sample_rival].map(|text| Some(text.clone()));
                let seed = Seed::of_run(found.check_seed, 0);
                lab.orders.write(Order::Watch(fighters, seed));
            }
        });
        members(ui, rated, lab);
        table::rate(ui, Gym::SCORING, rated.odds);
        ui.add_space(8.0);
    }
    let [low, high] = found.gain.ci95.map(|end| Gym::SCORING.points(end));
    let points = Gym::SCORING.points(found.gain.value);
    let direct = text::percent(found.head_to_head.value);
    ui.label(t!("team-gain", points, low, high, direct));
    let (trials, runs, seed) = (found.trials, found.runs, found.check_seed);
    ui.note(t!("team-checked", trials, runs, seed));
}

/// Draws a team's portraits in order, each over its name.
fn members(ui: &mut Ui, rated: &Rated, lab: &mut Lab) {
    let design = &lab.session.design;
    let width = (ui.available_width() / 6.0).floor().min(76.0);
    let (row, _) = ui.strip(width + 10.0, egui::Sense::hover());
    for (place, pick) in rated.team.iter().enumerate() {
        let corner = row.min + vec2(width * place as f32, 0.0);
        let cell = Rect::from_min_size(corner, vec2(width - 4.0, row.height()));
        let (picture, name) = cell.split_top_bottom_at_y(cell.top() + cell.width());
        ui.painter().rect_filled(picture, 6, theme::CARD);
        let spec = pick.fighter.parse();
        if let Ok(lineup) = spec.and_then(|spec| design.entrant(&spec, &mut default())) {
            let portrait = Gym::portrait(lineup.typed(), design.tuning.typed());
            lab.portraits.paint(&portrait, ui, picture.shrink(2.0));
        }
        let (painter, at, font) = (ui.painter(), picture.min + vec2(4.0, 2.0), theme::small());
        painter.text(at, Align2::LEFT_TOP, place + 1, font, theme::MUTED);
        widgets::line(ui, name, RichText::new(&pick.name).small());
        ui.interact(cell, ui.next_auto_id().with(place), egui::Sense::hover())
            .on_hover_text(&pick.fighter);
    }
}
