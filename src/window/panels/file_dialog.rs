//! The dialog that asks for a file's path, typed or picked in the system's own dialog.

use std::path::{Path, PathBuf};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText},
};

use super::{dialog, keys::is_pressed};
use crate::{
    data::{Games, files},
    sim::{AnySetup, Map},
    text,
    text::t,
    window::{
        art::theme,
        state::{
            FileJob, FilePrompt, Order, Session, idle::Awake, saving, session::file_name,
            watcher::Watches,
        },
        widgets::{self, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

/// Opens the system's dialog. That gives nothing if it is cancelled, or if the desktop has no dialog to offer.
fn browse(job: FileJob, wants_folder: bool, typed: &str) -> Task<Option<PathBuf>> {
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_title(job.title())
        .set_file_name(file_name(typed.as_ref()));
    if let Some(folder) = start_of_paths(job) {
        dialog = dialog.set_directory(folder);
    }
    IoTaskPool::get().spawn(async move {
        let picked = match (wants_folder, job.saves()) {
            (true, _) => dialog.pick_folder().await,
            (_, true) => dialog.save_file().await,
            _ => dialog.pick_file().await,
        };
        picked.map(|picked| picked.path().to_owned())
    })
}

/// Whether a save to `path` might replace something, so that the user must agree to it.
fn would_replace(job: FileJob, path: &Path) -> bool {
    match files::entries(path) {
        Ok(_) if job.writes_game() => {
            files::table_files(path).is_ok_and(|tables| !tables.is_empty())
        }
        Ok(entries) => !entries.is_empty(),
        Err(_) => files::exists(path),
    }
}

/// The path that the field starts with. `tuning` is the tuning file in use.
fn suggested_path(job: FileJob, setup: &AnySetup, tuning: Option<&Path>) -> String {
    let map = setup.tuning.map().and_then(Map::file);
    match (job, tuning, map) {
        (FileJob::SaveReplay, ..) => Session::suggested_name(setup, "json"),
        (FileJob::SaveView, ..) => Session::suggested_name(setup, "png"),
        (FileJob::SaveFilm, ..) => Session::suggested_name(setup, "gif"),
        (FileJob::OpenTuning | FileJob::SaveTuning, Some(path), _) => path.display().to_string(),
        (FileJob::SaveTuning, ..) => "tuning.json".to_owned(),
        (FileJob::SaveMap, _, Some(map)) if map.is_text => map.path.display().to_string(),
        (FileJob::SaveMap, ..) => "map.txt".to_owned(),
        (FileJob::ExportCatalogue, ..) => "tables".to_owned(),
        (FileJob::NewGame(_) | FileJob::SaveGameAs, ..) => {
            let numbers =
                std::iter::once(String::new()).chain((2..).map(|number| format!(" {number}")));
            let mut names = numbers.map(|number| format!("{}{number}.xlsx", t!("game-new-name")));
            names
                .find(|name| !files::exists(&files::documents().join(name)))
                .unwrap_or_default()
        }
        _ => String::new(),
    }
}

/// The folder that a short path starts from, unless that is the working one. A game belongs among the user's documents.
fn start_of_paths(job: FileJob) -> Option<PathBuf> {
    matches!(job, FileJob::NewGame(_) | FileJob::SaveGameAs).then(files::documents)
}

/// The choice of the sample that a new game starts as.
fn choose_sample(ui: &mut egui::Ui, job: &mut FileJob, games: &Games) {
    ui.label(t!("game-new-from"));
    for sample in games.samples() {
        ui.horizontal(|ui| {
            ui.radio_value(
                job,
                FileJob::NewGame(sample),
                text::term("sample-name", sample.name),
            );
            ui.one_line_note(text::term("sample-help", sample.name));
        });
    }
    ui.add_space(6.0);
}

fn order(job: FileJob, replaces: bool, path: PathBuf) -> Order {
    if replaces {
        Order::Replace(job, path)
    } else {
        Order::File(job, path)
    }
}

fn show(
    mut commands: Commands,
    screen: Res<Screen>,
    (setup, games): (Res<AnySetup>, Res<Games>),
    watches: Res<Watches>,
    mut prompt: ResMut<FilePrompt>,
    mut orders: MessageWriter<Order>,
    mut awake: ResMut<Awake>,
) {
    let Some(job) = prompt.job else {
        return;
    };
    let is_saving = job.saves();
    if let Some(dialog) = &mut prompt.browsing {
        awake.check_back();
        match check_ready(dialog) {
            None => {}
            Some(None) => prompt.browsing = None,
            // The dialog for a folder does not ask before its files are replaced.
            Some(Some(path)) if is_saving && files::is_folder(&path) => {
                prompt.suggest(job, path.display().to_string())
            }
            Some(Some(path)) => {
                // The system's dialog for a file has asked.
                orders.write(order(job, is_saving && files::exists(&path), path));
                return *prompt = default();
            }
        }
    }
    let prompt = &mut *prompt;
    let suggest = || suggested_path(job, &setup, watches.tuning());
    let typed = prompt.path.get_or_insert_with(suggest);
    let is_closed = dialog(&screen, "file", &mut |ui| {
        ui.set_width(if job.writes_game() { 560.0 } else { 460.0 });
        ui.heading(job.title());
        if let Some(job @ FileJob::NewGame(_)) = &mut prompt.job {
            choose_sample(ui, job, &games);
        }
        let id = ui.id().with("path");
        let is_entered =
            ui.memory(|memory| memory.has_focus(id)) && is_pressed(ui, egui::Key::Enter);
        if ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        widgets::replacing(
            ui,
            egui::TextEdit::singleline(typed)
                .id(id)
                .hint_text(t!("file-path"))
                .return_key(None)
                .desired_width(f32::INFINITY),
        );

        // Windows Explorer's "Copy as path" adds the quotes.
        let path = PathBuf::from(typed.trim().trim_matches('"'));
        let (has_path, start) = (!path.as_os_str().is_empty(), start_of_paths(job));
        let path = start.clone().unwrap_or_default().join(path);
        let replaces = is_saving && would_replace(job, &path);
        let verdict = prompt
            .checked
            .as_ref()
            .filter(|(checked, _)| *checked == path);
        let refusal = verdict.and_then(|(_, refusal)| refusal.as_ref());
        if is_saving && has_path && verdict.is_none() {
            let path = path.clone();
            commands.queue(move |world: &mut World| {
                let refusal = saving::check_possible(world, job, &path).err();
                world.resource_mut::<FilePrompt>().checked = Some((path, refusal));
            });
            awake.check_back();
        }
        // Nothing is offered for replacing until the path has been checked.
        let is_possible = has_path && refusal.is_none() && (verdict.is_some() || !replaces);
        let replaces = replaces && is_possible;
        let mut help = |text: String| _ = ui.label(RichText::new(text).small());
        match job {
            FileJob::Open => help(t!("open-any-help")),
            FileJob::ExportCatalogue => help(t!("export-catalogue-help")),
            FileJob::NewGame(_) | FileJob::SaveGameAs => help(t!("game-new-help")),
            FileJob::SaveFilm => help(t!("save-film-help")),
            _ => {}
        }
        if let Some(refusal) = refusal {
            ui.colored_label(theme::BAD, refusal.to_string());
        } else if replaces {
            ui.colored_label(theme::GOLD, t!("file-exists"));
        } else if let Some(folder) = start.or(std::env::current_dir().ok()) {
            ui.note(t!("file-folder", folder = folder.display()));
        }
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let verb = match (replaces, is_saving) {
                (true, _) => t!("file-replace"),
                _ if matches!(job, FileJob::NewGame(_)) => t!("game-create"),
                (_, true) => t!("file-save"),
                _ => t!("file-open"),
            };
            // Enter alone never replaces a file.
            if ui.action_if(is_possible, verb) || (is_entered && is_possible && !replaces) {
                orders.write(order(job, replaces, path));
                ui.close();
            }
            if ui.button(t!("file-cancel")).clicked() {
                ui.close();
            }
            let takes_folder = job == FileJob::Open || job.writes_game();
            let folder = takes_folder.then(|| (true, t!("file-browse-folder")));
            for (wants_folder, label) in folder.into_iter().chain([(false, t!("file-browse"))]) {
                if ui.action_if(prompt.browsing.is_none(), label) {
                    prompt.browsing = Some(browse(job, wants_folder, typed));
                }
            }
        });
    });
    if is_closed {
        *prompt = default();
    }
}
