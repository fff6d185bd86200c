//! The team tab: the best three of the box, what beats them all, and who would fix that.

use bevy::prelude::*;
use bevy_egui::egui::{self, Grid, Ui};

use super::{super::coloured_rating, pool};
use crate::{
    data::Word,
    games::go::current::{
        Go,
        commands::Advice,
        tools::team::{self, BestTeam, Request},
    },
    sim::{Control, Rules, Ruleset, Side, Spec},
    text::t,
    window::{
        state::{FileJob, Tab, lab_options::TabCommand, tab::RosterChoice},
        tabs::{self, BackgroundWork, Lab},
        widgets::UiExt,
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

#[derive(Default)]
struct State {
    work: BackgroundWork<Request, BestTeam>,
    prefers_arena: bool,
}

fn show(ui: &mut Ui, lab: &mut Lab, state: &mut State) {
    let (work, prefers_arena) = (&mut state.work, &mut state.prefers_arena);
    let has_box = !lab.session.owned.is_empty();
    let in_arena = lab.session.fighter(Side::A);
    let team = in_arena.filter(|_| *prefers_arena || !has_box);
    let in_box = lab.session.owned.iter().map(|(one, _)| one.fighter.clone());
    let owned = match &team {
        Some(team) => vec![team.clone()],
        None => in_box.collect(),
    };
    let pool = lab.roster();
    let question = lab.question(Request { owned, pool });
    work.keep_up(question, |design, request, batch, warnings, _| {
        team::find(design, request, batch, warnings)
    });
    let path = lab.my_box.file();
    lab.options.command = TabCommand::new(&Advice::Team {
        from: path.ok().filter(|_| team.is_none()),
        team: team.clone(),
        against: pool::arguments(lab),
    });

    let found = lab.toolbar(ui, work, "team");
    ui.horizontal(|ui| {
        let label = t!("go-from-box", count = lab.session.owned.len());
        let from_box = egui::RadioButton::new(team.is_none(), label);
        *prefers_arena &= !ui.add_enabled(has_box, from_box).clicked();
        *prefers_arena |= ui.radio(team.is_some(), t!("go-from-arena")).clicked();
        lab.file_button(ui, FileJob::ImportBox);
    });
    ui.horizontal(|ui| pool::choose(ui, lab));
    ui.separator();
    if let Some(found) = found {
        tabs::result_ui(ui, work.is_outdated()).scroll(|ui| {
            members(ui, &found, lab);
            ui.add_space(8.0);
            fixes(ui, &found);
            threats(ui, &found, lab);
        });
    }
}

fn grid(id: &str) -> Grid {
    Grid::new(id).striped(true).spacing([18.0, 3.0])
}

fn members(ui: &mut Ui, found: &BestTeam, lab: &mut Lab) {
    let (candidates, opponents) = (found.candidates, found.opponents);
    ui.heading(t!("go-team-title", candidates, opponents));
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
    let title = t!("go-team-threats");
    ui.strong(format!("{title}: {}", found.threats.len()));
    if found.threats.is_empty() {
        return;
    }
    grid("threats").show(ui, |ui| {
        let names = found.team.iter().map(|one| one.entry.name.clone());
        ui.column_titles([t!("column-opponent")].into_iter().chain(names));
        for one in &found.threats {
            let link = ui.link(&one.entry.label);
            if link.on_hover_text(t!("watch-it")).clicked() {
                lab.watch([Some(&found.fighter), Some(&one.entry.fighter)]);
            }
            for &own in &one.ratings {
                ui.label(coloured_rating(own));
            }
            ui.end_row();
        }
    });
}
