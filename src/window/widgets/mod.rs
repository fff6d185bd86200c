//! The pieces that panels, tabs and cards are made of, and the screen that they share.

mod arena_screen;
pub mod badges;
mod bar;
mod card;
mod explanations;
mod fields;
pub mod form;
pub mod grid;
mod labels;
mod motifs;
pub mod picker;
pub mod screen;
pub mod search;
pub mod table;
mod ui;

pub use self::{
    arena_screen::ArenaScreen,
    bar::{Bar, meter},
    card::{Card, Field},
    explanations::{Sum, scores},
    fields::{
        as_menu, choice, edit, entry, named_number, number, popup, replacing, select, show_popup,
        tooltip,
    },
    labels::{
        class_chip, class_chips, figures, fitted, line, move_title, plaque, stat_figures,
        stat_labels, with_help, with_key,
    },
    motifs::Motif,
    table::{FILL, TableView},
    ui::{UiExt, if_in_view},
};
pub(crate) use self::{
    badges::Badge,
    form::CardForm,
    picker::Picker,
    screen::{Pass, Screen},
};
