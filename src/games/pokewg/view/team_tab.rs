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
    sim::{Rules, Ruleset, Scored, Seed, Side, creature_box::CreatureBox},
    text::{self, t},
    window::{
        GameView,
        art::{Portraits, theme},
        state::{Order, Tab, lab_options::TabCommand, my_box::MyBox, tab::RosterChoice},
        tabs::{
            self, Lab, toolbar,
            work::{BackgroundWork, ToolFn},
        },
        widgets::{self, Picker, Screen, UiExt, table},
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

/// With the box's path.
type About = (Request, PathBuf);

#[derive(Default)]
struct Form {
    /// `None` for a spread of the roster.
    against: Option<String>,
    picker: Picker,
}

fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut portraits: ResMut<Portraits>,
    my_box: Res<MyBox>,
    mut work: Local<BackgroundWork<About, BestTeam>>,
    mut form: Local<Form>,
) {
    let tool: ToolFn<About, BestTeam> = |design, (request, path), batch, warnings, _| {
        team::play(design, path, request, batch, warnings)
    };
    let path = CreatureBox::path(my_box.path.as_deref()).unwrap_or_default();
    let owned = lab
        .session
        .owned
        .iter()
        .map(|(one, _)| one.clone())
        .collect();
    let question = lab.question((
        Request {
            owned,
            against: form.against.clone(),
            roster: lab.roster(),
        },
        path.clone(),
    ));

    let (_, mut arguments) = lab.options.arguments(&lab.roster());
    if form.against.is_some() {
        arguments.who = default();
    }
    lab.options.command = TabCommand::new(&Advice::Team {
        from: Some(path.clone()),
        against: form.against.clone(),
        work: arguments,
    });
    tabs::page(&mut screen, |ui| {
        lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("team"));
        ui.columns_const(|[left, right]| {
            let path = path.display().to_string();
            box_list::show(left, &mut lab, &path, &mut form.picker, &mut portraits);
            egui::ScrollArea::vertical()
                .id_salt("team")
                .auto_shrink(false)
                .show(right, |ui| {
                    rivals(ui, &mut form.against, &lab);
                    ui.separator();
                    match work.answer() {
                        Some(answer) => {
                            let ui = tabs::result_ui(ui, work.is_outdated(&question));
                            result(ui, &answer.value, &mut lab, &mut portraits)
                        }
                        None => drop(ui.weak(t!("team-help"))),
                    }
                });
        });
    });
}

fn rivals(ui: &mut Ui, against: &mut Option<String>, lab: &Lab) {
    let in_arena = lab.session.fighter(Side::B).unwrap_or_default();
    ui.heading(t!("team-title"));
    if ui
        .radio(against.is_none(), t!("team-against-field"))
        .on_hover_text(t!("team-against-field-help"))
        .clicked()
    {
        *against = None;
    }
    if ui
        .radio(against.is_some(), t!("team-against-one"))
        .on_hover_text(t!("team-against-one-help"))
        .clicked()
    {
        *against = Some(in_arena);
    }
    let (example, width) = ("gengar+snorlax:level=120", ui.available_width());
    if let Some(team) = against
        && let (_, Some(typed)) = widgets::entry(ui, "against", team, example, width)
    {
        *team = typed;
    }
}

fn result(ui: &mut Ui, found: &BestTeam, lab: &mut Lab, portraits: &mut Portraits) {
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
        members(ui, rated, lab, portraits);
        table::rate(ui, Gym::SCORING, rated.odds);
        ui.add_space(8.0);
    }
    let [low, high] = found.gain.ci95.map(|end| Gym::SCORING.points(end));
    ui.label(t!(
        "team-gain",
        points = Gym::SCORING.points(found.gain.value),
        low,
        high,
        direct = text::percent(found.head_to_head.value)
    ));
    ui.note(t!(
        "team-checked",
        trials = found.trials,
        runs = found.runs,
        seed = found.check_seed
    ));
}

/// In order, each over its name.
fn members(ui: &mut Ui, rated: &Rated, lab: &Lab, portraits: &mut Portraits) {
    let design = &lab.session.design;
    let width = (ui.available_width() / 6.0).floor().min(76.0);
    let (row, _) = ui.strip(width + 10.0, egui::Sense::hover());
    for (place, pick) in rated.team.iter().enumerate() {
        let corner = row.min + vec2(width * place as f32, 0.0);
        let cell = Rect::from_min_size(corner, vec2(width - 4.0, row.height()));
        let (picture, name) = cell.split_top_bottom_at_y(cell.top() + cell.width());
        ui.painter().rect_filled(picture, 6, theme::CARD);
        if let Ok(lineup) = pick
            .fighter
            .parse()
            .and_then(|spec| design.entrant(&spec, &mut default()))
        {
            let portrait = Gym::portrait(lineup.typed(), design.tuning.typed());
            portraits.paint(&portrait, ui, picture.shrink(2.0));
        }
        let (painter, at, font) = (ui.painter(), picture.min + vec2(4.0, 2.0), theme::small());
        painter.text(at, Align2::LEFT_TOP, place + 1, font, theme::MUTED);
        widgets::line(ui, name, RichText::new(&pick.name).small());
        ui.interact(cell, ui.next_auto_id().with(place), egui::Sense::hover())
            .on_hover_text(&pick.fighter);
    }
}
