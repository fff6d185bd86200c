//! The top bar: the menus, the tabs in their groups, and where the data comes from.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use itertools::Itertools;

use super::{file_menu::FileMenu, keys};
use crate::{
    data::Games,
    text::{self, t},
    window::{
        art::theme,
        state::{
            Order, Session, Tab,
            session::file_name,
            tab::{TabGroup, Tabs},
        },
        widgets::{self, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Top));
}

fn show(
    mut screen: ResMut<Screen>,
    mut menu: FileMenu,
    (session, shown, tabs, games): (Res<Session>, Res<Tab>, Res<Tabs>, Res<Games>),
    // The tab that was last in view in each group.
    mut latest: Local<HashMap<&'static str, Tab>>,
) {
    let is_of_this_game = |name: &&str| games.game_of(name) == Some(session.design.rules.game());
    let is_offered = |tab: &&Tab| {
        **tab == *shown
            || (tab.rules.first().is_none_or(is_of_this_game) && session.meets(tab.needs))
    };
    let offered = |group: &TabGroup| Vec::from_iter(group.tabs.iter().filter(is_offered).copied());
    let open = tabs.iter().find(|group| group.tabs.contains(&shown));
    latest.extend(open.map(|group| (group.id, *shown)));
    let (beside, mut chosen) = (open.map(offered).unwrap_or_default(), None);
    let question = text::term("tab", &format!("{}-help", shown.id));

    let bar = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.label(RichText::new("Duelyard").heading().color(theme::GOLD));
        ui.add_space(8.0);
        ui.menu(t!("menu-file"), &mut |ui| menu.show(ui));
        ui.menu(t!("menu-keys"), &mut keys::list);
        ui.separator();
        ui.spacing_mut().item_spacing.x = 2.0;
        for (group, own) in tabs
            .iter()
            .map(|group| (group, offered(group)))
            .filter(|(_, own)| !own.is_empty())
        {
            let (title, is_faulty) = (
                text::term("tabs", group.id),
                own == [Tab::DESIGN] && session.game.fault().is_some(),
            );
            let label = if is_faulty {
                RichText::new(format!("⚠ {title}")).color(theme::BAD)
            } else {
                RichText::new(title)
            }
            .size(14.0);
            if ui.selectable_label(own.contains(&shown), label).clicked() {
                chosen = latest
                    .get(group.id)
                    .filter(|tab| own.contains(tab))
                    .or(own.first())
                    .copied();
            }
        }
        ui.add_space(8.0);
        ui.right_to_left(|ui| {
            // The question of a tab that is alone in its group shares this row.
            let taken = if beside.len() == 1 {
                widgets::fitted(ui, RichText::new(&question).small(), f32::INFINITY)
                    .size()
                    .x
                    + 20.0
            } else {
                0.0
            };
            let source = source(&session, *shown);
            ui.label(widgets::fitted(
                ui,
                RichText::new(source).weak(),
                (ui.available_width() - taken).max(100.0),
            ));
            ui.add_space(12.0);
            if beside.len() == 1 {
                ui.left_to_right(|ui| ui.one_line_note(question.clone()));
            }
        });
    };
    let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(10, 5));
    egui::Panel::top("menu")
        .frame(frame.fill(theme::WELL))
        .show(&mut screen, |ui| _ = egui::MenuBar::new().ui(ui, bar));
    if beside.len() > 1 {
        egui::Panel::top("tabs")
            .frame(frame.fill(theme::CARD))
            .show(&mut screen, |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    for &tab in &beside {
                        let button = egui::Button::selectable(tab == *shown, tab.label());
                        if widgets::with_help(ui.add(button), "tab", tab.id).clicked() {
                            chosen = Some(tab);
                        }
                    }
                    ui.add_space(10.0);
                    ui.one_line(RichText::new(question).weak());
                });
            });
    }
    menu.orders.write_batch(chosen.map(Order::Show));
}

/// Where the fighters come from.
fn source(session: &Session, tab: Tab) -> String {
    let (count, rules) = (session.roster.len(), session.design.rules.name);
    let source = match (&session.replay_name, &session.game.catalogue_path) {
        (Some(file), _) => t!("source-replay", file),
        (None, Some(path)) => {
            let files = [Some(file_name(path)), session.design.tuning_name.clone()];
            t!(
                "source-file",
                file = files.iter().flatten().join(" + "),
                count
            )
        }
        (None, None) => match session.design.catalogue.date() {
            Some(date) => t!("source-embedded-of", count, date),
            None => text::find(&format!("{rules}-source-embedded"))
                .unwrap_or_else(|| t!("source-embedded", count)),
        },
    };
    // The arena names its ruleset itself.
    match tab.shows_arena() {
        true => source,
        false => format!("{} · {source}", text::term("rules", rules)),
    }
}
