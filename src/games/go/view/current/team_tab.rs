//! The team tab: the best three of the box, what beats them all, and who would fix that.

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, Ui};

use super::{super::coloured_rating, pool};
use crate::{
    data::Word,
    games::go::current::{
        Go,
        commands::{Advice, Against},
        tools::team::{self, BestTeam, Request},
    },
    sim::{Control, Rules, Ruleset, Side, Spec, creature_box::CreatureBox},
    text::t,
    window::{
        state::{FileJob, Tab, lab_options::TabCommand, my_box::MyBox, tab::RosterChoice},
        tabs::{
            self, Lab, toolbar,
            work::{BackgroundWork, ToolFn},
        },
        widgets::{Screen, UiExt},
    },
};

pub fn plugin(app: &mut App) {
    tabs::add_page(app, Rules::of::<Go>(), TAB, show);
}

pub const TAB: Tab = Tab {
    rules: &[Go::NAME],
    roster: RosterChoice::Typed,
    ..Tab::new("three")
};

fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    my_box: Res<MyBox>,
    mut work: Local<BackgroundWork<Request, BestTeam>>,
    mut prefers_arena: Local<bool>,
) {
    let tool: ToolFn<Request, BestTeam> =
        |design, request, batch, warnings, _| team::find(design, request, batch, warnings);
    let has_box = !lab.session.owned.is_empty();
    let team = lab
        .session
        .fighter(Side::A)
        .filter(|_| *prefers_arena || !has_box);
    let owned = team.clone().map_or_else(
        || {
            lab.session
                .owned
                .iter()
                .map(|(one, _)| one.fighter.clone())
                .collect()
        },
        |team| vec![team],
    );
    let question = lab.question(Request {
        owned,
        pool: lab.roster(),
    });
    work.keep_up(&question, tool);
    lab.options.command = TabCommand::new(&Advice::Team {
        from: CreatureBox::path(my_box.path.as_deref())
            .ok()
            .filter(|_| team.is_none()),
        team: team.clone(),
        against: Against {
            who: lab.options.arguments(&lab.roster()).1.who,
            plot: None,
        },
    });

    tabs::page(&mut screen, |ui| {
        let found = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("team"));
        ui.horizontal(|ui| {
            let from_box = egui::RadioButton::new(
                team.is_none(),
                t!("go-from-box", count = lab.session.owned.len()),
            );
            *prefers_arena &= !ui.add_enabled(has_box, from_box).clicked();
            *prefers_arena |= ui.radio(team.is_some(), t!("go-from-arena")).clicked();
            if ui.button(FileJob::ImportBox.menu_item()).clicked() {
                lab.prompt.ask(FileJob::ImportBox);
            }
        });
        ui.horizontal(|ui| pool::choose(ui, &mut lab));
        ui.separator();
        if let Some(found) = found {
            tabs::result_ui(ui, work.is_outdated(&question)).scroll(|ui| {
                members(ui, &found, &mut lab);
                ui.add_space(8.0);
                fixes(ui, &found);
                threats(ui, &found, &mut lab);
            });
        }
    });
}

fn grid(id: &str) -> Grid {
    Grid::new(id).striped(true).spacing([18.0, 3.0])
}

fn members(ui: &mut Ui, found: &BestTeam, lab: &mut Lab) {
    ui.heading(t!(
        "go-team-title",
        candidates = found.candidates,
        opponents = found.opponents
    ));
    grid("members").show(ui, |ui| {
        ui.column_titles([
            t!("column-name"),
            t!("go-column-beats"),
            t!("column-mean-score", score = "rating"),
        ]);
        for one in &found.team {
            ui.label(&one.entry.name).on_hover_text(&one.entry.fighter);
            ui.label(one.beats.to_string());
            ui.label(coloured_rating(one.rating));
            ui.end_row();
        }
    });
    ui.label(found.verdict());
    ui.horizontal(|ui| {
        for (label, control) in [
            (t!("watch-it"), None),
            (t!("go-play-it"), Some(Control::Manual)),
        ] {
            if ui.button(label).clicked()
                && let Ok(mut team) = found.fighter.parse::<Spec>()
            {
                control
                    .iter()
                    .for_each(|control| team.set("control", control.name()));
                lab.watch([Some(&team.to_string()), Some(&found.sample_rival)]);
            }
        }
    });
}

fn fixes(ui: &mut Ui, found: &BestTeam) {
    if found.fixes.is_empty() {
        return;
    }
    ui.strong(t!("go-team-fixes"));
    grid("fixes").show(ui, |ui| {
        ui.column_titles([
            t!("column-name"),
            t!("go-column-threats-beaten"),
            t!("go-column-replaces"),
            t!("go-column-threats-after"),
        ]);
        for one in &found.fixes {
            let name = if one.is_owned {
                format!("★ {}", one.entry.name)
            } else {
                one.entry.label.clone()
            };
            ui.label(name).on_hover_text(&one.entry.fighter);
            ui.label(one.beats.len().to_string())
                .on_hover_text(one.beats.join(", "));
            ui.label(one.replaces.as_deref().unwrap_or("–"));
            ui.label(one.threats_after.to_string());
            ui.end_row();
        }
    });
    ui.add_space(8.0);
}

fn threats(ui: &mut Ui, found: &BestTeam, lab: &mut Lab) {
    ui.strong(format!(
        "{}: {}",
        t!("go-team-threats"),
        found.threats.len()
    ));
    if found.threats.is_empty() {
        return;
    }
    grid("threats").show(ui, |ui| {
        ui.column_titles(
            std::iter::once(t!("column-opponent"))
                .chain(found.team.iter().map(|one| one.entry.name.clone())),
        );
        for one in &found.threats {
            if ui
                .link(&one.entry.label)
                .on_hover_text(t!("watch-it"))
                .clicked()
            {
                lab.watch([Some(&found.fighter), Some(&one.entry.fighter)]);
            }
            for &own in &one.ratings {
                ui.label(coloured_rating(own));
            }
            ui.end_row();
        }
    });
}
