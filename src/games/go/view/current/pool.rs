//! The row that chooses the league, the cup and the pool, for GO's tabs.

use bevy::utils::default;
use bevy_egui::egui::{self, Ui};

use crate::{
    games::go::{
        Catalogue,
        current::{Go, Tuning, commands::Against, tools::export::TextExport},
    },
    lab::Subject,
    sim::{Design, Ruleset},
    text::{self, t},
    window::{
        state::{
            FileJob, Order, Session,
            file_jobs::{Export, Import},
            lab_options::LabOptions,
        },
        tabs::{self, Lab},
        widgets::UiExt,
    },
};

/// Opens a pool's file, whose fighters become the roster of every tab.
const OPEN: FileJob = FileJob::Import(Import {
    title: || t!("go-open-pool"),
    read: |world, path, warnings| {
        let design = &world.resource::<Session>().design;
        let fighters = design.read_pool(path, world.resource(), warnings)?;
        world.resource_mut::<LabOptions>().only = fighters.join(",");
        Ok(())
    },
});

pub fn choose(ui: &mut Ui, lab: &mut Lab) {
    league(ui, lab);
    cup(ui, lab);
    ui.menu(t!("go-pool-menu"), &mut |ui| {
        lab.file_button(ui, OPEN);
        let label = t!("menu-item-dialog", title = t!("go-save-pool"));
        if ui.button(label).clicked() {
            lab.export("pool.txt", saving(lab.session.design.clone(), lab.roster()));
        }
        let is_whole = lab.options.only.is_empty() && lab.options.conditions.is_empty();
        if ui.action_if(!is_whole, t!("go-whole-league")) {
            lab.options.only.clear();
            lab.options.conditions.clear();
        }
    });
}

/// The pool, as the arguments of a command.
pub fn arguments(lab: &Lab) -> Against {
    let who = lab.roster_arguments().who;
    Against { who, plot: None }
}

fn saving(design: Design, pool: Subject) -> Export {
    Export::new(move |to, _| TextExport::of(&design, &pool, &mut default())?.save(to))
}

fn league(ui: &mut Ui, lab: &mut Lab) {
    let tuning: &Tuning = lab.session.design.tuning.typed();
    let cap = tuning.base.cp_cap.to_string();
    let now = Go::PRESETS
        .iter()
        .find(|league| league.settings == [("cp_cap", cap.as_str())]);
    let title = now.map_or_else(
        || t!("go-own-league", cap),
        |league| text::term("preset", league.name),
    );
    let mut chosen = None;
    ui.menu(format!("{title} ⏷"), &mut |ui| {
        for league in Go::PRESETS {
            if ui.button(text::term("preset", league.name)).clicked() {
                chosen = Some(league.to_settings());
            }
        }
    });
    let Some(settings) = chosen else { return };
    // The league that the user chooses outlasts the cup, and drops a cup that is not played in it.
    if let Some((_, back)) = &mut lab.options.cup {
        back.retain(|one| one.key != "cp_cap");
    }
    let design = lab.session.design.with(&settings, &mut default());
    let of_cup = design.and_then(|design| lab.roster().cup_settings(&design, &mut default()));
    if of_cup.is_ok_and(|own| !own.is_empty()) {
        set_cup(lab, None);
    }
    lab.orders.write(Order::Set(settings));
}

fn cup(ui: &mut Ui, lab: &mut Lab) {
    let (design, roster) = (&lab.session.design, lab.roster());
    let title = match roster.cup(design.rules) {
        Some(name) => t!("go-cup", name),
        None => t!("go-no-cup"),
    };
    let mut names = design.catalogue.typed::<Catalogue>().cups.names();
    names.sort_unstable();
    let mut chosen = None;
    ui.menu(format!("{title} ⏷"), &mut |ui| {
        let area = egui::ScrollArea::vertical().max_height(360.0);
        area.show(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for name in std::iter::once(None).chain(names.iter().copied().map(Some)) {
                let label = name.map_or_else(|| t!("go-no-cup"), String::from);
                if ui.button(label).clicked() {
                    chosen = Some(name.map(String::from));
                }
            }
        });
    });
    if let Some(cup) = chosen {
        set_cup(lab, cup);
    }
}

/// A cup is a condition among the roster's.
fn set_cup(lab: &mut Lab, name: Option<String>) {
    let mut conditions = tabs::items(&lab.options.conditions);
    conditions.retain(|item| !item.starts_with("cup="));
    conditions.splice(..0, name.map(|name| format!("cup={name}")));
    lab.options.conditions = conditions.join(",");
}

#[cfg(test)]
mod tests {
    use bevy::utils::default;

    use super::*;
    use crate::{
        games::registry,
        sim::Ruleset,
        window::{
            state::{
                FileJob, Order, Session,
                my_box::MyBox,
                notices::{Notices, Tone},
            },
            testing::TestWindow,
        },
    };

    #[test]
    fn a_pool_is_not_saved_over_a_file_that_was_read() {
        const POOL: &str = "azumarill,BUBBLE,ICE_BEAM,PLAY_ROUGH\nlickilicky\n";
        for job in [OPEN, FileJob::ImportBox] {
            let folder = tempfile::tempdir().unwrap();
            let [read, other] = ["read.txt", "other.txt"].map(|name| folder.path().join(name));
            std::fs::write(&read, POOL).unwrap();
            let mut window = TestWindow::new(&registry().views, &registry().arena);
            window.0.world_mut().resource_mut::<MyBox>().path =
                Some(folder.path().join("box.json"));
            window
                .order(Order::Rules(Go::NAME))
                .order(Order::File(job, read.clone()));

            let design = window.get::<Session>().design.clone();
            window
                .0
                .insert_resource(saving(design, Subject::Roster(default())));
            for (path, tone) in [(&other, Tone::Done), (&read, Tone::Error)] {
                window.order(Order::File(FileJob::Export, path.clone()));
                assert_eq!(window.get::<Notices>().0[0].0, tone);
            }
            assert_eq!(std::fs::read_to_string(read).unwrap(), POOL);
        }
    }
}
