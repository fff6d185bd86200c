//! The top bar: the file menu, the list of keys, the tabs, and where the data comes from.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};
use itertools::Itertools;

use super::keys;
use crate::{
    data::{Games, files::csv::Dialect},
    text::{self, Language, t},
    window::{
        art::theme,
        state::{
            FileJob, FilePrompt, Order, Playback, Session, Tab, session::file_name,
            settings::Preferences, tab::Tabs,
        },
        widgets::{self, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Top));
}

const FILE_JOBS: [FileJob; 8] = [
    FileJob::Open,
    FileJob::OpenBox,
    FileJob::ImportBox,
    FileJob::SaveTuning,
    FileJob::SaveReplay,
    FileJob::SaveView,
    FileJob::SaveFilm,
    FileJob::ExportCatalogue,
];

fn show(
    mut screen: ResMut<Screen>,
    session: Res<Session>,
    mut prompt: ResMut<FilePrompt>,
    mut exit: MessageWriter<AppExit>,
    mut orders: MessageWriter<Order>,
    (shown, tabs, games): (Res<Tab>, Res<Tabs>, Res<Games>),
    (mut preferences, mut playback): (ResMut<Preferences>, ResMut<Playback>),
) {
    let rules = session.design.rules;
    let frame = egui::Frame::new()
        .fill(theme::WELL)
        .inner_margin(egui::Margin::symmetric(10, 5));
    let bar = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.label(RichText::new("Duelyard").heading().color(theme::GOLD));
        ui.add_space(8.0);
        ui.menu(t!("menu-file"), &mut |ui| {
            for job in FILE_JOBS {
                let applies = job != FileJob::ImportBox || rules.has_import;
                if applies && ui.button(job.menu_item()).clicked() {
                    prompt.ask(job);
                    // The moment to be saved must not pass while its name is typed.
                    playback.paused |= job == FileJob::SaveView;
                }
            }
            session_items(ui, &session, &mut prompt, &mut orders);
            ui.separator();
            choose_preferences(ui, &mut preferences);
            ui.separator();
            if ui.button(t!("menu-quit")).clicked() {
                exit.write(AppExit::Success);
            }
        });
        ui.menu(t!("menu-keys"), &mut keys::list);
        ui.separator();
        ui.spacing_mut().item_spacing.x = 2.0;
        let is_of_this_game = |name: &&str| games.game_of(name) == Some(rules.game());
        let mut offered = tabs.to_vec();
        offered.retain(|tab| tab.rules.first().is_none_or(is_of_this_game));
        offered.retain(|tab| session.meets(tab.needs) || *tab == *shown);
        orders.write_batch(tab_strip(ui, &offered, *shown).map(Order::Show));

        let mut source = source(&session);
        // The arena names its ruleset itself.
        if *shown != Tab::ARENA {
            source = format!("{} · {source}", text::term("rules", rules.name));
        }
        ui.right_to_left(|ui| ui.one_line(RichText::new(source).weak()));
    };
    let panel = egui::Panel::top("menu").frame(frame);
    panel.show(&mut screen, |ui| _ = egui::MenuBar::new().ui(ui, bar));
}

/// The file menu's items for the open catalogue, the command and the welcome dialog.
fn session_items(
    ui: &mut Ui,
    session: &Session,
    prompt: &mut FilePrompt,
    orders: &mut MessageWriter<Order>,
) {
    let opens_dialog = |title: String| t!("menu-item-dialog", title);
    if let Some(path) = &session.game.catalogue_path {
        if ui.button(opens_dialog(t!("columns"))).clicked() {
            let reading = session.design.reading.clone();
            orders.write(Order::ShowColumns(path.clone(), reading));
        }
        if ui.button(FileJob::SaveCatalogueCopy.menu_item()).clicked() {
            let copy = path.with_file_name(format!("patched-{}", file_name(path)));
            prompt.suggest(FileJob::SaveCatalogueCopy, copy.display().to_string());
        }
    }
    if ui.action(t!("copy-command"), t!("copy-command-help")) {
        orders.write(Order::CopyCommand);
    }
    if session.game.catalogue_path.is_some() && ui.button(t!("use-embedded")).clicked() {
        orders.write(Order::UseEmbedded);
    }
    prompt.is_welcoming |= ui.button(opens_dialog(t!("menu-welcome"))).clicked();
}

/// The tabs that do not fit go into a menu at the end. Returns the one that was clicked.
fn tab_strip(ui: &mut Ui, tabs: &[Tab], shown: Tab) -> Option<Tab> {
    /// The width kept free for that menu, and for the name of the catalogue.
    const ROOM_AFTER: f32 = 190.0;
    let (spacing, mut end) = (ui.spacing(), 0.0);
    let fit = tabs.iter().take_while(|tab| {
        let label = widgets::fitted(ui, tab.label().into(), f32::INFINITY);
        end += label.size().x + 2.0 * spacing.button_padding.x + spacing.item_spacing.x;
        end + ROOM_AFTER < ui.available_width()
    });
    let (fitting, others) = tabs.split_at(fit.count());
    let mut clicked = None;
    let mut list = |ui: &mut Ui, tabs: &[Tab]| {
        for &tab in tabs {
            if ui.selectable_label(tab == shown, tab.label()).clicked() {
                clicked.get_or_insert(tab);
            }
        }
    };
    list(ui, fitting);
    if !others.is_empty() {
        let title = match others.contains(&shown) {
            true => RichText::new(format!("{} ⏷", shown.label())).color(theme::GOLD),
            false => RichText::new(t!("tabs-more")),
        };
        ui.menu(title, &mut |ui| list(ui, others));
    }
    clicked
}

/// The choices of CSV dialect and language. It writes to the preferences only on a click, since a change is saved.
fn choose_preferences(ui: &mut Ui, preferences: &mut ResMut<Preferences>) {
    let mut semicolons = preferences.dialect() == Dialect::Semicolons;
    if ui.checkbox(&mut semicolons, t!("semicolons")).changed() {
        preferences.semicolons = Some(semicolons);
    }
    for &language in Language::ALL {
        let name = text::term("language", language.name());
        if ui.radio(language == Language::current(), name).clicked() {
            preferences.language = Some(language);
            Language::adopt(preferences.language);
        }
    }
}

/// Where the fighters come from.
fn source(session: &Session) -> String {
    let count = session.roster.len();
    match (&session.replay_name, &session.game.catalogue_path) {
        (Some(file), _) => t!("source-replay", file),
        (None, Some(path)) => {
            let files = [Some(file_name(path)), session.design.tuning_name.clone()];
            let file = files.iter().flatten().join(" + ");
            t!("source-file", file, count)
        }
        (None, None) => match session.design.catalogue.date() {
            Some(date) => t!("source-embedded-of", count, date),
            None => text::find(&format!("{}-source-embedded", session.design.rules.name))
                .unwrap_or_else(|| t!("source-embedded", count)),
        },
    }
}
